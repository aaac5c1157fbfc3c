//! What a deed risks, judged only from what you can see.

use super::{Deed, Human, Kind, Outcome, Tuning, World};
use crate::engine::grid::Direction;
use crate::games::swamp::map::{Spot, Terrain};

/// Every way in which the humans near you could move is tried, unless they are more than this.
const MOST_TRIED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Safe,
    /// You could be caught this round, or be left with no deed that does not lose.
    Risky,
    Fatal(Outcome),
}

impl World {
    pub fn danger(&self, deed: Deed) -> Danger {
        if let Some(loss) = self.certain_loss(deed) {
            return Danger::Fatal(loss);
        }
        let (mut after, ending) = self.after(deed);
        if ending.is_some() || after.mana >= 1 && after.boat.is_none() {
            return Danger::Safe;
        }
        let near: Vec<Human> = after.humans.iter().copied().filter(|human| after.is_near(human)).collect();
        after.humans = near;
        let risky = after.humans.len() > MOST_TRIED || after.could_be_cornered(0);
        if risky { Danger::Risky } else { Danger::Safe }
    }

    /// How a deed loses, whatever the humans do.
    pub fn certain_loss(&self, deed: Deed) -> Option<Outcome> {
        let (after, ending) = self.after(deed);
        // Anywhere else a human may step aside or into line, so being trapped is never certain.
        let remote = matches!(after.underfoot(), Terrain::Goal | Terrain::Islet);
        let stranded = remote && after.is_trapped() && !after.may_get_dinghy();
        ending.or(stranded.then_some(Outcome::Trapped)).filter(|&outcome| outcome != Outcome::Won)
    }

    /// The world once a deed is done and before anyone answers, and how the game ends there.
    fn after(&self, deed: Deed) -> (Self, Option<Outcome>) {
        let mut after = self.clone();
        after.perform(deed);
        let seen = after.work_out_sight();
        after.wear_harbors();
        let ending = after.sudden_ending(seen);
        (after, ending)
    }

    /// After one step he could see you here or on any cell beside you, or be in the way of one who could.
    fn is_near(&self, human: &Human) -> bool {
        let range = self.tuning.sight.iter().copied().fold(0, i32::max) + 1;
        self.you.beside().into_iter().any(|spot| self.board.walk(human.at, spot) <= range)
    }

    /// Tries each step that each human from `index` on could take, in the order in which they act.
    fn could_be_cornered(&self, index: usize) -> bool {
        let Some(human) = self.humans.get(index) else {
            return self.deeds().into_iter().all(|deed| self.certain_loss(deed).is_some());
        };
        let ways: Vec<Direction> =
            Direction::ALL.into_iter().filter(|&way| self.might_go(human, way)).collect();
        if ways.is_empty() {
            return self.could_be_cornered(index + 1);
        }
        ways.into_iter().any(|way| {
            let at = Some(human.at.toward(way)).filter(|&ahead| ahead != self.you).unwrap_or(human.at);
            self.possible_losers(index, at).into_iter().any(|loser| {
                let mut world = self.clone();
                world.humans[index] = Human { at, facing: Some(way), alert: None, ..*human };
                if let Some(loser) = loser {
                    world.humans.remove(loser);
                }
                let next = index + usize::from(loser.is_none_or(|loser| loser > index));
                world.work_out_sight() && world.mana < 1 || world.could_be_cornered(next)
            })
        })
    }

    /// Routes are hidden, but an alert shows where one will lead.
    fn might_go(&self, human: &Human, way: Direction) -> bool {
        let ahead = human.at.toward(way);
        let lure = human.alert.filter(|&noticed| human.kind != Kind::Engineer && noticed != human.at);
        let nears = |noticed| self.board.walk(ahead, noticed) < self.board.walk(human.at, noticed);
        self.board[ahead] == Terrain::Mainland && lure.is_none_or(nears)
    }

    /// Who might be removed if the human at `index` stepped to `at`. Between equals, hidden routes decide.
    fn possible_losers(&self, index: usize, at: Spot) -> Vec<Option<usize>> {
        let bumped = self.humans.iter().position(|other| other.at == at).filter(|&other| other != index);
        let Some(other) = bumped.map(|bumped| &self.humans[bumped]) else { return vec![None] };
        match self.humans[index].kind {
            kind if other.alert.is_some() || other.kind > kind => vec![Some(index)],
            kind if other.kind < kind => vec![bumped],
            _ => vec![Some(index), bumped],
        }
    }

    fn may_get_dinghy(&self) -> bool {
        let most = self.tuning.ghost_roll[1] + if self.mana < 1 { Tuning::DISTRESS } else { 0 };
        self.awaits_ghost() && self.ghost_bar + most >= Tuning::FULL_BAR
    }

    /// You are out of mana, and some step of some human could show you to him. It is quick and errs toward
    /// caution, which suits a search.
    pub fn is_exposed(&self) -> bool {
        self.mana < 1 && self.humans.iter().any(|human| self.could_see(human))
    }

    /// Whoever stands between may move away first, so nobody counts as cover.
    fn could_see(&self, human: &Human) -> bool {
        let walk = self.board.walk(human.at, self.you);
        let straight = walk == human.at.steps_to(self.you);
        // He faces the way he steps, so he sees only along the line that he is already on.
        walk <= self.sight_of(human) + 1 && straight && human.at.direction_to(self.you).is_some()
    }
}
