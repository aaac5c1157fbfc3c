//! What a hunt in a room leaves behind, and how it outlasts a reload of its hosting page.

use curio::engine::{Entry, Game, Seat, Status, json};
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::stickster::online::Keys;
use curio::games::stickster::rules::Way;
use curio::rooms::Capacity;
use curio::rooms::protocol::{Bye, Intent, PersonId, RoomSettings, ToServer};

use super::online::Party;
use crate::test;

const GAME: Entry = Entry::of::<ScreamOfTheStickster>();

fn begun(settings: RoomSettings) -> Party {
    let mut party = Party::of(&["Ada", "Bo", "Cy"]);
    party.ask(0, ToServer::Settings(settings)).ask(0, ToServer::Start);
    party
}

/// Everyone runs about and fires, until the round is over or so many seconds have passed.
fn roam(party: &mut Party, seconds: usize) {
    for second in 0..seconds {
        for (index, person) in party.people.iter_mut().enumerate() {
            let walk = Some(Way::COMPASS[(second * 3 + index) % Way::COMPASS.len()]);
            person.controls = Keys { walk, fire: second % 2 == 0, pick: Some(0), ..Keys::IDLE };
        }
        if party.run(60).hunt().state().is_splash() {
            return;
        }
    }
}

/// Gives how many steps came before it.
fn check_record(party: &mut Party, person: usize, seat: Seat) -> u64 {
    let kept = party.transcribed(person).unwrap();
    let game = (GAME.restore)(&kept.record).unwrap();
    assert!(!game.verify().unwrap().from_seed);
    let view: serde_json::Value = json::read(&game.view(None)).unwrap();
    assert_eq!(view["me"]["figure"]["seat"], seat.0);
    assert_ne!(game.status(), Status::Playing);

    let state = party.state();
    let value = match state.chase.as_ref().filter(|_| kept.result.options["mode"] == "descent") {
        Some(chase) => chase.points,
        None => state.player(seat).unwrap().tally.score,
    };
    assert_eq!((kept.result.value, kept.result.repeatable), (value, false));
    json::read::<serde_json::Value>(&kept.record).unwrap()["earlier_steps"].as_u64().unwrap()
}

#[test]
fn a_stored_record_of_a_room_verifies_from_where_its_player_joined() {
    let game = (GAME.restore)(include_str!("../../fixtures/room-hunt.json")).unwrap();
    assert!(!game.verify().unwrap().from_seed);
    assert_ne!(game.status(), Status::Playing);
}

#[test]
fn each_mode_leaves_every_player_a_record_through_their_own_eyes_once_it_is_over() {
    for (mode, role) in [(0, None), (1, None), (2, None), (2, Some(PersonId(2)))] {
        let mut party = begun(RoomSettings { bots: 1, mode, role, ..RoomSettings::default() });
        let watcher = party.enter("Wu", Intent::Watch, None).unwrap();
        roam(&mut party, 4);
        party.kick(0, Seat(2));
        let di = party.enter("Di", Intent::Join, None).unwrap();
        party.drop(1).run(30);
        let bo = party.come_back(1).unwrap();
        assert!([0, bo, di].into_iter().all(|person| party.transcribed(person).is_none()));

        roam(&mut party, 1200);
        assert_eq!(check_record(&mut party, 0, Seat(0)), 1);
        assert_eq!(check_record(&mut party, bo, Seat(1)), 1);
        assert!(check_record(&mut party, di, Seat(2)) > 240);
        assert!(party.transcribed(watcher).is_none());
    }
}

#[test]
fn a_seat_beyond_the_twelfth_has_a_record_too() {
    let mut party = Party::within(Capacity::DEFAULT, &["Ada"]);
    for passer in 1..=12 {
        party.enter("Cy", Intent::Join, None).unwrap();
        party.ask(passer, ToServer::Leave);
    }
    let bo = party.enter("Bo", Intent::Join, None).unwrap();
    party
        .ask(0, ToServer::Settings(RoomSettings { mode: 2, ..RoomSettings::default() }))
        .ask(0, ToServer::Start);
    roam(&mut party, 200);
    check_record(&mut party, bo, Seat(13));
}

#[test]
fn a_hunt_that_the_host_ends_leaves_nothing() {
    let mut party = begun(RoomSettings::default());
    roam(&mut party, 2);
    party.ask(0, ToServer::Stop);
    assert!(party.transcribed(0).is_none());
}

#[test]
fn the_next_round_is_not_the_one_that_a_players_record_leads_to() {
    let mut party = begun(RoomSettings::default());
    party.arrange(|state| state.now = state.tuning.round_with_splash() - 1);
    let mut foreseen = party.hunt().clone();
    foreseen.step(&[]).unwrap();
    let state = party.run(1).state();
    assert_eq!((state.round, state.players.len()), (foreseen.state().round, 3));
    assert_ne!(state.maze, foreseen.state().maze);
}

#[test]
fn a_reload_of_the_hosting_page_keeps_the_hunt_and_holds_it_until_everyone_is_back() {
    let mut party = begun(RoomSettings { bots: 1, mode: 2, ..RoomSettings::default() });
    roam(&mut party, 3);
    party.kick(0, Seat(2));
    let before = party.state();
    party.reload();
    let ada = party.come_back(0).unwrap();
    assert_eq!(party.run(120).state(), before);
    assert_eq!(party.come_back(2), Err(Bye::Kicked));

    let bo = party.come_back(1).unwrap();
    assert_eq!(party.run(9).state().now, before.now + 10);
    roam(&mut party, 200);
    check_record(&mut party, ada, Seat(0));
    check_record(&mut party, bo, Seat(1));
}

#[test]
fn a_resumed_hunt_waits_no_more_than_ten_seconds() {
    let mut party = begun(RoomSettings::default());
    party.reload();
    party.come_back(0).unwrap();
    let now = party.skip(9).state().now;
    assert!(party.skip(1).state().now > now);
}
