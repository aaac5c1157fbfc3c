//! Reads a turn-based board out: an account of each turn, answers to questions, and a cursor for any cell.

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::control::{NamedAction, Press};
use super::description::{Binding, GamepadButton, Topic};
use super::grid::{Cell, Direction};
use super::paint::{Color, Painter, Pen};
use super::panel::{Note, Speech};
use super::words::{paragraph, place};

/// The actions that every game with a reader shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReaderAction {
    ReadStatus,
    ReadThreats,
    ReadMoves,
    ReadGoals,
    ReadTurn,
    Look,
    LookNext,
}

impl NamedAction for ReaderAction {}

/// How the reader finds its own actions, and the directions, among a game's.
pub trait BoardAction: NamedAction {
    fn direction(self) -> Option<Direction>;
    fn for_reader(self) -> Option<ReaderAction>;
}

pub fn bindings() -> Vec<Binding> {
    let reading = |action, label, keys, buttons| Binding::new(action, label, keys).with(buttons).reading();
    vec![
        reading(ReaderAction::ReadStatus, "Read the status", &["Digit1"], &[GamepadButton::Lt]),
        reading(ReaderAction::ReadThreats, "Read the threats", &["Digit2"], &[GamepadButton::Rt]),
        reading(ReaderAction::ReadMoves, "Read the moves and powers", &["Digit3"], &[GamepadButton::AimUp]),
        reading(ReaderAction::ReadGoals, "Read the goals", &["Digit4"], &[GamepadButton::AimDown]),
        reading(ReaderAction::ReadTurn, "Read the last turn again", &["r"], &[GamepadButton::AimLeft]),
        reading(ReaderAction::Look, "Reading cursor, on or off", &["c"], &[GamepadButton::R3]),
        reading(ReaderAction::LookNext, "Cursor to the next landmark", &["o"], &[GamepadButton::AimRight]),
    ]
}

pub const HELP: Topic = Topic {
    title: "With a screen reader",
    text: "Each turn is announced. {read_status} reads the status, {read_threats} the threats, {read_moves} your \
           moves and powers, {read_goals} where to go, and {read_turn} the last turn again. {look} takes up the \
           reading cursor, or puts it away: the directions then read any cell, and with Shift a whole line. \
           {look_next} takes it from landmark to landmark.",
};

/// What a board has to say. Cells and directions are as they lie on the screen.
pub trait DescribeBoard {
    /// The player's own cell.
    fn home(&self) -> Cell;
    /// What is on a cell, or `None` off the board.
    fn cell(&self, cell: Cell) -> Option<String>;
    fn landmarks(&self) -> Vec<Cell>;
    fn status(&self) -> String;
    fn threats(&self) -> String;
    fn moves(&self) -> String;
    fn goals(&self) -> String;
}

/// Lasts one turn.
#[derive(Default)]
pub struct Reader {
    turn: String,
    /// What was said last, if that was not the turn.
    said: Option<String>,
    /// It was asked for, so it is shown as well as said.
    is_shown: bool,
    serial: u32,
    cursor: Option<Cell>,
}

/// From beside `from` to the edge, with like cells counted together.
fn read_line(board: &dyn DescribeBoard, from: Cell, direction: Direction) -> String {
    let mut runs = Vec::<(String, u32)>::new();
    let mut cell = from.toward(direction);
    while let Some(words) = board.cell(cell) {
        match runs.last_mut() {
            Some((last, count)) if *last == words => *count += 1,
            _ => runs.push((words, 1)),
        }
        cell = cell.toward(direction);
    }
    let mut text = format!("Looking {}: ", direction.name());
    for (words, count) in runs {
        text += &if count > 1 { format!("{words}, {count} times; ") } else { format!("{words}; ") };
    }
    text + "the edge."
}

impl Reader {
    pub fn new(turn: String) -> Self {
        Self { turn, ..Self::default() }
    }

    /// It has been given no turn to tell of.
    pub fn is_new(&self) -> bool {
        self.turn.is_empty() && self.said.is_none()
    }

    /// For what the screen shows in its own way, such as a refusal.
    pub fn say(&mut self, text: String) {
        self.said = Some(text);
        self.is_shown = false;
        self.serial += 1;
    }

    /// Says a note that the screen is about to show, and gives it back.
    pub fn announce(&mut self, note: Note) -> Note {
        self.say(note.text.clone());
        note
    }

    /// Says whether the press was the reader's. Any other puts the cursor away.
    pub fn press(&mut self, press: Press<impl BoardAction>, board: &dyn DescribeBoard) -> bool {
        let answer = match (press.action.for_reader(), self.cursor.zip(press.action.direction())) {
            (_, Some((cursor, direction))) if press.shift => read_line(board, cursor, direction),
            (_, Some((cursor, direction))) => self.go_to(cursor.toward(direction), board),
            (action, None) if press.repeat => return action.is_some(),
            (Some(action), None) => self.answer(action, board),
            (None, None) => {
                self.put_away();
                return false;
            }
        };
        self.say(answer);
        self.is_shown = true;
        true
    }

    fn answer(&mut self, action: ReaderAction, board: &dyn DescribeBoard) -> String {
        match action {
            ReaderAction::ReadStatus => board.status(),
            ReaderAction::ReadThreats => board.threats(),
            ReaderAction::ReadMoves => board.moves(),
            ReaderAction::ReadGoals => board.goals(),
            ReaderAction::ReadTurn => self.turn.clone(),
            ReaderAction::Look if self.cursor.is_some() => {
                self.cursor = None;
                "Cursor put away. The directions move you again.".into()
            }
            ReaderAction::Look => self.take_up_cursor(board.home(), board),
            ReaderAction::LookNext if self.cursor.is_some() => self.go_to(self.next_landmark(board), board),
            ReaderAction::LookNext => self.take_up_cursor(self.next_landmark(board), board),
        }
    }

    fn take_up_cursor(&mut self, cell: Cell, board: &dyn DescribeBoard) -> String {
        format!("Reading cursor, until {{look}}. {}", self.go_to(cell, board))
    }

    /// The landmark after the one that the cursor is on, or else the first.
    fn next_landmark(&self, board: &dyn DescribeBoard) -> Cell {
        let landmarks = board.landmarks();
        let is_elsewhere = |cell: &&Cell| Some(**cell) != self.cursor;
        let next = landmarks.iter().skip_while(is_elsewhere).find(is_elsewhere);
        next.or(landmarks.first()).copied().unwrap_or(board.home())
    }

    pub fn put_away(&mut self) {
        self.cursor = None;
        self.is_shown = false;
    }

    fn go_to(&mut self, cell: Cell, board: &dyn DescribeBoard) -> String {
        let Some(words) = board.cell(cell) else { return "The edge.".into() };
        self.cursor = Some(cell);
        paragraph([words, place(cell)])
    }

    pub fn speech(&self) -> Speech {
        Speech { serial: self.serial, text: self.said.as_ref().unwrap_or(&self.turn).clone() }
    }

    /// The answer to a question, for those who can see it too.
    pub fn note(&self) -> Option<Note> {
        self.said.as_ref().filter(|_| self.is_shown).map(Note::hint)
    }

    /// `square` gives a cell's place on the canvas.
    pub fn draw_cursor(&self, to: &mut dyn Painter, square: &dyn Fn(Cell) -> Rect) {
        if let Some(square) = self.cursor.map(square) {
            to.stroke(&square, Pen::new(Color::BLACK, 8.0));
            to.stroke(&square, Pen::new(Color::WHITE, 3.5));
        }
    }
}
