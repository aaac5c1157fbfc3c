//! Ghost in the Swamp as a player sees, hears and handles it.

mod aids;
mod art;
mod effects;
mod figures;
mod fog;
mod gauges;
mod ground;
mod layout;
mod lesson;
mod plans;
mod pointing;
mod poster;
mod reading;
mod scenery;
mod shapes;
pub(super) mod sounds;
mod tags;
mod words;

pub use self::poster::poster;

use self::effects::EFFECT_MS;
use self::figures::MOVE_MS;
use self::layout::Layout;
use self::plans::Plans;
use self::pointing::{Pick, Pointing};
use self::reading::Reading;
use self::tags::Tag;
use super::action::Action;
use super::map::Spot;
use super::rules::danger::Danger;
use super::rules::{Deed, Event, Input, Outcome, Swamp, View, World};
use crate::engine::control::{Control, Pointer, PointerPhase, Press};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, NoteKind, Panel, PanelButton};
use crate::engine::reader::{BoardAction, DescribeBoard, Reader};
use crate::engine::{Advice, NoRequest, Redraw, Refusal, Screen};

const BREATH_MS: f64 = 1500.0;
/// You bob and mana runs for this long after a move, then all is still.
const LIVELY_MS: f64 = 4.0 * BREATH_MS;
/// A tap this soon after a move by pointer is the second half of a double tap, and aimed at no new tag.
const DOUBLE_TAP_MS: f64 = 300.0;

type Scene<'a> = crate::engine::Scene<'a, Swamp, ()>;

/// One moment of the board.
struct Picture<'a> {
    world: &'a World,
    layout: &'a Layout,
    plans: &'a Plans,
    /// The last turn, and the milliseconds since.
    events: &'a [Event],
    since: f64,
    /// Runs on from turn to turn, for what bobs and drifts.
    clock: f64,
    /// Nothing may travel or flash.
    calm: bool,
}

pub struct SwampScreen {
    plans: Plans,
    events: Vec<Event>,
    since: f64,
    clock: f64,
    /// The next direction means a power.
    aiming: bool,
    /// What the pointer or a hint singles out.
    focus: Option<Deed>,
    hovered: Option<Spot>,
    /// The thing that the last tap read about.
    tapped: Option<Spot>,
    /// The last move was asked for by pointer.
    moved_by_pointer: bool,
    /// A losing deed that has been asked for once.
    doubted: Option<Deed>,
    /// A hint, a refusal or a warning, until the next move.
    note: Option<Note>,
    reader: Reader,
}

impl Screen<Swamp> for SwampScreen {
    type Notes = ();
    type Action = Action;
    type Request = NoRequest;

