//! Reads puzzles from text. docs/swamp-modes.md gives the format.

use super::{MOST_TURNS, Puzzle};
use crate::engine::grid::Direction;
use crate::engine::text::{Entry, entries};
use crate::engine::{Refusal, ensure, json};
use crate::games::swamp::map::Spot;
use crate::games::swamp::modes::night::{Aim, Chart, Night, Relic};
use crate::games::swamp::rules::{Human, Input, Kind};

/// In the order of `Kind`, and of `Direction`.
pub const INITIALS: &[u8] = b"TSPEUIF";
pub const ARROWS: &[u8] = b">v<^";
/// A small letter is a step, and a capital is a power.
const WAYS: &[u8] = b"rdluRDLU";

#[derive(Default)]
struct Draft<'a> {
    name: &'a str,
    aim: Option<Aim>,
    mana: i32,
    relics: Vec<Relic>,
    solution: Vec<Input>,
    rows: Vec<String>,
    you: Vec<Spot>,
    humans: Vec<Human>,
    lit: Vec<Spot>,
}

/// Each begins with its heading. `lines` are those that hold something, each with its number.
pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Puzzle<'a>>, Refusal> {
    let read_one = |entry: Entry<'a>| {
        let mut draft = Draft { name: entry.name, ..Draft::default() };
        entry.read_lines(|field, value| match field {
            Some(field) => draft.set(field, value),
            None => draft.add_row(value),
        })?;
        draft.finish().map_err(|refusal| entry.place(refusal))
    };
    entries("puzzle", lines)?.into_iter().map(read_one).collect()
}

pub fn read_solution(letters: &str) -> Option<Vec<Input>> {
    let input = |letter| {
        let index = WAYS.iter().position(|&way| way == letter)?;
        let direction = Direction::ALL[index % 4];
        Some(if index < 4 { Input::Move(direction) } else { Input::Power(direction) })
    };
    letters.bytes().filter(|letter| !letter.is_ascii_whitespace()).map(input).collect()
}

pub fn write_solution(inputs: &[Input]) -> String {
    let letter = |input: &Input| match *input {
        Input::Move(way) => Some(char::from(WAYS[way as usize])),
        Input::Power(way) => Some(char::from(WAYS[way as usize + 4])),
        _ => None,
    };
    inputs.iter().filter_map(letter).collect()
}

impl<'a> Draft<'a> {
    fn set(&mut self, field: &str, value: &str) -> Result<(), Refusal> {
        let words = value.to_ascii_lowercase();
        let fault = |reason: &str| Refusal::new(reason).within(&json::shortened(field));
        match field {
            "lesson" => {}
            "aim" => {
                let aims = [("clear", Aim::Clear), ("treasure", Aim::Treasure), ("lanterns", Aim::Lanterns)];
                let aim = aims.into_iter().find(|(name, _)| *name == words).map(|(_, aim)| aim);
                self.aim = Some(aim.ok_or_else(|| fault("must be clear, treasure or lanterns"))?);
            }
            "mana" => {
                let mana = value.parse().ok().filter(|mana| (0..=3).contains(mana));
                self.mana = mana.ok_or_else(|| fault("must be from 0 to 3"))?;
            }
            "relics" => {
                let names = words.split([' ', ',', '\t']).filter(|name| !name.is_empty());
                let relic =
                    |name| Relic::named(name).filter(|it| matches!(it, Relic::Parrot | Relic::Accordion));
                self.relics = names
                    .map(relic)
                    .collect::<Option<_>>()
                    .ok_or_else(|| fault("may be parrot and accordion"))?;
            }
            "solution" => {
                self.solution =
                    read_solution(value).ok_or_else(|| fault("may hold only r d l u and R D L U"))?;
            }
            _ => return Err(fault("is none of lesson, aim, mana, relics and solution")),
        }
        Ok(())
    }

    fn add_row(&mut self, line: &str) -> Result<(), Refusal> {
        let cells: Vec<&str> = line.split_whitespace().collect();
        ensure(cells.len() <= 11 && self.rows.len() < 9, "rows", "must be within 11 by 9")?;
        let mut row = String::new();
        for (x, cell) in (0..).zip(cells) {
            let at = Spot::new(x, self.rows.len() as i32);
            row.push(self.read_cell(cell, at).ok_or_else(|| {
                Refusal::new(format!("\"{}\" is no cell; part the cells with spaces", json::shortened(cell)))
            })?);
        }
        self.rows.push(row);
        Ok(())
    }

    /// Gives the terrain there.
    fn read_cell(&mut self, cell: &str, at: Spot) -> Option<char> {
        match *cell.as_bytes() {
            [b'@'] => self.you.push(at),
            [b'L'] => {
                self.lit.push(at);
                return Some('H');
            }
            [symbol @ (b'.' | b'-' | b'#' | b'H' | b'w')] => return Some(symbol.into()),
            [initial, arrow] | [initial, arrow, b'!'] => {
                let kind = Kind::ALL[INITIALS.iter().position(|&it| it == initial)?];
                let facing = Some(Direction::ALL[ARROWS.iter().position(|&it| it == arrow)?]);
                self.humans.push(Human { facing, marked: cell.ends_with('!'), ..Human::new(kind, at) });
            }
            _ => return None,
        }
        Some('-')
    }

    fn finish(self) -> Result<Puzzle<'a>, Refusal> {
        let aim = self.aim.ok_or_else(|| Refusal::new("this puzzle has no aim"))?;
        let [you] = self.you[..] else { return Err(Refusal::new("this puzzle needs exactly one @")) };
        let thieves = self.humans.iter().filter(|human| human.marked).count();
        ensure(
            thieves == usize::from(aim == Aim::Treasure),
            "aim",
            "treasure has one thief, marked !, and no other aim has any",
        )?;
        ensure(self.solution.len() as i32 <= MOST_TURNS, "solution", "must be at most 12 turns")?;
        let mut night = Night::new(Chart::try_from(self.rows)?, you, aim, 0, &self.relics);
        night.world.mana = self.mana;
        night.world.humans = self.humans;
        night.world.harbors.iter_mut().for_each(|harbor| harbor.lit = self.lit.contains(&harbor.at));
        let puzzle = Puzzle { name: self.name, ..Puzzle::new(night, self.solution) };
        let (done, needed) = puzzle.night.progress();
        ensure(done < needed, "aim", "is met before the first move")?;
        puzzle.night.validate().map(|()| puzzle)
    }
}
