//! One drawing of the Stickster, in a square from -50 to 50.

use kurbo::{Affine, BezPath, Point, Vec2};

use super::poses::{Eyes, Pose};
use super::sketch::{blob, fill, jitter, line, points, ragged, shape, stroke, tangle};
use super::viewport::heading;
use crate::engine::paint::{Color, Layer, Painter, Sprite, rgb};
use crate::engine::random::Random;
use crate::engine::ui::Marks;
use crate::games::stickster::rules::Way;

/// He seethes, by being drawn in this many ways in turn.
pub const FRAMES: u8 = 4;
/// The most of wounds, and of rage.
pub const WORST: u8 = 3;

const BLACK: Color = rgb(0x0a060c);
const BLOOD: Color = rgb(0xe3141e);
const THROAT: Color = rgb(0x8c0712);
const BONE: Color = rgb(0xfff8e6);
/// The size of skull that his face is drawn for.
const USUAL_SKULL: f64 = 16.0;

pub struct Scribble {
    pub pose: &'static Pose,
    pub facing: Way,
    pub frame: u8,
    pub wounds: u8,
    pub rage: u8,
    pub is_halved: bool,
    pub is_on_dark_paper: bool,
}

impl Scribble {
    pub fn variant(&self) -> u32 {
        let Self { frame, wounds, rage, .. } = *self;
        let flags = u8::from(self.is_halved) * 2 + u8::from(self.is_on_dark_paper);
        let state = (frame * (WORST + 1) + wounds) * (WORST + 1) + rage;
        u32::from_le_bytes([self.pose.number, self.facing as u8, state, flags])
    }

    /// His body is slow to draw, so one picture of it serves four ways, by quarter turns.
    pub fn draw(&self, to: &mut dyn Painter) {
        let pose = self.pose;
        let way = pose.pointing.unwrap_or(self.facing);
        let model = Self { facing: if way.is_diagonal() { Way::Ne } else { Way::E }, wounds: 0, ..*self };
        let turn = Affine::rotate(heading(way).atan2() - heading(model.facing).atan2());
        let body = Sprite::square("stickster's body", model.variant());
        to.within(Layer::default().transformed(turn), |to| {
            to.sprite(body, body.canvas, &|to| model.body(to))
        });
        self.gashes(to, heading(way));
        // His face rises in his mane as his jaws open.
        let face = heading(way) * (pose.head + 1.5) - Vec2::new(0.0, pose.gape * 0.2);
        to.within(Layer::placed(face.to_point(), pose.skull / USUAL_SKULL), |to| self.face(to));
    }

    fn body(&self, to: &mut dyn Painter) {
        let pose = self.pose;
        let random = &mut Random::new(self.frame.into());
        let forward = heading(self.facing);
        let turn = Affine::rotate(forward.atan2());
        let head = (forward * pose.head).to_point();
        let tail = (forward * pose.tail).to_point();
        let rage = f64::from(self.rage);

        let spikes = [pose.skull * (1.85 + 0.08 * rage), pose.skull * 1.3];
        let mut solid = shape(&ragged(random, head, 36, spikes));
        let mut strands = tangle(random, head, pose.skull * 1.95, 28);
        for along in [0.35, 0.65, 0.95] {
            let center = head.lerp(tail, along);
            let girth = pose.girth * (1.25 - 0.55 * along);
            solid.extend(shape(&ragged(random, center, 14, [girth * (1.3 + 0.2 * rage), girth * 0.6])));
            strands.extend(tangle(
                random,
                center,
                girth * (1.9 + 0.25 * rage),
                14 + 5 * u32::from(self.rage),
            ));
        }
        self.limbs(random, turn, &mut solid, &mut strands);

        // A pale edge parts him from walls and from dark paper.
        let edge = if self.is_on_dark_paper { BONE } else { BONE.alpha(0.6) };
        stroke(to, &solid, edge, 1.4);
        stroke(to, &strands, if self.is_on_dark_paper { BONE } else { BLACK }, 0.7);
        fill(to, &solid, BLACK);
    }

    /// Each wound leaves more of him in red ink.
    fn gashes(&self, to: &mut dyn Painter, forward: Vec2) {
        let Pose { head, tail, girth, .. } = *self.pose;
        let random = &mut Random::new(self.frame.into());
        for wound in 0..self.wounds {
            let center = forward * (head + (tail - head) * (0.9 - 0.3 * f64::from(wound)));
            stroke(
                to,
                &shape(&ragged(random, center.to_point(), 14, [girth * 1.6, girth * 0.2])),
                BLOOD,
                1.1,
            );
        }
    }

