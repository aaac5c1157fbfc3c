//! Reads puzzles from text. docs/garden-modes.md gives the format.

use super::{Puzzle, lay_out, validate};
use crate::engine::grid::{Cell, Direction};
use crate::engine::text::{Entry, entries};
use crate::engine::{Refusal, ensure, json};
use crate::games::garden::modes::MOST_SLIDES;
use crate::games::garden::rules::{Board, Line, Move, PuzzleTerms, Shade, Slide, Visit};

/// In the order of `Direction`. A stay comes after them.
const STEPS: &[u8] = b"rdlus";

#[derive(Default)]
struct Draft {
    rows: Vec<Vec<Shade>>,
    /// The Keeper's, then the Foe's.
    starts: [Vec<Cell>; 2],
    portals: [Option<Cell>; 2],
    scores: [u32; 2],
    slides: Vec<Slide>,
    rogue: Option<Visit>,
    solution: Vec<Move>,
}

/// `lines` are those that hold something, each with its number.
pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Puzzle<'a>>, Refusal> {
    let read_one = |entry: Entry<'a>| {
        let mut draft = Draft::default();
        entry.read_lines(|field, value| match field {
            Some(field) => draft.set(field, value),
            None => draft.add_row(value),
        })?;
        Ok(Puzzle { name: entry.name, ..draft.finish().map_err(|refusal| entry.place(refusal))? })
    };
    entries("garden", lines)?.into_iter().map(read_one).collect()
}

/// A move is a step's letter, and then the number of the row to shift, if any.
pub fn read_solution(text: &str) -> Option<Vec<Move>> {
    let mut moves: Vec<Move> = Vec::new();
    for letter in text.split(|letter: char| letter.is_whitespace() || letter == ',').flat_map(str::bytes) {
        if let b'1'..=b'8' = letter {
            moves.last_mut().filter(|last| last.row.is_none())?.row = Some((letter - b'1').into());
        } else {
            let index = STEPS.iter().position(|step| step.eq_ignore_ascii_case(&letter))?;
            moves.push(Move { step: Direction::ALL.get(index).copied(), row: None });
        }
    }
    Some(moves)
}

pub fn write_solution(moves: &[Move]) -> String {
    let write = |played: &Move| {
        let step = char::from(STEPS[played.step.map_or(Direction::ALL.len(), |step| step as usize)]);
        played.row.map_or(step.into(), |row| format!("{step}{}", row + 1))
    };
    moves.iter().map(write).collect::<Vec<_>>().join(" ")
}

/// The whole numbers among the words, as in "turn 2, row 4".
fn numbers(words: &str) -> Option<Vec<i32>> {
    let runs = words.split(|letter: char| !letter.is_ascii_digit() && !"-.".contains(letter));
    runs.filter(|run| !run.is_empty()).map(|run| run.parse::<u16>().ok().map(i32::from)).collect()
}

/// People count rows and columns from 1.
fn square(row: i32, column: i32) -> Cell {
    Cell::new(column - 1, row - 1)
}