    fn new(view: &View) -> Self {
        Self {
            plans: Plans::new(view),
            events: Vec::new(),
            since: EFFECT_MS,
            clock: 0.0,
            aiming: false,
            focus: None,
            hovered: None,
            tapped: None,
            moved_by_pointer: false,
            doubted: None,
            note: None,
            reader: Reader::default(),
        }
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        let layout = Layout::new(scene.frame, &scene.view.board);
        let playing = self.is_playing(scene.view);
        let reading = Reading { view: scene.view, layout: &layout, plans: &self.plans };
        match control {
            Control::Press(press) if self.reader.press(press, &reading) => None,
            Control::Press(press) if !playing => {
                self.since = if press.repeat { self.since } else { self.since.max(EFFECT_MS) };
                let onward = !press.repeat && press.action.direction().is_none();
                scene.view.next_lesson().filter(|_| onward).map(|_| Input::Next)
            }
            Control::Press(press) => self.press(scene, &layout, press),
            Control::Pointer(pointer) if playing => self.point(scene, &layout, &pointer),
            _ => None,
        }
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let Self { clock, moved_by_pointer, .. } = *self;
        *self =
            Self { events: events.to_vec(), since: 0.0, clock, moved_by_pointer, ..Self::new(scene.view) };
        self.tell_turn(scene);
        scene.cues.extend(events.iter().filter_map(|event| sounds::of(event, scene.view)));
        scene.cues.extend(sounds::of_plight(scene.view));
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some(Note::new(NoteKind::Refusal, refusal.to_string()));
        self.reader.say(refusal.to_string());
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        let layout = Layout::new(scene.frame, &scene.view.board);
        (self.focus, self.aiming) = (scene.view.deed(advice.input).ok(), false);
        let text = self.focus.map_or(advice.reason.to_string(), |deed| {
            let verb = deed.power.map_or("Step", |power| power.name());
            format!("{verb} {}: {}", layout.on_screen(deed.direction).name(), advice.reason)
        });
        self.reader.say(text.clone());
        self.note = Some(Note::new(NoteKind::Hint, text));
        scene.cues.push(sounds::chime("a hint"));
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        self.tell_turn(scene);
        self.clock += elapsed.min(LIVELY_MS - self.since);
        self.since = LIVELY_MS.min(self.since + elapsed);
        let busy_for = if scene.view.outcome.is_some() { EFFECT_MS } else { MOVE_MS };
        match self.since {
            since if since < busy_for => Redraw::Busy,
            _ if self.is_double_tap() => Redraw::Ambient,
            since if since < LIVELY_MS && !scene.frame.reduced_motion => Redraw::Ambient,
            _ => Redraw::Still,
        }
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let (view, frame) = (scene.view, scene.frame);
        let layout = Layout::new(frame, &view.board);
        let picture = Picture {
            world: view,
            layout: &layout,
            plans: &self.plans,
            events: &self.events,
            since: self.since,
            clock: self.clock,
            calm: frame.reduced_motion,
        };
        let tags = self.tags(view, &layout);

        scenery::draw(to, &layout, view, frame.ratio);
        scenery::sailing_range(to, &layout, view, &self.plans.reach);
        scenery::harbors(to, &layout, view);
        gauges::draw(to, &layout, view);
        if matches!(view.outcome, None | Some(Outcome::Learned | Outcome::Caught)) {
            picture.gazes(to);
        }
        if let Some(voyage) = &self.plans.voyage {
            picture.voyage(to, voyage);
        }
        if let Some(crossing) = &self.plans.crossing {
            picture.course(to, crossing, shapes::LANTERN);
        }
        if self.aiming {
            to.fill(&layout.board, shapes::NIGHT.alpha(0.45));
        }
        match view.outcome {
            None => picture.harbor_news(to),
            Some(Outcome::Learned) => {}
            // The swamp sinks back, and leaves the ending to be looked at.
            Some(_) => to.fill(&layout.board, shapes::NIGHT.alpha(0.5 * picture.progress(EFFECT_MS))),
        }
        tags.iter().for_each(|tag| picture.ray(to, tag.deed));
        picture.thread(to);
        if !self.aiming && !self.plans.dead_end {
            picture.steps(to, &view.legal, self.focus);
        }
        picture.humans(to);
        picture.you(to);
        picture.alerts(to);
        picture.fireflies(to);
        if view.outcome.is_none() {
            for sign in tags::closure_signs(view, &layout) {
                picture.label(to, &sign.text, sign.place.center(), shapes::TEXT);
            }
        }
        for &deed in view.legal.iter().filter(|deed| deed.power.is_none()) {
            picture.danger_sign(to, deed, layout.center(deed.target));
        }
        if view.is_opening() {
            picture.introductions(to);
        }
        picture.effects(to);
        picture.verdict(to);
        tags.iter().for_each(|tag| picture.tag(to, tag, self.aiming || self.focus == Some(tag.deed)));
        self.reader.draw_cursor(to, &|cell| shapes::square(layout.center_of(cell), layout.cell));
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let (view, touch) = (scene.view, scene.frame.touch);
        let layout = Layout::new(scene.frame, &view.board);
        let mut panel = Panel {
            heading: words::heading(view),
            status: words::status(view, &view.legal, &|deed| layout.on_screen(deed.direction).name()),
            speech: Some(self.reader.speech()),
            ending: words::ending(view).filter(|_| self.since >= EFFECT_MS),
            ..Panel::default()
        };
        if self.is_playing(view) {
            panel.aim = words::aim(view, self.plans.voyage.as_ref());
            panel.prompt = words::prompt(&view.legal, self.aiming, touch).into();
            if self.aiming && layout.is_cramped() {
                panel.prompt = words::sums(view, &view.legal, &layout) + &panel.prompt;
            }
            // On a phone a note takes the prompt's place, and while aiming the prompt matters more.
            panel.note = self
                .note
                .clone()
                .or_else(|| self.standing_note(view, &layout, touch).filter(|_| !self.aiming));
            panel.buttons.push(PanelButton::new(Action::Power, "Powers").switched(self.aiming));
        } else if view.next_lesson().is_some() {
            let learned = view.outcome == Some(Outcome::Learned);
            panel.aim = if learned { "Well done." } else { "Not this time." }.into();
            panel.note = lesson::note(view, &self.plans, &layout, touch);
            panel.buttons.push(
                PanelButton::new(Action::Next, if learned { "Next lesson" } else { "Try again" }).primary(),
            );
        } else if let Some(loss) = view.outcome.filter(|&outcome| outcome != Outcome::Won) {
            panel.aim = words::cause(view, loss);
        }
        Panel { note: self.reader.note().or(panel.note), ..panel }
    }
}

