//! The hunt in a room: who is in the maze, what travels, and what a client predicts.

use curio::engine::control::Control;
use curio::engine::music::Mood;
use curio::engine::{Frame, Game, Interactive, Seat};
use curio::games::stickster::online::{HOSTED, HostedHunt, HuntClient, InputBatch, Keys, WireView};
use curio::games::stickster::rules::{Body, Hunt, Life, Location, State, View, Way};
use curio::rooms::protocol::{Bye, Intent, RoomSettings, ToClient, ToServer, encode};
use curio::rooms::{Capacity, ConnectionId, GameClient, HostedGame, News};

use super::{at, started};
use crate::rooms::party::{self, Played, token};
use crate::support::picture;
use crate::test;

pub const EAST: Keys = Keys { walk: Some(Way::E), ..Keys::IDLE };
const FIRE: Keys = Keys { walk: None, fire: true, ..EAST };

pub type Party = party::Party<HuntClient>;

impl Played for HuntClient {
    const GAME: HostedGame = HOSTED;
    type Controls = Keys;

    fn play_tick(&mut self, keys: Keys) {
        self.play(keys);
    }
}

impl Party {
    /// The hunt has begun, in a corridor along y = 10 with no Stickster.
    fn hunting(names: &[&str]) -> Self {
        let mut party = Self::of(names);
        party.ask(0, ToServer::Start).run(2).arrange(|state| {
            let tile = |location: Location| {
                if location.is_inside_the_rim() && [2, 10].contains(&location.y) { '.' } else { '0' }
            };
            state.maze = vec![Location::all(1).map(tile).collect::<String>()].into();
            state.stickster.free_at = u32::MAX;
            for (player, x) in state.players.iter_mut().zip((10..).step_by(3)) {
                player.body = Body::standing(at(x, 10), 0);
                player.facing = Way::E;
                player.shielded_until = 0;
            }
        });
        party.run(20);
        party
    }

    pub fn hunt(&mut self) -> &mut Hunt {
        &mut self.room.running::<HostedHunt>().unwrap().hunt
    }

    pub fn state(&mut self) -> State {
        self.hunt().save()
    }

    pub fn arrange(&mut self, change: impl FnOnce(&mut State)) {
        let mut state = State { viewer: Some(Seat(0)), ..self.state() };
        change(&mut state);
        *self.hunt() = Hunt::load(state, Hunt::RULES).unwrap();
    }

    pub fn view(&self, person: usize) -> &View {
        self.people[person].client.view().unwrap()
    }

    pub fn picture(&mut self, person: usize) -> String {
        picture(&mut self.people[person].client, Frame::default())
    }
}

#[test]
fn a_view_crosses_the_wire_whole() {
    let mut hunt = started(7, 3);
    for tick in 0..600 {
        let input = Keys { walk: Some(Way::COMPASS[tick / 40 % 8]), ..FIRE }.input();
        hunt.step(&[(Seat(0), input)]).unwrap();
        let sent = WireView::of(&hunt, Seat(0), 0, Vec::new()).unwrap();
        let wire_view = WireView::decode(&encode(&sent)).unwrap();
        let view = hunt.view(Seat(0));
        assert_eq!(
            (&wire_view.sight(), wire_view.me.me(wire_view.now, wire_view.seized)),
            (&*view.tiles, view.me)
        );
        assert!(wire_view.dots.iter().all(|dot| dot.tiles == 0), "a dot must not tell where it came from");
    }
}

#[test]
fn bots_fill_empty_seats_play_and_give_them_up_to_people() {
    let mut party = Party::within(Capacity { seats: 4, ..Capacity::DEFAULT }, &["Biro"]);
    party
        .ask(0, ToServer::Settings(RoomSettings { bots: 7, ..RoomSettings::default() }))
        .ask(0, ToServer::Start);
    assert_eq!(party.names(0), ["Biro", "Quill", "Nib", "Crayon"]);
    assert!(party.run(60).state().players[1..].iter().all(|bot| bot.bot && bot.body.set_out > 0));
    party.enter("Bo", Intent::Join, None).unwrap();
    assert_eq!(party.names(0), ["Biro", "Quill", "Nib", "Bo"]);
    assert_eq!(party.kick(0, Seat(1)).skip(1).names(0), ["Biro", "Nib", "Bo"]);
}

#[test]
fn a_silent_figure_stops_then_leaves_and_comes_back_like_the_dead() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    party.people[1].controls = EAST;
    party.run(4).people[1].is_hidden = true;
    let Body { at: stopped, .. } = party.run(290).state().players[1].body;
    assert_eq!((stopped, party.state().players[1].life), (at(15, 10), Life::Alive));
    assert!(party.run(20).roster(0).players[1].away);

    party.people[1].is_hidden = false;
    party.people[1].controls = Keys::default();
    assert!(matches!(party.run(160).state().players[1].life, Life::Dead(_)));
    assert_eq!(party.run(30).view(1).me.life, Life::Alive);
}

