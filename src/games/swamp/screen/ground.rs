//! The water, the boardwalks and what grows: drawn once for a whole game.

use kurbo::{BezPath, Point, Vec2};

use super::art::{BUSH, ISLET, LILY, PALM};
use super::layout::Layout;
use super::shapes::{disc, rounded_rect};
use crate::engine::grid::Direction;
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, rgb};
use crate::engine::random::Random;
use crate::engine::ui::{Marks, square};
use crate::games::swamp::map::{Board, Spot, Terrain};

/// Half a boardwalk's width, in cells.
const DECK: f64 = 0.35;
const MOON: u32 = 0xbdf3ee;

/// Its color under the moon, then farther off, and at the edge of the board.
pub type Water = [Color; 3];
pub const MOONLIT: Water = [rgb(0x2a9794), rgb(0x15656c), rgb(0x0b3642)];

pub fn draw(to: &mut dyn Painter, layout: &Layout, board: &Board) {
    water(to, layout, board, MOONLIT);
    land(to, layout, board);
}

pub fn land(to: &mut dyn Painter, layout: &Layout, board: &Board) {
    boardwalks(to, layout, board);
    for spot in board.spots() {
        let drawings = match board[spot] {
            Terrain::Bush => &[BUSH][..],
            Terrain::Islet => &[ISLET],
            Terrain::Island => &[ISLET, PALM],
            _ => &[],
        };
        drawings.iter().for_each(|drawing| drawing.show(to, layout.center(spot), layout.cell * 1.12));
    }
}

pub fn water(to: &mut dyn Painter, layout: &Layout, board: &Board, [near, middle, far]: Water) {
    let area = layout.board;
    let cell = layout.cell;
    let pool = rounded_rect(area, 8.0);
    let moon = area.origin() + Vec2::new(area.width() * 0.62, area.height() * 0.3);
    let stops = [(0.0, near), (0.4, middle), (1.0, far)];
    let radius = area.size().max_side() * 0.8;
    to.fill(&pool, Ink::Radial { center: moon, radius, stops: &stops });
    to.stroke(&pool, Pen::new(rgb(MOON).alpha(0.22), 1.0));

    to.within(Layer::clipped(area), |to| to.glow(moon, cell * 4.0, rgb(MOON).alpha(0.22)));

    let mut random = Random::new(board.checksum);
    let mut ripples = BezPath::new();
    let mut glints = BezPath::new();
    let mut reeds = BezPath::new();
    for spot in board.all(Terrain::Swamp) {
        let at = layout.center(spot)
            + layout.offset(random.fraction() * 0.4 - 0.2, random.fraction() * 0.5 - 0.25);
        let moonlit = (at.x - moon.x).abs() < cell * 2.0 * random.fraction() + cell * 0.4;
        let half = 0.12 + 0.17 * random.fraction();
        match random.below(14) {
            0 => LILY.show_faded(to, at, cell * 0.62, 0.75),
            1 | 2 if board.is_shore(spot) => {
                for (lean, height) in [(-0.13, 0.14), (0.02, 0.26), (0.15, 0.18)] {
                    let root = at + layout.offset(lean * 0.4, 0.16);
                    reeds.move_to(root);
                    reeds.quad_to(root + layout.offset(0.0, -0.2), at + layout.offset(lean, -height));
                }
            }
            kind if moonlit || kind < 9 => {
                let path = if moonlit { &mut glints } else { &mut ripples };
                path.move_to(at + layout.offset(-half, 0.0));
                path.quad_to(at + layout.offset(-half / 2.0, 0.07), at);
                path.quad_to(at + layout.offset(half / 2.0, 0.07), at + layout.offset(half, 0.0));
            }
            _ => {}
        }
    }
    to.stroke(&ripples, Pen::new(rgb(MOON).alpha(0.12), cell * 0.035));
    to.stroke(&glints, Pen::new(rgb(MOON).alpha(0.42), cell * 0.045));
    to.stroke(&reeds, Pen::new(rgb(0x5fae7c).alpha(0.65), cell * 0.04));

    // Every other cell is a shade lighter, so that steps across the water can be counted.
    let mut chequers = BezPath::new();
    for spot in board.spots().filter(|spot| (spot.x() + spot.y()) % 2 == 0) {
        chequers.block(layout.place(spot));
    }
    to.fill(&chequers, rgb(MOON).alpha(0.025));
}

fn boardwalks(to: &mut dyn Painter, layout: &Layout, board: &Board) {
    let cell = layout.cell;
    let joins = |spot: Spot, way: Direction| {
        let next = board[spot.toward(way)];
        next == Terrain::Mainland || next == Terrain::Harbor
    };
    let deck = |spot: Spot| {
        let middle = square(layout.center(spot), cell * DECK * 2.0);
        let mut path: BezPath = rounded_rect(middle, cell * 0.05);
        for way in Direction::ALL.into_iter().filter(|&way| joins(spot, way)) {
            let reach = if board[spot.toward(way)] == Terrain::Harbor { 0.5 } else { 0.51 - DECK };
            path.block(middle + layout.step(way) * reach);
        }
        path
    };
    let whole: BezPath = board.mainland.iter().flat_map(|&spot| deck(spot)).collect();
    for (drop, color) in [(0.22, rgb(0x02141a).alpha(0.4)), (0.09, rgb(0x3d2a1c))] {
        to.within(Layer::placed(Point::new(0.0, cell * drop), 1.0), |to| to.fill(&whole, color));
    }
    let mut gaps = BezPath::new();
    let mut posts = BezPath::new();
    for &spot in &board.mainland {
        let center = layout.center(spot);
        to.fill(&deck(spot), rgb(if (spot.x() + spot.y()) % 2 == 0 { 0xa87c4c } else { 0x94693e }));
        let upright = !joins(spot, Direction::Left) && !joins(spot, Direction::Right);
        let along = if upright { Direction::Down } else { Direction::Right };
        for way in Direction::ALL {
            let (ahead, aside) = (layout.step(way), layout.step(way.clockwise()) * DECK);
            let lengthwise = way == along || way == along.opposite();
            for (distance, drawn) in [(0.12, lengthwise), (0.36, joins(spot, way))] {
                if drawn {
                    gaps.segment(center + ahead * distance - aside, center + ahead * distance + aside);
                }
            }
            let outer_corner = !joins(spot, way) && !joins(spot, way.clockwise());
            if outer_corner || !joins(spot, way) && (spot.x() + spot.y()) % 2 == 0 {
                let at = center + ahead * DECK + aside * f64::from(u8::from(outer_corner));
                posts.extend(disc(at, cell * 0.055));
            }
        }
    }
    to.stroke(&gaps, Pen::new(rgb(0x4a3320).alpha(0.55), cell * 0.028));
    to.stroke(&posts, Pen::new(rgb(0x33231a), cell * 0.05));
    to.fill(&posts, rgb(0xcfae7c));
}
