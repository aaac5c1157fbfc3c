//! Mines Group Puzzle's generated levels into `assets/group/bank/`. A released bank must not be mined again, since
//! seeds and dailies name its lines.
//!
//! `cargo run --profile native --example group_bank -- PAIRS`

use std::collections::{BTreeMap, BTreeSet};

use curio::engine::json;
use curio::engine::random::Random;
use curio::games::group::rules::bank::Entry;
use curio::games::group::rules::course::Course;
use curio::games::group::rules::obstacle::{Kind, Obstacle};
use curio::games::group::rules::{Colour, Program, Trigger};
use curio::games::group::solver::{Bests, Judge, Limits, Search};
use rayon::prelude::*;
use serde_json::{Value, json};

const STRAIGHT: [Kind; 8] = [
    Kind::Step,
    Kind::Chasm,
    Kind::Plunge,
    Kind::Thorns,
    Kind::Rafters,
    Kind::Spring,
    Kind::Pothole,
    Kind::Ramp,
];
const MOST_PIECES: usize = 8;
const MOST_TICKS: u32 = 25 * 60;
/// The widest view whose units can be followed on a phone.
const WIDEST: f64 = 27.0;
/// Of the pairs, the share that may have one smallest answer, and the share whose answer may have 4 pieces.
const SAME_ANSWER: f64 = 0.04;
const SMALLEST_ANSWERS: f64 = 0.15;

fn obstacle(kind: Kind, random: &mut Random) -> Obstacle {
    let colour = *random.pick(&[Colour::Red, Colour::Blue]).unwrap();
    let is_painted = match kind {
        Kind::Thorns | Kind::Ramp => true,
        Kind::Plunge | Kind::Rafters | Kind::Spring | Kind::Turn => random.below(2) == 0,
        Kind::Step | Kind::Chasm | Kind::Pothole => false,
    };
    Obstacle(kind, if kind == Kind::Turn { 0 } else { random.below(3) as u8 }, is_painted.then_some(colour))
}

fn course(random: &mut Random) -> Course {
    let mut unused = STRAIGHT.to_vec();
    let count = 2 + random.below(3);
    let mut kinds: Vec<Kind> = (0..count).filter_map(|_| random.take(&mut unused)).collect();
    if count == 2 || random.below(3) > 0 {
        kinds.insert(1 + random.below(count - 1) as usize, Kind::Turn);
    }
    let obstacles = kinds.into_iter().map(|kind| obstacle(kind, random)).collect();
    Course { obstacles, mirrored: random.below(2) == 0 }
}

/// The cards that a player would think of first. Most courses that none of their sets can win have no answer.
fn likely_cards() -> Vec<Trigger> {
    let touch = |kind, side| json!([{"type": "collider", "kind": kind, "side": side}]);
    let paint = |colour| json!([{"type": "in_zone", "colour": colour}]);
    let cues = [
        ("falling_started", json!([])),
        ("landed", json!([])),
        ("collision", touch("terrain", "sides")),
        ("collision", touch("unit", "bottom")),
        ("zone_entered", paint("red")),
        ("zone_entered", paint("blue")),
        ("zone_entered", json!([])),
    ];
    let mut actions = vec![json!({"type": "jump"}), json!({"type": "switch_direction"})];
    actions.extend(["up", "left", "right"].map(|way| json!({"type": "dash", "direction": way})));
    let card = |(event, conditions): &(&str, Value), action| {
        serde_json::from_value(json!({"event": event, "conditions": conditions, "actions": [action]}))
            .unwrap()
    };
    cues.iter().flat_map(|cue| actions.iter().map(|action| card(cue, action))).collect()
}

fn likely_programs(course: &Course) -> Vec<Program> {
    let roll = |way| {
        let card =
            json!({"event": "loop", "conditions": [], "actions": [{"type": "move", "direction": way}]});
        serde_json::from_value::<Program>(json!({"version": 1, "triggers": [card]})).unwrap()
    };
    let mut programs = vec![roll("left"), roll("right")];
    for card in likely_cards() {
        let longer = |program: &Program| {
            let is_new = |old: &Trigger| (old.event, &old.conditions) != (card.event, &card.conditions);
            let triggers = [&program.triggers[..], std::slice::from_ref(&card)].concat();
            let longer = Program { triggers, ..Program::default() };
            (program.triggers.iter().all(is_new) && longer.pieces().count() <= MOST_PIECES).then_some(longer)
        };
        programs.extend(programs.iter().filter_map(longer).collect::<Vec<_>>());
    }
    let palette = course.level().palette;
    programs.retain(|program| program.validate(Some(&palette)).is_ok());
    programs.sort_by_key(|program| program.pieces().count());
    programs
}

