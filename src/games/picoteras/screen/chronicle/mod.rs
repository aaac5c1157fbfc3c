//! The story of a voyage and its route. It is saved with the game, and never affects play.

mod request;
mod route;
mod saga;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::request::{Answer, Request};
use self::saga::Saga;
use crate::games::picoteras::rules::{Event, Outcome, STEPS_A_YEAR, Sky, View};
use crate::games::picoteras::words::chronicle as words;

/// The player's lines are refused beyond this. Play's are dropped too, but for victories and the end.
const MAX_LINES: usize = 2000;

/// A battle's line is closed after this many quiet steps.
const LULL: u32 = 8 * STEPS_A_YEAR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Voice {
    Log,
    Victory,
    Cancelled,
    Player,
    /// The rest are an odyssey's: an era's heading, a generation's birth, a star's find, and a choice's return.
    Era,
    Generation,
    Place,
    Echo,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Line {
    year: u32,
    voice: Voice,
    text: String,
    /// Its present name follows the text, so that renaming reaches back.
    star: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Chronicle {
    /// A blank name stands for the seeded one.
    name: String,
    star_names: Vec<String>,
    lines: Vec<Line>,
    /// In tenths of a square.
    route: Vec<(u32, u32)>,
    /// The line of the latest battle, its last step, and its losses.
    battle_line: u32,
    battle_clock: u32,
    battle_kills: u32,
    battle_hits: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    saga: Option<Saga>,
    /// In a replay: the player's lines that are still to come, last first, each with its place among the
    /// lines. They are never saved, so one who takes over does not inherit another voyage's future.
    #[serde(skip)]
    awaited: Vec<(usize, Line)>,
}

impl Chronicle {
    pub fn habitat_name(&self, sky: &Sky) -> &str {
        if self.name.is_empty() { words::habitat_name(sky) } else { &self.name }
    }

    /// The number of the present sky's first star. An odyssey's stars are numbered on from region to region.
    fn first_star(&self) -> usize {
        self.saga.map_or(0, Saga::first_star)
    }

    pub fn star_name(&self, sky: &Sky, star: usize) -> String {
        self.numbered_name(sky, self.first_star() + star)
    }

    fn numbered_name(&self, sky: &Sky, star: usize) -> String {
        let given = self.star_names.get(star).filter(|name| !name.is_empty());
        given.cloned().unwrap_or_else(|| words::star_name(sky, star))
    }

    pub fn has_cancelled_victory(&self) -> bool {
        self.lines.iter().any(|line| line.voice == Voice::Cancelled)
    }

    fn write(&mut self, view: &View, voice: Voice, text: &str, star: Option<usize>) {
        if self.lines.len() < MAX_LINES || view.is_halted() {
            let star = star.map(|index| index as u32);
            let is_a_repeat =
                |last: &Line| voice == Voice::Log && star.is_none() && !text.is_empty() && last.text == text;
            let text =
                if self.lines.last().is_some_and(is_a_repeat) { words::again(text) } else { text.into() };
            self.lines.push(Line { year: view.year, voice, text, star });
        }
    }

    pub fn record(&mut self, view: &View, events: &[Event]) {
        if view.trial.is_some() {
            return;
        }
        if self.lines.is_empty() && view.is_classic() {
            self.write(view, Voice::Log, words::DEPARTURE, Some(0));
        }
        self.add_awaited(view.year);
        match &view.odyssey {
            Some(odyssey) => self.follow(view, odyssey, events),
            None => events.iter().for_each(|event| self.tell(view, event)),
        }
        if view.clock.is_multiple_of(STEPS_A_YEAR / 2) || view.is_halted() {
            self.plot(view);
        }
        self.add_awaited(view.year);
    }

    /// Takes the names from `latest`, a later state of this chronicle, and awaits the player's lines.
    pub fn foresee(&mut self, latest: &Self) {
        self.name.clone_from(&latest.name);
        self.star_names.clone_from(&latest.star_names);
        let later = latest.lines.iter().cloned().enumerate().skip(self.lines.len());
        self.awaited = later.filter(|(_, line)| line.voice == Voice::Player).rev().collect();
        self.add_awaited(self.lines.last().map_or(0, |line| line.year));
    }

    fn add_awaited(&mut self, year: u32) {
        while let Some((_, line)) =
            self.awaited.pop_if(|(place, line)| line.year <= year && *place <= self.lines.len())
        {
            self.lines.push(line);
        }
    }

    fn tell(&mut self, view: &View, event: &Event) {
        if let Event::Ended(Outcome::Lost(_)) = event {
            for line in self.lines.iter_mut().filter(|line| line.voice == Voice::Victory) {
                line.voice = Voice::Cancelled;
            }
        }
        match (*event, words::line(&view.sky, event)) {
            (Event::Kill { .. } | Event::Hit, _) => self.fight(view, *event == Event::Hit),
            (Event::Visited(star), Some(text)) => self.write(view, Voice::Log, &text, Some(star)),
            (Event::Victory(_), Some(text)) => self.write(view, Voice::Victory, &text, None),
            (_, Some(text)) => self.write(view, Voice::Log, &text, None),
            (_, None) => {}
        }
    }

    fn fight(&mut self, view: &View, hit: bool) {
        if self.battle_clock == 0 || view.clock.saturating_sub(self.battle_clock) > LULL {
            self.battle_line = self.lines.len() as u32;
            self.battle_kills = 0;
            self.battle_hits = 0;
            self.write(view, Voice::Log, "", None);
        }
        self.battle_clock = view.clock;
        let losses = if hit { &mut self.battle_hits } else { &mut self.battle_kills };
        *losses = losses.saturating_add(1);
        let index = self.battle_line as usize;
        let text = words::battle(self.battle_kills, self.battle_hits);
        let is_a_repeat = self.lines.get(index.wrapping_sub(1)).is_some_and(|before| before.text == text);
        if let Some(line) = self.lines.get_mut(index).filter(|line| line.voice == Voice::Log) {
            line.text = if is_a_repeat { words::again(&text) } else { text };
        }
    }
}
