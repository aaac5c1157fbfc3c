//! Storing, hashing and comparing floats.

use crate::engine::checksum::Checksum;

/// Writes a vector as `[x, y]`.
pub(super) mod pair {
    use kurbo::Vec2;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(vector: &Vec2, to: S) -> Result<S::Ok, S::Error> {
        (vector.x, vector.y).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec2, D::Error> {
        <(f64, f64)>::deserialize(from).map(Vec2::from)
    }
}

pub(super) fn add_floats(sum: &mut Checksum, values: &[f64]) {
    for value in values {
        // Adding zero turns -0 into 0, as a trip through JavaScript does.
        sum.int((value + 0.0).to_bits() as i64);
    }
}

/// The index of the lowest cost, the first if several tie. `None` rules an index out.
pub fn least(count: usize, cost: &dyn Fn(usize) -> Option<f64>) -> Option<usize> {
    let mut best = (None, f64::INFINITY);
    for index in 0..count {
        if let Some(cost) = cost(index).filter(|&cost| cost < best.1) {
            best = (Some(index), cost);
        }
    }
    best.0
}
