//! Everything that moves on with each step: the game, and what each seat knows of it.

use crate::engine::checksum::Check;
use crate::engine::record::Snapshot;
use crate::engine::{Game, GameDefinition, Pilot, Refusal, Screen, Seat, json};

pub type Input<T> = <<T as GameDefinition>::Game as Game>::Input;
pub type Action<T> = <<T as GameDefinition>::Screen as Screen<<T as GameDefinition>::Game>>::Action;
pub type Notes<T> = <<T as GameDefinition>::Screen as Screen<<T as GameDefinition>::Game>>::Notes;

pub struct SeatState<T: GameDefinition> {
    pub seat: Seat,
    pub view: <T::Game as Game>::View,
    pub events: Vec<<T::Game as Game>::Event>,
    pub pilot: T::Pilot,
    pub notes: Notes<T>,
}

pub struct SessionState<T: GameDefinition> {
    pub game: T::Game,
    /// One for each screen.
    pub people: Vec<SeatState<T>>,
    pub bots: Vec<SeatState<T>>,
}

// Derived `Clone` would ask the marker type `T` to be `Clone` too.
impl<T: GameDefinition> Clone for SeatState<T> {
    fn clone(&self) -> Self {
        let Self { seat, view, events, pilot, notes } = self;
        Self {
            seat: *seat,
            view: view.clone(),
            events: events.clone(),
            pilot: pilot.clone(),
            notes: notes.clone(),
        }
    }
}

impl<T: GameDefinition> Clone for SessionState<T> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), people: self.people.clone(), bots: self.bots.clone() }
    }
}

impl<T: GameDefinition> SeatState<T> {
    fn new(game: &T::Game, seat: Seat) -> Self {
        Self {
            seat,
            view: game.view(seat),
            events: Vec::new(),
            pilot: Default::default(),
            notes: Default::default(),
        }
    }

    fn look(&mut self, game: &T::Game) {
        self.view = game.view(self.seat);
        self.events = game.events(self.seat);
        self.pilot.observe(&self.view, &self.events);
    }
}

impl<T: GameDefinition> SessionState<T> {
    fn seated(game: T::Game) -> Self {
        let seat_states =
            |seats: Vec<Seat>| seats.into_iter().map(|seat| SeatState::new(&game, seat)).collect();
        Self { people: seat_states(game.screen_seats()), bots: seat_states(game.bot_seats()), game }
    }

    pub fn new(game: T::Game) -> Self {
        let mut state = Self::seated(game);
        state.look();
        state
    }

    /// `game` has been loaded from the snapshot's state.
    pub fn load(game: T::Game, snapshot: Snapshot<T::Game, Notes<T>>) -> Self {
        let mut state = Self::seated(game);
        for (seated, notes) in state.people.iter_mut().zip(snapshot.notes) {
            seated.notes = notes;
        }
        for seated in state.people.iter_mut().chain(&mut state.bots) {
            let memory = snapshot.pilots.iter().find(|(seat, _)| *seat == seated.seat);
            match memory.and_then(|(_, memory)| json::read(memory).ok()) {
                Some(pilot) => seated.pilot = pilot,
                None => seated.pilot.observe(&seated.view, &[]),
            }
        }
        state
    }

    pub fn save(&self) -> Snapshot<T::Game, Notes<T>> {
        let memory = |seated: &SeatState<T>| (seated.seat, json::write(&seated.pilot));
        Snapshot {
            state: self.game.save(),
            hash: Check(self.game.hash()),
            notes: self.people.iter().map(|seated| seated.notes.clone()).collect(),
            pilots: self.people.iter().chain(&self.bots).map(memory).collect(),
        }
    }

    /// The one path of live play and replay.
    pub fn advance(&mut self, inputs: &[(Seat, Input<T>)]) -> Result<(), Refusal> {
        self.game.step(inputs).map_err(Into::into)?;
        self.look();
        Ok(())
    }

    fn look(&mut self) {
        for (seated, seat) in self.people.iter_mut().zip(self.game.screen_seats()) {
            seated.seat = seat;
            seated.look(&self.game);
            T::Screen::remember(&mut seated.notes, &seated.view, &seated.events);
        }
        let seats = self.game.bot_seats();
        self.bots.retain(|bot| seats.contains(&bot.seat));
        for seat in seats {
            if self.bots.iter().all(|bot| bot.seat != seat) {
                self.bots.push(SeatState::new(&self.game, seat));
            }
        }
        for bot in &mut self.bots {
            bot.look(&self.game);
        }
    }
}
