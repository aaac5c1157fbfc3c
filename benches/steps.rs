//! Steps a second natively, and Group Puzzle's step beside bare rapier2d's.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    divan::main();
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::cell::RefCell;

    use curio::engine::{Game, Seat, json};
    use curio::games::ALL;
    use curio::games::group::rules::{GroupGame, Input, Level, LevelChoice, Options};
    use divan::Bencher;
    use rapier2d::prelude::*;

    const CROWDS: [u32; 3] = [20, 50, 200];
    const SETTLING_TICKS: u32 = 900;
    const TIMED_TICKS: u32 = 1500;

    /// As in the browser's benchmark: the stored game is replayed, with every seat's view of every step.
    /// Each item that divan counts is a step.
    #[divan::bench(args = ALL.iter().map(|entry| entry.id), max_time = 1)]
    fn replay(bencher: Bencher, id: &str) {
        let entry = ALL.iter().find(|entry| entry.id == id).unwrap();
        let path = format!("{}/tests/fixtures/{id}.json", env!("CARGO_MANIFEST_DIR"));
        let game = (entry.restore)(&std::fs::read_to_string(path).unwrap()).unwrap();
        bencher.counter(game.summary().steps).bench_local(|| game.verify().unwrap());
    }

    #[divan::bench(args = CROWDS, sample_count = TIMED_TICKS, sample_size = 1)]
    fn group_step(bencher: Bencher, units: u32) {
        time_one(bencher, units, Pen::step_rapier, Pen::step_game);
    }

    #[divan::bench(args = CROWDS, sample_count = TIMED_TICKS, sample_size = 1)]
    fn bare_rapier_step(bencher: Bencher, units: u32) {
        time_one(bencher, units, Pen::step_game, Pen::step_rapier);
    }

    /// Both worlds step whichever is timed, so that the two figures are of the same work.
    fn time_one(bencher: Bencher, units: u32, untimed: fn(&mut Pen), timed: fn(&mut Pen)) {
        let pen = RefCell::new(Pen::new(units));
        let prepare = || {
            pen.borrow_mut().copy_crowd();
            untimed(&mut pen.borrow_mut());
        };
        bencher.with_inputs(prepare).bench_local_values(|()| timed(&mut pen.borrow_mut()));
    }

    /// A crowd that hops about a pen, in the game and in a world of rapier's own.
    struct Pen {
        game: GroupGame,
        world: PhysicsWorld,
        bodies: Vec<RigidBodyHandle>,
    }

    impl Pen {
        fn new(units: u32) -> Self {
            let mut level: Level = json::read(include_str!("pen.json")).unwrap();
            level.engine.group_size = units;

            let mut world = PhysicsWorld { gravity: Vector::Y * -9.81, ..PhysicsWorld::default() };
            for edge in level.terrain[0].edges() {
                let segment =
                    ColliderBuilder::segment(vector(edge.p0.x, edge.p0.y), vector(edge.p1.x, edge.p1.y));
                world.insert_collider(segment.friction(0.4), None);
            }
            let disc = || ColliderBuilder::ball(0.5).mass(1.0).friction(0.4);
            let bodies = (0..units)
                .map(|_| world.insert(RigidBodyBuilder::dynamic().can_sleep(false), disc()).0)
                .collect();

            let run = Input::Run(level.goals[0].solution.clone().unwrap().program);
            let options = Options { level: LevelChoice::Own(Box::new(level)) };
            let mut game = GroupGame::start(&options, 0, GroupGame::RULES).unwrap();
            game.step(&[(Seat(0), run)]).unwrap();

            let mut pen = Self { game, world, bodies };
            (0..SETTLING_TICKS).for_each(|_| pen.step_game());
            // The first step builds rapier's own structures.
            pen.copy_crowd();
            pen.step_rapier();
            pen
        }

        /// Gives rapier's bodies the very places and speeds of the game's units.
        fn copy_crowd(&mut self) {
            let units = self.game.view(Seat(0)).units;
            assert_eq!(units.len(), self.bodies.len());
            for (unit, &body) in units.iter().zip(&self.bodies) {
                self.world.bodies[body].set_translation(vector(unit.x, unit.y), false);
                self.world.bodies[body].set_linvel(vector(unit.vx, unit.vy), false);
            }
        }

        fn step_game(&mut self) {
            self.game.step(&[]).unwrap();
        }

        fn step_rapier(&mut self) {
            self.world.step();
        }
    }

    fn vector(x: f64, y: f64) -> Vector {
        Vector::new(x as f32, y as f32)
    }
}
