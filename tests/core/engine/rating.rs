//! The stars and the words that an ending gives a result.

use curio::engine::rating::{Meter, Rating, Targets};

use crate::test;

const POINTS: Targets = Targets { unit: "point", fewest: false, two_stars: 1000, three_stars: 2000 };
const TURNS: Targets = Targets { unit: "turn", fewest: true, two_stars: 20, three_stars: 10 };

#[test]
fn a_win_earns_a_star_and_one_more_for_each_target_that_it_reaches() {
    for (targets, value, stars, next) in [
        (POINTS, 999, 1, "Win with 1,000 points for two stars."),
        (POINTS, 1000, 2, "Win with 2,000 points for three stars."),
        (POINTS, 2000, 3, ""),
        (TURNS, 21, 1, "Win within 20 turns for two stars."),
        (TURNS, 20, 2, "Win within 10 turns for three stars."),
        (TURNS, 10, 3, ""),
    ] {
        let rating = targets.rate_win(value);
        assert_eq!((rating.meter, &*rating.next), (Some(Meter::out_of_three(stars)), next), "{value}");
    }
}

#[test]
fn a_loss_says_how_far_it_got() {
    let rating = Rating::progress(2, 3, "portals opened");
    assert_eq!((&*rating.figure, rating.meter), ("2 of 3", Some(Meter::Progress(66))));
    assert_eq!(Rating::progress(0, 3, "portals opened").verdict, "Not this time");
}
