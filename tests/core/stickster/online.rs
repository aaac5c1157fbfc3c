//! Rooms and clients, joined with no socket and no clock.

use std::time::Duration;

use curio::engine::Interactive;
use curio::engine::control::Control;
use curio::engine::paint::Svg;
use curio::engine::{Game, Seat};
use curio::games::stickster::online::client::{Client, News};
use curio::games::stickster::online::room::{Caller, Capacity, Link, Mail, Room};
use curio::games::stickster::online::wire::{
    Bye, Intent, Keys, MAX_MESSAGE_BYTES, Roster, Settings, ToClient, ToServer, Token, encode,
};
use curio::games::stickster::online::{Code, WireView};
use curio::games::stickster::rules::{Body, Hunt, Life, Place, State, View, Way};

use super::{at, started};
use crate::test;

const EAST: Keys = Keys { walk: Some(Way::E), turn: None, aim: None, fire: false, climb: None };
const FIRE: Keys = Keys { walk: None, fire: true, ..EAST };

#[derive(Default)]
struct Person {
    name: String,
    client: Client,
    news: Vec<News>,
    /// A hidden page receives, but does not tick.
    hidden: bool,
    keys: Keys,
}

/// People are numbered by their connections, each from an address of its own.
struct Party {
    room: Room,
    now: Duration,
    people: Vec<Person>,
}

impl Party {
    fn of(names: &[&str]) -> Self {
        Self::within(Capacity::USUAL, names)
    }

    fn within(capacity: Capacity, names: &[&str]) -> Self {
        let mut party =
            Self { room: Room::new(capacity, 1, Duration::ZERO), now: Duration::ZERO, people: Vec::new() };
        for (index, name) in names.iter().enumerate() {
            party.enter(name, if index == 0 { Intent::Create } else { Intent::Join }, None).unwrap();
        }
        party
    }

    /// The hunt has begun, in a corridor along y = 10 with no Stickster.
    fn hunting(names: &[&str]) -> Self {
        let mut party = Self::of(names);
        party.ask(0, ToServer::Start).run(2).arrange(|state| {
            let tile = |place: Place| {
                if place.is_inside_the_rim() && [2, 10].contains(&place.y) { '.' } else { '0' }
            };
            state.maze = vec![Place::all(1).map(tile).collect::<String>()].into();
            state.stickster.free_at = u32::MAX;
            for (player, x) in state.players.iter_mut().zip((10..).step_by(3)) {
                (player.body, player.facing, player.shielded_until) =
                    (Body::standing(at(x, 10), 0), Way::E, 0);
            }
        });
        party.run(20);
        party
    }

    fn enter(&mut self, name: &str, intent: Intent, token: Option<Token>) -> Result<usize, Bye> {
        self.enter_from(self.people.len(), name, intent, token)
    }

    /// From the same address as an earlier person.
    fn enter_from(
        &mut self,
        home: usize,
        name: &str,
        intent: Intent,
        token: Option<Token>,
    ) -> Result<usize, Bye> {
        let index = self.people.len();
        let mut person = Person { name: name.into(), ..Person::default() };
        person.client.greet(name, intent, token).unwrap();
        let Ok(ToServer::Hello(hello)) = ToServer::decode(&person.client.take_outgoing()[0]) else {
            panic!()
        };
        let (address, new_token) = ([192, 0, 2, home as u8].into(), Token([index as u8; 16]));
        self.room.admit(&Caller { link: Link(index as u64), address, hello, new_token }, self.now)?;
        self.people.push(person);
        self.run(1);
        Ok(index)
    }

    fn come_back(&mut self, person: usize) -> Result<usize, Bye> {
        let name = self.people[person].name.clone();
        self.enter(&name, Intent::Join, Some(Token([person as u8; 16])))
    }

    fn kick(&mut self, by: usize, seat: Seat) -> &mut Self {
        let &(_, person) = self.roster(by).people.iter().find(|it| it.0 == seat).unwrap();
        self.ask(by, ToServer::Kick(person))
    }