#[test]
fn a_dropped_seat_is_held_a_minute_and_its_score_all_round() {
    let mut party = Party::within(Capacity { seats: 2, ..Capacity::DEFAULT }, &["Ada", "Bo"]);
    party.ask(0, ToServer::Start).arrange(|state| state.players[1].tally.score = 4);
    assert_eq!(party.drop(1).skip(59).enter("Cy", Intent::Join, None), Err(Bye::Full));
    let cy = party.skip(1).enter("Cy", Intent::Join, None).unwrap();
    assert_eq!(party.come_back(1), Err(Bye::Full));
    let bo = party.ask(cy, ToServer::Leave).come_back(1).unwrap();
    assert_eq!(party.run(2).view(bo).row(Seat(1)).map(|row| (&*row.name, row.score)), Some(("Bo", 4)));

    party.arrange(|state| state.now = 36_590);
    assert_eq!(party.run(20).view(bo).round, 2);
    let rows: Vec<_> = party.view(bo).roster.iter().map(|row| (&*row.name, row.score)).collect();
    assert_eq!(rows, [("Ada", 0), ("Bo", 0)]);
}

#[test]
fn a_crowd_passing_through_pushes_out_no_score() {
    let mut party = Party::within(Capacity { kept_scores: 3, ..Capacity::DEFAULT }, &["Ada", "Bo"]);
    party.ask(0, ToServer::Start).arrange(|state| state.players[1].tally.score = 4);
    party.ask(1, ToServer::Leave);
    for _ in 0..10 {
        let passer = party.enter("Cy", Intent::Join, None).unwrap();
        party.ask(passer, ToServer::Leave);
    }
    assert_eq!(party.run(6).names(0).len(), 4);
    assert!(party.roster(0).players.iter().any(|row| row.score == 4 && row.away));
}

#[test]
fn four_spectators_follow_one_player_each_and_cannot_chat() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    let entered: Vec<_> = (0..5).map(|_| party.enter("Cy", Intent::Watch, None)).collect();
    assert_eq!(entered, [Ok(2), Ok(3), Ok(4), Ok(5), Err(Bye::SpectatorsFull)]);
    party.people[2].client.control(0, &Control::press("e"));
    party.run(20);
    for (watcher, player) in [(2, 1), (3, 0)] {
        let watched = party.view(watcher);
        let own = party.view(player);
        assert_eq!((watched.me.at, &watched.tiles), (own.me.at, &own.tiles));
    }
    assert_eq!(party.people[2].client.panel().prompt, "You are watching Bo.");
    assert_eq!(party.ask(2, ToServer::Say("He's behind you".into())).last_line(2), "Spectators cannot chat.");
    assert!(party.ask(1, ToServer::Follow(Seat(0))).last_line(1).starts_with("Only a spectator"));
    assert_eq!((party.state().players.len(), party.view(1).me.figure.seat), (2, Seat(1)));
}

