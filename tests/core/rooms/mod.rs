//! What a room does for any game.

mod hosted_race;
mod page_room;
pub mod party;

use curio::engine::Seat;
use curio::rooms::access_lists::AccessLists;
use curio::rooms::protocol::{
    Bye, Intent, MAX_MESSAGE_BYTES, RoomSettings, Roster, ToClient, ToServer, encode,
};
use curio::rooms::{Capacity, Code, GameClient, HostedGame, News};

use self::hosted_race::{RACE, RaceClient};
use self::party::{Played, token};
use crate::engine::race as race_game;
use crate::test;

type Party = party::Party<RaceClient>;

impl Played for RaceClient {
    const GAME: HostedGame = RACE;
    /// A stride, if one is to be sent.
    type Controls = Option<u8>;

    fn play_tick(&mut self, stride: Option<u8>) {
        if let Some(stride) = stride {
            self.keep_to(stride);
        }
    }
}

#[test]
fn a_race_is_hosted_with_a_bot_chat_a_spectator_a_lock_and_a_kick() {
    let mut party = Party::of(&["Ada", "Bo"]);
    let cy = party.enter("Cy", Intent::Watch, None).unwrap();
    let settings = RoomSettings { bots: 7, locked: true, ..RoomSettings::default() };
    party.ask(0, ToServer::Settings(settings));
    assert_eq!(party.names(cy), ["Ada", "Bo", "Hare"]);
    assert_eq!(party.enter("Di", Intent::Join, None), Err(Bye::Locked));

    party.ask(0, ToServer::Start);
    party.people[1].controls = Some(2);
    party.run(150).ask(1, ToServer::Say("Keep up".into()));
    assert_eq!(party.names(cy), ["Bo", "Hare", "Ada"]);
    assert!(party.lines(cy).ends_with(&["Hare (bot): Catch me!", "Bo: Keep up"]));

    let distances = |party: &Party| [0, 1, cy].map(|person| party.people[person].client.distance);
    assert_eq!(distances(&party), [Some(0), Some(312), Some(0)]);
    party.ask(cy, ToServer::Follow(Seat(1)));
    assert_eq!(distances(&party), [Some(0), Some(324), Some(324)]);
    assert_eq!(party.people[cy].news.iter().filter(|news| **news == News::FirstView).count(), 1);

    party.kick(0, Seat(1));
    assert_eq!(party.bye(1), Some(Bye::Kicked));
    assert_eq!(party.names(cy), ["Hare", "Ada", "Tortoise"]);
    assert_eq!(party.people[cy].client.distance, Some(6), "the spectator sees the seat's next holder");
    assert_eq!(party.come_back(1), Err(Bye::Kicked));
}

#[test]
fn a_spectator_is_shown_a_person_before_a_bot_that_leads() {
    let mut party = Party::of(&["Ada"]);
    party.ask(0, ToServer::Settings(RoomSettings { bots: 1, ..RoomSettings::default() }));
    party.ask(0, ToServer::Start).run(150);
    let bo = party.enter("Bo", Intent::Watch, None).unwrap();
    party.run(6);
    assert_eq!(party.names(bo), ["Hare", "Ada"]);
    assert_eq!(party.people[bo].client.distance, Some(0));
}

#[test]
fn a_game_may_seat_fewer_than_the_server_allows() {
    let mut party = Party::of(&["Ada", "Bo", "Cy"]);
    assert_eq!(party.enter("Di", Intent::Join, None), Err(Bye::Full));
    assert_eq!(party.room.summary().seats, 3);
}

#[test]
fn an_input_that_the_game_cannot_read_closes_only_its_own_connection() {
    let mut party = Party::of(&["Ada", "Bo"]);
    party.ask(0, ToServer::Start).ask(1, ToServer::Input(encode(&3_u8)));
    assert_eq!([0, 1].map(|person| party.bye(person)), [None, Some(Bye::Malformed)]);
}

#[test]
fn a_client_of_the_first_release_is_told_both_versions() {
    let first_hello = [0, 1, 3, b'A', b'd', b'a', 0, 0];
    assert_eq!(ToServer::decode(&first_hello), Err(Bye::Version { server: 4, client: 1 }));
}

#[test]
fn a_roster_may_name_as_many_people_as_there_are_seats_and_no_more() {
    let party = Party::of(&["Ada"]);
    let roster = party.roster(0);
    let is_read = |people: usize| {
        let spectators = vec![roster.players[0].person.clone(); people - roster.players.len()];
        ToClient::decode(&encode(&ToClient::Roster(Roster { spectators, ..roster.clone() }))).is_ok()
    };
    assert_eq!([256, 257].map(is_read), [true, false]);
}

