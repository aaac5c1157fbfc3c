//! One person's side of a duel in a room: it feeds the offline game's screen from the room's views.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{DuelInput, DuelView};
use crate::engine::control::{Control, NamedAction, Press};
use crate::engine::cue::{self, Cue};
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::{HighContrast, Painter};
use crate::engine::panel::{Note, Panel, PanelButton, literally};
use crate::engine::words::isolated;
use crate::engine::{Frame, GameDefinition, Interactive, Redraw, Refusal, Scene, Screen};
use crate::games::garden::action::Action;
use crate::games::garden::rules::{Company, Garden, Input, Side, View};
use crate::games::garden::words::{online as words, side_name};
use crate::games::garden::{CrystalGarden, GardenScreen};
use crate::rooms::protocol::{Malformed, RosterRow, ToServer, encode};
use crate::rooms::words::NOT_CONNECTED;
use crate::rooms::{GameClient, News, RoomClient};

/// Enough to mark a row and shift it, before the step has been answered.
const MAX_EARLY_PRESSES: usize = 8;

type Notes = <GardenScreen as Screen<Garden>>::Notes;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomAction {
    Rematch,
}

impl NamedAction for RoomAction {}

/// The screen, with what a session would otherwise keep for it.
struct Display {
    wire: DuelView,
    screen: GardenScreen,
    notes: Notes,
    cues: Vec<Cue>,
}

impl Display {
    fn new(wire: DuelView) -> Self {
        Self { screen: GardenScreen::new(&wire.view), wire, notes: Notes::default(), cues: Vec::new() }
    }

    fn scene<'a>(&'a mut self, frame: &'a Frame) -> (&'a mut GardenScreen, Scene<'a, Garden, Notes>) {
        cue::trim(&mut self.cues);
        (
            &mut self.screen,
            Scene { view: &self.wire.view, notes: &mut self.notes, frame, cues: &mut self.cues },
        )
    }
}

#[derive(Default)]
pub struct DuelClient {
    room: RoomClient,
    players: Vec<RosterRow>,
    /// Set while there is a duel to draw.
    display: Option<Display>,
    /// Set while a move waits for the room's answer. It holds the keys that have been pressed since.
    early_presses: Option<VecDeque<Press<Action>>>,
    frame: Frame,
    drawn_at: Option<f64>,
    redraw: Redraw,
}

impl GameClient for DuelClient {
    const ID: &str = CrystalGarden::ID;

    fn room(&mut self) -> &mut RoomClient {
        &mut self.room
    }

    fn see(&mut self, view: &[u8]) -> Result<bool, Malformed> {
        let mut wire = DuelView::decode(view)?;
        wire.view.company = Some(Arc::new(self.company(&wire)));
        let Some(display) = &mut self.display else {
            self.display = Some(Display::new(wire));
            return Ok(true);
        };
        let is_same_duel = display.wire.round == wire.round && display.wire.view.company == wire.view.company;
        match wire.step.checked_sub(display.wire.step).filter(|_| is_same_duel) {
            Some(0) => display.wire = wire,
            Some(1) => self.show_step(wire),
            _ => {
                *display = Display::new(wire);
                self.early_presses = None;
            }
        }
        Ok(false)
    }

