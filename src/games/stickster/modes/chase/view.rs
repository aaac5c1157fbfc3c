//! Adds the chase to a player's view.

use super::runners::tuning_for;
use super::{HIM, monster_seat};
use crate::engine::Seat;
use crate::games::stickster::rules::{
    Body, Chase, ChaseView, Figure, Location, Monster, PenKind, Print, RANGE, STRAY, Stalker, Stance, State,
    Thing, ThingKind, Trick, View, Way,
};

/// Someone who plays the Stickster smells wet prints this far off, through walls.
const SMELLING_RANGE: i32 = 5;

pub fn add_to_view(view: &mut View, state: &State, chase: &Chase) {
    let seat = view.seat();
    let monster = monster_seat(state, chase);
    let is_monster = monster == Some(seat);
    let runner = chase.runner(seat);
    if let Some(player) = state.player(seat) {
        view.tuning = tuning_for(state, chase, player);
    }
    view.floor = chase.floor;
    view.par = chase.par;
    view.offer = runner.map(|runner| runner.offer.clone()).unwrap_or_default();
    view.me.reload = 0;

    view.figures.retain(|figure| chase.monster != Some(figure.seat));
    for figure in view.figures.iter_mut().chain([&mut view.me.figure]) {
        figure.seized = chase.stalkers.iter().any(|him| him.stance == Stance::Seizing(figure.seat));
    }
    let strays = chase.places_of(ThingKind::Stray).filter(|&at| view.tiles.sees(at));
    for at in strays {
        add_figure(&mut view.figures, STRAY, Body::standing(at, 0), Way::S);
    }
    let mut monsters = add_stalkers(view, chase, is_monster).into_iter();
    view.stickster = monsters.next();

    let here = view.me.at;
    let is_smelt = |at: Location| is_monster && here.distance(at) <= SMELLING_RANGE;
    let is_sensed = |print: &&Print| view.tiles.sees(print.at) || is_smelt(print.at);
    let is_known = |thing: &&Thing| match thing.kind {
        ThingKind::Stray => false,
        ThingKind::DrawnWall => view.tiles.borders(thing.at),
        kind => kind.is_landmark() || view.tiles.sees(thing.at),
    };
    view.chase = Some(ChaseView {
        mode: chase.mode,
        paper: chase.paper,
        side: chase.side,
        trick: chase.tricks.last().copied().unwrap_or(Trick::Footprints),
        needed: chase.needed,
        done: chase.done,
        lives: chase.lives,
        points: chase.points,
        is_won: chase.is_won,
        anger: chase.anger,
        monster,
        twin: monsters.next(),
        things: chase.things.iter().filter(is_known).copied().collect(),
        prints: chase.prints.iter().filter(is_sensed).copied().collect(),
        fallen: Vec::new(),
        pens: runner.map(|runner| runner.pens.clone()).unwrap_or_default(),
        pen_wait: runner.map_or(0, |runner| runner.ready_at.saturating_sub(state.now)),
        picking: None,
    });
}

/// Gives those that are seen for what they are. One in disguise joins the figures.
fn add_stalkers(view: &mut View, chase: &Chase, is_monster: bool) -> Vec<Monster> {
    let has_highlighter = chase.has_pen(view.seat(), PenKind::Highlighter);
    let mut monsters = Vec::new();
    for (which, him) in chase.stalkers.iter().enumerate() {
        let is_highlighted = has_highlighter && view.me.at.distance(him.body.at) <= RANGE;
        match him.stance {
            _ if is_monster && which == HIM => monsters.push(monster(him, chase)),
            Stance::Under => {}
            _ if is_highlighted => monsters.push(monster(him, chase)),
            _ if !view.tiles.sees(him.body.at) => {}
            Stance::Masked(STRAY) => add_figure(&mut view.figures, STRAY, him.body, Way::S),
            Stance::Masked(seat) => add_figure(&mut view.figures, seat, him.body, him.facing),
            _ => monsters.push(monster(him, chase)),
        }
    }
    monsters
}

/// The figures keep to one order, whoever is real.
fn add_figure(figures: &mut Vec<Figure>, seat: Seat, body: Body, facing: Way) {
    let order = |figure: &Figure| (figure.seat, figure.body.at.x, figure.body.at.y);
    let figure = Figure { seat, body, facing, shielded: false, seized: false };
    figures.insert(figures.partition_point(|other| order(other) < order(&figure)), figure);
}

fn monster(him: &Stalker, chase: &Chase) -> Monster {
    Monster {
        body: him.body,
        health: him.health,
        asleep: false,
        gorging: matches!(him.stance, Stance::Seizing(_) | Stance::Feeding),
        full_health: him.full_health,
        facing: him.facing,
        stance: him.stance,
        halved: chase.playing == Some(Trick::Splitting),
    }
}
