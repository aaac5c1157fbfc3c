//! What a host who cannot be trusted may send: a duel's views, and the transcripts of finished games.
//! An honest host's transcript must replay, whatever its guests did.

use curio::engine::control::Control;
use curio::engine::paint::Svg;
use curio::engine::{Frame, Game, Interactive, Pilot, Seat};
use curio::games::HOSTED;
use curio::games::garden::LookAhead;
use curio::games::garden::online::{self, DuelClient, DuelInput, DuelView, HostedDuel};
use curio::games::stickster::online::{InputBatch, Keys};
use curio::games::stickster::rules::Way;
use curio::rooms::access_lists::Token;
use curio::rooms::protocol::{ToClient, encode};
use curio::rooms::{GameClient, Match, MatchPlan, Participant, Seeds};

const SKIRMISH: u8 = 2;
/// A first byte that is not a game's place among the hosted ones.
const SCRIPT: u8 = u8::MAX;
const SEATS: usize = 6;
const TICKS_A_DEED: usize = 7;
/// The views of so many steps are not kept as samples for each one that is.
const SAMPLE_SPACING: usize = 9;

fn participants() -> [Participant<'static>; 2] {
    [0, 1].map(|seat| Participant { seat: Seat(seat), name: "Ada", is_bot: false, has_dropped: false })
}

/// Every view that the Keeper is sent in one duel between pilots, and its transcript.
fn duel() -> (Vec<Vec<u8>>, Vec<u8>) {
    let mut running = (online::HOSTED.start)(&MatchPlan { seeds: Seeds::fixed(1), ..MatchPlan::default() });
    let duel: &mut HostedDuel = (&mut *running as &mut dyn std::any::Any).downcast_mut().unwrap();
    duel.tick(&participants());
    let mut views = Vec::new();
    loop {
        views.push(duel.view(Seat(0)).unwrap());
        let seat = duel.game.state.mover.seat();
        let Some(advice) = LookAhead::default().choose(&duel.game.view(seat)) else { break };
        let step = views.len() as u32 - 1;
        duel.receive(seat, &encode(&DuelInput::Move { round: 1, step, input: advice.input })).unwrap();
    }
    (views, duel.take_transcript().unwrap())
}

/// Each is a list of two views, one step apart.
pub fn duel_views() -> Vec<Vec<u8>> {
    let (views, _) = duel();
    let pairs = views.windows(2).rev().step_by(SAMPLE_SPACING);
    pairs.map(|pair| [&b"["[..], &pair[0], b",", &pair[1], b"]"].concat()).collect()
}

pub fn show_duel(input: &[u8]) -> bool {
    let Ok(views) = serde_json::from_slice::<Vec<serde_json::Value>>(input) else { return false };
    let mut client = DuelClient::default();
    client
        .receive(&encode(&ToClient::Welcome { seat: Seat(0), token: Token([0; 16]), afresh: false }), 0)
        .unwrap();
    views.iter().take(2).all(|view| {
        let bytes = view.to_string().into_bytes();
        let is_valid = DuelView::decode(&bytes).is_ok();
        assert_eq!(client.receive(&encode(&ToClient::View(bytes)), 0).is_ok(), is_valid);
        for (frame, action) in (0..).zip(["none", "none", "none", "down", "shift", "pass"]) {
            client.set_frame(Frame { time: Some(f64::from(frame) * 200.0), ..Frame::default() }).unwrap();
            client.render(&mut Svg::default());
            client.control(0, &Control::press(action));
            client.panel();
            client.mood();
        }
        is_valid
    })
}

/// Plays a Skirmish in which each byte has someone come, go, be dismissed or press keys. Gives its transcript, and
/// who has a score in it.
fn skirmish(script: &[u8]) -> (Vec<u8>, Vec<Seat>) {
    let role = script.first().map(|byte| Seat(byte % SEATS as u8));
    let mut hunt = (HOSTED[0].start)(&MatchPlan { mode: SKIRMISH, role, ..MatchPlan::default() });
    let mut present: Vec<Participant> = participants().into();
    for tick in 0.. {
        if let Some(&byte) = script.get(tick / TICKS_A_DEED).filter(|_| tick % TICKS_A_DEED == 0) {
            let (seat, deed) = (Seat(byte % SEATS as u8), usize::from(byte) / SEATS);
            let is_present = present.iter().any(|it| it.seat == seat);
            match deed % 8 {
                0 | 1 if !is_present => {
                    present.push(Participant { seat, name: "Bo", is_bot: seat.0 >= 4, has_dropped: false });
                    hunt.connect(seat);
                }
                2 => present.retain(|it| it.seat != seat),
                3 => {
                    present.retain(|it| it.seat != seat);
                    hunt.dismiss(seat);
                }
                _ => {
                    let walk = Some(Way::COMPASS[deed % Way::COMPASS.len()]);
                    let ticks =
                        vec![Keys { walk, fire: deed > 20, pen: deed > 30, ..Keys::IDLE }; TICKS_A_DEED];
                    hunt.receive(seat, &encode(&InputBatch { first: tick as u32 + 1, ticks })).unwrap();
                }
            }
        }
        hunt.tick(&present);
        if let Some(transcript) = hunt.take_transcript() {
            return (transcript, hunt.standings().iter().map(|standing| standing.seat).collect());
        }
    }
    unreachable!("a Skirmish ends")
}

/// Each begins with its game's place among the hosted ones, or is a script.
pub fn transcripts() -> Vec<Vec<u8>> {
    let script: Vec<u8> = (0..200_u32).map(|index| (index * index / 3 + index * 29) as u8).collect();
    vec![
        [vec![0], skirmish(&[1, 25, 4]).0].concat(),
        [vec![1], duel().1].concat(),
        [vec![SCRIPT], script].concat(),
    ]
}

pub fn transcribe(input: &[u8]) -> bool {
    match *input {
        [] => false,
        [SCRIPT, ref script @ ..] => {
            let (transcript, seats) = skirmish(script);
            seats.last().is_some_and(|&seat| (HOSTED[0].transcribe)(&transcript, seat).map(|_| true).unwrap())
        }
        [game, ref transcript @ ..] => {
            (HOSTED[usize::from(game) % HOSTED.len()].transcribe)(transcript, Seat(0)).is_ok()
        }
    }
}
