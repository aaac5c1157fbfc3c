//! The picture on the menu's card.

use kurbo::Point;

use super::floor::Sheet;
use super::stains::Stain;
use super::style::{RED, seat_color};
use super::survey::Survey;
use super::viewport::{Viewport, point_of};
use super::{figures, floor, monster};
use crate::engine::paint::{Color, POSTER, Painter};
use crate::engine::{Frame, Seat};
use crate::games::stickster::chart::Chart;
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
const FRIEND: Location = Location::new(2, 5, 1);
const STICKSTER: Location = Location::new(8, 4, 1);
const ANGER: u8 = 4;
/// The tick that is shown.
const TIME: f64 = 4.0;

fn maze() -> Maze {
    let width = SIDE as usize;
    let rows: Vec<String> = CORNER.iter().rev().map(|row| format!("{row:0<width$}")).collect();
    Maze::from(vec![format!("{:0<TILES$}", rows.concat())])
}

pub fn poster(to: &mut dyn Painter) {
    let frame = Frame { width: POSTER.width, height: POSTER.height, ..Frame::default() };
    let viewport = Viewport::new(&frame, Point::new(6.2, 4.2));
    let viewport = viewport.zoomed(viewport.center, 2.5);
    let sight = Sight::new(&maze(), HERO);
    let stain = |at, color: Color, size, made| Stain { at, color: color.alpha(0.6), size, made };
    let stains =
        [stain(HERO.moved(1, -1), seat_color(Seat(2)), 1.9, 1), stain(HERO.moved(3, 0), RED, 1.5, 2)];
    let survey = &Survey::new(&Chart::default(), &sight);
    let sheet = Sheet { seat: Seat(0), side: SIDE, survey, stains: &stains };
    sheet.draw(to, &viewport, viewport.bounds);
    floor::shade(to, &viewport.zoomed(viewport.center, 0.36));
    sheet.light(to, &viewport, &sight);

    let mut fleeing = Body::standing(FRIEND.toward(Way::E), 0);
    fleeing.stride(FRIEND, 0, Tuning::DEFAULT.stride);
    let figure = |seat, body, facing| Figure { seat, body, facing, shielded: false, seized: false };
    figures::figure(to, &viewport, &figure(Seat(1), fleeing, Way::W), TIME);
    figures::firing(to, &viewport, &figure(Seat(0), Body::standing(HERO, 0), Way::E), TIME, 0.7);
    let dot = Dot { owner: Seat(0), at: HERO.moved(2, 0), way: Way::E, entered: 2, tiles: 2, rolled: false };
    figures::dot(to, &viewport, &dot, TIME);
    let looming = viewport.zoomed(viewport.at(point_of(STICKSTER)), 1.25);
    monster::angry(to, &looming, &monster::looming(STICKSTER), ANGER, TIME, false);
}
