//! A night's notes: news, what a deed would do, and what a thing on the board is.

use super::{names, panel};
use crate::engine::panel::Note;
use crate::engine::words::{counted, paragraph};
use crate::games::swamp::map::Spot;
use crate::games::swamp::modes::night::{Aim, Feature, Forecast, Night, Relic};
use crate::games::swamp::rules::{Deed, Event, Human, Kind, Outcome, Power};
use crate::games::swamp::words::labels;

pub const WALKING_RULE: &str = "Humans go straight on. If water, a human or another’s arrow is in the way, they turn right, left or back.";
pub const REEDS: &str = "No beam enters the reeds, and no Hunter can track you there.";
pub const LOW_BOARDS: &str = "The tide covers the grey boards for four turns in ten. In the water you have no powers and lose 1 mana a turn, or sink.";
pub const RIVER: &str =
    "Rafts drift one square a turn, and carry you with them. Step off before the river’s end.";
pub const LOST_GHOST: &str =
    "While the lost ghost is with you, a Spook costs 1 more. If you are seen, it runs off.";

pub fn habit(kind: Kind) -> &'static str {
    match kind {
        Kind::Tourist | Kind::Scout => WALKING_RULE,
        Kind::Performer => "A Performer hears you on the ringed squares, and turns to face you.",
        Kind::Engineer => "An Engineer makes for the nearest lit harbor, puts it out, and rests.",
        Kind::Hunter => {
            "A Hunter, with a net, takes the shortest way to you. Swap across water to shake him off."
        }
        Kind::Priest => {
            "No Spook frightens a Priest, in his tall hat. Swap with him, and he falls in the water."
        }
        Kind::Photographer => {
            "A Photographer stands still and turns clockwise each turn. The beam crosses water."
        }
    }
}

pub fn next_step(human: &Human) -> String {
    match human.dazed {
        0 if human.route.is_empty() => "standing still".into(),
        0 => "about to step".into(),
        turns => format!("dazed for {}", counted(turns, "turn")),
    }
}

/// What is worth saying of an event, beyond what Classic says.
pub fn news(night: &Night, event: &Event) -> Option<String> {
    let the = |human| names::the_human(night, human);
    Some(match event {
        Event::Seen(human) => format!("{} saw you, which cost mana.", the(human)),
        Event::Scared(human) => format!("{} flees too.", the(human)),
        Event::Dunked(human) => format!("{} falls in the water.", the(human)),
        Event::Waded => "The water cost you 1 mana.".into(),
        Event::Spared => "The Shroud saves you, this once.".into(),
        Event::GhostFound => {
            "The lost ghost is with you. The harbor that it needs is flagged, and dark.".into()
        }
        Event::GhostFled(_) => "You were seen, and the lost ghost ran off.".into(),
        Event::TideTurned => "The tide has turned.".into(),
        Event::Advanced => match night.tonight.aim {
            _ if night.outcome.is_some() => return None,
            Aim::Treasure => "He throws the chest to another.".into(),
            Aim::Ferry => "That ghost is home, and another is lost.".into(),
            _ => "Your foe flees, and comes back.".into(),
        },
        Event::Dusk => format!("A new night. {}", panel::aim(night)),
        _ => return None,
    })
}

/// What the last turn did to you, which matters more than a lesson.
pub fn mishap(night: &Night, events: &[Event]) -> Option<Note> {
    let is_mishap =
        |event: &&Event| matches!(event, Event::Seen(_) | Event::Waded | Event::Spared | Event::GhostFled(_));
    news(night, events.iter().rfind(is_mishap)?).map(Note::warning)
}

pub fn account(night: &Night, events: &[Event]) -> Option<Note> {
    events.iter().find_map(|event| news(night, event)).map(Note::account)
}

pub fn doomed() -> Note {
    Note::warning("Every move from here loses.")
}

pub fn warning(night: &Night) -> Option<Note> {
    if night.mana < 1 && night.has(Relic::Shroud) && !night.tonight.is_shroud_spent {
        return Some(Note::warning(
            "You have no mana: you cannot Spook, and a beam would spend your Shroud.",
        ));
    }
    if night.mana < 1 {
        return Some(Note::warning("You have no mana: you cannot Spook, and any beam will catch you."));
    }
    night.is_dawn_near().then(|| Note::warning(format!("{}.", panel::time_left(night))))
}

