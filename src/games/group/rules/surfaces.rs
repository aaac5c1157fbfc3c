//! What rapier is told of each contact: whether it counts, how it grips, and whether its surface runs.

use kurbo::Point;
use rapier2d::prelude::*;

use super::ground::{Edge, Ground};

pub const FRICTION: f32 = 0.4;
/// Of a crate on the ground. One rolling unit can then push a weight of 1, two of 2, and three of 3.
const CRATE_FRICTION: f32 = 0.215;
const BELT_FRICTION: f32 = 0.9;
/// A contact whose direction has less of an upward part than this is at a crate's side.
const SIDEWAYS: f32 = 0.5;
/// The user data of a see-saw's plank, which swings through the ground.
pub const PLANK: u128 = 1;

pub struct Surfaces<'a> {
    pub ground: &'a Ground,
    pub gates: &'a [bool],
}

impl Surfaces<'_> {
    fn edge(&self, collider: &Collider) -> Option<&Edge> {
        collider.shape().as_segment().map(|_| &self.ground.edges[collider.user_data as usize])
    }
}

pub fn point(vector: Vector) -> Point {
    Point::new(vector.x.into(), vector.y.into())
}

fn is_disc(collider: &Collider) -> bool {
    collider.shape().shape_type() == ShapeType::Ball
}

impl PhysicsHooks for Surfaces<'_> {
    /// Only edges ask for this.
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let first = &pair.colliders[pair.collider1];
        let second = &pair.colliders[pair.collider2];
        let (edge, mover) = if first.parent().is_none() { (first, second) } else { (second, first) };
        let edge = &self.ground.edges[edge.user_data as usize];
        let center = point(mover.translation());
        let velocity = || point(mover.parent().map_or(Vector::ZERO, |body| pair.bodies[body].linvel()));
        let passes = mover.user_data == PLANK
            || edge.lets_through(center, || velocity().to_vec2())
            || (self.ground.is_seam(edge, center, self.gates) && is_disc(mover));
        (!passes).then_some(SolverFlags::COMPUTE_RIGID_IMPULSES)
    }

    /// Only belts and crates ask for this.
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let pair = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
        let ModifiableContacts::Rigid(contact) = &mut context.contacts else { return };
        let normal = *contact.normal;
        if let Some(speed) = pair.iter().find_map(|collider| self.edge(collider)?.belt_speed()) {
            *contact.friction = BELT_FRICTION;
            for point in contact.solver_contacts.iter_mut() {
                point.tangent_velocity = -normal.perp() * speed as f32;
            }
        } else if pair.into_iter().any(is_disc) {
            // A unit would spend its spin on climbing the side, and not on pushing it.
            *contact.friction = if normal.y.abs() < SIDEWAYS { 0.0 } else { FRICTION };
        } else if pair.iter().any(|collider| collider.parent().is_none()) {
            *contact.friction = CRATE_FRICTION;
        }
    }
}
