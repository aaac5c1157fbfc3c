//! Builds a generated level from a list of obstacles. The bank holds only those lists, so what this makes of one
//! must never change.

use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::obstacle::{Kind, Obstacle, Storey};
use super::{
    Area, Count, Decor, Engine, FILE_VERSION, Finish, Form, Goal, Level, Program, Prop, Solution, Spawner,
    Spot, Terrain,
};

const GROUP: u32 = 4;
/// Two spawners, so that a hop which happens to fit one stride does not fit the other.
const SPAWNERS: [f64; 2] = [0.9, 2.7];
const RUN_UP: f64 = 5.0;
/// The clear floor of the lower storey, from below the edge of the upper.
const LANDING: f64 = 3.0;
const FLOOR_THICKNESS: f64 = 0.5;
const WALL_THICKNESS: f64 = 0.5;
/// Between the highest floor of the lower storey and the underside of the upper.
const HEADROOM: f64 = 2.9;
const SPRING_THROW: f64 = 3.6;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Course {
    /// In the order that they are met. At most one is a turn.
    pub obstacles: Vec<Obstacle>,
    /// It sets off to the left.
    pub mirrored: bool,
}

/// Where a storey's own coordinates lie on the sheet.
#[derive(Clone, Copy)]
struct Placing {
    origin: Spot,
    /// 1 if it runs to the right, and -1 if to the left.
    heading: f64,
}

impl Placing {
    fn spot(self, Spot(x, y): Spot) -> Spot {
        Spot(tidy(self.origin.0 + self.heading * x), tidy(self.origin.1 + y))
    }

    fn area(self, Area(x, y, width, height): Area) -> Area {
        let Spot(left, bottom) = self.spot(Spot(if self.heading > 0.0 { x } else { x + width }, y));
        Area(left, bottom, tidy(width), tidy(height))
    }

    fn block(self, Area(x, y, width, height): Area) -> Terrain {
        self.polygon(&[Spot(x, y), Spot(x + width, y), Spot(x + width, y + height), Spot(x, y + height)])
    }

    fn polygon(self, points: &[Spot]) -> Terrain {
        Terrain { form: Form::Polygon, points: points.iter().map(|&spot| self.spot(spot)).collect() }
    }

    fn build(self, storey: Storey, level: &mut Level) {
        let underside = underside(&storey);
        let base = [Spot(storey.end().0, underside), Spot(0.0, underside)];
        level.terrain.push(self.polygon(&[&storey.floor[..], &base].concat()));
        for beam @ Area(x, y, width, _) in storey.beams {
            level.terrain.push(self.block(beam));
            let post =
                |x: f64| Decor::Line { points: vec![self.spot(Spot(x, y)), self.spot(Spot(x, underside))] };
            level.decor.extend([post(x + 0.2), post(x + width - 0.2)]);
        }
        for mut prop in storey.props {
            if let Prop::Zone { rect, .. } | Prop::Spikes { rect } | Prop::Spring { rect, .. } = &mut prop {
                *rect = self.area(*rect);
            }
            level.props.push(prop);
        }
    }
}

