//! What is told of a voyage afterwards: in its ending, its result and its replay.

use curio::engine::Interactive;
use curio::engine::control::Control;
use curio::engine::{DynSession, Frame};
use curio::games::picoteras::rules::Victory;
use serde_json::{Value, json};

use super::*;
use crate::support::{fly, parse, picture, restore, start};
use crate::test;

fn ask(game: &mut dyn Interactive, request: Value) -> Value {
    parse(&game.request(&request.to_string()).unwrap())
}

fn chronicle(game: &mut dyn Interactive) -> String {
    ask(game, json!({}))["text"].as_str().unwrap().into()
}

/// The player names things, and writes at steps 0, 300, 1,500 and 3,000, where it ends.
fn written_voyage() -> Box<dyn DynSession> {
    let mut game = start::<Picoteras>("{}");
    ask(&mut *game, json!({"name": "Ark"}));
    for (steps, line) in [(0, "Setting out."), (300, "Early days."), (1200, "Later on."), (1500, "At last.")]
    {
        fly(&mut *game, steps);
        ask(&mut *game, json!({"line": line}));
    }
    ask(&mut *game, json!({"star": 0, "name": "Hearth"}));
    restore::<Picoteras>(&game.save()).unwrap()
}

#[test]
fn a_replay_has_the_players_names_and_each_line_from_the_year_it_was_written() {
    let mut game = written_voyage();
    let mut replay = game.replay(false);
    assert_eq!(replay.panel().heading, "Ark, year 0");
    assert!(chronicle(&mut *replay).ends_with("our own sun, Hearth.\nYear 0: Setting out.\n"));
    replay.seek(3000).unwrap();
    assert_eq!(chronicle(&mut *replay), chronicle(&mut *game));
    replay.seek(400).unwrap();
    let early = chronicle(&mut *replay);
    assert!(early.contains("Year 5: Early days.") && !early.contains("Later on."), "{early}");
}

#[test]
fn taking_over_keeps_what_had_been_written_by_then_once_only() {
    let mut replay = written_voyage().replay(false);
    replay.seek(400).unwrap();
    let mut branch = restore::<Picoteras>(&replay.game().save()).unwrap();
    fly(&mut *branch, 1500);
    let told = chronicle(&mut *branch);
    assert!(told.starts_with("The chronicle of Ark") && told.contains("Early days."), "{told}");
    assert!(!told.contains("Later on."), "that belongs to the other voyage");

    let mut again = branch.replay(false);
    again.seek(1900).unwrap();
    assert_eq!(chronicle(&mut *again), told);
}

/// Survivor has been earned and flown on from. The next step earns Explorer, which is worth less.
fn at_a_lesser_victory() -> Box<dyn DynSession> {
    let mut game = Scene::beside(Kind::Yellow, 1.5, Vec2::new(0.0, 1.1))
        .with(|state| {
            state.victories = vec![Victory::Survivor];
            state.tally.kills = 1;
            std::rc::Rc::make_mut(&mut state.sky.stars).iter_mut().for_each(|star| star.visited = true);
        })
        .session();
    game.tick();
    picture(&mut *game, Frame::default());
    game
}

#[test]
fn the_last_word_on_a_voyage_names_the_victory_that_sets_its_score() {
    let mut game = at_a_lesser_victory();
    let offer = game.panel().ending.unwrap();
    assert_eq!(offer.title, "Explorer victory");
    assert!(
        offer.story.contains("Your Survivor victory still multiplies your score by 4."),
        "{}",
        offer.story
    );

    game.control(0, &Control::press("end"));
    picture(&mut *game, Frame::default());
    let ending = game.panel().ending.unwrap();
    assert_eq!((&*ending.title, &*game.score().unwrap().verdict), ("Survivor victory", "Survivor"));
    assert!(ending.story.contains("Also earned: Explorer."), "{}", ending.story);
}

#[test]
fn a_victory_says_that_flying_on_gives_up_the_chance_to_stop() {
    let story = at_a_lesser_victory().panel().ending.unwrap().story;
    assert!(story.contains("you must reach another victory, or lose this one"), "{story}");
}

#[test]
fn the_data_key_decides_nothing_at_a_victory() {
    let mut game = at_a_lesser_victory();
    game.control(0, &Control::press("overlay"));
    assert_eq!(parse(&game.view(None))["fresh_victories"], json!(["explorer"]));
}
