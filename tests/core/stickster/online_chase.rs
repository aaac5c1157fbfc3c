//! The Descent and the Skirmish in a room.

use curio::engine::control::Control;
use curio::engine::{Game, Interactive, Pilot, Seat};
use curio::games::stickster::Companion;
use curio::games::stickster::modes::Options;
use curio::games::stickster::online::{Keys, WireView};
use curio::games::stickster::rules::{
    ChaseMode, ChaseView, Hunt, Life, PenKind, Stance, TICKS_PER_SECOND, Thing, ThingKind,
};
use curio::rooms::protocol::{Intent, PersonId, RoomSettings, ToClient, ToServer, encode};
use curio::rooms::{ConnectionId, GameClient, News};

use super::at;
use super::online::{EAST, Party};
use super::pages::{chase, clear, put_him};
use crate::test;

const DESCENT: RoomSettings = RoomSettings { bots: 0, listed: false, locked: false, mode: 1, role: None };
const SKIRMISH: RoomSettings = RoomSettings { mode: 2, ..DESCENT };
/// The second person to enter is the Stickster.
const HUNTED_BY_BO: RoomSettings = RoomSettings { role: Some(PersonId(2)), ..SKIRMISH };

impl Party {
    fn playing(settings: RoomSettings, names: &[&str]) -> Self {
        let mut party = Self::of(names);
        party.ask(0, ToServer::Settings(settings)).ask(0, ToServer::Start);
        party
    }

    fn chase(&self, person: usize) -> &ChaseView {
        self.view(person).chase.as_ref().unwrap()
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..40_000 {
            if is_done(self.run(1)) {
                return self;
            }
        }
        panic!("it never came about");
    }

    /// The largest error in a person's prediction over so many ticks, in tiles.
    fn worst_correction(&mut self, person: usize, ticks: u32) -> f64 {
        (0..ticks).map(|_| self.run(1).people[person].client.correction()).fold(0.0, f64::max)
    }

    fn onlookers(&self) -> Vec<&str> {
        self.roster(0).spectators.iter().map(|person| &*person.name).collect()
    }
}

#[test]
fn a_chase_crosses_the_wire_whole_and_small() {
    let mut hunt = Hunt::start(&Options::Descent { bots: 3, players: 1 }, 1, Hunt::RULES).unwrap();
    let mut pilots: [Companion; 4] = Default::default();
    let mut sizes = Vec::new();
    for _ in 0..2400 {
        let input = |(seat, pilot): (Seat, &mut Companion)| {
            pilot.observe(&hunt.view(seat), &hunt.events(seat));
            (seat, pilot.choose(&hunt.view(seat)).unwrap().input)
        };
        let inputs: Vec<_> = (0..).map(Seat).zip(&mut pilots).map(input).collect();
        hunt.step(&inputs).unwrap();
        let bytes = encode(&WireView::of(&hunt, Seat(0), 0, Vec::new()).unwrap());
        let wire_chase = WireView::decode(&bytes).unwrap().chase.unwrap();
        let view = hunt.view(Seat(0));
        assert_eq!(wire_chase.tuning(hunt.state().tuning), view.tuning);
        assert_eq!((Some(wire_chase.view_at(view.now)), wire_chase.offer), (view.chase, view.offer));
        sizes.push(bytes.len());
    }
    let mean = sizes.iter().sum::<usize>() / sizes.len();
    assert!(mean < 400, "a view takes {mean} bytes");
}

#[test]
fn the_host_chooses_the_mode_and_can_end_it_for_another() {
    let mut party = Party::playing(DESCENT, &["Ada", "Bo"]);
    assert_eq!(party.chase(1).mode, ChaseMode::Descent);
    party.ask(0, ToServer::Settings(RoomSettings { mode: 3, ..DESCENT }));
    assert_eq!(party.last_line(0), "This game has no such mode.");
    assert_eq!(party.ask(1, ToServer::Stop).last_line(1), "Only the host can do that.");

    let stale = WireView::of(party.hunt(), Seat(1), 0, Vec::new()).unwrap();
    party.ask(0, ToServer::Settings(SKIRMISH)).ask(0, ToServer::Stop);
    let bo = &mut party.people[1].client;
    assert_eq!(bo.receive(&encode(&ToClient::View(encode(&stale))), 0), Ok(None));
    assert!(bo.view().is_none());
    assert_eq!(party.ask(0, ToServer::Start).chase(1).mode, ChaseMode::Skirmish);
    assert!(party.view(1).round > stale.round);
}

