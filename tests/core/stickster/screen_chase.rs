//! The Descent and the Skirmish at one screen: the pick, the pen, the tips, the gauges and the endings.

use curio::engine::control::{Control, PointerPhase};
use curio::engine::rating::Meter;
use curio::engine::{DynSession, Frame, Seat, Status, json};
use curio::games::stickster::rules::{
    Body, Location, PAGES, PenKind, Stance, State, Thing, ThingKind, Trick,
};
use curio::games::stickster::words::pens;
use kurbo::{Point, Rect};
use serde_json::{Value, json};

use super::at;
use super::pages::{AS_THE_MONSTER, DESCENT, DESCENT_FOR_TWO, SKIRMISH, chase, finger, playing, put_him};
use super::screen::{hold, ticks};
use crate::canvas::{Canvas, sized};
use crate::support::{parse, picture};
use crate::test;

const OFFER: [PenKind; 3] = [PenKind::Ricochet, PenKind::Ruler, PenKind::Brush];
/// Longer than the cards ever ignore a player who has stopped.
const PAUSE: u32 = 60;

fn offer(state: &mut State) {
    chase(state).runners.iter_mut().for_each(|runner| runner.offer = OFFER.into());
}

fn holding(pen: PenKind) -> impl FnOnce(&mut State) {
    move |state| chase(state).runners[0].pens = vec![pen]
}

fn seen(game: &dyn DynSession, seat: u8, field: &str) -> Value {
    parse(&game.view(Some(Seat(seat)))).pointer(field).unwrap().clone()
}

fn note(game: &mut dyn DynSession) -> String {
    game.panel().note.map(|note| note.text).unwrap_or_default()
}

fn place_of(game: &mut dyn DynSession, frame: &Frame, text: &str) -> Point {
    Canvas::of(game, frame).words.iter().find(|words| words.text == text).unwrap().place.center()
}

#[test]
fn keys_that_are_held_or_mashed_from_running_pick_nothing() {
    let mut game = playing(DESCENT, offer);
    game.control(0, &Control::press("e"));
    for action in ["fire", "w", "fire", "n", "pick_first"].repeat(20) {
        hold(&mut *game, action, 7);
    }
    assert_eq!(seen(&*game, 0, "/offer"), json!(OFFER));

    ticks(&mut *game, PAUSE);
    hold(&mut *game, "e", 1);
    assert!(note(&mut *game).starts_with("Ruler: Draws a wall"));
    hold(&mut *game, "fire", 3);
    assert_eq!((seen(&*game, 0, "/chase/pens"), seen(&*game, 0, "/floor")), (json!(["ruler"]), json!(2)));
    assert_eq!(seen(&*game, 0, "/me/dots"), 6, "the key that picked must not also fire");
}

#[test]
fn a_card_is_picked_by_a_tap_that_begins_and_ends_on_it() {
    let mut game = playing(DESCENT, offer);
    let brush = place_of(&mut *game, &Frame { touch: true, ..sized(390.0, 690.0) }, "Brush");
    let mut tap = |from: Point, wait| {
        finger(&mut *game, PointerPhase::Down, from);
        ticks(&mut *game, wait);
        finger(&mut *game, PointerPhase::Up, brush);
        ticks(&mut *game, PAUSE);
        seen(&*game, 0, "/chase/pens")
    };
    assert_eq!(tap(brush, PAUSE), json!([]), "a thumb that came down as the cards did");
    assert_eq!(tap(Point::new(195.0, 30.0), 1), json!([]));
    assert_eq!(tap(brush, 1), json!(["brush"]));
}

#[test]
fn two_players_each_pick_their_own_and_the_first_waits() {
    let mut game = playing(DESCENT_FOR_TWO, offer);
    ticks(&mut *game, PAUSE);
    hold(&mut *game, "pick_third", 2);
    assert!(picture(&mut *game, Frame::default()).contains("Waiting for Green."));
    hold(&mut *game, "pick_first", 2);
    for action in ["w2", "fire2"] {
        game.control(1, &Control::press(action));
        game.tick();
    }
    assert_eq!([0, 1].map(|seat| seen(&*game, seat, "/chase/pens")), [json!(["brush"]), json!(["ricochet"])]);
}

#[test]
fn the_cards_say_what_is_lost_and_what_is_coming() {
    let mut game = playing(DESCENT, |state| {
        offer(state);
        holding(PenKind::Decoy)(state);
    });
    let drawn = picture(&mut *game, Frame::default());
    assert_eq!(drawn.matches("Replaces your decoy").count(), 1);
    for words in [drawn, game.panel().status] {
        assert!(words.contains("Next, on page 2: tar") && words.contains("Your dots turn"));
    }
}

