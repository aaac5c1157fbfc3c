//! How thickly things overlap. The solver keeps a contact for every unit and every edge whose boxes meet, so
//! its time and memory grow with this, however few points a level has.

use kurbo::{Point, Rect};

use super::geometry::RADIUS;

/// Heights are rounded to bands of this size, so that counting costs little.
const BAND: f64 = 0.25;

/// A place where one unit would meet more than `most` of these boxes, if there is one.
pub fn crowded_spot(boxes: &[Rect], most: usize) -> Option<Point> {
    if boxes.len() <= most {
        return None;
    }
    let reaches: Vec<Rect> = boxes.iter().map(|it| it.inflate(RADIUS, RADIUS)).collect();
    let all = reaches.iter().copied().reduce(|all, reach| all.union(reach))?;
    let band = |y: f64| ((y - all.y0) / BAND).round() as usize;

    // A sweep from left to right, counting in each band the boxes that have begun and not ended.
    let mut sides: Vec<(f64, i16, &Rect)> =
        reaches.iter().flat_map(|it| [(it.x0, 1, it), (it.x1, -1, it)]).collect();
    sides.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let mut counts = vec![0_i16; band(all.y1)];
    for (x, change, reach) in sides {
        let first = band(reach.y0);
        for (offset, count) in counts[first..band(reach.y1)].iter_mut().enumerate() {
            *count += change;
            if *count as usize > most {
                return Some(Point::new(x + RADIUS, all.y0 + (first + offset) as f64 * BAND + RADIUS));
            }
        }
    }
    None
}
