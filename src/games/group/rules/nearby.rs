//! Finds which discs are near each other, at a cost that grows with their number and not with its square.

use kurbo::Point;

/// Cells along each side of the grid. It wraps, so that a level of any size fits.
const SIDE: i32 = 32;
const NONE: u16 = u16::MAX;

/// Calls `meet` once for each pair of `centers` that are less than `reach` apart, with the earlier first.
pub fn pairs(centers: &[Point], reach: f64, mut meet: impl FnMut(usize, usize)) {
    // Each cell holds a chain: its newest disc, then each disc's elder.
    let mut newest = [NONE; (SIDE * SIDE) as usize];
    let mut elders = Vec::with_capacity(centers.len());
    // With cells twice the reach across, whatever is near a disc lies in a block of two by two.
    let scale = 0.5 / reach;
    let line = |at: f64| (at * scale).floor() as i32;
    let cell = |column: i32, row: i32| (row.rem_euclid(SIDE) * SIDE + column.rem_euclid(SIDE)) as usize;
    for (index, &center) in centers.iter().enumerate() {
        for row in line(center.y - reach)..=line(center.y + reach) {
            for column in line(center.x - reach)..=line(center.x + reach) {
                let mut other = newest[cell(column, row)];
                while other != NONE {
                    if (centers[usize::from(other)] - center).hypot2() < reach * reach {
                        meet(other.into(), index);
                    }
                    other = elders[usize::from(other)];
                }
            }
        }
        let home = cell(line(center.x), line(center.y));
        elders.push(std::mem::replace(&mut newest[home], index as u16));
    }
}
