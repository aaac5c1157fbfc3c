//! The `curio` command.

mod check;
mod serve;
mod sim;
mod solve;
mod verify;

use std::io::{Read, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::engine::{Entry, Refusal};
use crate::games;

/// Curio Arcade's games, without a browser.
#[derive(Parser)]
#[command(name = "curio", version)]
enum Command {
    /// Let the built-in pilot play, and report its wins and the games' lengths
    Sim(sim::Arguments),
    /// Replay a record, and report its result or the first step that differs
    Verify(verify::Arguments),
    /// Check a file that a game reads, and name the first fault in it
    Check(check::Arguments),
    /// Search for the best programs for a level of Group Puzzle, or the shortest wins of a file of puzzles
    Solve(solve::Arguments),
    /// Serve the built site, and host its online rooms
    Serve(serve::Arguments),
}

pub fn run() -> ExitCode {
    let report = match Command::parse() {
        Command::Sim(arguments) => sim::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Serve(arguments) => serve::run(arguments),
    };
    match report {
        Ok(report) => {
            // A reader that stops early, as `head` does, is no failure.
            let _ = writeln!(std::io::stdout(), "{report}");
            ExitCode::SUCCESS
        }
        Err(refusal) => {
            eprintln!("error: {refusal}");
            ExitCode::FAILURE
        }
    }
}

fn find_game(id: &str) -> Result<&'static Entry, Refusal> {
    games::ALL.iter().find(|entry| entry.id == id).ok_or_else(|| {
        let known: Vec<&str> = games::ALL.iter().map(|entry| entry.id).collect();
        Refusal::new(format!("there is no game called \"{id}\"; try {}", known.join(", ")))
    })
}

/// Reads a text file, stopping as soon as it passes its limit.
fn read_text(path: &Path, max_bytes: usize) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|fault| Refusal::new(fault.to_string()))?;
    if bytes.len() > max_bytes {
        return Err(Refusal::new(format!("larger than the limit of {} MB", max_bytes >> 20)));
    }
    // This follows a byte-order mark, so it reads UTF-16 too.
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged {
        let line = 1 + text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(Refusal::new(format!(
            "line {line} is not {} text; save the file as UTF-8",
            encoding.name()
        )));
    }
    if text.contains('\0') {
        return Err(Refusal::new(
            "this is not text, or is UTF-16 with no byte-order mark; save the file as UTF-8",
        ));
    }
    Ok(text.into_owned())
}
