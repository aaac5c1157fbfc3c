//! The picture on the menu's card, made of the game's own art.

use super::effects::Effects;
use super::sheet::Sheet;
use super::{crowd, drawing, machines};
use crate::engine::paint::{POSTER, Painter};
use crate::engine::{Game, Seat};
use crate::games::group::rules::{Area, GroupGame, Input, LevelChoice, View};

const LEVEL: u32 = 4;
const TICK: u32 = 1860;

/// The level's solution, part of the way through its run.
fn scene() -> Option<View> {
    let mut game = GroupGame::on(LevelChoice::Campaign(LEVEL)).ok()?;
    let solution = game.view(Seat(0)).level.goals[0].solution.clone()?;
    game.step(&[(Seat(0), Input::Run(solution.program))]).ok()?;
    (0..TICK).try_for_each(|_| game.step(&[])).ok()?;
    Some(game.view(Seat(0)))
}

pub fn poster(to: &mut dyn Painter) {
    let Some(view) = scene() else { return };
    let sheet = Sheet::new(POSTER.to_rect(), Area(4.2, -0.7, 10.4, 6.5));
    drawing::draw(to, &sheet, &view);
    machines::behind_units(to, &sheet, &view, &Effects::default());
    crowd::units(to, &sheet, view.group_size, view.units.iter().copied());
}