#[test]
fn every_card_and_gauge_stays_whole_on_every_canvas() {
    let sheets = PenKind::ALL.chunks(3).zip(1..).map(|(pens, floor)| {
        playing(DESCENT, |state| {
            chase(state).floor = floor;
            chase(state).runners[0].pens = vec![PenKind::InvisibleInk];
            chase(state).runners[0].offer = pens.into();
        })
    });
    let laden = playing(DESCENT, |state| chase(state).runners[0].pens = PenKind::ALL[5..12].into());
    for mut game in sheets.chain([laden, playing(SKIRMISH, holding(PenKind::InvisibleInk))]) {
        for (width, height) in [(1280, 620), (390, 690), (728, 390), (375, 320), (290, 320)] {
            for text_scale in [1.0, 1.5] {
                let frame = format!(r#"{{"width": {width}, "height": {height}, "textScale": {text_scale}}}"#);
                let frame = Frame { reduced_motion: true, ..json::read(&frame).unwrap() };
                let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
                let words = Canvas::of(&mut *game, &frame).words;
                for (index, one) in words.iter().enumerate() {
                    let is_clear = words[..index].iter().all(|other| !other.place.overlaps(one.place));
                    let is_whole =
                        bounds.contains_rect(one.place) && one.width_kept >= 0.7 && one.size >= 9.0;
                    assert!(is_clear && is_whole, "on {width}×{height} at {text_scale}: {one:?}");
                }
            }
        }
    }
}

#[test]
fn the_pen_is_used_by_its_key_or_its_button_and_says_why_not() {
    let mut game = playing(DESCENT, holding(PenKind::Decoy));
    hold(&mut *game, "down", 0);
    ticks(&mut *game, 2);
    assert_eq!(seen(&*game, 0, "/chase/things/0/kind"), "decoy");
    hold(&mut *game, "down", 2);
    assert!(picture(&mut *game, Frame::default()).contains("Not yet: wait"));

    let mut game = playing(DESCENT, holding(PenKind::Decoy));
    let canvas = Canvas::of(&mut *game, &Frame { touch: true, ..sized(390.0, 690.0) });
    let button = canvas.sprites.iter().rfind(|(name, _)| *name == "pen").unwrap().1.center();
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        finger(&mut *game, phase, button);
        game.tick();
    }
    assert_eq!(
        (seen(&*game, 0, "/chase/things/0/kind"), seen(&*game, 0, "/me/dots")),
        (json!("decoy"), json!(6))
    );

    let mut game = playing(DESCENT, holding(PenKind::Eraser));
    hold(&mut *game, "down", 40);
    assert!(picture(&mut *game, Frame::default()).contains("Face an inner wall"));
}

#[test]
fn the_monster_claws_and_dives_with_taps_that_come_mid_stride() {
    let stances_after = |actions: &[&str]| {
        let mut game = playing(AS_THE_MONSTER, |state| {
            put_him(state, at(14, 10), Stance::Tracking);
            chase(state).stalkers[0].free_at = 0;
            state.players[1].body.at = at(4, 2);
        });
        actions.iter().for_each(|action| hold(&mut *game, action, 1));
        let stance = |_| {
            game.tick();
            seen(&*game, 0, "/stickster/stance")
        };
        (0..30).map(stance).collect::<Vec<_>>()
    };
    assert!(stances_after(&["e", "n", "fire"]).contains(&json!("clawing")));
    assert!(stances_after(&["e", "down"]).contains(&json!("under")));
}

#[test]
fn the_first_tip_waits_for_a_stride_and_each_is_given_once() {
    let mut game =
        playing(DESCENT, |state| chase(state).things.push(Thing::lasting(ThingKind::Stray, at(2, 10))));
    ticks(&mut *game, 900);
    assert!(note(&mut *game).starts_with("Run with"));
    hold(&mut *game, "e", 1);
    game.control(0, &Control::press("fire"));
    let mut notes: Vec<String> = Vec::new();
    for _ in 0..100 {
        ticks(&mut *game, 30);
        notes.push(note(&mut *game));
    }
    notes.dedup();
    for tip in ["Your gun is empty", "That is a stray", "He follows your wet footprints"] {
        assert_eq!(notes.iter().filter(|note| note.starts_with(tip)).count(), 1, "{tip} in {notes:?}");
    }
    assert_eq!(notes.last().unwrap(), "");
}

#[test]
fn a_skirmish_says_what_a_catch_has_cost() {
    let mut game = playing(SKIRMISH, |state| {
        put_him(state, at(5, 10), Stance::Charging);
        chase(state).stalkers[0].free_at = 0;
        state.players[0].tally.score = 7;
    });
    ticks(&mut *game, 60);
    assert_eq!(seen(&*game, 0, "/roster/0/score"), 2);
    assert!(picture(&mut *game, Frame::default()).contains("Being caught costs 5 points."));
}

#[test]
fn the_news_of_a_catch_does_not_cover_a_player_at_the_top_of_the_page() {
    let mut game = playing(SKIRMISH, |state| {
        let is_floor = |at: Location| (2..=18).contains(&at.x) && [2, 10, 18].contains(&at.y);
        let tiles = Location::all(1).map(|at| if is_floor(at) { '.' } else { '0' });
        state.maze = vec![tiles.collect::<String>()].into();
        state.players[0].body = Body::standing(at(10, 18), 0);
        put_him(state, at(11, 18), Stance::Charging);
        chase(state).stalkers[0].free_at = 0;
    });
    ticks(&mut *game, 40);
    // Tiles are 50 pixels here, and the player stands 2.2 of them above the middle.
    let top_of_the_player = 360.0 - 50.0 * (2.2 + 0.5);
    let canvas = Canvas::of(&mut *game, &sized(1280.0, 720.0));
    let news = canvas.words.iter().find(|words| words.text.starts_with("Being caught")).unwrap();
    assert!(news.place.y1 < top_of_the_player, "{:?}", news.place);
}