#[test]
fn what_a_host_s_page_has_stored_reopens_its_room() {
    let stored = r#"{"reopen": {
        "settings": {"bots": 1, "listed": false, "locked": true},
        "lists": {
            "guests": [{"fingerprint": [1, 2, 3, 4, 5, 6, 7, 8], "only_watches": true}],
            "kicked": [[8, 7, 6, 5, 4, 3, 2, 1]],
            "barred": [[4095, 10]]
        }
    }}"#;
    let mut party = Party::of(&[]);
    party.enter("Ada", serde_json::from_str(stored).unwrap(), None).unwrap();
    let AccessLists { guests, kicked, barred } = party.lists(0).unwrap();
    assert_eq!((guests.len(), kicked.len(), barred.len()), (2, 1, 1));
    assert_eq!(party.names(0), ["Ada", "Hare"]);
    assert_eq!(party.enter("Bo", Intent::Join, None), Err(Bye::Locked));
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
fn repeated_names_are_numbered_and_nobody_passes_for_a_bot() {
    assert_eq!(Party::of(&["Ada", "ada", "Ada"]).names(0), ["Ada", "ada 2", "Ada 3"]);
    let party = Party::of(&["sixteen letters!", "sixteen letters!", "Hare (bot)"]);
    assert_eq!(party.names(0), ["sixteen letters!", "sixteen letter 2", "Hare bot"]);
    assert_eq!(Party::of(&["Hare ((bot))", "Fox (BoT)"]).names(0), ["Hare bot", "Fox BoT"]);
}

#[test]
fn a_lobby_waits_for_its_host() {
    let mut party = Party::of(&["Ada", "Bo"]);
    for request in [ToServer::Start, ToServer::Settings(RoomSettings { bots: 7, ..RoomSettings::default() })]
    {
        assert_eq!(party.ask(1, request).last_line(1), "Only the host can do that.");
    }
    assert!(!party.roster(1).started && party.people[1].client.distance.is_none());
    assert_eq!(party.ask(0, ToServer::Start).people[1].client.distance, Some(0));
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
    party
        .ask(0, ToServer::Settings(RoomSettings { locked: true, ..RoomSettings::default() }))
        .drop(1)
        .skip(100);
    for intent in [Intent::Join, Intent::Watch] {
        assert_eq!(party.enter("Di", intent, None), Err(Bye::Locked));
    }
    assert_eq!(party.come_back(watcher), Err(Bye::Locked));
    assert!(party.come_back(1).is_ok());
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
fn a_kick_that_comes_late_misses_the_next_holder_of_the_seat() {
    let mut party = Party::within(Capacity { kept_scores: 0, ..Capacity::DEFAULT }, &["Ada", "Bo"]);
    let bo = party.roster(0).players[1].person.clone();
    party.ask(1, ToServer::Leave).enter("Cy", Intent::Join, None).unwrap();
    assert_eq!(party.roster(0).players[1].person.seat, bo.seat);
    assert_eq!(party.ask(0, ToServer::Kick(bo.id)).last_line(0), "They have already gone.");
    assert_eq!(party.names(0), ["Ada", "Cy"]);
}

#[test]
fn a_reopened_room_keeps_its_lock_its_guests_and_its_bans() {
    let mut party = Party::of(&["Ada", "Bo", "Cy"]);
    let watcher = party.enter("Di", Intent::Watch, None).unwrap();
    let settings = RoomSettings { locked: true, ..RoomSettings::default() };
    party.kick(0, Seat(2)).ask(0, ToServer::Settings(settings)).skip(4 * 60);
    assert_eq!(party.lists(1), None);
    let ada = party.restart(0);

    assert_eq!(party.come_back(2), Err(Bye::Kicked));
    assert_eq!(party.enter_from(2, "Not Cy", Intent::Join, None), Err(Bye::Barred));
    assert_eq!(party.enter("Ed", Intent::Join, None), Err(Bye::Locked));
    assert_eq!(party.come_back(watcher), Err(Bye::Locked));
    party.enter("Di", Intent::Watch, token(watcher)).unwrap();
    party.come_back(1).unwrap();
    party.come_back(1).unwrap();
    assert_eq!(party.names(ada), ["Ada", "Bo"]);

    party.ask(ada, ToServer::Settings(RoomSettings::default())).skip(6 * 60);
    party.enter_from(2, "Not Cy", Intent::Join, None).unwrap();
    assert_eq!(party.come_back(2), Err(Bye::Kicked));
}

#[test]
fn the_fullest_lists_fit_in_a_hello() {
    const LONGEST_GAME_ID: usize = 16;
    let mut party = Party::within(Capacity { kept_scores: 128, ..Capacity::DEFAULT }, &["Ada"]);
    for passer in 1..=210 {
        party.enter("Cy", Intent::Join, None).unwrap();
        match passer % 3 {
            0 => party.kick(0, party.roster(0).players[1].person.seat),
            _ => party.ask(passer, ToServer::Leave),
        };
    }
    let lists = party.lists(0).unwrap();
    assert_eq!((lists.guests.len(), lists.kicked.len(), lists.barred.len()), (128, 64, 32));
    let mut client = RaceClient::default();
    let intent = Intent::Reopen { settings: RoomSettings::default(), lists: lists.into() };
    client.greet(&"🦆".repeat(16), intent, token(0)).unwrap();
    assert!(client.room().take_outgoing()[0].len() + LONGEST_GAME_ID <= MAX_MESSAGE_BYTES);
}
