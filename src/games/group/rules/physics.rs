//! With `touching`, the only part of the rules that knows rapier.

use std::rc::Rc;

use kurbo::{Point, Vec2};
use rapier2d::prelude::*;

use super::geometry::RADIUS;
use super::ground::Ground;
use super::touching::DiscsAndEdges;

const GRAVITY: f32 = 9.81;
const FRICTION: f32 = 0.4;
const SPIN_DAMPING: f32 = 0.05;
/// Under a radius a tick, so that no centre can cross an edge between one step and the next.
pub const TOP_SPEED: f64 = 27.0;

pub type Handle = RigidBodyHandle;

/// A unit's body at one moment. Positive spin is anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    pub at: Point,
    pub velocity: Vec2,
    /// The cosine and sine of how far it has turned.
    pub turn: Vec2,
    pub spin: f64,
}

pub struct Physics {
    world: PhysicsWorld,
    pub ground: Rc<Ground>,
    /// One for each of the ground's edges.
    colliders: Vec<ColliderHandle>,
    /// Which gates are solid.
    pub gates: Vec<bool>,
}

impl Clone for Physics {
    /// The pipelines hold only scratch space, so new ones do.
    fn clone(&self) -> Self {
        let old = &self.world;
        let world = PhysicsWorld {
            integration_parameters: old.integration_parameters,
            islands: old.islands.clone(),
            broad_phase: old.broad_phase.clone(),
            narrow_phase: old.narrow_phase.clone(),
            bodies: old.bodies.clone(),
            colliders: old.colliders.clone(),
            ccd_solver: old.ccd_solver.clone(),
            ..empty_world()
        };
        let Self { ground, colliders, gates, .. } = self;
        Self { world, ground: ground.clone(), colliders: colliders.clone(), gates: gates.clone() }
    }
}

/// Field by field, since `PhysicsWorld::default` would link the dispatcher that `DiscsAndEdges` replaces.
fn empty_world() -> PhysicsWorld {
    PhysicsWorld {
        gravity: Vector::Y * -GRAVITY,
        narrow_phase: NarrowPhase::with_query_dispatcher(DiscsAndEdges),
        integration_parameters: IntegrationParameters::default(),
        physics_pipeline: PhysicsPipeline::new(),
        collision_pipeline: CollisionPipeline::new(),
        islands: IslandManager::new(),
        broad_phase: DefaultBroadPhase::default(),
        bodies: RigidBodySet::new(),
        colliders: ColliderSet::new(),
        impulse_joints: ImpulseJointSet::new(),
        multibody_joints: MultibodyJointSet::new(),
        soft_bodies: SoftBodySet::new(),
        ccd_solver: CCDSolver::new(),
    }
}

fn vector(point: Point) -> Vector {
    Vector::new(point.x as f32, point.y as f32)
}

fn point(vector: Vector) -> Point {
    Point::new(vector.x.into(), vector.y.into())
}

impl Physics {
    pub fn new(ground: Ground, gates: Vec<bool>) -> Self {
        let mut world = empty_world();
        world.integration_parameters.normalized_max_linear_velocity = TOP_SPEED as f32;
        // A recycled contact is not filtered again, so it would outlive a seam's turning into a corner.
        world.integration_parameters.contact_recycling = false;
        let colliders = (0..).zip(&ground.edges).map(|(index, edge)| {
            let collider = ColliderBuilder::segment(vector(edge.line.p0), vector(edge.line.p1))
                .friction(FRICTION)
                .user_data(index)
                .active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS)
                .enabled(edge.is_solid(&gates));
            world.insert_collider(collider, None)
        });
        let colliders = colliders.collect();
        Self { world, ground: Rc::new(ground), colliders, gates }
    }

    pub fn add_unit(&mut self, at: Point) -> Handle {
        let body = RigidBodyBuilder::dynamic()
            .translation(vector(at))
            .angular_damping(SPIN_DAMPING)
            .can_sleep(false);
        self.world.insert(body, ColliderBuilder::ball(RADIUS as f32).mass(1.0).friction(FRICTION)).0
    }

    pub fn remove_unit(&mut self, unit: Handle) {
        self.world.remove_body(unit);
    }

    /// A frozen unit.
    pub fn add_statue(&mut self, at: Point) {
        let statue = ColliderBuilder::ball(RADIUS as f32).translation(vector(at)).friction(FRICTION);
        self.world.insert_collider(statue, None);
    }

    pub fn set_gate(&mut self, gate: usize, solid: bool) {
        self.gates[gate] = solid;
        for (edge, &collider) in self.ground.edges.iter().zip(&self.colliders) {
            if edge.gate == Some(gate) {
                self.world.colliders[collider].set_enabled(solid);
            }
        }
    }

    pub fn motion(&self, unit: Handle) -> Motion {
        let body = &self.world.bodies[unit];
        Motion {
            at: point(body.translation()),
            velocity: point(body.linvel()).to_vec2(),
            turn: Vec2::new(body.rotation().re.into(), body.rotation().im.into()),
            spin: body.angvel().into(),
        }
    }

    pub fn drive(&mut self, unit: Handle, motion: &Motion) {
        let body = &mut self.world.bodies[unit];
        body.set_linvel(vector(motion.velocity.to_point()), false);
        body.set_angvel(motion.spin as f32, false);
    }

    pub fn step(&mut self) {
        self.world.step_with_events(&Seams { ground: &self.ground, gates: &self.gates }, &());
    }
}

struct Seams<'a> {
    ground: &'a Ground,
    gates: &'a [bool],
}

impl PhysicsHooks for Seams<'_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let first = &pair.colliders[pair.collider1];
        let second = &pair.colliders[pair.collider2];
        let (edge, unit) = if first.parent().is_none() { (first, second) } else { (second, first) };
        let edge = &self.ground.edges[edge.user_data as usize];
        (!self.ground.is_seam(edge, point(unit.translation()), self.gates))
            .then_some(SolverFlags::COMPUTE_RIGID_IMPULSES)
    }
}