#[test]
fn the_command_line_offers_kick_only_to_the_host() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    party.enter("Cy", Intent::Watch, None).unwrap();
    let [host, guest, _] = &mut party.run(6).people[..] else { panic!() };
    assert_eq!(host.client.request(r#"{"complete": "kick "}"#).unwrap(), r#"["Kick Bo","Kick Cy"]"#);
    assert!(
        guest.client.request(r#"{"enter": "kick Ada"}"#).unwrap_err().to_string().contains("Only the host")
    );
    host.client.request(r#"{"enter": "bye"}"#).unwrap();
    let question = host.client.request(r#"{"enter": "kick bo"}"#).unwrap();
    assert_eq!(question, r#"{"confirm_kick":{"person":2,"name":"Bo"}}"#);
    assert_eq!(party.run(6).names(0), ["Ada", "Bo"]);
    party.people[0].client.request(r#"{"kick": 2}"#).unwrap();
    assert_eq!(party.run(6).names(0), ["Ada"]);
    assert!(party.lines(2).ends_with(&["Ada: bye", "Bo was kicked out."]));
    assert!(matches!(party.people[1].news.last(), Some(News::Bye { reason: Bye::Kicked, retry: false, .. })));
}

#[test]
fn a_press_survives_a_queue_that_overflows() {
    let mut party = Party::hunting(&["Ada"]);
    party.people[0].is_hidden = true;
    let west = Keys { walk: Some(Way::W), ..EAST };
    for (first, ticks) in
        [(1000, vec![west, FIRE]), (1002, vec![Keys::default(); 8]), (1010, vec![Keys::default(); 8])]
    {
        party.room.receive(ConnectionId(0), InputBatch { first, ticks }.message(), party.now);
    }
    let player = party.run(30).state().players.remove(0);
    assert_eq!((player.body.at, player.tally.shots), (at(9, 10), 1));
}

#[test]
fn a_stride_and_a_shot_show_at_once_but_a_hit_waits_for_the_server() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    let ada = &mut party.people[0].client;
    ada.take_cues();
    (0..30).for_each(|tick| ada.play(if tick == 0 { Keys { fire: true, ..EAST } } else { Keys::default() }));
    let cues = ada.take_cues();
    assert!(matches!(&cues[..], [only] if only.caption.contains("shot")), "{cues:?}");
    let view = party.view(0);
    assert_eq!((view.me.at, view.me.dots, view.figures.len()), (at(11, 10), 5, 1));

    assert_eq!(party.run(40).view(0).row(Seat(0)).unwrap().score, -1);
    let later = party.people[0].client.take_cues();
    assert!(later.iter().all(|cue| !cue.caption.contains("shot")), "the shot was heard twice");
    assert!(party.view(0).figures.is_empty());
}

#[test]
fn the_music_ends_with_the_round() {
    let mut party = Party::hunting(&["Ada"]);
    assert!(party.people[0].client.music().is_some());
    assert_eq!(party.people[0].client.mood(), Mood::Calm);
    while !party.view(0).is_round_over() {
        party.run(60);
    }
    assert_eq!(party.people[0].client.mood(), Mood::Loss);
}

#[test]
fn a_wrong_prediction_is_eased_away_in_six_ticks() {
    let mut party = Party::hunting(&["Ada"]);
    party.arrange(|state| state.players[0].body = Body::standing(at(11, 10), 0));
    let mut corrections: Vec<f64> = (0..10).map(|_| party.run(1).people[0].client.correction()).collect();
    corrections.retain(|&correction| correction > 0.0);
    let sixths: Vec<f64> = corrections.iter().map(|correction| (correction * 6.0).round()).collect();
    assert_eq!(sixths, [6.0, 5.0, 4.0, 3.0, 2.0, 1.0]);
}

#[test]
fn others_are_drawn_four_ticks_behind_or_eight_under_jitter_and_never_stutter() {
    for (hold_up, delay) in [(1, 4), (6, 8)] {
        let mut hunt = started(0, 1);
        let mut client = HuntClient::default();
        client.receive(&encode(&ToClient::Setup(encode(&hunt.state().tuning))), 0).unwrap();
        let mut held = Vec::new();
        let mut shown = Vec::new();
        for tick in 1..=240 {
            hunt.step(&[]).unwrap();
            held.extend(WireView::of(&hunt, Seat(0), 0, Vec::new()).filter(|_| tick % 2 == 0));
            client.tick();
            for wire_view in held.extract_if(.., |_| tick % hold_up == 0) {
                client.receive(&encode(&ToClient::View(encode(&wire_view))), 0).unwrap();
            }
            shown.extend(client.view().map(|view| tick - view.now));
        }
        let settled = &shown[60..];
        assert!(settled.iter().all(|&behind| behind == settled[0]), "{shown:?}");
        assert!((delay..=delay + 1).contains(&settled[0]), "{shown:?}");
    }
}

#[test]
fn a_new_name_reaches_the_hunt_and_a_numbered_one_stays() {
    let mut party = Party::hunting(&["Ada", "Ada", "Bo"]);
    party.come_back(1).unwrap();
    party.enter("Robert", Intent::Join, token(2)).unwrap();
    assert_eq!(party.run(6).names(0), ["Ada", "Ada 2", "Robert"]);
    assert_eq!(party.last_line(0), "Bo is now called Robert.");
}

#[test]
fn a_line_said_between_rounds_is_drawn_then_and_as_the_next_begins() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    party.arrange(|state| state.now = 36_500);
    party.run(20).ask(1, ToServer::Say("good game".into()));
    assert_eq!(party.view(0).ticks_left(), 0);
    assert!(party.picture(0).contains("Bo: good game"));
    assert_eq!(party.run(100).view(0).round, 2);
    assert!(party.picture(0).contains("Bo: good game"));
}

#[test]
fn a_line_that_the_room_turns_down_comes_back_to_its_speaker() {
    let mut party = Party::hunting(&["Ada"]);
    for line in 1..=4 {
        party.people[0].client.request(&format!(r#"{{"enter": "line {line}"}}"#)).unwrap();
    }
    let Some(News::NotSaid { line, .. }) = party.run(1).people[0].news.last() else { panic!() };
    assert_eq!(line, "line 4");
    assert!(party.people[0].client.room().take_unconfirmed().is_empty());
}

#[test]
fn a_name_written_right_to_left_is_isolated_on_the_canvas() {
    let mut party = Party::hunting(&["Ada", "שרה"]);
    party.people[0].client.control(0, &Control::press("who"));
    let picture = party.ask(1, ToServer::Say("3 left".into())).picture(0);
    for text in ["\u{2068}שרה\u{2069}: 3 left", "In view: \u{2068}שרה\u{2069}."] {
        assert!(picture.contains(text), "{text}");
    }
}

#[test]
fn everyone_is_sent_the_tallies_once_the_round_is_over() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    party.arrange(|state| {
        state.now = 35_980;
        state.players[0].tally.shots = 7;
    });
    let shots = |party: &Party| party.view(1).row(Seat(0)).unwrap().tally.map(|tally| tally.shots);
    assert_eq!(shots(party.run(10)), None);
    assert_eq!(shots(party.run(20)), Some(7));
}
