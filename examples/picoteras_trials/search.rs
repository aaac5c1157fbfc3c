//! Finds a good flight for a course, a gate at a time. For each gate it keeps the cheapest way found to each
//! velocity, since a slow arrival may be what makes the next leg cheap.

use std::collections::BTreeMap;
use std::rc::Rc;

use curio::engine::random::Random;
use curio::games::picoteras::pilot::tracker::SHORTEST_HOLD;
use curio::games::picoteras::rules::trial::{Course, FlightPlan, GateKind, Hold, Run};
use curio::games::picoteras::rules::{FeatureKind, Outcome};
use kurbo::Vec2;

/// In steps of flight: what a step of one thruster costs, and what one more press does.
const ENERGY_PRICE: f64 = 3.5;
const PRESS_PRICE: f64 = 12.0;
/// Any arrival is better than any miss.
const MISS: f64 = 1e6;
const LONGEST_LEG: u32 = 1300;
/// The variations that are tried from one beginning.
const CLIMB: u32 = 70;
const KEPT: usize = 24;

#[derive(Clone)]
struct Arrival {
    run: Run,
    holds: Vec<Hold>,
    cost: f64,
}

/// The course with smaller gates and larger dangers, so that a flight through it leaves a hand some room.
fn narrowed(course: &Course) -> Course {
    let mut course = course.clone();
    for star in Rc::make_mut(&mut course.sky.stars) {
        star.radius += 0.42;
    }
    for feature in Rc::make_mut(&mut course.sky.features) {
        feature.radius += match feature.kind {
            FeatureKind::Dust => 0.0,
            FeatureKind::Hole => 1.3,
            _ => 0.6,
        };
    }
    for gate in &mut course.gates {
        gate.radius -= if gate.kind == GateKind::Skim { 0.25 } else { 0.6 };
        gate.speed_limit = gate.speed_limit.map(|limit| limit - 0.2);
    }
    course.swarm = course.swarm.map(|(at, speed)| (at, speed * 1.1));
    course
}

/// Flies a leg's holds and then coasts. A miss is judged by how near it came.
fn fly(course: &Course, from: &Arrival, leg: &[Hold]) -> (f64, Option<Arrival>) {
    let mut run = from.run;
    let gate = course.gates[run.passed];
    let coast = Hold { thrust: Vec2::ZERO, steps: LONGEST_LEG };
    let mut nearest = f64::INFINITY;
    let mut is_through = false;
    for (index, hold) in leg.iter().chain([&coast]).enumerate() {
        for step in 1..=hold.steps {
            run.step(course, hold.thrust);
            is_through |= run.passed > from.run.passed;
            if matches!(run.outcome, Some(Outcome::Lost(_))) || run.clock > from.run.clock + LONGEST_LEG {
                return (MISS + nearest * 1000.0 + f64::from(run.burnt), None);
            }
            if is_through && step >= SHORTEST_HOLD {
                let holds = [&from.holds, &leg[..index], &[Hold { steps: step, ..*hold }]].concat();
                let presses = holds.iter().filter(|hold| hold.thrust != Vec2::ZERO).count() as f64;
                let cost = f64::from(run.clock) + ENERGY_PRICE * f64::from(run.burnt) + PRESS_PRICE * presses;
                return (cost, Some(Arrival { run, holds, cost }));
            }
            if step % 4 == 0 {
                let target = gate.rail.at_step(run.clock);
                let too_fast = |limit: f64| ((run.body.velocity - target.velocity).hypot() - limit).max(0.0);
                let gap = ((run.body.at - target.at).hypot() - gate.radius).max(0.0);
                nearest = nearest.min(gap + 3.0 * gate.speed_limit.map_or(0.0, too_fast));
                if index == leg.len() && gap > nearest + 6.0 {
                    return (MISS + nearest * 1000.0 + f64::from(run.burnt), None);
                }
            }
        }
    }
    (f64::INFINITY, None)
}

