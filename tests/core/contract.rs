//! What every game must do. A game joins with one `contract!` in its own tests.

use curio::engine::random::Random;
use curio::engine::results::Assist;
use curio::engine::{DynSession, Frame, Game, GameDefinition, Status, json};

use crate::hostile::{mash, spoiled};
use crate::support::{edited, fly, parse, picture, restore, start};

pub struct Case {
    /// Start options that between them reach every mode.
    pub options: &'static [&'static str],
    /// A whole game, recorded natively by `curio sim --records`.
    pub record: &'static str,
    /// Enough of the pilot's steps to be well into a game, but not to finish one.
    pub steps: u32,
    /// Well-formed inputs that the rules refuse, at least at some point of each game.
    pub illegal: &'static [&'static str],
}

/// Says whether the input was refused, and fails if a refusal changed anything.
fn is_refused_cleanly(game: &mut dyn DynSession, input: &str) -> bool {
    let before = (game.save(), game.view(None));
    let is_refused = game.step(input, None).is_err();
    if is_refused {
        assert_eq!((game.save(), game.view(None)), before, "after {input}");
    }
    is_refused
}

impl Case {
    fn games<T: GameDefinition>(&self) -> impl Iterator<Item = Box<dyn DynSession>> {
        self.options.iter().map(|options| start::<T>(options))
    }

    pub fn hashes_match_the_native_record<T: GameDefinition>(&self) {
        let stored = restore::<T>(self.record).unwrap();
        let record = parse(self.record);
        stored.verify().unwrap();
        assert_ne!(stored.status(), Status::Playing);

        let mut options = record["options"].clone();
        options["seed"] = record["seed"].clone();
        options["rules"] = record["rules"].clone();
        assert_eq!(start::<T>(&options.to_string()).hash().to_string(), record["start"]["hash"]);
    }

    pub fn a_replay_seeks_anywhere_and_can_be_taken_over<T: GameDefinition>(&self) {
        let stored = restore::<T>(self.record).unwrap();
        let mut replay = stored.replay(false);
        assert_eq!(replay.game().score(), None);
        let length = replay.info().length;
        let mut hashes = vec![replay.game().hash()];
        for position in 1..=length {
            replay.seek(position).unwrap();
            hashes.push(replay.game().hash());
        }
        let played = replay.info();
        assert_eq!(
            (replay.game().hash(), replay.game().score(), &played.fault),
            (stored.hash(), stored.score(), &None)
        );
        assert!(stored.score().is_some() && !played.moments.is_empty());

        let mut replay = stored.replay(false);
        let mut random = Random::new(4);
        for position in [(); 6].map(|()| random.below(length)).into_iter().chain([length, length / 2]) {
            replay.seek(position).unwrap();
            assert_eq!(replay.game().hash(), hashes[position as usize]);
        }
        assert_eq!(replay.info().moments, played.moments);

        let mut branch = restore::<T>(&replay.take_over().save()).unwrap();
        assert_eq!(branch.summary().assisted, [Assist::TakenOver]);
        fly(&mut *branch, 3);
        assert_eq!(branch.summary().steps, length / 2 + 3);
        branch.verify().unwrap();
    }

    pub fn a_demo_plays_as_the_pilot_does<T: GameDefinition>(&self) {
        let mut flown = start::<T>(self.options[0]);
        let mut demo = flown.replay(true);
        fly(&mut *flown, self.steps);
        while demo.game().summary().steps < self.steps {
            demo.tick();
        }
        assert_eq!(demo.game().hash(), flown.hash());
    }

    pub fn restoring_equals_never_stopping<T: GameDefinition>(&self) {
        for mut unbroken in self.games::<T>() {
            fly(&mut *unbroken, self.steps / 2 + 1);
            assert_eq!(unbroken.status(), Status::Playing);
            let mut resumed = restore::<T>(&unbroken.save()).unwrap();
            assert_eq!(resumed.view(None), unbroken.view(None));
            fly(&mut *unbroken, self.steps / 2);
            fly(&mut *resumed, self.steps / 2);
            assert_eq!(resumed.save(), unbroken.save());
            resumed.verify().unwrap();
        }
    }

    pub fn an_illegal_input_is_refused_and_changes_nothing<T: GameDefinition>(&self) {
        assert!(!self.illegal.is_empty());
        for input in self.illegal {
            json::read::<<T::Game as Game>::Input>(input).expect("only the rules may refuse it");
        }
        for mut game in self.games::<T>() {
            let mut never_refused = self.illegal.to_vec();
            for _ in 0..3 {
                for input in self.illegal {
                    if is_refused_cleanly(&mut *game, input) {
                        never_refused.retain(|other| other != input);
                    }
                }
                fly(&mut *game, self.steps / 3);
            }
            assert!(never_refused.is_empty(), "{never_refused:?} were always played");
        }
    }

