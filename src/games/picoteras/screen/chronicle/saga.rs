//! An odyssey's history: its eras, its generations, and what came of each choice.

use serde::{Deserialize, Serialize};

use super::{Chronicle, Voice};
use crate::games::picoteras::rules::odyssey::{Choice, Effect, Odyssey, TALES};
use crate::games::picoteras::rules::{Event, View};
use crate::games::picoteras::words::saga as words;

/// In years.
const GENERATION: u32 = 50;
/// Stars are numbered through the whole voyage, with this many numbers to a region.
const STARS_A_REGION: u32 = 32;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Saga {
    region: u8,
    generation: u32,
    /// The line that heads the present era, and the lore, colonies, kinship and kills that it began with.
    era_line: u32,
    before: [u32; 4],
    /// The star that was last settled at.
    star: u32,
}

impl Saga {
    pub fn first_star(self) -> usize {
        (u32::from(self.region.min(2)) * STARS_A_REGION) as usize
    }
}

impl Chronicle {
    /// An era is named for what it did most of, so its name may change until it is over.
    pub(super) fn follow(&mut self, view: &View, odyssey: &Odyssey, events: &[Event]) {
        let mut saga = self.saga.unwrap_or_default();
        let [lore, colonies, kinship] = odyssey.legacy.map(u32::from);
        let deeds = [lore, colonies, kinship, view.tally.kills];
        if self.saga.is_none() {
            self.write(view, Voice::Era, &words::era(0, [0; 4]), None);
            self.write(view, Voice::Log, words::DEPARTURE, Some(0));
        }
        for event in events {
            self.narrate(view, &mut saga, event);
        }
        if let Some(line) = self
            .lines
            .get_mut(saga.era_line as usize)
            .filter(|line| line.voice == Voice::Era && !events.is_empty())
        {
            line.text =
                words::era(saga.region, [0, 1, 2, 3].map(|it| deeds[it].saturating_sub(saga.before[it])));
        }
        if odyssey.region != saga.region {
            saga = Saga { region: odyssey.region, era_line: self.lines.len() as u32, before: deeds, ..saga };
            self.write(view, Voice::Era, &words::era(saga.region, [0; 4]), None);
            self.route.clear();
        }
        if view.year / GENERATION > saga.generation && view.outcome.is_none() {
            saga.generation = view.year / GENERATION;
            self.write(view, Voice::Generation, &words::generation(view, odyssey, saga.generation), None);
        }
        self.saga = Some(saga);
    }

    fn narrate(&mut self, view: &View, saga: &mut Saga, event: &Event) {
        match *event {
            Event::Settled(star) => saga.star = (saga.first_star() + star) as u32,
            Event::Chose { tale, choice, since } => {
                let tale = &TALES[usize::from(tale)];
                let Choice { outcome, effects, .. } = &tale.choices[usize::from(choice)];
                match since {
                    Some(year) => self.write(view, Voice::Echo, &words::echo(year, outcome), None),
                    None => {
                        self.write(view, Voice::Place, &words::arrival(tale.title), Some(saga.star as usize));
                        // The star was reached before the years that the choice took.
                        if let (Some(line), Some(Effect::Years(years @ 0..))) =
                            (self.lines.last_mut(), effects.iter().find(|it| matches!(it, Effect::Years(_))))
                        {
                            line.year = line.year.saturating_sub(*years as u32);
                        }
                        self.write(view, Voice::Log, outcome, None);
                    }
                }
            }
            Event::Kill { .. } | Event::Hit => self.fight(view, *event == Event::Hit),
            _ => {
                if let Some(text) = words::line(view, event) {
                    self.write(view, Voice::Log, &text, None);
                }
            }
        }
    }
}
