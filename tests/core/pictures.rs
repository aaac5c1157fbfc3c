//! Pins a few frames of each game, as SVG. To accept a change that is meant, run
//! `INSTA_UPDATE=always cargo test --test core pictures` and look at the new files in `snapshots/`.

use curio::engine::{DynSession, Entry, Frame};
use curio::games::group::rules::LevelChoice;
use curio::games::group::workshop::Workshop;

use crate::support::{fly, picture};

/// How long after a step its animation is drawn, in milliseconds.
const MID_ANIMATION: f64 = 90.0;

fn desktop() -> Frame {
    Frame { width: 1280.0, height: 672.0, ..Frame::default() }
}

fn phone() -> Frame {
    Frame { width: 390.0, height: 560.0, touch: true, ..Frame::default() }
}

/// One element a line, so that a difference can be read.
fn pin(name: &str, svg: &str) {
    insta::with_settings!({omit_expression => true, prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!(name, svg.replace("><", ">\n<"));
    });
}

fn in_motion(game: &mut dyn DynSession, frame: Frame) -> String {
    fly(game, 1);
    picture(game, Frame { time: Some(0.0), ..frame.clone() });
    picture(game, Frame { time: Some(MID_ANIMATION), ..frame })
}

/// The opening on a phone, the middle of a recorded game in motion, and its end in high contrast.
fn pin_game(id: &str, opening: &str, record: &str) {
    let entry: &Entry = curio::games::ALL.iter().find(|entry| entry.id == id).unwrap();
    let mut game = (entry.start)(opening, 1).unwrap();
    pin(&format!("{id}-opening"), &picture(&mut *game, phone()));

    let mut finished = (entry.restore)(record).unwrap();
    let mut replay = finished.replay(false);
    replay.seek(replay.info().length / 2).unwrap();
    let mut halfway = (entry.restore)(&replay.game().save()).unwrap();
    pin(&format!("{id}-middle"), &in_motion(&mut *halfway, desktop()));

    pin(&format!("{id}-end"), &picture(&mut *finished, Frame { high_contrast: true, ..desktop() }));
}

#[test]
fn garden() {
    pin_game(
        "garden",
        r#"{"difficulty": "gentle", "lesson": true}"#,
        include_str!("../fixtures/garden.json"),
    );
}

#[test]
fn swamp() {
    pin_game("swamp", r#"{"lesson": true}"#, include_str!("../fixtures/swamp.json"));
}

#[test]
fn picoteras() {
    pin_game("picoteras", r#"{"lesson": true}"#, include_str!("../fixtures/picoteras.json"));
}

#[test]
fn stickster() {
    pin_game("stickster", r#"{"lesson": true}"#, include_str!("../fixtures/stickster.json"));
}

#[test]
fn stickster_chases() {
    pin_modes("stickster", ["descent", "skirmish"], 40);
}

fn pin_modes(id: &str, modes: [&str; 2], steps: u32) {
    let entry: &Entry = curio::games::ALL.iter().find(|entry| entry.id == id).unwrap();
    for mode in modes {
        let mut game = (entry.start)(&format!(r#"{{"mode": "{mode}"}}"#), 1).unwrap();
        fly(&mut *game, steps);
        pin(&format!("{id}-{mode}"), &picture(&mut *game, phone()));
    }
}

#[test]
fn garden_modes() {
    pin_modes("garden", ["duel", "puzzle"], 3);
}

#[test]
fn picoteras_modes() {
    pin_modes("picoteras", ["odyssey", "trial"], 600);
}

#[test]
fn swamp_nights() {
    pin_modes("swamp", ["haunt", "puzzle"], 2);
}

#[test]
fn group() {
    pin_game("group", r#"{"level": 16}"#, include_str!("../fixtures/group.json"));
}

#[test]
fn workshop() {
    let mut workshop = Workshop::new(LevelChoice::Campaign(16).level().unwrap()).unwrap();
    pin("workshop", &picture(&mut workshop, desktop()));
}
