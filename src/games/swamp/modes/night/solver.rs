//! An exact solver. It tries every deed from every position, a turn at a time.

use super::Night;
use crate::engine::checksum::Checksum;
use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::{Deed, Outcome};

/// No shipped puzzle has more positions than this, so a page can search any of them at once.
pub const SMALL_SEARCH: usize = 2500;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// A shortest win.
    Won(Vec<Deed>),
    /// Nothing wins before dawn.
    Lost,
    /// There were more positions than it was allowed to try.
    TooLarge,
}

/// Equal for positions that play alike but for the turns that are left. The mana bar is left out: it never
/// charges in a puzzle, and elsewhere that can only miss a win. Among 200,000 positions, two share a
/// fingerprint by chance once in a billion searches.
fn fingerprint(night: &Night) -> u64 {
    let tonight = &night.tonight;
    let mut sum = Checksum::default();
    let cell = |spot: Spot| (spot.index() as u16).to_le_bytes();
    sum.bytes(cell(night.you)).bytes([night.mana, tonight.clock, tonight.done].map(|it| it as u8));
    sum.bytes([tonight.is_shroud_spent.into(), tonight.decoy_turns as u8, night.possessed.into()]);
    for spot in [tonight.decoy, tonight.ghost, tonight.flag, tonight.swapped] {
        sum.bytes(spot.map_or([0; 2], cell));
    }
    for harbor in &night.harbors {
        sum.bytes([harbor.lit.into(), harbor.closed.into(), harbor.wear as u8]);
    }
    for human in &night.humans {
        let facing = human.facing.map_or(4, |way| way as u8);
        sum.bytes(cell(human.at)).bytes([
            human.kind as u8,
            facing,
            human.route.length,
            human.dazed,
            human.marked.into(),
        ]);
    }
    sum.finish()
}

#[derive(Default)]
struct Search {
    /// How each position was reached: the index of the one before it, and the deed. The start has no entry.
    trail: Vec<(Option<usize>, Deed)>,
    /// In order, for a binary search.
    fingerprints: Vec<u64>,
    /// It goes on past a win, to count every position.
    is_counting: bool,
}

impl Search {
    fn explore(&mut self, start: &Night, most_positions: usize) -> Finding {
        if start.outcome == Some(Outcome::Won) {
            return Finding::Won(Vec::new());
        }
        let mut events = Vec::new();
        let mut frontier = vec![(None, start.clone())];
        while !frontier.is_empty() {
            for (index, night) in std::mem::take(&mut frontier) {
                for deed in night.deeds() {
                    let mut next = night.clone();
                    events.clear();
                    next.play(deed, &mut events);
                    match next.outcome {
                        Some(Outcome::Won) if !self.is_counting => {
                            return Finding::Won(self.deeds_to(index, deed));
                        }
                        None if self.is_new(&next) => {
                            frontier.push((Some(self.trail.len()), next));
                            self.trail.push((index, deed));
                        }
                        _ => {}
                    }
                }
                if self.trail.len() > most_positions {
                    return Finding::TooLarge;
                }
            }
        }
        Finding::Lost
    }

    /// A position that was reached sooner had at least as many turns left.
    fn is_new(&mut self, night: &Night) -> bool {
        let fingerprint = fingerprint(night);
        let place = self.fingerprints.binary_search(&fingerprint).err();
        place.inspect(|&place| self.fingerprints.insert(place, fingerprint)).is_some()
    }

    fn deeds_to(&self, mut index: Option<usize>, last: Deed) -> Vec<Deed> {
        let mut deeds = vec![last];
        while let Some((before, deed)) = index.map(|index| self.trail[index]) {
            deeds.insert(0, deed);
            index = before;
        }
        deeds
    }
}

pub fn solve(night: &Night, most_positions: usize) -> Finding {
    Search::default().explore(night, most_positions)
}

/// All that can be reached before dawn. `None` if they are more than that.
pub fn count_positions(night: &Night, most_positions: usize) -> Option<usize> {
    let mut search = Search { is_counting: true, ..Search::default() };
    (search.explore(night, most_positions) == Finding::Lost).then_some(search.trail.len())
}
