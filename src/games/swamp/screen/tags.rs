//! Each power's tag: what it says, and a place for it that hides nothing that matters.

use kurbo::{Point, Rect, Size, Vec2};

use super::layout::Layout;
use super::pointing;
use super::shapes::text_width;
use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::{Deed, Power, Tuning, View, World};

/// In CSS pixels, between two tags.
const TAG_GAP: f64 = 4.0;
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

pub fn wording(world: &World, deed: Deed, power: Power) -> String {
    let (name, mana) = (power.name(), world.mana);
    let after = mana_after(world, deed);
    match deed.cost {
        0 => format!("{name}: free"),
        ..0 if after == mana => format!("{name} the lantern"),
        ..0 => format!("{name}: mana {mana} → {after}"),
        cost => format!("{name} {cost}: mana {mana} → {after}"),
    }
}

/// For a board whose cells are small, where the whole sum would hide the action. Its number is always a cost.
fn brief(deed: Deed, power: Power) -> String {
    match deed.cost {
        0 => format!("{}: free", power.name()),
        ..0 => power.name().into(),
        cost => format!("{}: {cost} mana", power.name()),
    }
}

pub fn mana_after(world: &World, deed: Deed) -> i32 {
    (world.mana - deed.cost).min(world.most_mana()).max(Tuning::LEAST_MANA)
}

/// How a Spook's cost is made up, as in "Scout 2, ghost +1, side −1".
pub fn sum(world: &World, deed: Deed) -> Option<String> {
    let human = world.human_at(deed.target).filter(|_| deed.power == Some(Power::Spook))?;
    let cost = world.spook_cost(human, deed.direction);
    let ghost = if cost.ghost > 0 { format!(", ghost +{}", cost.ghost) } else { String::new() };
    let angle = [", face to face", ", side −1", ", behind −2"][cost.surprise as usize];
    Some(format!("{} {}{ghost}{angle}", human.kind.name(), cost.base))
}

/// A tag for each power among `deeds`.
pub fn lay_out(view: &View, deeds: &[Deed], layout: &Layout) -> Vec<Tag> {
    let (size, cell) = (layout.type_size(), layout.cell);
    // Whatever can be tapped or must be read is never covered, if the canvas has any other place.
    let mut kept_clear: Vec<Rect> = pointing::things(view).map(|spot| layout.figure(spot)).collect();
    kept_clear.extend(view.legal.iter().map(|deed| layout.place(deed.target)));
    kept_clear.extend(closure_signs(view, layout).iter().map(|sign| sign.place));
    kept_clear.extend(layout.gauges);
    let mut precious = vec![(layout.place(view.you).inflate(cell * 0.3, cell * 0.4), 30.0)];
    precious.extend(kept_clear.iter().map(|place| (place.inflate(cell * 0.2, cell * 0.2), 12.0)));
    precious.extend(view.board.mainland.iter().map(|&spot| (layout.place(spot), 0.5)));
    let mut tags = Vec::new();
    for &deed in deeds {
        let Some(power) = deed.power else { continue };
        let text = if layout.is_cramped() { brief(deed, power) } else { wording(view, deed, power) };
        let extent = Size::new(text_width(&text, size) + size * 2.2, size * 2.0);
        let target = layout.center(deed.target);
        let is_clear = |place: &Rect| !kept_clear.iter().any(|kept| kept.intersect(*place).area() > 0.0);
        let penalty = |place: &Rect| {
            let away = place.center() - target;
            let reach =
                Vec2::new(away.x / (extent.width / 2.0 + cell), away.y / (extent.height / 2.0 + cell));
            hidden(&precious, *place) / cell + reach.hypot2() * cell
        };
        let best = |places: &mut dyn Iterator<Item = Rect>| {
            places.map(|place| (penalty(&place), place)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
        };
        let place = best(&mut places_near(target, extent, layout).filter(is_clear))
            .or_else(|| best(&mut places_anywhere(extent, layout).filter(is_clear)))
            .or_else(|| best(&mut places_near(target, extent, layout)))
            .unwrap_or_default();
        kept_clear.push(place.inflate(TAG_GAP, TAG_GAP));
        precious.push((place.inflate(TAG_GAP, TAG_GAP), 200.0));
        tags.push(Tag { deed, text, place, sum: None });
    }
    for tag in tags.iter_mut().filter(|_| !layout.is_cramped()) {
        tag.sum = sum(view, tag.deed).map(|text| {
            let [above, below] = [-1.8, 1.8].map(|lines| {
                let center = tag.place.center() + (0.0, lines * size);
                kept_within(
                    Rect::from_center_size(center, (text_width(&text, size) + size, size * 1.4)),
                    layout.board,
                )
            });
            let place = if hidden(&precious, above) < hidden(&precious, below) { above } else { below };
            precious.push((place, 200.0));
            (text, place)
        });
    }
    tags
}

/// Five across and seven down, round `target` and on the board.
fn places_near(target: Point, extent: Size, layout: &Layout) -> impl Iterator<Item = Rect> {
    (0..35).map(move |index| {
        let nudge = Vec2::new(f64::from(index % 5 - 2) / 2.0, f64::from(index / 5 - 3) / 2.0);
        let offset = Vec2::new(
            nudge.x * (extent.width / 2.0 + layout.cell * 0.65),
            nudge.y * (extent.height / 2.0 + layout.cell * 0.9),
        );
        kept_within(Rect::from_center_size(target + offset, extent), layout.board)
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
    let (size, you) = (layout.type_size(), layout.center(world.you));
    let closed = world.harbors.iter().filter(|harbor| harbor.closed && harbor.at != world.you);
    closed
        .map(|harbor| {
            let (text, center) = (format!("opens in {}", harbor.wear), layout.center(harbor.at));
            let is_underneath = you.y > center.y && harbor.at.steps_to(world.you) <= 2;
            let center = center + layout.offset(0.0, if is_underneath { -0.62 } else { 0.62 });
            let place = Rect::from_center_size(center, (text_width(&text, size) + size, size * 1.5));
            Sign { harbor: harbor.at, text, place: kept_within(place, layout.board) }
        })
        .collect()
}

/// The worth of all that something drawn here would cover.
fn hidden(precious: &[(Rect, f64)], place: Rect) -> f64 {
    precious.iter().map(|(area, worth)| area.intersect(place).area() * worth).sum()
}

pub fn kept_within(place: Rect, room: Rect) -> Rect {
    let push = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    place
        + Vec2::new(
            push(room.x0 - place.x0, room.x1 - place.x1),
            push(room.y0 - place.y0, room.y1 - place.y1),
        )
}
