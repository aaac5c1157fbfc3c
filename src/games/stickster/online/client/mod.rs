//! One person's side of a hunt in a room: it feeds the offline game's screen from the room's views.

mod display;
mod playout;
mod prediction;
mod round;
mod spectator;

use std::sync::Arc;

use self::display::Display;
use self::round::LocalRound;
use super::limits::MAX_SCORE;
use super::{InputBatch, Keys, TICKS_PER_MESSAGE, WireView};
use crate::engine::control::Control;
use crate::engine::cue::Cue;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::{HighContrast, Painter};
use crate::engine::panel::Panel;
use crate::engine::{Frame, GameDefinition, Interactive, Redraw, Refusal, Screen, json};
use crate::games::stickster::ScreamOfTheStickster;
use crate::games::stickster::rules::{Event, Row, Tally, Tuning, View};
use crate::games::stickster::screen::{Guest, HuntScreen, RoomInfo, sounds};
use crate::games::stickster::words::commands::NOT_BEGUN;
use crate::rooms::protocol::{Malformed, Roster, RosterRow, decode};
use crate::rooms::words::NOT_CONNECTED;
use crate::rooms::{GameClient, News, RoomClient};

/// More than any round gives, and few enough to work out a percentage from.
const MAX_HITS: u32 = u16::MAX as u32;

#[derive(Default)]
pub struct HuntClient {
    room: RoomClient,
    roster: Option<Roster>,
    scores: Arc<[Row]>,
    /// Set from the match's start to its end. A view that comes outside those is stale.
    tuning: Option<Tuning>,
    /// Set while there is a maze to draw.
    display: Option<Display>,
    frame: Frame,
    /// The number of the latest input on this connection.
    last_input: u32,
    /// Inputs that wait to fill a message.
    unsent: Vec<Keys>,
}

impl GameClient for HuntClient {
    const ID: &str = ScreamOfTheStickster::ID;

    fn room(&mut self) -> &mut RoomClient {
        &mut self.room
    }

    fn set_up(&mut self, setup: &[u8]) -> Result<(), Malformed> {
        self.tuning = Some(decode(setup, |_| true)?);
        Ok(())
    }

    fn see(&mut self, view: &[u8]) -> Result<bool, Malformed> {
        let view = WireView::decode(view)?;
        let Some(tuning) = self.tuning else { return Ok(false) };
        // Someone for whom the match has no place is sent another player's views.
        let plays = !self.room.is_watching() && self.room.seat() == Some(view.me.seat);
        let Some(display) = &mut self.display else {
            self.display = Some(Display::new(LocalRound::new(view, tuning, plays), &self.scores));
            self.update_room_info();
            return Ok(true);
        };
        if display.round.is_followed_by(&view) && display.round.is_played() == plays {
            display.round.push(view);
        } else {
            display.round = LocalRound::new(view, tuning, plays);
            display.update(&self.frame, &self.scores, &[Event::RoundBegun]);
        }
        Ok(false)
    }

