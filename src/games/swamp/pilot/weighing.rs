//! Some deeds, and what a search found each to be worth.

use crate::games::swamp::rules::Deed;

pub struct Weighing {
    pub deeds: Vec<Deed>,
    pub worths: Vec<f32>,
}

impl Weighing {
    /// The first of those that are worth most.
    pub fn best(&self) -> Option<Deed> {
        let worths = &self.worths;
        let best =
            (0..worths.len()).reduce(|best, next| if worths[next] > worths[best] { next } else { best });
        best.map(|best| self.deeds[best])
    }

    /// The best deed and how much more it is worth, if that is anything.
    pub fn better_than(&self, played: Deed) -> Option<(Deed, f32)> {
        let best = self.best()?;
        Some((best, self.worth_of(best)? - self.worth_of(played)?)).filter(|(_, gain)| *gain > 0.0)
    }

    fn worth_of(&self, deed: Deed) -> Option<f32> {
        self.deeds.iter().position(|&it| it == deed).map(|index| self.worths[index])
    }
}
