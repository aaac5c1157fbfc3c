//! How a round in company is rated.

use curio::engine::rating::{Meter, Rating};
use curio::engine::{Game, Seat};
use curio::games::stickster::modes::Options;
use curio::games::stickster::rules::{Hunt, Skill, Tally};
use curio::games::stickster::words::summary;

use crate::test;

/// `table` is each seat with its kills and the companions that it shot, best first.
fn rated(players: u8, table: &[(u8, u32, u32)]) -> Rating {
    let options =
        Options::Classic { bots: table.len() as u8 - players, skill: Skill::Normal, players, lesson: false };
    let mut view = Hunt::start(&options, 1, Hunt::RULES).unwrap().view(Seat(0));
    let rows = table.iter().map(|&(seat, kills, companions_shot)| {
        let mut row = view.row(Seat(seat)).unwrap().clone();
        row.score = kills as i32 - companions_shot as i32;
        row.tally = Some(Tally { kills, companions_shot, ..Tally::default() });
        row
    });
    view.roster = rows.collect::<Vec<_>>().into();
    summary::ending(&view).unwrap().rating
}

#[test]
fn stars_go_by_place_and_say_whose_they_are() {
    let cases: [(u8, &[_], usize, &str, &str); 5] = [
        (1, &[(0, 20, 0), (1, 4, 0)], 3, "You came 1st of 2", ""),
        (
            2,
            &[(1, 1, 0), (0, 0, 0)],
            2,
            "Green came 1st of 2",
            "For three stars, win a round in which he dies 24 times.",
        ),
        (1, &[(1, 9, 0), (0, 9, 0), (2, 1, 0)], 2, "You came 2nd of 3", "You needed 1 point more to win."),
        (
            2,
            &[(2, 9, 0), (3, 8, 0), (1, 7, 0), (0, 1, 0)],
            1,
            "Green came 3rd of 4",
            "Green needed 3 points more to win.",
        ),
        (1, &[(0, 2, 2), (1, 0, 0)], 0, "Nobody came out ahead", "Shooting a companion costs a point."),
    ];
    for (players, table, stars, verdict, next) in cases {
        let rating = rated(players, table);
        assert_eq!(
            (rating.meter, &*rating.verdict, &*rating.next),
            (Some(Meter::out_of_three(stars)), verdict, next)
        );
    }
}
