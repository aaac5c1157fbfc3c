//! The rules of a night, and of each relic.

use std::rc::Rc;

use curio::engine::grid::Direction::{self, Down, Left, Right, Up};
use curio::engine::text::numbered_lines;
use curio::games::swamp::map::Spot;
use curio::games::swamp::modes::night::{Aim, Chart, Night, Relic};
use curio::games::swamp::modes::puzzle::file;
use curio::games::swamp::rules::{Human, Illegal, Input, Kind, Outcome, Power};
use curio::games::swamp::words::night::notes;

use super::at;
use crate::test;

/// A long night with mana 3 and no aim but to last. The rows are those of a puzzle's file.
pub fn night(rows: &[&str]) -> Night {
    let text = format!("puzzle: A scene\naim: lanterns\nmana: 3\n{}", rows.join("\n"));
    let text = if text.contains(" H") { text } else { text.replace("lanterns", "clear") };
    let mut night = file::read(numbered_lines(&text)).unwrap().remove(0).night;
    night.tonight.aim = Aim::Hunt;
    night.tonight.dawn = 60;
    night
}

/// Alone, on a map that a puzzle cannot have.
fn charted(rows: &[&str], you: Spot) -> Night {
    let chart = Chart::try_from(rows.iter().map(|row| row.to_string()).collect::<Vec<_>>()).unwrap();
    Night::new(chart, you, Aim::Hunt, 60, &[])
}

fn holding(relic: Relic, rows: &[&str]) -> Night {
    let mut night = night(rows);
    night.tonight.relics = Rc::new([relic]);
    night
}

fn with_mana(mana: i32, mut night: Night) -> Night {
    night.world.mana = mana;
    night
}

/// Plays a solution's letters.
pub fn played(mut night: Night, letters: &str) -> Night {
    for input in file::read_solution(letters).unwrap() {
        night.play(night.deed(input).unwrap(), &mut Vec::new());
    }
    night
}

fn power(night: &Night, direction: Direction) -> Result<(Power, i32), Illegal> {
    night.deed(Input::Power(direction)).map(|deed| (deed.power.unwrap(), deed.cost))
}

fn places(night: &Night) -> Vec<Spot> {
    night.humans.iter().map(|human| human.at).collect()
}

#[test]
fn a_spook_keeps_classics_costs_and_discounts() {
    assert_eq!(power(&night(&["@ - - E< -"]), Right), Ok((Power::Spook, 4)));
    assert_eq!(power(&night(&["@ - - E> -"]), Right), Ok((Power::Spook, 2)));
    assert_eq!(power(&night(&["@ - - Ev", ". . . -"]), Right), Ok((Power::Spook, 3)));
    assert_eq!(power(&with_mana(0, night(&["@ - T> -"])), Right), Err(Illegal::NoMana));
}

#[test]
fn only_ending_a_move_in_a_beam_costs_mana_and_with_none_it_loses() {
    let rows = ["- @ - - S<", ". - . . ."];
    assert_eq!(played(night(&rows), "d").mana, 3);
    assert_eq!(played(night(&rows), "l").mana, 2);
    assert_eq!(played(with_mana(1, night(&rows)), "l").outcome, None);
    assert_eq!(played(with_mana(0, night(&rows)), "l").outcome, Some(Outcome::Caught));
}

#[test]
fn a_walker_goes_straight_on_or_else_right_left_or_back() {
    let facing = |rows| night(rows).humans[0].facing.unwrap();
    assert_eq!(facing(&[". - . . .", "- T> - . @", ". - . . -"]), Right);
    assert_eq!(facing(&[". - . . .", "- T> . . @", ". - . . -"]), Down);
    assert_eq!(facing(&[". - . . .", "- T> . . @", ". . . . -"]), Up);
    assert_eq!(facing(&[". . . . .", "- T> . . @", ". . . . -"]), Left);
}

#[test]
fn stepping_into_his_way_stops_him_and_the_forecast_says_so() {
    let before = night(&["T> - -", ". @ ."]);
    let forecast = before.forecast(before.deed(Input::Move(Up)).unwrap());
    assert!(forecast.is_seen && forecast.humans[0].route.is_empty());
    assert_eq!(places(&played(before, "u")), [at(0, 0)]);
}

#[test]
fn whoever_is_swapped_loses_a_turn() {
    let after = played(night(&["@ . Sv", "- . -"]), "R");
    assert_eq!((after.you, places(&after), after.humans[0].dazed), (at(2, 0), vec![at(0, 0)], 0));
}

#[test]
fn a_priest_fears_no_spook_and_is_dunked_by_a_swap() {
    assert_eq!(power(&night(&["@ - I> -"]), Right), Err(Illegal::Unafraid));
    assert_eq!(places(&played(night(&["@ . I> -"]), "R")), []);
}

#[test]
fn a_photographer_turns_on_the_spot_and_sees_across_water() {
    let before = night(&["F> . - @", "- . . ."]);
    assert_eq!(before.beam(&before.humans[0]).count(), 3);
    let after = played(before, "l");
    assert_eq!((after.mana, places(&after), after.humans[0].facing), (2, vec![at(0, 0)], Some(Down)));
}

