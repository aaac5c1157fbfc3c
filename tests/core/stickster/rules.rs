//! The rules that the worked examples leave out.

use std::collections::BTreeSet;

use curio::engine::random::Random;
use curio::engine::{Game, Refusal, Seat, Status};
use curio::games::stickster::rules::Sound::{Climb, Death, Scream, Shot};
use curio::games::stickster::rules::{
    Command, Event, Input, Life, Location, MAX_LEVELS, Maze, Mood, TILES, Way,
};
use curio::games::stickster::{Companion, ScreamOfTheStickster};

use super::{Scene, at, fire, walk};
use crate::support::{assert_refused, edited, fly, parse, restore, start};
use crate::test;

fn command(command: Command) -> Input {
    Input { command: Some(command), ..Input::default() }
}

#[test]
fn over_1000_seeds_every_level_is_connected_and_every_ladder_is_paired() {
    for seed in 0..1000 {
        let mut maze = Maze::default();
        let mut random = Random::new(seed);
        (0..MAX_LEVELS).for_each(|_| maze.deepen(&mut random));
        // This also proves the rim whole, and each ladder's two ends in one place.
        maze.validate().unwrap();
        for level in 1..=MAX_LEVELS {
            let mut reached = [false; TILES];
            let mut frontier = vec![Location::new(2, 2, level)];
            while let Some(location) = frontier.pop() {
                if maze.is_floor(location)
                    && !std::mem::replace(&mut reached[location.index().unwrap()], true)
                {
                    frontier.extend(Way::STRAIGHT.map(|way| location.toward(way)));
                }
            }
            assert!(
                Location::all(level)
                    .zip(reached)
                    .all(|(location, reached)| reached == maze.is_floor(location))
            );
            let ups = Location::all(level).filter(|&location| maze.ladder(location) == Some(Way::Up));
            let quarters: BTreeSet<_> =
                ups.clone().map(|location| (location.x > 20, location.y > 20)).collect();
            assert_eq!((ups.count(), quarters.len()), if level == 1 { (0, 0) } else { (4, 4) });
            assert!(
                (192..=200)
                    .contains(&Location::all(level).filter(|&location| maze.is_room(location)).count())
            );
        }
    }
}

#[test]
fn exactly_47_border_states_exist() {
    let border = |neighbours: u32| {
        let open = Way::COMPASS.into_iter().filter(|&way| neighbours >> way as u8 & 1 == 1);
        open.fold(Scene::new(&[]), |scene, way| scene.dig(at(20, 20).toward(way), '.'))
            .0
            .maze
            .border(at(20, 20))
    };
    assert_eq!((0..256).map(border).collect::<BTreeSet<u8>>().len(), 47);
}

#[test]
fn neither_sight_nor_a_dot_slips_between_two_corners() {
    let mut play = Scene::new(&[]).dig(at(11, 10), '0').dig(at(11, 11), '.').target(at(11, 11)).play();
    play.until(5, Input { turn: Some(Way::Ne), ..fire() });
    assert_eq!((play.view().stickster, play.heard.len(), play.hunt.save().stickster.health), (None, 1, 6));
}

#[test]
fn a_held_diagonal_turns_into_a_side_passage_and_aiming_slows_a_stride() {
    let mut play = Scene::new(&[]).dig(at(12, 11), '.').play();
    assert_eq!(play.until(30, walk(Way::Ne)).view().me.at, at(12, 11));
    let me = Scene::new(&[]).play().until(0, Input { aim: Some(Way::W), ..walk(Way::E) }).view().me;
    assert_eq!((me.figure.facing, me.figure.body.arrives), (Way::W, 20));
}

#[test]
fn a_climb_pressed_in_mid_stride_waits_for_its_end() {
    let mut play = Scene::new(&[]).ladder(at(11, 10)).play();
    play.until(0, walk(Way::E)).until(1, Input { climb: Some(Way::Down), ..Input::default() });
    assert_eq!((play.wait(14).view().me.at.level, play.wait(15).view().me.at.level), (1, 2));
    assert_eq!(play.view().me.figure.body.arrives, 39);
}

#[test]
fn he_hunts_across_levels_by_ladder() {
    let below = Location::new(14, 10, 2);
    let mut play = Scene::new(&[]).ladder(at(13, 10)).dig(below, '.').him(below, Mood::Hunting).play();
    assert_eq!((play.wait(60).ticks_of(Climb), play.ticks_of(Scream)), (vec![12], vec![54]));
}

#[test]
fn he_goes_for_the_nearest_and_on_a_tie_the_earlier_seat() {
    let first_step = |other| {
        Scene::new(&[other]).him(at(15, 10), Mood::Hunting).play().wait(0).hunt.save().stickster.body.at.x
    };
    assert_eq!((first_step(at(20, 10)), first_step(at(19, 10))), (14, 16));
}

#[test]
fn a_seized_player_cannot_leave_but_is_freed_by_his_death() {
    let scene =
        || Scene::new(&[at(13, 10)]).him(at(11, 10), Mood::Hunting).with(|state| state.stickster.health = 2);
    assert_eq!(scene().play().wait(0).until(18, walk(Way::W)).ticks_of(Death), [18]);

    let mut play = scene().play();
    play.wait(0).hunt.step(&[(Seat(1), Input { turn: Some(Way::W), ..fire() })]).unwrap();
    assert_eq!(play.wait(40).view().me.life, Life::Alive);
    assert_eq!(play.hunt.save().players[1].tally.rescues, 1);
}

