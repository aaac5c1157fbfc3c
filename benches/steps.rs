//! Steps a second natively, and Group Puzzle's step beside bare rapier2d.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    native::run();
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::time::{Duration, Instant};

    use curio::engine::{Game, Seat, json};
    use curio::games::group::rules::GroupGame;
    use rapier2d::prelude::*;
    use serde_json::{Value, json as value};

    const SETTLING_TICKS: u32 = 900;
    const TIMED_TICKS: u32 = 1500;

    fn time(work: impl FnOnce()) -> Duration {
        let start = Instant::now();
        work();
        start.elapsed()
    }

    /// As in the browser's benchmark: the stored game is replayed, with every seat's view of every step.
    fn steps_a_second(entry: &curio::engine::Entry) -> f64 {
        let path = format!("{}/tests/fixtures/{}.json", env!("CARGO_MANIFEST_DIR"), entry.id);
        let game = (entry.restore)(&std::fs::read_to_string(path).unwrap()).unwrap();
        let (mut steps, mut spent) = (0, Duration::ZERO);
        while spent < Duration::from_secs(1) {
            spent += time(|| _ = game.verify().unwrap());
            steps += game.summary().steps;
        }
        f64::from(steps) / spent.as_secs_f64()
    }

    fn vector(of: &Value, [x, y]: [&str; 2]) -> Vector {
        Vector::new(of[x].as_f64().unwrap() as f32, of[y].as_f64().unwrap() as f32)
    }

    /// A crowd hops about a pen. Before each step, rapier's own world is given the very same places and speeds.
    fn beside_rapier(units: usize) -> [Duration; 2] {
        let mut level: Value = serde_json::from_str(include_str!("pen.json")).unwrap();
        level["engine"]["group_size"] = units.into();
        let mut game = GroupGame::start(
            &json::read(&value!({ "level": level }).to_string()).unwrap(),
            0,
            GroupGame::RULES,
        )
        .unwrap();
        let run = value!({ "run": level["goals"][0]["solution"]["program"] });
        game.step(&[(Seat(0), json::read(&run.to_string()).unwrap())]).unwrap();
        (0..SETTLING_TICKS).for_each(|_| game.step(&[]).unwrap());

        let mut world = PhysicsWorld { gravity: Vector::Y * -9.81, ..PhysicsWorld::default() };
        let corners: Vec<[f32; 2]> = serde_json::from_value(level["terrain"][0]["points"].clone()).unwrap();
        for edge in corners.windows(2) {
            world.insert_collider(
                ColliderBuilder::segment(edge[0].into(), edge[1].into()).friction(0.4),
                None,
            );
        }
        let disc = || ColliderBuilder::ball(0.5).mass(1.0).friction(0.4);
        let bodies: Vec<_> = (0..units)
            .map(|_| world.insert(RigidBodyBuilder::dynamic().can_sleep(false), disc()).0)
            .collect();

        let mut spent = [Duration::ZERO; 2];
        for tick in 0..TIMED_TICKS {
            let view = value!(game.view(Seat(0)));
            let crowd = view["units"].as_array().unwrap();
            assert_eq!(crowd.len(), units);
            for (unit, &body) in crowd.iter().zip(&bodies) {
                world.bodies[body].set_translation(vector(unit, ["x", "y"]), false);
                world.bodies[body].set_linvel(vector(unit, ["vx", "vy"]), false);
            }
            let pair = [time(|| game.step(&[]).unwrap()), time(|| world.step())];
            if tick > 0 {
                spent = [spent[0] + pair[0], spent[1] + pair[1]];
            }
        }
        spent.map(|total| total / (TIMED_TICKS - 1))
    }

    pub fn run() {
        println!("\nnatively");
        for entry in curio::games::ALL {
            println!("  {}: {:.0} steps a second", entry.id, steps_a_second(entry));
        }
        for units in [20, 50, 200] {
            let [ours, bare] = beside_rapier(units).map(|step| step.as_secs_f64() * 1000.0);
            println!(
                "  group's step with {units} units: {ours:.3} ms, {:.2}× bare rapier2d's {bare:.3} ms (budget 1.3×)",
                ours / bare
            );
        }
    }
}
