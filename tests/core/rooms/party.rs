//! A room and its clients, joined with no socket and no clock.

use std::time::Duration;

use curio::engine::Seat;
use curio::engine::session::Transcribed;
use curio::rooms::access_lists::{AccessLists, Token};
use curio::rooms::protocol::{Bye, Intent, Roster, ToClient, ToServer, encode};
use curio::rooms::{
    Capacity, ConnectionId, GameClient, HostedGame, JoinRequest, News, Outgoing, Room, Seeds, transcript,
};

/// Enough for a roster to go out.
const SETTLING_TICKS: u32 = 6;

/// A game's client, as a test plays it.
pub trait Played: GameClient + Default {
    const GAME: HostedGame;
    type Controls: Copy + Default;

    fn play_tick(&mut self, controls: Self::Controls);
}

#[derive(Default)]
pub struct Person<C: Played> {
    name: String,
    pub client: C,
    pub news: Vec<News>,
    /// A hidden page receives, but does not tick.
    pub is_hidden: bool,
    pub controls: C::Controls,
}

/// People are numbered by their connections, each from an address of its own.
pub struct Party<C: Played> {
    pub room: Room,
    pub now: Duration,
    pub people: Vec<Person<C>>,
}

/// The one that the room gives to a newcomer on this connection.
pub fn token(person: usize) -> Option<Token> {
    Some(Token([person as u8; 16]))
}

impl<C: Played> Party<C> {
    pub fn of(names: &[&str]) -> Self {
        Self::within(Capacity::DEFAULT, names)
    }

    /// The first creates the room.
    pub fn within(capacity: Capacity, names: &[&str]) -> Self {
        let now = Duration::ZERO;
        let mut party =
            Self { room: Room::new(C::GAME, capacity, Seeds::fixed(1), now), now, people: Vec::new() };
        for (index, name) in names.iter().enumerate() {
            party.enter(name, if index == 0 { Intent::Create } else { Intent::Join }, None).unwrap();
        }
        party
    }

    pub fn enter(&mut self, name: &str, intent: Intent, token: Option<Token>) -> Result<usize, Bye> {
        self.enter_from(self.people.len(), name, intent, token)
    }

    /// From the same address as an earlier person.
    pub fn enter_from(
        &mut self,
        neighbour: usize,
        name: &str,
        intent: Intent,
        shown: Option<Token>,
    ) -> Result<usize, Bye> {
        let index = self.people.len();
        let mut person = Person::<C> { name: name.into(), ..Person::default() };
        person.client.greet(name, intent, shown).unwrap();
        let greeting = ToServer::decode(&person.client.room().take_outgoing()[0]);
        let Ok(ToServer::Hello(hello)) = greeting else { panic!("{greeting:?} is no hello") };
        let request = JoinRequest {
            connection: ConnectionId(index as u64),
            address: Some([192, 0, 2, neighbour as u8].into()),
            hello,
            new_token: token(index).unwrap(),
        };
        self.room.admit(&request, self.now)?;
        self.people.push(person);
        self.run(1);
        Ok(index)
    }

    pub fn come_back(&mut self, person: usize) -> Result<usize, Bye> {
        let name = self.people[person].name.clone();
        self.enter(&name, Intent::Join, token(person))
    }

    pub fn kick(&mut self, by: usize, seat: Seat) -> &mut Self {
        let person = self.roster(by).people().find(|person| person.seat == seat).unwrap().id;
        self.ask(by, ToServer::Kick(person))
    }

    /// The server is restarted, and the host opens the room again with what their page has kept.
    pub fn restart(&mut self, host: usize) -> usize {
        let intent =
            Intent::Reopen { settings: self.roster(host).settings, lists: self.lists(host).unwrap().into() };
        for person in &mut self.people {
            person.client.room().disconnect();
        }
        self.room = Room::new(C::GAME, Capacity::DEFAULT, Seeds::fixed(1), self.now);
        assert_eq!(self.enter("Early", Intent::Join, None), Err(Bye::Unknown));
        self.enter("Ada", intent, token(host)).unwrap()
    }