    /// The server is restarted, and the host opens the room again with what their page has kept.
    fn restart(&mut self, host: usize) -> usize {
        let lists = self.people[host].news.iter().rev().find_map(|news| match news {
            News::DoorLists { lists } => Some(lists.clone()),
            _ => None,
        });
        let intent = Intent::Reopen { settings: self.roster(host).settings, lists: lists.unwrap() };
        self.people.iter_mut().for_each(|person| person.client.disconnect());
        self.room = Room::new(Capacity::USUAL, 1, self.now);
        assert_eq!(self.enter("Early", Intent::Join, None), Err(Bye::Unknown));
        self.enter("Ada", intent, Some(Token([host as u8; 16]))).unwrap()
    }

    fn picture(&mut self, person: usize) -> String {
        let mut svg = Svg::default();
        self.people[person].client.render(&mut svg);
        svg.finish(self.people[person].client.frame.bounds().size())
    }

    fn drop(&mut self, person: usize) -> &mut Self {
        self.room.disconnect(Link(person as u64), self.now);
        self.people[person].client.disconnect();
        self
    }

    fn ask(&mut self, person: usize, message: ToServer) -> &mut Self {
        self.room.receive(Link(person as u64), message, self.now);
        self.run(6)
    }

    fn skip(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.run(6)
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            for (link, person) in (0..).zip(&mut self.people).filter(|(_, person)| !person.hidden) {
                person.client.play(person.keys);
                for bytes in person.client.take_outgoing() {
                    self.room.receive(Link(link), ToServer::decode(&bytes).unwrap(), self.now);
                }
            }
            self.now += Duration::from_secs(1) / 60;
            self.room.tick(self.now);
            for (Link(link), mail) in self.room.take_mail() {
                let bytes = match mail {
                    Mail::View(bytes) | Mail::Message(bytes) => bytes,
                    Mail::Close(bye) => encode(&ToClient::Bye(bye)),
                };
                let person = &mut self.people[link as usize];
                person.news.extend(person.client.receive(&bytes, 0).unwrap());
            }
        }
        self
    }

    fn state(&mut self) -> State {
        self.room.hunt().unwrap().save()
    }

    fn arrange(&mut self, change: impl FnOnce(&mut State)) {
        let mut state = State { screens: 1, ..self.state() };
        change(&mut state);
        *self.room.hunt().unwrap() = Hunt::load(state, Hunt::RULES).unwrap();
    }

    fn view(&self, person: usize) -> &View {
        self.people[person].client.view().unwrap()
    }

    fn roster(&self, person: usize) -> &Roster {
        let mut news = self.people[person].news.iter().rev();
        news.find_map(|news| if let News::Roster(roster) = news { Some(roster) } else { None }).unwrap()
    }

    fn names(&self, person: usize) -> Vec<&str> {
        self.roster(person).players.iter().map(|row| &*row.name).collect()
    }

    /// Chat and refusals.
    fn lines(&self, person: usize) -> Vec<&str> {
        let text = |news| {
            if let &News::Chat { ref text, .. }
            | &News::Refused { ref text }
            | &News::NotSaid { reason: ref text, .. } = news
            {
                Some(&**text)
            } else {
                None
            }
        };
        self.people[person].news.iter().filter_map(text).collect()
    }

    fn last_line(&self, person: usize) -> &str {
        self.lines(person).last().unwrap()
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    assert_eq!(Code::typed(" 7kq2-m9xd ").unwrap().to_string(), "7KQ2M9XD");
    assert_eq!(Code::typed("oOiIlL01").unwrap().to_string(), "00111101");
    for bad in ["7KQ2M9X", "7KQ2M9XDD", "7KQ2M9XU", "7KQ2M9É"] {
        assert!(Code::typed(bad).is_err(), "{bad}");
    }
    assert_eq!(Code::from_random(u64::MAX << 5).to_string(), "0ZZZZZZZ");
}

#[test]
fn a_view_crosses_the_wire_whole() {
    let mut hunt = started(7, 3);
    for tick in 0..600 {
        let input = Keys { walk: Some(Way::COMPASS[tick / 40 % 8]), ..FIRE }.input();
        hunt.step(&[(Seat(0), input)]).unwrap();
        let sent = ToClient::View(Box::new(WireView::of(&hunt, Seat(0), 0, Vec::new()).unwrap()));
        let Some(ToClient::View(wire_view)) = ToClient::decode(&encode(&sent)) else { panic!() };
        let view = hunt.view(Seat(0));
        assert_eq!(
            (&wire_view.sight(), wire_view.me.me(wire_view.now, wire_view.seized)),
            (&*view.tiles, view.me)
        );
        assert!(wire_view.dots.iter().all(|dot| dot.tiles == 0), "a dot must not tell where it came from");
    }
}

