//! Ways over the floor that a bot remembers.

use std::collections::VecDeque;

use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{Location, ROOM_RADIUS, TILES, Way};

/// A lane this long gives time for three hits.
const LANE: usize = 6;

/// The way to the tile with the least `cost`, last step first. `cost` is given a tile and its steps, and
/// is never less than those steps, so the search can stop early.
pub fn best(
    chart: &Chart,
    from: Location,
    avoid: Option<Location>,
    cost: impl Fn(Location, i32) -> Option<i32>,
) -> Option<Vec<Way>> {
    let mut entered_by: Vec<Option<Way>> = vec![None; TILES];
    let mut queue = VecDeque::from([(from, 0)]);
    let mut cheapest: Option<Location> = None;
    let mut least_cost = i32::MAX;
    while let Some((here, steps)) = queue.pop_front()
        && steps < least_cost
    {
        if let Some(cost) = cost(here, steps).filter(|&cost| cost < least_cost) {
            cheapest = Some(here);
            least_cost = cost;
        }
        let Some(known) = chart.get(here) else { continue };
        for way in Way::STRAIGHT {
            let to = here.toward(way);
            if let Some(index) = to.index().filter(|_| known.opens(way) && to != from && Some(to) != avoid)
                && entered_by[index].is_none()
            {
                entered_by[index] = Some(way);
                queue.push_back((to, steps + 1));
            }
        }
    }
    let mut here = cheapest?;
    let mut route = Vec::new();
    while let Some(way) = entered_by[here.index()?] {
        route.push(way);
        here = here.toward(way.opposite());
    }
    Some(route)
}

/// The tiles straight ahead that are known to be open.
pub fn ray(chart: &Chart, from: Location, way: Way) -> impl Iterator<Item = Location> {
    let onward = move |&location: &Location| {
        chart.get(location).is_some_and(|known| known.opens(way)).then(|| location.toward(way))
    };
    std::iter::successors(onward(&from), onward)
}

/// The way to face, if this is the centre of a room or the end of a long lane.
pub fn ambush(chart: &Chart, location: Location) -> Option<Way> {
    let reach = |way: Way| ray(chart, location, way).take(LANE).count();
    let lane = Way::STRAIGHT.into_iter().find(|&way| reach(way) == LANE && reach(way.opposite()) == 0);
    let is_room_center = || {
        Way::STRAIGHT.into_iter().all(|way| reach(way) >= ROOM_RADIUS as usize)
            && location.room_around().all(|tile| chart.get(tile).is_some())
    };
    lane.or_else(|| is_room_center().then_some(Way::S))
}