    /// Tries the pilot's inputs again when they are stale, and spoiled.
    pub fn a_refused_input_changes_nothing<T: GameDefinition>(&self) {
        const ROUNDS: u32 = 24;
        let mut random = Random::new(1);
        for mut game in self.games::<T>() {
            assert!(is_refused_cleanly(&mut *game, r#"{"no_such_input": 1}"#));
            let mut suggested = Vec::new();
            for _ in 0..ROUNDS {
                suggested.push(parse(&game.suggest()));
                let stale = random.pick(&suggested).unwrap().clone();
                for input in [spoiled(&stale, &mut random), stale] {
                    is_refused_cleanly(&mut *game, &input.to_string());
                }
                fly(&mut *game, self.steps.div_ceil(ROUNDS));
            }
        }
    }

    pub fn the_picture_follows_the_game<T: GameDefinition>(&self) {
        // The first frame may begin an effect. After that, only the game can change a frame without motion.
        let settled = |game: &mut dyn DynSession| {
            let frame = Frame { reduced_motion: true, ..Frame::default() };
            picture(game, frame.clone());
            picture(game, frame)
        };
        for mut game in self.games::<T>() {
            let mut before = settled(&mut *game);
            for _ in 0..3 {
                assert!(settled(&mut *game) == before, "the picture changed by itself");
                fly(&mut *game, self.steps / 3);
                let after = settled(&mut *game);
                assert!(after != before, "the picture stood still for {} steps", self.steps / 3);
                assert!(!after.contains("NaN"));
                before = after;
            }
        }
    }

    pub fn render_and_suggest_change_nothing<T: GameDefinition>(&self) {
        for (mut watched, mut unwatched) in self.games::<T>().zip(self.games::<T>()) {
            for round in 0..6 {
                let before = watched.save();
                let suggestion = watched.suggest();
                let frame = Frame { time: Some(f64::from(round) * 90.0), ..Frame::default() };
                picture(&mut *watched, frame);
                watched.panel();
                assert_eq!((watched.save(), watched.suggest()), (before, suggestion));
                fly(&mut *watched, self.steps / 6);
            }
            fly(&mut *unwatched, self.steps / 6 * 6);
            assert_eq!(watched.save(), unwatched.save());
        }
    }

    pub fn random_controls_never_panic<T: GameDefinition>(&self) {
        for (seed, mut game) in (0..).zip(self.games::<T>()) {
            mash::<T>(&mut *game, &mut Random::new(seed), 500);
            restore::<T>(&game.save()).unwrap().verify().unwrap();
        }
    }

    /// Each spoiled state gets a matching hash, so that only the game's own checks stand in its way.
    pub fn a_spoiled_record_is_refused_or_plays<T: GameDefinition>(&self) {
        let mut random = Random::new(2);
        let mut game = start::<T>(self.options[0]);
        fly(&mut *game, self.steps);
        let record = game.save();
        let mut refused_by_rules = 0;
        let mut played = 0;
        for round in 0..160 {
            let text = if round % 4 == 0 {
                spoiled(&parse(&record), &mut random).to_string()
            } else {
                let state = spoiled(&parse(&record)["latest"]["state"], &mut random);
                let loaded =
                    json::read(&state.to_string()).ok().map(|state| T::Game::load(state, T::Game::RULES));
                refused_by_rules += u32::from(matches!(loaded, Some(Err(_))));
                let hash = loaded.and_then(Result::ok).map_or(0, |game| game.hash());
                edited(&edited(&record, "/latest/state", state), "/latest/hash", format!("{hash:x}").into())
            };
            if let Ok(mut game) = restore::<T>(&text) {
                mash::<T>(&mut *game, &mut random, 12);
                played += 1;
            }
        }
        assert!(
            refused_by_rules >= 2,
            "only {refused_by_rules} states that parsed were refused by the rules"
        );
        assert!((1..=140).contains(&played), "{played} of 160 were played");
    }
}

macro_rules! contract {
    ($title:ty, $case:expr) => {
        $crate::contract::contract!($title, $case, hashes_match_the_native_record restoring_equals_never_stopping
            a_refused_input_changes_nothing render_and_suggest_change_nothing random_controls_never_panic
            a_spoiled_record_is_refused_or_plays a_replay_seeks_anywhere_and_can_be_taken_over
            a_demo_plays_as_the_pilot_does an_illegal_input_is_refused_and_changes_nothing
            the_picture_follows_the_game);
    };
    ($title:ty, $case:expr, $($clause:ident)*) => {
        $(
            #[$crate::test]
            fn $clause() {
                $case.$clause::<$title>();
            }
        )*
    };
}
pub(crate) use contract;
