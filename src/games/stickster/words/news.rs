//! What is written over the maze: captions, messages and headlines.

use super::{name, way};
use crate::games::stickster::rules::{Event, Sound, View, Way};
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
        Event::Heard { .. } | Event::Chase { .. } | Event::RoundOver | Event::RoundBegun => return None,
    })
}

/// What a player is told of an event that is about them.
pub fn headline(view: &View, event: &Event) -> Option<String> {
    let me = Some(view.seat()).filter(|_| !view.is_spectator)?;
    Some(match *event {
        Event::Slain { by, .. } if by == me => "You got him! +1".into(),
        Event::Killed { seat, by: None } if seat == me => "He ate you.".into(),
        Event::Killed { seat, by: Some(by) } if seat == me => format!("{} shot you.", name(view, by)),
        Event::Killed { seat, by } if by == Some(me) => format!("You shot {}!", name(view, seat)),
        _ => return None,
    })
}

pub fn returning_in(seconds: u32) -> String {
    format!("Back in {seconds}")
}
