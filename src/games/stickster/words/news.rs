//! What is written over the maze: captions, messages and headlines.

use super::{chase, name, way};
use crate::games::stickster::modes::skirmish::{COST_OF_A_DEATH, POINTS_FOR_A_CATCH, POINTS_FOR_A_KILL};
use crate::games::stickster::rules::{ChaseMode, ChaseNews, Event, Life, Sound, TICKS_PER_SECOND, View, Way};
use crate::rooms::words::chat_line;

pub fn caption(sound: Sound, near: bool, bearing: Option<Way>) -> String {
    let distance = if near { "near" } else { "far" };
    let sound = match sound {
        Sound::Shot => "shot",
        Sound::WallHit => "wall hit",
        Sound::WallBreak => "wall breaking",
        Sound::Hit => "hit",
        Sound::Scream => "SCREAM",
        Sound::Death => "splat",
        Sound::Climb => "climbing",
        Sound::Splash => "splash",
        Sound::Gulp => "gulp",
        Sound::Tear => "paper tearing",
        Sound::Echo => "hollow scream",
        Sound::Hush => "sudden hush",
        Sound::Scribble => "scribbling",
    };
    format!("{distance} {sound}, {}", bearing.map_or("here", way))
}

/// What everyone is told of an event.
pub fn message(view: &View, event: &Event) -> Option<String> {
    let name = |seat| name(view, seat);
    Some(match *event {
        Event::Said { seat, ref text } => chat_line(&name(seat), text),
        Event::Killed { seat, by: None } => format!("He ate {}.", name(seat)),
        Event::Killed { seat, by: Some(by) } => format!("{} shot {}.", name(by), name(seat)),
        Event::Slain { by, opened: None } => format!("{} killed him!", name(by)),
        Event::Slain { by, opened: Some(level) } => format!("{} killed him! Level {level} opens.", name(by)),
        Event::Chase { news } => return chase::message(view, news),
        Event::Heard { .. } | Event::RoundOver | Event::RoundBegun => return None,
    })
}

/// What a player is told of an event that is about them.
pub fn headline(view: &View, event: &Event) -> Option<String> {
    let me = Some(view.seat()).filter(|_| !view.is_spectator)?;
    let mode = view.chase.as_ref().map(|chase| chase.mode);
    Some(match *event {
        Event::Chase { news } => return chase::headline(view, me, news),
        Event::RoundBegun if mode == Some(ChaseMode::Descent) => chase::page(view),
        Event::Slain { by, .. } if view.is_monster() => format!("{} got you.", name(view, by)),
        Event::Killed { seat, .. } if view.is_monster() => {
            format!("You ate {}! +{POINTS_FOR_A_CATCH}", name(view, seat))
        }
        Event::Slain { by, .. } if by == me => match mode {
            None => "You got him! +1".into(),
            Some(ChaseMode::Descent) => "You got him!".into(),
            Some(ChaseMode::Skirmish) => format!("You got him! +{POINTS_FOR_A_KILL}"),
        },
        Event::Killed { seat, by: None } if seat == me => "He ate you.".into(),
        Event::Killed { seat, by: Some(by) } if seat == me => format!("{} shot you.", name(view, by)),
        Event::Killed { seat, by } if by == Some(me) => format!("You shot {}!", name(view, seat)),
        _ => return None,
    })
}

/// Whether a headline is good news for its reader.
pub fn is_good(view: &View, event: &Event) -> bool {
    match *event {
        Event::Slain { .. } => !view.is_monster(),
        Event::Killed { .. } => view.is_monster(),
        Event::Chase { news: ChaseNews::TrickShown(_) | ChaseNews::Redrawn { by: None, .. } } => false,
        _ => true,
    }
}

/// What a player who cannot move is waiting for.
pub fn wait(view: &View) -> Option<String> {
    let Life::Dead(until) = view.me.life else { return chase::monster_wait(view).map(Into::into) };
    if let Some(chase) = &view.chase
        && let Some(fallen) = chase.fallen.iter().find(|fallen| fallen.seat == view.seat())
    {
        return Some(chase::wait(view, chase, fallen));
    }
    let seconds = until.saturating_sub(view.now).div_ceil(TICKS_PER_SECOND).max(1);
    Some(match view.chase.as_ref().map(|chase| chase.mode) {
        Some(ChaseMode::Skirmish) => {
            format!("Being caught costs {COST_OF_A_DEATH} points. Back in {seconds}")
        }
        _ => format!("Back in {seconds}"),
    })
}
