//! The relics on offer between nights: three cards, side by side or one above another.

use kurbo::{Point, Rect, Size};

use super::art;
use crate::engine::Frame;
use crate::engine::paint::{Face, Font, Painter, Pen};
use crate::engine::ui::Typesetting;
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::haunt::{OFFER, Run};
use crate::games::swamp::modes::night::Relic;
use crate::games::swamp::screen::palette::{LANTERN, MUTED, NIGHT, PANEL, TEXT};
use crate::games::swamp::screen::shapes::rounded_rect;
use crate::games::swamp::words::night::{names, panel};

const GAP: f64 = 10.0;
/// The largest of each arrangement's cards.
const UPRIGHT_CARD: Size = Size::new(250.0, 320.0);
const LEVEL_CARD: Size = Size::new(480.0, 140.0);
const CARD_TEXT: Typesetting = Typesetting { letter_width: 0.5, line_spacing: 1.3, sinking: 0.0 };

pub struct OfferLayout {
    heading: Rect,
    pub cards: [Rect; OFFER],
    is_stacked: bool,
}

impl OfferLayout {
    pub fn new(frame: &Frame) -> Self {
        let is_stacked = frame.height > frame.width * 0.9;
        let heading = (frame.height * 0.2).min(110.0);
        let room = Size::new(frame.width - GAP, frame.height - heading - GAP).max(Size::ZERO);
        let count = OFFER as f64;
        let slot = if is_stacked {
            Size::new(room.width, room.height / count).min(LEVEL_CARD)
        } else {
            Size::new(room.width / count, room.height).min(UPRIGHT_CARD)
        };
        let middle = frame.bounds().center() + (0.0, heading / 2.0);
        let card = |index: f64| {
            let offset = if is_stacked { (0.0, slot.height * index) } else { (slot.width * index, 0.0) };
            Rect::from_center_size(middle + offset, slot - Size::new(GAP, GAP))
        };
        let cards = [-1.0, 0.0, 1.0].map(card);
        Self {
            heading: Rect::new(GAP, cards[0].y0 - heading, frame.width - GAP, cards[0].y0),
            cards,
            is_stacked,
        }
    }

    pub fn draw(&self, to: &mut dyn Painter, frame: &Frame, view: &View, chosen: usize) {
        let heading = self.heading;
        let size = heading.height() * 0.3;
        to.fill(&frame.bounds(), NIGHT.alpha(0.94));
        let title = Font::new(Face::Serif, size, LANTERN).bold().centered().fitting(heading.width());
        to.text(&panel::night_won(view), Point::new(heading.center().x, heading.y0 + size * 0.6), title);
        if let Some(script) = view.run.as_ref().and_then(Run::next_script) {
            let area = Rect { y0: heading.y0 + size * 1.4, y1: heading.y1 - 4.0, ..heading };
            CARD_TEXT.draw(
                to,
                &names::coming_night(&script),
                area,
                Font::new(Face::Sans, 18.0, TEXT).centered(),
            );
        }
        for (index, (&relic, place)) in view.offer.iter().zip(self.cards).enumerate() {
            let plate = rounded_rect(place, 12.0);
            to.fill(&plate, PANEL);
            to.stroke(
                &plate,
                if index == chosen { Pen::new(LANTERN, 3.0) } else { Pen::new(MUTED.alpha(0.4), 1.0) },
            );
            self.card(to, frame, relic, place.inset(-GAP));
        }
    }

    fn card(&self, to: &mut dyn Painter, frame: &Frame, relic: Relic, inside: Rect) {
        let side =
            if self.is_stacked { inside.height().min(inside.width() * 0.24) } else { inside.height() * 0.36 };
        let (picture, words) = if self.is_stacked {
            (
                Point::new(inside.x0 + side / 2.0, inside.center().y),
                Rect { x0: inside.x0 + side + GAP, ..inside },
            )
        } else {
            (
                Point::new(inside.center().x, inside.y0 + side * 0.55),
                Rect { y0: inside.y0 + side * 1.15, ..inside },
            )
        };
        to.glow(picture, side * 0.7, LANTERN.alpha(0.3));
        art::relic(relic).show(to, picture, side.max(1.0) * 0.9);
        let aligned = |font: Font| if self.is_stacked { font } else { font.centered() };
        let size = (words.height() * 0.24).min(24.0);
        let name = Font::new(Face::Serif, size, LANTERN).bold();
        CARD_TEXT.draw(to, relic.name(), Rect { y1: words.y0 + size * 1.4, ..words }, aligned(name));
        let effect = Font::new(Face::Sans, frame.text_scale.grow(17.0, 26.0), TEXT);
        CARD_TEXT.draw(to, relic.effect(), Rect { y0: words.y0 + size * 1.5, ..words }, aligned(effect));
    }
}
