//! Whatever can be picked on the sheet, and where it is kept in the level.

use kurbo::{Line, Point, Rect};

use super::shape::Shape;
use crate::games::group::rules::{
    Area, Conveyor, Crate, Decor, Flap, Form, Gate, Level, Lift, Prop, SeeSaw, Spot,
};

/// About a spawner's point: its hopper, and the unit that it lets go.
const HOPPER: Rect = Rect::new(-0.72, -0.5, 0.72, 1.45);
const LETTER_WIDTH: f64 = 0.22;
/// Added to the size of a faint thing, so that it is picked only where nothing else is.
const FAINT_PENALTY: f64 = 1e4;

/// Each counts within its list in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Terrain(usize),
    Spawner(usize),
    Finish(usize),
    Prop(usize),
    /// The plate of the gate or lift that is this prop.
    Plate(usize),
    /// Where the lift that is this prop goes to.
    Landing(usize),
    Decor(usize),
    /// What a player sees: the level's `view`.
    Frame,
    /// The level's `kill_y`.
    KillLine,
}

/// To a thousandth, which keeps files and links short.
pub fn tidy(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 1000.0).round() / 1000.0 + 0.0
}

pub fn spot(point: Point) -> Spot {
    Spot(tidy(point.x), tidy(point.y))
}

pub fn spots(points: &[Point]) -> Vec<Spot> {
    points.iter().copied().map(spot).collect()
}

pub fn area(rect: Rect) -> Area {
    Area(tidy(rect.x0), tidy(rect.y0), tidy(rect.width()), tidy(rect.height()))
}

fn points(spots: &[Spot]) -> Vec<Point> {
    spots.iter().map(|spot| spot.point()).collect()
}

fn repeat<T: Clone>(list: &mut Vec<T>, index: usize) -> usize {
    list.push(list[index].clone());
    list.len() - 1
}

/// Rests a see-saw along `plank`. One that tipped as far either way still does.
pub fn lay_plank(see_saw: &mut SeeSaw, plank: Line) {
    let along = plank.p1 - plank.p0;
    // Coarser than the ends, so that moving the whole changes neither figure.
    let length = (along.hypot() * 100.0).round() / 100.0;
    let tilt = (libm::atan(along.y / along.x).to_degrees() * 10.0).round() / 10.0 + 0.0;
    if see_saw.tips_to == -see_saw.tilt && tilt != 0.0 {
        see_saw.tips_to = -tilt;
    }
    *see_saw = SeeSaw { at: spot(plank.midpoint()), length, tilt, ..*see_saw };
}

impl Thing {
    pub fn all(level: &Level) -> Vec<Self> {
        let mut things: Vec<Self> = (0..level.terrain.len()).map(Self::Terrain).collect();
        things.extend((0..level.spawners.len()).map(Self::Spawner));
        things.extend((0..level.finishes.len()).map(Self::Finish));
        for (index, prop) in level.props.iter().enumerate() {
            things.push(Self::Prop(index));
            things.extend(matches!(prop, Prop::Lift(_)).then_some(Self::Landing(index)));
            let has_plate = matches!(prop, Prop::Gate(_) | Prop::Lift(Lift { plate: Some(_), .. }));
            things.extend(has_plate.then_some(Self::Plate(index)));
        }
        things.extend((0..level.decor.len()).map(Self::Decor).chain([Self::Frame, Self::KillLine]));
        things
    }

