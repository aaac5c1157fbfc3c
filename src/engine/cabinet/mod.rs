//! Runs any game and records it.

mod proof;
mod restoring;
mod stage;
mod table;
mod tape;
mod viewing;

use serde::Serialize;

use self::proof::Landmark;
pub use self::proof::Verification;
pub use self::restoring::Restoring;
use self::stage::Stage;
use self::table::{Input, Place, Table};
use self::tape::Tape;
pub use self::viewing::Reel;
use self::viewing::Viewing;
use super::checksum::Check;
use super::control::{Control, Pointer};
use super::cue::Cue;
use super::paint::Painter;
use super::panel::Panel;
use super::record::{FORMAT, Record};
use super::results::Score;
use super::seed::Seed;
use super::{
    Assist, Frame, Game, Machine, Pace, Pilot, Redraw, Refusal, Screen, Seat, Status, Summary, Title, ensure,
    json,
};

pub struct Cabinet<T: Title> {
    seed: Seed,
    options: <T::Game as Game>::Options,
    /// The revision that the game began under, which it keeps.
    rules: u32,
    assisted: Vec<Assist>,
    tape: Tape<T>,
    stage: Stage<T>,
    /// Set in a replay.
    viewing: Option<Viewing>,
}

impl<T: Title> Cabinet<T> {
    pub fn start(options: &str, fresh_seed: u64) -> Result<Self, Refusal> {
        let (seed, options) = T::describe().complete(options)?;
        let (seed, options) = (seed.unwrap_or(Seed(fresh_seed)), json::read(&options)?);
        let table = Table::new(T::Game::start(&options, seed.0)?);
        let (stage, tape) = (Stage::new(&table), Tape::new(table, 0));
        Ok(Self { seed, options, rules: T::Game::RULES, assisted: Vec::new(), tape, stage, viewing: None })
    }

    fn first(&self) -> &Place<T> {
        &self.tape.table.people[0]
    }

    /// Adds the bots' inputs to people's, and steps unseen.
    fn record(&mut self, given: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        let bots = self.tape.table.bots.iter();
        let chosen = bots.filter_map(|bot| Some((bot.seat, bot.pilot.choose(&bot.view)?.input)));
        let mut inputs: Vec<(Seat, Input<T>)> = Vec::new();
        for input in given.into_iter().chain(chosen) {
            if let Err(index) = inputs.binary_search_by_key(&input.0, |(seat, _)| *seat) {
                inputs.insert(index, input);
            }
        }
        self.tape.play(inputs)
    }

    fn play(&mut self, given: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        ensure(self.viewing.is_none(), "input", "a replay takes none")?;
        self.record(given)?;
        if self.tape.table.game.begins_afresh() {
            self.assisted.clear();
        }
        self.stage.observe(&mut self.tape.table);
        Ok(())
    }

    fn control_screen(&mut self, screen: usize, control: &Control) {
        let seat = self.tape.table.people[screen].seat;
        if self.viewing.is_none()
            && let Some(input) =
                self.stage.with(&mut self.tape.table, screen, |it, scene| it.control(scene, control))
        {
            self.play_from(screen, vec![(seat, input)]);
        }
    }

    /// Plays what came from a screen, and tells that screen if it is refused.
    fn play_from(&mut self, screen: usize, inputs: Vec<(Seat, Input<T>)>) {
        if let Err(refusal) = self.play(inputs) {
            self.stage.with(&mut self.tape.table, screen, |screen, scene| screen.refused(scene, &refusal));
        }
    }
}

impl<T: Title> Machine for Cabinet<T> {
    fn step(&mut self, input: &str, seat: Option<Seat>) -> Result<String, Refusal> {
        let seat = seat.unwrap_or(self.first().seat);
        let input: Option<Input<T>> = json::read(input).map_err(|refusal| refusal.within("input"))?;
        self.play(input.map(|input| (seat, input)).into_iter().collect())?;
        Ok(json::write(&self.tape.table.game.events(seat)))
    }

    fn view(&self, seat: Option<Seat>) -> String {
        #[derive(Serialize)]
        struct Counted<View> {
            steps: u32,
            #[serde(flatten)]
            view: View,
        }
        let view = self.tape.table.game.view(seat.unwrap_or(self.first().seat));
        json::write(&Counted { steps: self.tape.steps(), view })
    }

