//! Ways over the floor that a bot remembers.

use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{Place, TILES, Way};

/// A lane this long gives time for three hits.
const LANE: usize = 6;

/// The way to the tile with the least `cost`, last step first. `cost` is given a tile and its steps, and
/// is never less than those steps, so the search can stop early.
pub fn best(
    chart: &Chart,
    from: Place,
    avoid: Option<Place>,
    cost: impl Fn(Place, i32) -> Option<i32>,
) -> Option<Vec<Way>> {
    let mut entered_by: Vec<Option<Way>> = vec![None; TILES];
    let mut queue = vec![(from, 0)];
    let mut cheapest: Option<(i32, Place)> = None;
    let mut next = 0;
    while let Some(&(here, steps)) =
        queue.get(next).filter(|(_, steps)| cheapest.is_none_or(|(least, _)| *steps < least))
    {
        next += 1;
        if let Some(cost) = cost(here, steps).filter(|&cost| cheapest.is_none_or(|(least, _)| cost < least)) {
            cheapest = Some((cost, here));
        }
        let Some(known) = chart.get(here) else { continue };
        for way in Way::STRAIGHT {
            let to = here.toward(way);
            if let Some(index) = to.index().filter(|_| known.opens(way) && to != from && Some(to) != avoid)
                && entered_by[index].is_none()
            {
                entered_by[index] = Some(way);
                queue.push((to, steps + 1));
            }
        }
    }
    let (mut here, mut route) = (cheapest?.1, Vec::new());
    while let Some(way) = entered_by[here.index()?] {
        route.push(way);
        here = here.toward(way.turned(4));
    }
    Some(route)
}

/// The tiles straight ahead that are known to be open.
pub fn ray(chart: &Chart, from: Place, way: Way) -> impl Iterator<Item = Place> {
    let onward = move |&place: &Place| {
        chart.get(place).is_some_and(|known| known.opens(way)).then(|| place.toward(way))
    };
    std::iter::successors(onward(&from), onward)
}

/// The way to face, if this is the centre of a room or the end of a long lane.
pub fn ambush(chart: &Chart, place: Place) -> Option<Way> {
    let reach = Way::STRAIGHT.map(|way| ray(chart, place, way).take(LANE).count());
    let roomy = || (0..25).all(|tile| chart.get(place.moved(tile % 5 - 2, tile / 5 - 2)).is_some());
    let lane = (0..4).find(|&side| reach[side] == LANE && reach[(side + 2) % 4] == 0);
    lane.map(|side| Way::STRAIGHT[side])
        .or_else(|| (reach.iter().all(|&tiles| tiles >= 2) && roomy()).then_some(Way::S))
}
