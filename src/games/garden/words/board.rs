//! The garden in words, for a screen reader. It tells what the picture shows, and no more.

use super::panel::{self, Medium};
use super::{cards, side_name, threats, warnings};
use crate::engine::grid::{Cell, Direction};
use crate::engine::reader::DescribeBoard;
use crate::engine::words::{bearing, counted, listed, paragraph, place};
use crate::games::garden::modes::forecast::{self, Threat};
use crate::games::garden::rules::foe::{self, Target};
use crate::games::garden::rules::{Event, Input, Odds, Phase, Shade, Side, View};

/// More rings than this are only counted.
const RINGS_READ: usize = 6;

pub struct BoardWords<'a> {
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

/// What each step would pay the side to move.
fn steps(view: &View) -> String {
    let ways = Direction::ALL.into_iter().filter_map(|direction| {
        let to = Some(view.here().toward(direction)).filter(|&to| view.board.contains(to))?;
        let points = view.points(view.mover, to).map_or("barred".into(), |it| it.to_string());
        let warning = if forecast::is_fatal(view, Input::Step(direction)) { " but loses" } else { "" };
        Some(format!("{} {points}{warning}", direction.name()))
    });
    listed(ways)
}

fn lead(view: &View) -> String {
    match view.lead(view.mover) {
        0 => "level".into(),
        lead => format!("{} {}", lead.abs(), if lead > 0 { "ahead" } else { "behind" }),
    }
}

fn exposure(view: &View) -> String {
    match view.rogue_odds() {
        _ if !view.is_classic() => threats::exposure(view),
        Odds { reaching: 0, .. } => {
            "The Rogue cannot reach the Keeper now, but the Garden slides first.".into()
        }
        Odds { reaching, entries } => {
            format!("The Rogue can reach the Keeper from {reaching} of {}.", counted(entries, "entrance"))
        }
    }
}

fn foe_reply(view: &View) -> String {
    let target = match view.foe_target() {
        _ if view.two_players || view.duel.is_some() => return String::new(),
        Target::ThirdPortal => return "The Foe leads, and is heading for the hidden portal.".into(),
        target => target.cell(None),
    };
    foe::step(&view.board, view.foe.at, target).map_or("The Foe is boxed in.".into(), |cell| {
        let points = Side::Foe.points(view.board[cell]).unwrap_or(0);
        format!("The Foe would step {} for {points}.", bearing(view.foe.at, cell))
    })
}

fn is_open_to_rogue(view: &View, cell: Cell) -> bool {
    if view.is_classic() {
        let dark = view.dark();
        return dark.region(dark.entries()).iter().any(|&(it, _)| it == cell);
    }
    Side::BOTH
        .into_iter()
        .filter_map(|prey| Threat::to(prey, view))
        .any(|threat| threat.flood.contains(&cell))
}

/// The mover's next portal, if it can be seen.
fn shown_portal(view: &View) -> Option<Cell> {
    view.next_corner(view.mover).or(view.puzzle.and(view.third_portal))
}

impl<'a> BoardWords<'a> {
    /// As a phase begins, with the marker on the mover's row.
    pub fn of(view: &'a View) -> Self {
        Self { view, marked_row: view.here().y }
    }

    /// What a step did, and what is to be done next. With no events, where the game stands.
    pub fn turn(&self, events: &[Event]) -> String {
        let view = self.view;
        let mut sentences = Vec::new();
        sentences.extend(events.iter().find_map(|event| match event {
            Event::Shifted { side, row } if *side == view.ally() => Some(format!("Row {} shifts.", row + 1)),
            _ => None,
        }));
        sentences.push(panel::account(view, events, Medium::Spoken));
        if view.outcome.is_some() {
            return paragraph(sentences);
        }
        if view.is_waiting() {
            sentences.push(super::online::waiting(view));
            return paragraph(sentences);
        }

        let is_stepping = view.phase == Phase::Step;
        let opens_own_portal =
            |event: &Event| matches!(event, Event::PortalOpened { side, .. } if *side == view.mover);
        let opened_a_portal = events.iter().any(opens_own_portal);
        if is_stepping || view.two_players {
            sentences.push(panel::turn(view));
        }
        sentences.push(format!("{}; {}.", place(self.home()), lead(view)));
        if opened_a_portal || events.is_empty() {
            sentences.push(self.goals());
        }
        if is_stepping
            && !view.is_classic()
            && (events.is_empty() || events.iter().any(|it| it.slide().is_some()))
        {
            sentences.push(threats::outlook(view));
        }
        if is_stepping && !opened_a_portal {
            sentences.extend(view.notebook.as_ref().map(cards::clue));
        }
        let warning = warnings::as_it_stands(view).or_else(|| warnings::after_slide(view));
        sentences.extend(warning.map(|note| note.text));
        sentences.push(if is_stepping { self.moves() } else { "Shift a row, or skip.".into() });
        paragraph(sentences)
    }

