//! What a player sees of the game, and what can be told from that.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dark::{Dark, Odds, free_lines};
use super::foe::{self, Target};
use super::terms::{self, DuelTerms, PuzzleTerms, Slide};
use super::{Board, Clue, Figure, Line, Notebook, Outcome, Phase, Side, State, Tuning};
use crate::engine::grid::Cell;

/// Two people who play on devices of their own.
#[derive(Debug, PartialEq)]
pub struct Company {
    /// The Keeper's and the Foe's, ready to stand in a sentence.
    pub names: [String; 2],
    /// The side that is played on this device. A spectator has none.
    pub own: Option<Side>,
    /// An invited friend may never have played, so a room's first duel explains itself.
    pub is_first_duel: bool,
}

/// All that one side may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub side: Side,
    pub tuning: Tuning,
    pub two_players: bool,
    pub lesson: bool,
    pub board: Board,
    pub keeper: Figure,
    pub foe: Figure,
    pub turn: u32,
    pub mover: Side,
    pub phase: Phase,
    pub rogue_called: bool,
    /// How often the Rogue has come.
    pub rogues: u32,
    /// Given once this side has opened both its corners.
    pub notebook: Option<Notebook>,
    pub outcome: Option<Outcome>,
    /// The Keeper's. It is hidden until the game is over, except in a puzzle.
    pub third_portal: Option<Cell>,
    /// The squares where this side's next portal may be.
    pub targets: Vec<Cell>,
    pub slides: Vec<Slide>,
    pub duel: Option<DuelTerms>,
    pub puzzle: Option<PuzzleTerms>,
    /// A puzzle's.
    pub par: Option<u32>,
    /// Set by a room's client.
    #[serde(skip)]
    pub company: Option<Arc<Company>>,
}

impl State {
    pub fn notebook(&self, side: Side) -> Option<Notebook> {
        let figure = self.figure(side);
        (figure.has_both_corners() && self.puzzle.is_none()).then(|| Notebook {
            clue: Clue::about(self.last_portal(side), figure.at, &self.board),
            candidates: self.candidates[side as usize].clone(),
        })
    }

    fn targets(&self, side: Side) -> Vec<Cell> {
        match self.next_corner(side) {
            _ if self.outcome.is_some() => Vec::new(),
            Some(corner) => vec![corner],
            None if self.puzzle.is_some() => vec![self.last_portal(side)],
            None => self.candidates[side as usize].clone(),
        }
    }

    pub fn view(&self, side: Side) -> View {
        View {
            side,
            tuning: self.tuning,
            two_players: self.two_players,
            lesson: self.lesson,
            board: self.board.clone(),
            keeper: *self.figure(Side::Keeper),
            foe: *self.figure(Side::Foe),
            turn: self.turn,
            mover: self.mover,
            phase: self.phase,
            rogue_called: self.rogue_called,
            rogues: self.rogues,
            notebook: self.notebook(side),
            outcome: self.outcome,
            third_portal: (self.outcome.is_some() || self.puzzle.is_some()).then_some(self.third_portal),
            targets: self.targets(side),
            slides: self.slides.clone(),
            duel: self.duel,
            puzzle: self.puzzle,
            par: self.puzzle.map(|puzzle| puzzle.par),
            company: None,
        }
    }
}

impl View {
    pub fn figure(&self, side: Side) -> &Figure {
        if side == Side::Keeper { &self.keeper } else { &self.foe }
    }

    pub fn figure_mut(&mut self, side: Side) -> &mut Figure {
        if side == Side::Keeper { &mut self.keeper } else { &mut self.foe }
    }

    /// The move is being chosen on another device.
    pub fn is_waiting(&self) -> bool {
        self.company.as_ref().is_some_and(|company| company.own != Some(self.mover))
    }

    /// Whether that side's player is the only one who reads this view.
    pub fn is_you(&self, side: Side) -> bool {
        let alone = (!self.two_players).then_some(Side::Keeper);
        self.company.as_ref().map_or(alone, |company| company.own) == Some(side)
    }

    /// The side whose win is good news here.
    pub fn ally(&self) -> Side {
        if self.is_you(Side::Foe) { Side::Foe } else { Side::Keeper }
    }

    /// In a room, the name of that side's player.
    pub fn player_name(&self, side: Side) -> Option<&str> {
        self.company.as_ref().map(|company| &*company.names[side as usize])
    }

    /// Where the mover stands.
    pub fn here(&self) -> Cell {
        self.figure(self.mover).at
    }

    pub fn is_classic(&self) -> bool {
        self.duel.is_none() && self.puzzle.is_none()
    }

    /// The two portals that come before the hidden one.
    pub fn corners(&self, side: Side) -> [Cell; 2] {
        terms::first_portals(side, &self.board, self.duel)
    }

