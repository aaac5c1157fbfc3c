mod examples;
mod haunt;
mod humans;
mod maps;
mod night;
mod pointing;
mod puzzles;
mod review;
mod rules;
mod screen;
mod stored;
mod travel;

use curio::engine::grid::Direction::{self, Down, Left, Right, Up};
use curio::engine::random::Random;
use curio::games::swamp::map::{Board, Spot};
use curio::games::swamp::rules::{Deed, Human, Illegal, Input, Item, Kind, Power, State, Tuning, World};

use crate::contract::{Case, contract};

contract!(
    curio::games::swamp::GhostInTheSwamp,
    Case {
        options: &[r#"{"seed": "3"}"#, r#"{"lesson": true}"#],
        record: include_str!("../../fixtures/swamp.json"),
        steps: 18,
        illegal: &[r#""next""#],
    }
);

mod haunt_contract {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::swamp::GhostInTheSwamp,
        Case {
            options: &[r#"{"mode": "haunt", "seed": "3"}"#, r#"{"mode": "haunt", "rank": 4, "seed": "5"}"#],
            record: include_str!("../../fixtures/swamp-haunt.json"),
            steps: 60,
            illegal: &[r#""next""#, r#"{"pick": 3}"#],
        }
    );
}

mod puzzle_contract {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::swamp::GhostInTheSwamp,
        Case {
            options: &[r#"{"mode": "puzzle", "puzzle": 30}"#, r#"{"mode": "puzzle", "seed": "2"}"#],
            record: include_str!("../../fixtures/swamp-puzzle.json"),
            steps: 6,
            illegal: &[r#""next""#, r#"{"pick": 0}"#],
        }
    );
}

const fn at(x: i32, y: i32) -> Spot {
    Spot::new(x, y)
}

/// A position with mana 3, no ghost, no items and nobody waiting to spawn.
struct Scene(State);

/// Cells are parted by spaces. `@` is you. A human is his initial and then `<`, `>`, `^`, `v` or `?`.
fn scene(rows: &[&str]) -> Scene {
    let mut you = at(0, 0);
    let mut humans = Vec::new();
    let mut symbols = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let cell = |(x, cell): (i32, &str)| match *cell.as_bytes() {
            [b'@'] => {
                you = at(x, y);
                '-'
            }
            [initial, facing] => {
                let kinds = [Kind::Tourist, Kind::Scout, Kind::Performer, Kind::Engineer];
                let kind = kinds.into_iter().find(|kind| kind.name().as_bytes()[0] == initial).unwrap();
                let facing = b">v<^".iter().position(|&it| it == facing).map(|way| Direction::ALL[way]);
                humans.push(Human { facing, ..Human::new(kind, at(x, y)) });
                '-'
            }
            _ => cell.chars().next().unwrap(),
        };
        symbols.push((0..).zip(row.split(' ')).map(cell).collect::<String>());
    }
    let world = World { humans, possessed: false, ..World::new(Board::try_from(symbols).unwrap(), you) };
    Scene(State::new(world, Random::new(1)))
}

/// One row in open swamp, with a free land cell west of it. Its first cell is (1, 1).
fn strip(cells: &str) -> Scene {
    let water = vec!["."; cells.split(' ').count() + 2].join(" ");
    scene(&[&water, &format!("- {cells} ."), &water])
}

impl std::ops::Deref for Scene {
    type Target = World;

    fn deref(&self) -> &World {
        &self.0.world
    }
}

impl Scene {
    fn with(mut self, change: impl FnOnce(&mut World)) -> Self {
        change(&mut self.0.world);
        self
    }

    fn tuned(self, change: impl FnOnce(&mut Tuning)) -> Self {
        self.with(|world| change(std::rc::Rc::make_mut(&mut world.tuning)))
    }

    fn mana(self, mana: i32) -> Self {
        self.with(|world| world.mana = mana)
    }

    fn possessed(self) -> Self {
        self.with(|world| world.possessed = true)
    }

    fn holding(self, items: &[Item]) -> Self {
        self.with(|world| items.iter().for_each(|&item| world.scores[item as usize] = Tuning::ITEM_SCORE))
    }

    fn all_lit(self) -> Self {
        self.with(|world| world.harbors.iter_mut().for_each(|harbor| harbor.lit = true))
    }

    /// Gives a human a route.
    fn sending(mut self, human: usize, to: Spot) -> Self {
        self.0.world.humans[human].route = self.0.route(self.humans[human].at, to);
        self
    }

    fn power(&self, direction: Direction) -> Result<(Power, i32), Illegal> {
        self.deed(Input::Power(direction)).map(|Deed { power, cost, .. }| (power.unwrap(), cost))
    }

    fn step(&self, direction: Direction) -> Result<Spot, Illegal> {
        self.deed(Input::Move(direction)).map(|deed| deed.target)
    }

    /// Your action and the check after it, with no answer.
    fn act(mut self, input: Input) -> Self {
        self.0.act(self.deed(input).unwrap(), &mut Vec::new());
        self.0.check();
        self
    }

    fn human_acts(mut self, human: usize) -> Self {
        self.0.human_acts(human, &mut Vec::new());
        self
    }

    fn upkeep(mut self) -> Self {
        self.0.upkeep(&mut Vec::new());
        self
    }

    fn play(mut self, input: Input) -> Self {
        self.0.play(self.deed(input).unwrap(), &mut Vec::new());
        self
    }

    /// Whole turns, written as arrows.
    fn walk(self, arrows: &str) -> Self {
        let way = |arrow| [Right, Down, Left, Up][">v<^".find(arrow).unwrap()];
        arrows.chars().fold(self, |scene, arrow| scene.play(Input::Move(way(arrow))))
    }
}
