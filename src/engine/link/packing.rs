//! A play as text for an address: postcard, deflated, in URL-safe Base64. Links are kept, so this never changes.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_STEPS, Play};
use crate::engine::seed::Seed;
use crate::engine::timeline::{History, Track};
use crate::engine::{Refusal, Revision, Seat, ensure, json};

/// The limit on what the data inflates to, and on its inputs once each run has a copy of its own.
const MAX_BYTES: usize = 512 << 10;
const COMPRESSION_LEVEL: u8 = 9;

/// Whatever is a game's own stays JSON text, as in a record.
#[derive(Serialize, Deserialize)]
struct Packed {
    game: String,
    rules: u32,
    seed: u64,
    options: String,
    assisted: String,
    steps: u32,
    /// Each different input, once.
    inputs: Vec<String>,
    tracks: Vec<PackedTrack>,
}

/// Its runs are in two lists, since like deflates better beside like.
#[derive(Serialize, Deserialize)]
struct PackedTrack {
    seat: u8,
    lengths: Vec<u32>,
    /// Places in `Packed::inputs`.
    choices: Vec<u32>,
}

fn damaged() -> Refusal {
    Refusal::new("It has been cut off or altered, as some chat programs do to long links. Ask for it again.")
}

fn too_large() -> Refusal {
    Refusal::new("It unpacks to more than the limit of 512 KB.")
}

pub(super) fn pack(play: &Play) -> String {
    let mut inputs = Vec::new();
    let mut places = BTreeMap::new();
    let mut place_of = |input: &Option<Value>| {
        *places.entry(json::write(input)).or_insert_with_key(|text| {
            inputs.push(text.clone());
            inputs.len() as u32 - 1
        })
    };
    let pack_track = |track: &Track<Value>| {
        let (lengths, choices) = track.runs.iter().map(|(length, input)| (*length, place_of(input))).unzip();
        PackedTrack { seat: track.seat.0, lengths, choices }
    };
    let tracks = play.history.inputs.iter().map(pack_track).collect();
    let packed = Packed {
        game: play.game.clone(),
        rules: play.rules.0,
        seed: play.seed.0,
        options: json::write(&play.options),
        assisted: json::write(&play.assisted),
        steps: play.history.steps,
        inputs,
        tracks,
    };
    let bytes = postcard::to_allocvec(&packed).expect("it is only numbers, text and lists");
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, COMPRESSION_LEVEL))
}

pub(super) fn unpack(data: &str) -> Result<Play, Refusal> {
    let deflated = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&deflated, MAX_BYTES).map_err(|fault| match fault.status {
            TINFLStatus::HasMoreOutput => too_large(),
            _ => damaged(),
        })?;
    let packed: Packed = postcard::from_bytes(&bytes).map_err(|_| damaged())?;
    ensure(packed.steps <= MAX_STEPS, "steps", "a link holds at most 216,000")?;
    Ok(Play {
        rules: Revision(packed.rules),
        seed: Seed(packed.seed),
        options: json::read(&packed.options).map_err(|refusal| refusal.within("options"))?,
        assisted: json::read(&packed.assisted).map_err(|refusal| refusal.within("assisted"))?,
        earlier_steps: 0,
        history: History {
            steps: packed.steps,
            inputs: packed.runs()?,
            check_every: u32::MAX,
            checks: Vec::new(),
        },
        game: packed.game,
    })
}

impl Packed {
    fn runs(&self) -> Result<Vec<Track<Value>>, Refusal> {
        let mut room = MAX_BYTES;
        let mut read_run = |(&length, &choice): (&u32, &u32)| {
            let text = self.inputs.get(choice as usize).ok_or_else(damaged)?;
            room = room.checked_sub(text.len()).ok_or_else(too_large)?;
            Ok((length, json::read(text).map_err(|refusal| refusal.within("inputs"))?))
        };
        let read_track = |track: &PackedTrack| {
            if track.lengths.len() != track.choices.len() {
                return Err(damaged());
            }
            let runs = track.lengths.iter().zip(&track.choices).map(&mut read_run);
            Ok(Track { seat: Seat(track.seat), runs: runs.collect::<Result<_, Refusal>>()? })
        };
        ensure(self.tracks.is_sorted_by(|a, b| a.seat < b.seat), "inputs", "each seat must come once")?;
        self.tracks.iter().map(read_track).collect()
    }
}
