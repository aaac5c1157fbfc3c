//! What a Descent or a Skirmish adds to a view, as it travels.

use serde::{Deserialize, Serialize};

use super::limits::{MAX_ITEMS, MAX_SCORE, MAX_TICK, exists, is_drawable};
use crate::engine::Seat;
use crate::games::stickster::rules::{ChaseView, Location, PAGES, PenKind, Print, SIDE, Tuning, View, Way};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WireChase {
    pub floor: u8,
    pub par: Option<i32>,
    pub offer: Vec<PenKind>,
    /// The parts of the tuning that change: this player's strides, and the tick on which the round ends.
    stride: u16,
    diagonal_stride: u16,
    round: u16,
    /// Without its prints.
    pub rest: ChaseView,
    prints: Vec<WirePrint>,
}

/// Prints are most of a view, so their ticks travel as differences, which take fewer bytes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct WirePrint {
    seat: Seat,
    x: u8,
    y: u8,
    way: Way,
    /// From the making of the print before it, which is never newer.
    gap: u16,
    wet_ticks: u16,
}

impl WireChase {
    /// `None` in Classic.
    pub fn of(view: &View) -> Option<Self> {
        let mut rest = view.chase.clone()?;
        let mut last_made = 0;
        let mut prints = Vec::new();
        for Print { seat, at, way, made, dries } in std::mem::take(&mut rest.prints) {
            let gap = made.saturating_sub(last_made) as u16;
            let wet_ticks = dries.saturating_sub(made) as u16;
            prints.push(WirePrint { seat, x: at.x as u8, y: at.y as u8, way, gap, wet_ticks });
            last_made = made;
        }
        let Tuning { stride, diagonal_stride, round, .. } = view.tuning;
        let offer = view.offer.clone();
        Some(Self { floor: view.floor, par: view.par, offer, stride, diagonal_stride, round, rest, prints })
    }

    pub fn tuning(&self, usual: Tuning) -> Tuning {
        Tuning { stride: self.stride, diagonal_stride: self.diagonal_stride, round: self.round, ..usual }
    }

    /// As it stands at `now`, which may be a little before the last print was made.
    pub fn view_at(&self, now: u32) -> ChaseView {
        let mut made = 0;
        let mut prints = Vec::new();
        for print in &self.prints {
            made += u32::from(print.gap);
            let dries = made + u32::from(print.wet_ticks);
            prints.push(Print { seat: print.seat, at: print.place(), way: print.way, made, dries });
        }
        prints.retain(|print| (print.made..=print.dries).contains(&now));
        ChaseView { prints, ..self.rest.clone() }
    }

    pub(super) fn is_valid(&self) -> bool {
        let chase = &self.rest;
        let awaited = chase.picking.as_ref().map_or(0, |picking| picking.waiting_for.len());
        let counts = [self.prints.len(), chase.things.len(), chase.fallen.len(), awaited];
        let mut places = (self.prints.iter().map(WirePrint::place))
            .chain(chase.things.iter().map(|thing| thing.at))
            .chain(chase.fallen.iter().map(|fallen| fallen.at));
        let mut ticks = (chase.things.iter().filter_map(|thing| thing.until))
            .chain(chase.fallen.iter().map(|fallen| fallen.redrawing))
            .chain([chase.pen_wait]);
        counts.iter().all(|&count| count <= MAX_ITEMS)
            && chase.prints.is_empty()
            && self.offer.len().max(chase.pens.len()) <= PenKind::ALL.len()
            && (self.offer.is_empty() || chase.picking.is_some())
            && [self.floor, chase.paper].iter().all(|page| (1..=PAGES).contains(page))
            && (1..=SIDE).contains(&chase.side.into())
            && self.par.is_none_or(|par| par.unsigned_abs() <= MAX_SCORE)
            && chase.twin.as_ref().is_none_or(is_drawable)
            && self.prints.iter().all(|print| !print.way.is_ladder())
            && places.all(exists)
            && ticks.all(|tick| tick < MAX_TICK)
    }
}

impl WirePrint {
    /// A chase has one level.
    fn place(&self) -> Location {
        Location::new(self.x.into(), self.y.into(), 1)
    }
}