    fn follow(&mut self, news: &News) -> Result<(), Malformed> {
        match news {
            News::Welcome { afresh, .. } => {
                // A move that was lost with the last connection is chosen again.
                self.early_presses = None;
                self.display.take_if(|_| *afresh);
            }
            News::Roster { roster, in_lobby } => {
                self.players.clone_from(&roster.players);
                self.display.take_if(|_| *in_lobby);
                self.early_presses.take_if(|_| *in_lobby);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Interactive for DuelClient {
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        frame.validate()?;
        self.frame = frame;
        Ok(())
    }

    fn control(&mut self, _: usize, control: &Control) {
        if let (Some(Control::Press(Press::<RoomAction> { .. })), Some(display)) =
            (control.typed(), &self.display)
        {
            let request = DuelInput::Rematch { round: display.wire.round };
            self.room.send(&ToServer::Input(encode(&request)));
        } else if let Some(control) = control.typed() {
            self.handle(control);
        }
    }

    fn request(&mut self, _: &str) -> Result<String, Refusal> {
        Err(Refusal::new("this game takes no requests"))
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        let Some(display) = &mut self.display else { return Redraw::Still };
        let to: &mut dyn Painter = if self.frame.high_contrast { &mut HighContrast(to) } else { to };
        let elapsed = self.frame.elapsed_since(self.drawn_at, self.redraw);
        let (screen, mut scene) = display.scene(&self.frame);
        self.redraw = screen.animate(&mut scene, elapsed);
        self.drawn_at = self.frame.time;
        screen.render(&scene, to);
        self.redraw
    }

    fn panel(&mut self) -> Panel {
        let Some(display) = &mut self.display else { return Panel::default() };
        let (screen, scene) = display.scene(&self.frame);
        let panel = screen.panel(&scene);
        self.display.as_ref().map_or_else(Panel::default, |display| self.with_company(panel, &display.wire))
    }

    fn music(&self) -> Option<&'static Composition> {
        GardenScreen::MUSIC
    }

    fn mood(&self) -> Mood {
        self.display.as_ref().map_or(Mood::Calm, |display| display.screen.mood(&display.wire.view))
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        self.display.as_mut().map(|display| std::mem::take(&mut display.cues)).unwrap_or_default()
    }
}

impl DuelClient {
    pub fn view(&self) -> Option<&View> {
        self.display.as_ref().map(|display| &display.wire.view)
    }

    /// Sends a move as if the screen had given it, or tells the screen why it cannot be sent.
    pub fn play(&mut self, input: Input) {
        let Some(display) = &mut self.display else { return };
        let DuelView { round, step, .. } = display.wire;
        let refusal = match display.wire.rules().map(|rules| rules.check(input)) {
            Ok(Err(illegal)) => illegal.into(),
            _ if self.room.send(&ToServer::Input(encode(&DuelInput::Move { round, step, input }))) => {
                self.early_presses = Some(VecDeque::new());
                return;
            }
            _ => Refusal::new(NOT_CONNECTED),
        };
        let (screen, mut scene) = display.scene(&self.frame);
        screen.refused(&mut scene, &refusal);
    }

    fn handle(&mut self, control: Control<Action>) {
        let Some(display) = &mut self.display else { return };
        if let Some(presses) = &mut self.early_presses {
            if let Control::Press(press @ Press { repeat: false, .. }) = control {
                presses.push_back(press);
                presses.truncate(MAX_EARLY_PRESSES);
            }
            return;
        }
        let (screen, mut scene) = display.scene(&self.frame);
        if let Some(input) = screen.control(&mut scene, control) {
            self.play(input);
        }
    }

    fn show_step(&mut self, wire: DuelView) {
        let Some(display) = &mut self.display else { return };
        let events = wire.events.clone();
        display.wire = wire;
        let (screen, mut scene) = display.scene(&self.frame);
        screen.observe(&mut scene, &events);
        let follow_up = screen.follow_up();
        let early_presses = self.early_presses.take().filter(|_| !scene.view.is_waiting());
        if let Some(input) = follow_up {
            return self.play(input);
        }
        for press in early_presses.into_iter().flatten() {
            self.handle(Control::Press(press));
        }
    }

    fn row(&self, wire: &DuelView, side: Side) -> Option<&RosterRow> {
        self.players.iter().find(|row| Some(row.person.seat) == wire.seats[side as usize])
    }

    fn company(&self, wire: &DuelView) -> Company {
        let name = |side| match self.row(wire, side) {
            Some(row) => literally(&isolated(&row.person.name)),
            None => side_name(side).into(),
        };
        let side = wire.view.side;
        let plays = !self.room.is_watching() && wire.seats[side as usize] == self.room.seat();
        Company { names: Side::BOTH.map(name), own: plays.then_some(side), is_first_duel: wire.round == 1 }
    }

    /// Adds what only the room knows: who is away, the duels won, and the wish for a rematch.
    fn with_company(&self, mut panel: Panel, wire: &DuelView) -> Panel {
        let view = &wire.view;
        let own = Side::BOTH.into_iter().find(|&side| view.is_you(side));
        let is_away = |&side: &Side| own != Some(side) && self.row(wire, side).is_none_or(|row| row.away);
        if let Some(name) = Side::BOTH.into_iter().find(is_away).and_then(|side| view.player_name(side)) {
            panel.note = panel.note.filter(|_| !view.is_waiting()).or(Some(Note::warning(words::away(name))));
        }
        if own.is_none() {
            panel.prompt = words::WATCHING.into();
        }
        if let Some(ending) = &mut panel.ending {
            let may_ask = own.is_some_and(|side| !wire.wants_rematch[side as usize]);
            let label =
                if wire.wants_rematch.contains(&true) { words::ACCEPT_REMATCH } else { words::REMATCH };
            let rematch = PanelButton::new(RoomAction::Rematch, label).primary();
            ending.buttons = Vec::from_iter(may_ask.then_some(rematch));
            panel.buttons.clone_from(&ending.buttons);
            panel.aim =
                words::tally(view, Side::BOTH.map(|side| self.row(wire, side).map_or(0, |it| it.score)));
            panel.prompt = words::rematch(view, wire.wants_rematch);
        }
        panel
    }
}
