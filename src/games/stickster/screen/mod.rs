//! Scream of the Stickster as one player sees, hears and handles it.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod commands;
mod figures;
mod floor;
mod input;
mod lesson;
pub(super) mod page;
pub(super) mod sounds;
mod splash;
mod status;
mod touch;
mod traces;
mod words;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

pub(super) use self::commands::{ForTheRoom, Guest, RoomInfo};
pub use self::commands::{Next, Request};
use self::input::Hands;
use self::lesson::Lesson;
use self::page::{INK, Page, RED};
pub use self::splash::poster;
use self::traces::Traces;
use super::action::{Action, Verb};
use super::chart::Chart;
use super::rules::{CLIP, Event, Hunt, Input, Life, Reading, View, Way};
use crate::engine::control::Control;
use crate::engine::paint::{Painter, Pen};
use crate::engine::panel::{Note, NoteKind, Panel, PanelButton};
use crate::engine::{Advice, Redraw, Refusal, Reply, Screen, Seat};

/// Ticks for which names stay over heads after Who, and a hint or refusal stays up.
const LINGER: u32 = 240;
/// The speed at which a splash screen is run off once the player has had enough of it.
const HURRY: f64 = 60.0;

type Scene<'a> = crate::engine::Scene<'a, Hunt, Notes>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    chart: Chart,
    lesson: Lesson,
}

#[derive(Default)]
pub struct HuntScreen {
    hands: Hands,
    traces: Traces,
    named_until: u32,
    note: Option<(Note, u32)>,
    all_scores: bool,
    hurrying: bool,
    /// The splash screen is held, with the ending's dialog over it.
    lingering: bool,
    dots: u8,
    /// Set in an online room.
    pub(super) company: Option<RoomInfo>,
    /// Left by the command line, for the room's client to send.
    pub(super) for_the_room: Option<ForTheRoom>,
    /// In tiles: how far from its true place the figure is drawn, while a wrong prediction is eased away.
    pub(super) correction: Vec2,
}

impl Notes {
    /// For views that do not come one a tick, which `remember` counts on.
    pub(super) fn chart(&mut self, view: &View) {
        self.chart.note(view);
    }
}

impl Screen<Hunt> for HuntScreen {
    type Notes = Notes;
    type Action = Action;
    type Request = Request;

    fn new(view: &View) -> Self {
        Self { dots: view.me.dots, lingering: view.ticks_left() == 0, ..Self::default() }
    }

    fn remember(notes: &mut Notes, view: &View, events: &[Event]) {
        if events.contains(&Event::RoundBegun) {
            notes.chart.forget();
        }
        if view.now <= view.me.figure.body.set_out + 1 || !events.is_empty() {
            notes.chart.note(view);
        }
        if view.lesson {
            notes.lesson.follow(view, events);
        }
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        let view = scene.view;
        match control {
            Control::Press(press) if !press.repeat => match press.action.verb() {
                Verb::Who => self.ask_who(view),
                Verb::Climb(way) => self.climb(view, way),
                Verb::Scores => self.all_scores = !self.all_scores,
                Verb::NextRound | Verb::ShowResult if self.company.is_some() => {}
                Verb::NextRound => (self.hurrying, self.lingering) = (view.ticks_left() == 0, false),
                Verb::ShowResult => self.lingering = view.ticks_left() == 0,
                other => {
                    scene.cues.extend((other == Verb::Fire && view.me.dots == 0).then(sounds::empty));
                    self.hands.press(press.action, view);
                }
            },
            Control::Release(action) => self.hands.release(action),
            Control::Pointer(pointer) if pointer.touch => {
                self.hands.touch(&pointer, scene.frame.bounds(), view)
            }
            _ => {}
        }
        None
    }

    fn speed(&self, _: &View) -> f64 {
        if self.hurrying { HURRY } else { 1.0 }
    }

    fn tick(&mut self, view: &View) -> Option<Input> {
        self.hands.input(view)
    }