#[test]
fn a_shield_absorbs_dots_until_its_owner_fires() {
    let mut play = Scene::new(&[at(12, 10)]).with(|state| state.players[1].shielded_until = 120).play();
    assert_eq!(play.until(15, fire()).ticks_of(Death), [0; 0]);
    play.hunt.step(&[(Seat(1), fire())]).unwrap();
    assert_eq!(play.until(25, fire()).ticks_of(Death), [23]);
}

#[test]
fn a_sound_fills_its_own_level_and_no_other() {
    let heard = |location: Location| {
        let mut play = Scene::new(&[location]).dig(location, '.').play();
        play.hunt.step(&[(Seat(1), fire())]).unwrap();
        play.hunt.events(Seat(0)).first().cloned()
    };
    assert_eq!(
        heard(at(10, 17)),
        Some(Event::Heard { sound: Shot, near: true, bearing: Some(Way::N), at: None })
    );
    assert_eq!(
        heard(at(30, 30)),
        Some(Event::Heard { sound: Shot, near: false, bearing: Some(Way::Ne), at: None })
    );
    assert_eq!(heard(Location::new(10, 10, 2)), None);
}

#[test]
fn a_score_outlasts_leaving_and_a_newcomer_ranks_below_zero_scores() {
    let scene = Scene::new(&[at(20, 10), at(30, 10)]);
    let mut play = scene
        .with(|state| {
            state.players[0].tally.score = 2;
            state.players[2].tally.score = -1;
        })
        .play();
    assert!(play.until(0, command(Command::Leave)).view().roster[0].away);
    play.hunt.step(&[(Seat(5), command(Command::Join(" al\u{202e}\n".into())))]).unwrap();
    play.until(2, command(Command::Join("ignored".into())));
    assert_eq!(
        (play.wait(179).view().me.life, play.wait(180).view().me.life),
        (Life::Dead(180), Life::Alive)
    );
    let roster: Vec<_> = play.view().roster.iter().map(|row| format!("{} {}", row.name, row.score)).collect();
    assert_eq!(roster, ["Blue 2", "Biro 0", "al 0", "Quill -1"]);
}

#[test]
fn only_the_host_kicks_and_chat_has_limits() {
    let mut hunt = Scene::new(&[at(20, 10)]).play().hunt;
    let mut attempt = |seat, given| hunt.step(&[(Seat(seat), command(given))]).map_err(Refusal::from);
    assert_refused(attempt(1, Command::Kick(Seat(0))), "only the host");
    assert_refused(attempt(0, Command::Kick(Seat(0))), "no such guest");
    assert_refused(attempt(0, Command::Say("é".repeat(201))), "1 to 200 characters");
    attempt(0, Command::Say("é".repeat(200))).unwrap();
    attempt(0, Command::Kick(Seat(1))).unwrap();
    assert_refused(attempt(1, Command::Leave), "nobody sits there");
}

#[test]
fn a_round_ends_in_a_splash_and_the_next_begins_by_itself() {
    let ending = |score| {
        Scene::new(&[])
            .with(|state| {
                state.now = 35_999;
                state.players[0].tally.score = score;
            })
            .play()
    };
    assert_eq!(ending(0).wait(35_999).hunt.status(), Status::Lost);
    let mut play = ending(1);
    assert_eq!(play.wait(36_598).hunt.status(), Status::Won);
    let view = play.wait(36_599).view();
    assert_eq!((play.hunt.status(), view.round, view.now, view.roster[0].score), (Status::Playing, 2, 0, 0));
}

#[test]
fn each_round_has_a_record_of_its_own() {
    let record = start::<ScreamOfTheStickster>("{}").save();
    let mut game =
        restore::<ScreamOfTheStickster>(&edited(&record, "/latest/state/tuning/round", 10.into())).unwrap();
    (0..615).for_each(|_| game.tick());
    let record = parse(&game.save());
    assert_eq!((&record["earlier_steps"], &record["history"]["steps"]), (&610.into(), &5.into()));
    game.verify().unwrap();
}

#[test]
fn bots_hunt_him_down_call_out_and_never_stall() {
    let mut game = start::<ScreamOfTheStickster>("{}");
    fly(&mut *game, 12_000);
    let [(_, slain), (_, caught), (_, stall)] = game.measures()[..] else { panic!("three measures") };
    assert!(slain >= 2 && caught >= 1 && stall < 1800, "{:?}", game.measures());
    assert!(game.save().contains("\"say\""));
}

#[test]
fn a_stored_bot_keeps_its_memory() {
    let record = parse(include_str!("../../fixtures/stickster.json"));
    let stored = record["latest"]["pilots"][0][1].as_str().unwrap();
    let bot: Companion = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_value(bot).unwrap(), parse(stored));
}

#[test]
fn in_the_lesson_he_sleeps_until_someone_fires() {
    let mut play = Scene::new(&[])
        .with(|state| {
            state.lesson = true;
            state.stickster.free_at = 0;
        })
        .play();
    assert_eq!(play.wait(900).hunt.save().stickster.mood, Mood::Asleep);
    assert_eq!(play.until(901, fire()).ticks_of(Scream), [901]);
}
