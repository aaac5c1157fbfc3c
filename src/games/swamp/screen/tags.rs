//! Places each power's tag where it hides nothing that matters.

use kurbo::{Point, Rect, Size, Vec2};

use super::layout::Layout;
use super::shapes::text_width;
use crate::engine::ui::kept_within;
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::modes::View;
use crate::games::swamp::rules::{Deed, Harbor, World};
use crate::games::swamp::words::labels;

/// In CSS pixels, between two tags.
const TAG_GAP: f64 = 4.0;
/// What it costs to cover a square pixel of each.
const TAG_WORTH: f64 = 200.0;
const YOUR_WORTH: f64 = 30.0;
const THING_WORTH: f64 = 12.0;
const BOARDWALK_WORTH: f64 = 0.5;
/// Each way, in the search for a clear place when there is none near the target.
const SEARCH_STEPS: u8 = 40;

pub struct Sign {
    pub harbor: Spot,
    pub text: String,
    pub place: Rect,
}

pub struct Tag {
    pub deed: Deed,
    pub text: String,
    pub place: Rect,
    /// Shown while the tag is singled out. On a cramped board the panel gives it instead.
    pub sum: Option<(String, Rect)>,
}

/// A tag for each power among `deeds`.
pub fn lay_out(view: &View, deeds: &[Deed], layout: &Layout) -> Vec<Tag> {
    let size = layout.type_size();
    let cell = layout.cell;
    // Whatever can be tapped or must be read is never covered, if the canvas has any other place.
    let mut kept_clear: Vec<Rect> = things(view).map(|spot| layout.figure(spot)).collect();
    kept_clear.extend(view.legal.iter().map(|deed| layout.place(deed.target)));
    kept_clear.extend(closure_signs(view, layout).iter().map(|sign| sign.place));
    kept_clear.extend(layout.gauges);
    let mut worths = vec![(layout.place(view.you).inflate(cell * 0.3, cell * 0.4), YOUR_WORTH)];
    worths.extend(kept_clear.iter().map(|place| (place.inflate(cell * 0.2, cell * 0.2), THING_WORTH)));
    worths.extend(view.board.mainland.iter().map(|&spot| (layout.place(spot), BOARDWALK_WORTH)));
    let mut tags = Vec::new();
    for &deed in deeds {
        let Some(power) = deed.power else { continue };
        let text =
            if layout.is_cramped() { labels::brief_tag(deed, power) } else { labels::tag(view, deed, power) };
        let extent = Size::new(text_width(&text, size) + size * 2.2, size * 2.0);
        let target = layout.center(deed.target);
        let is_clear = |place: &Rect| !kept_clear.iter().any(|kept| kept.intersect(*place).area() > 0.0);
        let penalty = |place: &Rect| {
            let away = place.center() - target;
            let reach =
                Vec2::new(away.x / (extent.width / 2.0 + cell), away.y / (extent.height / 2.0 + cell));
            worth_covered(&worths, *place) / cell + reach.hypot2() * cell
        };
        let best = |places: &mut dyn Iterator<Item = Rect>| {
            places.map(|place| (penalty(&place), place)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
        };
        let place = best(&mut places_near(target, extent, layout).filter(is_clear))
            .or_else(|| best(&mut places_anywhere(extent, layout).filter(is_clear)))
            .or_else(|| best(&mut places_near(target, extent, layout)))
            .unwrap_or_default();
        kept_clear.push(place.inflate(TAG_GAP, TAG_GAP));
        worths.push((place.inflate(TAG_GAP, TAG_GAP), TAG_WORTH));
        tags.push(Tag { deed, text, place, sum: None });
    }
    for tag in tags.iter_mut().filter(|_| !layout.is_cramped()) {
        tag.sum = labels::spook_cost(view, tag.deed).map(|text| {
            let place_at =
                |lines: f64| layout.label_place(&text, tag.place.center() + (0.0, lines * size), 1.4);
            let [above, below] = [-1.8, 1.8].map(place_at);
            let place =
                if worth_covered(&worths, above) < worth_covered(&worths, below) { above } else { below };
            worths.push((place, TAG_WORTH));
            (text, place)
        });
    }
    tags
}

/// Five across and seven down, round `target` and on the board.
fn places_near(target: Point, extent: Size, layout: &Layout) -> impl Iterator<Item = Rect> {
    let nudges =
        (-3..=3).flat_map(|down| (-2..=2).map(move |across| Vec2::new(across.into(), down.into()) / 2.0));
    nudges.map(move |nudge| {
        let across = nudge.x * (extent.width / 2.0 + layout.cell * 0.65);
        let down = nudge.y * (extent.height / 2.0 + layout.cell * 0.9);
        kept_within(Rect::from_center_size(target + (across, down), extent), layout.board)
    })
}

/// A grid of places over the whole canvas.
fn places_anywhere(extent: Size, layout: &Layout) -> impl Iterator<Item = Rect> {
    let pitch = (layout.bounds.size() - extent) / f64::from(SEARCH_STEPS);
    let in_row = move |row| {
        let corner = move |column| (pitch.width * f64::from(column), pitch.height * f64::from(row));
        (0..=SEARCH_STEPS).map(move |column| Rect::from_origin_size(corner(column), extent))
    };
    (0..=SEARCH_STEPS).flat_map(in_row)
}

/// When each closed harbor opens, written under it, or over it if you would be covered.
pub fn closure_signs(world: &World, layout: &Layout) -> Vec<Sign> {
    let you = layout.center(world.you);
    let sign = |harbor: &Harbor| {
        let text = labels::closed_harbor(harbor.wear);
        let center = layout.center(harbor.at);
        let is_underneath = you.y > center.y && harbor.at.steps_to(world.you) <= 2;
        let center = center + layout.offset(0.0, if is_underneath { -0.62 } else { 0.62 });
        Sign { harbor: harbor.at, place: layout.label_place(&text, center, 1.5), text }
    };
    world.harbors.iter().filter(|harbor| harbor.closed && harbor.at != world.you).map(sign).collect()
}

/// The worth of all that something drawn here would cover.
fn worth_covered(worths: &[(Rect, f64)], place: Rect) -> f64 {
    worths.iter().map(|(area, worth)| area.intersect(place).area() * worth).sum()
}

/// The cells of everything that is pointed at for its own sake.
pub fn things(world: &World) -> impl Iterator<Item = Spot> {
    let humans = world.humans.iter().map(|human| human.at);
    let harbors = world.harbors.iter().map(|harbor| harbor.at);
    let islets = world.board.spots().filter(|&spot| world.board[spot] == Terrain::Islet);
    humans.chain(harbors).chain(islets).chain([world.you])
}
