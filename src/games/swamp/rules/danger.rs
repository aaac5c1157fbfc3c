//! What a deed risks, judged only from what you can see.

use super::{Deed, Human, Outcome, Tuning, World};
use crate::games::swamp::map::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Safe,
    /// A human could catch you this round.
    Risky,
    Fatal(Outcome),
}

impl World {
    pub fn danger(&self, deed: Deed) -> Danger {
        let mut after = self.clone();
        after.perform(deed);
        let seen = after.work_out_sight();
        after.wear_harbors();
        // Anywhere else a human may step aside or into line, so being trapped is never certain.
        let remote = matches!(after.underfoot(), Terrain::Goal | Terrain::Islet);
        let stranded = remote && after.is_trapped() && !after.may_get_dinghy();
        match after.sudden_ending(seen) {
            Some(Outcome::Won) => Danger::Safe,
            Some(loss) => Danger::Fatal(loss),
            None if stranded => Danger::Fatal(Outcome::Trapped),
            None if after.is_exposed() => Danger::Risky,
            None => Danger::Safe,
        }
    }

    fn may_get_dinghy(&self) -> bool {
        let most = self.tuning.ghost_roll[1] + if self.mana < 1 { Tuning::DISTRESS } else { 0 };
        self.awaits_ghost() && self.ghost_bar + most >= Tuning::FULL_BAR
    }

    /// You are out of mana, and some step of some human would show you to him.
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
