//! Each power's tag: what it says, and a place for it that hides nothing that matters.

use kurbo::{Rect, Size, Vec2};

use super::layout::Layout;
use super::shapes::text_width;
use crate::games::swamp::rules::{Deed, Power, Tuning, View, World};

pub struct Tag {
    pub deed: Deed,
    pub text: String,
    pub place: Rect,
    /// Shown while the tag is singled out. On a cramped board the panel gives it instead.
    pub sum: Option<(String, Rect)>,
}

pub fn wording(world: &World, deed: Deed, power: Power) -> String {
    let (name, mana) = (power.name(), world.mana);
    let after = (mana - deed.cost).min(world.most_mana()).max(Tuning::LEAST_MANA);
    match deed.cost {
        0 => format!("{name}: free"),
        ..0 if after == mana => format!("{name} the lantern"),
        ..0 => format!("{name}: mana {mana} → {after}"),
        cost => format!("{name} {cost}: mana {mana} → {after}"),
    }
}

/// For a board whose cells are small, where the whole sum would hide the action. It gives the cost, or
/// what would be left if that is nothing.
fn brief(world: &World, deed: Deed, power: Power) -> String {
    match deed.cost {
        0 => format!("{}: free", power.name()),
        ..0 => power.name().into(),
        cost if cost >= world.mana => {
            format!("{} → mana {}", power.name(), (world.mana - cost).max(Tuning::LEAST_MANA))
        }
        cost => format!("{}: {cost} mana", power.name()),
    }
}

/// How a Spook's cost is made up, as in "Scout 2, ghost +1, side −1".
pub fn sum(world: &World, deed: Deed) -> Option<String> {
    let human = world.human_at(deed.target).filter(|_| deed.power == Some(Power::Spook))?;
    let cost = world.spook_cost(human, deed.direction);
    let ghost = if cost.ghost > 0 { format!(", ghost +{}", cost.ghost) } else { String::new() };
    let angle = [", face to face", ", side −1", ", behind −2"][cost.surprise as usize];
    Some(format!("{} {}{ghost}{angle}", human.kind.name(), cost.base))
}

pub fn lay_out(view: &View, layout: &Layout) -> Vec<Tag> {
    let (size, cell) = (layout.type_size(), layout.cell);
    let mut precious = vec![(layout.place(view.you).inflate(cell * 0.3, cell * 0.4), 30.0)];
    precious.extend(view.legal.iter().map(|deed| (layout.place(deed.target), 20.0)));
    precious.extend(
        view.humans.iter().map(|human| (layout.place(human.at).inflate(cell * 0.1, cell * 0.3), 12.0)),
    );
    precious.extend(view.harbors.iter().map(|harbor| (layout.place(harbor.at), 5.0)));
    precious.extend(closure_signs(view, layout).into_iter().map(|(_, place)| (place, 60.0)));
    precious.extend(view.board.mainland.iter().map(|&spot| (layout.place(spot), 0.5)));
    let mut tags = Vec::new();
    for &deed in &view.legal {
        let Some(power) = deed.power else { continue };
        let text = if layout.is_cramped() { brief(view, deed, power) } else { wording(view, deed, power) };
        let extent = Size::new(text_width(&text, size) + size * 2.2, size * 2.0);
        let target = layout.center(deed.target);
        let mut best = (f64::INFINITY, Rect::ZERO);
        for index in 0..35 {
            let nudge = Vec2::new(f64::from(index % 5 - 2) / 2.0, f64::from(index / 5 - 3) / 2.0);
            let offset = Vec2::new(
                nudge.x * (extent.width / 2.0 + cell * 0.65),
                nudge.y * (extent.height / 2.0 + cell * 0.85),
            );
            let place = kept_within(Rect::from_center_size(target + offset, extent), layout.board);
            let penalty = hidden(&precious, place) / cell + nudge.hypot2() * cell * 0.5;
            if penalty < best.0 {
                best = (penalty, place);
            }
        }
        precious.push((best.1.inflate(4.0, 4.0), 200.0));
        tags.push(Tag { deed, text, place: best.1, sum: None });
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

/// When each closed harbor opens, written under it, or over it if you would be covered.
pub fn closure_signs(world: &World, layout: &Layout) -> Vec<(String, Rect)> {
    let (size, you) = (layout.type_size(), layout.center(world.you));
    let closed = world.harbors.iter().filter(|harbor| harbor.closed && harbor.at != world.you);
    closed
        .map(|harbor| {
            let (text, center) = (format!("opens in {}", harbor.wear), layout.center(harbor.at));
            let is_underneath = you.y > center.y && harbor.at.steps_to(world.you) <= 2;
            let center = center + layout.offset(0.0, if is_underneath { -0.62 } else { 0.62 });
            let place = Rect::from_center_size(center, (text_width(&text, size) + size, size * 1.5));
            (text, kept_within(place, layout.board))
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
