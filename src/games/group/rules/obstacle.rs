//! The obstacles that generated levels are made of, each laid along a storey from left to right.

use serde::{Deserialize, Serialize};

use super::{Area, Colour, Prop, Spot};

const SPIKE_HEIGHT: f64 = 0.4;
const PIT_DEPTH: f64 = 1.7;
/// Low enough to catch the smallest hop.
const RAFTER_HEIGHT: f64 = 1.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A wall that a jump clears.
    Step,
    /// A pit of spikes, with nothing to warn of it.
    Chasm,
    /// A drop, with spikes where a rolling unit would land.
    Plunge,
    /// Spikes on the floor, with paint before them.
    Thorns,
    /// Spikes overhead, perhaps over paint that must be ignored.
    Rafters,
    /// A spring at the edge of a wide pit.
    Spring,
    /// A hole that takes one unit, just before a wall of spikes.
    Pothole,
    /// A slope too steep to roll up, with paint at its foot.
    Ramp,
    /// A pit under spikes, which only speed gets a unit across.
    Crawlway,
    /// A steep slope under spikes.
    Mineshaft,
    /// A dead end, with a drop to a storey that leads back.
    Turn,
    /// A turn whose wall is spiked.
    SpikedTurn,
    /// A turn with no wall, above a floor that ends in nothing.
    OpenTurn,
}

impl Kind {
    /// The width of the drop to the lower storey, if it is a turn.
    pub fn shaft(self) -> Option<f64> {
        match self {
            Self::Turn => Some(1.8),
            Self::SpikedTurn => Some(2.6),
            Self::OpenTurn => Some(6.5),
            _ => None,
        }
    }
}

/// A kind, a size from 0 to 2, and the colour of its paint if it has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Obstacle(pub Kind, pub u8, pub Option<Colour>);

/// A floor and what stands on it.
pub struct Storey {
    /// From left to right.
    pub floor: Vec<Spot>,
    /// Solid blocks above the floor.
    pub beams: Vec<Area>,
    pub props: Vec<Prop>,
}

impl Storey {
    pub fn starting_with(run_up: f64) -> Self {
        Self { floor: vec![Spot(0.0, 0.0), Spot(run_up, 0.0)], beams: Vec::new(), props: Vec::new() }
    }

    pub fn end(&self) -> Spot {
        self.floor[self.floor.len() - 1]
    }

    /// Carries the floor on, by so much across and so much up.
    pub fn lay(&mut self, across: f64, up: f64) {
        let Spot(x, y) = self.end();
        if let ([.., Spot(_, before), _], 0.0) = (&self.floor[..], up)
            && *before == y
        {
            self.floor.pop();
        }
        self.floor.push(Spot(x + across, y + up));
    }

    /// An area that is placed from the floor's end.
    fn ahead(&self, across: f64, up: f64, width: f64, height: f64) -> Area {
        let Spot(x, y) = self.end();
        Area(x + across, y + up, width, height)
    }

    fn paint(&mut self, colour: Option<Colour>, rect: Area) {
        self.props.extend(colour.map(|colour| Prop::Zone { rect, colour }));
    }

    fn spikes(&mut self, width: f64) {
        self.props.push(Prop::Spikes { rect: self.ahead(0.0, 0.0, width, SPIKE_HEIGHT) });
        self.lay(width, 0.0);
    }

    fn rafters(&mut self, across: f64, up: f64, width: f64) {
        self.props.push(Prop::Spikes { rect: self.ahead(across, up + RAFTER_HEIGHT, width, SPIKE_HEIGHT) });
        self.beams.push(self.ahead(across, up + RAFTER_HEIGHT + SPIKE_HEIGHT, width, 0.4));
    }

    fn pit(&mut self, width: f64, far_bank: f64) {
        self.lay(0.0, -PIT_DEPTH);
        self.spikes(width);
        self.lay(0.0, PIT_DEPTH + far_bank);
    }

    pub fn add(&mut self, Obstacle(kind, size, colour): Obstacle) {
        let size = f64::from(size);
        match kind {
            Kind::Step => {
                self.lay(0.5, 0.0);
                self.lay(0.0, 0.7 + 0.1 * size);
                self.lay(2.5, 0.0);
            }
            Kind::Chasm => {
                self.pit(2.0 + 0.3 * size, -0.2 * size);
                self.lay(2.5, 0.0);
            }
            Kind::Plunge => {
                self.paint(colour, self.ahead(-0.8, -1.0, 2.2, 2.4));
                self.lay(0.0, -1.6);
                self.lay(0.4, 0.0);
                self.spikes(1.4 + 0.3 * size);
                self.lay(3.5, 0.0);
            }
            Kind::Thorns => {
                self.paint(colour, self.ahead(0.0, 0.0, 1.0, 2.0));
                self.lay(1.2, 0.0);
                self.spikes(0.6 + 0.15 * size);
                self.lay(2.5, 0.0);
            }
            Kind::Rafters => {
                let width = 2.5 + 0.5 * size;
                self.paint(colour, self.ahead(0.7, 0.0, 1.0, RAFTER_HEIGHT));
                self.rafters(0.3, 0.0, width);
                self.lay(width + 1.5, 0.0);
            }
            Kind::Spring => {
                self.props.push(Prop::Spring { rect: self.ahead(0.0, 0.0, 1.0, 0.3), speed: 7.0 });
                self.paint(colour, self.ahead(1.0, 2.2, 1.4, 1.6));
                self.lay(1.0, 0.0);
                self.pit(4.0 + 0.4 * size, 0.0);
                self.lay(3.5, 0.0);
            }
            Kind::Pothole => {
                self.lay(0.0, -1.0);
                self.lay(1.15, 0.0);
                self.lay(0.0, 1.0);
                self.lay(0.4, 0.0);
                self.pit(1.2 + 0.2 * size, -0.2);
                self.lay(2.5, 0.0);
            }
            Kind::Ramp => {
                self.paint(colour, self.ahead(0.0, 0.0, 1.0, 2.0));
                self.lay(1.2, 0.0);
                self.lay(1.7 + 0.2 * size, 1.2 + 0.15 * size);
                self.lay(2.5, 0.0);
            }
            Kind::Crawlway => {
                self.paint(colour, self.ahead(-0.4, 0.0, 1.0, RAFTER_HEIGHT));
                self.lay(0.8, 0.0);
                self.rafters(0.0, 0.0, 3.0);
                self.pit(2.2 + 0.2 * size, -0.5);
                self.lay(4.0, 0.0);
            }
            Kind::Mineshaft => {
                let rise = 1.1 + 0.1 * size;
                self.paint(colour, self.ahead(0.0, 0.0, 1.0, RAFTER_HEIGHT));
                self.rafters(0.2, 0.0, 1.4);
                self.lay(2.0, 0.0);
                self.lay(1.9, rise);
                self.lay(3.0, 0.0);
            }
            Kind::Turn => self.paint(colour, self.ahead(0.0, -2.0, 1.8, 1.2)),
            Kind::SpikedTurn => {
                self.paint(colour, self.ahead(-1.0 - 0.4 * size, 0.0, 1.0, 2.0));
                self.props.push(Prop::Spikes { rect: self.ahead(2.2, -2.0, SPIKE_HEIGHT, 5.0) });
            }
            Kind::OpenTurn => self.paint(colour, self.ahead(0.0, -1.6 + size, 2.5, 1.2)),
        }
    }
}