/// To a hundredth, as a maker would type it. Adding 0 turns -0 into 0.
fn tidy(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn underside(storey: &Storey) -> f64 {
    storey.floor.iter().map(|spot| spot.1).fold(0.0, f64::min) - FLOOR_THICKNESS
}

fn storey(run_up: f64, obstacles: &[Obstacle]) -> Storey {
    let mut storey = Storey::starting_with(run_up);
    obstacles.iter().for_each(|&obstacle| storey.add(obstacle));
    storey
}

impl Course {
    /// With no solution, and so no hints.
    pub fn level(&self) -> Level {
        let turn = self.obstacles.iter().position(|obstacle| obstacle.0.shaft().is_some());
        let (upper, lower) = self.obstacles.split_at(turn.map_or(self.obstacles.len(), |turn| turn + 1));
        let mut level = self.blank();
        let mut placing = Placing { origin: Spot(0.0, 0.0), heading: if self.mirrored { -1.0 } else { 1.0 } };
        let mut last = storey(RUN_UP, upper);
        level.spawners = SPAWNERS.map(|x| Spawner { at: placing.spot(Spot(x, 0.8)), period: 2.5 }).into();
        let ending = upper[upper.len() - 1].0;
        if let Some(shaft) = ending.shaft() {
            let below = storey(shaft + LANDING, lower);
            let Spot(edge, height) = last.end();
            let floor =
                underside(&last) - HEADROOM - below.floor.iter().map(|spot| spot.1).fold(0.0, f64::max);
            let foot = floor + underside(&below);
            let wall = placing.block(Area(edge + shaft, foot, WALL_THICKNESS, height + 3.5 - foot));
            level.terrain.extend((ending != Kind::OpenTurn).then_some(wall));
            placing.build(last, &mut level);
            placing = Placing { origin: placing.spot(Spot(edge + shaft, floor)), heading: -placing.heading };
            last = below;
        }
        let Spot(end, height) = last.end();
        last.lay(1.6, 0.0);
        level.finishes.push(Finish { rect: placing.area(Area(end, height, 1.2, 2.0)), capacity: None });
        level.terrain.push(placing.block(Area(end + 1.2, height, 0.4, HEADROOM)));
        placing.build(last, &mut level);
        frame(&mut level);
        level
    }

    pub fn solved_by(&self, program: Program) -> Level {
        let mut level = self.level();
        level.hints = hints(&program);
        level.goals[0].solution = Some(Solution { group_size: None, program });
        level
    }

    fn blank(&self) -> Level {
        let kinds: Vec<Kind> = self.obstacles.iter().map(|obstacle| obstacle.0).collect();
        let is_painted = self.obstacles.iter().any(|obstacle| obstacle.2.is_some());
        let holes = kinds.iter().filter(|&&kind| kind == Kind::Pothole).count() as u32;
        let (text, save) =
            if holes == 0 { ("Bring all four home", GROUP) } else { ("Bring three home", GROUP - holes) };
        let sights: Vec<&str> = kinds.iter().map(|&kind| names(kind).2).collect();
        Level {
            version: FILE_VERSION,
            id: String::new(),
            name: format!("{} {}", names(kinds[0]).0, names(kinds[kinds.len() - 1]).1),
            brief: format!("The way home has {}.", joined_with_and(&sights)),
            look: None,
            view: Area(0.0, 0.0, 0.0, 0.0),
            kill_y: 0.0,
            palette: if is_painted { vec!["zone_entered".into(), "in_zone".into()] } else { Vec::new() },
            engine: Engine { group_size: GROUP, dash_timeout: 1.5, ..Engine::default() },
            spawners: Vec::new(),
            terrain: Vec::new(),
            finishes: Vec::new(),
            props: Vec::new(),
            sheets: Vec::new(),
            goals: vec![Goal { text: text.into(), save: Some(Count::Some(save)), ..Goal::default() }],
            hints: Vec::new(),
            decor: Vec::new(),
        }
    }
}

fn frame(level: &mut Level) {
    let corners = level.terrain.iter().flat_map(|terrain| &terrain.points);
    let all = corners.fold(Rect::ZERO, |all, spot| all.union_pt(spot.point()));
    let sky = level.props.iter().filter_map(|prop| match prop {
        Prop::Spring { rect, .. } => Some(rect.1 + SPRING_THROW),
        Prop::Zone { rect, .. } | Prop::Spikes { rect } => Some(rect.1 + HEADROOM),
        _ => None,
    });
    let all = all.union_pt(Point::new(0.0, sky.fold(HEADROOM, f64::max))).inflate(0.8, 0.8);
    level.view = Area(tidy(all.x0), tidy(all.y0), tidy(all.width()), tidy(all.height()));
    level.kill_y = level.view.1;
}

/// The first word of a level that begins with it, the last of one that ends with it, and what it is.
fn names(kind: Kind) -> (&'static str, &'static str, &'static str) {
    match kind {
        Kind::Step => ("Upper", "Stairs", "a step"),
        Kind::Chasm => ("Yawning", "Gulch", "a chasm"),
        Kind::Plunge => ("Sudden", "Falls", "a plunge"),
        Kind::Thorns => ("Prickly", "Thicket", "a bed of thorns"),
        Kind::Rafters => ("Low", "Attic", "a spiked roof"),
        Kind::Spring => ("Bouncing", "Leap", "a spring"),
        Kind::Pothole => ("Rutted", "Lane", "a pothole"),
        Kind::Ramp => ("Steep", "Rise", "a steep ramp"),
        Kind::Crawlway => ("Cramped", "Crawlway", "a pit under spikes"),
        Kind::Mineshaft => ("Buried", "Mine", "a climb under spikes"),
        Kind::SpikedTurn => ("Barbed", "Corner", "a spiked dead end"),
        Kind::OpenTurn => ("Windy", "Ledge", "a turn with no wall"),
        Kind::Turn => ("Crooked", "Hairpin", "a hairpin turn"),
    }
}

fn joined_with_and(items: &[&str]) -> String {
    match items {
        [start @ .., last] if !start.is_empty() => format!("{} and {last}", start.join(", ")),
        _ => items.concat(),
    }
}

fn hints(program: &Program) -> Vec<String> {
    let events: Vec<&str> = program.triggers.iter().map(|trigger| trigger.event.piece().title).collect();
    let actions = program.triggers.iter().flat_map(|trigger| &trigger.actions);
    let actions: Vec<&str> = actions.map(|action| action.piece().title).collect();
    vec![
        format!("The smallest answer that we know begins its cards with {}.", joined_with_and(&events)),
        format!("Its actions, in the same order, are {}.", joined_with_and(&actions)),
    ]
}