impl SwampScreen {
    /// Once a turn. It waits for a frame, which tells whether the board is turned on its side.
    fn tell_turn(&mut self, scene: &Scene) {
        if self.reader.is_new() {
            let layout = Layout::new(scene.frame, &scene.view.board);
            self.reader = Reader::new(
                Reading { view: scene.view, layout: &layout, plans: &self.plans }.turn(&self.events),
            );
        }
    }

    fn is_playing(&self, view: &View) -> bool {
        view.outcome.is_none() && !self.plans.dead_end
    }

    fn is_double_tap(&self) -> bool {
        self.moved_by_pointer && self.since < DOUBLE_TAP_MS
    }

    /// While powers are armed, each has its tag, even one that a lesson would not put forward.
    fn tags(&self, view: &View, layout: &Layout) -> Vec<Tag> {
        tags::lay_out(view, if self.aiming { &view.legal } else { &self.plans.offered }, layout)
    }

    /// The most pressing thing to say about the position.
    fn standing_note(&self, view: &View, layout: &Layout, touch: bool) -> Option<Note> {
        let account = words::account(&self.events);
        let news = account.clone().filter(|note| note.kind != NoteKind::Account);
        lesson::note(view, &self.plans, layout, touch)
            .or(news)
            .or_else(|| words::inspect(view, self.hovered?))
            .or_else(|| words::warning(view, &view.legal, &self.plans))
            .or_else(|| words::course(view, self.plans.voyage.as_ref()?))
            .or(account)
            .or_else(|| view.is_opening().then(words::quest))
    }

    fn press(&mut self, scene: &mut Scene, layout: &Layout, press: Press<Action>) -> Option<Input> {
        let view = scene.view;
        self.moved_by_pointer = false;
        let Some(direction) = press.action.direction().map(|way| layout.on_board(way)) else {
            if press.action == Action::Power && !press.repeat {
                self.toggle_aiming(scene);
            }
            return None;
        };
        let input = if press.shift || self.aiming { Input::Power(direction) } else { Input::Move(direction) };
        if !press.repeat {
            return self.attempt(scene, input);
        }
        // A held key walks on only while there is nothing to decide.
        let uneventful = view.underfoot().is_land() && view.legal.iter().all(|deed| deed.power.is_none());
        let safe = view.deed(input).is_ok_and(|deed| self.plans.danger(deed) == Danger::Safe);
        (uneventful && safe && view.dinghy.is_none() && self.since >= MOVE_MS * 0.7).then_some(input)
    }

