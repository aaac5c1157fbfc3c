//! The picture on the menu's card, made of the game's own art.

use std::rc::Rc;

use kurbo::{Point, Vec2};

use super::camera::Camera;
use super::lens::Focus;
use super::{backdrop, craft, grid, path, stars, worlds};
use crate::engine::paint::{POSTER, Painter};
use crate::engine::{Frame, Game, Seat};
use crate::games::picoteras::rules::{Body, Kind, ModeName, Options, Star, Voyage};

pub fn poster(to: &mut dyn Painter) {
    let options = Options { mode: ModeName::Classic, size: None, lesson: Some(true), trial: None };
    let Ok(voyage) = Voyage::start(&options, 0, Voyage::RULES) else { return };
    let mut view = voyage.view(Seat(0));
    let places = [(Kind::Yellow, 20.4, 20.45), (Kind::Blue, 28.6, 14.7)];
    let stars = places.map(|(kind, x, y)| Star::new(kind, Vec2::new(x, y)));
    view.sky.stars = Rc::new(stars.into());
    view.habitat.body = Body { at: Vec2::new(23.9, 17.6), velocity: Vec2::new(-0.95, -0.05) };
    view.habitat.assist = true;
    view.habitat.thrust = Vec2::new(-1.0, 0.0);
    view.habitat.sentries = 12.0;
    view.well = None;
    let frame =
        Frame { width: POSTER.width, height: POSTER.height, reduced_motion: true, ..Frame::default() };
    let focus = Focus { centre: Point::new(390.0, 118.0), scale: 46.0, habitat: 23.0 };
    let camera = Camera { unit: 1.5, ..Camera::new(&view, &frame, focus, Vec2::ZERO) };
    // Fewer clouds than in play, to keep the menu light.
    backdrop::nebula(to, camera.bounds, 14, 0);
    stars::wells(to, &camera);
    grid::draw(to, &camera);
    stars::bodies(to, &camera);
    worlds::draw(to, &camera);
    path::draw(to, &camera, &view.forecast(760));
    craft::draw(to, &camera);
}
