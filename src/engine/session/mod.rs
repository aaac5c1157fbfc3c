//! Runs any game and records it.

mod playback;
mod proof;
mod recorder;
mod restoring;
mod screens;
mod state;

use serde::Serialize;

use self::playback::Playback;
pub use self::playback::ReplayInfo;
use self::proof::Landmark;
pub use self::proof::Verification;
use self::recorder::Recorder;
pub use self::restoring::Restoring;
use self::screens::Screens;
use self::state::{Action, Input, SeatState, SessionState};
use super::checksum::Check;
use super::control::{Control, Pointer};
use super::cue::Cue;
use super::paint::Painter;
use super::panel::Panel;
use super::record::{FORMAT, Record};
use super::results::Score;
use super::seed::Seed;
use super::{
    Advice, Assist, DynSession, Frame, Game, GameDefinition, Pace, Pilot, Redraw, Refusal, Screen, Seat,
    Status, Summary, ensure, json,
};

pub struct Session<T: GameDefinition> {
    seed: Seed,
    options: <T::Game as Game>::Options,
    /// The revision that the game began under, which it keeps.
    rules: u32,
    assisted: Vec<Assist>,
    recorder: Recorder<T>,
    screens: Screens<T>,
    /// Set in a replay.
    playback: Option<Playback>,
}

impl<T: GameDefinition> Session<T> {
    pub fn start(options: &str, fresh_seed: u64) -> Result<Self, Refusal> {
        let (seed, options) = T::describe().complete(options)?;
        let (seed, options) = (seed.unwrap_or(Seed(fresh_seed)), json::read(&options)?);
        let state = SessionState::new(T::Game::start(&options, seed.0)?);
        let (screens, recorder) = (Screens::new(&state), Recorder::new(state, 0));
        Ok(Self {
            seed,
            options,
            rules: T::Game::RULES,
            assisted: Vec::new(),
            recorder,
            screens,
            playback: None,
        })
    }

    fn first(&self) -> &SeatState<T> {
        &self.recorder.state.people[0]
    }

    /// Adds the bots' inputs to people's, and steps unseen.
    fn record(&mut self, given: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        let bots = self.recorder.state.bots.iter();
        let chosen = bots.filter_map(|bot| Some((bot.seat, bot.pilot.choose(&bot.view)?.input)));
        let mut inputs: Vec<(Seat, Input<T>)> = Vec::new();
        for input in given.into_iter().chain(chosen) {
            if let Err(index) = inputs.binary_search_by_key(&input.0, |(seat, _)| *seat) {
                inputs.insert(index, input);
            }
        }
        self.recorder.play(inputs)
    }

    fn play(&mut self, given: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        ensure(self.playback.is_none(), "input", "a replay takes none")?;
        self.record(given)?;
        if self.recorder.state.game.begins_afresh() {
            self.assisted.clear();
        }
        self.screens.observe(&mut self.recorder.state);
        Ok(())
    }

    fn control_screen(&mut self, screen: usize, control: Control<Action<T>>) {
        let seat = self.recorder.state.people[screen].seat;
        if self.playback.is_none()
            && let Some(input) =
                self.screens.with(&mut self.recorder.state, screen, |it, scene| it.control(scene, control))
        {
            self.play_from(screen, vec![(seat, input)]);
        }
    }

    /// Plays what came from a screen, and tells that screen if it is refused.
    fn play_from(&mut self, screen: usize, inputs: Vec<(Seat, Input<T>)>) {
        if let Err(refusal) = self.play(inputs) {
            self.screens
                .with(&mut self.recorder.state, screen, |screen, scene| screen.refused(scene, &refusal));
        }
    }
}

impl<T: GameDefinition> DynSession for Session<T> {
    fn step(&mut self, input: &str, seat: Option<Seat>) -> Result<String, Refusal> {
        let seat = seat.unwrap_or(self.first().seat);
        let input: Option<Input<T>> = json::read(input).map_err(|refusal| refusal.within("input"))?;
        self.play(input.map(|input| (seat, input)).into_iter().collect())?;
        Ok(json::write(&self.recorder.state.game.events(seat)))
    }

    fn view(&self, seat: Option<Seat>) -> String {
        #[derive(Serialize)]
        struct Counted<View> {
            steps: u32,
            #[serde(flatten)]
            view: View,
        }
        let view = self.recorder.state.game.view(seat.unwrap_or(self.first().seat));
        json::write(&Counted { steps: self.recorder.steps(), view })
    }

    fn suggest(&self) -> String {
        let SeatState { pilot, view, .. } = self.first();
        json::write(&pilot.choose(view).map(|advice| advice.input))
    }

    fn status(&self) -> Status {
        self.recorder.state.game.status()
    }

