//! The data of a replay's or a challenge's link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use curio::engine::link::Play;
use curio::engine::paint::Svg;
use curio::engine::random::Random;
use curio::engine::{Bots, Running};
use curio::games::{ALL, input_role};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{files, spoil};

/// A page plays a longer link in slices, and it can be cancelled. Here it would only be slow.
const MOST_STEPS: u32 = 3000;

fn data_of(record: &[u8]) -> Option<Vec<u8>> {
    let play = Play::of_record(str::from_utf8(record).ok()?, input_role).ok()?;
    Some(play.to_data().ok()?.into())
}

pub fn samples() -> Vec<Vec<u8>> {
    files::records().iter().map(|record| data_of(record).expect("a short game has a link")).collect()
}

fn spoiled_play(data: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let play = Play::from_data(str::from_utf8(data).ok()?).ok()?;
    data_of(&spoil::json(&serde_json::to_vec(&play).ok()?, random))
}

/// The first seat's runs change, and the count of steps follows them.
fn spoiled_runs(data: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let mut play = serde_json::to_value(Play::from_data(str::from_utf8(data).ok()?).ok()?).ok()?;
    let runs = play.pointer_mut("/history/inputs/0/runs")?;
    *runs = serde_json::from_slice(&spoil::json(runs.to_string().as_bytes(), random)).ok()?;
    let steps = runs.as_array()?.iter().filter_map(|run| run[0].as_u64()).fold(0, u64::saturating_add);
    play["history"]["steps"] = steps.into();
    data_of(play.to_string().as_bytes())
}

fn spoiled_bytes(data: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let bytes = decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(data).ok()?, 1 << 20).ok()?;
    Some(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&spoil::bytes(&bytes, random), 1)).into())
}

/// Changes what the data holds, since a change to the text itself seldom gets past deflate's check value.
pub fn spoil(data: &[u8], random: &mut Random) -> Vec<u8> {
    let change = match random.below(4) {
        0 => spoiled_play,
        1 => spoiled_bytes,
        _ => spoiled_runs,
    };
    change(data, random).unwrap_or_else(|| spoil::bytes(data, random))
}

fn retraced(data: &[u8], bots: Bots) -> Option<()> {
    let play = Play::from_data(str::from_utf8(data).ok()?).ok()?;
    let entry = ALL.iter().find(|entry| entry.id == play.game)?;
    let mut retracing = (entry.begin_retrace)(&play.start_options(), &play.history(), bots).ok()?;
    retracing.advance().ok().filter(|&left| left <= MOST_STEPS)?;
    let Running::Live(mut game) = retracing.finish().ok()? else { return None };
    let _ = (game.result(), game.panel(), game.render(&mut Svg::default()));
    (entry.restore)(&game.save()).expect("what is written must be read");
    Some(())
}

pub fn drive(data: &[u8]) -> bool {
    retraced(data, Bots::Live);
    retraced(data, Bots::AsRecorded).is_some()
}
