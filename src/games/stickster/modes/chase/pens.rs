//! What the pen in a player's hand does.

use super::Page;
use crate::games::stickster::rules::{Location, PenKind, Player, Sound, Stance, Thing, ThingKind};

const DECOY_TICKS: u32 = 480;
const WALL_TICKS: u32 = 360;
const PIN_TICKS: u32 = 1200;
const DASH_TICKS: u32 = 120;
const INVISIBLE_TICKS: u32 = 150;

impl Page<'_> {
    /// A use that comes to nothing costs nothing.
    pub(super) fn use_pen(&mut self, index: usize) {
        let now = self.now();
        let runner = &self.chase.runners[index];
        let Some(pen) = PenKind::in_hand(&runner.pens).filter(|_| now >= runner.ready_at) else { return };
        let Some(place) = self.draw_with(pen, index) else { return };
        self.chase.runners[index].ready_at = now + pen.recharge().unwrap_or(0);
        self.hunt.noise(Sound::Scribble, place);
    }

    /// Gives the tile that it drew on, if it could.
    fn draw_with(&mut self, pen: PenKind, index: usize) -> Option<Location> {
        let now = self.now();
        let Player { seat, body, facing, .. } = self.hunt.state.players[index];
        match pen {
            PenKind::Ruler => return self.draw_wall(body.at.toward(facing.opposite())),
            PenKind::Eraser if !facing.is_diagonal() => return self.rub_out(body.at.toward(facing)),
            PenKind::Decoy => self.leave(ThingKind::Decoy, body.at, DECOY_TICKS),
            PenKind::Pin => self.leave(ThingKind::Pin, body.at, PIN_TICKS),
            PenKind::Rollerball => self.chase.runners[index].dashes_until = now + DASH_TICKS,
            PenKind::InvisibleInk => {
                self.hunt.state.players[index].shielded_until = now + INVISIBLE_TICKS;
                for him in self.chase.stalkers.iter_mut().filter(|him| him.stance == Stance::Seizing(seat)) {
                    him.stance = Stance::Tracking;
                }
            }
            _ => return None,
        }
        Some(body.at)
    }

    pub(super) fn leave(&mut self, kind: ThingKind, at: Location, ticks: u32) {
        self.take(kind, at);
        self.chase.things.push(Thing { kind, at, until: Some(self.now() + ticks) });
    }

    /// Not over anyone, even the fallen, nor over anything that they need.
    fn draw_wall(&mut self, at: Location) -> Option<Location> {
        let state = &self.hunt.state;
        let players = state.players.iter().map(|player| player.body.at);
        let stalkers = self.chase.stalkers.iter().map(|him| him.body.at).chain([state.stickster.body.at]);
        let things = self.chase.things.iter().filter(|it| it.kind != ThingKind::Tar).map(|thing| thing.at);
        if !state.maze.is_floor(at) || players.chain(stalkers).chain(things).any(|taken| taken == at) {
            return None;
        }
        self.hunt.state.maze.build_wall(at);
        self.hunt.state.dots.retain(|dot| dot.at != at);
        self.hunt.forget_sights_of(at);
        self.leave(ThingKind::DrawnWall, at, WALL_TICKS);
        Some(at)
    }

    fn rub_out(&mut self, wall: Location) -> Option<Location> {
        if !self.hunt.state.maze.is_inner_wall(wall) {
            return None;
        }
        self.hunt.state.maze.clear(wall);
        self.hunt.forget_sights_of(wall);
        Some(wall)
    }
}
