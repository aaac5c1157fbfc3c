//! A room in a page: what its connections may do, and when it needs waking.

use std::time::Duration;

use curio::rooms::access_lists::Token;
use curio::rooms::protocol::{Bye, Hello, Intent, PersonId, ToServer, VERSION, encode};
use curio::rooms::{Capacity, ConnectionId, HostedGame, Outgoing, PageRoom, Room, Seeds, TickCount};

use super::hosted_race::RACE;
use crate::test;

const START: Duration = Duration::from_secs(1);

fn hello(game: &HostedGame, intent: Intent, token: Option<Token>) -> Vec<u8> {
    encode(&ToServer::Hello(Hello {
        version: VERSION,
        name: "Bo".into(),
        intent,
        token,
        game: game.id.into(),
    }))
}

/// Opens a connection, sends these on it, and says why it was closed, if it was.
fn fate(room: &mut PageRoom, id: u8, messages: &[Vec<u8>]) -> Option<Bye> {
    let connection = ConnectionId(id.into());
    room.open(connection, id == 0, START);
    for message in messages {
        room.receive(connection, message, || Token([id; 16]), START);
    }
    closing(room, connection)
}

fn closing(room: &mut PageRoom, connection: ConnectionId) -> Option<Bye> {
    room.take_outgoing().into_iter().find_map(|(to, outgoing)| match outgoing {
        Outgoing::Close(bye) if to == connection => Some(bye),
        _ => None,
    })
}

fn empty(game: HostedGame) -> PageRoom {
    PageRoom::new(Room::new(game, Capacity::DEFAULT, Seeds::fixed(1), START), START)
}

fn created(game: HostedGame) -> PageRoom {
    let mut room = empty(game);
    assert_eq!(fate(&mut room, 0, &[hello(&game, Intent::Create, None)]), None);
    room
}

#[test]
fn only_the_hosting_page_creates_the_room_and_only_once() {
    let create = [hello(&RACE, Intent::Create, None)];
    let mut room = empty(RACE);
    assert_eq!(fate(&mut room, 1, &create), Some(Bye::Taken));
    assert_eq!(fate(&mut room, 2, &[hello(&RACE, Intent::Join, None)]), Some(Bye::Unknown));
    assert_eq!(fate(&mut room, 0, &create), None);
    room.disconnect(ConnectionId(0), START);
    assert_eq!(fate(&mut room, 0, &create), Some(Bye::Taken));
}

#[test]
fn a_guests_messages_have_the_servers_limits() {
    let join = hello(&RACE, Intent::Join, None);
    let pings = |count| [vec![join.clone()], vec![encode(&ToServer::Ping(1)); count]].concat();
    let other_game = HostedGame { id: "other", ..RACE };
    for (messages, bye) in [
        (pings(399), None),
        (pings(400), Some(Bye::Flood)),
        (vec![join.clone(), vec![0xff; 2048]], Some(Bye::Malformed)),
        (vec![join.clone(), vec![0xff; 2049]], Some(Bye::Oversize)),
        (vec![join.clone(), join.clone()], Some(Bye::Malformed)),
        (vec![encode(&ToServer::Start)], Some(Bye::Malformed)),
        (vec![vec![0, 99]], Some(Bye::Version { server: VERSION, client: 99 })),
        (vec![hello(&other_game, Intent::Join, None)], Some(Bye::OtherGame)),
    ] {
        let mut room = created(RACE);
        assert_eq!(fate(&mut room, 1, &messages), bye);
        assert_eq!(room.room.summary().players, 1 + usize::from(bye.is_none()));
    }
}

#[test]
fn a_connection_has_five_seconds_to_say_hello_and_there_are_at_most_eighty() {
    let mut room = created(curio::games::garden::online::HOSTED);
    assert_eq!(room.advance(|| START), None);
    for id in 1..80 {
        assert_eq!(fate(&mut room, id, &[]), None);
    }
    assert_eq!(fate(&mut room, 80, &[]), Some(Bye::Full));
    let due = room.advance(|| START).unwrap();
    assert_eq!(due, START + Duration::from_secs(5));
    assert_eq!(room.advance(|| due), None);
    assert_eq!(closing(&mut room, ConnectionId(79)), Some(Bye::Silent));
}

#[test]
fn a_kick_holds_by_token_and_bars_nobody_else() {
    let mut room = created(RACE);
    let join = |token| [hello(&RACE, Intent::Join, token)];
    fate(&mut room, 1, &join(None));
    room.receive(ConnectionId(0), &encode(&ToServer::Kick(PersonId(2))), || unreachable!(), START);
    assert_eq!(closing(&mut room, ConnectionId(1)), Some(Bye::Kicked));
    assert_eq!(fate(&mut room, 2, &join(Some(Token([1; 16])))), Some(Bye::Kicked));
    assert_eq!(fate(&mut room, 3, &join(None)), None);
}

#[test]
fn it_ticks_sixty_times_a_second_and_drops_what_a_freeze_has_missed() {
    let mut room = created(RACE);
    let mut now = START;
    while now < START + Duration::from_millis(990) {
        now = room.advance(|| now).unwrap();
    }
    assert_eq!(room.tick_count, TickCount { ticks: 60, late: 0 });
    let thawed = now + Duration::from_secs(60);
    assert!(room.advance(|| thawed).unwrap() > thawed);
    assert_eq!(room.room.summary().players, 1);
}
