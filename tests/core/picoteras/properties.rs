//! What holds for any flight.

use curio::games::picoteras::rules::{Event, FORECAST_STEPS, Kind};
use kurbo::Vec2;
use proptest::prelude::*;
use proptest::sample::select;

use super::{ASSIST, COAST, Scene};
use crate::support::cases;

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_assist_captures_any_entry_up_to_speed_2(
        kind in select(&Kind::ALL[..]),
        angle in -1.4..1.4,
        speed in 0.5..2.0_f64,
    ) {
        let velocity = Vec2::new(libm::cos(angle), libm::sin(angle)) * -speed;
        let mut play = Scene::beside(kind, 4.99, velocity).play();
        play.hold(ASSIST, 1);
        let parked = play.until(COAST, |view| !view.habitat.assist);
        prop_assert!(parked.forecast(FORECAST_STEPS).harvests);
        prop_assert!(parked.energy > 90.0);
        prop_assert!(play.events().contains(&Event::Parked));
    }
}
