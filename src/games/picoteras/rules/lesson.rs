//! First flight: eight tasks in a quiet universe, where a defeat only goes back to the last safe orbit.

use kurbo::Vec2;

use super::{
    Defeat, Event, FORECAST_STEPS, Forecast, Habitat, Lesson, Outcome, State, Swarm, Task, Voyage, WELL, Well,
};
use crate::engine::Refusal;

/// Its blue giant is in sight of home on any screen.
const SEED: u64 = 144;
/// Low enough that there is something to refill.
const ENERGY: f64 = 60.0;
/// One lap of the starting orbit.
const LAP: u32 = 490;
/// Tasks are judged this often, in steps, since most need a forecast.
const JUDGE_EVERY: u32 = 6;
/// How far out the orbit must be stretched.
const STRETCHED: f64 = 3.0;
/// Energy that reads as full.
const REFUELLED: f64 = 99.5;
const SIZE: u32 = 60;
/// Where the raiders appear, from the habitat.
const RAID_OFFSET: Vec2 = Vec2::new(6.0, -7.0);
const SENTRIES_WANTED: f64 = 12.0;
const RAIDERS: u32 = 6;

impl State {
    pub(super) fn first_flight() -> Result<Self, Refusal> {
        let mut state = Self::generate(SIZE, SEED)?;
        state.swarms.clear();
        state.habitat.energy = ENERGY;
        state.lesson = Some(Lesson { task: Task::Watch, safe_orbit: state.habitat });
        Ok(state)
    }

    fn send_raiders(&mut self) {
        let at = self.sky.wrap(self.habitat.body.at + RAID_OFFSET);
        let raiders = Swarm::new(self.next_swarm_id, true, RAIDERS, at);
        self.swarms = vec![Swarm { contacted: true, hunting: true, ..raiders }];
        self.next_swarm_id += 1;
    }
}

impl Voyage {
    pub(super) fn teach(&mut self, well: Option<Well>) {
        let state = &mut self.state;
        let Some(mut lesson) = state.lesson.filter(|_| state.clock.is_multiple_of(JUDGE_EVERY)) else {
            return;
        };
        let habitat = state.habitat;
        let forecast = Forecast::new(&state.sky, &state.tuning, &habitat, state.clock, FORECAST_STEPS);
        let safe = forecast.harvests && !habitat.assist && well.is_some_and(|well| well.in_ring());
        if safe {
            lesson.safe_orbit = habitat;
        }
        let here = well.map(|well| well.star);
        let goal = lesson.task.star(&state.sky);
        let is_stretched =
            forecast.pass.is_none_or(|pass| pass.farthest.is_none_or(|it| it.distance > STRETCHED));
        // One who leaves home well aimed is given a square's travel in which to read the task.
        let is_under_way = state.sky.distance(habitat.body.at, state.sky.stars[0].at) > WELL + 1.0;
        let next = match lesson.task {
            Task::Watch if state.clock >= LAP => Task::Stretch,
            Task::Stretch if is_stretched && !forecast.crashes => Task::Escape,
            Task::Escape if here != Some(0) => Task::Aim,
            Task::Aim if is_under_way && forecast.is_aimed_at(goal) => Task::Brake,
            Task::Brake if safe && here == Some(goal) => Task::Refuel,
            Task::Refuel if habitat.energy >= REFUELLED => Task::Build,
            Task::Build if habitat.sentries >= SENTRIES_WANTED => Task::Repel,
            Task::Repel if state.swarms.is_empty() => return self.end(Outcome::Graduated),
            task => task,
        };
        if next != lesson.task {
            self.events.push(Event::Learned);
            if next == Task::Repel {
                state.send_raiders();
            }
        }
        state.lesson = Some(Lesson { task: next, ..lesson });
    }

    pub(super) fn rewind(&mut self, defeat: Defeat) {
        let state = &mut self.state;
        let Some(Lesson { task, safe_orbit }) = &mut state.lesson else { return };
        let energy = safe_orbit.energy.max(ENERGY);
        state.habitat = Habitat { biosphere: 100.0, energy, poison: 0, ..*safe_orbit };
        state.sentries.clear();
        match *task {
            Task::Escape | Task::Aim | Task::Brake => *task = Task::Stretch,
            Task::Repel => {
                state.habitat.sentries = state.habitat.sentries.max(SENTRIES_WANTED);
                state.send_raiders();
            }
            _ => {}
        }
        self.events.push(Event::Rewound(defeat));
    }
}
