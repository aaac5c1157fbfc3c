/// Why an input or a file was turned down, in words for the person who gave it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(Box<str>);

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into().into())
    }

    /// Names the part of a file that the fault lies in.
    pub fn within(self, field: &str) -> Self {
        Self::new(format!("{field}: {}", self.0))
    }
}

/// Refuses a field whose value parsed but makes no sense.
pub fn ensure(holds: bool, field: &str, demand: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(demand).within(field)) }
}
