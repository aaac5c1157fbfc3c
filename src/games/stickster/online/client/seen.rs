//! Feeds the offline game's screen from a room.

use std::sync::Arc;

use super::Client;
use super::mirror::Mirror;
use crate::engine::control::Control;
use crate::engine::cue::Cue;
use crate::engine::paint::{HighContrast, Painter};
use crate::engine::panel::{Panel, PanelButton, literally};
use crate::engine::words::isolated;
use crate::engine::{Frame, Interactive, Redraw, Refusal, Scene, Screen, Seat, cue, json};
use crate::games::stickster::HuntScreen;
use crate::games::stickster::action::{Action, Verb};
use crate::games::stickster::online::wire::{Keys, PersonId, ToServer};
use crate::games::stickster::rules::{Event, Hunt, Row, View, Way};
use crate::games::stickster::screen::{ForTheRoom, Notes, sounds};

pub struct Seen {
    pub mirror: Mirror,
    pub screen: HuntScreen,
    pub view: View,
    notes: Notes,
}

impl Seen {
    pub fn new(mirror: Mirror, scores: &Arc<[Row]>) -> Self {
        let (view, mut notes) = (mirror.view(scores), Notes::default());
        notes.chart(&view);
        Self { mirror, screen: HuntScreen::new(&view), view, notes }
    }
}

impl Client {
    fn with_screen<R>(
        &mut self,
        act: impl FnOnce(&mut HuntScreen, &mut Scene<Hunt, Notes>) -> R,
    ) -> Option<R> {
        let Seen { screen, view, notes, .. } = self.seen.as_mut()?;
        cue::trim(&mut self.cues);
        Some(act(screen, &mut Scene { view, notes, frame: &self.frame, cues: &mut self.cues }))
    }

    pub(super) fn hear(&mut self, text: &str, by: Option<Seat>) {
        self.with_screen(|screen, scene| {
            screen.post(scene.view, text.into(), by);
            scene.cues.push(sounds::message());
        });
    }

    pub(super) fn show(&mut self, events: &[Event]) {
        let Some(seen) = &mut self.seen else { return };
        let before = std::mem::replace(&mut seen.view, seen.mirror.view(&self.scores));
        seen.screen.correction = seen.mirror.correction();
        HuntScreen::remember(&mut seen.notes, &seen.view, events);
        if !Arc::ptr_eq(&before.tiles, &seen.view.tiles) {
            seen.notes.chart(&seen.view);
        }
        self.with_screen(|screen, scene| screen.observe(scene, events));
    }
}

impl Interactive for Client {
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        frame.validate()?;
        self.frame = frame;
        Ok(())
    }

    fn speed(&self) -> f64 {
        1.0
    }

    fn tick(&mut self) {
        let Some(seen) = &mut self.seen else { return };
        let input = seen.screen.tick(&seen.view).unwrap_or_default();
        self.play(Keys::of(&input));
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    fn control(&mut self, _: usize, control: &Control) {
        let Some(control) = control.typed::<Action>() else { return };
        let turn = match control {
            Control::Press(press) if self.is_watching() => match press.action.verb() {
                _ if press.repeat => return,
                Verb::Walk(Way::W | Way::N) => -1,
                Verb::Walk(Way::E | Way::S) | Verb::Fire => 1,
                Verb::Who | Verb::Scores => 0,
                _ => return,
            },
            _ => 0,
        };
        if turn == 0 {
            self.with_screen(|screen, scene| screen.control(scene, control));
        } else if let Some(seat) = self.view().and_then(|view| neighbour(view, turn)) {
            self.send(&ToServer::Follow(seat));
        }
    }

    /// The command line, as offline. What is meant for the room is refused unless it can be sent now.
    fn request(&mut self, request: &str) -> Result<String, Refusal> {
        let seen = self.seen.as_mut().ok_or_else(|| Refusal::new("The hunt has not begun."))?;
        let answer = seen.screen.answer(&seen.view, json::read(request)?)?.answer;
        let message = match seen.screen.for_the_room.take() {
            Some(ForTheRoom::Say(line)) => ToServer::Say(line),
            Some(ForTheRoom::Kick(person)) => ToServer::Kick(PersonId(person)),
            None => return Ok(answer),
        };
        if self.send(&message) {
            Ok(answer)
        } else {
            Err(Refusal::new("That was not sent: there is no connection."))
        }
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        let to: &mut dyn Painter = if self.frame.high_contrast { &mut HighContrast(to) } else { to };
        self.with_screen(|screen, scene| screen.render(scene, to));
        Redraw::Ambient
    }

    fn panel(&mut self) -> Panel {
        let mut panel = self.with_screen(|screen, scene| screen.panel(scene)).unwrap_or_default();
        let followed =
            self.view().filter(|view| view.ticks_left() > 0).and_then(|view| view.row(view.me.figure.seat));
        if self.is_watching() {
            panel.buttons.retain(|button| button.presses(Action::Who) || button.presses(Action::Scores));
            if let Some(row) = followed {
                panel.prompt = format!("You are watching {}.", literally(&isolated(&row.name)));
                panel.buttons.splice(
                    ..0,
                    [PanelButton::new(Action::W, "Previous"), PanelButton::new(Action::E, "Next")],
                );
            }
        }
        panel
    }
}

/// The next player up or down the seats, going round.
fn neighbour(view: &View, turn: i16) -> Option<Seat> {
    let from = view.me.figure.seat;
    let seats = view.roster.iter().filter(|row| !row.away && row.seat != from).map(|row| row.seat);
    seats.min_by_key(|seat| ((i16::from(seat.0) - i16::from(from.0)) * turn).rem_euclid(256))
}