    fn suggest(&self) -> String {
        let Place { pilot, view, .. } = self.first();
        json::write(&pilot.choose(view).map(|advice| advice.input))
    }

    fn status(&self) -> Status {
        self.tape.table.game.status()
    }

    fn hash(&self) -> Check {
        Check(self.tape.table.game.hash())
    }

    fn measures(&self) -> Vec<(&'static str, u32)> {
        self.tape.table.game.measures()
    }

    fn summary(&self) -> Summary {
        let rewinds = T::Game::PACE == Pace::Turns && self.viewing.is_none();
        Summary {
            seed: self.seed,
            steps: self.tape.steps(),
            status: self.status(),
            assisted: self.assisted.clone(),
            can_undo: rewinds && self.tape.position > 0,
            can_redo: rewinds && self.tape.has_future(),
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
            earlier_steps: self.tape.earlier_steps,
            start: self.tape.start().save(),
            history: self.tape.timeline.save(self.tape.position),
            latest: self.tape.table.save(),
        })
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.summary().can_undo {
            return Err(Refusal::new("There is nothing to undo."));
        }
        self.tape.seek(self.tape.position - 1)?;
        self.stage.reset(&self.tape.table);
        self.mark(Assist::Undo);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if !self.summary().can_redo {
            return Err(Refusal::new("There is nothing to redo."));
        }
        self.tape.seek(self.tape.position + 1)?;
        self.stage.observe(&mut self.tape.table);
        Ok(())
    }

    fn hint(&mut self) {
        let Place { pilot, view, .. } = self.first();
        if let Some(advice) = pilot.choose(view) {
            self.stage.with(&mut self.tape.table, 0, |screen, scene| screen.advised(scene, advice));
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

    fn replay(&self, piloted: bool) -> Box<dyn Machine> {
        Box::new(self.rewound(Landmark::of(&self.tape.table.game), piloted))
    }

    fn prepare_undo(&mut self) -> u32 {
        if self.summary().can_undo { self.tape.prepare(self.tape.position - 1) } else { 0 }
    }

    fn prepare_seek(&mut self, position: u32) -> u32 {
        self.prepare_viewing(position)
    }

    fn seek(&mut self, position: u32) -> Result<(), Refusal> {
        self.seek_viewing(position)
    }

    fn reel(&self) -> Option<Reel> {
        self.reel_now()
    }

    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        frame.validate()?;
        self.stage.set_frame(frame);
        Ok(())
    }

    fn control(&mut self, screen: usize, control: &Control) {
        let screens = self.tape.table.people.len();
        let Control::Pointer(pointer) = *control else {
            return self.control_screen(screen.min(screens - 1), control);
        };
        for screen in 0..screens {
            let (x, y) = (pointer.at() - self.stage.origin(screen)).into();
            self.control_screen(screen, &Control::Pointer(Pointer { x, y, ..pointer }));
        }
    }

    fn request(&mut self, request: &str) -> Result<String, Refusal> {
        let reply =
            self.stage.with(&mut self.tape.table, 0, |screen, scene| screen.request(scene, request))?;
        if let Some(input) = reply.input.filter(|_| self.viewing.is_none()) {
            self.play(vec![(self.first().seat, input)])?;
        }
        Ok(reply.answer)
    }

    fn speed(&self) -> f64 {
        match self.viewing {
            Some(_) => f64::from(u8::from(self.goes_on())),
            None => self.stage.screens[0].speed(&self.first().view),
        }
    }

    fn tick(&mut self) {
        if self.viewing.is_some() {
            self.tick_viewing();
        } else if T::Game::PACE == Pace::Ticks {
            let held = self.stage.screens.iter_mut().zip(&self.tape.table.people);
            let inputs =
                held.filter_map(|(screen, place)| Some((place.seat, screen.tick(&place.view)?))).collect();
            self.play_from(0, inputs);
        }
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        self.stage.render(&mut self.tape.table, to)
    }

    fn panel(&mut self) -> Panel {
        self.stage.with(&mut self.tape.table, 0, |screen, scene| screen.panel(scene))
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.stage.cues)
    }
}
