//! Duels in a room: what each person is sent, rematches, and what is left afterwards.

use std::time::Duration;

use curio::engine::control::Control;
use curio::engine::grid::Cell;
use curio::engine::{Entry, Frame, Game, Interactive, Pilot, Seat, json};
use curio::games::garden::online::{DuelClient, DuelInput, HOSTED, HostedDuel};
use curio::games::garden::rules::{Input, Phase, Side, View};
use curio::games::garden::{CrystalGarden, LookAhead};
use curio::rooms::protocol::{Bye, Intent, ToServer, encode};
use curio::rooms::{HostedGame, Match, MatchPlan, Participant, Seeds};

use crate::rooms::party::{self, Played};
use crate::support::picture;
use crate::test;

type Party = party::Party<DuelClient>;

impl Played for DuelClient {
    const GAME: HostedGame = HOSTED;
    type Controls = ();

    fn play_tick(&mut self, (): ()) {}
}

impl Party {
    fn duelling() -> Self {
        let mut party = Self::of(&["Ada", "Bo"]);
        party.ask(0, ToServer::Start);
        party
    }

    fn garden(&self, person: usize) -> &View {
        self.people[person].client.view().unwrap()
    }

    fn duel(&mut self) -> &mut HostedDuel {
        self.room.running().unwrap()
    }

    fn tap(&mut self, person: usize, actions: &[&str]) -> &mut Self {
        for action in actions {
            self.people[person].client.control(0, &Control::press(action));
        }
        self.run(4)
    }

    /// The pilot plays for whichever of the two has the move, from that person's own view.
    fn play_until(&mut self, people: [usize; 2], enough: impl Fn(&View) -> bool) {
        while self.garden(people[0]).outcome.is_none() && !enough(self.garden(people[0])) {
            let mover = people.into_iter().find(|&person| !self.garden(person).is_waiting()).unwrap();
            let input = LookAhead::default().choose(self.garden(mover)).unwrap().input;
            self.people[mover].client.play(input);
            self.run(1);
        }
    }

    /// With its animation over.
    fn panel(&mut self, person: usize) -> curio::engine::panel::Panel {
        let client = &mut self.people[person].client;
        picture(client, Frame::default());
        client.panel()
    }
}

#[test]
fn a_duel_needs_two_and_seats_no_more() {
    let mut party = Party::of(&["Ada"]);
    party.ask(0, ToServer::Start);
    assert_eq!(party.last_line(0), "Nobody is here to play against yet. Send a friend the link.");
    party.enter("Bo", Intent::Join, None).unwrap();
    assert_eq!(party.enter("Cy", Intent::Join, None), Err(Bye::Full));
    party.ask(0, ToServer::Start);
    assert_eq!([0, 1].map(|person| party.garden(person).side), Side::BOTH);
}

#[test]
fn duels_that_differ_only_in_the_hidden_portal_look_the_same() {
    let participants =
        [0, 1].map(|seat| Participant { seat: Seat(seat), name: "Ada", is_bot: false, has_dropped: false });
    let sent = |portal: Cell| {
        let mut running = (HOSTED.start)(&MatchPlan { seeds: Seeds::fixed(5), ..MatchPlan::default() });
        let duel: &mut HostedDuel = (&mut *running as &mut dyn std::any::Any).downcast_mut().unwrap();
        duel.game.state.third_portal = portal;
        duel.tick(&participants);
        let mut sent = Vec::new();
        for step in 0..12 {
            let input = if step % 2 == 0 { Input::Stay } else { Input::Skip };
            duel.receive(duel.game.state.mover.seat(), &encode(&DuelInput::Move { round: 1, step, input }))
                .unwrap();
            sent.extend([
                duel.view(Seat(0)),
                duel.view(Seat(1)),
                duel.spectator_view(Seat(0)),
                duel.take_transcript(),
            ]);
        }
        assert_eq!(duel.game.state.turn, 4);
        sent
    };
    assert_eq!(sent(Cell::new(0, 2)), sent(Cell::new(7, 5)));
}

#[test]
fn each_side_gets_only_its_own_clue_and_a_spectator_gets_none() {
    let mut party = Party::duelling();
    let cy = party.enter("Cy", Intent::Watch, None).unwrap();
    party.play_until([0, 1], |view| view.keeper.has_both_corners() && view.foe.has_both_corners());
    let state = party.duel().game.save();
    assert_eq!(state.outcome, None);
    for side in Side::BOTH {
        party.ask(cy, ToServer::Follow(side.seat()));
        let own = party.garden(side as usize);
        assert_eq!((&own.notebook, own.third_portal), (&state.notebook(side), None));
        let watched = party.garden(cy);
        assert_eq!((&watched.notebook, &watched.targets[..], watched.third_portal), (&None, &[][..], None));
    }
    assert_eq!(party.panel(cy).prompt, "You are watching. Neither side’s clue is shown.");
}

#[test]
fn only_the_mover_moves_and_keys_that_outrun_the_room_are_kept() {
    let mut party = Party::duelling();
    party.tap(1, &["pass"]);
    assert_eq!(party.panel(1).note.unwrap().text, "It is Ada’s turn.");
    party.ask(1, ToServer::Input(encode(&DuelInput::Move { round: 1, step: 0, input: Input::Resign })));
    assert_eq!((party.garden(0).phase, party.garden(0).outcome), (Phase::Step, None));

    party.tap(0, &["pass", "pass", "pass"]);
    assert_eq!((party.garden(1).mover, party.garden(1).phase), (Side::Foe, Phase::Step));
    assert_eq!(party.panel(0).aim, "Waiting for Bo to step…");
    assert_eq!(party.panel(1).aim, "Your turn. Reach green portal I.");
    party.ask(1, ToServer::Input(encode(&DuelInput::Move { round: 1, step: 0, input: Input::Stay })));
    assert_eq!(party.garden(1).phase, Phase::Step);
}