#[test]
fn a_trick_is_explained_as_he_shows_it() {
    let mut game = playing(DESCENT, |state| {
        put_him(state, at(4, 2), Stance::Tracking);
        chase(state).tricks.push(Trick::ThrownScream);
        chase(state).trick_due = 5;
    });
    ticks(&mut *game, 10);
    assert!(note(&mut *game).starts_with("He throws a hollow scream"));
    let drawn = picture(&mut *game, Frame::default());
    assert!(drawn.contains("A new trick: the thrown scream") && drawn.contains("hollow scream, N"));
}

#[test]
fn a_tap_on_the_right_stick_fires_at_him_if_he_is_in_line() {
    let mut game = playing(DESCENT, |state| put_him(state, at(2, 10), Stance::Tracking));
    Canvas::of(&mut *game, &Frame { touch: true, ..sized(390.0, 690.0) });
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        finger(&mut *game, phase, Point::new(312.0, 612.0));
    }
    ticks(&mut *game, 10);
    assert_eq!(seen(&*game, 0, "/stickster/health"), 4);
}

#[test]
fn the_prompt_and_the_gauge_follow_the_aim() {
    let mut game = playing(DESCENT, |state| {
        let things = [(ThingKind::Blot, at(5, 10)), (ThingKind::ShutLadder, at(16, 10))];
        chase(state).things.extend(things.map(|(kind, at)| Thing::lasting(kind, at)));
        chase(state).needed = 4;
        chase(state).done = 3;
    });
    assert!(game.panel().prompt.starts_with("Gather 1 more blot to open the ladder."));
    assert!(game.panel().status.contains("Blot: E 1."));
    assert!(picture(&mut *game, Frame::default()).contains("3 of 4 blots"));
    hold(&mut *game, "e", 2);
    assert!(game.panel().prompt.starts_with("The ladder is open."));
    assert!(picture(&mut *game, Frame::default()).contains("To the ladder!"));
}

fn ended(options: &str, change: impl FnOnce(&mut State)) -> Box<dyn DynSession> {
    let mut game = playing(options, |state| {
        state.tuning.round = 2;
        change(state);
    });
    ticks(&mut *game, 2);
    game
}

#[test]
fn a_descent_ends_with_its_points_and_time_stops() {
    let mut game = ended(DESCENT, |state| {
        chase(state).floor = 5;
        chase(state).points = 640;
    });
    let ending = game.panel().ending.unwrap();
    assert_eq!((&*ending.title, &*ending.rating.figure, game.speed()), ("Eaten on page 5", "640", 0.0));
    let score = game.score().unwrap();
    assert_eq!((score.value, &*score.verdict, score.trophies), (640, "Eaten", vec!["halfway", "merciful"]));

    let mut game = ended(DESCENT, |state| {
        chase(state).floor = PAGES;
        chase(state).is_won = true;
        holding(PenKind::Brush)(state);
    });
    assert_eq!(game.panel().ending.unwrap().rating.meter, Some(Meter::out_of_three(3)));
    assert!(game.score().unwrap().trophies.ends_with(&["unsmudged", "pen_brush"]));
}

#[test]
fn a_page_that_is_running_out_warns_and_then_says_so() {
    let mut game = playing(DESCENT, |state| state.now = 35_000);
    assert!(game.panel().prompt.starts_with("The ink is drying!"));
    assert!(picture(&mut *game, Frame::default()).contains("0:17"));
    ticks(&mut *game, 1000);
    assert_eq!(game.panel().ending.unwrap().title, "Out of time on page 1");
}

#[test]
fn a_skirmish_is_rated_against_its_par_as_the_rules_judge_it() {
    for (score, stars, verdict) in [
        (10, 0, "He won"),
        (11, 1, "Won, short of the par"),
        (16, 2, "Won, short of the par"),
        (21, 3, "On par"),
    ] {
        let mut game = ended(SKIRMISH, |state| {
            chase(state).par = Some(21);
            state.players[0].tally.score = score;
        });
        let ending = game.panel().ending.unwrap();
        assert_eq!(ending.rating.meter, Some(Meter::out_of_three(stars)));
        assert_eq!(ending.is_triumph, game.status() == Status::Won);
        assert_eq!(game.score().unwrap().verdict, verdict);
    }
}

#[test]
fn no_two_pens_share_a_name_or_a_sentence() {
    for (index, &one) in PenKind::ALL.iter().enumerate() {
        let differs =
            |&other| pens::title(other) != pens::title(one) && pens::effect(other) != pens::effect(one);
        assert!(PenKind::ALL[..index].iter().all(differs), "{one:?}");
    }
}
