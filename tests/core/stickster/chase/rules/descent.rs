use curio::engine::{Game, Pilot, Seat, Status};
use curio::games::stickster::Companion;
use curio::games::stickster::modes::{Options, RoomMode};
use curio::games::stickster::rules::{
    ChaseNews, Command, Hunt, Input, Location, PAGES, Paths, PenKind, REDRAW_TICKS, Refused, ThingKind,
    Trick, Way,
};

use crate::stickster::chase::{FRIEND, ME, Page, Run};
use crate::stickster::{fire, walk};
use crate::test;

fn pick(pick: u8) -> Input {
    Input { pick: Some(pick), ..Input::default() }
}

/// One blot, and then the ladder.
fn short(rows: &[&str]) -> Page {
    Page::descent(rows).with(|chase| chase.needed = 1)
}

/// The first moment of a page, by way of the one before it.
fn arrive_on(floor: u8, seed: u64) -> Run {
    let mut page = short(&["@bl"]).with(|chase| chase.floor = floor - 1);
    page.0.random = curio::engine::random::Random::new(seed);
    let mut run = page.play();
    run.play("ee").hold(1, pick(0));
    run
}

#[test]
fn the_ladder_opens_with_the_last_blot_and_play_waits_for_a_pick() {
    let mut run = short(&["@lb"]).play();
    assert!(run.play("e").view().offer.is_empty());
    assert!(run.play("e").was_told(ChaseNews::LadderOpened));
    let offer = run.play("w").view().offer;
    assert_eq!((offer.len(), run.wait(2000).view().floor), (3, 1));
    assert_eq!(run.hunt.step(&[(ME, pick(3))]), Err(Refused::NotOnOffer));

    let view = run.hold(1, pick(2)).view();
    assert_eq!((view.floor, view.offer.len(), view.chase.unwrap().pens), (2, 0, vec![offer[2]]));
}

#[test]
fn a_pen_for_the_hand_replaces_the_one_in_it_and_no_other() {
    let page = Page::descent(&["@"]).pen(PenKind::Decoy).pen(PenKind::Brush);
    let mut run = page.with(|chase| chase.runners[0].offer = vec![PenKind::Pin]).play();
    assert_eq!(run.hold(1, pick(0)).chase().runners[0].pens, [PenKind::Brush, PenKind::Pin]);
}

#[test]
fn every_page_is_whole_and_has_its_trick_and_its_things() {
    for (floor, seed) in (2..=PAGES).flat_map(|floor| (0..20).map(move |seed| (floor, seed))) {
        let run = arrive_on(floor, seed);
        let maze = &run.hunt.state().maze;
        let reached = Paths::over_floor(maze, run.me().body.at).reached().count();
        assert_eq!(reached, Location::all(1).filter(|&at| maze.is_floor(at)).count());
        assert_eq!(run.chase().tricks, Trick::ALL[..floor.into()]);
        let counts = [ThingKind::ShutLadder, ThingKind::Blot, ThingKind::Inkwell]
            .map(|kind| run.chase().places_of(kind).count());
        assert_eq!(counts, if floor == PAGES { [0, 0, 2] } else { [1, 3, 2] });
        Hunt::load(run.hunt.save(), Hunt::RULES).unwrap();
    }
}

#[test]
fn dots_come_from_an_inkwell_and_never_from_time() {
    let mut run = Page::descent(&["@i"]).play();
    assert_eq!(run.play("N!N!o3000").me().dots, 4);
    assert_eq!(run.play("e").me().dots, 6);
}

#[test]
fn a_dot_passes_through_a_friend() {
    let mut run = Page::descent(&["@2.S"]).frozen().play();
    run.hold(1, fire()).wait(20);
    assert!(run.hunt.state().players[1].is_alive() && run.him().health == 4);
}

#[test]
fn his_first_catch_of_a_descent_is_let_go() {
    let hunt = Hunt::start(&Options::Descent { bots: 0, players: 1 }, 1, Hunt::RULES).unwrap();
    let mut run = Run { hunt, events: Vec::new() };
    run.until(|run| run.was_told(ChaseNews::Spared { seat: ME }));
    assert_eq!(run.me().tally.deaths, 0);
    run.until(|run| run.me().tally.deaths == 1);
}

#[test]
fn each_death_spends_a_life_and_a_stray_gives_one() {
    let mut run = Page::descent(&["@?.....S..."]).with(|chase| chase.lives = 0).play();
    assert_eq!(run.play("e").chase().lives, 1);
    run.until(|run| run.was_told(ChaseNews::Redrawn { seat: ME, by: None }));
    assert_eq!((run.chase().lives, run.hunt.status()), (0, Status::Playing));
    run.until(|run| run.hunt.status() == Status::Lost);
    assert_eq!(run.me().tally.deaths, 2);
}

