//! Reads a turn-based board out: an account of each turn, answers to questions, and a cursor for any cell.

use kurbo::Rect;

use super::control::Press;
use super::description::{Action, Button, Topic};
use super::grid::{Cell, Direction};
use super::paint::{Color, Painter, Pen};
use super::panel::{Note, NoteKind, Speech};

pub const ACTIONS: [Action; 7] = [
    Action::new("read_status", "Read the status", &["Digit1"]).with(&[Button::Lt]).reading(),
    Action::new("read_threats", "Read the threats", &["Digit2"]).with(&[Button::Rt]).reading(),
    Action::new("read_moves", "Read the moves and powers", &["Digit3"]).with(&[Button::AimUp]).reading(),
    Action::new("read_goals", "Read the goals", &["Digit4"]).with(&[Button::AimDown]).reading(),
    Action::new("read_turn", "Read the last turn again", &["r"]).with(&[Button::AimLeft]).reading(),
    Action::new("look", "Reading cursor, on or off", &["c"]).with(&[Button::R3]).reading(),
    Action::new("look_next", "Cursor to the next landmark", &["o"]).with(&[Button::AimRight]).reading(),
];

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
    asked: bool,
    serial: u32,
    cursor: Option<Cell>,
}

/// Counted from 1, as people do.
pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.y + 1, cell.x + 1)
}

/// As in "2 up and 5 right".
pub fn bearing(from: Cell, to: Cell) -> String {
    let leg =
        |steps: i32, back: &str, on: &str| format!("{} {}", steps.abs(), if steps < 0 { back } else { on });
    match (to.y - from.y, to.x - from.x) {
        (0, 0) => "here".into(),
        (0, across) => leg(across, "left", "right"),
        (down, 0) => leg(down, "up", "down"),
        (down, across) => format!("{} and {}", leg(down, "up", "down"), leg(across, "left", "right")),
    }
}

/// Joins what there is of `parts` as sentences.
pub fn sentences(parts: &[String]) -> String {
    let mut text = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        let mut letters = part.chars();
        text.extend((!text.is_empty()).then_some(' '));
        text.extend(letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters));
        text.extend((!part.ends_with(['.', '!', '?'])).then_some('.'));
    }
    text
}

/// From beside `from` to the edge, with like cells counted together.
fn line(board: &dyn DescribeBoard, from: Cell, direction: Direction) -> String {
    let (mut runs, mut cell) = (Vec::<(String, u32)>::new(), from.toward(direction));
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
        (self.said, self.asked, self.serial) = (Some(text), false, self.serial + 1);
    }

    /// Says whether the press was the reader's. Any other puts the cursor away.
    pub fn press(&mut self, press: &Press, board: &dyn DescribeBoard) -> bool {
        let answer = match (press.action.as_str(), self.cursor.zip(Direction::named(&press.action))) {
            (_, Some((cursor, direction))) if press.shift => line(board, cursor, direction),
            (_, Some((cursor, direction))) => self.go_to(cursor.toward(direction), board),
            (action, _) if press.repeat => return ACTIONS.iter().any(|own| own.name == action),
            ("read_status", _) => board.status(),
            ("read_threats", _) => board.threats(),
            ("read_moves", _) => board.moves(),
            ("read_goals", _) => board.goals(),
            ("read_turn", _) => self.turn.clone(),
            ("look", _) if self.cursor.take().is_some() => {
                "Cursor put away. The directions move you again.".into()
            }
            ("look", _) => format!("Reading cursor, until {{look}}. {}", self.go_to(board.home(), board)),
            ("look_next", _) => {
                let (landmarks, now) = (board.landmarks(), self.cursor);
                let next =
                    landmarks.iter().skip_while(|&&cell| Some(cell) != now).find(|&&cell| Some(cell) != now);
                let words = self.go_to(next.or(landmarks.first()).copied().unwrap_or(board.home()), board);
                if now.is_some() { words } else { format!("Reading cursor, until {{look}}. {words}") }
            }
            _ => {
                self.put_away();
                return false;
            }
        };
        self.say(answer);
        self.asked = true;
        true
    }

    pub fn put_away(&mut self) {
        (self.cursor, self.asked) = (None, false);
    }

    fn go_to(&mut self, cell: Cell, board: &dyn DescribeBoard) -> String {
        let Some(words) = board.cell(cell) else { return "The edge.".into() };
        self.cursor = Some(cell);
        sentences(&[words, place(cell)])
    }

    pub fn speech(&self) -> Speech {
        Speech { serial: self.serial, text: self.said.as_ref().unwrap_or(&self.turn).clone() }
    }

    /// The answer to a question, for those who can see it too.
    pub fn note(&self) -> Option<Note> {
        self.said.as_ref().filter(|_| self.asked).map(|text| Note::new(NoteKind::Hint, text))
    }

    /// `square` gives a cell's place on the canvas.
    pub fn draw_cursor(&self, to: &mut dyn Painter, square: &dyn Fn(Cell) -> Rect) {
        if let Some(square) = self.cursor.map(square) {
            to.stroke(&square, Pen::new(Color::BLACK, 8.0));
            to.stroke(&square, Pen::new(Color::WHITE, 3.5));
        }
    }
}