    /// What shifting the marked row would leave.
    pub fn marker(&self) -> String {
        let view = self.view;
        let row = self.marked_row + 1;
        if view.is_held(self.marked_row) {
            return format!("Row {row} holds the {}, and will not move.", side_name(view.mover.other()));
        }
        let after = view.after_shift(self.marked_row);
        let title = match after.here() {
            at if at == self.home() => format!("Row {row}."),
            at => format!("Row {row} carries you to column {}.", at.x + 1),
        };
        paragraph([title, format!("It leaves {}.", steps(&after)), exposure(&after), foe_reply(&after)])
    }
}

impl DescribeBoard for BoardWords<'_> {
    fn home(&self) -> Cell {
        self.view.here()
    }

    fn cell(&self, cell: Cell) -> Option<String> {
        let view = self.view;
        let mut facts = vec![shade(*view.board.get(cell)?)];
        for side in Side::BOTH {
            let figure = view.figure(side);
            facts.extend((figure.at == cell).then(|| format!("the {}", side_name(side))));
            if let Some(number) =
                view.corners(side).iter().position(|&corner| corner == cell && view.puzzle.is_none())
            {
                let state = if usize::from(figure.portals) > number { "open" } else { "shut" };
                facts.push(format!("the {}'s portal {}, {state}", side_name(side), number + 1));
            }
            let is_shown = view.puzzle.is_some() && view.last_portal(side) == Some(cell);
            facts.extend(is_shown.then(|| format!("the {}'s portal", side_name(side))));
        }
        facts.extend(view.rings().contains(&cell).then(|| "a ring".into()));
        facts.extend(is_open_to_rogue(view, cell).then(|| "open to the Rogue".into()));
        Some(facts.join(", "))
    }

    fn landmarks(&self) -> Vec<Cell> {
        let view = self.view;
        let mut landmarks = vec![view.figure(view.mover.other()).at];
        let foes_portal = view.puzzle.map(|terms| terms.foe_portal);
        for cell in shown_portal(view)
            .into_iter()
            .chain(foes_portal)
            .chain(view.rings().iter().copied())
            .chain([self.home()])
        {
            landmarks.extend((!landmarks.contains(&cell)).then_some(cell));
        }
        landmarks
    }

    fn status(&self) -> String {
        let size = format!("The board is {0} by {0}.", self.view.tuning.size);
        paragraph([panel::turn(self.view), panel::status(self.view), size])
    }

    fn threats(&self) -> String {
        let view = self.view;
        let due = if view.is_classic() && view.rogue_is_near() && !view.rogue_called {
            "The Rogue may come this turn.".into()
        } else {
            panel::rogue_countdown(view)
        };
        let bearing = bearing(view.keeper.at, view.foe.at);
        let foe = match view.puzzle {
            Some(terms) => format!("The Foe is {bearing}, and its portal is at {}.", place(terms.foe_portal)),
            None => format!("The Foe is {bearing}, with {} open.", counted(view.foe.portals, "portal")),
        };
        paragraph([due, exposure(view), foe, foe_reply(view)])
    }

    fn moves(&self) -> String {
        let keys = "{shift} shifts it, {up} and {down} pick another, and {pass} skips.";
        match self.view.phase {
            Phase::Step => format!("Step {}, or stay.", steps(self.view)),
            Phase::Shift => paragraph([&self.marker(), keys]),
        }
    }

    fn goals(&self) -> String {
        let view = self.view;
        let home = self.home();
        let mut sentences = vec![panel::aim(view, Medium::Spoken)];
        if let Some(corner) = shown_portal(view) {
            sentences.push(format!("It is {}.", bearing(home, corner)));
        }
        let mut rings = view.rings().to_vec();
        rings.sort_by_key(|ring| ring.steps_to(home));
        for &ring in rings.iter().take(RINGS_READ) {
            sentences.push(format!("A ring at {}: {}.", place(ring), bearing(home, ring)));
        }
        paragraph(sentences)
    }
}
