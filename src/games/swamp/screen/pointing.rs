//! What a click or a tap on the board means. One on a human or a harbor acts on that thing, or on nothing.

use kurbo::Point;

use super::layout::Layout;
use super::tags::{self, Tag, things};
use super::travel::step_toward;
use crate::games::swamp::analysis::Analysis;
use crate::games::swamp::map::Spot;
use crate::games::swamp::modes::View;
use crate::games::swamp::rules::{Deed, Input};

/// A finger may miss a tag by this much, where nothing else is as near.
const FINGER_SLACK: f64 = 11.0;

#[derive(Clone, Copy, Default)]
pub struct Pick {
    /// What is there to be read about.
    pub thing: Option<Spot>,
    /// It may be illegal, so that the refusal can say why.
    pub input: Option<Input>,
    /// A cell with nothing on it, to which `input` may be the first step.
    pub ground: Option<Spot>,
}

pub struct Pointing<'a> {
    pub view: &'a View,
    pub analysis: &'a Analysis,
    pub layout: &'a Layout,
    pub tags: &'a [Tag],
    /// Puts powers before moves.
    pub aiming: bool,
}

impl Pointing<'_> {
    pub fn pick(&self, point: Point, touch: bool) -> Pick {
        let spot = self.layout.spot_at(&self.view.board, point);
        let thing = things(self.view).find(|&thing| Some(thing) == spot);
        if let Some(deed) = spot.and_then(|spot| self.deed_aimed_at(spot)) {
            return Pick { thing, input: Some(deed.input()), ground: None };
        }
        let tagged = |slack| self.tags.iter().find(|tag| tag.place.inflate(slack, slack).contains(point));
        let using = |tag: &Tag| Pick { input: Some(tag.deed.input()), ..Pick::default() };
        if let Some(tag) = tagged(0.0).filter(|_| thing.is_none()) {
            return using(tag);
        }
        let near_miss = tagged(FINGER_SLACK).filter(|_| touch);
        // Between a tag and a thing, a miss goes to the thing, since reading does no harm.
        let slack = if near_miss.is_some() { FINGER_SLACK } else { 0.0 };
        match (thing.or_else(|| self.thing_drawn_at(point, slack)), near_miss) {
            (Some(thing), _) => Pick { thing: Some(thing), input: self.refused_input(thing), ground: None },
            (None, Some(tag)) => using(tag),
            (None, None) => {
                Pick { thing: None, input: spot.and_then(|spot| self.input_toward(spot)), ground: spot }
            }
        }
    }

    fn deed_aimed_at(&self, spot: Spot) -> Option<Deed> {
        let aimed = self.view.legal.iter().copied().filter(|deed| deed.target == spot);
        // The Mirror can reach one human by two ways.
        aimed.max_by_key(|deed| (deed.power.is_some() == self.aiming, -deed.cost))
    }

    /// A head or a sign lies outside its owner's cell.
    fn thing_drawn_at(&self, point: Point, slack: f64) -> Option<Spot> {
        let signs = tags::closure_signs(self.view, self.layout);
        let signed = signs.iter().find(|sign| sign.place.contains(point)).map(|sign| sign.harbor);
        let covers = |spot: &Spot| self.layout.figure(*spot).inflate(slack, slack).contains(point);
        signed.or_else(|| things(self.view).find(covers))
    }

    /// What would act on `thing` if the rules allowed it, which they do not.
    fn refused_input(&self, thing: Spot) -> Option<Input> {
        let view = self.view;
        let direction = view.you.direction_to(thing)?;
        let is_beside = view.you.toward(direction) == thing;
        let input = if view.is_first_in_line(thing, direction) {
            Input::Power(direction)
        } else if is_beside {
            Input::Move(direction)
        } else {
            return None;
        };
        view.deed(input).is_err().then_some(input)
    }

    /// For a cell with nothing on it.
    fn input_toward(&self, spot: Spot) -> Option<Input> {
        let view = self.view;
        let straight = view.you.direction_to(spot);
        if self.aiming {
            let input = Input::Power(straight?);
            let is_past = |deed: Deed| view.you.steps_to(spot) > view.you.steps_to(deed.target);
            return (!view.deed(input).is_ok_and(is_past)).then_some(input);
        }
        step_toward(view, self.analysis, spot).map(Deed::input).or(straight.map(Input::Move))
    }
}
