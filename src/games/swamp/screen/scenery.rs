//! What stays still between turns: water, boardwalks, fog and lantern light.

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};

use super::art::{BUSH, FLAG, FLAME, HARBOR, ISLET, LILY, PALM};
use super::layout::Layout;
use super::shapes::{LANTERN, MANA, NIGHT, SPIRIT, bold, disc, line, slab, square};
use super::tags::kept_within;
use crate::engine::checksum::Checksum;
use crate::engine::grid::Direction;
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite, rgb};
use crate::engine::random::Random;
use crate::games::swamp::map::{Board, Spot, Terrain};
use crate::games::swamp::rules::{Boat, World};

const BRIGHT_RANGE: i32 = 4;
/// Half a boardwalk's width, in cells.
const DECK: f64 = 0.35;
const FOG: Color = rgb(0x04182e).alpha(0.33);
const MOON: u32 = 0xbdf3ee;

/// A turn redraws only the clearing round you; the rest lies under fog, and changes only with the lanterns.
pub fn draw(to: &mut dyn Painter, layout: &Layout, world: &World, ratio: f64) {
    let (bounds, board) = (layout.bounds, layout.board);
    let bright_ground = |to: &mut dyn Painter| {
        to.sprite(Sprite::still("ground", world.board.checksum, bounds), bounds, &|to| {
            to.fill(&bounds, NIGHT);
            ground(to, layout, &world.board);
        });
    };
    let mut sum = Checksum::default();
    sum.int(world.board.checksum as i64).bytes(world.harbors.iter().map(|harbor| harbor.lit.into()));
    to.sprite(Sprite::still("fogbound", sum.finish(), bounds), bounds, &|to| {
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
    let version = sum.finish();
    to.sprite(Sprite::still("clearing", version, clearing), clearing, &|to| {
        bright_ground(to);
        fog(to, layout, world, version, ratio);
        lantern_light(to, layout, world);
        to.glow(layout.center(world.you), layout.cell * 2.4, SPIRIT.alpha(0.3));
    });
}

pub fn ground(to: &mut dyn Painter, layout: &Layout, board: &Board) {
    water(to, layout, board);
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

fn water(to: &mut dyn Painter, layout: &Layout, board: &Board) {
    let (area, cell) = (layout.board, layout.cell);
    let pool = slab(area, 8.0);
    let moon = area.origin() + Vec2::new(area.width() * 0.62, area.height() * 0.3);
    let stops = [(0.0, rgb(0x2a9794)), (0.4, rgb(0x15656c)), (1.0, rgb(0x0b3642))];
    to.fill(
        &pool,
        Ink::Radial { center: moon, radius: area.width().max(area.height()) * 0.8, stops: &stops },
    );
    to.stroke(&pool, Pen::new(rgb(MOON).alpha(0.22), 1.0));

    to.within(Layer::clipped(area), |to| to.glow(moon, cell * 4.0, rgb(MOON).alpha(0.22)));

    let mut random = Random::new(board.checksum);
    let (mut ripples, mut glints, mut reeds) = (BezPath::new(), BezPath::new(), BezPath::new());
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
        chequers.extend(layout.place(spot).path_elements(0.0));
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
        let mut path: BezPath = slab(middle, cell * 0.05);
        for way in Direction::ALL.into_iter().filter(|&way| joins(spot, way)) {
            let reach = if board[spot.toward(way)] == Terrain::Harbor { 0.5 } else { 0.51 - DECK };
            path.extend((middle + layout.step(way) * reach).path_elements(0.0));
        }
        path
    };
    let whole: BezPath = board.mainland.iter().flat_map(|&spot| deck(spot)).collect();
    for (drop, color) in [(0.22, rgb(0x02141a).alpha(0.4)), (0.09, rgb(0x3d2a1c))] {
        to.within(Layer::placed(Point::new(0.0, cell * drop), 1.0), |to| to.fill(&whole, color));
    }
    let (mut gaps, mut posts) = (BezPath::new(), BezPath::new());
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
                    gaps.move_to(center + ahead * distance - aside);
                    gaps.line_to(center + ahead * distance + aside);
                }
            }
            let outer_corner = !joins(spot, way) && !joins(spot, way.clockwise());
            if outer_corner || !joins(spot, way) && (spot.x() + spot.y()) % 2 == 0 {
                posts.extend(disc(
                    center + ahead * DECK + aside * f64::from(u8::from(outer_corner)),
                    cell * 0.055,
                ));
            }
        }
    }
    to.stroke(&gaps, Pen::new(rgb(0x4a3320).alpha(0.55), cell * 0.028));
    to.stroke(&posts, Pen::new(rgb(0x33231a), cell * 0.05));
    to.fill(&posts, rgb(0xcfae7c));
}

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

/// Drawn two pixels to a cell and then enlarged, which softens its edge for nothing.
fn fog(to: &mut dyn Painter, layout: &Layout, world: &World, version: u64, ratio: f64) {
    let enlargement = layout.cell * ratio / 2.0;
    let small = Rect::from_origin_size(Point::ZERO, layout.board.size() / enlargement);
    let transform = Affine::translate(layout.board.origin().to_vec2()) * Affine::scale(enlargement);
    to.within(Layer::default().transformed(transform), |to| {
        to.sprite(Sprite::still("fog", version, layout.board), small, &|to| {
            let dim = world.board.spots().filter(|&spot| !is_bright(world, spot));
            let cells: BezPath = dim.flat_map(|spot| layout.place(spot).path_elements(0.0)).collect();
            to.fill(&cells, FOG);
        });
    });
}

/// Shades where you can sail, and numbers it with the mana left there.
pub fn sailing_range(to: &mut dyn Painter, layout: &Layout, world: &World, reach: &[(Spot, i32)]) {
    let (mut sum, cell) = (Checksum::default(), layout.cell);
    let ample = if world.boat == Some(Boat::Dinghy) { 1 } else { world.mana };
    sum.int(ample);
    for &(spot, left) in reach {
        sum.int(spot.index() as u32).int(left);
    }
    let Some(extent) = reach.iter().map(|&(spot, _)| layout.place(spot)).reduce(|a, b| a.union(b)) else {
        return;
    };
    to.within(Layer::clipped(extent), |to| {
        to.sprite(Sprite::still("range", sum.finish(), layout.board), layout.board, &|to| {
            let font = bold(layout.type_size().max(cell * 0.24), rgb(0xe8faff)).centered();
            for &(spot, left) in reach.iter().filter(|(spot, _)| *spot != world.you) {
                let (center, shade) = (layout.center(spot), if left >= ample { 0.24 } else { 0.11 });
                to.fill(&slab(square(center, cell * 0.9), cell * 0.16), MANA.alpha(shade));
                // In a corner, where a course through the cell leaves it clear.
                to.text(&left.to_string(), center + layout.offset(-0.23, -0.2), font);
            }
        });
    });
}

pub fn lantern_light(to: &mut dyn Painter, layout: &Layout, world: &World) {
    for harbor in world.harbors.iter().filter(|harbor| harbor.lit) {
        let center = layout.center(harbor.at);
        to.glow(center, layout.cell * 2.3, LANTERN.alpha(0.6));
        if world.board[harbor.at.toward(layout.on_board(Direction::Down))] == Terrain::Swamp {
            for (down, half) in [(0.6, 0.3), (0.76, 0.2), (0.91, 0.1)] {
                let (at, half) = (center + layout.offset(0.0, down), layout.offset(half, 0.0));
                line(to, at - half, at + half, Pen::new(LANTERN.alpha(0.5), layout.cell * 0.05));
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