    fn request(&mut self, scene: &mut Scene, request: Request) -> Result<Reply<Input>, Refusal> {
        self.answer(scene.view, request)
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        if events.contains(&Event::RoundBegun) {
            let Self { hands, company, traces, .. } = std::mem::take(self);
            *self = Self { hands, company, traces: traces.into_next_round(view), ..Self::new(view) };
        }
        self.traces.follow(view, events);
        self.note.take_if(|(_, until)| view.now >= *until);
        scene.cues.extend(events.iter().filter_map(sounds::of));
        if std::mem::replace(&mut self.dots, view.me.dots) < CLIP && view.me.dots == CLIP {
            scene.cues.push(sounds::reloaded());
        }
        if let (Reading::Near(_, distance @ ..=10), Life::Alive, 1..) =
            (view.tracker, view.me.life, view.ticks_left())
        {
            scene
                .cues
                .extend(view.now.is_multiple_of(if distance <= 5 { 26 } else { 48 }).then(sounds::heartbeat));
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some((Note::new(NoteKind::Refusal, refusal.to_string()), scene.view.now + LINGER));
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        self.note = Some((Note::new(NoteKind::Hint, advice.reason), scene.view.now + LINGER));
    }

    /// Everything here moves by the game's own clock.
    fn animate(&mut self, _: &mut Scene, _: f64) -> Redraw {
        Redraw::Still
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let (view, frame) = (scene.view, scene.frame);
        let time = f64::from(view.now) - 1.0 + frame.blend;
        let fright = if frame.reduced_motion { 0.0 } else { self.traces.fright(view.now) };
        let shake = Vec2::new((time * 2.1).sin(), (time * 2.9).cos()) * fright * 0.16;
        let center = page::position(&view.me.figure.body, time) + shake;
        let page = Page::new(frame, center + self.correction);
        floor::paper(to, &page);
        if view.ticks_left() == 0 {
            floor::rules(to, &page);
            splash::summary(to, &page, view, self.shows_ending());
            return status::lines(to, &page, &self.traces.messages, &[], false);
        }
        self.draw_maze(scene, to, [&page, &Page::new(frame, center)], time);
        if fright > 0.0 {
            to.fill(&page.bounds, RED.alpha(0.22 * fright));
        }
        status::headline(to, &page, view, &self.traces);
        status::gear(to, &page, view);
        let scores = status::scores(to, &page, view, self.all_scores || is_roomy(scene));
        if let Some(place) = status::map_place(&page, frame.touch, scores) {
            status::map(to, place, view, &scene.notes.chart);
        }
        let captions = if frame.shows("no_captions") { &[][..] } else { &self.traces.captions };
        status::lines(to, &page, &self.traces.messages, captions, frame.touch);
        if view.screens > 1 {
            to.stroke(&page.bounds, Pen::new(INK, 5.0));
        }
        if frame.touch && !view.borrowed {
            self.hands.thumbs.draw(to, &page, view.ladder_here().is_some());
        }
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let (view, touch) = (scene.view, scene.frame.touch);
        let between_rounds = view.ticks_left() == 0;
        let lesson = scene.notes.lesson.prompt(view, touch).filter(|_| view.lesson && !between_rounds);
        let lesson = lesson.map(|text| Note::new(NoteKind::Lesson, text));
        let ladder = view.ladder_here();
        let climb = |action, label, way| PanelButton {
            primary: ladder == Some(way),
            ..PanelButton::new(action, label)
        };
        let mut buttons = vec![
            climb(Action::Up, "Up", Way::Up),
            climb(Action::Down, "Down", Way::Down),
            PanelButton::new(Action::Who, "Who"),
            PanelButton::new(Action::Command, "Chat"),
        ];
        if touch && view.screens == 2 {
            buttons.splice(
                ..3,
                [PanelButton::new(Action::Who, "Who (Blue)"), PanelButton::new(Action::Who2, "Who (Green)")],
            );
        }
        buttons.extend(
            (!is_roomy(scene)).then(|| PanelButton::new(Action::Scores, "Scores").switched(self.all_scores)),
        );
        if between_rounds && self.company.is_some() {
            buttons.retain(|button| button.presses(Action::Command));
        } else if between_rounds {
            buttons = vec![
                PanelButton::new(Action::Result, "Result"),
                PanelButton::new(Action::Next, "Next round").primary(),
            ];
        }
        Panel {
            heading: format!("Round {}, {} left", view.round, view.timer()),
            prompt: words::prompt(view, touch),
            note: self.note.as_ref().map(|(note, _)| note.clone()).or(lesson),
            status: words::status(view),
            buttons,
            ending: words::ending(view).filter(|_| self.shows_ending()),
            ..Panel::default()
        }
    }
}

impl HuntScreen {
    fn shows_ending(&self) -> bool {
        self.lingering && self.company.is_none()
    }

    fn ask_who(&mut self, view: &View) {
        self.traces.post(view, words::who(view), INK);
        self.named_until = view.now + LINGER;
    }

    fn climb(&mut self, view: &View, way: Way) {
        if view.ladder_here() == Some(way) {
            self.hands.climb = Some(way);
        } else {
            self.traces.post(view, format!("No ladder goes {} from here.", way.name()), INK);
        }
    }

    /// A line among the messages, in a seat's own pen or in plain ink.
    pub(super) fn post(&mut self, view: &View, text: String, by: Option<Seat>) {
        self.traces.post(view, text, by.map_or(INK, page::pen));
    }

    /// The player's figure is on a page of its own, which a correction does not move.
    fn draw_maze(&self, scene: &Scene, to: &mut dyn Painter, [page, own]: [&Page; 2], time: f64) {
        let (view, me) = (scene.view, &scene.view.me.figure);
        floor::memory(to, page, &scene.notes.chart, view.me.at.level);
        if self.traces.dread > 0.0 {
            to.fill(&page.bounds, page::GLOOM.alpha(self.traces.dread));
        }
        floor::light(to, page, &view.tiles);
        floor::rules(to, page);
        self.traces.blots(to, page, view);
        floor::borders(to, page, &view.tiles.tiles);
        view.dots.iter().for_each(|dot| figures::dot(to, page, dot, time));
        view.stickster
            .iter()
            .for_each(|him| figures::stickster(to, page, him, time, scene.frame.reduced_motion));
        view.figures.iter().for_each(|figure| figures::figure(to, page, figure, time));
        if view.me.life == Life::Alive {
            figures::figure(to, own, me, time);
            if self.traces.is_firing(view.now) && !scene.frame.reduced_motion {
                figures::muzzle_flash(to, own, me, time);
            }
        }
        for figure in view.figures.iter().filter(|_| view.now < self.named_until) {
            let above = page.at(page::position(&figure.body, time) + Vec2::new(0.0, 0.85));
            status::strip(
                to,
                page,
                &words::name(view, figure.seat),
                above,
                status::lettering(12.0 * status::scale(page).max(1.0), page::pen(figure.seat)),
            );
        }
        if !scene.frame.reduced_motion {
            self.traces.sparks(to, page, view.me.at.level, time);
        }
        status::tracker(to, page, view, &self.traces);
        if me.body.from.level != me.body.at.level {
            to.fill(&page.bounds, INK.alpha(0.85 * (1.0 - page::progress(&me.body, time))));
        }
    }
}

/// Whether every score can be listed without hiding the maze.
fn is_roomy(scene: &Scene) -> bool {
    !scene.frame.touch && scene.view.screens == 1 && scene.frame.width > 600.0
}