    /// Each is a pair of long thorns with three claws, gone over again and again.
    fn limbs(&self, random: &mut Random, turn: Affine, solid: &mut BezPath, strands: &mut BezPath) {
        let pose = self.pose;
        for side in [-1.0, 1.0] {
            for (pair, joints) in (0..).zip(points(&pose.limbs).chunks(2)) {
                let beat = f64::from(self.frame) / f64::from(FRAMES) + f64::from(pair) * 0.4 + side / 4.0;
                let swing = pose.swing * (beat * std::f64::consts::TAU).sin();
                // Half of him has only stumps on one side.
                let spread = if self.is_halved && side < 0.0 { 0.4 * side } else { side };
                let mut place = |joint: Point, swing: f64| {
                    turn * Point::new(joint.x + swing + jitter(random), joint.y * spread + jitter(random))
                };
                let shoulder =
                    Point::new(pose.head + (pose.tail - pose.head) * (0.3 + 0.3 * f64::from(pair)), 0.0);
                let shoulder = place(shoulder, 0.0);
                let elbow = place(joints[0], swing / 2.0);
                let hand = place(joints[1], swing);
                thorn(solid, shoulder, elbow.lerp(shoulder, -0.22), 2.7);
                thorn(solid, elbow, hand.lerp(elbow, -0.25), 2.0);
                let reach = (hand - elbow).atan2();
                for claw in [-0.65, 0.0, 0.65] {
                    thorn(solid, hand, hand + Vec2::from_angle(reach + claw) * 9.5, 1.2);
                }
                for _ in 0..=self.rage / 2 + 1 {
                    let astray = |joint: Point| joint + Vec2::new(jitter(random), jitter(random)) * 2.8;
                    strands.extend(line(&[shoulder, elbow, hand].map(astray)));
                }
            }
        }
    }

    /// It stays upright, whichever way he points.
    fn face(&self, to: &mut dyn Painter) {
        let random = &mut Random::new(self.frame.into());
        let gape = self.pose.gape * (1.0 - 0.16 * f64::from(self.frame % 3));
        let lip = 3.0 - gape * 0.2;
        let jaw = lip + 4.5 + gape;
        let mouth = [(-19.0, lip - 7.0), (0.0, lip + 3.0), (19.0, lip - 7.0), (11.0, jaw), (-11.0, jaw)];
        let mouth = blob(&mouth.map(Point::from));
        stroke(to, &mouth, BLACK, 4.0);
        fill(to, &mouth, THROAT);
        let mut teeth = BezPath::new();
        for tooth in -4..=4 {
            let x = 3.3 * f64::from(tooth);
            let curl = 0.022 * x * x;
            let length = (3.5 + gape * 0.3) * (0.7 + 0.6 * random.fraction());
            thorn(&mut teeth, Point::new(x, lip - curl), Point::new(x * 0.9, lip - curl + length), 1.7);
            let root = Point::new(x * 0.72 + 1.0, jaw - curl * (0.8 + gape * 0.06));
            thorn(&mut teeth, root, root - Vec2::new(0.0, length * 0.8), 1.3);
        }
        fill(to, &teeth, BONE);

        let sides: &[f64] = if self.is_halved { &[1.0] } else { &[-1.0, 1.0] };
        for &side in sides {
            self.eye(to, Point::new(8.0 * side, lip - 10.0), side);
        }
    }

    fn eye(&self, to: &mut dyn Painter, center: Point, side: f64) {
        let at = |x: f64, y: f64| center + Vec2::new(x * side, y);
        match self.pose.eyes {
            Eyes::Shut => stroke(to, &line(&[at(-5.0, 2.0), at(0.0, 2.0), at(5.0, -2.0)]), BONE, 1.7),
            Eyes::Crossed => {
                let mut cross = BezPath::new();
                cross.cross(center, Vec2::new(3.6, 3.6));
                stroke(to, &cross, BONE, 2.2);
            }
            eyes => {
                let height = if eyes == Eyes::Glaring { 7.5 } else { 5.0 };
                let slit = shape(&[at(-6.0, 3.5), at(8.0, -height), at(5.5, 1.5), at(1.0, 4.0)]);
                stroke(to, &slit, BLACK, 5.5);
                stroke(to, &slit, BLOOD.alpha(0.45), 4.0);
                stroke(to, &slit, BLOOD, 1.6);
                fill(to, &slit, BONE);
                to.disc(at(1.8, 0.4) + heading(self.facing) * 1.3, 1.7, THROAT);
            }
        }
    }
}

/// It winds as `ragged` does, so that the two can overlap in one fill.
fn thorn(path: &mut BezPath, root: Point, tip: Point, width: f64) {
    let wing = Vec2::from_angle((tip - root).atan2()).turn_90() * width;
    path.extend(shape(&[root - wing, tip, root + wing]));
}
