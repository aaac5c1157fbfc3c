//! Everything that moves on with each step: the game, and what each seat knows of it.

use crate::engine::checksum::Check;
use crate::engine::record::Snapshot;
use crate::engine::{Game, Pilot, Refusal, Screen, Seat, Title, json};

pub type Input<T> = <<T as Title>::Game as Game>::Input;
pub type Notes<T> = <<T as Title>::Screen as Screen<<T as Title>::Game>>::Notes;

pub struct Place<T: Title> {
    pub seat: Seat,
    pub view: <T::Game as Game>::View,
    pub events: Vec<<T::Game as Game>::Event>,
    pub pilot: T::Pilot,
    pub notes: Notes<T>,
}

pub struct Table<T: Title> {
    pub game: T::Game,
    /// One for each screen.
    pub people: Vec<Place<T>>,
    pub bots: Vec<Place<T>>,
}

// Derived `Clone` would ask the marker type `T` to be `Clone` too.
impl<T: Title> Clone for Place<T> {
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

impl<T: Title> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), people: self.people.clone(), bots: self.bots.clone() }
    }
}

impl<T: Title> Place<T> {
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

impl<T: Title> Table<T> {
    fn seated(game: T::Game) -> Self {
        let places = |seats: Vec<Seat>| seats.into_iter().map(|seat| Place::new(&game, seat)).collect();
        Self { people: places(game.screen_seats()), bots: places(game.bot_seats()), game }
    }

    pub fn new(game: T::Game) -> Self {
        let mut table = Self::seated(game);
        table.look();
        table
    }

    /// `game` has been loaded from the snapshot's state.
    pub fn load(game: T::Game, snapshot: Snapshot<T::Game, Notes<T>>) -> Self {
        let mut table = Self::seated(game);
        for (place, notes) in table.people.iter_mut().zip(snapshot.notes) {
            place.notes = notes;
        }
        for place in table.people.iter_mut().chain(&mut table.bots) {
            let memory = snapshot.pilots.iter().find(|(seat, _)| *seat == place.seat);
            match memory.and_then(|(_, memory)| json::read(memory).ok()) {
                Some(pilot) => place.pilot = pilot,
                None => place.pilot.observe(&place.view, &[]),
            }
        }
        table
    }

    pub fn save(&self) -> Snapshot<T::Game, Notes<T>> {
        let memory = |place: &Place<T>| (place.seat, json::write(&place.pilot));
        Snapshot {
            state: self.game.save(),
            hash: Check(self.game.hash()),
            notes: self.people.iter().map(|place| place.notes.clone()).collect(),
            pilots: self.people.iter().chain(&self.bots).map(memory).collect(),
        }
    }

    /// The one path of live play and replay.
    pub fn advance(&mut self, inputs: &[(Seat, Input<T>)]) -> Result<(), Refusal> {
        self.game.step(inputs)?;
        self.look();
        Ok(())
    }

    fn look(&mut self) {
        for (place, seat) in self.people.iter_mut().zip(self.game.screen_seats()) {
            place.seat = seat;
            place.look(&self.game);
            T::Screen::remember(&mut place.notes, &place.view, &place.events);
        }
        let seats = self.game.bot_seats();
        self.bots.retain(|bot| seats.contains(&bot.seat));
        for seat in seats {
            if self.bots.iter().all(|bot| bot.seat != seat) {
                self.bots.push(Place::new(&self.game, seat));
            }
        }
        for bot in &mut self.bots {
            bot.look(&self.game);
        }
    }
}
