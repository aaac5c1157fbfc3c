//! What a click or a tap on the board means.

use kurbo::Point;

use super::layout::Layout;
use super::tags;
use crate::games::swamp::rules::{Deed, Input, View};

/// A finger may miss a tag by this much.
const FINGER_SLACK: f64 = 11.0;

/// It may be illegal, so that the refusal can say why. `aiming` puts powers before moves.
pub fn input_at(view: &View, layout: &Layout, point: Point, aiming: bool) -> Option<Input> {
    let tags = tags::lay_out(view, layout);
    let tagged = |slack: f64| {
        tags.iter().find(|tag| tag.place.inflate(slack, slack).contains(point)).map(|it| it.deed)
    };
    let spot = layout.spot_at(&view.board, point);
    let aimed_at = |powers: bool| {
        view.legal.iter().copied().find(|deed| Some(deed.target) == spot && deed.power.is_some() == powers)
    };
    let deed = tagged(0.0).or(aimed_at(aiming)).or(aimed_at(!aiming)).or(tagged(FINGER_SLACK));
    deed.map(Deed::input).or_else(|| {
        let spot = spot?;
        let straight = view.you.direction_to(spot);
        let is_target =
            view.human_at(spot).is_some() || view.harbor_at(spot).is_some() && view.underfoot().is_land();
        if aiming {
            return straight.map(Input::Power);
        }
        // A distant cell of road is walked toward, one step for each click.
        let walk = view.board.walk(view.you, spot);
        let nearer =
            view.legal.iter().find(|it| it.power.is_none() && view.board.walk(it.target, spot) < walk);
        match (nearer, straight) {
            // Out of line, a human or a harbor is only looked at.
            _ if is_target => straight.map(Input::Power),
            (Some(deed), _) if view.underfoot().is_land() => Some(deed.input()),
            _ => straight.map(Input::Move),
        }
    })
}