#[test]
fn a_lobby_waits_for_its_host_and_numbers_repeated_names() {
    let mut party = Party::of(&["Ada", "ada", "Ada", "sixteen letters!", "sixteen letters!", "Biro (bot)"]);
    assert_eq!(party.names(0), ["Ada", "ada 2", "Ada 3", "sixteen letters!", "sixteen letter 2", "Biro bot"]);
    for request in [ToServer::Start, ToServer::Settings(Settings { bots: 7, ..Settings::default() })] {
        assert_eq!(party.ask(1, request).last_line(1), "Only the host can do that.");
    }
    assert!(party.room.hunt().is_none() && party.people[1].client.view().is_none());
    assert_eq!(party.ask(0, ToServer::Start).view(1).me.figure.seat, Seat(1));
}

#[test]
fn bots_fill_empty_seats_play_and_give_them_up_to_people() {
    let mut party = Party::within(Capacity { seats: 4, ..Capacity::USUAL }, &["Biro"]);
    party.ask(0, ToServer::Settings(Settings { bots: 7, ..Settings::default() })).ask(0, ToServer::Start);
    assert_eq!(party.names(0), ["Biro", "Quill", "Nib", "Crayon"]);
    assert!(party.run(60).state().players[1..].iter().all(|bot| bot.bot && bot.body.set_out > 0));
    party.enter("Bo", Intent::Join, None).unwrap();
    assert_eq!(party.names(0), ["Biro", "Quill", "Nib", "Bo"]);
    assert_eq!(party.kick(0, Seat(1)).skip(1).names(0), ["Biro", "Nib", "Bo"]);
}

#[test]
fn a_silent_figure_stops_then_leaves_and_comes_back_like_the_dead() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    party.people[1].keys = EAST;
    party.run(4).people[1].hidden = true;
    let Body { at: stopped, .. } = party.run(290).state().players[1].body;
    assert_eq!((stopped, party.state().players[1].life), (at(15, 10), Life::Alive));
    assert!(party.run(20).roster(0).players[1].away);

    (party.people[1].hidden, party.people[1].keys) = (false, Keys::default());
    assert!(matches!(party.run(160).state().players[1].life, Life::Dead(_)));
    assert_eq!(party.run(30).view(1).me.life, Life::Alive);
}

#[test]
fn a_dropped_seat_is_held_a_minute_and_its_score_all_round() {
    let mut party = Party::within(Capacity { seats: 2, ..Capacity::USUAL }, &["Ada", "Bo"]);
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
    let mut party = Party::within(Capacity { kept_scores: 3, ..Capacity::USUAL }, &["Ada", "Bo"]);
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
fn the_longest_connected_player_is_host_until_the_creator_returns() {
    let mut party = Party::of(&["Ada", "Bo", "Cy"]);
    let bo = party.come_back(1).unwrap();
    assert_eq!(party.drop(0).skip(29).roster(bo).host, Some(Seat(0)));
    assert_eq!(party.skip(1).roster(bo).host, Some(Seat(2)));
    assert_eq!(party.last_line(bo), "Cy is now the host.");
    assert!(party.kick(2, Seat(0)).last_line(2).contains("creator"));

    let ada = party.come_back(0).unwrap();
    assert_eq!(party.roster(bo).host, Some(Seat(0)));
    assert_eq!(party.ask(ada, ToServer::Leave).roster(bo).host, Some(Seat(2)));
}

#[test]
fn a_lock_keeps_out_only_newcomers() {
    let mut party = Party::of(&["Ada", "Bo"]);
    let watcher = party.enter("Cy", Intent::Watch, None).unwrap();
    party.ask(0, ToServer::Settings(Settings { locked: true, ..Settings::default() })).drop(1).skip(100);
    for intent in [Intent::Join, Intent::Watch] {
        assert_eq!(party.enter("Di", intent, None), Err(Bye::Locked));
    }
    assert_eq!(party.come_back(watcher), Err(Bye::Locked));
    assert!(party.come_back(1).is_ok());
}

#[test]
fn four_spectators_follow_one_player_each_and_cannot_chat() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    let entered: Vec<_> = (0..5).map(|_| party.enter("Cy", Intent::Watch, None)).collect();
    assert_eq!(entered, [Ok(2), Ok(3), Ok(4), Ok(5), Err(Bye::GalleryFull)]);
    party.people[2].client.control(0, &Control::press("e"));
    party.run(20);
    for (watcher, player) in [(2, 1), (3, 0)] {
        let (watched, own) = (party.view(watcher), party.view(player));
        assert_eq!((watched.me.at, &watched.tiles), (own.me.at, &own.tiles));
    }
    assert_eq!(party.people[2].client.panel().prompt, "You are watching Bo.");
    assert_eq!(party.ask(2, ToServer::Say("He's behind you".into())).last_line(2), "Spectators cannot chat.");
    assert!(party.ask(1, ToServer::Follow(Seat(0))).last_line(1).starts_with("Only a spectator"));
    assert_eq!((party.state().players.len(), party.view(1).me.figure.seat), (2, Seat(1)));
}

