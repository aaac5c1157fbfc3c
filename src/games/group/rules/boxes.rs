//! Where a box touches a box or an edge: the axis that parts them best, then the points along it.

use rapier2d::math::{Pose, Real, Vector};
use rapier2d::parry::query::TrackedContact;
use rapier2d::parry::shape::{PackedFeatureId, Shape};
use rapier2d::prelude::ContactManifold;

/// Corners that overlap by less than this pass each other. A crate sinks a little into the floor, and would
/// otherwise catch on every seam.
const SKIM: Real = 0.04;
/// The first shape's face is kept unless the second's is this much better, so that the choice does not flicker.
const PREFERENCE: Real = 0.001;

/// Corners in anticlockwise order. An edge has two, and so a face on each side.
pub struct Outline {
    corners: [Vector; 4],
    count: usize,
}

impl Outline {
    pub fn of(shape: &dyn Shape, pose: &Pose) -> Option<Self> {
        let (corners, count) = if let Some(edge) = shape.as_segment() {
            ([edge.a, edge.b, edge.a, edge.b], 2)
        } else {
            let half = shape.as_cuboid()?.half_extents;
            ([-half, Vector::new(half.x, -half.y), half, Vector::new(-half.x, half.y)], 4)
        };
        Some(Self { corners: corners.map(|corner| pose.transform_point(corner)), count })
    }

    fn ends(&self, face: usize) -> [Vector; 2] {
        [self.corners[face], self.corners[(face + 1) % self.count]]
    }

    fn normal(&self, face: usize) -> Vector {
        let [from, to] = self.ends(face);
        -(to - from).perp().normalize_or_zero()
    }

    /// How far it reaches in a direction.
    fn reach(&self, direction: Vector) -> Real {
        self.corners.iter().map(|corner| corner.dot(direction)).fold(Real::MIN, Real::max)
    }

    /// The face with the highest score, and that score.
    fn best_face(&self, score: impl Fn(usize) -> Real) -> (usize, Real) {
        let scored = (0..self.count).map(|face| (face, score(face)));
        scored.fold((0, Real::MIN), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// The face that `other` lies farthest beyond, and how far.
    fn widest_gap(&self, other: &Self) -> (usize, Real) {
        self.best_face(|face| {
            let normal = self.normal(face);
            -other.reach(-normal) - self.corners[face].dot(normal)
        })
    }
}

/// Both outlines are in the first shape's frame, in which the second shape is at `between`.
pub fn touch(
    between: &Pose,
    first: &Outline,
    second: &Outline,
    prediction: Real,
    manifold: &mut ContactManifold,
) {
    let before = manifold.points.clone();
    manifold.clear();
    let (first_face, first_gap) = first.widest_gap(second);
    let (second_face, second_gap) = second.widest_gap(first);
    if first_gap.max(second_gap) > prediction {
        return;
    }
    let flipped = second_gap > first_gap + PREFERENCE;
    let (base, face, other) =
        if flipped { (second, second_face, first) } else { (first, first_face, second) };
    let normal = base.normal(face);
    let along = normal.perp();
    let [start, end] = base.ends(face).map(|corner| corner.dot(along));
    if (other.reach(along) - start).min(end + other.reach(-along)) < SKIM {
        return;
    }

    let (facing, _) = other.best_face(|face| -other.normal(face).dot(normal));
    let ends = other.ends(facing);
    for (index, [own, far]) in [ends, [ends[1], ends[0]]].into_iter().enumerate() {
        // An end that overhangs the face is drawn back to it.
        let overhang = own.dot(along) - own.dot(along).max(start).min(end);
        let span = (own - far).dot(along);
        if overhang != 0.0 && !(0.0..=1.0).contains(&(overhang / span)) {
            continue;
        }
        let on_other = if overhang == 0.0 { own } else { own + (far - own) * (overhang / span) };
        let gap = (on_other - base.corners[face]).dot(normal);
        if gap <= prediction {
            let on_base = on_other - normal * gap;
            let (on_first, on_second) = if flipped { (on_other, on_base) } else { (on_base, on_other) };
            let on_second = between.inverse_transform_point(on_second);
            let face_id = PackedFeatureId::face((2 * face + usize::from(flipped)) as u32);
            let end_id = PackedFeatureId::vertex((2 * facing + index) as u32);
            manifold.points.push(TrackedContact::new(on_first, on_second, face_id, end_id, gap));
        }
    }
    manifold.local_n1 = if flipped { -normal } else { normal };
    manifold.local_n2 = between.rotation.inverse() * -manifold.local_n1;
    manifold.match_contacts(&before);
}
