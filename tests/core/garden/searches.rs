//! The searches imagine the game in a packed form, and the screen forecasts it. Both must agree with the rules.

use curio::engine::grid::Direction;
use curio::engine::random::Random;
use curio::engine::{Game, Pilot};
use curio::games::garden::lazy::TwoPly;
use curio::games::garden::modes::duel::imagined::ImaginedDuel;
use curio::games::garden::modes::duel::lay_out;
use curio::games::garden::modes::forecast::{self, legal_inputs};
use curio::games::garden::modes::packed::Position;
use curio::games::garden::modes::puzzle::sketch;
use curio::games::garden::modes::puzzle::solver::{Solver, Turn};
use curio::games::garden::rules::{Garden, Input, Move, Outcome, Phase, Side, State, View};

use crate::test;

fn view_of(game: &Garden) -> View {
    game.view(game.state.mover.seat())
}

fn after(game: &Garden, input: Input) -> Garden {
    let mut next = game.clone();
    next.step(&[(game.state.mover.seat(), input)]).unwrap();
    next
}

/// Each whole turn that the rules allow, with the game that it leaves.
fn turns(game: &Garden) -> Vec<(Move, Garden)> {
    let accepted = |game: &Garden, moves: Vec<Move>| {
        let is_legal = |it: &Move| game.check(it.input(game.state.phase)).is_ok();
        moves.into_iter().filter(is_legal).collect::<Vec<_>>()
    };
    let steps = Direction::ALL.map(Some).into_iter().chain([None]);
    let mut turns = Vec::new();
    for Move { step, .. } in accepted(game, steps.map(|step| Move { step, row: None }).collect()) {
        let stepped = after(game, Move { step, row: None }.input(Phase::Step));
        let rows = (0..8).map(Some).chain([None]).map(|row| Move { step, row });
        if stepped.is_over() {
            turns.push((Move { step, row: None }, stepped));
        } else {
            let shifts = accepted(&stepped, rows.collect()).into_iter();
            turns.extend(shifts.map(|it| (it, after(&stepped, it.input(Phase::Shift)))));
        }
    }
    turns
}

/// The packed form offers the same moves as the rules, where no step ends the game.
fn assert_same_moves(view: &View, turns: &[(Move, Garden)]) {
    let position = Position::of(view);
    let mut offered = Vec::new();
    for step in position.steps(view.mover, false) {
        let mut stepped = position;
        stepped.step(view.mover, step);
        offered.extend(stepped.shifts(view.mover).map(|row| Move { step, row }));
    }
    assert!(turns.iter().all(|(played, _)| offered.contains(played)));
    assert!(offered.len() == turns.len() || turns.iter().any(|(_, game)| game.is_over()));
}

#[test]
fn the_solver_plays_every_move_of_a_puzzle_as_the_rules_do() {
    let mut random = Random::new(1);
    let mut outcomes = Vec::new();
    for number in 0..300 {
        let mut game = Garden::new(sketch(number));
        while !game.is_over() {
            let (view, turns) = (view_of(&game), turns(&game));
            let solver = Solver::new(&view, 0).unwrap();
            assert_same_moves(&view, &turns);
            for (played, next) in &turns {
                let mut stepped = Position::of(&view);
                stepped.step(Side::Keeper, played.step);
                match (solver.finish_turn(stepped, played.row), next.state.outcome) {
                    (Turn::Goes(position), None) => assert_eq!(position, Position::of(&view_of(next))),
                    (Turn::Won, Some(outcome)) => assert_eq!(outcome.winner(), Side::Keeper),
                    (Turn::Lost, Some(outcome)) => assert_eq!(outcome.winner(), Side::Foe),
                    (_, outcome) => panic!("sketch {number}: {played:?} ends in {outcome:?}"),
                }
                outcomes.extend(
                    next.state
                        .outcome
                        .map(|it| std::mem::discriminant(&it))
                        .filter(|it| !outcomes.contains(it)),
                );
            }
            game = random.pick(&turns).unwrap().1.clone();
        }
    }
    assert_eq!(outcomes.len(), 3, "a portal, the Rogue and dusk");
}