#[test]
fn a_hunter_turns_after_you_unless_you_are_in_the_reeds() {
    let facing =
        |cell| played(night(&["U> - - -", ". - . .", &format!(". {cell} @ -")]), "l").humans[0].facing;
    assert_eq!((facing("-"), facing("w")), (Some(Down), Some(Right)));
}

#[test]
fn a_performer_turns_to_you_within_earshot() {
    assert_eq!(night(&["@ - - P> -"]).humans[0].facing, Some(Left));
    assert_eq!(night(&["@ - - - P> -"]).humans[0].facing, Some(Right));
}

#[test]
fn no_beam_enters_the_reeds() {
    assert_eq!(played(night(&["@ w - S<"]), "r").mana, 3);
}

#[test]
fn an_engineer_puts_a_lantern_out_and_then_rests() {
    let after = played(night(&[". . . . . .", ". L . . H .", ". - E< . @ -"]), "r");
    assert_eq!((after.lanterns().count(), after.humans[0].dazed > 0), (0, true));
}

#[test]
fn the_tide_floods_the_low_boards_at_a_price() {
    let dry = played(charted(&["--~~-"], at(0, 0)), "rlrrr");
    assert!(dry.underfoot().is_land());
    let wet = played(dry, "l");
    assert_eq!((wet.underfoot().is_land(), wet.mana), (false, 2));
    assert_eq!(played(with_mana(0, wet.clone()), "r").outcome, Some(Outcome::Sunk));
    assert_eq!(played(wet, "l").deed(Input::Move(Right)), Err(Illegal::Water));
}

#[test]
fn a_raft_carries_you_downstream() {
    let aboard = played(charted(&["-----", "=====", "-----"], at(0, 0)), "d");
    assert_eq!(aboard.you, at(1, 1));
    assert_eq!(played(aboard, "d").you, at(1, 2));
}

#[test]
fn the_lost_ghost_is_carried_to_the_flag_and_runs_if_it_is_seen() {
    let mut ferry = night(&["@ - - H . T^", ". . . . . -"]);
    ferry.tonight.aim = Aim::Ferry;
    ferry.tonight.ghost = Some(at(1, 0));
    let mut carrying = played(ferry, "r");
    assert_eq!((carrying.possessed, carrying.tonight.flag), (true, Some(at(3, 0))));
    assert_eq!(played(carrying.clone(), "rR").outcome, Some(Outcome::Won));
    carrying.world.humans.push(Human { facing: Some(Right), ..Human::new(Kind::Scout, at(0, 0)) });
    let seen = played(carrying, "r");
    assert!(!seen.possessed && seen.tonight.ghost.is_some());
}

#[test]
fn dawn_loses_any_night_but_a_hunt() {
    let mut hunt = night(&["@ - . T> -"]);
    hunt.tonight.dawn = 2;
    assert_eq!(played(hunt.clone(), "rl").outcome, Some(Outcome::Won));
    hunt.tonight.aim = Aim::Clear;
    assert_eq!(played(hunt, "rl").outcome, Some(Outcome::Dawn));
}

#[test]
fn relics_that_change_a_price() {
    for (relic, rows, plain, changed) in [
        (Relic::Mask, &["@ - S< -"][..], Ok((Power::Spook, 2)), (Power::Spook, 1)),
        (Relic::Kite, &["@ - - S<"], Ok((Power::Spook, 2)), (Power::Spook, 1)),
        (Relic::Leech, &["@ S> -"], Ok((Power::Spook, 0)), (Power::Spook, -1)),
        (Relic::Doubloon, &["@ . S> -"], Ok((Power::Swap, 0)), (Power::Swap, -1)),
        (Relic::Mirror, &["@ - -", ". . Sv", ". . -"], Err(Illegal::NoTarget), (Power::Spook, 1)),
        (Relic::Parrot, &["@ . H - T>"], Err(Illegal::OutOfReach), (Power::Light, 1)),
        (
            Relic::Accordion,
            &["@ . L - T>", ". . . . H", ". . . . ."],
            Err(Illegal::AlreadyLit),
            (Power::Teleport, -1),
        ),
    ] {
        assert_eq!(
            (power(&night(rows), Right), power(&holding(relic, rows), Right)),
            (plain, Ok(changed)),
            "{relic:?}"
        );
    }
}

#[test]
fn relics_that_scare_off_one_more() {
    for (relic, rows, letters) in [
        (Relic::Chain, &["@ T> - S> -"][..], "R"),
        (Relic::Bellows, &["@ T> - S^ ."], "R"),
        (Relic::Anchor, &["@ . T> -"], "R"),
        (Relic::Skull, &["@ - - S<"], "r"),
    ] {
        let left = |night| played(night, letters).humans.len();
        assert_eq!((left(night(rows)), left(holding(relic, rows))), (1, 0), "{relic:?}");
    }
}

