//! What is said during a Descent or a Skirmish: the aim, the gauges and the news.

use super::{name, pens, timer, tracker, tricks, way};
use crate::engine::Seat;
use crate::engine::panel::literally;
use crate::engine::words::{counted, paragraph};
use crate::games::stickster::modes::skirmish::winning_score;
use crate::games::stickster::rules::{
    ChaseMode, ChaseNews, ChaseView, Fallen, Life, PAGES, Stance, TICKS_PER_SECOND, ThingKind, View,
};

pub const LADDER_IS_OPEN: &str = "To the ladder!";
pub const LAST_LIFE: &str = "last life";
pub const ANGER: &str = "anger";
pub const LAST_NOISE: &str = "the last noise";

pub fn page(view: &View) -> String {
    format!("Page {} of {PAGES}", view.floor)
}

/// Toward the end of a Descent's page.
pub fn progress(chase: &ChaseView) -> String {
    let things = if chase.is_fight() { "kills" } else { "blots" };
    format!("{} of {} {things}", chase.done, chase.needed)
}

pub fn par(par: i32) -> String {
    format!("par {par}")
}

pub fn to_win(par: i32) -> String {
    format!("win {}", winning_score(par))
}

pub fn heading(view: &View, chase: &ChaseView) -> String {
    match chase.mode {
        ChaseMode::Descent => page(view),
        ChaseMode::Skirmish => format!("{} left", timer(view)),
    }
}

pub fn prompt(view: &View, chase: &ChaseView, touch: bool) -> String {
    if let Some(picking) = &chase.picking {
        return pens::pick_prompt(view, chase, picking, touch);
    }
    let keys = match (touch, view.screens) {
        (true, _) => "",
        (false, 2..) => "Blue: {fire} fires, {down} uses a pen. Green: {fire2} fires, {down2} uses a pen.",
        _ if view.is_monster() => "{fire} claws a wall.",
        _ if view.me.life == Life::Alive && view.me.dots > 0 => "{fire} fires.",
        _ => "",
    };
    paragraph([&literally(&aim(view, chase)), keys])
}

fn aim(view: &View, chase: &ChaseView) -> String {
    let left = chase.needed.saturating_sub(chase.done);
    // With two at one screen, "you" would not say which.
    let has_one_reader = view.screens < 2;
    match (chase.mode, chase.fallen.first()) {
        _ if chase.is_won => "He is gone for good.".into(),
        (ChaseMode::Skirmish, _) => skirmish_aim(view),
        _ if has_one_reader && chase.fallen.iter().any(|fallen| fallen.seat == view.seat()) => {
            "He caught you.".into()
        }
        _ if view.is_out_of_time() => "The ink is drying! Finish this page before the clock runs out.".into(),
        (_, Some(fallen)) => format!("Stand beside {} to redraw them.", name(view, fallen.seat)),
        _ if chase.is_fight() => format!("Kill him {} to get out.", counted(left, "more time")),
        _ if left == 0 => "The ladder is open. Step on it.".into(),
        _ => format!("Gather {} to open the ladder.", counted(left, "more blot")),
    }
}

fn skirmish_aim(view: &View) -> String {
    let score = view.own_score();
    match view.par_to_match() {
        _ if view.is_monster() && view.screens < 2 => "Catch them, and end with the top score.".into(),
        None => "The top score wins.".into(),
        Some(par) if score < winning_score(par) => {
            format!("Gather blots: score {} more to win.", winning_score(par) - score)
        }
        Some(par) if score < par => format!("You are winning. Score {} more to match the par.", par - score),
        Some(_) => "You have matched the par. Do not get caught now.".into(),
    }
}

