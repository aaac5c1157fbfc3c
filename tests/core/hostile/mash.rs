use curio::engine::control::{Control, Pointer, PointerPhase, Press};
use curio::engine::paint::Svg;
use curio::engine::random::Random;
use curio::engine::{DynSession, Frame, Game, GameDefinition, Pace};

/// Presses, points, ticks, undoes and draws at random.
pub fn mash<T: GameDefinition>(game: &mut dyn DynSession, random: &mut Random, rounds: u32) {
    let actions: Vec<_> =
        T::describe().actions.into_iter().filter(|action| action.question.is_none()).collect();
    for round in 0..rounds {
        let action = random.pick(&actions).unwrap().name.clone();
        match random.below(12) {
            0..4 => {
                let press = Press { action, repeat: random.below(8) == 0, shift: random.below(4) == 0 };
                game.control(0, &Control::Press(press));
            }
            4 => game.control(0, &Control::Release(action)),
            5..9 => {
                let phases = [PointerPhase::Down, PointerPhase::Move, PointerPhase::Up, PointerPhase::Cancel];
                let [x, y] = [(); 2].map(|()| random.fraction() * 900.0 - 50.0);
                let phase = *random.pick(&phases).unwrap();
                let touch = random.below(2) == 0;
                game.control(0, &Control::Pointer(Pointer { phase, x, y, touch, id: random.roll(0..=1) }));
            }
            9 => drop(if random.below(2) == 0 { game.undo() } else { game.redo() }),
            10 => drop(game.step(&game.suggest(), None)),
            _ => game.hint(),
        }
        if T::Game::PACE == Pace::Ticks {
            (0..random.below(6)).for_each(|_| game.tick());
        }
        if round % 11 == 0 {
            let &(width, height) =
                random.pick(&[(1280.0, 672.0), (390.0, 500.0), (570.0, 340.0), (1.0, 1.0)]).unwrap();
            let time = Some(f64::from(round) * 9.0);
            let reduced_motion = random.below(4) == 0;
            game.set_frame(Frame { width, height, time, reduced_motion, ..Frame::default() }).unwrap();
            let mut svg = Svg::default();
            game.render(&mut svg);
            let drawn = svg.finish((width, height).into());
            assert!(!drawn.contains("NaN"), "drew at NaN in {width} by {height}");
            game.panel();
        }
    }
}