#[test]
fn a_latecomer_gets_the_last_twenty_lines_but_none_of_the_kicked() {
    let mut party = Party::of(&["Al", "Bo"]);
    for line in 1..=21 {
        party.ask(0, ToServer::Say(line.to_string())).skip(2);
    }
    party.ask(1, ToServer::Say("rude".into())).kick(0, Seat(1));
    let late = party.enter("Cy", Intent::Join, None).unwrap();
    let lines = (3..=21).map(|line| (Seat(0), format!("Al: {line}"))).collect();
    assert!(party.people[late].news.contains(&News::Earlier { lines }));
}

#[test]
fn chat_is_three_lines_in_five_seconds_of_at_most_200_characters() {
    let mut party = Party::of(&["Ada"]);
    for text in ["1", "2", &"é".repeat(201), &"é".repeat(200), "4"] {
        party.ask(0, ToServer::Say(text.into()));
    }
    party.skip(5).ask(0, ToServer::Say("5".into()));
    let starts: Vec<String> = party.lines(0)[1..].iter().map(|line| line.chars().take(6).collect()).collect();
    assert_eq!(starts, ["Ada: 1", "Ada: 2", "A mess", "Ada: é", "That w", "Ada: 5"]);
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
    party.people[0].hidden = true;
    let west = Keys { walk: Some(Way::W), ..EAST };
    for (first, ticks) in
        [(1000, vec![west, FIRE]), (1002, vec![Keys::default(); 8]), (1010, vec![Keys::default(); 8])]
    {
        party.room.receive(Link(0), ToServer::Input { first, ticks }, party.now);
    }
    let player = party.run(30).state().players.remove(0);
    assert_eq!((player.body.at, player.tally.shots), (at(9, 10), 1));
}

#[test]
fn a_stride_and_a_shot_show_at_once_but_a_hit_waits_for_the_server() {
    let mut party = Party::hunting(&["Ada", "Bo"]);
    let ada = &mut party.people[0].client;
    ada.cues.clear();
    (0..30).for_each(|tick| ada.play(if tick == 0 { Keys { fire: true, ..EAST } } else { Keys::default() }));
    assert_eq!(ada.cues.len(), 1);
    let view = party.view(0);
    assert_eq!((view.me.at, view.me.dots, view.figures.len()), (at(11, 10), 5, 1));

    assert_eq!(party.run(40).view(0).row(Seat(0)).unwrap().score, -1);
    let shots = party.people[0].client.cues.iter().filter(|cue| cue.caption.contains("shot"));
    assert_eq!((shots.count(), party.view(0).figures.len()), (1, 0));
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
        let (mut hunt, mut client) = (started(0, 1), Client::default());
        let tuning = hunt.state().tuning;
        client.receive(&encode(&ToClient::Round { number: 1, tuning }), 0).unwrap();
        let (mut held, mut shown) = (Vec::new(), Vec::new());
        for tick in 1..=240 {
            hunt.step(&[]).unwrap();
            held.extend(WireView::of(&hunt, Seat(0), 0, Vec::new()).filter(|_| tick % 2 == 0));
            client.tick();
            for wire_view in held.extract_if(.., |_| tick % hold_up == 0) {
                client.receive(&encode(&ToClient::View(Box::new(wire_view))), 0).unwrap();
            }
            shown.extend(client.view().map(|view| tick - view.now));
        }
        let settled = &shown[60..];
        assert!(settled.iter().all(|&behind| behind == settled[0]), "{shown:?}");
        assert!((delay..=delay + 1).contains(&settled[0]), "{shown:?}");
    }
}

