//! With `touching`, `boxes` and `surfaces`, the only part of the rules that knows rapier.

use std::rc::Rc;

use kurbo::{Point, Rect, Vec2};
use rapier2d::prelude::*;

use super::geometry::RADIUS;
use super::ground::Ground;
use super::machine::{Crate, Lift, SeeSaw, turn_of};
use super::surfaces::{FRICTION, PLANK, Surfaces, point};
use super::touching::LevelShapes;

pub const GRAVITY: f32 = 9.81;
const SPIN_DAMPING: f32 = 0.05;
/// Under a radius a tick, so that no centre can cross an edge between one step and the next.
pub const TOP_SPEED: f64 = 27.0;
/// Of a see-saw, for each diameter of its length.
const PLANK_MASS: f64 = 0.25;
const PLANK_DAMPING: f32 = 1.0;
/// A lift that presses this far into something, which does not give way, is jammed.
const SQUEEZE: f32 = 0.05;
/// Slower than this, a thing is not giving way.
const CREEP: f32 = 0.3;

pub type Handle = RigidBodyHandle;

/// A body at one moment. Positive spin is anticlockwise.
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
            impulse_joints: old.impulse_joints.clone(),
            ccd_solver: old.ccd_solver.clone(),
            ..empty_world()
        };
        let Self { ground, colliders, gates, .. } = self;
        Self { world, ground: ground.clone(), colliders: colliders.clone(), gates: gates.clone() }
    }
}

/// Field by field, since `PhysicsWorld::default` would link the dispatcher that `LevelShapes` replaces.
fn empty_world() -> PhysicsWorld {
    PhysicsWorld {
        gravity: Vector::Y * -GRAVITY,
        narrow_phase: NarrowPhase::with_query_dispatcher(LevelShapes),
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

fn cuboid(rect: Rect) -> ColliderBuilder {
    ColliderBuilder::cuboid(rect.width() as f32 / 2.0, rect.height() as f32 / 2.0).friction(FRICTION)
}

/// Planks and decks pass through each other, since neither could give way.
fn carrier(rect: Rect) -> ColliderBuilder {
    let groups = InteractionGroups::all().with_memberships(Group::GROUP_2).with_filter(!Group::GROUP_2);
    cuboid(rect).collision_groups(groups)
}

impl Physics {
    pub fn new(ground: Ground, gates: Vec<bool>) -> Self {
        let mut world = empty_world();
        world.integration_parameters.normalized_max_linear_velocity = TOP_SPEED as f32;
        // A recycled contact is not filtered again, so it would outlive a seam's turning into a corner.
        world.integration_parameters.contact_recycling = false;
        let colliders = (0..).zip(&ground.edges).map(|(index, edge)| {
            let mut hooks = ActiveHooks::FILTER_CONTACT_PAIRS;
            hooks.set(ActiveHooks::MODIFY_SOLVER_CONTACTS, edge.belt_speed().is_some());
            let collider = ColliderBuilder::segment(vector(edge.line.p0), vector(edge.line.p1))
                .friction(FRICTION)
                .user_data(index)
                .active_hooks(hooks)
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

    pub fn add_crate(&mut self, Crate { rect, weight }: &Crate) -> Handle {
        let body = RigidBodyBuilder::dynamic().translation(vector(rect.rect().center())).can_sleep(false);
        let collider =
            cuboid(rect.rect()).mass(*weight as f32).active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
        self.world.insert(body, collider).0
    }

    /// Its body is at the pivot.
    pub fn add_see_saw(&mut self, see_saw: &SeeSaw) -> Handle {
        let SeeSaw { at, length, tilt, tips_to, weight } = *see_saw;
        let arm = length / 2.0;
        let inertia = (PLANK_MASS * length / 3.0 + weight) * arm * arm;
        let turn = turn_of(tilt);
        let body = RigidBodyBuilder::dynamic()
            .pose(Pose::from_parts(vector(at.point()), Rotation { re: turn.x as f32, im: turn.y as f32 }))
            .lock_translations()
            .additional_mass_properties(MassProperties::new(Vector::ZERO, 1.0, inertia as f32))
            .angular_damping(PLANK_DAMPING)
            .can_sleep(false);
        let plank = carrier(Rect::new(-arm, -SeeSaw::THICKNESS, arm, 0.0))
            .translation(Vector::Y * -SeeSaw::THICKNESS as f32 / 2.0)
            .density(0.0)
            .user_data(PLANK);
        let (body, _) = self.world.insert(body, plank);
        let leverage = -see_saw.weighted_side() * weight * arm;
        self.world.bodies[body].add_torque(GRAVITY * leverage as f32, false);

        let stand = self.world.insert_body(RigidBodyBuilder::fixed().translation(vector(at.point())));
        let stops = [tilt.min(tips_to), tilt.max(tips_to)].map(|degrees| degrees.to_radians() as f32);
        let joint = GenericJointBuilder::new(JointAxesMask::empty()).limits(JointAxis::AngX, stops);
        self.world.insert_impulse_joint(stand, body, joint);
        body
    }

    pub fn add_lift(&mut self, Lift { rect, .. }: &Lift) -> Handle {
        let body = RigidBodyBuilder::kinematic_position_based().translation(vector(rect.rect().center()));
        self.world.insert(body.can_sleep(false), carrier(rect.rect())).0
    }

    /// Says where the deck's middle is to be after the next step.
    pub fn send_lift(&mut self, lift: Handle, to: Point) {
        self.world.bodies[lift].set_next_kinematic_translation(vector(to));
    }

    /// Whether a lift would crush something by going on toward `heading`.
    pub fn is_jammed(&self, lift: Handle, heading: Vec2) -> bool {
        let lift = &self.world.bodies[lift];
        let deck = lift.colliders()[0];
        self.world.contact_pairs_with(deck).any(|pair| {
            let Some((manifold, contact)) = pair.find_deepest_contact() else { return false };
            let (other, outward) = if pair.collider1 == deck {
                (pair.collider2, manifold.data.normal)
            } else {
                (pair.collider1, -manifold.data.normal)
            };
            // It may have been removed since the step.
            let Some(other) = self.world.colliders.get(other).and_then(Collider::parent) else {
                return false;
            };
            let gives_way = self.world.bodies[other].linvel().dot(outward).abs()
                > CREEP.max(0.75 * lift.linvel().dot(outward));
            contact.dist < -SQUEEZE && outward.dot(vector(heading.to_point())) > 0.0 && !gives_way
        })
    }

    pub fn remove(&mut self, body: Handle) {
        self.world.remove_body(body);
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

    pub fn motion(&self, body: Handle) -> Motion {
        let body = &self.world.bodies[body];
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
        self.world.step_with_events(&Surfaces { ground: &self.ground, gates: &self.gates }, &());
    }
}