/// `None` unless it has a sturdy answer of at most 8 pieces, and none of 3 or fewer.
fn prove(course: &Course, guesses: impl Iterator<Item = Program>, mutations: u32) -> Option<Bests> {
    let limits = Limits { pieces: 3, mutations, ticks: 60 * 60, uses_solutions: false };
    let mut search = Search::new(&course.level(), limits).ok()?;
    guesses.for_each(|program| search.suggest(program));
    while search.advance() {
        if search.report().smallest[0].as_ref().is_some_and(|win| win.pieces <= 3) {
            return None;
        }
    }
    search.report().best.clone().filter(|best| best.pieces.pieces as usize <= MOST_PIECES)
}

fn mirror(program: &Program) -> Program {
    let text = json::write(program).replace("left", "\0").replace("right", "left").replace('\0', "right");
    json::read(&text).unwrap()
}

/// A course and its mirror image, which is proved by itself because the physics is not quite symmetrical.
fn mine(course: &Course) -> Option<[(Course, Bests); 2]> {
    let level = course.level();
    if level.view.2 > WIDEST || level.validate().is_err() {
        return None;
    }
    let judge = Judge::new(&level, MOST_TICKS);
    let wins = |program: &Program| {
        judge.judge(program).wins.iter().any(|(_, win)| judge.is_sturdy(0, &win.solution))
    };
    let answer = likely_programs(course).into_iter().find(wins)?;
    let best = prove(course, [answer].into_iter(), 128)?;
    let twin = Course { mirrored: !course.mirrored, ..course.clone() };
    let twin_best = prove(&twin, programs_of(&best).iter().map(mirror), 0)?;
    Some([(course.clone(), best), (twin, twin_best)])
}

fn programs_of(best: &Bests) -> [Program; 3] {
    [&best.pieces, &best.time, &best.losses].map(|win| win.solution.program.clone())
}

/// The same for a program, its mirror image, and either with its cards in another order.
fn family(program: &Program) -> BTreeSet<String> {
    let cards = |program: &Program| program.triggers.iter().map(json::write).collect::<BTreeSet<_>>();
    cards(program).min(cards(&mirror(program)))
}

fn write(pairs: &[[(Course, Bests); 2]]) {
    let mut programs: Vec<String> = Vec::new();
    let mut entries = String::new();
    // A course and its twin are half the bank apart.
    for (course, best) in [0, 1].into_iter().flat_map(|half| pairs.iter().map(move |pair| &pair[half])) {
        let lines = programs_of(best).map(|program| {
            let line = json::write(&program) + "\n";
            programs.iter().position(|known| *known == line).unwrap_or_else(|| {
                programs.push(line);
                programs.len() - 1
            })
        });
        entries +=
            &(json::write(&Entry { course: course.clone(), best: best.par(), programs: lines }) + "\n");
    }
    std::fs::write("assets/group/bank/entries.jsonl", entries).unwrap();
    std::fs::write("assets/group/bank/programs.jsonl", programs.concat()).unwrap();
}

fn main() {
    let wanted: usize = std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("the number of pairs");
    let most = |share: f64| (share * wanted as f64).ceil() as usize;
    let mut random = Random::new(1);
    let mut tried = BTreeSet::new();
    let mut families = BTreeMap::new();
    let mut pairs: Vec<[(Course, Bests); 2]> = Vec::new();
    while pairs.len() < wanted {
        // No two courses have the same kinds and paint in the same order.
        let outline = |course: &Course| course.obstacles.iter().map(|it| (it.0, it.2)).collect::<Vec<_>>();
        let batch: Vec<Course> =
            (0..32).map(|_| course(&mut random)).filter(|it| tried.insert(outline(it))).collect();
        for pair in batch.par_iter().filter_map(mine).collect::<Vec<_>>() {
            let answer = &pair[0].1.pieces;
            let alike: &mut usize = families.entry(family(&answer.solution.program)).or_default();
            let small = pairs.iter().filter(|pair| pair[0].1.pieces.pieces == 4).count();
            let is_varied =
                *alike < most(SAME_ANSWER) && (answer.pieces > 4 || small < most(SMALLEST_ANSWERS));
            if is_varied && pairs.len() < wanted {
                *alike += 1;
                pairs.push(pair);
            }
        }
        eprintln!("{} pairs from {} courses", pairs.len(), tried.len());
        write(&pairs);
    }
}
