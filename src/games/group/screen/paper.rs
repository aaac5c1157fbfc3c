//! What each look is drawn on, and how it shades solid ground. Every pattern is fixed to the level.

use std::f64::consts::TAU;

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape, Vec2};

use super::sheet::Sheet;
use crate::engine::paint::{Color, Ink, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::games::group::rules::Look;

/// However large a level, its patterns are no finer than this many CSS pixels.
pub const FINEST: f64 = 5.0;
/// Every so many lines of a grid, one is stronger.
const MAJOR_LINE_EVERY: i64 = 5;
const EMBER: Color = rgb(0xffa13d);
const PRINTED_GRID: Color = rgb(0x2f8f9d);

/// Multiples of `pitch` from `origin` that lie within `from..to`.
pub fn marks(origin: f64, pitch: f64, from: f64, to: f64) -> impl Iterator<Item = (i64, f64)> {
    let (first, last) = (((from - origin) / pitch).floor() as i64, ((to - origin) / pitch).ceil() as i64);
    (first..=last).map(move |index| (index, origin + index as f64 * pitch))
}

/// One tile of a pattern that covers the sheet.
struct Tile {
    column: i64,
    row: i64,
    rect: Rect,
}

impl Tile {
    /// From 0 to 1, and always the same for this tile and `question`.
    fn chance(&self, question: i64) -> f64 {
        let first = Sprite::version_of([self.column, self.row, question]);
        // Hashed twice, since neighbours differ in only a few bits.
        f64::from((Sprite::version_of([first.cast_signed()]) >> 24) as u16) / 65_536.0
    }

    fn spot(&self, index: i64) -> Point {
        let across = self.rect.width() * self.chance(100 + index);
        self.rect.origin() + Vec2::new(across, self.rect.height() * self.chance(200 + index))
    }
}

/// Tiles of this many diameters, or larger where those would be too fine to make out.
fn tiles(sheet: &Sheet, width: f64, height: f64) -> impl Iterator<Item = Tile> {
    let Rect { x0, y0, x1, y1 } = sheet.bounds;
    let origin = sheet.at(Point::ZERO);
    let scale = sheet.scale.max(2.0 * FINEST);
    let (width, height) = (width * scale, height * scale);
    marks(origin.y, height, y0 - height, y1).flat_map(move |(row, y)| {
        let tile = move |(column, x)| Tile { column, row, rect: Rect::new(x, y, x + width, y + height) };
        marks(origin.x, width, x0 - width, x1).map(tile)
    })
}

pub fn draw(to: &mut dyn Painter, sheet: &Sheet) {
    let bounds = sheet.bounds;
    let [light, middle, dark] = sheet.colors.paper;
    let stops = [(0.0, light), (0.6, middle), (1.0, dark)];
    let diagonal = bounds.size().to_vec2().hypot();
    let (center, radius) = match sheet.look {
        // A furnace and a dusk both glow from below.
        Some(Look::Bodies | Look::Minds) => (Point::new(bounds.center().x, bounds.y1), diagonal * 0.68),
        _ => (bounds.center(), diagonal * 0.6),
    };
    to.fill(&bounds, Ink::Radial { center, radius, stops: &stops });
    match sheet.look {
        None => grid(to, sheet, sheet.colors.line, [0.075, 0.17]),
        Some(_) if sheet.is_plain => {}
        Some(Look::Bodies) => furnace_wall(to, sheet),
        Some(Look::Machines) => riveted_plates(to, sheet),
        Some(Look::Sheets) => pinned_vellum(to, sheet),
        Some(Look::Minds) => constellations(to, sheet),
    }
}

fn grid(to: &mut dyn Painter, sheet: &Sheet, color: Color, [minor, major]: [f64; 2]) {
    let Rect { x0, y0, x1, y1 } = sheet.bounds;
    let origin = sheet.at(Point::ZERO);
    let pitch = sheet.scale.max(FINEST);
    let mut grids = [BezPath::new(), BezPath::new()];
    let columns = marks(origin.x, pitch, x0, x1).map(|(index, x)| (index, [(x, y0), (x, y1)]));
    let rows = marks(origin.y, pitch, y0, y1).map(|(index, y)| (index, [(x0, y), (x1, y)]));
    for (index, ends) in columns.chain(rows) {
        grids[usize::from(index % MAJOR_LINE_EVERY == 0)].extend(polyline(ends));
    }
    to.stroke(&grids[0], Pen::new(color.alpha(minor), 1.0));
    to.stroke(&grids[1], Pen::new(color.alpha(major), 1.0));
}

fn dot(path: &mut BezPath, center: Point, radius: f64) {
    path.extend(Circle::new(center, radius).path_elements(0.1));
}

fn furnace_wall(to: &mut dyn Painter, sheet: &Sheet) {
    let mut shades = [BezPath::new(), BezPath::new(), BezPath::new()];
    for tile in tiles(sheet, 2.0, 1.0) {
        let course = Vec2::new(tile.rect.width() / 2.0 * (tile.row & 1) as f64, 0.0);
        let mortar = tile.rect.height() * 0.045;
        let brick = (tile.rect + course).inset(-mortar.max(0.5));
        shades[(tile.chance(0) * 3.0) as usize].extend(brick.path_elements(0.1));
    }
    for (bricks, alpha) in shades.iter().zip([0.035, 0.06, 0.09]) {
        to.fill(bricks, EMBER.alpha(alpha));
    }
    for tile in tiles(sheet, 2.5, 2.5) {
        let at = tile.spot(0);
        let depth = ((at.y - sheet.bounds.y0) / sheet.bounds.height()).clamp(0.0, 1.0);
        if tile.chance(1) < 0.15 + 0.6 * depth {
            let drift = Vec2::new(tile.chance(2) - 0.3, -1.0) * (sheet.scale * 0.13);
            to.line(at, at + drift, Pen::new(EMBER.alpha(0.1), sheet.width(0.2)));
            to.line(at, at + drift, sheet.pen(EMBER.alpha(0.25 + 0.4 * depth), 0.045));
        }
    }
}

fn riveted_plates(to: &mut dyn Painter, sheet: &Sheet) {
    let brass = sheet.colors.line;
    for tile in tiles(sheet, 9.0, 8.0).filter(|tile| tile.chance(0) < 0.7) {
        let radius = tile.rect.height() * (0.2 + 0.22 * tile.chance(1));
        flywheel(to, tile.spot(0), radius, sheet.colors.halo.alpha(0.17));
    }
    let mut seams = BezPath::new();
    let mut rivets = BezPath::new();
    for Tile { rect, row, .. } in tiles(sheet, 6.0, 4.0) {
        let plate = rect + Vec2::new(rect.width() / 2.0 * (row & 1) as f64, 0.0);
        seams.extend(polyline([(plate.x0, plate.y1), (plate.x0, plate.y0), (plate.x1, plate.y0)]));
        let inner = plate.inset(-plate.height() * 0.07);
        for step in 0..=4 {
            let x = inner.x0 + inner.width() * f64::from(step) / 4.0;
            for y in [inner.y0, inner.y1] {
                dot(&mut rivets, Point::new(x, y), plate.height() * 0.016);
            }
        }
    }
    to.stroke(&seams, Pen::new(sheet.colors.halo.alpha(0.4), 2.0));
    seams.apply_affine(kurbo::Affine::translate((1.5, 1.5)));
    to.stroke(&seams, Pen::new(brass.alpha(0.07), 1.0));
    to.fill(&rivets, brass.alpha(0.2));
}

/// The shadow of a toothed wheel with spokes.
fn flywheel(to: &mut dyn Painter, center: Point, radius: f64, color: Color) {
    const TEETH: u32 = 18;
    const SPOKES: u32 = 6;
    let at = |turn: f64, reach: f64| center + Vec2::from_angle(TAU * turn) * (radius * reach);
    let corner = |index| at(f64::from(index) / f64::from(4 * TEETH), if index % 4 < 2 { 1.0 } else { 0.88 });
    let mut wheel = polygon((0..4 * TEETH).map(corner));
    // Each opening is wound against the rim, so that it is left unfilled.
    for spoke in 0..SPOKES {
        let turn = |share: f64| (f64::from(spoke) + share) / f64::from(SPOKES);
        let outer = [0.9, 0.7, 0.5, 0.3, 0.1].map(|share| at(turn(share), 0.72));
        wheel.extend(polygon(outer.into_iter().chain([at(turn(0.25), 0.26), at(turn(0.75), 0.26)])));
    }
    to.fill(&wheel, color);
}

fn pinned_vellum(to: &mut dyn Painter, sheet: &Sheet) {
    grid(to, sheet, PRINTED_GRID, [0.11, 0.26]);
    let radius = (sheet.bounds.size().min_side() * 0.022).clamp(2.0, 6.0);
    let border = sheet.bounds.inset(-radius * 1.7);
    to.stroke(&border, Pen::new(sheet.colors.line.alpha(0.28), 1.0));
    let Rect { x0, y0, x1, y1 } = border;
    for pin in [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].map(Point::from) {
        let light = Vec2::new(-0.3, -0.35) * radius;
        to.disc(pin - light, radius * 1.05, sheet.colors.desk.alpha(0.35));
        to.disc(pin, radius, rgb(0xb8862e));
        to.disc(pin + light, radius * 0.42, rgb(0xffeab0));
    }
}

fn constellations(to: &mut dyn Painter, sheet: &Sheet) {
    let starlight = sheet.colors.line;
    let size = (sheet.scale / 40.0).clamp(0.5, 1.2);
    let mut dust = [BezPath::new(), BezPath::new()];
    for tile in tiles(sheet, 1.3, 1.3) {
        let is_bright = tile.chance(0) < 0.25;
        dot(&mut dust[usize::from(is_bright)], tile.spot(0), size * (0.6 + 0.7 * tile.chance(1)));
    }
    to.fill(&dust[0], starlight.alpha(0.2));
    to.fill(&dust[1], starlight.alpha(0.5));
    for tile in tiles(sheet, 7.0, 5.0).filter(|tile| tile.chance(0) < 0.7) {
        let inner = tile.rect.inset(-tile.rect.height() * 0.15);
        let star = |index: i64| {
            let across = (index as f64 + 0.9 * tile.chance(10 + index)) / 5.0;
            let down = 0.6 * tile.chance(20 + index) + 0.4 * tile.chance(2);
            Point::new(inner.x0 + inner.width() * across, inner.y0 + inner.height() * down)
        };
        let stars: Vec<Point> = (0..4 + i64::from(tile.chance(1) < 0.5)).map(star).collect();
        to.stroke(&polyline(stars.iter().copied()), Pen::new(starlight.alpha(0.13), 1.0));
        for &at in &stars {
            let reach = |point: u32| size * if point.is_multiple_of(2) { 5.0 } else { 1.3 };
            let tip = |point| at + Vec2::from_angle(TAU * f64::from(point) / 8.0) * reach(point);
            to.fill(&polygon((0..8).map(tip)), starlight.alpha(0.6));
        }
    }
}

/// Marks the inside of a solid, whose edges are on the canvas.
pub fn shade(to: &mut dyn Painter, sheet: &Sheet, edges: &[Line]) {
    let cut = |across: (f64, f64), diameters: f64| {
        section(edges, sheet.bounds, across.into(), FINEST.max(sheet.scale * diameters))
    };
    let faint = |alpha| Pen::new(sheet.colors.line.alpha(alpha), 1.0);
    match sheet.look {
        None => to.stroke(&cut((1.0, 1.0), 0.42), faint(0.3)),
        Some(Look::Bodies) => to.stroke(&cut((-1.0, 1.0), 0.7), sheet.pen(EMBER.alpha(0.2), 0.07)),
        Some(Look::Machines) => {
            to.stroke(&cut((1.0, 1.0), 0.6), faint(0.2));
            to.stroke(&cut((-1.0, 1.0), 0.6), faint(0.2));
        }
        Some(Look::Sheets) => to.stroke(&cut((1.0, 1.0), 0.28), faint(0.4)),
        Some(Look::Minds) => to.stroke(&cut((0.0, 1.0), 0.25), faint(0.17)),
    }
}

/// The parallel lines with which a draughtsman marks a cut through something solid. They lie square to `across`.
fn section(edges: &[Line], bounds: Rect, across: Vec2, pitch: f64) -> BezPath {
    let depth = |point: Point| point.to_vec2().dot(across);
    let Rect { x0, y0, x1, y1 } = bounds;
    let corners = [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].map(|corner| depth(corner.into()));
    let least = corners.into_iter().fold(f64::INFINITY, f64::min);
    let most = corners.into_iter().fold(f64::NEG_INFINITY, f64::max);
    let mut path = BezPath::new();
    for (_, level) in marks(0.0, pitch, least, most) {
        let crossing = |edge: &Line| {
            let (start, end) = (depth(edge.p0) - level, depth(edge.p1) - level);
            ((start > 0.0) != (end > 0.0)).then(|| edge.p0.lerp(edge.p1, start / (start - end)))
        };
        let mut crossings: Vec<Point> = edges.iter().filter_map(crossing).collect();
        crossings.sort_by(|a, b| a.x.total_cmp(&b.x));
        crossings.as_chunks::<2>().0.iter().for_each(|&pair| path.extend(polyline(pair)));
    }
    path
}
