//! Settling at a star, and what follows from the choice that it brings.

use super::{Choice, Echo, Effect, Fate, Lure, Module, Odyssey, REGIONS, Store, TALES, Tale, fittings};
use crate::games::picoteras::rules::{Event, Habitat, Kind, Outcome, STEPS_A_YEAR, Tuning, Voyage, bearing};

const DISCOVERY_POINTS: i32 = 30;
/// For each of lore, colonies and kinship.
const LEGACY_POINTS: i32 = 25;
const STRAIT_POINTS: i32 = 100;
/// How far off an ambush begins.
const AMBUSH_RANGE: f64 = 10.0;
/// A cost may not take life or energy below this.
const LAST_RESERVE: i32 = 2;

impl Fate {
    pub const fn points(self) -> i32 {
        match self {
            Self::Concord | Self::Communion | Self::Scattering => 600,
            Self::Silence | Self::Rekindling => 400,
            Self::Passing => 100,
        }
    }
}

impl Odyssey {
    /// The one that waits for a choice.
    pub fn tale(&self) -> Option<&'static Tale<'static>> {
        TALES.get(usize::from(*self.waiting.first()?))
    }

    /// The year of the choice that the waiting tale comes from, if it is an echo.
    pub fn echo_of(&self) -> Option<u32> {
        let tale = self.waiting.first()?;
        self.echoes.iter().find(|echo| echo.tale == *tale).map(|echo| echo.since)
    }

    pub fn amount(&self, habitat: &Habitat, store: Store) -> i32 {
        match store {
            Store::Sentries => habitat.sentries as i32,
            Store::Life => habitat.biosphere as i32,
            Store::Energy => habitat.energy as i32,
            _ => self.legacy[store as usize - Store::Lore as usize].into(),
        }
    }

    pub fn can_meet(&self, habitat: &Habitat, effect: Effect) -> bool {
        match effect {
            Effect::Needs(store, least) => self.amount(habitat, store) >= least,
            Effect::Change(store @ (Store::Life | Store::Energy), change @ ..0) => {
                self.amount(habitat, store) + change >= LAST_RESERVE
            }
            Effect::Change(Store::Sentries, change) => self.amount(habitat, Store::Sentries) + change >= 0,
            _ => true,
        }
    }

    pub fn can_afford(&self, habitat: &Habitat, choice: &Choice) -> bool {
        choice.effects.iter().all(|&effect| self.can_meet(habitat, effect))
    }
}

impl Voyage {
    pub(super) fn settle(&mut self, odyssey: &mut Odyssey, star: usize, lure: Lure) {
        let is_here = |&tale: &u8| TALES[usize::from(tale)].place == Some((odyssey.region, lure));
        let mut untold: Vec<u8> =
            (0..TALES.len() as u8).filter(is_here).filter(|it| !odyssey.told.contains(it)).collect();
        let year = self.state.clock / STEPS_A_YEAR;
        // At a strait, an echo's costs would be left behind. The Loom is the last chance for those that call no swarm.
        let is_peaceful = |echo: &Echo| {
            let mut effects = TALES[usize::from(echo.tale)].choices.iter().flat_map(|choice| &choice.effects);
            !effects.any(|effect| matches!(effect, Effect::Ambush(_)))
        };
        let returns = |echo: &&Echo| match lure {
            Lure::Strait => odyssey.is_in_the_last_region() && is_peaceful(echo),
            _ => echo.due <= year,
        };
        odyssey.waiting = odyssey.echoes.iter().filter(returns).map(|echo| echo.tale).collect();
        odyssey.waiting.extend(self.state.random.take(&mut untold));
        odyssey.sites[star].lure = None;
        self.events.push(Event::Settled(star));
        if lure != Lure::Strait {
            odyssey.bearings += 1;
            self.state.tally.score += DISCOVERY_POINTS;
            self.sow(odyssey, star);
        }
    }

