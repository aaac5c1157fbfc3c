//! Mines Garden's bank of puzzles: it sketches boards in turn, and keeps those that turn on their theme.
//!
//! `cargo run --profile native --example garden_bank > bank.txt`, and then move that to assets/garden/.

use curio::games::garden::modes::puzzle::solver::SMALL_SEARCH;
use curio::games::garden::modes::puzzle::{Puzzle, Theme, sketch};
use curio::games::garden::proof::{Proof, plainest_win, replay, shortest_win};
use curio::games::garden::rules::{Move, Outcome, Side, State};
use rayon::prelude::*;

const WEEKS: usize = 60;
/// The par, and the shifts of other rows that it takes, for each day. Day 0 of the calendar was a Thursday.
const GRADES: [(usize, usize); 7] = [(5, 2), (4, 3), (5, 3), (4, 2), (3, 1), (4, 1), (3, 2)];
/// The listed puzzles came from sketches below this.
const FIRST_SKETCH: u32 = 1_000_000;
const BATCH: u32 = 20_000;

/// Whether the puzzle would take fewer turns, or fewer shifts, after `change`.
fn is_eased_by(state: &State, grade: (usize, usize), change: impl FnOnce(&mut State)) -> bool {
    let mut changed = state.clone();
    change(&mut changed);
    plainest_win(&changed, SMALL_SEARCH).is_ok_and(|(win, shifts)| (win.len(), shifts) < grade)
}

/// A slide is only clutter if the puzzle would go the same way without it.
fn has_an_idle_slide(state: &State, win: &[Move], shifts: usize) -> bool {
    (0..state.slides.len()).any(|index| {
        let mut without = state.clone();
        without.slides.remove(index);
        let still_wins =
            replay(&without, win).is_ok_and(|end| end.outcome == Some(Outcome::Portal(Side::Keeper)));
        still_wins && !is_eased_by(&without, (win.len(), shifts), |_| {})
    })
}

/// Whether the Foe gains enough from the lazier moves to wipe out the lead that the win ends with.
fn feeds_the_foe(state: &State, win: &[Move], lazier: &[Move]) -> Option<bool> {
    // The Foe takes no step on the turn that wins.
    let before_last = |moves: &[Move]| replay(state, &moves[..moves.len() - 1]).ok();
    let fed_score = before_last(lazier)?.figure(Side::Foe).score;
    let won = replay(state, win).ok()?;
    Some(fed_score >= won.figure(Side::Keeper).score)
}

/// Whether to leave out one of the win's shifts would lose in the way that the theme is about.
pub fn turns_on(theme: Theme, state: &State, win: &[Move]) -> bool {
    (0..win.len()).any(|turn| {
        let mut lazier = win.to_vec();
        let Some(row) = lazier[turn].row.take() else { return false };
        let is_ride = replay(state, &lazier[..=turn]).is_ok_and(|it| it.figure(Side::Keeper).at.y == row);
        let outcome = replay(state, &lazier).map(|end| end.outcome);
        match theme {
            _ if is_ride => false,
            Theme::Uncover => row == state.third_portal.y && outcome.is_err(),
            Theme::Starve => feeds_the_foe(state, win, &lazier) == Some(true),
            Theme::Pen => matches!(outcome, Ok(Some(Outcome::Portal(Side::Foe)))),
            Theme::Dam => matches!(outcome, Ok(Some(Outcome::Rogue(_)))),
        }
    })
}

pub fn mine(number: u32) -> Option<Proof> {
    let state = sketch(number);
    // The cheap tests come first. No grade has a par above 5, or may be won by riding within one more turn.
    let riding = shortest_win(&state, 0, SMALL_SEARCH).ok()?;
    if riding.is_some_and(|win| win.len() <= 4) {
        return None;
    }
    let (win, shifts) = plainest_win(&state, SMALL_SEARCH / 4).ok()?;
    let state = Puzzle::new(state, win.clone()).state;
    let is_apt = GRADES.contains(&(win.len(), shifts))
        && turns_on(Theme::of(number), &state, &win)
        && !has_an_idle_slide(&state, &win, shifts);
    is_apt.then(|| Proof::of(&Puzzle::new(state, win), SMALL_SEARCH).ok())?.filter(Proof::is_demanding)
}

fn main() {
    // For each day of the week, the lines of each theme.
    let mut lines: [[Vec<String>; Theme::ALL.len()]; GRADES.len()] = Default::default();
    for first in (FIRST_SKETCH..).step_by(BATCH as usize) {
        let is_wanted = |number: &u32| {
            lines.iter().any(|day| day[Theme::of(*number) as usize].len() * Theme::ALL.len() < WEEKS)
        };
        let wanted: Vec<u32> = (first..first + BATCH).filter(is_wanted).collect();
        if wanted.is_empty() {
            break;
        }
        let found: Vec<_> =
            wanted.into_par_iter().filter_map(|number| Some((number, mine(number)?))).collect();
        for (number, proof) in found {
            if let Some(day) = GRADES.iter().position(|&grade| grade == (proof.par, proof.shifts)) {
                let line = format!("{number} {}", proof.solution.replace(' ', ""));
                lines[day][Theme::of(number) as usize].push(line);
            }
        }
    }
    // The theme changes from each day to the next.
    for index in 0..WEEKS * GRADES.len() {
        println!("{}", lines[index % GRADES.len()][index % Theme::ALL.len()].remove(0));
    }
}
