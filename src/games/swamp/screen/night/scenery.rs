//! A night's water, boards, rafts and reeds. It has no fog, since it hides nothing.

use kurbo::{BezPath, Point};

use super::art::{RAFT, REEDS};
use crate::engine::checksum::Checksum;
use crate::engine::grid::Direction;
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite, rgb};
use crate::engine::ui::{Marks, square};
use crate::games::swamp::map::Spot;
use crate::games::swamp::modes::night::{CURRENT, EBB_TURNS, Feature, Night};
use crate::games::swamp::screen::ground::{self, Water};
use crate::games::swamp::screen::layout::Layout;
use crate::games::swamp::screen::palette::{MANA, NIGHT};
use crate::games::swamp::screen::picture::Picture;
use crate::games::swamp::screen::scenery::lantern_light;
use crate::games::swamp::screen::shapes::rounded_rect;

const MARSH: Water = [rgb(0x4f8f62), rgb(0x265c48), rgb(0x12332e)];
const EBB: Water = [rgb(0x6a7fa8), rgb(0x39486e), rgb(0x1d2544)];
const FLOOD: Water = [rgb(0x4a80d0), rgb(0x24499a), rgb(0x142458)];
const SUNRISE: Color = rgb(0xff9a6a);
/// The sky pales over this many last turns. A puzzle is too short for that.
const TWILIGHT_TURNS: i32 = 8;

fn cells_of(night: &Night, feature: Feature) -> impl Iterator<Item = Spot> {
    night.board.spots().filter(move |&spot| night.feature(spot) == Some(feature))
}

/// All that changes less often than every turn.
pub fn draw(to: &mut dyn Painter, layout: &Layout, night: &Night) {
    let tonight = &night.tonight;
    let chart = &tonight.chart;
    let is_tidal = chart.has(Feature::LowBoards);
    let is_flooded = is_tidal && tonight.clock >= EBB_TURNS;
    let is_rising = is_tidal && (EBB_TURNS - 2..EBB_TURNS).contains(&tonight.clock);
    let is_long = tonight.dawn > 2 * TWILIGHT_TURNS;
    let twilight = if is_long { (TWILIGHT_TURNS - night.turns_left()).max(0) } else { 0 };
    let mut sum = Checksum::default();
    sum.int(chart.open.checksum as i64).int(chart.firm.checksum as i64).bytes([is_flooded.into()]);
    // The ground is slow to draw, so it is kept apart from what comes and goes on it.
    let ground =
        Sprite { variant: is_flooded.into(), ..Sprite::still("ground", sum.finish(), layout.bounds) };
    sum.int(twilight).bytes([is_rising.into()]).bytes(night.harbors.iter().map(|harbor| harbor.lit.into()));
    sum.bytes(cells_of(night, Feature::Reeds).map(|spot| spot.index() as u8));
    to.sprite(Sprite::still("lit ground", sum.finish(), layout.bounds).opaque(), layout.bounds, &|to| {
        to.sprite(ground.opaque(), layout.bounds, &|to| water_and_land(to, layout, night, is_flooded));
        for spot in cells_of(night, Feature::LowBoards).filter(|_| is_rising) {
            waves(to, layout, spot);
        }
        to.fill(&layout.board, SUNRISE.alpha(0.035 * f64::from(twilight)));
        to.within(Layer::clipped(layout.board), |to| lantern_light(to, layout, night));
        for spot in cells_of(night, Feature::Reeds) {
            REEDS.show(to, layout.center(spot) + layout.offset(0.0, -0.08), layout.cell);
        }
    });
}

fn water_and_land(to: &mut dyn Painter, layout: &Layout, night: &Night, is_flooded: bool) {
    let chart = &night.tonight.chart;
    let water = if is_flooded {
        FLOOD
    } else if chart.has(Feature::LowBoards) {
        EBB
    } else if chart.has(Feature::Reeds) {
        MARSH
    } else {
        ground::MOONLIT
    };
    to.fill(&layout.bounds, NIGHT);
    ground::water(to, layout, &chart.open, water);
    river(to, layout, night);
    for spot in cells_of(night, Feature::LowBoards) {
        to.within(Layer::faded(if is_flooded { 0.2 } else { 1.0 }), |to| low_boards(to, layout, night, spot));
    }
    ground::land(to, layout, &chart.firm);
}

fn river(to: &mut dyn Painter, layout: &Layout, night: &Night) {
    let (ahead, aside) = (layout.step(CURRENT), layout.step(CURRENT.clockwise()));
    let mut bed = BezPath::new();
    let mut current = BezPath::new();
    for spot in cells_of(night, Feature::River) {
        let center = layout.center(spot);
        bed.block(layout.place(spot));
        current.segment(center - ahead * 0.1 - aside * 0.2, center + ahead * 0.1);
        current.line_to(center - ahead * 0.1 + aside * 0.2);
    }
    to.fill(&bed, rgb(0x2a78c8).alpha(0.6));
    to.stroke(&current, Pen::new(MANA.alpha(0.55), layout.cell * 0.05));
}

/// They reach under the boardwalks at either end.
fn low_boards(to: &mut dyn Painter, layout: &Layout, night: &Night, spot: Spot) {
    let cell = layout.cell;
    let center = layout.center(spot);
    let open = &night.tonight.chart.open;
    let along =
        if open[spot.toward(Direction::Right)].is_land() { Direction::Right } else { Direction::Down };
    let (ahead, aside) = (layout.step(along), layout.step(along.clockwise()));
    for plank in -2..=2 {
        let middle = center + ahead * (f64::from(plank) * 0.25);
        let place =
            square(middle - aside * 0.2, cell * 0.21).union(square(middle + aside * 0.2, cell * 0.21));
        to.fill(&rounded_rect(place, cell * 0.03), rgb(if plank % 2 == 0 { 0xa9b4ae } else { 0x8e9c98 }));
    }
}

/// They lap over low boards for two turns before the flood.
fn waves(to: &mut dyn Painter, layout: &Layout, spot: Spot) {
    let mut waves = BezPath::new();
    for down in [-0.2, 0.0, 0.2] {
        let at = |right: f64, dip: f64| layout.center(spot) + layout.offset(right, down + dip);
        waves.move_to(at(-0.36, 0.0));
        waves.curve_to(at(-0.1, -0.2), at(0.1, 0.2), at(0.36, 0.0));
    }
    to.stroke(&waves, Pen::new(FLOOD[1], layout.cell * 0.08));
}

impl Picture<'_> {
    pub fn rafts(&self, to: &mut dyn Painter, night: &Night, have_drifted: bool) {
        let layout = self.layout;
        let behind = layout.step(CURRENT) * if have_drifted { 1.0 - self.travelled() } else { 0.0 };
        let rafts: Vec<Point> = cells_of(night, Feature::River)
            .filter(|&it| night.board[it].is_land())
            .map(|it| layout.center(it))
            .collect();
        rafts.into_iter().for_each(|center| RAFT.show(to, center - behind, layout.cell * 1.05));
    }

    /// Again, and lower, in front of whoever stands in them.
    pub fn reeds_in_front(&self, to: &mut dyn Painter, night: &Night) {
        let figures = night.humans.iter().map(|human| human.at).chain([night.you]);
        for spot in figures.filter(|&spot| night.feature(spot) == Some(Feature::Reeds)) {
            REEDS.show(to, self.layout.center(spot) + self.layout.offset(0.0, 0.16), self.layout.cell * 0.7);
        }
    }
}