    pub(super) fn change(&mut self, odyssey: &mut Odyssey, store: Store, change: i32) {
        let state = &mut self.state;
        let habitat = &mut state.habitat;
        let (gauge, most) = match store {
            Store::Sentries => habitat.gauge(Kind::Red),
            Store::Life => habitat.gauge(Kind::Yellow),
            Store::Energy => habitat.gauge(Kind::Blue),
            _ => {
                let tally = &mut odyssey.legacy[store as usize - Store::Lore as usize];
                let before = i32::from(*tally);
                *tally = (before + change).clamp(0, 99) as u8;
                state.tally.score += (i32::from(*tally) - before) * LEGACY_POINTS;
                return;
            }
        };
        // `clamp` to a bound that varies would bring in 1 KB of code for its panic's message.
        *gauge = (*gauge + f64::from(change)).max(0.0).min(most);
        state.sentries.truncate(habitat.sentries as usize);
    }

    pub(in crate::games::picoteras::rules) fn choose(&mut self, choice: u8) {
        let Some(mut odyssey) = self.state.odyssey.take() else { return };
        if let Some(tale) = odyssey.tale() {
            let since = odyssey.echo_of();
            let number = odyssey.waiting.remove(0);
            odyssey.echoes.retain(|echo| echo.tale != number);
            odyssey.told.push(number);
            self.events.push(Event::Chose { tale: number, choice, since });
            let is_a_strait = tale.place.is_some_and(|(_, lure)| lure == Lure::Strait);
            if is_a_strait {
                self.reckon(&mut odyssey);
            }
            for &effect in &tale.choices[usize::from(choice)].effects {
                self.apply(&mut odyssey, effect);
            }
            if is_a_strait && !odyssey.is_in_the_last_region() {
                odyssey.region += 1;
                let first = self.state.sky.stars[0].at;
                odyssey.enter_region(&mut self.state, first);
            }
        }
        self.state.odyssey = Some(odyssey);
    }

    /// A region's end pays a point for each year to spare, and for each unit of energy in hand.
    fn reckon(&mut self, odyssey: &mut Odyssey) {
        let years = odyssey.years_left(&self.state.sky).max(0.0) as i32;
        let energy = self.state.habitat.energy as i32;
        odyssey.thrift += years + energy;
        self.state.tally.score += STRAIT_POINTS + years + energy;
        self.events.push(Event::Crossed { region: odyssey.region, years, energy });
    }

    fn apply(&mut self, odyssey: &mut Odyssey, effect: Effect) {
        let state = &mut self.state;
        let region = &REGIONS[usize::from(odyssey.region)];
        match effect {
            Effect::Change(store, change) => self.change(odyssey, store, change),
            Effect::Needs(..) => {}
            Effect::Years(years) => {
                state.clock += years.max(0) as u32 * STEPS_A_YEAR;
                odyssey.decoy_wait = 0;
                odyssey.shroud = (odyssey.shroud + region.pace * f64::from(years)).max(0.0);
            }
            Effect::Fit(module) => {
                odyssey.modules.retain(|fitted| fitted.slot() != module.slot());
                odyssey.modules.push(module);
                let usual = Tuning::with_swarm_cap(0);
                let torch = odyssey.has(Module::Torch).then_some(fittings::TORCH);
                (state.tuning.thrust, state.tuning.thrust_cost) =
                    torch.unwrap_or((usual.thrust, usual.thrust_cost));
            }
            Effect::Echo(years, title) => {
                let since = state.clock / STEPS_A_YEAR;
                let tale = TALES.iter().position(|tale| tale.title == title).map(|tale| tale as u8);
                let is_new = |tale: &u8| {
                    !odyssey.told.contains(tale) && odyssey.echoes.iter().all(|it| it.tale != *tale)
                };
                let echo = tale.filter(is_new).map(|tale| Echo { tale, since, due: since + years });
                odyssey.echoes.extend(echo);
            }
            Effect::Ambush(breed) => {
                let post =
                    state.sky.wrap(state.habitat.body.at + bearing(state.random.fraction()) * AMBUSH_RANGE);
                let mut swarm = breed.swarm(state.next_swarm_id, region.drones, post);
                swarm.begin_hunt(&mut self.events);
                state.swarms.push(swarm);
                state.next_swarm_id += 1;
            }
            Effect::End(fate) => {
                odyssey.fate = Some(fate);
                state.tally.score += fate.points();
                self.end(Outcome::Won);
            }
        }
    }
}
