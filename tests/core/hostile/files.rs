//! Records, levels, programs, puzzles, trials, tales and map blocks.

use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::paint::Svg;
use curio::engine::random::Random;
use curio::engine::text::numbered_lines;
use curio::engine::{DynSession, Entry, Frame, Game, GameDefinition, Interactive, Status, json};
use curio::games::garden::CrystalGarden;
use curio::games::garden::modes::puzzle as garden_puzzle;
use curio::games::garden::rules::Side;
use curio::games::group::GroupPuzzle;
use curio::games::group::files::read_program;
use curio::games::group::rules::{CAMPAIGN, Level, LevelChoice};
use curio::games::group::workshop::Workshop;
use curio::games::picoteras::Picoteras;
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::swamp::modes::Saved;
use curio::games::swamp::modes::night::solver;
use curio::games::swamp::modes::puzzle::file;
use curio::games::swamp::rules::State;
use curio::games::swamp::{GhostInTheSwamp, map};
use serde_json::{Value, json as value};

use super::mash;

fn started<T: GameDefinition>(options: &Value) -> Option<Box<dyn DynSession>> {
    (Entry::of::<T>().start)(&options.to_string(), 1).ok()
}

/// Takes a game through all that the page might do with it.
fn exercise<T: GameDefinition>(game: &mut dyn DynSession, ticks: u32) {
    let mut random = Random::new(game.hash().0);
    for _ in 0..ticks {
        let runs = game.speed() > 0.0 && game.status() == Status::Playing;
        let steps = game.summary().steps;
        game.tick();
        assert!(!runs || game.summary().steps != steps, "time has stopped");
    }
    mash::<T>(game, &mut random, 12);
    let _ = (game.view(None), game.score(), game.measures());
    let again = (Entry::of::<T>().restore)(&game.save()).expect("what is written must be read");
    let mut replay = again.replay(false);
    let _ = (replay.seek(30), replay.seek(3), replay.info());
    replay.render(&mut Svg::default());
}

pub fn records() -> Vec<Vec<u8>> {
    fn after<T: GameDefinition>(steps: u32, options: Value) -> Vec<u8> {
        let mut game = started::<T>(&options).unwrap();
        (0..steps).for_each(|_| drop(game.step(&game.suggest(), None)));
        game.save().into()
    }
    vec![
        after::<CrystalGarden>(12, value!({ "difficulty": "fierce" })),
        after::<CrystalGarden>(21, value!({ "mode": "duel", "foe": 3 })),
        after::<CrystalGarden>(1, value!({ "mode": "puzzle", "puzzle": 38 })),
        after::<GhostInTheSwamp>(25, value!({})),
        after::<GhostInTheSwamp>(2, value!({ "lesson": true })),
        after::<GhostInTheSwamp>(45, value!({ "mode": "haunt", "rank": 5 })),
        after::<GhostInTheSwamp>(3, value!({ "mode": "puzzle", "puzzle": 29 })),
        after::<Picoteras>(3000, value!({ "size": 60 })),
        after::<Picoteras>(30, value!({ "lesson": true })),
        after::<Picoteras>(700, value!({ "mode": "trial", "trial": 24 })),
        after::<Picoteras>(3000, value!({ "mode": "odyssey" })),
        after::<ScreamOfTheStickster>(400, value!({ "bots": 1, "players": 2 })),
        after::<ScreamOfTheStickster>(700, value!({ "mode": "descent", "bots": 1 })),
        after::<ScreamOfTheStickster>(700, value!({ "mode": "skirmish", "monster": true })),
        after::<GroupPuzzle>(20, value!({ "level": 11 })),
    ]
}

/// Each state is given a matching hash, so that only the game's own checks stand in its way.
fn opens<T: GameDefinition>(mut record: Value) -> bool {
    for snapshot in ["start", "latest"] {
        let state = json::read(&record[snapshot]["state"].to_string())
            .and_then(|state| T::Game::load(state, T::Game::RULES));
        if let (Ok(game), Some(hash)) = (state, record.pointer_mut(&format!("/{snapshot}/hash"))) {
            *hash = format!("{:x}", game.hash()).into();
        }
    }
    (Entry::of::<T>().restore)(&record.to_string()).map(|mut game| exercise::<T>(&mut *game, 8)).is_ok()
}

pub fn record(input: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(input) else { return false };
    let record: Value = serde_json::from_str(text).unwrap_or_default();
    match record["game"].as_str().unwrap_or_default() {
        CrystalGarden::ID => opens::<CrystalGarden>(record),
        GhostInTheSwamp::ID => opens::<GhostInTheSwamp>(record),
        Picoteras::ID => opens::<Picoteras>(record),
        ScreamOfTheStickster::ID => opens::<ScreamOfTheStickster>(record),
        GroupPuzzle::ID => opens::<GroupPuzzle>(record),
        _ => curio::games::ALL.iter().any(|entry| (entry.restore)(text).is_ok()),
    }
}

fn campaign() -> impl Iterator<Item = Level> {
    (1..).map_while(|number| LevelChoice::Campaign(number).level().ok())
}

pub fn levels() -> Vec<Vec<u8>> {
    campaign().map(|level| json::write(&level).into()).collect()
}