    fn follow(&mut self, news: &News) -> Result<(), Malformed> {
        match *news {
            News::Welcome { afresh, .. } => self.reconnect(afresh),
            News::Roster { ref roster, in_lobby } => {
                self.scores = roster.players.iter().map(row_of).collect::<Result<_, _>>()?;
                self.roster = Some(roster.clone());
                self.display.take_if(|_| in_lobby);
                self.tuning.take_if(|_| !roster.started);
                self.update_room_info();
            }
            News::Chat { seat, ref text } => {
                if let Some(display) = &mut self.display {
                    let (screen, scene) = display.scene(&self.frame);
                    screen.post(scene.view, text.clone(), seat);
                    scene.cues.push(sounds::message());
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Interactive for HuntClient {
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        frame.validate()?;
        self.frame = frame;
        Ok(())
    }

    fn control(&mut self, _: usize, control: &Control) {
        let (Some(display), Some(control)) = (&mut self.display, control.typed()) else { return };
        if display.view.is_spectator && spectator::takes_control(&mut self.room, &display.view, control) {
            return;
        }
        let (screen, mut scene) = display.scene(&self.frame);
        screen.control(&mut scene, control);
    }

    /// The command line, as offline. What is meant for the room is refused unless it can be sent now.
    fn request(&mut self, request: &str) -> Result<String, Refusal> {
        let display = self.display.as_mut().ok_or_else(|| Refusal::new(NOT_BEGUN))?;
        let (screen, mut scene) = display.scene(&self.frame);
        let reply = screen.request(&mut scene, json::read(request)?)?;
        match screen.room_request.take() {
            Some(message) if !self.room.send(&message) => Err(Refusal::new(NOT_CONNECTED)),
            _ => Ok(reply.answer),
        }
    }

    fn speed(&self) -> f64 {
        1.0
    }

    fn tick(&mut self) {
        let Some(display) = &mut self.display else { return };
        let input = display.screen.tick(&display.view).unwrap_or_default();
        self.play(Keys::of(&input));
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        let to: &mut dyn Painter = if self.frame.high_contrast { &mut HighContrast(to) } else { to };
        if let Some(display) = &mut self.display {
            let (screen, scene) = display.scene(&self.frame);
            screen.render(&scene, to);
        }
        Redraw::Ambient
    }

    fn panel(&mut self) -> Panel {
        let Some(display) = &mut self.display else { return Panel::default() };
        let (screen, scene) = display.scene(&self.frame);
        let panel = screen.panel(&scene);
        if scene.view.is_spectator {
            spectator::panel(panel, scene.view, !self.room.is_watching())
        } else {
            panel
        }
    }

    fn music(&self) -> Option<&'static Composition> {
        HuntScreen::MUSIC
    }

    fn mood(&self) -> Mood {
        self.display.as_ref().map_or(Mood::Calm, |display| display.screen.mood(&display.view))
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        self.display.as_mut().map(|display| std::mem::take(&mut display.cues)).unwrap_or_default()
    }
}

impl HuntClient {
    pub fn view(&self) -> Option<&View> {
        self.display.as_ref().map(|display| &display.view)
    }

    /// In tiles: how far the figure is drawn from where it is now predicted to be.
    pub fn correction(&self) -> f64 {
        self.display.as_ref().map_or(0.0, |display| display.round.correction().hypot())
    }

    /// As `tick`, with these keys in place of the screen's.
    pub fn play(&mut self, keys: Keys) {
        let Some(display) = &mut self.display else { return };
        // Whoever waits for a place sends ticks too, or they would be given it as someone who is away.
        let is_playing = self.room.seat().is_some() && !self.room.is_watching();
        if is_playing {
            self.last_input += 1;
            self.unsent.push(keys);
        }
        let events = display.round.advance(is_playing.then_some((self.last_input, keys)));
        display.update(&self.frame, &self.scores, &events);

        if self.unsent.len() == TICKS_PER_MESSAGE as usize {
            let first = self.last_input + 1 - TICKS_PER_MESSAGE;
            self.room.send(&InputBatch { first, ticks: std::mem::take(&mut self.unsent) }.message());
        }
    }

    /// Inputs are numbered afresh on each connection, and those still unanswered are lost.
    fn reconnect(&mut self, afresh: bool) {
        self.last_input = 0;
        self.unsent.clear();
        self.display.take_if(|_| afresh);
        if let Some(display) = &mut self.display {
            display.round.restart_prediction(self.room.seat().filter(|_| !self.room.is_watching()));
        }
    }

    fn update_room_info(&mut self) {
        let (Some(display), Some(roster)) = (&mut self.display, &self.roster) else { return };
        let seat = self.room.seat();
        let others = roster.people().filter(|person| Some(person.seat) != seat);
        let others = others.map(|person| Guest { person: person.id, name: person.name.clone() }).collect();
        let is_spectator = self.room.is_watching();
        display.screen.room = Some(RoomInfo { is_host: roster.host == seat, is_spectator, others });
    }
}

fn row_of(row: &RosterRow) -> Result<Row, Malformed> {
    let RosterRow { ref person, bot, away, score, ref detail } = *row;
    let is_valid = |tally: &Tally| tally.hits <= MAX_HITS;
    let tally = if detail.is_empty() { None } else { Some(decode(detail, is_valid)?) };
    if score.unsigned_abs() > MAX_SCORE {
        return Err(Malformed);
    }
    Ok(Row { seat: person.seat, name: person.name.clone(), bot, away, score, tally })
}
