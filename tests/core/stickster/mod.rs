mod chase;
mod examples;
mod look;
mod online;
mod online_chase;
mod online_log;
mod online_records;
mod pages;
mod rating;
mod rules;
mod screen;
mod screen_chase;
mod secrets;

use curio::engine::random::Random;
use curio::engine::{Game, Seat};
use curio::games::stickster::modes::Options;
use curio::games::stickster::rules::{
    Body, Event, Hunt, Input, Location, Mood, Skill, Sound, State, TILES, View, Way,
};

use crate::contract::{Case, contract};

contract!(
    curio::games::stickster::ScreamOfTheStickster,
    Case {
        options: &[
            r#"{"bots": 1}"#,
            r#"{"bots": 7, "skill": "hard"}"#,
            r#"{"players": 2, "skill": "easy"}"#,
            r#"{"lesson": true}"#
        ],
        record: include_str!("../../fixtures/stickster.json"),
        steps: 1500,
        illegal: &[r#"{"move": "up"}"#, r#"{"command": {"say": ""}}"#],
    }
);

const fn at(x: i32, y: i32) -> Location {
    Location::new(x, y, 1)
}

fn walk(way: Way) -> Input {
    Input { walk: Some(way), ..Input::default() }
}

fn fire() -> Input {
    Input { fire: true, ..Input::default() }
}

fn started(bots: u8, seed: u64) -> Hunt {
    Hunt::start(
        &Options::Classic { bots, skill: Skill::Normal, players: 1, lesson: false },
        seed,
        Hunt::RULES,
    )
    .unwrap()
}

/// A corridor along y = 10, with seat 0 at 10-10 facing east, no shields, and no sign of him.
struct Scene(State);

impl Scene {
    /// Other players stand at `others`, and nobody plays them.
    fn new(others: &[Location]) -> Self {
        let mut state = started(others.len() as u8, 1).save();
        for (player, &location) in state.players.iter_mut().zip([at(10, 10)].iter().chain(others)) {
            player.body = Body::standing(location, 0);
            player.facing = Way::E;
            player.shielded_until = 0;
            player.bot = false;
        }
        state.stickster.free_at = u32::MAX;
        state.maze = vec!["0".repeat(TILES)].into();
        (2..=40).fold(Self(state).dig(at(2, 2), '.'), |scene, x| scene.dig(at(x, 10), '.'))
    }

    /// `tile` is its letter in a saved maze.
    fn dig(mut self, location: Location, tile: char) -> Self {
        let mut levels: Vec<String> = self.0.maze.into();
        levels.resize(levels.len().max(location.level.into()), "0".repeat(TILES));
        let index = location.index().unwrap();
        levels[usize::from(location.level) - 1].replace_range(index..=index, &tile.to_string());
        self.0.maze = levels.into();
        self
    }

    fn ladder(self, top: Location) -> Self {
        self.dig(top, '>').dig(top.toward(Way::Down), '<')
    }

    fn him(mut self, location: Location, mood: Mood) -> Self {
        let him = &mut self.0.stickster;
        him.body = Body::standing(location, 0);
        him.mood = mood;
        him.free_at = 0;
        self
    }

    /// He stays where he is, whatever happens.
    fn target(self, location: Location) -> Self {
        self.him(location, Mood::Feeding).with(|state| state.stickster.free_at = u32::MAX)
    }

    /// Picks a seed under which he does, or does not, dodge each of the first dots.
    fn dodging(self, dodges: &[bool]) -> Self {
        let fits = |seed: &u64| {
            let mut random = Random::new(*seed);
            dodges.iter().all(|&dodge| (random.below(2) == 0) == dodge)
        };
        self.with(|state| state.random = Random::new((0..).find(fits).unwrap()))
    }

    fn with(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.0);
        self
    }

    fn play(self) -> Play {
        Play { hunt: Hunt::load(self.0, Hunt::RULES).unwrap(), heard: Vec::new() }
    }
}

struct Play {
    hunt: Hunt,
    /// What seat 0 perceived, with the tick.
    heard: Vec<(u32, Event)>,
}

impl Play {
    /// Holds an input for seat 0 up to and including `tick`.
    fn until(&mut self, tick: u32, input: Input) -> &mut Self {
        for now in self.view().now..=tick {
            self.hunt.step(&[(Seat(0), input.clone())]).unwrap();
            self.heard.extend(self.hunt.events(Seat(0)).into_iter().map(|event| (now, event)));
        }
        self
    }

    fn wait(&mut self, tick: u32) -> &mut Self {
        self.until(tick, Input::default())
    }

    fn view(&self) -> View {
        self.hunt.view(Seat(0))
    }

    fn ticks_of(&self, wanted: Sound) -> Vec<u32> {
        let is_wanted = |event: &Event| matches!(event, Event::Heard { sound, .. } if *sound == wanted);
        self.heard.iter().filter(|(_, event)| is_wanted(event)).map(|(tick, _)| *tick).collect()
    }
}
