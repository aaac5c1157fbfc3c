//! Mines Group Puzzle's generated levels into `assets/group/bank/`. A released bank must not be mined again, since
//! seeds and dailies name its lines.
//!
//! `cargo run --profile native --example group_bank -- PAIRS`. With no number, it only finds the program that wins
//! the most levels of the bank that it was built with.

use std::collections::{BTreeMap, BTreeSet};

use curio::engine::json;
use curio::engine::random::Random;
use curio::games::group::rules::bank::{self, Entry};
use curio::games::group::rules::course::Course;
use curio::games::group::rules::obstacle::{Kind, Obstacle};
use curio::games::group::rules::{Colour, Program, Solution, Trigger};
use curio::games::group::solver::{Bests, Judge, Limits, Search};
use rayon::prelude::*;
use serde_json::json;

const STRAIGHT: [Kind; 10] = [
    Kind::Step,
    Kind::Chasm,
    Kind::Plunge,
    Kind::Thorns,
    Kind::Rafters,
    Kind::Spring,
    Kind::Pothole,
    Kind::Ramp,
    Kind::Crawlway,
    Kind::Mineshaft,
];
const TURNS: [Kind; 3] = [Kind::Turn, Kind::SpikedTurn, Kind::OpenTurn];
const MOST_PIECES: usize = 8;
const MOST_TICKS: u32 = 25 * 60;
/// The widest view whose units can be followed on a phone.
const WIDEST: f64 = 27.0;
/// Of the pairs, the share that may have one smallest answer, and the share whose answer may have 4 pieces.
const SAME_ANSWER: f64 = 0.06;
const SMALLEST_ANSWERS: f64 = 0.15;
/// Of the pairs, the share that one all-purpose program may win. It wins only one of each pair.
const SAME_WINNER: f64 = 0.17;

fn obstacle(kind: Kind, random: &mut Random) -> Obstacle {
    let colour = *random.pick(&[Colour::Red, Colour::Blue]).unwrap();
    let is_painted = match kind {
        Kind::Thorns | Kind::Ramp | Kind::Mineshaft => true,
        Kind::Step | Kind::Chasm | Kind::Pothole => false,
        _ => random.below(2) == 0,
    };
    Obstacle(kind, if kind == Kind::Turn { 0 } else { random.below(3) as u8 }, is_painted.then_some(colour))
}

fn course(random: &mut Random) -> Course {
    let mut unused = STRAIGHT.to_vec();
    let count = *random.pick(&[2, 2, 3, 3, 4]).unwrap();
    let mut kinds: Vec<Kind> = (0..count).filter_map(|_| random.take(&mut unused)).collect();
    if count == 2 || random.below(3) > 0 {
        kinds.insert(1 + random.below(count - 1) as usize, *random.pick(&TURNS).unwrap());
    }
    let obstacles = kinds.into_iter().map(|kind| obstacle(kind, random)).collect();
    Course { obstacles, mirrored: false }
}

fn card(cue: &str, action: &str) -> Trigger {
    let touch = |kind, side| ("collision", json!([{"type": "collider", "kind": kind, "side": side}]));
    let (event, conditions) = match cue {
        "wall" => touch("terrain", "sides"),
        "body" => touch("unit", "bottom"),
        "red" | "blue" => ("zone_entered", json!([{"type": "in_zone", "colour": cue}])),
        event => (event, json!([])),
    };
    let action = match action.split_once(' ') {
        Some((name, way)) => json!({"type": name, "direction": way}),
        None => json!({"type": action}),
    };
    serde_json::from_value(json!({"event": event, "conditions": conditions, "actions": [action]})).unwrap()
}

/// The programs that roll to the right and have at most one of its actions for each cue, the smallest first.
fn programs_from(cues: &[(&str, &[&str])], most_pieces: usize) -> Vec<Program> {
    let mut programs = vec![Program { triggers: vec![card("loop", "move right")], ..Program::default() }];
    for (cue, actions) in cues {
        for shorter in programs.clone() {
            for action in *actions {
                let mut longer = shorter.clone();
                longer.triggers.push(card(cue, action));
                programs.extend((longer.pieces().count() <= most_pieces).then_some(longer));
            }
        }
    }
    programs.sort_by_key(|program| program.pieces().count());
    programs
}

/// What a player would think of first. Most courses that none of these wins have no answer.
fn likely_programs() -> Vec<Program> {
    let any = ["jump", "switch_direction", "dash up", "dash left", "dash right", "dash down"];
    let cues: [(&str, &[&str]); 7] = [
        ("falling_started", &any[1..]),
        ("landed", &any[..2]),
        ("wall", &any[..3]),
        ("body", &any[..1]),
        ("red", &any[..5]),
        ("blue", &any[..5]),
        ("zone_entered", &any[..5]),
    ];
    programs_from(&cues, MOST_PIECES)
}

