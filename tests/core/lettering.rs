//! Words on the canvas follow the Text size setting, and stay whole and apart as they grow.

use curio::engine::{DynSession, Frame, json};

use crate::canvas::{Canvas, Words};
use crate::support::fly;
use crate::test;

/// What is left for the canvas on a desktop, a phone, and the smallest phones either way up.
const CANVASES: [(u32, u32); 5] = [(960, 675), (390, 490), (375, 320), (320, 330), (290, 320)];

/// Each game, far enough in to have something to say.
fn games() -> impl Iterator<Item = (&'static str, Box<dyn DynSession>)> {
    let usual = curio::games::ALL
        .iter()
        .map(|entry| (entry, if entry.id == "group" { r#"{"level": 11}"# } else { "{}" }));
    let swamp = curio::games::ALL.iter().find(|entry| entry.id == "swamp").unwrap();
    let nights =
        [r#"{"mode": "haunt"}"#, r#"{"mode": "puzzle", "puzzle": 29}"#].map(|options| (swamp, options));
    usual.chain(nights).map(|(entry, options)| {
        let mut game = (entry.start)(options, 3).unwrap();
        fly(&mut *game, 6);
        (entry.id, game)
    })
}

fn written(game: &mut dyn DynSession, (width, height): (u32, u32), text_scale: f64) -> Vec<Words> {
    let frame = format!(r#"{{"width": {width}, "height": {height}, "textScale": {text_scale}}}"#);
    Canvas::of(game, &json::read::<Frame>(&frame).unwrap()).words
}

#[test]
fn the_largest_text_size_enlarges_the_words_of_every_game() {
    for (id, mut game) in games() {
        let usual = written(&mut *game, CANVASES[0], 1.0);
        let large = written(&mut *game, CANVASES[0], 1.5);
        let growth = |words: &Words| Some(large.iter().find(|it| it.text == words.text)?.size / words.size);
        // A bare number may belong to a piece, and keep to that piece's size.
        let lettered = usual.iter().filter(|words| words.text.chars().any(char::is_alphabetic));
        let grown: Vec<_> = lettered.filter_map(|words| Some((&words.text, growth(words)?))).collect();
        assert!(!grown.is_empty() && grown.iter().all(|(_, growth)| *growth >= 1.25), "{id}: {grown:?}");
    }
}

#[test]
fn at_every_text_size_words_stay_on_the_canvas_and_are_not_crushed() {
    for (id, mut game) in games() {
        for (canvas, text_scale) in CANVASES.into_iter().flat_map(|it| [(it, 1.0), (it, 1.15), (it, 1.5)]) {
            let bounds = kurbo::Rect::new(0.0, 0.0, canvas.0.into(), canvas.1.into());
            for words in written(&mut *game, canvas, text_scale) {
                let is_whole = bounds.inflate(0.5, 0.5).contains_rect(words.place) && words.width_kept >= 0.7;
                assert!(is_whole, "{id} on {canvas:?} at {text_scale}: {words:?}");
            }
        }
    }
}

#[test]
fn larger_text_is_never_drawn_smaller() {
    for (id, mut game) in games() {
        for canvas in CANVASES {
            let [usual, large] = [1.0, 1.5].map(|text_scale| {
                let words = written(&mut *game, canvas, text_scale);
                let lettered = words.iter().filter(|words| words.text.chars().any(char::is_alphabetic));
                lettered.map(|words| words.size).fold(f64::INFINITY, f64::min)
            });
            assert!(large >= usual, "{id} on {canvas:?}: {usual} became {large}");
        }
    }
}

#[test]
fn a_text_scale_out_of_range_is_refused() {
    for text_scale in ["0.5", "9"] {
        let frame: Frame = json::read(&format!(r#"{{"textScale": {text_scale}}}"#)).unwrap();
        crate::support::assert_refused(frame.validate(), "frame.textScale");
    }
}

#[test]
fn a_small_sheet_in_play_keeps_the_words_that_a_portrait_goes_without() {
    let (_, mut game) = games().find(|(id, _)| *id == "group").unwrap();
    let small = crate::canvas::sized(256.0, 136.0);
    assert!(Canvas::of(&mut *game, &small).says("home"));
    assert!(!Canvas::of(&mut *game, &Frame { switches: vec!["portrait".into()], ..small }).says("home"));
}

#[test]
fn text_with_no_room_is_broken_at_every_letter() {
    assert_eq!(curio::engine::ui::wrapped("ab", 0), ["a", "b"]);
}