    /// The smallest thing within `reach` of a point, since a larger one can be picked elsewhere.
    pub fn at(level: &Level, point: Point, reach: f64) -> Option<Self> {
        let near = Self::all(level).into_iter().filter_map(|thing| {
            let shape = thing.shape(level);
            let gap = shape.gap(point, thing == Self::Frame);
            let size = shape.bounds().size();
            let faint = matches!(thing, Self::Decor(_) | Self::Frame | Self::KillLine)
                && !matches!(shape, Shape::Mark(..));
            (gap <= reach)
                .then_some((thing, size.width + size.height + if faint { FAINT_PENALTY } else { 0.0 }))
        });
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing)
    }

    /// The level's list that holds it, and its place there.
    pub fn place(self) -> (&'static str, Option<usize>) {
        match self {
            Self::Terrain(index) => ("terrain", Some(index)),
            Self::Spawner(index) => ("spawners", Some(index)),
            Self::Finish(index) => ("finishes", Some(index)),
            Self::Prop(index) | Self::Plate(index) | Self::Landing(index) => ("props", Some(index)),
            Self::Decor(index) => ("decor", Some(index)),
            Self::Frame => ("view", None),
            Self::KillLine => ("kill_y", None),
        }
    }

    /// The thing that a fault's field lies in, such as `props[2]: need`.
    pub fn owning(field: &str, level: &Level) -> Option<Self> {
        let (list, rest) = field.split_once('[')?;
        let place = (list, rest.split_once(']')?.0.parse().ok());
        Self::all(level).into_iter().find(|thing| thing.place() == place)
    }

    pub fn shape(self, level: &Level) -> Shape {
        match self {
            Self::Terrain(index) => match level.terrain[index].form {
                Form::Polyline => Shape::Line(points(&level.terrain[index].points)),
                Form::Polygon => Shape::Polygon(points(&level.terrain[index].points)),
            },
            Self::Spawner(index) => Shape::Mark(level.spawners[index].at.point(), HOPPER),
            Self::Finish(index) => Shape::Box(level.finishes[index].rect.rect()),
            Self::Prop(index) | Self::Plate(index) | Self::Landing(index) => match &level.props[index] {
                Prop::Gate(gate) if self == Self::Prop(index) => Shape::Line(points(&gate.points)),
                Prop::Lift(Lift { plate: Some(plate), .. }) if self == Self::Plate(index) => {
                    Shape::Box(plate.rect())
                }
                Prop::Lift(lift) if self == Self::Landing(index) => {
                    let deck = lift.rect.rect();
                    Shape::Mark(deck.center() + lift.journey(), deck - deck.center().to_vec2())
                }
                Prop::SeeSaw(see_saw) => Shape::Beam(see_saw.plank(see_saw.tilt)),
                Prop::Conveyor(conveyor) => Shape::Beam(conveyor.line()),
                Prop::Flap(flap) => Shape::Beam(flap.line()),
                Prop::Zone { rect, .. }
                | Prop::Spikes { rect }
                | Prop::Spring { rect, .. }
                | Prop::Crate(Crate { rect, .. })
                | Prop::Lift(Lift { rect, .. })
                | Prop::Gate(Gate { plate: rect, .. }) => Shape::Box(rect.rect()),
            },
            Self::Decor(index) => match &level.decor[index] {
                Decor::Line { points: line } => Shape::Line(points(line)),
                Decor::Circle { at, radius } | Decor::Gear { at, radius } => Shape::Ring(at.point(), *radius),
                Decor::Label { at, text } => {
                    let width = LETTER_WIDTH * (text.chars().count().min(60) + 2) as f64;
                    Shape::Mark(at.point(), Rect::from_center_size(Point::ZERO, (width, 0.6)))
                }
            },
            Self::Frame => Shape::Box(level.view.rect()),
            Self::KillLine => Shape::Horizon(Point::new(level.view.rect().center().x, level.kill_y)),
        }
    }

    /// Gives it a shape of the kind that it has.
    pub fn reshape(self, level: &mut Level, shape: &Shape) {
        let path = spots(&shape.points());
        let rect = area(shape.bounds());
        let center = spot(shape.center());
        match self {
            Self::Terrain(index) => level.terrain[index].points = path,
            Self::Spawner(index) => level.spawners[index].at = center,
            Self::Finish(index) => level.finishes[index].rect = rect,
            Self::Prop(index) | Self::Plate(index) | Self::Landing(index) => match &mut level.props[index] {
                Prop::Gate(gate) if self == Self::Prop(index) => gate.points = path,
                Prop::Lift(lift) if self == Self::Plate(index) => lift.plate = Some(rect),
                Prop::Lift(lift) if self == Self::Landing(index) => {
                    lift.travel = spot(shape.center() - lift.rect.rect().center().to_vec2());
                }
                Prop::SeeSaw(see_saw) => lay_plank(see_saw, Line::new(path[0].point(), path[1].point())),
                Prop::Conveyor(Conveyor { points, .. }) | Prop::Flap(Flap { points, .. }) => {
                    *points = [path[0], path[1]];
                }
                Prop::Zone { rect: own, .. }
                | Prop::Spikes { rect: own }
                | Prop::Spring { rect: own, .. }
                | Prop::Crate(Crate { rect: own, .. })
                | Prop::Lift(Lift { rect: own, .. })
                | Prop::Gate(Gate { plate: own, .. }) => *own = rect,
            },
            Self::Decor(index) => match &mut level.decor[index] {
                Decor::Line { points } => *points = path,
                Decor::Circle { at, radius } | Decor::Gear { at, radius } => {
                    *at = center;
                    *radius = tidy(shape.bounds().width() / 2.0);
                }
                Decor::Label { at, .. } => *at = center,
            },
            Self::Frame => level.view = rect,
            Self::KillLine => level.kill_y = center.1,
        }
    }

    pub fn is_removable(self) -> bool {
        self.place().1.is_some()
    }

    /// A gate or a lift goes together with its parts.
    pub fn remove(self, level: &mut Level) {
        match self {
            Self::Terrain(index) => drop(level.terrain.remove(index)),
            Self::Spawner(index) => _ = level.spawners.remove(index),
            Self::Finish(index) => _ = level.finishes.remove(index),
            Self::Prop(index) | Self::Plate(index) | Self::Landing(index) => drop(level.props.remove(index)),
            Self::Decor(index) => drop(level.decor.remove(index)),
            Self::Frame | Self::KillLine => {}
        }
    }

    /// Adds a copy in the same place, and names it.
    pub fn duplicate(self, level: &mut Level) -> Self {
        match self {
            Self::Terrain(index) => Self::Terrain(repeat(&mut level.terrain, index)),
            Self::Spawner(index) => Self::Spawner(repeat(&mut level.spawners, index)),
            Self::Finish(index) => Self::Finish(repeat(&mut level.finishes, index)),
            Self::Prop(index) => Self::Prop(repeat(&mut level.props, index)),
            Self::Plate(index) => Self::Plate(repeat(&mut level.props, index)),
            Self::Landing(index) => Self::Landing(repeat(&mut level.props, index)),
            Self::Decor(index) => Self::Decor(repeat(&mut level.decor, index)),
            Self::Frame | Self::KillLine => self,
        }
    }
}
