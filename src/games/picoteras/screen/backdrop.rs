//! Deep space: a still nebula, and far stars that slide past to show motion.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::palette::SPACE;
use crate::engine::paint::{Painter, Pen, Sprite, rgb};
use crate::engine::random::Random;
use crate::engine::ui::Marks;

const CLOUDS: u8 = 26;
/// Of the clouds at each end of the band, in each region of an odyssey. The other modes have the first's.
const HUES: [[u32; 2]; 3] = [[0x0f4c7a, 0x53238a], [0x7a4a1c, 0x146a62], [0x8a1436, 0x2a0f6a]];
/// Square pixels for each star of a layer.
const ROOM: f64 = 9000.0;
const MOST_SPECKS: f64 = 200.0;
/// How fast each layer slides, and its stars' size and brightness.
const LAYERS: [(f64, f64, f64); 3] = [(0.04, 0.2, 0.5), (0.1, 0.5, 0.65), (0.2, 1.2, 0.55)];

pub fn draw(to: &mut dyn Painter, camera: &Camera, travelled: Vec2) {
    let bounds = camera.bounds;
    let region = camera.view.odyssey.as_ref().map_or(0, |odyssey| odyssey.region);
    let clouds = Sprite::still("nebula", region.into(), bounds).opaque();
    to.sprite(clouds, bounds, &|to| nebula(to, bounds, CLOUDS, region));
    let mut random = Random::new(11);
    let mut count = (bounds.area() / ROOM).min(MOST_SPECKS) as u32;
    for (pace, size, brightness) in LAYERS {
        let slide = travelled * if camera.calm { 0.0 } else { pace * camera.scale };
        let mut along = |length: f64, slide: f64| {
            let share = random.fraction() - slide / length;
            (share - share.floor()) * length
        };
        let mut specks = BezPath::new();
        for _ in 0..count {
            let at = Point::new(along(bounds.x1, slide.x), along(bounds.y1, slide.y));
            let arm = Vec2::new(size, 0.0);
            if size < 1.0 { specks.segment(at - arm, at + arm) } else { specks.cross(at, arm) }
        }
        // Hairlines cost far less than a fill that spans the picture.
        to.stroke(&specks, Pen::new(rgb(0xd5e2ff).alpha(brightness), 1.0));
        count /= 2;
    }
}

/// A band of cloud from corner to corner.
pub fn nebula(to: &mut dyn Painter, bounds: Rect, clouds: u8, region: u8) {
    let mut random = Random::new(5 + u64::from(region));
    let [first, last] = HUES[usize::from(region)].map(rgb);
    let reach = (bounds.x1 + bounds.y1) / 2.0;
    to.fill(&bounds, SPACE);
    for cloud in 0..clouds {
        let along = f64::from(cloud) / f64::from(clouds - 1);
        let down = 0.95 - 0.9 * along + 0.55 * (random.fraction() - 0.5);
        let color = first.mix(last, along + 0.6 * (random.fraction() - 0.5));
        let stops = [(0.0, color.alpha(0.17)), (0.45, color.alpha(0.08)), (1.0, color.alpha(0.0))];
        let radius = reach * (0.1 + 0.24 * random.fraction());
        to.haze(Point::new(bounds.x1 * along, bounds.y1 * down), radius, &stops);
    }
}