/// What a player might keep from day to day, in the hope of never thinking again.
fn all_purpose_programs() -> Vec<Program> {
    let cues: [(&str, &[&str]); 4] = [
        ("falling_started", &["dash up", "dash left", "dash right"]),
        ("wall", &["jump", "switch_direction"]),
        ("body", &["jump"]),
        ("zone_entered", &["jump", "switch_direction", "dash right", "dash up"]),
    ];
    programs_from(&cues, usize::MAX)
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
type Pair = [(Course, Bests); 2];

/// `spent` are all-purpose programs that may win no more. Also says which of `rivals` win it.
fn mine(course: &Course, spent: &[&Program], rivals: &[Program]) -> Option<(Pair, Vec<bool>)> {
    let level = course.level();
    if level.view.2 > WIDEST || level.validate().is_err() {
        return None;
    }
    let judge = Judge::new(&level, MOST_TICKS);
    let wins = |program: &Program| judge.judge(program).meets(0);
    if spent.iter().any(|program| wins(program)) {
        return None;
    }
    let is_answer = |program: &Program| {
        let solution = Solution { group_size: None, program: program.clone() };
        solution.validate(&level).is_ok() && wins(program) && judge.is_sturdy(0, &solution)
    };
    let answer = likely_programs().into_iter().find(is_answer)?;
    let best = prove(course, [answer].into_iter(), 128)?;
    let twin = Course { mirrored: true, ..course.clone() };
    let twin_best = prove(&twin, programs_of(&best).iter().map(mirror), 0)?;
    Some(([(course.clone(), best), (twin, twin_best)], rivals.iter().map(wins).collect()))
}

fn programs_of(best: &Bests) -> [Program; 3] {
    [&best.pieces, &best.time, &best.losses].map(|win| win.solution.program.clone())
}

/// The same for a program, its mirror image, and either with its cards in another order.
fn family(program: &Program) -> BTreeSet<String> {
    let cards = |program: &Program| program.triggers.iter().map(json::write).collect::<BTreeSet<_>>();
    cards(program).min(cards(&mirror(program)))
}

fn write(pairs: &[Pair]) {
    let mut programs: Vec<String> = Vec::new();
    let mut entries = String::new();
    // A course and its twin are half the bank apart. The order is shuffled, since the last to be mined are the oddest.
    let mut random = Random::new(2);
    let mut left: Vec<&Pair> = pairs.iter().collect();
    let order: Vec<_> =
        std::iter::from_fn(|| Some((random.take(&mut left)?, random.below(2) as usize))).collect();
    for (course, best) in
        [0, 1].into_iter().flat_map(|half| order.iter().map(move |(pair, first)| &pair[first ^ half]))
    {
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

/// Tries every program of the bank, and every all-purpose one, on every level, whatever pieces that level offers.
fn find_the_best_all_rounder() {
    let entries = (0..bank::size()).filter_map(bank::entry);
    let mut programs: Vec<Program> = entries.flat_map(|entry| entry.solutions()).collect();
    programs.extend(all_purpose_programs().iter().flat_map(|program| [mirror(program), program.clone()]));
    programs.sort_by_cached_key(json::write);
    programs.dedup();
    let winners = |index| {
        let judge = Judge::new(&bank::level(index).unwrap(), MOST_TICKS);
        programs.iter().map(|program| judge.judge(program).meets(0)).collect()
    };
    let results: Vec<Vec<bool>> = (0..bank::size()).into_par_iter().map(winners).collect();
    let wins = |program: usize| results.iter().filter(|level| level[program]).count();
    let best = (0..programs.len()).max_by_key(|&program| wins(program)).unwrap();
    println!("Of {} programs, this wins most, {} of {}:", programs.len(), wins(best), bank::size());
    println!("{}", json::write(&programs[best]));
    assert!(10 * wins(best) <= bank::size() as usize, "it wins more than a tenth");
}

fn main() {
    match std::env::args().nth(1) {
        Some(pairs) => mine_bank(pairs.parse().expect("the number of pairs")),
        None => find_the_best_all_rounder(),
    }
}

fn mine_bank(wanted: usize) {
    let most = |share: f64| (share * wanted as f64).ceil() as usize;
    let mut random = Random::new(1);
    let mut tried = BTreeSet::new();
    let mut families = BTreeMap::new();
    let mut pairs: Vec<Pair> = Vec::new();
    let rivals = all_purpose_programs();
    let mut rival_wins = vec![0; rivals.len()];
    while pairs.len() < wanted {
        // No two courses have the same kinds and paint in the same order.
        let outline = |course: &Course| course.obstacles.iter().map(|it| (it.0, it.2)).collect::<Vec<_>>();
        let batch: Vec<Course> =
            (0..32).map(|_| course(&mut random)).filter(|it| tried.insert(outline(it))).collect();
        let spent = rivals.iter().zip(&rival_wins).filter(|(_, wins)| **wins >= most(SAME_WINNER));
        let spent: Vec<&Program> = spent.map(|(program, _)| program).collect();
        for (pair, won) in batch.par_iter().filter_map(|it| mine(it, &spent, &rivals)).collect::<Vec<_>>() {
            let is_fresh = won.iter().zip(&rival_wins).all(|(&won, &wins)| !won || wins < most(SAME_WINNER));
            let answer = &pair[0].1.pieces;
            let alike: &mut usize = families.entry(family(&answer.solution.program)).or_default();
            let small = pairs.iter().filter(|pair| pair[0].1.pieces.pieces == 4).count();
            let is_varied =
                *alike < most(SAME_ANSWER) && (answer.pieces > 4 || small < most(SMALLEST_ANSWERS));
            if is_fresh && is_varied && pairs.len() < wanted {
                rival_wins.iter_mut().zip(won).for_each(|(wins, won)| *wins += usize::from(won));
                *alike += 1;
                pairs.push(pair);
            }
        }
        eprintln!("{} pairs from {} courses", pairs.len(), tried.len());
        write(&pairs);
    }
}