fn any_burn(random: &mut Random) -> Hold {
    let thrust = Vec2::new(random.roll(-1..=1).into(), random.roll(-1..=1).into());
    Hold { thrust, steps: SHORTEST_HOLD + random.below(12) * random.below(10) }
}

fn any_coast(random: &mut Random) -> Hold {
    Hold { thrust: Vec2::ZERO, steps: SHORTEST_HOLD + random.below(25) * random.below(20) }
}

fn vary(leg: &mut Vec<Hold>, random: &mut Random) {
    let index = random.below(leg.len() as u32 + 1) as usize;
    match random.below(10) {
        0 => leg.insert(index, any_burn(random)),
        _ if index == leg.len() => leg.extend([any_coast(random), any_burn(random)]),
        1 => _ = leg.remove(index),
        2 => leg[index].thrust = any_burn(random).thrust,
        _ => {
            let reach = [2, 6, 16, 50][random.below(4) as usize];
            leg[index].steps =
                leg[index].steps.saturating_add_signed(random.roll(-reach..=reach)).max(SHORTEST_HOLD);
        }
    }
}

fn next_arrivals(course: &Course, starts: &[Arrival], climbs: u32, random: &mut Random) -> Vec<Arrival> {
    let mut best: BTreeMap<(i32, i32), (Arrival, usize, Vec<Hold>)> = BTreeMap::new();
    for climb in 0..climbs {
        // Later climbs mostly set out from what the earlier ones found.
        let is_known = climb > climbs / 3 && !best.is_empty() && random.below(4) > 0;
        let (start, mut leg) = if is_known {
            let mut known: Vec<_> = best.values().collect();
            known.sort_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
            let (_, start, leg) = known[random.below(known.len().min(KEPT) as u32) as usize];
            (*start, leg.clone())
        } else {
            let start = random.below(starts.len() as u32).min(random.below(starts.len() as u32));
            (start as usize, Vec::from_iter((random.below(2) == 0).then(|| any_burn(random))))
        };
        let mut score = fly(course, &starts[start], &leg).0;
        for _ in 0..CLIMB {
            let mut varied = leg.clone();
            for _ in 0..=random.below(2) {
                vary(&mut varied, random);
            }
            let (new_score, arrival) = fly(course, &starts[start], &varied);
            if let Some(arrival) = arrival {
                let cell = (arrival.run.body.velocity * 3.0).round();
                let cell = (cell.x as i32, cell.y as i32);
                if best.get(&cell).is_none_or(|known| arrival.cost < known.0.cost) {
                    best.insert(cell, (arrival, start, varied.clone()));
                }
            }
            if new_score <= score {
                (score, leg) = (new_score, varied);
            }
        }
    }
    let mut arrivals: Vec<Arrival> = best.into_values().map(|(arrival, ..)| arrival).collect();
    arrivals.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    arrivals.truncate(KEPT);
    arrivals
}

/// A flight that ends at the last gate, and its cost. `climbs` is the effort spent on each gate.
pub fn search(course: &Course, climbs: u32, seed: u64) -> Option<(FlightPlan, f64)> {
    let narrow = narrowed(course);
    let mut random = Random::new(seed);
    let mut arrivals = vec![Arrival { run: Run::new(&narrow), holds: Vec::new(), cost: 0.0 }];
    for passed in 0..course.gates.len() {
        arrivals.retain(|arrival| arrival.run.passed == passed);
        arrivals.first()?;
        arrivals = next_arrivals(&narrow, &arrivals, climbs, &mut random);
    }
    arrivals.iter().find_map(|arrival| {
        let trace = Run::trace(course, &FlightPlan { holds: arrival.holds.clone() });
        let mut plan = FlightPlan::default();
        trace[1..].iter().for_each(|run| plan.add(run.thrust, 1));
        let is_whole = trace.last()?.outcome == Some(Outcome::Won);
        (is_whole && plan.holds.iter().all(|hold| hold.steps >= SHORTEST_HOLD))
            .then_some((plan, arrival.cost))
    })
}
