//! Fog dims what is far off or in shadow, and hides nothing.

use kurbo::{Point, Rect};

use super::layout::Layout;
use crate::engine::grid::{Cell, Grid};
use crate::engine::paint::{Color, Ink, Painter, Sprite, rgb};
use crate::engine::ui::square;
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::rules::World;

pub const BRIGHT_RANGE: i32 = 4;
pub const FOG: Color = rgb(0x04182e).alpha(0.33);

pub fn is_bright(world: &World, spot: Spot) -> bool {
    let you = world.you;
    let (across, down) = (spot.x() - you.x(), spot.y() - you.y());
    let range = across.abs().max(down.abs());
    let shades = |step: i32| {
        let along = |span: i32| (2 * span * step + range * span.signum()) / (2 * range);
        let at = Spot::new(you.x() + along(across), you.y() + along(down));
        let open = world.board[at] == Terrain::Swamp || world.board[at].is_land();
        !open || world.human_at(at).is_some() || world.dinghy.or(world.ship) == Some(at)
    };
    range <= BRIGHT_RANGE && !(1..range).any(shades)
}

/// Fogs `area` in tiles that reach from the middle of one cell to the middle of the next, so that the fog
/// thins smoothly between them.
pub fn draw(to: &mut dyn Painter, layout: &Layout, world: &World, area: Rect, ratio: f64) {
    let last = layout.orientation.cell_of(Spot::new(world.board.width - 1, world.board.height - 1));
    let first = layout.orientation.cell_of(Spot::new(0, 0));
    let (across, down) = (last.x.max(first.x), last.y.max(first.y));
    let mut dim = Grid::filled(across + 1, down + 1, true);
    world.board.spots().for_each(|spot| dim[layout.orientation.cell_of(spot)] = !is_bright(world, spot));
    // Off the board, the nearest cell stands in.
    let is_dim = |x: i32, y: i32| dim[Cell::new(x.min(across).max(0), y.min(down).max(0))];
    let rows = (layout.cell * ratio).round().max(1.0);
    let half = (rows / 2.0).floor() / ratio;
    for (x, y) in (-1..=down).flat_map(|y| (-1..=across).map(move |x| (x, y))) {
        let cell = square(layout.center_of(Cell::new(x, y)), layout.cell);
        let place = cell + kurbo::Vec2::new(half, half);
        let corners = [is_dim(x, y), is_dim(x + 1, y), is_dim(x, y + 1), is_dim(x + 1, y + 1)];
        if corners.contains(&true) && !place.intersect(area).is_zero_area() {
            tile(to, place, corners, rows);
        }
    }
}

/// `corners` are in reading order. It is painted a row of device pixels at a time.
fn tile(to: &mut dyn Painter, place: Rect, corners: [bool; 4], rows: f64) {
    let variant = corners.iter().fold(0, |variant, &dim| variant * 2 + u32::from(dim));
    let canvas = Rect::new(0.0, 0.0, rows, rows);
    to.sprite(Sprite { canvas, ..Sprite::square("fog", variant) }, place, &|to| {
        let [top_left, top_right, bottom_left, bottom_right] = corners.map(|dim| f64::from(u8::from(dim)));
        for row in (0..rows as u32).map(f64::from) {
            let shade = |top: f64, bottom: f64| FOG.alpha(top + (bottom - top) * (row + 0.5) / rows);
            let stops = [(0.0, shade(top_left, bottom_left)), (1.0, shade(top_right, bottom_right))];
            let ink = Ink::Linear { from: Point::ZERO, to: Point::new(rows, 0.0), stops: &stops };
            to.fill(&Rect::new(0.0, row, rows, row + 1.0), ink);
        }
    });
}
