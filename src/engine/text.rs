//! Files of plain text that people write: their lines, and the named entries that a file of puzzles holds.

use super::{Refusal, ensure};

const MOST_ENTRIES: usize = 100;
const LONGEST_NAME: usize = 80;

/// The lines that hold something, trimmed, each with its number.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let line_break = if text.contains('\n') { '\n' } else { '\r' };
    let lines = text.trim_start_matches('\u{feff}').split_terminator(line_break).map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// What follows the colon, if the line is `heading:` and a name.
fn name_in<'a>(line: &'a str, heading: &str) -> Option<&'a str> {
    let (field, name) = line.split_once(':')?;
    field.trim().eq_ignore_ascii_case(heading).then(|| name.trim())
}

pub fn has_heading(text: &str, heading: &str) -> bool {
    numbered_lines(text).any(|(_, line)| name_in(line, heading).is_some())
}

/// One field of every entry, in a file whose entries all have it. This is far quicker than reading them.
pub fn fields<'a>(text: &'a str, field: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| line.strip_prefix(field)?.strip_prefix(": "))
}

/// A heading, and the lines that follow it.
pub struct Entry<'a> {
    pub name: &'a str,
    first_line: usize,
    lines: Vec<(usize, &'a str)>,
}

/// Each begins with `heading:` and its name.
pub fn entries<'a>(
    heading: &str,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Entry<'a>>, Refusal> {
    let mut entries: Vec<Entry> = Vec::new();
    for (number, line) in lines {
        match (name_in(line, heading), entries.last_mut()) {
            (Some(name), _) => {
                let is_short = name.chars().count() <= LONGEST_NAME;
                ensure(is_short, heading, "a name has at most 80 letters")
                    .map_err(|it| Refusal { line: Some(number), ..it })?;
                entries.push(Entry { name, first_line: number, lines: Vec::new() });
            }
            (None, Some(entry)) => entry.lines.push((number, line)),
            (None, None) => {
                let refusal = Refusal::new(format!("a {heading} begins with \"{heading}:\" and its name"));
                return Err(Refusal { line: Some(number), ..refusal });
            }
        }
    }
    ensure(
        (1..=MOST_ENTRIES).contains(&entries.len()),
        "file",
        &format!("must hold from 1 to 100 {heading}s"),
    )?;
    Ok(entries)
}

impl<'a> Entry<'a> {
    /// Gives `read` each field's name, in lower case, and its value. A line with no colon has no name.
    pub fn read_lines(
        &self,
        mut read: impl FnMut(Option<&str>, &'a str) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        for &(number, line) in &self.lines {
            let outcome = match line.split_once(':') {
                Some((field, value)) => read(Some(&field.trim().to_ascii_lowercase()), value.trim()),
                None => read(None, line),
            };
            outcome.map_err(|refusal| Refusal { line: Some(number), ..refusal })?;
        }
        Ok(())
    }

    /// For a fault in the entry as a whole.
    pub fn place(&self, refusal: Refusal) -> Refusal {
        Refusal { line: Some(self.first_line), ..refusal }
    }
}