    fn toggle_aiming(&mut self, scene: &mut Scene) {
        if scene.view.legal.iter().all(|deed| deed.power.is_none()) {
            return self.refused(scene, &Refusal::new("You have no power to use here. Each shows as a tag."));
        }
        (self.aiming, self.note) = (!self.aiming, None);
        let layout = Layout::new(scene.frame, &scene.view.board);
        let moves = Reading { view: scene.view, layout: &layout, plans: &self.plans }.moves();
        self.reader.say(format!("{} {moves}", if self.aiming { "Which way?" } else { "Stepping again." }));
        scene.cues.push(sounds::chime("powers"));
    }

    fn point(&mut self, scene: &mut Scene, layout: &Layout, pointer: &Pointer) -> Option<Input> {
        let view = scene.view;
        let tags = self.tags(view, layout);
        let pick =
            Pointing { view, layout, tags: &tags, aiming: self.aiming }.pick(pointer.at(), pointer.touch);
        match pointer.phase {
            PointerPhase::Down => {
                let input = self.tap(scene, pick, pointer.touch);
                self.moved_by_pointer |= input.is_some();
                return input;
            }
            PointerPhase::Move if !pointer.touch => {
                self.hovered = pick.thing;
                let hinted = self.note.as_ref().is_some_and(|note| note.kind == NoteKind::Hint);
                if !hinted {
                    self.focus = pick.input.and_then(|input| view.deed(input).ok());
                }
            }
            PointerPhase::Cancel if !pointer.touch => self.hovered = None,
            _ => {}
        }
        None
    }

    /// A finger cannot hover, so its first tap on a thing reads it, unless there is a safe deed to do there.
    fn tap(&mut self, scene: &mut Scene, Pick { thing, input }: Pick, touch: bool) -> Option<Input> {
        let view = scene.view;
        let deed = input.and_then(|input| view.deed(input).ok());
        let power = deed.and_then(|deed| deed.power);
        if power.is_some() && self.is_double_tap() {
            return None;
        }
        let is_first_look = touch && thing.is_some() && self.tapped != thing;
        let reading = thing.and_then(|thing| words::inspect(view, thing));
        self.tapped = thing;
        self.note = reading.clone();
        self.reader.put_away();
        match (deed, power, reading) {
            (None, _, Some(_)) if is_first_look => None,
            (Some(deed), Some(power), Some(reading))
                if is_first_look && self.plans.danger(deed) == Danger::Risky =>
            {
                self.focus = Some(deed);
                self.note = Some(words::risky_target(&reading, power));
                None
            }
            _ => self.attempt(scene, input?),
        }
    }

    /// Passes an input on, unless it is illegal, or loses at once and has been asked for only once.
    fn attempt(&mut self, scene: &mut Scene, input: Input) -> Option<Input> {
        let (view, doubted) = (scene.view, self.doubted.take());
        match view.deed(input).map(|deed| (deed, self.plans.danger(deed))) {
            Ok((deed, Danger::Fatal(outcome))) if doubted != Some(deed) => {
                (self.doubted, self.focus) = (Some(deed), Some(deed));
                self.note = Some(words::second_thoughts(outcome));
                self.reader.say(words::second_thoughts(outcome).text);
                scene.cues.push(sounds::refusal());
                None
            }
            Ok(_) => Some(input),
            Err(illegal) => {
                let instead = view.legal.iter().find(|deed| Input::Move(deed.direction) == input);
                let reason = match instead.and_then(|deed| deed.power) {
                    Some(power) if scene.frame.touch => format!("{illegal} Tap the tag to {}.", power.name()),
                    Some(power) => format!("{illegal} Press {{power}} first, to {}.", power.name()),
                    None => illegal.to_string(),
                };
                self.refused(scene, &Refusal::new(reason));
                None
            }
        }
    }
}