/// All that the gauges and the map show.
pub fn status(view: &View, chase: &ChaseView) -> String {
    let mut sentences = vec![heading(view, chase)];
    if chase.picking.is_some() {
        sentences.extend(view.offer.iter().map(|&pen| pens::card(chase, pen)));
        sentences.extend([tricks::coming(view.floor, chase.trick), tricks::explained(chase.trick)]);
        return paragraph(sentences);
    }
    match chase.mode {
        ChaseMode::Descent => sentences.extend([
            progress(chase),
            format!("Spare lives: {}", chase.lives),
            counted(chase.points, "point"),
        ]),
        ChaseMode::Skirmish => {
            sentences.push(counted(view.own_score(), "point"));
            sentences.extend(view.par_to_match().map(par));
        }
    }
    sentences.push(format!(
        "Dots: {}. Tracker: {}. Anger: {}",
        view.me.dots,
        tracker(view.tracker),
        chase.anger
    ));
    let here = view.me.at;
    for (kind, label) in
        [(ThingKind::Blot, "Blot"), (ThingKind::Inkwell, "Inkwell"), (ThingKind::Ladder, "Ladder")]
    {
        if let Some(at) = chase.places_of(kind).min_by_key(|&at| here.distance(at)) {
            sentences.push(format!(
                "{label}: {} {}",
                here.bearing(at).map_or("here", way),
                here.distance(at)
            ));
        }
    }
    sentences.extend(chase.pens.iter().map(|&pen| pens::title(pen).into()));
    paragraph(sentences)
}

/// What everyone is told.
pub fn message(view: &View, news: ChaseNews) -> Option<String> {
    let name = |seat| name(view, seat);
    // A player who is alone has had it as a headline.
    if view.roster.len() < 2 {
        return None;
    }
    Some(match news {
        ChaseNews::StrayFound { by } => format!("{} found a stray.", name(by)),
        ChaseNews::Spared { seat } => format!("He let {} go.", name(seat)),
        ChaseNews::TwinSlain { by } => format!("{} killed his other half!", name(by)),
        ChaseNews::Redrawn { seat, by: Some(by) } => format!("{} redrew {}.", name(by), name(seat)),
        ChaseNews::Redrawn { seat, by: None } => format!("A life was spent on {}.", name(seat)),
        ChaseNews::Picked { seat, pen } => {
            format!("{} took the {}.", name(seat), pens::title(pen).to_ascii_lowercase())
        }
        _ => return None,
    })
}

/// What is written over a player's head.
pub fn headline(view: &View, me: Seat, news: ChaseNews) -> Option<String> {
    Some(match news {
        ChaseNews::LadderOpened => "The ladder is open!".into(),
        ChaseNews::StrayFound { .. } => "A stray! You gain a life.".into(),
        ChaseNews::TrickShown(trick) => format!("A new trick: {}", tricks::title(trick).to_ascii_lowercase()),
        ChaseNews::Spared { seat } if seat == me => "He lets you go, this once.".into(),
        ChaseNews::TwinSlain { by } if by == me => "That was only half of him!".into(),
        ChaseNews::Redrawn { seat, by: Some(by) } if seat == me => format!("{} redrew you!", name(view, by)),
        ChaseNews::Redrawn { seat, by: None } if seat == me => "That cost a life.".into(),
        ChaseNews::Redrawn { seat, by } if by == Some(me) => format!("You redrew {}!", name(view, seat)),
        _ => return None,
    })
}

/// What a player who is down in a Descent is waiting for.
pub fn wait(view: &View, chase: &ChaseView, fallen: &Fallen) -> String {
    let present = view.roster.iter().filter(|row| !row.away).count();
    let can_be_helped = present > chase.fallen.len();
    match fallen.ticks_left.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND).max(1)) {
        _ if fallen.redrawing > 0 => "A friend is redrawing you…".into(),
        Some(left) if can_be_helped => format!("Wait for a friend, or lose a life in {left} s"),
        Some(left) => format!("Back in {left}"),
        None if can_be_helped => "Only a friend can redraw you now.".into(),
        None => "There is no life left.".into(),
    }
}

/// For whoever plays him, while he cannot move.
pub fn monster_wait(view: &View) -> Option<&'static str> {
    let him = view.stickster.filter(|_| view.is_monster())?;
    match him.stance {
        Stance::Under => Some("You are beneath the page…"),
        Stance::Stunned => Some("You are stuck!"),
        _ => None,
    }
}