impl Draft {
    fn set(&mut self, field: &str, value: &str) -> Result<(), Refusal> {
        let words = value.to_ascii_lowercase();
        let fault = |reason: &str| Err(Refusal::new(reason).within(&json::shortened(field)));
        // Each word must be where the format has it, or "column 2, row 5" would be read the wrong way round.
        let labels: String = words.chars().filter(char::is_ascii_alphabetic).collect();
        match (field, &*labels, numbers(&words).as_deref()) {
            ("lesson", ..) => {}
            ("portal", "rowcolumn", Some(&[row, column])) => self.portals[0] = Some(square(row, column)),
            ("foe", "rowcolumn", Some(&[row, column])) => self.portals[1] = Some(square(row, column)),
            ("portal" | "foe", ..) => return fault("write it as \"row 2, column 5\""),
            ("scores", "to", Some(&[keeper, foe])) => self.scores = [keeper as u32, foe as u32],
            ("scores", ..) => {
                return fault("write yours and the Foe's, each up to 9,999, as in \"100 to 150\"");
            }
            ("slide", "turnrow" | "turncolumn", Some(&[turn, number])) => {
                let line = if labels == "turnrow" { Line::Row(number - 1) } else { Line::Column(number - 1) };
                ensure(self.slides.len() < MOST_SLIDES, "slides", "must be at most 6")?;
                self.slides.push(Slide { turn: turn as u32, line, shade: Shade::BLACK });
            }
            ("slide", ..) => return fault("write it as \"turn 2, row 4\" or \"turn 2, column 4\""),
            ("rogue", "turnrowcolumn", Some(&[turn, row, column])) => {
                self.rogue = Some(Visit { turn: turn as u32, entry: square(row, column) });
            }
            ("rogue", ..) => return fault("write it as \"turn 2, row 1, column 4\""),
            ("solution", ..) => match read_solution(value) {
                Some(moves) if moves.len() as u32 <= PuzzleTerms::MOST_TURNS => self.solution = moves,
                _ => {
                    return fault("write at most 6 moves, each as r, d, l, u or s and then any row to shift");
                }
            },
            _ => return fault("is none of lesson, portal, foe, scores, slide, rogue and solution"),
        }
        Ok(())
    }

    fn add_row(&mut self, line: &str) -> Result<(), Refusal> {
        let mut row = Vec::new();
        for word in line.split_whitespace() {
            ensure(row.len() < 8 && self.rows.len() < 8, "board", "must be from 5 by 5 to 8 by 8")?;
            let at = Cell::new(row.len() as i32, self.rows.len() as i32);
            let figure = ["K", "F"].iter().position(|letter| letter.eq_ignore_ascii_case(word));
            figure.into_iter().for_each(|side| self.starts[side].push(at));
            row.push(match (word, word.parse()) {
                _ if figure.is_some() => Shade::BLACK,
                ("#", _) => Shade::BLACK,
                ("o" | "O", _) => Shade::WHITE,
                (_, Ok(gem)) if Shade(gem).is_gem() => Shade(gem),
                _ => {
                    let word = json::shortened(word);
                    return Err(Refusal::new(format!(
                        "\"{word}\" is none of #, o, K, F and 1 to 10; part them with spaces"
                    )));
                }
            });
        }
        self.rows.push(row);
        Ok(())
    }

    fn finish(self) -> Result<Puzzle<'static>, Refusal> {
        let is_square = self.rows.len() >= 5 && self.rows.iter().all(|row| row.len() == self.rows.len());
        ensure(is_square, "board", "must be square, from 5 by 5 to 8 by 8")?;
        let board = Board::try_from(self.rows).map_err(Refusal::new)?;
        let (&[keeper], &[foe]) = (&self.starts[0][..], &self.starts[1][..]) else {
            return Err(Refusal::new("this puzzle needs exactly one K and one F"));
        };
        let [Some(portal), Some(foe_portal)] = self.portals else {
            return Err(Refusal::new("this puzzle needs a portal for you, and a foe line for the Foe's"));
        };
        ensure(
            board.contains(portal) && portal != keeper,
            "portal",
            "must be on the board, and not under K",
        )?;
        ensure(
            board.contains(foe_portal) && foe_portal != foe,
            "foe",
            "must be on the board, and not under F",
        )?;
        let are_lines = self.slides.iter().all(|slide| board.contains(slide.line.cell(0)));
        ensure(are_lines, "slide", "must be a line of the board")?;

        let mut state = lay_out(board, [keeper, foe], self.scores, [portal, foe_portal]);
        state.slides = self.slides;
        state.puzzle = state.puzzle.map(|terms| PuzzleTerms { rogue: self.rogue, ..terms });
        let puzzle = Puzzle::new(state, self.solution);
        puzzle.state.puzzle.map_or(Ok(()), |terms| validate(&puzzle.state, terms)).map(|()| puzzle)
    }
}