    pub fn next_corner(&self, side: Side) -> Option<Cell> {
        self.corners(side).get(usize::from(self.figure(side).portals)).copied()
    }

    /// Where a side's last portal is, if that is shown.
    pub fn last_portal(&self, side: Side) -> Option<Cell> {
        let foes = |keepers| terms::foes_last_portal(keepers, &self.board, self.duel, self.puzzle);
        if side == Side::Keeper { self.third_portal } else { self.third_portal.map(foes) }
    }

    /// Classic has none.
    pub fn last_turn(&self) -> Option<u32> {
        self.puzzle.map(|puzzle| puzzle.last_turn()).or(self.duel.map(|_| DuelTerms::LAST_TURN))
    }

    pub fn foe_target(&self) -> Target {
        let shown = self.puzzle.map(|puzzle| puzzle.foe_portal);
        foe::target(shown.or(self.next_corner(Side::Foe)), self.lead(Side::Foe) > 0)
    }

    /// The Rogue's ground when it hunts the Keeper.
    pub fn dark(&self) -> Dark<'_> {
        self.ground(Side::Keeper)
    }

    pub fn ground(&self, prey: Side) -> Dark<'_> {
        Dark::hunting(prey, &self.board, [self.keeper, self.foe])
    }

    /// Whether the mover may not shift this row, since the other side stands in it.
    pub fn is_held(&self, row: i32) -> bool {
        row == self.figure(self.mover.other()).at.y
    }

    /// What `side` would score by stepping onto a square. `None` if that is barred to it, or off the board.
    pub fn points(&self, side: Side, to: Cell) -> Option<u32> {
        Some(side.points(*self.board.get(to)?)? + terms::bonus(self.figure(side).portals, self.duel))
    }

    /// How far `side` is ahead; negative when behind.
    pub fn lead(&self, side: Side) -> i64 {
        i64::from(self.figure(side).score) - i64::from(self.figure(side.other()).score)
    }

    /// The Garden does not slide a line with a figure in it.
    pub fn holds_still(&self, line: Line) -> bool {
        line.holds(self.keeper.at) || line.holds(self.foe.at)
    }

    /// The points that `side` must still gain to call the Rogue. Only in a duel can the Keeper call it.
    pub fn points_to_call(&self, side: Side) -> u32 {
        self.tuning.rogue_every - self.figure(side).score % self.tuning.rogue_every
    }

    /// What `side` scores on its own colour, which is the most that a step can.
    pub fn best_step(&self, side: Side) -> u32 {
        Side::BEST_STEP + terms::bonus(self.figure(side).portals, self.duel)
    }

    /// The Rogue has been called, and has yet to come for `prey`.
    pub fn is_hunted(&self, prey: Side) -> bool {
        if prey == Side::Keeper {
            self.rogue_called
        } else {
            self.duel.is_some_and(|duel| duel.foe_is_hunted)
        }
    }

    /// The soonest that the Rogue can come, which is if the Foe steps only on black. This turn is 1.
    pub fn turns_to_rogue(&self) -> u32 {
        let foe_has_stepped = self.mover == Side::Foe && self.phase == Phase::Shift;
        self.points_to_call(Side::Foe).div_ceil(self.best_step(Side::Foe)) + u32::from(foe_has_stepped)
    }

    /// Whether the Rogue could come this turn.
    pub fn rogue_is_near(&self) -> bool {
        self.rogue_called || self.turns_to_rogue() == 1
    }

    /// As the board stands.
    pub fn rogue_odds(&self) -> Odds {
        self.dark().odds(self.keeper.at)
    }

    /// The Rogue could come this turn, and has a way to the Keeper.
    pub fn keeper_is_in_danger(&self) -> bool {
        self.rogue_is_near() && self.rogue_odds().reaching > 0
    }

    /// In Classic: the Rogue could come this turn, and some slide of the Garden would leave it a way to the Keeper.
    pub fn a_slide_could_endanger(&self) -> bool {
        let opens_a_way = |line: &Line| {
            let mut board = self.board.clone();
            line.darken(&mut board);
            Dark { board: &board, ..self.dark() }.odds(self.keeper.at).reaching > 0
        };
        self.is_classic()
            && self.rogue_is_near()
            && free_lines(self.tuning.size, [self.keeper.at, self.foe.at]).iter().any(opens_a_way)
    }

    /// The notebook, until the portal has been shown and it is of no more use.
    pub fn open_notebook(&self) -> Option<&Notebook> {
        self.notebook.as_ref().filter(|_| self.third_portal.is_none())
    }

    /// The squares that fit every clue so far.
    pub fn rings(&self) -> &[Cell] {
        self.notebook.as_ref().map_or(&[], |notebook| &notebook.candidates)
    }
}