#[test]
fn a_kick_that_comes_late_misses_the_next_holder_of_the_seat() {
    let mut party = Party::within(Capacity { kept_scores: 0, ..Capacity::USUAL }, &["Ada", "Bo"]);
    let (seat, bo) = party.roster(0).people[1];
    party.ask(1, ToServer::Leave).enter("Cy", Intent::Join, None).unwrap();
    assert_eq!(party.roster(0).players[1].seat, seat);
    assert_eq!(party.ask(0, ToServer::Kick(bo)).last_line(0), "They have already gone.");
    assert_eq!(party.names(0), ["Ada", "Cy"]);
}

#[test]
fn a_reopened_room_keeps_its_lock_its_guests_and_its_bans() {
    let mut party = Party::of(&["Ada", "Bo", "Cy"]);
    let watcher = party.enter("Di", Intent::Watch, None).unwrap();
    let settings = Settings { locked: true, ..Settings::default() };
    party.kick(0, Seat(2)).ask(0, ToServer::Settings(settings)).skip(4 * 60);
    assert!(party.people[1].news.iter().all(|news| !matches!(news, News::DoorLists { .. })));
    let ada = party.restart(0);

    assert_eq!(party.come_back(2), Err(Bye::Kicked));
    assert_eq!(party.enter_from(2, "Not Cy", Intent::Join, None), Err(Bye::Barred));
    assert_eq!(party.enter("Ed", Intent::Join, None), Err(Bye::Locked));
    assert_eq!(party.come_back(watcher), Err(Bye::Locked));
    party.enter("Di", Intent::Watch, Some(Token([watcher as u8; 16]))).unwrap();
    party.come_back(1).unwrap();
    party.come_back(1).unwrap();
    assert_eq!(party.names(ada), ["Ada", "Bo"]);

    party.ask(ada, ToServer::Settings(Settings::default())).skip(6 * 60);
    party.enter_from(2, "Not Cy", Intent::Join, None).unwrap();
    assert_eq!(party.come_back(2), Err(Bye::Kicked));
}

#[test]
fn the_fullest_lists_fit_in_a_hello() {
    let mut party = Party::within(Capacity { kept_scores: 128, ..Capacity::USUAL }, &["Ada"]);
    for passer in 1..=210 {
        party.enter("Cy", Intent::Join, None).unwrap();
        match passer % 3 {
            0 => party.kick(0, party.roster(0).players[1].seat),
            _ => party.ask(passer, ToServer::Leave),
        };
    }
    let Some(News::DoorLists { lists }) =
        party.people[0].news.iter().rfind(|news| matches!(news, News::DoorLists { .. })).cloned()
    else {
        panic!()
    };
    assert_eq!((lists.guests.len(), lists.kicked.len(), lists.barred.len()), (128, 64, 32));
    let mut client = Client::default();
    let intent = Intent::Reopen { settings: Settings::default(), lists };
    client.greet(&"🦆".repeat(16), intent, Some(Token([0; 16]))).unwrap();
    assert!(client.take_outgoing()[0].len() <= MAX_MESSAGE_BYTES);
}

#[test]
fn a_new_name_reaches_the_hunt_and_a_numbered_one_stays() {
    let mut party = Party::hunting(&["Ada", "Ada", "Bo"]);
    party.come_back(1).unwrap();
    party.enter("Robert", Intent::Join, Some(Token([2; 16]))).unwrap();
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
    assert!(party.people[0].client.take_unconfirmed().is_empty());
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
