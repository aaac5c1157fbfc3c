//! Refuses a saved night that parses but makes no sense.

use super::Night;
use crate::engine::{Refusal, ensure};
use crate::games::swamp::map::Terrain;
use crate::games::swamp::rules::{Kind, Outcome};

const MAX_FIGURE: i32 = 1000;

impl Night {
    pub fn validate(&self) -> Result<(), Refusal> {
        let tonight = &self.tonight;
        self.world.validate(Kind::ALL.len()).map_err(|refusal| refusal.within("world"))?;
        let counts = [
            tonight.done,
            tonight.needed,
            tonight.dawn,
            tonight.drain,
            tonight.decoy_turns,
            tonight.sightings,
        ];
        let are_modest = counts.iter().all(|count| (0..=MAX_FIGURE).contains(count));
        ensure(
            are_modest && self.turn <= tonight.dawn,
            "tonight",
            "must count from 0 to 1,000, and end at dawn",
        )?;
        let is_in_cycle = (0..tonight.chart.cycle()).contains(&tonight.clock);
        let is_charted = is_in_cycle && *tonight.chart.board_at(tonight.clock) == self.board;
        ensure(is_charted, "world.board", "must be the chart's at this point of its cycle")?;
        let is_supported = matches!(self.underfoot(), Terrain::Mainland | Terrain::Swamp | Terrain::Harbor);
        ensure(is_supported, "world.you", "must be on land, in the water or in a harbor")?;
        let is_plain = self.boat.is_none()
            && self.dinghy.or(self.ship).is_none()
            && !self.is_lesson()
            && self.outcome != Some(Outcome::Learned);
        ensure(is_plain, "world", "has no boats and no lessons at night")?;
        let are_firm =
            [tonight.ghost, tonight.decoy].iter().flatten().all(|&at| tonight.chart.firm[at].is_land());
        let is_flagged = tonight.flag.is_none_or(|flag| self.harbor_at(flag).is_some());
        ensure(are_firm && is_flagged, "tonight", "has a ghost, a decoy or a flag out of place")?;
        let has_own_step = |index: usize| {
            let human = &self.humans[index];
            let step = human.route.end(human.at);
            let is_shared =
                step.is_some() && self.humans[..index].iter().any(|it| it.route.end(it.at) == step);
            human.route.length <= 1 && !is_shared
        };
        ensure(
            (0..self.humans.len()).all(has_own_step),
            "world.humans",
            "must each plan one step, to a cell of his own",
        )
    }
}