#[test]
fn a_chase_that_is_over_leads_back_to_the_lobby_and_a_new_page() {
    let mut party = Party::playing(DESCENT, &["Ada"]);
    let first_maze = party.state().maze;
    party.run_until(|party| party.view(0).is_round_over());
    assert!(party.picture(0).contains("Back to the lobby in 10 s"));
    party.run_until(|party| !party.roster(0).started);
    assert_eq!(party.last_line(0), "The Descent is over. Eaten on page 1, with 0 points.");
    party.ask(0, ToServer::Start);
    assert_eq!(party.people[0].news.iter().filter(|&news| *news == News::FirstView).count(), 2);
    assert!(party.state().maze != first_maze && party.view(0).me.life == Life::Alive);
}

#[test]
fn a_pick_is_made_after_twenty_seconds_and_a_bad_one_is_ignored() {
    let mut party = Party::playing(RoomSettings { bots: 3, ..DESCENT }, &["Ada"]);
    // The bots do the work, while Ada asks for a pen that is never on offer.
    party.people[0].controls = Keys { pick: Some(3), ..Keys::IDLE };
    party.run_until(|party| party.view(0).is_picking());
    let first = party.view(0).offer[0];
    party.run(19 * TICKS_PER_SECOND + 30);
    assert_eq!(party.chase(0).picking.as_ref().unwrap().waiting_for, [Seat(0)]);
    assert!(party.picture(0).contains("picked for you in 1 s"));
    party.run(TICKS_PER_SECOND);
    assert_eq!((party.view(0).floor, &party.chase(0).pens), (2, &vec![first]));
}

#[test]
fn a_pick_reaches_the_room_once_and_nobody_moves_while_another_is_awaited() {
    let mut party = Party::playing(DESCENT, &["Ada", "Bo"]);
    party.arrange(|state| {
        clear(state);
        chase(state).runners.iter_mut().for_each(|runner| runner.offer = vec![PenKind::Pin, PenKind::Brush]);
    });
    party.run(10).people[0].controls = Keys { pick: Some(1), fire: true, ..EAST };
    assert_eq!(party.worst_correction(0, 40), 0.0);
    assert_eq!((party.view(0).me.at, party.view(0).me.dots), (at(4, 10), 6));
    assert!(party.picture(0).contains("Waiting for Bo: 20 s."));
    // Someone who has gone is not waited for.
    party.ask(1, ToServer::Leave).run(20);
    assert_eq!((party.view(0).floor, &party.chase(0).pens), (2, &vec![PenKind::Brush]));
}

