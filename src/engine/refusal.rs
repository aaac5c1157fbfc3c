use std::fmt::{self, Display};

use serde::Serialize;
use ts_rs::TS;

/// Why an input or a file was turned down, in words for the person who gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Refusal {
    /// The fields that lead to the fault, outermost first, such as `["level", "goals[0].save"]`.
    pub path: Vec<String>,
    /// The line of the file, if a person may have typed it.
    pub line: Option<usize>,
    pub reason: String,
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { path: Vec::new(), line: None, reason: reason.into() }
    }

    /// Names the part of a file that the fault lies in.
    pub fn within(mut self, field: &str) -> Self {
        self.path.insert(0, field.into());
        self
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = self.path.join(": ");
        let reason = &self.reason;
        match (path.as_str(), self.line) {
            ("", None) => f.write_str(reason),
            ("", Some(line)) => write!(f, "line {line}: {reason}"),
            (_, None) => write!(f, "{path}: {reason}"),
            (_, Some(line)) => write!(f, "{path} (line {line}): {reason}"),
        }
    }
}

impl std::error::Error for Refusal {}

/// Refuses a field whose value parsed but makes no sense.
pub fn ensure(holds: bool, field: &str, demand: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(demand).within(field)) }
}
