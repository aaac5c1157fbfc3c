//! A duel's inputs and views as they travel.

use serde::{Deserialize, Serialize};

use crate::engine::grid::Cell;
use crate::engine::random::Random;
use crate::engine::{Game, Seat, json};
use crate::games::garden::rules::{
    DuelTerms, Event, Garden, Input, Line, Notebook, Rampage, Shade, Side, State, View,
};
use crate::rooms::protocol::Malformed;

/// Several times the largest view.
const MAX_VIEW_BYTES: usize = 16 << 10;

/// Each names what it answers, so that one which comes late does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DuelInput {
    Move { round: u32, step: u32, input: Input },
    Rematch { round: u32 },
}

/// It travels as JSON. Each pair is the Keeper's and then the Foe's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelView {
    pub round: u32,
    /// How many inputs this round has had.
    pub step: u32,
    pub seats: [Option<Seat>; 2],
    pub wants_rematch: [bool; 2],
    pub view: View,
    /// Of the last step.
    pub events: Vec<Event>,
}

impl DuelView {
    /// A link can name any host, so this refuses whatever the screen could not draw.
    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= MAX_VIEW_BYTES).ok_or(Malformed)?;
        let mut wire: Self = json::read(text).map_err(|_| Malformed)?;
        wire.rules()?;
        let view = &wire.view;
        let is_valid = view.duel.is_some()
            && view.two_players
            && are_on_board(&view.targets)
            && view.notebook.as_ref().is_none_or(is_drawable)
            && wire.events.iter().all(is_playable);
        let shifter = wire.events.iter().find_map(|event| match *event {
            Event::Shifted { side, .. } | Event::Skipped { side } => Some(side),
            _ => None,
        });
        for event in &mut wire.events {
            // A rampage is written without its prey, who is whoever has just ended their turn.
            if let Event::Rogue(rampage) = event {
                rampage.prey = shifter.unwrap_or(Side::Keeper);
            }
        }
        if is_valid { Ok(wire) } else { Err(Malformed) }
    }

    /// The game with its secrets made up, which is enough to tell a legal move.
    pub fn rules(&self) -> Result<Garden, Malformed> {
        let view = &self.view;
        let state = State {
            tuning: view.tuning,
            two_players: view.two_players,
            lesson: view.lesson,
            board: view.board.clone(),
            figures: [view.keeper, view.foe],
            candidates: Default::default(),
            third_portal: view.third_portal.unwrap_or(Cell::new(0, 0)),
            turn: view.turn,
            mover: view.mover,
            phase: view.phase,
            rogue_called: view.rogue_called,
            rogues: view.rogues,
            outcome: view.outcome,
            random: Random::new(0),
            slides: view.slides.clone(),
            duel: view.duel,
            puzzle: view.puzzle,
        };
        Garden::load(state, Garden::RULES).map_err(|_| Malformed)
    }
}

fn is_line(number: i32) -> bool {
    (0..DuelTerms::SIZE).contains(&number)
}

fn are_on_board<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> bool {
    cells.into_iter().all(|cell| is_line(cell.x) && is_line(cell.y))
}

fn is_drawable(Notebook { clue, candidates }: &Notebook) -> bool {
    is_line(clue.columns) && clue.shade <= Shade::WHITE && are_on_board(candidates)
}

fn is_playable(event: &Event) -> bool {
    match event {
        Event::Stayed { .. } | Event::Skipped { .. } | Event::RogueShutOut => true,
        Event::Stepped { to, .. } => are_on_board([to]),
        Event::Shifted { row, .. } => is_line(*row),
        Event::PortalOpened { number, at, .. } => (1..=3).contains(number) && are_on_board([at]),
        Event::ClueChanged { notebook, .. } => is_drawable(notebook),
        Event::GardenShifted { line } | Event::GardenBrightened { line } => {
            matches!(*line, Line::Row(row) if is_line(row))
        }
        Event::Rogue(Rampage { region, path, .. }) => {
            let is_near = region.iter().all(|&(_, steps)| steps as usize <= region.len());
            is_near && !path.is_empty() && are_on_board(region.iter().map(|(cell, _)| cell).chain(path))
        }
        Event::Burst { .. } | Event::Turmoil { .. } => false,
    }
}
