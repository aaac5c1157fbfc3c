//! The picture on the menu's card.

use kurbo::Point;

use super::style::seat_color;
use super::viewport::Viewport;
use super::{figures, floor};
use crate::engine::paint::{POSTER, Painter};
use crate::engine::{Frame, Seat};
use crate::games::stickster::rules::{Body, Dot, Figure, Location, Maze, SIDE, Sight, TILES, Tuning, Way};

/// The southwest corner of a maze, in the letters of a saved one.
const CORNER: [&str; 7] = [
    "0000.0000000",
    "0.....000.00",
    "0.....000.00",
    "0.>........0",
    "0.....0.0000",
    "0.....0.0000",
    "000.000....0",
];
const HERO: Location = Location::new(4, 4, 1);
const FRIEND: Location = Location::new(3, 5, 1);
const STICKSTER: Location = Location::new(8, 4, 1);
/// The tick that is shown.
const TIME: f64 = 4.0;

fn maze() -> Maze {
    let width = SIDE as usize;
    let rows: Vec<String> = CORNER.iter().rev().map(|row| format!("{row:0<width$}")).collect();
    Maze::from(vec![format!("{:0<TILES$}", rows.concat())])
}

pub fn poster(to: &mut dyn Painter) {
    let frame = Frame { width: POSTER.width, height: POSTER.height, ..Frame::default() };
    let viewport = Viewport::new(&frame, Point::new(5.8, 4.0));
    let viewport = viewport.zoomed(viewport.center, 2.6);
    let sight = Sight::new(&maze(), HERO);
    floor::paper(to, &viewport.zoomed(viewport.center, 0.42));
    floor::light(to, &viewport, &sight);
    floor::ruled_lines(to, &viewport);
    floor::borders(to, &viewport, &sight.tiles);
    figures::blot(to, &viewport, Point::new(5.2, 2.6), seat_color(Seat(2)));

    let mut fleeing = Body::standing(FRIEND.toward(Way::E), 0);
    fleeing.stride(FRIEND, 0, Tuning::DEFAULT.stride);
    for (seat, body, facing) in [(Seat(0), Body::standing(HERO, 0), Way::E), (Seat(1), fleeing, Way::W)] {
        figures::figure(to, &viewport, &Figure { seat, body, facing, shielded: false, seized: false }, TIME);
    }
    let dot = Dot { owner: Seat(0), at: HERO.moved(2, 0), way: Way::E, entered: 3, tiles: 2, rolled: false };
    figures::dot(to, &viewport, &dot, TIME);
    figures::stickster(to, &viewport, &figures::looming(STICKSTER), TIME, false);
}
