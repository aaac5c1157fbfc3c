//! What stays still between turns: the ground under its fog, the harbors, and the sailing range.

use kurbo::{Point, Rect};

use super::art::{FLAG, FLAME, HARBOR};
use super::fog::{self, BRIGHT_RANGE, FOG};
use super::ground;
use super::layout::Layout;
use super::palette::{LANTERN, MANA, NIGHT, SPIRIT};
use super::shapes::{bold, rounded_rect};
use crate::engine::checksum::Checksum;
use crate::engine::grid::Direction;
use crate::engine::paint::{Painter, Pen, Sprite, rgb};
use crate::engine::ui::{kept_within, square};
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::rules::{Boat, World};

/// A turn redraws only the clearing round you; the rest lies under fog, and changes only with the lanterns.
pub fn draw(to: &mut dyn Painter, layout: &Layout, world: &World, ratio: f64) {
    let bounds = layout.bounds;
    let board = layout.board;
    let bright_ground = |to: &mut dyn Painter| {
        to.sprite(Sprite::still("ground", world.board.checksum, bounds).opaque(), bounds, &|to| {
            to.fill(&bounds, NIGHT);
            ground::draw(to, layout, &world.board);
        });
    };
    let mut sum = Checksum::default();
    sum.int(world.board.checksum as i64).bytes(world.harbors.iter().map(|harbor| harbor.lit.into()));
    to.sprite(Sprite::still("fogbound", sum.finish(), bounds).opaque(), bounds, &|to| {
        bright_ground(to);
        to.fill(&board, FOG);
        lantern_light(to, layout, world);
    });

    let figures = [Some(world.you), world.dinghy, world.ship].into_iter().flatten();
    for spot in figures.chain(world.humans.iter().map(|human| human.at)) {
        sum.int(spot.index() as u32);
    }
    let around = square(layout.center(world.you), layout.cell * f64::from(2 * BRIGHT_RANGE + 3));
    let clearing =
        kept_within(Rect::from_center_size(around.center(), around.size().min(board.size())), board);
    to.sprite(Sprite::still("clearing", sum.finish(), clearing).opaque(), clearing, &|to| {
        bright_ground(to);
        fog::draw(to, layout, world, clearing, ratio);
        lantern_light(to, layout, world);
        to.halo(layout.center(world.you), layout.cell * 2.4, SPIRIT.alpha(0.3));
    });
}

/// Shades where you can sail. Where that costs mana, or in a dinghy, it is numbered with what is left.
pub fn sailing_range(to: &mut dyn Painter, layout: &Layout, world: &World, reach: &[(Spot, i32)]) {
    let in_dinghy = world.boat == Some(Boat::Dinghy);
    for &(spot, left) in reach.iter().filter(|(spot, _)| *spot != world.you) {
        let is_ample = left >= if in_dinghy { 1 } else { world.mana };
        let is_numbered = in_dinghy || !is_ample;
        let variant = (left as u32) << 2 | u32::from(is_ample) << 1 | u32::from(is_numbered);
        to.sprite(Sprite::square("range", variant), layout.place(spot), &|to| {
            let color = MANA.alpha(if is_ample { 0.26 } else { 0.11 });
            to.fill(&rounded_rect(square(Point::ZERO, 90.0), 16.0), color);
            if is_numbered {
                let size = (layout.type_size() / layout.cell).clamp(0.24, 0.7) * 100.0;
                // In a corner, where a course through the cell leaves it clear.
                to.text(&left.to_string(), Point::new(-23.0, -20.0), bold(size, rgb(0xe8faff)).centered());
            }
        });
    }
}

pub fn lantern_light(to: &mut dyn Painter, layout: &Layout, world: &World) {
    for harbor in world.harbors.iter().filter(|harbor| harbor.lit) {
        let center = layout.center(harbor.at);
        to.halo(center, layout.cell * 2.3, LANTERN.alpha(0.6));
        if world.board[harbor.at.toward(layout.orientation.on_board(Direction::Down))] == Terrain::Swamp {
            for (down, half) in [(0.6, 0.3), (0.76, 0.2), (0.91, 0.1)] {
                let at = center + layout.offset(0.0, down);
                let half = layout.offset(half, 0.0);
                to.line(at - half, at + half, Pen::new(LANTERN.alpha(0.5), layout.cell * 0.05));
            }
        }
    }
}

pub fn harbors(to: &mut dyn Painter, layout: &Layout, world: &World) {
    for harbor in &world.harbors {
        let center = layout.center(harbor.at) + layout.offset(0.0, -0.12);
        for (drawing, shown) in [(HARBOR, true), (FLAME, harbor.lit), (FLAG, harbor.dock.is_none())] {
            if shown {
                drawing.show(to, center, layout.cell * 1.25);
            }
        }
    }
}