    /// The hosting page is reloaded, and nobody has come back yet.
    pub fn reload(&mut self) {
        for person in &mut self.people {
            person.client.room().disconnect();
        }
        self.room =
            Room::resume(C::GAME, Capacity::DEFAULT, Seeds::fixed(2), &self.room.save(self.now), self.now)
                .unwrap();
    }

    /// The result and record of the last game that this person was sent, if there is one that has not been taken.
    pub fn transcribed(&mut self, person: usize) -> Option<Transcribed> {
        let room = self.people[person].client.room();
        let deflated = Some(room.take_transcript()).filter(|bytes| !bytes.is_empty())?;
        Some(transcript::read(&C::GAME, &deflated, room.seat().unwrap()).unwrap())
    }

    pub fn drop(&mut self, person: usize) -> &mut Self {
        self.room.disconnect(ConnectionId(person as u64), self.now);
        self.people[person].client.room().disconnect();
        self
    }

    pub fn ask(&mut self, person: usize, message: ToServer) -> &mut Self {
        self.room.receive(ConnectionId(person as u64), message, self.now);
        self.run(SETTLING_TICKS)
    }

    pub fn skip(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.run(SETTLING_TICKS)
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.tick_clients();
            self.now += Duration::from_secs(1) / 60;
            if self.room.is_real_time() || self.room.next_lapse().is_some_and(|lapse| lapse <= self.now) {
                self.room.tick(self.now);
            }
            self.deliver();
        }
        self
    }

    fn tick_clients(&mut self) {
        for (index, person) in (0..).zip(&mut self.people).filter(|(_, person)| !person.is_hidden) {
            person.client.play_tick(person.controls);
            for bytes in person.client.room().take_outgoing() {
                self.room.receive(ConnectionId(index), ToServer::decode(&bytes).unwrap(), self.now);
            }
        }
    }

    fn deliver(&mut self) {
        for (ConnectionId(index), outgoing) in self.room.take_outgoing() {
            let bytes = match outgoing {
                Outgoing::View(bytes) | Outgoing::Message(bytes) => bytes,
                Outgoing::Close(bye) => encode(&ToClient::Bye(bye)),
            };
            let person = &mut self.people[index as usize];
            person.news.extend(person.client.receive(&bytes, 0).unwrap());
        }
    }

    /// The latest that this person was sent.
    pub fn roster(&self, person: usize) -> &Roster {
        let latest = self.people[person].news.iter().rev().find_map(|news| match news {
            News::Roster { roster, .. } => Some(roster),
            _ => None,
        });
        latest.unwrap()
    }

    /// The latest that this person was sent.
    pub fn lists(&self, person: usize) -> Option<AccessLists> {
        self.people[person].news.iter().rev().find_map(|news| match news {
            News::AccessLists { lists } => Some(lists.clone()),
            _ => None,
        })
    }

    /// Why this person's connection was closed, if it was.
    pub fn bye(&self, person: usize) -> Option<Bye> {
        match self.people[person].news.last()? {
            &News::Bye { reason, .. } => Some(reason),
            _ => None,
        }
    }

    /// Of the players.
    pub fn names(&self, person: usize) -> Vec<&str> {
        self.roster(person).players.iter().map(|row| &*row.person.name).collect()
    }

    /// Chat and refusals.
    pub fn lines(&self, person: usize) -> Vec<&str> {
        let mut lines = Vec::new();
        for news in &self.people[person].news {
            if let News::Chat { text, .. } | News::Refused { text } | News::NotSaid { reason: text, .. } =
                news
            {
                lines.push(text.as_str());
            }
        }
        lines
    }

    pub fn last_line(&self, person: usize) -> &str {
        self.lines(person).last().unwrap()
    }
}
