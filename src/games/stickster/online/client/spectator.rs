//! A spectator's keys change whom they watch.

use crate::engine::Seat;
use crate::engine::control::Control;
use crate::engine::panel::{Panel, PanelButton};
use crate::games::stickster::action::{Action, Verb};
use crate::games::stickster::rules::{View, Way};
use crate::games::stickster::words::prompts;
use crate::rooms::RoomClient;
use crate::rooms::protocol::ToServer;

/// Says whether the control is dealt with. If not, it is for the screen.
pub fn takes_control(room: &mut RoomClient, view: &View, control: Control<Action>) -> bool {
    let Control::Press(press) = control else { return false };
    let Seat(watched) = view.seat();
    let others = view.roster.iter().filter(|row| !row.away && row.seat.0 != watched).map(|row| row.seat);
    let chosen = match press.action.verb() {
        _ if press.repeat => None,
        Verb::Who | Verb::Scores => return false,
        Verb::Walk(Way::W | Way::N) => others.min_by_key(|seat| watched.wrapping_sub(seat.0)),
        Verb::Walk(Way::E | Way::S) | Verb::Fire => others.min_by_key(|seat| seat.0.wrapping_sub(watched)),
        _ => None,
    };
    if let Some(seat) = chosen {
        room.send(&ToServer::Follow(seat));
    }
    true
}

/// Turns the watched player's panel into a spectator's. Someone who waits for a place may still chat.
pub fn panel(mut panel: Panel, view: &View, is_waiting: bool) -> Panel {
    let is_kept = |button: &PanelButton| {
        button.presses(Action::Who)
            || button.presses(Action::Scores)
            || (is_waiting && button.presses(Action::Command))
    };
    panel.buttons.retain(is_kept);
    if let Some(row) = view.row(view.seat()).filter(|_| !view.is_round_over()) {
        let switches = [PanelButton::new(Action::W, "Previous"), PanelButton::new(Action::E, "Next")];
        panel.prompt = prompts::watching(row, is_waiting);
        panel.buttons.splice(..0, switches);
    }
    panel
}
