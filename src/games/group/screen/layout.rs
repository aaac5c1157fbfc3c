//! Where each sheet of a level lies on the canvas.

use std::ops::Range;

use kurbo::{Rect, Size};

use super::sheet::Sheet;
use crate::engine::Frame;
use crate::games::group::rules::View;

/// Between two sheets, in CSS pixels.
const GAP: f64 = 4.0;

/// The sheets of `view`, on a canvas that is `zoom` times as large as the frame.
pub fn sheets(frame: &Frame, view: &View, zoom: f64) -> Vec<Sheet> {
    let levels = || view.each_sheet().iter().map(|sheet| &*sheet.level);
    let sizes: Vec<Size> = levels().map(|level| level.view.rect().size()).collect();
    let placed = (0..).zip(cells(frame.bounds(), &sizes)).zip(levels()).map(|((index, cell), level)| {
        let sheet = Sheet::new(cell.scale_from_origin(zoom), level.view).in_look(level.look);
        let sheet = sheet.numbered(index).plain(frame.high_contrast);
        // A portrait, as in the level list, has words only if it is large enough for them.
        if frame.shows("portrait") { sheet } else { sheet.lettered(frame.text_scale) }
    });
    placed.collect()
}

/// Fills `bounds` with rows of sheets, broken wherever that lets the smallest be drawn largest.
fn cells(bounds: Rect, sizes: &[Size]) -> Vec<Rect> {
    let smallest_scale = |cells: &Vec<Rect>| {
        let scale =
            |(cell, size): (&Rect, &Size)| (cell.width() / size.width).min(cell.height() / size.height);
        cells.iter().zip(sizes).map(scale).fold(f64::INFINITY, f64::min)
    };
    let ways = (0..1 << (sizes.len() - 1)).map(|breaks| in_rows(bounds, sizes, breaks));
    ways.max_by(|a, b| smallest_scale(a).total_cmp(&smallest_scale(b))).unwrap_or_default()
}

/// Bit `n` of `breaks` ends a row after sheet `n`.
fn in_rows(bounds: Rect, sizes: &[Size], breaks: u32) -> Vec<Rect> {
    let mut rows: Vec<&[Size]> = Vec::new();
    let mut start = 0;
    for end in (1..=sizes.len()).filter(|&end| end == sizes.len() || breaks >> (end - 1) & 1 == 1) {
        rows.push(&sizes[start..end]);
        start = end;
    }
    let heights = rows.iter().map(|row| row.iter().map(|size| size.height).fold(0.0, f64::max));
    let mut cells = Vec::new();
    for (row, down) in rows.iter().zip(share_out(bounds.y0..bounds.y1, heights.collect())) {
        let columns = share_out(bounds.x0..bounds.x1, row.iter().map(|size| size.width).collect());
        cells.extend(columns.map(|across| Rect::new(across.start, down.start, across.end, down.end)));
    }
    cells
}

/// Divides `whole` in proportion to `wants`, with gaps between the shares.
fn share_out(whole: Range<f64>, wants: Vec<f64>) -> impl Iterator<Item = Range<f64>> {
    let length = whole.end - whole.start;
    let gap = GAP.min(length / 10.0);
    let room = length - gap * (wants.len() - 1) as f64;
    let total: f64 = wants.iter().sum();
    wants.into_iter().scan(whole.start, move |next, want| {
        let share = *next..*next + room * (want / total);
        *next = share.end + gap;
        Some(share)
    })
}
