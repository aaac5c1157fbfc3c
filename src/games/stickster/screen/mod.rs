//! Scream of the Stickster as one player sees, hears and handles it.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod cards;
mod chase_gauges;
mod commands;
mod dread;
mod effects;
pub mod emblems;
mod figures;
mod floor;
mod input;
mod labels;
mod layout;
mod markers;
mod monster;
mod music;
mod overlays;
mod page_turn;
mod panel;
mod paper;
mod patterns;
mod picker;
mod picture;
mod poses;
mod poster;
mod props;
mod scribble;
mod sketch;
pub(super) mod sounds;
mod splash;
mod stains;
mod status;
mod style;
mod survey;
mod things;
mod touch;
mod viewport;
mod vignettes;
mod walls;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use self::cards::Spread;
pub use self::commands::{Guest, NextStep, Request, RoomInfo};
use self::effects::Effects;
use self::input::InputState;
use self::picker::Picker;
pub use self::poster::poster;
use self::style::INK;
pub use self::style::seat_color;
pub use self::viewport::position;
use super::action::{Action, Verb};
use super::chart::Chart;
use super::lesson::Lesson;
use super::rules::{CLIP, Event, Hunt, Input, Life, View, Way};
use super::tips::Tips;
use super::words;
use crate::engine::control::{Control, Pointer, PointerPhase};
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, Panel};
use crate::engine::ui::Timed;
use crate::engine::{Advice, Redraw, Refusal, Reply, Screen, Seat};
use crate::rooms::protocol::ToServer;

/// How long a hint or a refusal stays up, and names stay over heads after Who.
const NOTE_TICKS: u32 = 240;
/// The speed at which a splash screen is run off once the player has had enough of it.
const SKIP_SPEED: f64 = 60.0;
/// Ticks between heartbeats when he is close, and when he is very close.
const SLOW_PULSE: u32 = 48;
const FAST_PULSE: u32 = 26;

pub type Scene<'a> = crate::engine::Scene<'a, Hunt, Notes>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    pub(super) chart: Chart,
    lesson: Lesson,
    #[serde(default, skip_serializing_if = "Tips::is_empty")]
    tips: Tips,
}

#[derive(Default)]
pub struct HuntScreen {
    input: InputState,
    picker: Picker,
    effects: Effects,
    note: Timed<Note>,
    shows_names_until: u32,
    shows_all_scores: bool,
    is_skipping_splash: bool,
    /// The splash screen is held, with the ending's dialog over it.
    is_holding_splash: bool,
    /// As of the last tick, to tell when the gun refills.
    dots: u8,
    /// Set in an online room.
    pub(super) room: Option<RoomInfo>,
    /// Left by the command line, for the room's client to send.
    pub(super) room_request: Option<ToServer>,
    /// In tiles: how far from its true location the figure is drawn, while a wrong prediction is eased away.
    pub(super) correction: Vec2,
}

impl Screen<Hunt> for HuntScreen {
    const MUSIC: Option<&Composition> = Some(&music::MUSIC);

    type Notes = Notes;
    type Action = Action;
    type Request = Request;

    fn new(view: &View) -> Self {
        Self { dots: view.me.dots, is_holding_splash: view.is_round_over(), ..Self::default() }
    }

    fn remember(notes: &mut Notes, view: &View, events: &[Event]) {
        if events.contains(&Event::RoundBegun) {
            notes.chart.forget();
        }
        if view.has_just_moved() || !events.is_empty() {
            notes.chart.update(view);
        }
        if view.lesson {
            notes.lesson.follow(view, events);
        }
        notes.tips.follow(view, events);
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        match control {
            Control::Press(press) if !press.repeat => self.press(scene, press.action),
            Control::Release(action) => self.input.release(action),
            Control::Pointer(pointer) => self.point(scene, &pointer),
            Control::Press(_) => {}
        }
        None
    }

    fn speed(&self, view: &View) -> f64 {
        match view.chase {
            Some(_) if view.is_round_over() => 0.0,
            _ if self.is_skipping_splash => SKIP_SPEED,
            _ => 1.0,
        }
    }

    fn tick(&mut self, view: &View) -> Option<Input> {
        if view.is_picking() {
            return self.input.take_pick(self.picker.take(view.offer.len()));
        }
        if self.input.is_pen_in_vain(view) {
            self.say_why_no_pen(view);
        }
        self.input.take(view)
    }

