//! Tells rapier how discs, edges and boxes touch, which are all that a level holds. Its own dispatcher
//! knows every pair of every shape, and would bring all their code into the module.

use rapier2d::math::{Pose, Real, Vector};
use rapier2d::parry::query::details::{
    NormalConstraints, ShapeCastOptions, contact_manifold_ball_ball_shapes,
    contact_manifold_convex_ball_shapes,
};
use rapier2d::parry::query::{
    ClosestPoints, Contact, ContactManifold, ContactManifoldsWorkspace, NonlinearRigidMotion,
    PersistentQueryDispatcher, QueryDispatcher, ShapeCastHit, ShapeDistance, ShapeIntersection, Unsupported,
};
use rapier2d::parry::shape::{Shape, ShapeType};
use rapier2d::prelude::{ContactData, ContactManifoldData};

use super::boxes::{self, Outline};

type Manifold = ContactManifold<ContactManifoldData, ContactData>;

pub struct LevelShapes;

impl PersistentQueryDispatcher<ContactManifoldData, ContactData> for LevelShapes {
    fn contact_manifolds(
        &self,
        between: &Pose,
        first: &dyn Shape,
        second: &dyn Shape,
        prediction: Real,
        manifolds: &mut Vec<Manifold>,
        _: &mut Option<ContactManifoldsWorkspace>,
    ) -> Result<(), Unsupported> {
        if manifolds.is_empty() {
            manifolds.push(Manifold::new());
        }
        self.contact_manifold_convex_convex(between, first, second, None, None, prediction, &mut manifolds[0])
    }

    fn contact_manifold_convex_convex(
        &self,
        between: &Pose,
        first: &dyn Shape,
        second: &dyn Shape,
        _: Option<&dyn NormalConstraints>,
        _: Option<&dyn NormalConstraints>,
        prediction: Real,
        manifold: &mut Manifold,
    ) -> Result<(), Unsupported> {
        match (first.shape_type(), second.shape_type()) {
            (ShapeType::Ball, ShapeType::Ball) => {
                contact_manifold_ball_ball_shapes(between, first, second, prediction, manifold);
            }
            (ShapeType::Ball, _) | (_, ShapeType::Ball) => {
                contact_manifold_convex_ball_shapes(between, first, second, None, None, prediction, manifold);
            }
            _ => {
                let first = Outline::of(first, &Pose::IDENTITY).ok_or(Unsupported)?;
                let second = Outline::of(second, between).ok_or(Unsupported)?;
                boxes::touch(between, &first, &second, prediction, manifold);
            }
        }
        Ok(())
    }
}

macro_rules! unsupported {
    ($($query:ident($($argument:ty),*) -> $answer:ty;)*) => {$(
        fn $query(&self, $(_: $argument),*) -> Result<$answer, Unsupported> {
            Err(Unsupported)
        }
    )*};
}

/// rapier asks these only for sensors, scene queries and sweeps of curved or custom shapes.
impl QueryDispatcher for LevelShapes {
    unsupported! {
        intersection_test(&Pose, &dyn Shape, &dyn Shape) -> ShapeIntersection;
        distance(&Pose, &dyn Shape, &dyn Shape) -> ShapeDistance;
        contact(&Pose, &dyn Shape, &dyn Shape, Real) -> Option<Contact>;
        closest_points(&Pose, &dyn Shape, &dyn Shape, Real) -> ClosestPoints;
        cast_shapes(&Pose, Vector, &dyn Shape, &dyn Shape, ShapeCastOptions) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(
            &NonlinearRigidMotion, &dyn Shape, &NonlinearRigidMotion, &dyn Shape, Real, Real, bool
        ) -> Option<ShapeCastHit>;
    }
}
