//! The limits on what a room keeps of a round.

use curio::engine::{Refusal, Seat};
use curio::games::stickster::online::{HOSTED, Log};
use curio::games::stickster::rules::Input;
use curio::rooms::protocol::encode;
use curio::rooms::{HostedGame, transcript};

use crate::test;

#[test]
fn a_round_is_logged_for_two_hours_and_not_a_step_more() {
    let mut log = Log::default();
    (0..432_000).for_each(|_| log.push(&[]));
    assert_eq!(log.steps().unwrap().count(), 432_000);
    log.push(&[]);
    assert!(!log.is_whole() && log.steps().is_err());
}

#[test]
fn the_fullest_log_that_is_whole_fits_in_a_transcript() {
    let tap = |log: &mut Log, step: u32| {
        log.push(
            &[0, 1].map(|seat| (Seat(seat), Input { fire: step.is_multiple_of(2), ..Input::default() })),
        );
    };
    let mut overfull = Log::default();
    let steps = (0..).find(|&step| {
        tap(&mut overfull, step);
        !overfull.is_whole()
    });
    let mut fullest = Log::default();
    (0..steps.unwrap()).for_each(|step| tap(&mut fullest, step));
    assert_eq!(fullest.steps().unwrap().count(), steps.unwrap() as usize);
    assert!((transcript::MAX_BYTES - 5000..transcript::MAX_BYTES - 4000).contains(&encode(&fullest).len()));
}

#[test]
fn a_transcript_is_read_if_it_inflates_to_2_mb_and_not_if_to_a_byte_more() {
    let game = HostedGame { transcribe: |_, _| Err(Refusal::new("It reached the game.")), ..HOSTED };
    let read = |bytes| transcript::read(&game, &transcript::deflate(&vec![0; bytes]), Seat(0)).err().unwrap();
    assert_eq!(read(2 << 20), Refusal::new("It reached the game."));
    assert_eq!(read((2 << 20) + 1), transcript::damaged());
}
