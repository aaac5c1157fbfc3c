use kurbo::Rect;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::control::{Control, NamedAction};
use super::cue::Cue;
use super::music::{Composition, Mood};
use super::paint::{Painter, TextScale};
use super::panel::Panel;
use super::{Advice, Data, Game, Refusal, Regret, ensure, json};

/// The surface and moment to draw for.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Frame {
    /// In CSS pixels.
    pub width: f64,
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// Milliseconds on any steady clock. Without it every animation is drawn finished.
    pub time: Option<f64>,
    /// How far real time has run from the last tick to the next, 0 to 1.
    pub blend: f64,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub text_scale: TextScale,
    /// The player last used a finger.
    pub touch: bool,
    /// Names of the game's display switches that are on.
    pub switches: Vec<String>,
    /// How often the canvas has lost its contents. When it changes, nothing drawn earlier is used again.
    pub losses: u32,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            width: 960.0,
            height: 640.0,
            ratio: 1.0,
            time: None,
            blend: 1.0,
            reduced_motion: false,
            high_contrast: false,
            text_scale: TextScale::USUAL,
            touch: false,
            switches: Vec::new(),
            losses: 0,
        }
    }
}

impl Frame {
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// The milliseconds to animate by, given the last frame's time and what it asked for.
    pub fn elapsed_since(&self, last_time: Option<f64>, redraw: Redraw) -> f64 {
        /// The first picture after a rest already shows this much motion, so a key is answered at once.
        const FIRST_FRAME_MS: f64 = 1000.0 / 60.0;
        match (self.time, last_time) {
            (None, _) => f64::INFINITY,
            (Some(now), Some(last)) if redraw != Redraw::Still => (now - last).max(0.0),
            _ => FIRST_FRAME_MS,
        }
    }

    pub fn shows(&self, switch: &str) -> bool {
        self.switches.iter().any(|name| name == switch)
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        ensure((0.1..=16.0).contains(&self.ratio), "frame.ratio", "must be from 0.1 to 16")?;
        for (field, side) in [("frame.width", self.width), ("frame.height", self.height)] {
            ensure(side > 0.0 && side * self.ratio <= 16_384.0, field, "must be 1 to 16,384 device pixels")?;
        }
        ensure(self.text_scale.is_valid(), "frame.textScale", "must be from 1 to 2")?;
        ensure(self.time.is_none_or(f64::is_finite), "frame.time", "must be a finite number")?;
        ensure((0.0..=1.0).contains(&self.blend), "frame.blend", "must be from 0 to 1")
    }
}

/// Whether a picture will change without further input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    #[default]
    Still,
    /// Only decoration is moving.
    Ambient,
    /// A step is still being shown.
    Busy,
}

/// All that a screen is given.
pub struct Scene<'a, G: Game, Notes> {
    pub view: &'a G::View,
    pub notes: &'a mut Notes,
    pub frame: &'a Frame,
    /// Sounds pushed here play at once.
    pub cues: &'a mut Vec<Cue>,
}

pub struct Reply<Input> {
    pub answer: String,
    /// Played as a step of its own.
    pub input: Option<Input>,
}

impl<Input> Reply<Input> {
    pub fn answer(answer: &impl Serialize) -> Self {
        Self { answer: json::write(answer), input: None }
    }
}

/// The `Request` of a screen that takes none.
pub type NoRequest = IgnoredAny;

/// One for each local player: cursor, animation, lesson. It never holds the game.
pub trait Screen<G: Game> {
    const MUSIC: Option<&Composition> = None;

    /// Saved but not hashed, such as a remembered map.
    type Notes: Data + Default;
    /// What keys and buttons can ask for.
    type Action: NamedAction;
    /// What the game's own page part can ask for.
    type Request: DeserializeOwned;

    /// Also called after a jump in time, such as an undo.
    fn new(view: &G::View) -> Self;

    /// Called at the start and after every step, including steps that are replayed unseen.
    fn remember(_notes: &mut Self::Notes, _view: &G::View, _events: &[G::Event]) {}

    /// Called as a replay is made, on the notes at its start. It brings in what the player wrote by the
    /// end, which no step can reproduce.
    fn foresee(_start: &mut Self::Notes, _latest: &Self::Notes) {}

    /// An input returned here is a step of its own. Real-time screens latch it for `tick` instead.
    fn control(
        &mut self,
        scene: &mut Scene<G, Self::Notes>,
        control: Control<Self::Action>,
    ) -> Option<G::Input>;

    /// Asked once the input from a control has been played, so that one press can make more than one step.
    fn follow_up(&mut self) -> Option<G::Input> {
        None
    }

    /// Ticks to run for each 1/60 s.
    fn speed(&self, _view: &G::View) -> f64 {
        0.0
    }

    /// Held keys and latched taps. In a turn-based game, a tick that gives no input is no step.
    fn tick(&mut self, _view: &G::View) -> Option<G::Input> {
        None
    }

    /// Answers the game's own page part. It may edit the notes, and may give an input.
    fn request(
        &mut self,
        _scene: &mut Scene<G, Self::Notes>,
        _request: Self::Request,
    ) -> Result<Reply<G::Input>, Refusal> {
        Err(Refusal::new("this game takes no requests"))
    }

    fn observe(&mut self, scene: &mut Scene<G, Self::Notes>, events: &[G::Event]);
    fn refused(&mut self, scene: &mut Scene<G, Self::Notes>, refusal: &Refusal);
    fn advised(&mut self, scene: &mut Scene<G, Self::Notes>, advice: Advice<G::Input>);

    /// In the review of a lost game, just before the move that mattered most.
    fn reviewed(&mut self, scene: &mut Scene<G, Self::Notes>, _played: G::Input, regret: Regret<G::Input>) {
        self.advised(scene, regret.better);
    }

    /// What the music should follow. It may change as often as it likes, since the music is slow to calm down.
    fn mood(&self, _view: &G::View) -> Mood {
        Mood::Calm
    }

    /// Moves animations on by `elapsed` milliseconds, which may be infinite.
    fn animate(&mut self, scene: &mut Scene<G, Self::Notes>, elapsed: f64) -> Redraw;
    fn render(&self, scene: &Scene<G, Self::Notes>, to: &mut dyn Painter);
    fn panel(&self, scene: &Scene<G, Self::Notes>) -> Panel;
}
