//! The garden in words, for a screen reader. It tells what the picture shows, and no more.

use super::words;
use crate::engine::grid::{Cell, Direction};
use crate::engine::reader::DescribeBoard;
use crate::engine::words::{bearing, counted, paragraph, place};
use crate::games::garden::rules::foe::{self, Target};
use crate::games::garden::rules::{Event, Line, Phase, Shade, Side, View};

/// More rings than this are only counted.
const RINGS_READ: usize = 6;

pub struct Reading<'a> {
    pub view: &'a View,
    pub marked_row: i32,
}

fn shade(shade: Shade) -> String {
    match shade {
        Shade::BLACK => "black".into(),
        Shade::WHITE => "white".into(),
        Shade(gem) => format!("shade {gem}"),
    }
}

fn portal(number: usize) -> String {
    format!("portal {}", number + 1)
}

/// What each step would pay the side to move.
fn steps(view: &View) -> String {
    let ways = Direction::ALL.into_iter().filter_map(|direction| {
        let points = view.mover.points(*view.board.get(view.figure(view.mover).at.toward(direction))?);
        Some(format!("{} {}", direction.name(), points.map_or("barred".into(), |it| it.to_string())))
    });
    ways.collect::<Vec<_>>().join(", ")
}

fn lead(view: &View) -> String {
    match view.lead(view.mover) {
        0 => "level".into(),
        lead => format!("{} {}", lead.abs(), if lead > 0 { "ahead" } else { "behind" }),
    }
}

fn exposure(view: &View) -> String {
    match view.dark().odds(view.keeper.at) {
        odds if odds.reaching == 0 => "No way in reaches the Keeper now, but the Garden slides first".into(),
        odds => format!("{} of the Rogue's {} ways in would reach the Keeper", odds.reaching, odds.entries),
    }
}

fn foe_reply(view: &View) -> String {
    let target = match foe::target(&view.board, &view.foe, view.keeper.score) {
        _ if view.two_players => return String::new(),
        Target::ThirdPortal => return "The Foe leads, and makes for the hidden portal".into(),
        Target::Corner(corner) => Some(corner),
        Target::Nothing => None,
    };
    foe::step(&view.board, view.foe.at, target).map_or("The Foe is boxed in".into(), |cell| {
        let points = Side::Foe.points(view.board[cell]).unwrap_or(0);
        format!("The Foe would step {} for {points}", bearing(view.foe.at, cell))
    })
}

impl<'a> Reading<'a> {
    /// As a phase begins, with the marker on the mover's row.
    pub fn of(view: &'a View) -> Self {
        Self { view, marked_row: view.figure(view.mover).at.y }
    }

    /// What a step did, and what is to be done next. With no events, where the game stands.
    pub fn turn(&self, events: &[Event]) -> String {
        let view = self.view;
        let slid = events.iter().filter_map(|event| match *event {
            Event::GardenShifted { line: Line::Row(row) } => Some(format!("row {}", row + 1)),
            Event::GardenShifted { line: Line::Column(column) } => Some(format!("column {}", column + 1)),
            _ => None,
        });
        let slid = slid.collect::<Vec<_>>().join(", ");
        let opened = events
            .iter()
            .any(|event| matches!(event, Event::PortalOpened { side, .. } if *side == view.mover));
        let clue = view.notebook.as_ref().filter(|_| view.phase == Phase::Step && !opened);
        let shifted = match events.first() {
            Some(&Event::Shifted { side: Side::Keeper, row }) => format!("Row {} shifts", row + 1),
            _ => String::new(),
        };
        let mut parts = vec![shifted, words::account(view, events, Some(&slid))];
        if view.outcome.is_none() {
            parts.extend([
                if view.phase == Phase::Step || view.two_players {
                    words::heading(view)
                } else {
                    String::new()
                },
                format!("{}; {}", place(self.home()), lead(view)),
                if opened || events.is_empty() { self.goals() } else { String::new() },
                clue.map(|it| format!("Clue: {}", words::clue_lines(it).join(", "))).unwrap_or_default(),
                words::warning(view)
                    .or_else(|| words::slide_warning(view))
                    .map(|note| note.text)
                    .unwrap_or_default(),
                if view.phase == Phase::Step { self.moves() } else { "Shift a row, or skip".into() },
            ]);
        }
        paragraph(&parts)
    }