/// The workshop takes levels with mistakes in them, which the game does not.
fn build_on(level: Level) {
    let Ok(mut workshop) = Workshop::new(level) else { return };
    let mut random = Random::new(workshop.level().terrain.len() as u64);
    let actions = curio::games::group::workshop::describe().actions;
    workshop.set_frame(Frame { switches: vec!["portrait".into()], ..Frame::default() }).unwrap();
    workshop.render(&mut Svg::default());
    workshop.set_frame(Frame::default()).unwrap();
    workshop.render(&mut Svg::default());
    for _ in 0..6 {
        workshop.control(0, &Control::press(&random.pick(&actions).unwrap().name));
        for phase in [PointerPhase::Down, PointerPhase::Move, PointerPhase::Up] {
            let (x, y) = (
                random.fraction() * Frame::default().bounds().x1,
                random.fraction() * Frame::default().bounds().y1,
            );
            workshop.control(0, &Control::Pointer(Pointer { phase, x, y, touch: false, id: 0 }));
        }
        workshop.status();
        workshop.panel();
    }
    workshop.render(&mut Svg::default());
}

pub fn level(input: &[u8]) -> bool {
    let Ok(Ok(level)) = str::from_utf8(input).map(json::read::<Level>) else { return false };
    build_on(level.clone());
    let Some(mut game) = started::<GroupPuzzle>(&value!({ "level": level })) else { return false };
    let _ = game.step(&game.suggest(), None);
    exercise::<GroupPuzzle>(&mut *game, 90);
    true
}

pub fn programs() -> Vec<Vec<u8>> {
    let solutions = campaign().flat_map(|level| level.goals).filter_map(|goal| goal.solution);
    solutions.map(|solution| json::write(&solution.program).into()).collect()
}

/// It runs on the last level that offers its pieces.
pub fn program(input: &[u8]) -> bool {
    let Ok(Ok(program)) = str::from_utf8(input).map(read_program) else { return false };
    let run = value!({ "run": program }).to_string();
    (1..=CAMPAIGN.len()).rev().filter_map(|level| started::<GroupPuzzle>(&value!({ "level": level }))).any(
        |mut game| {
            let _ = game.request(&value!({ "edit": program }).to_string());
            let _ = game.request(r#""review""#);
            game.step(&run, None).map(|_| exercise::<GroupPuzzle>(&mut *game, 150)).is_ok()
        },
    )
}

pub fn blocks() -> Vec<Vec<u8>> {
    let file = |place: usize, block: &map::Block| {
        let rows: Vec<_> = block.chunks(7).map(String::from_utf8_lossy).collect();
        format!("block {}\n{}\n", map::PLACES[place], rows.join("\n")).into()
    };
    (0..9).flat_map(|place| map::shipped(place).iter().map(move |block| file(place, block))).collect()
}

/// `curio check` surveys a block beside every choice of neighbours, which takes seconds; this tries one choice.
pub fn block(input: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(input) else { return false };
    let Ok((place, block)) = map::read_block(text) else {
        assert!(map::check(text).is_none_or(|verdict| verdict.is_err()));
        return false;
    };
    let mut random =
        Random::new(block.iter().fold(0, |sum: u64, &cell| sum.wrapping_mul(31).wrapping_add(cell.into())));
    let blocks =
        std::array::from_fn(|at| if at == place { &block } else { random.pick(map::shipped(at)).unwrap() });
    if map::survey_extremes(&blocks).is_err() {
        return false;
    }
    let state = State::on(map::grow(&blocks, &mut random), random);
    let mut record: Value =
        serde_json::from_str(&started::<GhostInTheSwamp>(&value!({})).unwrap().save()).unwrap();
    for snapshot in ["start", "latest"] {
        record[snapshot]["state"] = value!(Saved::from(state.clone()));
    }
    assert!(opens::<GhostInTheSwamp>(record), "a map of sound blocks must be playable");
    true
}

pub fn puzzles() -> Vec<Vec<u8>> {
    let files = [
        include_str!("../../../assets/garden/puzzles.txt"),
        include_str!("../../../assets/swamp/puzzles.txt"),
    ];
    files.iter().flat_map(|file| file.split("\n\n")).map(Vec::from).collect()
}

pub fn puzzle(input: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(input) else { return false };
    let of_swamp = file::read(numbered_lines(text)).unwrap_or_default();
    let of_garden = garden_puzzle::file::read(numbered_lines(text)).unwrap_or_default();
    of_swamp.iter().for_each(|puzzle| drop(solver::solve(&puzzle.night, 300)));
    of_garden
        .iter()
        .for_each(|puzzle| drop(garden_puzzle::solver::solve(&puzzle.state.view(Side::Keeper), 3000)));
    !of_swamp.is_empty() || !of_garden.is_empty()
}

pub fn trials_and_tales() -> Vec<Vec<u8>> {
    let files = [
        include_str!("../../../assets/picoteras/trials.txt"),
        include_str!("../../../assets/picoteras/tales.txt"),
    ];
    // A tale that has an echo is not sound alone.
    let entries = files.iter().flat_map(|file| file.split("\n\n")).map(Vec::from);
    entries.filter(|entry| trial_or_tale(entry)).collect()
}

/// A trial is flown as it is checked.
pub fn trial_or_tale(input: &[u8]) -> bool {
    str::from_utf8(input).ok().and_then(Picoteras::check).is_some_and(|verdict| verdict.is_ok())
}
