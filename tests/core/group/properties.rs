//! What holds for any crowd.

use curio::games::group::rules::{NEIGHBOURHOOD, nearby};
use kurbo::Point;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::cases;

/// The grid wraps at this distance, so crowds this far apart share its cells.
const GRID_SIDE: f64 = 64.0 * NEIGHBOURHOOD;

fn center() -> impl Strategy<Value = Point> {
    (-1..=1, -4.0..4.0, -4.0..4.0)
        .prop_map(|(crowd, x, y): (i32, f64, f64)| Point::new(x + f64::from(crowd) * GRID_SIDE, y))
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn the_grid_finds_each_near_pair_once_even_where_it_wraps(centers in vec(center(), 0..=200)) {
        let mut found = Vec::new();
        nearby::pairs(&centers, NEIGHBOURHOOD, |first, second| found.push((first, second)));
        found.sort_unstable();
        let count = centers.len();
        let all = (0..count).flat_map(|first| (first + 1..count).map(move |second| (first, second)));
        let near: Vec<_> = all.filter(|&(a, b)| centers[a].distance(centers[b]) < NEIGHBOURHOOD).collect();
        prop_assert_eq!(found, near);
    }
}