#[test]
fn a_friend_redraws_the_fallen_where_they_fell_and_for_no_life() {
    let mut run = Page::descent(&["2#..", "..@S"]).play();
    run.until(|run| !run.me().is_alive());
    let (fell_at, lives) = (run.me().body.at, run.chase().lives);
    assert_eq!(run.hunt.view(FRIEND).chase.unwrap().fallen[0].at, fell_at);
    run.hold_as(FRIEND, 15, walk(Way::S)).hold_as(FRIEND, 1, walk(Way::E));
    assert!(!run.wait(REDRAW_TICKS - 2).me().is_alive());
    assert!(run.wait(1).was_told(ChaseNews::Redrawn { seat: ME, by: Some(Seat(1)) }));
    assert_eq!((run.me().body.at, run.chase().lives), (fell_at, lives));
}

#[test]
fn the_last_kill_of_the_fight_wins() {
    let fight = |done| {
        let page = Page::descent(&["@..S......"]).frozen().with(|chase| {
            chase.floor = PAGES;
            chase.tricks = Trick::ALL.into();
            chase.needed = 3;
            chase.done = done;
        });
        page.play().play("o!o!o!o130").hunt.status()
    };
    assert_eq!((fight(1), fight(2)), (Status::Playing, Status::Won));
}

#[test]
fn two_who_keep_together_cannot_take_turns_to_be_eaten_for_ever() {
    let mut run = Page::descent(&["2@..S........"]).with(|chase| chase.lives = 0).play();
    run.until(|run| run.hunt.status() == Status::Lost);
    assert!(run.chase().redrawn >= 1);
}

#[test]
fn two_blots_gathered_at_once_bring_no_more_than_are_needed() {
    let mut run = Page::descent(&["@b.........b", "2b.........."]).with(|chase| chase.needed = 3).play();
    run.hunt.step(&[(ME, walk(Way::E)), (FRIEND, walk(Way::E))]).unwrap();
    assert_eq!((run.chase().done, run.chase().places_of(ThingKind::Blot).count()), (2, 1));
}

/// As a room plays it, with nobody at a screen.
fn hosted(seats: &[Seat]) -> Run {
    let mut hunt = Hunt::hosted(RoomMode::Descent, 1, 0);
    for &seat in seats {
        command(&mut hunt, seat, Command::Join("Ada".into()));
    }
    Run { hunt, events: Vec::new() }
}

fn command(hunt: &mut Hunt, seat: Seat, command: Command) {
    hunt.step(&[(seat, Input { command: Some(command), ..Input::default() })]).unwrap();
}

fn stand_until_no_life_is_left(run: &mut Run) {
    run.until(|run| run.was_told(ChaseNews::Spared { seat: ME }));
    for deaths in 1..=3 {
        run.until(|run| run.me().tally.deaths == deaths);
    }
    assert_eq!((run.chase().lives, run.me().is_alive()), (0, false));
}

#[test]
fn the_page_turns_when_the_last_to_pick_is_sent_home() {
    let mut run = hosted(&[ME, FRIEND]);
    let mut pilots = [ME, FRIEND].map(|seat| (seat, Companion::default()));
    while run.view().offer.is_empty() {
        assert_eq!(run.hunt.status(), Status::Playing);
        let inputs = pilots.each_mut().map(|(seat, pilot)| {
            let view = run.hunt.view(*seat);
            pilot.observe(&view, &run.hunt.events(*seat));
            (*seat, pilot.choose(&view).unwrap().input)
        });
        run.hunt.step(&inputs).unwrap();
    }
    let points = run.hold(1, pick(0)).chase().points;
    command(&mut run.hunt, FRIEND, Command::Kick(FRIEND));
    assert_eq!((run.wait(5).view().floor, run.chase().points), (2, points));
}

#[test]
fn the_fallen_wait_for_a_friend_who_is_away_but_not_for_ever() {
    let fallen_alone = || {
        let mut run = hosted(&[ME, FRIEND]);
        command(&mut run.hunt, FRIEND, Command::Leave);
        stand_until_no_life_is_left(&mut run);
        assert_eq!(run.wait(600).hunt.status(), Status::Playing);
        run
    };
    assert_eq!(fallen_alone().wait(310).hunt.status(), Status::Lost);
    let mut run = fallen_alone();
    command(&mut run.hunt, FRIEND, Command::Join("Ada".into()));
    assert!(run.wait(1).hunt.state().players[1].is_alive());
}

#[test]
fn a_newcomer_is_no_free_life() {
    let mut run = hosted(&[ME]);
    stand_until_no_life_is_left(&mut run);
    command(&mut run.hunt, FRIEND, Command::Join("Bo".into()));
    assert_eq!(run.wait(200).hunt.status(), Status::Lost);
}

#[test]
fn a_bot_that_is_sent_home_still_counts_as_company() {
    let mut hunt = Hunt::start(&Options::Descent { bots: 1, players: 1 }, 1, Hunt::RULES).unwrap();
    hunt.step(&[(ME, Input { command: Some(Command::Kick(FRIEND)), ..Input::default() })]).unwrap();
    assert!(hunt.view(ME).row(FRIEND).unwrap().away);
}