/// How a deed's cost is made up, and what else will come of it. `None` for a plain step.
pub fn preview(night: &Night, deed: Deed, forecast: &Forecast) -> Option<Note> {
    let victim = night.human_at(deed.target);
    let price = match (deed.power, victim) {
        (Some(Power::Spook), Some(human)) => {
            let terms = night.spook_terms(human, deed.direction);
            let change = deed.cost - terms.total();
            let relics =
                if change == 0 { String::new() } else { format!(", relics {}", panel::signed(change)) };
            format!(
                "{}{relics}: mana {} → {}.",
                labels::spook_terms(human, terms),
                night.mana,
                night.mana_after(deed)
            )
        }
        (Some(power), _) if deed.cost == 0 => labels::tag(night, deed, power),
        (Some(power), _) => format!("{}: mana {} → {}.", power.name(), night.mana, night.mana_after(deed)),
        (None, _) => String::new(),
    };
    // A power's own cost is in its price.
    let loss = forecast.toll + if deed.power.is_none() { deed.cost } else { 0 };
    let sequel = match forecast.outcome {
        Some(Outcome::Won) => "It wins the night.".into(),
        Some(Outcome::Caught) => "You would be seen with no mana, and caught.".into(),
        Some(Outcome::Sunk) => "You would be in the water with no mana, and sink.".into(),
        Some(Outcome::Trapped) => "You would have no move left.".into(),
        _ if forecast.is_spared => "It would lose, but for the Shroud, which it spends.".into(),
        _ if forecast.is_seen => format!("You would be seen, and lose {loss} mana."),
        _ if forecast.is_wading => format!("You would be in the water, and lose {loss} mana."),
        _ => String::new(),
    };
    let is_stopped = |human: &Human| {
        let is_still = |after: &Human| after.at == human.at && after.route.is_empty();
        !human.route.is_empty() && forecast.outcome.is_none() && forecast.humans.iter().any(is_still)
    };
    let crossed =
        if night.humans.iter().any(is_stopped) { "The crossed step would not be taken." } else { "" };
    let habit =
        victim.filter(|human| human.kind > Kind::Scout && sequel.is_empty()).map_or("", |it| habit(it.kind));
    Some(paragraph([&price, &sequel, crossed, habit])).filter(|text| !text.is_empty()).map(Note::account)
}

/// What the pointer rests on.
pub fn inspect(night: &Night, spot: Spot) -> Option<Note> {
    let text = match (night.human_at(spot), night.harbor_at(spot)) {
        (Some(human), _) if human.kind == Kind::Priest => habit(human.kind).into(),
        (Some(human), _) => {
            let cost = night.tuning.spook_cost[human.kind as usize];
            format!(
                "{} costs {cost} to Spook face to face. {}",
                names::the_human(night, human),
                habit(human.kind)
            )
        }
        _ if night.tonight.flag == Some(spot) => {
            "The flagged harbor: light it while the lost ghost is with you.".into()
        }
        (_, Some(harbor)) if harbor.closed => {
            format!("This harbor opens in {}.", counted(harbor.wear, "turn"))
        }
        (_, Some(harbor)) if harbor.lit => "A lit harbor.".into(),
        (_, Some(_)) => "A dark harbor. Light it from the boardwalk beside it, and gain 1 mana.".into(),
        _ if night.tonight.ghost == Some(spot) => LOST_GHOST.into(),
        _ => match night.feature(spot)? {
            Feature::Reeds => REEDS.into(),
            Feature::LowBoards => LOW_BOARDS.into(),
            Feature::River => RIVER.into(),
        },
    };
    Some(Note::account(text))
}

/// What a night adds to a cell, for a screen reader.
pub fn facts(night: &Night, spot: Spot) -> Vec<&'static str> {
    let tonight = &night.tonight;
    let things =
        [(tonight.ghost, "the lost ghost"), (tonight.flag, "flagged"), (tonight.decoy, "your Scarecrow")];
    let mut facts: Vec<_> =
        things.into_iter().filter(|(at, _)| *at == Some(spot)).map(|(_, name)| name).collect();
    facts.extend(night.feature(spot).map(|feature| match feature {
        Feature::Reeds => "reeds",
        Feature::LowBoards => "tidal",
        Feature::River if night.board[spot].is_land() => "a raft",
        Feature::River => "river",
    }));
    facts
}

pub fn relics(night: &Night) -> String {
    paragraph(night.tonight.relics.iter().map(|relic| format!("{}: {}", relic.name(), relic.effect())))
}

pub fn relic(relics: &[Relic], index: usize) -> Note {
    let relic = relics[index];
    let onward = if relics.len() > 1 { " Press again for the next." } else { "" };
    Note::account(format!("{}: {}{onward}", relic.name(), relic.effect()))
}