    fn request(&mut self, scene: &mut Scene, request: Request) -> Result<Reply<Input>, Refusal> {
        self.answer(scene.view, request)
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        if events.contains(&Event::RoundBegun) {
            let Self { input, room, effects, .. } = std::mem::take(self);
            *self = Self { input, room, effects: effects.into_next_round(view), ..Self::new(view) };
        }
        if view.is_picking() {
            self.turn_cards();
        }
        self.effects.follow(view, events);
        self.note.expire(view.now);
        scene.cues.extend(sounds::of(view, events));
        if self.dots < CLIP && view.me.dots == CLIP {
            scene.cues.push(sounds::reloaded());
        }
        self.dots = view.me.dots;
        if is_heartbeat_due(view) {
            scene.cues.push(sounds::heartbeat());
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Timed::new(Note::refusal(refusal), scene.view.now + NOTE_TICKS);
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        self.note = Timed::new(Note::hint(advice.reason), scene.view.now + NOTE_TICKS);
    }

    /// Everything here moves by the game's own clock.
    fn animate(&mut self, _: &mut Scene, _: f64) -> Redraw {
        Redraw::Still
    }

    fn mood(&self, view: &View) -> Mood {
        music::mood(view)
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        self.draw(scene, to);
    }

    fn panel(&self, scene: &Scene) -> Panel {
        self.build_panel(scene)
    }
}

impl HuntScreen {
    /// A line among the messages, in a seat's own pen or in plain ink.
    pub(super) fn post(&mut self, view: &View, text: String, by: Option<Seat>) {
        self.effects.post(view, text, by.map_or(INK, seat_color));
    }

    fn press(&mut self, scene: &mut Scene, action: Action) {
        let view = scene.view;
        let cards = view.offer.len();
        match action.verb() {
            Verb::Walk(way) if cards > 0 => self.picker.steer(way, cards),
            Verb::Fire if cards > 0 => self.picker.confirm(cards),
            Verb::Pick(card) if card < cards => self.picker.choose(card),
            Verb::Fire | Verb::Climb(_) if view.is_picking() => {}
            Verb::Climb(_) if view.chase.is_some() => self.use_pen(view),
            Verb::Who => self.ask_who(view),
            Verb::Climb(way) => self.climb(view, way),
            Verb::Scores => self.shows_all_scores = !self.shows_all_scores,
            Verb::NextRound | Verb::ShowResult if self.room.is_some() => {}
            Verb::NextRound => {
                self.is_skipping_splash = view.is_round_over();
                self.is_holding_splash = false;
            }
            Verb::ShowResult => self.is_holding_splash = view.is_round_over(),
            verb => {
                if verb == Verb::Fire && view.me.dots == 0 {
                    scene.cues.push(sounds::empty());
                }
                self.input.press(action, view);
            }
        }
    }

    fn point(&mut self, scene: &Scene, pointer: &Pointer) {
        let Scene { view, frame, .. } = *scene;
        if view.is_spectator {
            return;
        }
        if !view.offer.is_empty() && frame.bounds().contains(pointer.at()) {
            self.picker.point(pointer, Spread::of(frame).card_at(pointer.at(), view.offer.len()));
        }
        let has_button = view.is_in_play() && words::pens::in_hand(view).is_some();
        // A thumb that was on a stick as the cards came up must still be able to let go of it.
        let is_for_cards = !view.offer.is_empty() && pointer.phase == PointerPhase::Down;
        if !pointer.touch || is_for_cards {
            return;
        }
        if has_button && touch::presses_pen(pointer, frame.bounds()) {
            self.use_pen(view);
        } else {
            self.input.touch(pointer, frame.bounds(), view);
        }
    }

    /// Runs the pick's clock. What was said on the page stays behind, as it would lie over the cards.
    fn turn_cards(&mut self) {
        if self.picker.age == 0 {
            self.effects.messages.clear();
        }
        self.picker.age = self.picker.age.saturating_add(1);
    }

    fn use_pen(&mut self, view: &View) {
        let is_charged = view.chase.as_ref().is_some_and(|chase| chase.pen_wait == 0);
        if is_charged && words::pens::in_hand(view).is_some() {
            self.input.use_pen();
        } else {
            self.say_why_no_pen(view);
        }
    }

    fn say_why_no_pen(&mut self, view: &View) {
        if let Some(chase) = &view.chase {
            self.post(view, words::pens::unused(view, chase), None);
        }
    }

    fn ask_who(&mut self, view: &View) {
        self.post(view, words::commands::who(view), None);
        self.shows_names_until = view.now + NOTE_TICKS;
    }

    fn climb(&mut self, view: &View, way: Way) {
        if view.ladder_here() == Some(way) {
            self.input.climb = Some(way);
        } else {
            self.post(view, words::commands::no_ladder(way), None);
        }
    }

    /// A chase does not begin again by itself, so its ending need not be asked for.
    fn shows_ending(&self, view: &View) -> bool {
        let is_chase_over = view.chase.is_some() && view.is_round_over();
        (self.is_holding_splash || is_chase_over) && self.room.is_none()
    }
}

fn is_heartbeat_due(view: &View) -> bool {
    let pulse = if view.tracker.is_very_close() { FAST_PULSE } else { SLOW_PULSE };
    let is_in_danger = view.tracker.is_close() && view.me.life == Life::Alive && view.is_in_play();
    !view.is_monster() && is_in_danger && view.now.is_multiple_of(pulse)
}
