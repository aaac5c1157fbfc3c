//! A small sample of what `curio sim` measures over many seeds.

use curio::engine::{DynSession, Status};
use curio::games::LAZY_PLAYERS;
use curio::games::stickster::ScreamOfTheStickster;

use crate::support::{fly, start};
use crate::test;

const DESCENT: &str = r#"{"mode": "descent"}"#;
const SKIRMISH: &str = r#"{"mode": "skirmish"}"#;

fn floor(game: &dyn DynSession) -> u32 {
    game.measures().into_iter().find(|(name, _)| *name == "floor").unwrap().1
}

#[test]
fn every_lazy_player_loses_a_skirmish_and_gets_no_deeper_than_the_second_page() {
    for name in ["still", "random", "turret", "greedy", "gunner"] {
        let player = LAZY_PLAYERS.iter().find(|it| (it.game, it.name) == ("stickster", name)).unwrap();
        for seed in 1..=3 {
            let descent = (player.play)(DESCENT, seed, 100_000).unwrap();
            assert!(descent.status() == Status::Lost && floor(&*descent) < 3, "{} {seed}", player.name);
            assert_eq!((player.play)(SKIRMISH, seed, 100_000).unwrap().status(), Status::Lost);
        }
    }
}

#[test]
fn the_pilot_reaches_the_third_page() {
    let mut game = start::<ScreamOfTheStickster>(DESCENT);
    while game.status() == Status::Playing && floor(&*game) < 3 {
        fly(&mut *game, 1);
    }
    assert_eq!(floor(&*game), 3);
}
