//! The three cards by a night's board: mana, the aim with the time left, and the relics.

use super::art;
use crate::engine::paint::Painter;
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::night::{Night, Relic};
use crate::games::swamp::screen::gauges::{Card, card, mana_card};
use crate::games::swamp::screen::layout::Layout;
use crate::games::swamp::screen::palette::{LANTERN, MUTED, RED, TEXT};
use crate::games::swamp::words::night::panel as words;

const RELIC_PITCH: f64 = 34.0;

pub fn draw(to: &mut dyn Painter, layout: &Layout, view: &View, night: &Night) {
    let [first, second, third] = layout.gauges;
    let tonight = &night.tonight;
    let (done, needed) = night.progress();
    mana_card(to, first, night, true);
    card(
        to,
        "aim",
        second,
        &[tonight.aim as i32, done, needed, night.turn, tonight.dawn, night.outcome.is_some().into()],
        &|card, to| {
            card.title(to, &words::progress(night), card.width, TEXT);
            card.bar(to, [0.0, 27.0, card.width], f64::from(done) / f64::from(needed.max(1)), LANTERN);
            card.caption(
                to,
                &words::time_left(night),
                if night.is_dawn_near() && night.outcome.is_none() { RED } else { TEXT },
            );
        },
    );
    let mut figures =
        vec![view.night_number.into(), night.turn, tonight.clock, tonight.is_shroud_spent.into()];
    figures.extend(view.relics.iter().map(|&relic| relic as i32).chain(view.par));
    figures.extend(view.run.iter().map(|run| i32::from(run.rank)));
    card(to, "relics", third, &figures, &|card, to| relics(card, to, view, night));
}

fn relics(card: &Card, to: &mut dyn Painter, view: &View, night: &Night) {
    let count = view.relics.len() as f64;
    let title = words::third_title(view);
    let room = if title.is_empty() { card.width } else { card.width / 2.0 };
    let pitch = RELIC_PITCH.min(room / count.max(1.0));
    let left = if title.is_empty() { 0.0 } else { card.width - pitch * count };
    card.title(to, &title, card.width - pitch * count, TEXT);
    for (index, &relic) in (0..).zip(&view.relics) {
        let is_spent = relic == Relic::Shroud && night.tonight.is_shroud_spent;
        let center = card.at(left + pitch * (f64::from(index) + 0.5), 22.0);
        art::relic(relic).show_faded(to, center, pitch * 0.95 * card.scale, if is_spent { 0.3 } else { 1.0 });
    }
    let color = if words::tide(night).is_some() { TEXT } else { MUTED };
    card.caption(to, &words::third_caption(view, night), color);
}
