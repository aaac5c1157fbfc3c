use curio::engine::paint::Svg;
use curio::engine::{DynSession, Entry, Frame, GameDefinition, Interactive, Refusal, Status};
use serde_json::Value;

pub fn start<T: GameDefinition>(options: &str) -> Box<dyn DynSession> {
    (Entry::of::<T>().start)(options, 1).unwrap()
}

pub fn restore<T: GameDefinition>(record: &str) -> Result<Box<dyn DynSession>, Refusal> {
    (Entry::of::<T>().restore)(record)
}

/// Lets the pilot take up to `steps` steps.
pub fn fly(game: &mut dyn DynSession, steps: u32) {
    for _ in 0..steps {
        if game.status() == Status::Playing {
            game.step(&game.suggest(), None).unwrap();
        }
    }
}

/// Draws a frame, as SVG.
pub fn picture(game: &mut dyn Interactive, frame: Frame) -> String {
    let size = frame.bounds().size();
    let mut svg = Svg::default();
    game.set_frame(frame).unwrap();
    game.render(&mut svg);
    svg.finish(size)
}

/// Lets time pass, as for someone who reads a warning.
pub fn pause(game: &mut dyn Interactive) {
    picture(game, Frame::default());
}

pub fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A record with the value at a JSON pointer replaced.
pub fn edited(record: &str, pointer: &str, value: Value) -> String {
    let mut record = parse(record);
    *record.pointer_mut(pointer).unwrap_or_else(|| panic!("no {pointer}")) = value;
    record.to_string()
}

#[track_caller]
pub fn assert_refused<T>(result: Result<T, impl Into<Refusal>>, words: &str) {
    let refused = result.err().unwrap_or_else(|| panic!("accepted, but expected: {words}"));
    let reason = refused.into().to_string();
    assert!(reason.contains(words), "\"{reason}\" should say \"{words}\"");
}

/// Presses an action, and gives what a screen reader is then told.
pub fn hear(game: &mut dyn DynSession, action: &str) -> String {
    game.control(0, &curio::engine::control::Control::press(action));
    game.panel().speech.unwrap().text
}

/// Runs a property on the same cases every time, so that it passes or fails everywhere alike.
#[cfg(not(target_arch = "wasm32"))]
pub fn cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