    fn hash(&self) -> Check {
        Check(self.recorder.state.game.hash())
    }

    fn measures(&self) -> Vec<(&'static str, u32)> {
        self.recorder.state.game.measures()
    }

    fn summary(&self) -> Summary {
        let rewinds = T::Game::PACE == Pace::Turns && self.playback.is_none();
        Summary {
            seed: self.seed,
            steps: self.recorder.steps(),
            status: self.status(),
            assisted: self.assisted.clone(),
            can_undo: rewinds && self.recorder.position > 0,
            can_redo: rewinds && self.recorder.has_future(),
        }
    }

    fn score(&self) -> Option<Score> {
        T::score(&self.first().view)
    }

    fn options(&self) -> String {
        json::write(&self.options)
    }

    fn save(&self) -> String {
        json::write(&Record {
            format: FORMAT,
            game: T::ID.into(),
            rules: self.rules,
            seed: self.seed,
            options: self.options.clone(),
            assisted: self.assisted.clone(),
            earlier_steps: self.recorder.earlier_steps,
            start: self.recorder.start().save(),
            history: self.recorder.timeline.save(self.recorder.position),
            latest: self.recorder.state.save(),
        })
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.summary().can_undo {
            return Err(Refusal::new("There is nothing to undo."));
        }
        self.recorder.seek(self.recorder.position - 1)?;
        self.screens.reset(&self.recorder.state);
        self.mark(Assist::Undo);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if !self.summary().can_redo {
            return Err(Refusal::new("There is nothing to redo."));
        }
        self.recorder.seek(self.recorder.position + 1)?;
        self.screens.observe(&mut self.recorder.state);
        Ok(())
    }

    fn hint(&mut self) {
        let SeatState { pilot, view, .. } = self.first();
        if let Some(Advice { input, reason }) = pilot.choose(view) {
            let advice = Advice { input, reason: reason.to_string() };
            self.screens.with(&mut self.recorder.state, 0, |screen, scene| screen.advised(scene, advice));
            self.mark(Assist::Hint);
        }
    }

    fn mark(&mut self, assist: Assist) {
        if !self.assisted.contains(&assist) {
            self.assisted.push(assist);
        }
    }

    fn verify(&self) -> Result<Verification, Refusal> {
        self.prove()
    }

    fn replay(&self, piloted: bool) -> Box<dyn DynSession> {
        Box::new(self.rewound(Landmark::of(&self.recorder.state.game), piloted))
    }

    fn prepare_undo(&mut self) -> u32 {
        if self.summary().can_undo { self.recorder.prepare(self.recorder.position - 1) } else { 0 }
    }

    fn prepare_seek(&mut self, position: u32) -> u32 {
        self.prepare_viewing(position)
    }

    fn seek(&mut self, position: u32) -> Result<(), Refusal> {
        self.seek_viewing(position)
    }

    fn reel(&self) -> Option<ReplayInfo> {
        self.reel_now()
    }

    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        frame.validate()?;
        self.screens.set_frame(frame);
        Ok(())
    }

    fn control(&mut self, screen: usize, control: &Control) {
        let screens = self.recorder.state.people.len();
        let Some(control) = control.typed() else { return };
        let Control::Pointer(pointer) = control else {
            return self.control_screen(screen.min(screens - 1), control);
        };
        for screen in 0..screens {
            let (x, y) = (pointer.at() - self.screens.origin(screen)).into();
            self.control_screen(screen, Control::Pointer(Pointer { x, y, ..pointer }));
        }
    }

    fn request(&mut self, request: &str) -> Result<String, Refusal> {
        let request = json::read(request)?;
        let reply =
            self.screens.with(&mut self.recorder.state, 0, |screen, scene| screen.request(scene, request))?;
        if let Some(input) = reply.input.filter(|_| self.playback.is_none()) {
            self.play(vec![(self.first().seat, input)])?;
        }
        Ok(reply.answer)
    }

    fn speed(&self) -> f64 {
        match self.playback {
            Some(_) => f64::from(u8::from(self.goes_on())),
            None => self.screens.screens[0].speed(&self.first().view),
        }
    }

    fn tick(&mut self) {
        if self.playback.is_some() {
            self.tick_viewing();
        } else if T::Game::PACE == Pace::Ticks {
            let held = self.screens.screens.iter_mut().zip(&self.recorder.state.people);
            let inputs = held
                .filter_map(|(screen, seat_state)| Some((seat_state.seat, screen.tick(&seat_state.view)?)))
                .collect();
            self.play_from(0, inputs);
        }
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        self.screens.render(&mut self.recorder.state, to)
    }

    fn panel(&mut self) -> Panel {
        self.screens.with(&mut self.recorder.state, 0, |screen, scene| screen.panel(scene))
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.screens.cues)
    }
}