#[test]
fn a_finished_duel_leaves_each_player_a_record_that_verifies() {
    let mut party = Party::duelling();
    let cy = party.enter("Cy", Intent::Watch, None).unwrap();
    party.play_until([0, 1], |view| view.turn == 6);
    assert!(party.transcribed(0).is_none());
    party.play_until([0, 1], |_| false);
    assert!(party.transcribed(cy).is_none());

    let winner = party.garden(0).outcome.unwrap().winner() as usize;
    for person in [0, 1] {
        let kept = party.transcribed(person).unwrap();
        let verdict = if person == winner { "beat_a_friend" } else { "lost_to_a_friend" };
        assert_eq!((kept.result.won, &*kept.result.verdict), (person == winner, verdict));
        assert_eq!(json::write(&kept.result.options), r#"{"mode":"duel","online":true}"#);
        let game = (Entry::of::<CrystalGarden>().restore)(&kept.record).unwrap();
        assert!(game.verify().unwrap().from_seed);
        assert_eq!(game.hash().0, party.duel().game.hash());
        assert_eq!(party.panel(person).ending.unwrap().is_triumph, person == winner);
    }
    party.drop(1);
    let bo = party.come_back(1).unwrap();
    assert!(party.transcribed(bo).is_some());
}

#[test]
fn a_rematch_needs_both_and_swaps_sides() {
    let mut party = Party::duelling();
    let first_board = party.garden(0).board.clone();
    party.tap(1, &["rematch"]).tap(0, &["resign"]);
    assert_eq!(party.panel(1).ending.unwrap().title, "You beat Ada");
    party.tap(0, &["rematch"]);
    assert_eq!(party.panel(0).prompt, "Waiting for Bo to agree to a rematch…");
    let panel = party.panel(1);
    assert_eq!((&*panel.aim, &*panel.prompt), ("Duels won: You 1, Ada 0.", "Ada wants a rematch."));

    party.tap(1, &["rematch"]);
    assert_eq!([1, 0].map(|person| party.garden(person).side), Side::BOTH);
    assert_eq!(party.garden(0).outcome, None);
    assert_ne!(party.garden(0).board, first_board);
    assert_eq!(party.names(0), ["Bo", "Ada"]);
}

#[test]
fn a_newcomer_to_a_finished_duel_begins_the_next() {
    let mut party = Party::duelling();
    party.tap(0, &["pass", "pass"]).tap(1, &["resign"]);
    party.ask(1, ToServer::Leave).skip(61);
    assert!(party.garden(0).outcome.is_some());

    let cy = party.enter("Cy", Intent::Join, None).unwrap();
    party.run(1);
    assert_eq!([0, cy].map(|person| party.garden(person).outcome), [None; 2]);
    assert_eq!(party.panel(cy).ending, None);
    assert!(party.transcribed(cy).is_none());
}

#[test]
fn a_later_seed_follows_from_the_secret_and_not_from_the_seed_that_was_sent() {
    let next = |present, secret| {
        MatchPlan { seeds: Seeds { present, secret }, ..MatchPlan::default() }.after(1).seeds.present
    };
    assert_eq!(next(1, 7), next(2, 7));
    assert_ne!(next(1, 7), next(1, 8));
}

#[test]
fn the_room_sleeps_until_a_move_or_until_a_held_seat_lapses() {
    let mut party = Party::duelling();
    party.tap(0, &["pass", "pass"]);
    assert_eq!((party.room.is_real_time(), party.room.next_lapse()), (false, None));

    let dropped_at = party.now;
    party.drop(1).run(1);
    assert!(party.panel(0).note.unwrap().text.starts_with("Bo is away."));
    assert_eq!(party.room.next_lapse(), Some(dropped_at + Duration::from_secs(30)));
    assert_eq!(party.skip(59).enter("Cy", Intent::Join, None), Err(Bye::Full));
    assert_eq!(party.skip(2).room.next_lapse(), None);

    let cy = party.enter("Cy", Intent::Join, None).unwrap();
    party.tap(cy, &["pass", "pass"]);
    assert_eq!((party.garden(cy).side, party.garden(0).turn), (Side::Foe, 2));
}

#[test]
fn a_reload_of_the_hosting_page_keeps_the_duel_where_it_was() {
    let mut party = Party::duelling();
    party.play_until([0, 1], |view| view.turn == 3);
    let before = party.duel().game.save();
    party.reload();
    let people = [0, 1].map(|person| party.come_back(person).unwrap());
    assert_eq!(party.duel().game.save(), before);
    party.play_until(people, |_| false);
    assert!(party.transcribed(people[1]).is_some());
}

#[test]
fn each_player_is_told_where_their_own_third_portal_was() {
    let mut party = Party::duelling();
    party.tap(0, &["resign"]);
    for side in Side::BOTH {
        let row = party.duel().game.state.last_portal(side).y + 1;
        let drawn = picture(&mut party.people[side as usize].client, Frame::default());
        assert!(drawn.contains(&format!("was in row {row},")));
    }
}
