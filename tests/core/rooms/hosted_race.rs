//! The tests' small game in a room: all that a game must write to be hosted, and to be played.

use curio::engine::{Game, Pace, Seat};
use curio::rooms::protocol::{Malformed, ToServer, decode, encode};
use curio::rooms::{
    BotLine, GameClient, HostedGame, HostedMode, Match, News, Participant, PlayerScore, RoomClient,
    transcript,
};

use super::race_game::{Options, Track};

const LANES: usize = 3;
const LONGEST_STRIDE: u8 = 2;

pub const RACE: HostedGame = HostedGame {
    id: RaceClient::ID,
    pace: Pace::Ticks,
    min_players: 1,
    max_players: LANES as u8,
    bot_names: &["Hare", "Tortoise"],
    modes: &[HostedMode {
        label: "Race",
        detail: "Run as far as you can.",
        players: LANES as u8,
        role: None,
    }],
    start: |plan| {
        let track =
            Track::start(&Options::Classic { screens: 1, wind: false }, plan.seeds.present, Track::RULES)
                .unwrap();
        Box::new(HostedRace { track, lanes: [None; LANES] })
    },
    // It has no end, and so no transcript, and after a reload its room is back in the lobby.
    resume: |_, _| Err(Malformed),
    transcribe: |_, _| Err(transcript::damaged()),
};

struct HostedRace {
    track: Track,
    /// A room numbers its spectators too, so a seat is not always a lane.
    lanes: [Option<Runner>; LANES],
}

#[derive(Clone, Copy)]
struct Runner {
    seat: Seat,
    stride: u8,
}

impl HostedRace {
    fn lane_of(&self, seat: Seat) -> Option<usize> {
        self.lanes.iter().position(|lane| lane.is_some_and(|runner| runner.seat == seat))
    }

    fn runners(&self) -> impl Iterator<Item = (usize, Runner)> {
        self.lanes.into_iter().enumerate().filter_map(|(lane, runner)| Some((lane, runner?)))
    }
}

impl Match for HostedRace {
    /// An input is the stride to keep to from now on.
    fn receive(&mut self, seat: Seat, input: &[u8]) -> Result<(), Malformed> {
        let stride = decode(input, |&stride| stride <= LONGEST_STRIDE)?;
        if let Some(lane) = self.lane_of(seat) {
            self.lanes[lane] = Some(Runner { seat, stride });
        }
        Ok(())
    }

    fn tick(&mut self, participants: &[Participant]) -> Vec<BotLine> {
        for (_, Runner { seat, .. }) in self.runners().collect::<Vec<_>>() {
            if participants.iter().all(|it| it.seat != seat) {
                self.dismiss(seat);
            }
        }
        let mut lines = Vec::new();
        for &Participant { seat, is_bot, .. } in participants {
            if self.lane_of(seat).is_none() {
                let free = self.lanes.iter_mut().find(|lane| lane.is_none()).unwrap();
                *free = Some(Runner { seat, stride: is_bot.into() });
                lines.extend(is_bot.then(|| BotLine { seat, text: "Catch me!".into() }));
            }
        }
        let strides: Vec<_> =
            self.runners().map(|(lane, runner)| (Seat(lane as u8), runner.stride)).collect();
        self.track.step(&strides).unwrap();
        lines
    }

    /// A view is how far that player has run.
    fn view(&self, seat: Seat) -> Option<Vec<u8>> {
        Some(encode(&self.track.state.distances[self.lane_of(seat)?]))
    }

    fn take_transcript(&mut self) -> Option<Vec<u8>> {
        None
    }

    fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// A point for each hundred metres.
    fn standings(&self) -> Vec<PlayerScore> {
        let standing = |(lane, Runner { seat, .. })| {
            let distance: u32 = self.track.state.distances[lane];
            PlayerScore { seat, score: (distance / 100) as i32, ..PlayerScore::default() }
        };
        let mut standings: Vec<PlayerScore> = self.runners().map(standing).collect();
        standings.sort_by_key(|standing| -standing.score);
        standings
    }

    fn dismiss(&mut self, seat: Seat) {
        if let Some(lane) = self.lane_of(seat) {
            self.lanes[lane] = None;
            self.track.state.distances[lane] = 0;
        }
    }
}

#[derive(Default)]
pub struct RaceClient {
    room: RoomClient,
    pub distance: Option<u32>,
}

impl RaceClient {
    pub fn keep_to(&mut self, stride: u8) {
        self.room.send(&ToServer::Input(encode(&stride)));
    }
}

impl GameClient for RaceClient {
    const ID: &str = "race";

    fn room(&mut self) -> &mut RoomClient {
        &mut self.room
    }

    fn see(&mut self, view: &[u8]) -> Result<bool, Malformed> {
        let before = self.distance.replace(decode(view, |_| true)?);
        Ok(before.is_none())
    }

    fn follow(&mut self, news: &News) -> Result<(), Malformed> {
        if matches!(news, News::Roster { in_lobby: true, .. } | News::Welcome { afresh: true, .. }) {
            self.distance = None;
        }
        Ok(())
    }
}