    /// What shifting the marked row would leave.
    pub fn marker(&self) -> String {
        let (view, row) = (self.view, format!("Row {}", self.marked_row + 1));
        if view.is_held(self.marked_row) {
            return format!("{row} holds the {}, and will not move.", view.mover.other().name());
        }
        let mut after = view.clone();
        after.imagine_shift(self.marked_row);
        let ridden = after.figure(view.mover).at;
        paragraph(&[
            if ridden == self.home() { row } else { format!("{row}: a ride to column {}", ridden.x + 1) },
            format!("It leaves {}", steps(&after)),
            exposure(&after),
            foe_reply(&after),
        ])
    }

    fn rings(&self) -> &[Cell] {
        self.view.notebook.as_ref().map_or(&[], |notebook| &notebook.candidates)
    }
}

impl DescribeBoard for Reading<'_> {
    fn home(&self) -> Cell {
        self.view.figure(self.view.mover).at
    }

    fn cell(&self, cell: Cell) -> Option<String> {
        let view = self.view;
        let mut facts = vec![shade(*view.board.get(cell)?)];
        for side in Side::BOTH {
            let figure = view.figure(side);
            facts.extend((figure.at == cell).then(|| format!("the {}", side.name())));
            if let Some(number) = side.corners(&view.board).iter().position(|&corner| corner == cell) {
                let state = if usize::from(figure.portals) > number { "open" } else { "shut" };
                facts.push(format!("the {}'s {}, {state}", side.name(), portal(number)));
            }
        }
        facts.extend(self.rings().contains(&cell).then(|| "a ring".into()));
        let dark = view.dark();
        if view.board[cell] == Shade::BLACK && dark.region(dark.entries()).iter().any(|&(it, _)| it == cell) {
            facts.push("open to the Rogue".into());
        }
        Some(facts.join(", "))
    }

    fn landmarks(&self) -> Vec<Cell> {
        let view = self.view;
        let mut landmarks = vec![view.figure(view.mover.other()).at];
        let corner = view.figure(view.mover).next_corner(view.mover, &view.board);
        for cell in corner.into_iter().chain(self.rings().iter().copied()).chain([self.home()]) {
            landmarks.extend((!landmarks.contains(&cell)).then_some(cell));
        }
        landmarks
    }

    fn status(&self) -> String {
        let size = self.view.tuning.size;
        paragraph(&[
            words::heading(self.view),
            words::status(self.view),
            format!("The board is {size} by {size}"),
        ])
    }

    fn threats(&self) -> String {
        let view = self.view;
        let due = match words::rogue_is_near(view) && !view.rogue_called {
            true => "The Rogue may come this turn".into(),
            false => words::rogue_countdown(view),
        };
        let foe = format!(
            "The Foe is {}, with {} open",
            bearing(view.keeper.at, view.foe.at),
            counted(view.foe.portals, "portal")
        );
        paragraph(&[due, exposure(view), foe, foe_reply(view)])
    }

    fn moves(&self) -> String {
        match self.view.phase {
            Phase::Step => format!("Step {}, or stay.", steps(self.view)),
            Phase::Shift => format!(
                "{} {{shift}} shifts it, {{up}} and {{down}} pick another, and {{pass}} skips.",
                self.marker()
            ),
        }
    }

    fn goals(&self) -> String {
        let (view, rings) = (self.view, self.rings());
        let corner = view.figure(view.mover).next_corner(view.mover, &view.board);
        let mut parts = vec![words::aim(view).replace("III", "3").replace("II", "2").replace(" I,", " 1,")];
        parts.extend(corner.map(|corner| format!("It is {}", bearing(self.home(), corner))));
        let mut nearest: Vec<Cell> = Vec::new();
        for &ring in rings {
            let nearer = nearest.partition_point(|it| it.steps_to(self.home()) <= ring.steps_to(self.home()));
            nearest.insert(nearer, ring);
        }
        parts.extend(
            nearest
                .iter()
                .take(RINGS_READ)
                .map(|&ring| format!("A ring at {}: {}", place(ring), bearing(self.home(), ring))),
        );
        paragraph(&parts)
    }
}
