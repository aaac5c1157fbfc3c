//! A night's heading and aim, and the words on its gauges and tags.

use super::names;
use crate::engine::panel::PanelButton;
use crate::engine::words::{counted, paragraph};
use crate::games::swamp::action::Action;
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::haunt::NIGHTS;
use crate::games::swamp::modes::night::{Aim, EBB_TURNS, Feature, Forecast, Night, Relic, TIDE_CYCLE};
use crate::games::swamp::rules::{Deed, Kind, Power, World};

pub const PICK_A_RELIC: &str = "Pick a relic. It is yours for the rest of the Haunt.";

pub fn heading(view: &View) -> String {
    match view.card.map(|card| card.number) {
        None => format!("Night {} of {NIGHTS}", view.night_number),
        Some(0) => "Puzzle".into(),
        Some(number) => format!("Puzzle {number}"),
    }
}

pub fn aim(night: &Night) -> String {
    let (done, needed) = night.progress();
    let left = needed - done;
    let quarry = night.quarry().map(|human| human.kind);
    let verb = if quarry == Some(Kind::Priest) { "Swap with" } else { "Spook" };
    match night.tonight.aim {
        Aim::Treasure if left == 1 => format!("{verb} the thief with the gold chest."),
        Aim::Treasure => format!("{verb} {left} more thieves: follow the chest."),
        Aim::Lanterns => "Have every harbor lit at once.".into(),
        Aim::Ferry if night.possessed => "Light the flagged harbor, unseen.".into(),
        Aim::Ferry => "Fetch the lost ghost.".into(),
        Aim::Hunt => "Stay uncaught until dawn.".into(),
        Aim::Duel => {
            format!("{verb} {} {}.", quarry.map_or("your foe", names::adversary), counted(left, "more time"))
        }
        Aim::Clear => "Scare off every human.".into(),
    }
}

pub fn progress(night: &Night) -> String {
    let (done, needed) = night.progress();
    format!("{} {done}/{needed}", names::aim(night.tonight.aim))
}

pub fn time_left(night: &Night) -> String {
    match night.turns_left() {
        _ if night.outcome.is_some() => "The night is over".into(),
        1 => "Last turn before dawn".into(),
        turns => format!("Dawn in {turns} turns"),
    }
}

/// Counted in moves: after that many, it has turned.
pub fn tide(night: &Night) -> Option<String> {
    let clock = night.tonight.clock;
    let (state, turns) =
        if clock < EBB_TURNS { ("rises", EBB_TURNS - clock) } else { ("falls", TIDE_CYCLE - clock) };
    night.tonight.chart.has(Feature::LowBoards).then(|| format!("Tide {state} in {turns}"))
}

/// The gauges, for those who cannot see them.
pub fn standing(night: &Night) -> String {
    paragraph([progress(night), time_left(night), tide(night).unwrap_or_default()])
}

/// The last gauge, beside any relics.
pub fn third_title(view: &View) -> String {
    match view.par {
        Some(par) => format!("Par {par}"),
        None if view.relics.is_empty() => "No relics yet".into(),
        None => String::new(),
    }
}

pub fn third_caption(view: &View, night: &Night) -> String {
    let usual =
        || view.run.as_ref().map_or(format!("Turn {}", view.turn), |run| format!("Rank {}", run.rank));
    tide(night).unwrap_or_else(usual)
}

/// A change in mana, with its sign.
pub fn signed(change: i32) -> String {
    format!("{}{}", if change < 0 { '−' } else { '+' }, change.abs())
}

/// It gives the real change, which is none for a gain that you have no room for.
pub fn tag(world: &World, deed: Deed, power: Power) -> String {
    match world.mana_after(deed) - world.mana {
        0 => power.name().into(),
        change => format!("{} {}", power.name(), signed(change)),
    }
}

/// A power's label has a number already, so its toll is named instead.
pub fn toll(deed: Deed, forecast: &Forecast) -> String {
    match deed.power {
        _ if forecast.is_spared => Relic::Shroud.name().into(),
        Some(_) if forecast.is_seen => "Seen".into(),
        Some(_) => "Wet".into(),
        None => signed(-forecast.toll - deed.cost),
    }
}

pub fn night_won(view: &View) -> String {
    format!("Night {} is yours", view.night_number)
}

pub fn offer_prompt(touch: bool) -> &'static str {
    if touch { "Tap a relic." } else { "Click a relic, or choose with {left} {right} and press {next}." }
}

pub fn take_button(relic: Relic) -> PanelButton {
    PanelButton::new(Action::Next, format!("Take {}", relic.name())).primary()
}