#[test]
fn relics_that_keep_you_unseen() {
    for (relic, rows, letters) in [
        (Relic::Cloak, &["@ . Tv - S<", "- . - . ."][..], "R"),
        (Relic::Moth, &[". . . . . .", "H . L . . .", "- @ - - - S<"], "r"),
        (Relic::Bell, &[". . . . .", ". H . . .", ". @ - - S<"], "U"),
        (Relic::Scarecrow, &["S> - @ T> -"], "R"),
    ] {
        let sightings = |night| played(night, letters).tonight.sightings;
        assert_eq!((sightings(night(rows)), sightings(holding(relic, rows))), (1, 0), "{relic:?}");
    }
}

#[test]
fn the_bellows_blow_a_human_back_where_there_is_room() {
    assert_eq!(places(&played(holding(Relic::Bellows, &["@ T> - S< -"]), "R")), [at(4, 0)]);
}

#[test]
fn the_icicle_freezes_for_three_more_turns() {
    let after = |letters| played(holding(Relic::Icicle, &["@ . Sv", "- . -"]), letters).humans[0];
    assert_eq!((after("Rdud").at, after("Rdudu").at), (at(0, 0), at(0, 1)));
}

#[test]
fn the_watch_stops_only_for_a_dear_spook() {
    let turn = |rows| played(holding(Relic::Watch, rows), "R").turn;
    assert_eq!((turn(&["@ - S<"]), turn(&["@ - T<"])), (1, 2));
}

#[test]
fn the_shroud_saves_you_once() {
    let spared = played(with_mana(0, holding(Relic::Shroud, &["- - @ - - S<"])), "l");
    assert_eq!((spared.outcome, spared.mana), (None, 1));
    assert_eq!(played(with_mana(0, spared), "l").outcome, Some(Outcome::Caught));
}

#[test]
fn lily_shoes_cross_water_for_two_mana_and_then_one() {
    let rows = ["@ . . - T>"];
    assert_eq!(night(&rows).deed(Input::Move(Right)), Err(Illegal::Water));
    let mana = |letters| played(holding(Relic::Lilies, &rows), letters).mana;
    assert_eq!((mana("r"), mana("rr")), (1, 0));
}

#[test]
fn rum_doubles_the_mana_that_you_can_hold() {
    let most = |relics| {
        Night::new(Chart::try_from(vec!["--".to_string()]).unwrap(), at(0, 0), Aim::Hunt, 9, relics)
            .most_mana()
    };
    assert_eq!((most(&[]), most(&[Relic::Rum])), (3, 6));
}

#[test]
fn a_performers_rings_are_where_he_will_hear_you_after_his_step() {
    let before = night(&["P> - - -", ". - . .", ". - @ ."]);
    assert!(before.earshot(&before.humans[0]).contains(&at(1, 2)));
    assert_eq!(played(before, "l").humans[0].facing, Some(Down));
}

#[test]
fn a_performer_who_is_about_to_wake_has_his_rings() {
    let hears = |dazed| {
        let mut before = night(&["P> - - -", ". . @ ."]);
        before.world.humans[0] = Human { dazed, route: Default::default(), ..before.humans[0] };
        before.earshot(&before.humans[0]).contains(&at(2, 0))
    };
    assert_eq!([1, 2].map(hears), [true, false]);
}

#[test]
fn a_performers_rings_follow_the_raft_that_he_is_on() {
    let mut before = charted(&["-----", "=====", "-----"], at(4, 0));
    before.world.humans.push(Human::new(Kind::Performer, at(0, 1)));
    assert_eq!(before.earshot(&before.humans[0]), [at(1, 0), at(1, 2)]);
}

#[test]
fn a_step_onto_the_lilies_in_a_beam_is_said_to_cost_all_that_it_does() {
    let before = holding(Relic::Lilies, &["Fv - .", ". @ ."]);
    let deed = before.deed(Input::Move(Left)).unwrap();
    let said = notes::preview(&before, deed, &before.forecast(deed)).unwrap().text;
    assert_eq!((said.as_str(), played(before, "l").mana), ("You would be seen, and lose 3 mana.", 0));
}

#[test]
fn the_skull_scares_everyone_who_sees_you() {
    assert_eq!(places(&played(holding(Relic::Skull, &["S> - - - S<", ". . @ . ."]), "u")), []);
}

#[test]
fn you_cannot_swap_straight_back() {
    let swapped = played(holding(Relic::Icicle, &["@ . Sv", "- . -"]), "R");
    assert_eq!(power(&swapped, Left), Err(Illegal::JustSwapped));
    assert_eq!(power(&played(swapped, "du"), Left), Ok((Power::Swap, 0)));
}

#[test]
fn a_beam_covers_the_human_who_stops_it_since_you_might_take_his_place() {
    let before = night(&["S> - Tv - -", ". . @ . ."]);
    assert_eq!(before.beam(&before.humans[0]).last(), Some(at(2, 0)));
    assert_eq!(played(before, "U").tonight.sightings, 1);
}
