//! Two pages that differ only out of sight give one view, picture, sound, panel and message on the wire.

use curio::engine::{Frame, Game, Seat};
use curio::games::stickster::online::WireView;
use curio::games::stickster::rules::{
    Body, Location, PenKind, Print, STRAY, Stance, State, Thing, ThingKind, Trick, Way,
};
use curio::rooms::protocol::encode;

use super::at;
use super::pages::{AS_THE_MONSTER, DESCENT, DESCENT_FOR_TWO, SKIRMISH, chase, page, put_him, session};
use super::screen::ticks;
use crate::support::picture;
use crate::test;

const WITH_A_BOT: &str = r#"{"mode": "descent", "bots": 1}"#;
/// Long enough for the tracker to be read.
const TICKS: u32 = 20;

/// All that reaches seat 0 in a moment of standing still. Of two screens, only the first is looked at.
fn perceived(options: &str, change: impl FnOnce(&mut State)) -> (String, Vec<u8>) {
    let mut hunt = page(options, |state| {
        state.screens = 1;
        state.players.iter_mut().for_each(|player| player.bot = false);
        change(state);
    });
    let mut game = session(if options.contains("skirmish") { SKIRMISH } else { DESCENT }, &hunt);
    ticks(&mut *game, TICKS);
    (0..TICKS).for_each(|_| hunt.step(&[]).unwrap());
    let drawn = picture(&mut *game, Frame::default());
    let shown = format!("{:?}", (game.view(None), drawn, game.take_cues(), game.mood(), game.panel()));
    (shown, encode(&WireView::of(&hunt, Seat(0), 0, Vec::new()).unwrap()))
}

#[track_caller]
fn assert_hidden(options: &str, one: impl FnOnce(&mut State), other: impl FnOnce(&mut State)) {
    assert!(perceived(options, one) == perceived(options, other), "the two pages can be told apart");
}

#[track_caller]
fn assert_shown(options: &str, one: impl FnOnce(&mut State), other: impl FnOnce(&mut State)) {
    let [one, other] = [perceived(options, one), perceived(options, other)];
    assert!(one.0 != other.0 && one.1 != other.1, "the two pages seem the same");
}

fn footprint(location: Location) -> impl FnOnce(&mut State) {
    move |state| {
        chase(state).prints.push(Print { seat: Seat(1), at: location, way: Way::E, made: 0, dries: 600 })
    }
}

fn thing(kind: ThingKind, location: Location) -> impl FnOnce(&mut State) {
    move |state| chase(state).things.push(Thing::lasting(kind, location))
}

fn friend_at(state: &mut State, location: Location) {
    state.players[1].body = Body::standing(location, 0);
}

#[test]
fn prints_and_things_out_of_sight_are_hidden_but_landmarks_are_not() {
    for options in [DESCENT, SKIRMISH] {
        assert_hidden(options, footprint(at(4, 2)), |_| {});
        assert_shown(options, footprint(at(6, 10)), |_| {});
        for kind in [ThingKind::Stray, ThingKind::Tar, ThingKind::Decoy, ThingKind::Pin] {
            assert_hidden(options, thing(kind, at(4, 2)), |_| {});
            assert_shown(options, thing(kind, at(6, 10)), |_| {});
        }
        assert_shown(options, thing(ThingKind::Blot, at(4, 2)), |_| {});
    }
}

#[test]
fn a_friend_out_of_sight_is_hidden_with_their_gun_and_pens() {
    let armed = |state: &mut State| {
        friend_at(state, at(16, 2));
        state.players[1].dots = 1;
        chase(state).runners[1].pens.push(PenKind::Ruler);
    };
    assert_hidden(WITH_A_BOT, |state| friend_at(state, at(4, 2)), armed);
    assert_shown(WITH_A_BOT, |state| friend_at(state, at(4, 2)), |_| {});
}

#[test]
fn a_silent_stickster_could_be_anywhere_or_nowhere() {
    let silent = |location, stance| {
        move |state: &mut State| {
            put_him(state, location, stance);
            chase(state).playing = Some(Trick::Silence);
        }
    };
    for options in [DESCENT, SKIRMISH] {
        assert_hidden(options, silent(at(4, 2), Stance::Tracking), silent(at(18, 10), Stance::Charging));
        assert_hidden(options, silent(at(4, 2), Stance::Tracking), |_| {});
        assert_shown(options, silent(at(8, 10), Stance::Tracking), |_| {});
    }
}

#[test]
fn a_thrown_scream_hides_where_he_is() {
    let throwing = |location| {
        move |state: &mut State| {
            put_him(state, location, Stance::Tracking);
            chase(state).playing = Some(Trick::ThrownScream);
            chase(state).thrown_to = Some(at(16, 10));
        }
    };
    assert_hidden(DESCENT, throwing(at(4, 2)), throwing(at(18, 10)));
}

#[test]
fn the_mimic_is_the_very_image_of_a_stray_or_a_friend() {
    let masked = |seat| {
        move |state: &mut State| {
            put_him(state, at(9, 10), Stance::Masked(seat));
            chase(state).stalkers[0].facing = Way::E;
            chase(state).playing = Some(Trick::Mimicry);
        }
    };
    assert_hidden(DESCENT, masked(STRAY), thing(ThingKind::Stray, at(9, 10)));
    let impostor = |state: &mut State| {
        friend_at(state, at(4, 2));
        masked(Seat(1))(state);
    };
    assert_hidden(DESCENT_FOR_TWO, impostor, |state| friend_at(state, at(9, 10)));
}

#[test]
fn the_monster_smells_near_prints_through_walls_and_knows_nothing_else() {
    let with = |prey: Location, print: Location| {
        move |state: &mut State| {
            put_him(state, at(4, 10), Stance::Tracking);
            friend_at(state, prey);
            footprint(print)(state);
        }
    };
    assert_hidden(AS_THE_MONSTER, with(at(4, 2), at(6, 2)), with(at(18, 10), at(17, 10)));
    assert_shown(AS_THE_MONSTER, with(at(4, 2), at(6, 2)), with(at(4, 2), at(6, 8)));
    assert_shown(AS_THE_MONSTER, with(at(4, 2), at(6, 2)), with(at(9, 10), at(6, 2)));
}