#[test]
fn a_fifth_runner_watches_until_a_place_is_free() {
    let mut party = Party::playing(RoomSettings { bots: 7, ..DESCENT }, &["Ada", "Bo", "Cy"]);
    assert_eq!(party.names(0), ["Ada", "Bo", "Cy", "Biro"]);
    party.enter("Di", Intent::Join, None).unwrap();
    let ed = party.enter("Ed", Intent::Join, None).unwrap();
    party.run(20);
    assert_eq!((party.names(0), party.onlookers()), (vec!["Ada", "Bo", "Cy", "Di"], vec!["Ed"]));
    party.people[ed].client.control(0, &Control::press("e"));
    assert_eq!((party.run(20).view(ed).seat(), party.view(ed).is_spectator), (Seat(1), true));
    assert!(party.people[ed].client.panel().prompt.starts_with("Every place is taken."));
    party.people[ed].client.request(r#"{"enter": "go on"}"#).unwrap();
    assert_eq!(party.run(6).last_line(0), "Ed: go on");

    assert_eq!(party.drop(1).skip(59).onlookers(), ["Ed"]);
    party.skip(1).run(20);
    assert_eq!((party.names(0), party.view(ed).is_spectator), (vec!["Ada", "Cy", "Di", "Ed"], false));
    let bo = party.come_back(1).unwrap();
    assert!(party.run(20).view(bo).is_spectator);
}

#[test]
fn someone_who_reconnects_keeps_their_pens() {
    let mut party = Party::playing(DESCENT, &["Ada", "Bo"]);
    party.arrange(|state| {
        clear(state);
        chase(state).runners[1].pens = vec![PenKind::Pin];
    });
    assert!(party.drop(1).run(400).roster(0).players[1].away);
    let bo = party.come_back(1).unwrap();
    party.run(200).people[bo].controls = Keys { pen: true, ..Keys::IDLE };
    assert_eq!(party.run(20).chase(0).places_of(ThingKind::Pin).collect::<Vec<_>>(), [at(7, 10)]);
}

#[test]
fn running_through_a_friend_and_over_tar_is_predicted() {
    let mut party = Party::playing(DESCENT, &["Ada", "Bo"]);
    party.arrange(|state| {
        clear(state);
        chase(state).things.push(Thing::lasting(ThingKind::Tar, at(9, 10)));
    });
    party.run(30).people[0].controls = EAST;
    assert_eq!(party.worst_correction(0, 150), 0.0);
    assert!(party.view(0).me.at.x > 10);
}

#[test]
fn the_monster_is_predicted_only_while_he_is_free_to_move() {
    let mut party = Party::playing(HUNTED_BY_BO, &["Ada", "Bo"]);
    party.arrange(|state| {
        clear(state);
        put_him(state, at(4, 2), Stance::Stunned);
        chase(state).stalkers[0].free_at = state.now + 90;
    });
    party.run(30).people[1].controls = Keys { fire: true, ..EAST };
    assert_eq!((party.worst_correction(1, 40), party.view(1).me.at), (0.0, at(4, 2)));
    assert_eq!(party.run(40).worst_correction(1, 90), 0.0);
    let view = party.view(1);
    assert!(view.is_monster() && view.me.at.x > 7 && view.me.dots == 6);
    assert_eq!(view.stickster.unwrap().body, view.me.figure.body);
}

#[test]
fn he_plays_himself_while_his_player_is_gone_and_a_stranger_never_inherits_him() {
    let mut party = Party::playing(HUNTED_BY_BO, &["Ada", "Bo"]);
    assert_eq!(party.chase(0).monster, Some(Seat(1)));
    assert_eq!(party.ask(1, ToServer::Leave).run(20).chase(0).monster, None);
    party.run_until(|party| party.view(0).me.life != Life::Alive);
    let bo = party.come_back(1).unwrap();
    assert!(party.run(20).view(bo).is_monster());

    party.room.receive(ConnectionId(0), ToServer::Kick(PersonId(2)), party.now);
    let cy = party.enter("Cy", Intent::Join, None).unwrap();
    assert_eq!((party.run(20).view(cy).seat(), party.view(cy).is_monster()), (Seat(1), false));
}

#[test]
fn a_lone_monster_gets_bots_and_a_role_that_nobody_holds_is_left_to_him() {
    let party = Party::playing(RoomSettings { role: Some(PersonId(1)), ..SKIRMISH }, &["Ada"]);
    assert_eq!((party.names(0), party.view(0).is_monster()), (vec!["Ada", "Biro", "Quill"], true));
    let party = Party::playing(HUNTED_BY_BO, &["Ada"]);
    assert_eq!((party.names(0), party.chase(0).monster), (vec!["Ada"], None));
}

#[test]
fn someone_who_waits_for_a_place_cannot_tell_either_side_where_the_other_is() {
    let mut party = Party::playing(HUNTED_BY_BO, &["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]);
    assert_eq!(party.onlookers(), ["Flo"]);
    for person in [4, 5] {
        party.people[person].client.request(r#"{"enter": "go west"}"#).unwrap();
        party.run(6);
    }
    assert_eq!(party.last_line(0), "Ed: go west");
}

#[test]
fn a_bot_does_not_take_the_place_of_someone_who_may_come_back() {
    let mut party = Party::playing(RoomSettings { bots: 3, ..DESCENT }, &["Ada", "Bo"]);
    party.drop(1).skip(61).run(20);
    assert!(party.hunt().state().players.iter().any(|player| player.name == "Bo"));
}

#[test]
fn a_room_that_is_opened_again_keeps_its_mode_and_not_its_role() {
    let mut party = Party::playing(HUNTED_BY_BO, &["Ada", "Bo"]);
    let ada = party.restart(0);
    assert_eq!(party.roster(ada).settings, SKIRMISH);
}