/// Duels for two, in which the pilot makes most moves and chance the rest.
fn duel_positions(seeds: u64) -> Vec<Garden> {
    let mut random = Random::new(2);
    let mut positions = Vec::new();
    for seed in 0..seeds {
        let mut game = Garden::new(State { two_players: true, ..lay_out(1, seed).unwrap() });
        while !game.is_over() {
            let view = view_of(&game);
            let advised = TwoPly.choose(&view).unwrap().input;
            let input =
                if random.below(8) == 0 { *random.pick(&legal_inputs(&view)).unwrap() } else { advised };
            positions.push(game.clone());
            game = after(&game, input);
        }
    }
    positions
}

#[test]
fn the_duels_search_plays_every_move_as_the_rules_do() {
    let mut endings = 0;
    for game in duel_positions(12).iter().filter(|game| game.state.phase == Phase::Step) {
        let (view, turns) = (view_of(game), turns(game));
        let duel = ImaginedDuel::new(&view);
        assert_same_moves(&view, &turns);
        for (played, next) in &turns {
            let node = duel.after_shift(
                &duel.after_step(&duel.root, view.mover, played.step),
                view.mover,
                played.row,
            );
            let real = view_of(next);
            let is_a_guess = view.rings().len() != 1
                && (matches!(real.outcome, Some(Outcome::Portal(_)))
                    || node.portals[view.mover as usize] == 2);
            if is_a_guess {
                continue;
            }
            assert_eq!(node.winner, real.outcome.map(Outcome::winner));
            endings += usize::from(node.winner.is_some());
            if node.winner.is_none() {
                assert_eq!(
                    (node.position, node.portals),
                    (Position::of(&real), [real.keeper.portals, real.foe.portals])
                );
                assert_eq!(node.is_hunted, Side::BOTH.map(|side| real.is_hunted(side)));
            }
        }
    }
    assert!(endings > 100);
}

/// Whether the Rogue finds the mover after this input, whatever it does with the rest of its turn.
fn is_doomed(game: &Garden, input: Input) -> bool {
    let next = after(game, input);
    match next.state.outcome {
        Some(outcome) => outcome.catch().is_some(),
        None if game.state.phase == Phase::Step => {
            legal_inputs(&view_of(&next)).into_iter().all(|it| is_doomed(&next, it))
        }
        None => false,
    }
}

#[test]
fn a_move_is_marked_as_fatal_just_when_the_rogue_would_find_you() {
    let puzzles = (0..60).map(|index| Garden::new(sketch(4 * index + 3)));
    let begun = puzzles.flat_map(|game| [after(&game, Input::Stay), game]);
    let mut fatal = [0, 0];
    for game in duel_positions(12).into_iter().chain(begun) {
        let view = view_of(&game);
        for input in legal_inputs(&view) {
            let is_fatal = forecast::is_fatal(&view, input);
            // The view cannot tell which of several rings hides the portal.
            let is_a_gamble = view.rings().len() > 1;
            assert!(is_fatal == is_doomed(&game, input) || is_a_gamble, "{input:?} in {view:?}");
            fatal[usize::from(view.duel.is_some())] += usize::from(is_fatal);
        }
    }
    assert!(fatal.iter().all(|&count| count > 20), "{fatal:?}");
}

#[test]
fn a_puzzles_foe_takes_the_way_that_was_shown() {
    for number in 0..100 {
        let mut game = Garden::new(sketch(4 * number + 2));
        let (way, arrival) = (forecast::foes_way(&view_of(&game)), forecast::foe_arrives(&view_of(&game)));
        for cell in way {
            game = after(&after(&game, Input::Stay), Input::Skip);
            assert_eq!(game.state.figure(Side::Foe).at, cell);
        }
        let arrived = game.state.outcome == Some(Outcome::Portal(Side::Foe));
        assert_eq!(arrival, arrived.then_some(game.state.turn));
    }
}
