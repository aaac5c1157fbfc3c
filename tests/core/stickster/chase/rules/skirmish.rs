use curio::engine::{Game, Status};
use curio::games::stickster::modes::skirmish::{COST_OF_A_DEATH, Level, POINTS_FOR_A_CATCH};
use curio::games::stickster::rules::{Hunt, Input, Stance, Way};
use curio::games::stickster::solution;

use crate::stickster::chase::{FRIEND, ME, Page};
use crate::stickster::{at, walk};
use crate::test;

const SOLUTIONS: &str = include_str!("../../../../../assets/stickster/solutions.txt");

#[test]
fn every_par_in_the_bank_is_scored_by_its_stored_solution() {
    assert_eq!(
        (curio::games::stickster::modes::skirmish::BANK.size(), SOLUTIONS.lines().count()),
        (400, 400)
    );
    for (level, line) in (0..).map(Level::of).zip(SOLUTIONS.lines()) {
        let mut hunt = Hunt::skirmish_on(level);
        for input in solution::read(line) {
            hunt.step(&[(ME, input)]).unwrap();
        }
        assert_eq!(
            (hunt.status(), hunt.state().players[0].tally.score),
            (Status::Won, level.par),
            "{level:?}"
        );
    }
}

#[test]
fn a_solution_is_written_as_it_was_read() {
    let line = "o3ne9W!1s!+o+200";
    assert_eq!((solution::read(line).len(), solution::write(&solution::read(line))), (243, line.into()));
}

#[test]
fn blots_and_kills_score_and_a_death_costs_points_and_gives_no_dots() {
    let mut run = Page::skirmish(&["@b..S......"]).frozen().me(|me| me.tally.score = 10).play();
    assert_eq!(run.play("e").me().tally.score, 11);
    assert_eq!(run.play("o!o!o!N!N!N!").me().tally.score, 13);
    run.until(|run| !run.me().is_alive());
    run.until(|run| run.me().is_alive());
    assert_eq!((run.me().tally.score, run.me().dots), (13 - COST_OF_A_DEATH, 0));
}

#[test]
fn alone_half_the_par_wins_after_two_minutes() {
    let status = |score, now| {
        let mut page =
            Page::skirmish(&["@"]).with(|chase| chase.par = Some(25)).me(|me| me.tally.score = score);
        page.0.now = now;
        page.play().wait(1).hunt.status()
    };
    assert_eq!(
        [status(13, 7198), status(13, 7199), status(12, 7199)],
        [Status::Playing, Status::Won, Status::Lost]
    );
}

#[test]
fn whoever_plays_him_smells_prints_through_a_wall_and_sees_nobody_there() {
    let mut run = Page::as_monster(&["2..", "###", "S.."]).play();
    let view = run.hold_as(FRIEND, 30, walk(Way::E)).view();
    assert_eq!((view.figures.len(), view.chase.unwrap().prints.len()), (0, 2));
}

#[test]
fn whoever_plays_him_claws_through_a_wall_and_scores_for_a_catch() {
    let mut run = Page::as_monster(&["S#..2"]).play();
    run.hold(70, Input { turn: Some(Way::E), fire: true, ..Input::default() });
    assert!(run.is_floor(at(5, 4)));
    assert_eq!(run.hold(90, walk(Way::E)).me().tally.score, POINTS_FOR_A_CATCH);
}

#[test]
fn whoever_plays_him_dives_to_the_last_noise() {
    let mut run = Page::as_monster(&["S.........................2b"]).play();
    run.hold_as(FRIEND, 1, walk(Way::E)).play("o+");
    run.until(|run| run.him().stance == Stance::Rising);
    assert!((7..=8).contains(&run.him().body.at.steps_to(at(31, 4))));
}

#[test]
fn a_meal_heals_whoever_plays_him_and_his_catch_stands_up_far_away() {
    let mut run = Page::as_monster(&["S2.........."]).with(|chase| chase.stalkers[0].health = 2).play();
    assert_eq!(run.wait(30).him().health, 6);
    run.until(|run| run.hunt.state().players[1].is_alive());
    assert_eq!(run.hunt.state().players[1].body.at, at(15, 4));
}
