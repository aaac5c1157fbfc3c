//! The picture on the menu's card, made of the game's own art.

use kurbo::{Point, Rect};

use super::effects::Effects;
use super::sheet::{CHALK, INK, Sheet, WIRE};
use super::{crowd, drawing, machines};
use crate::engine::paint::{Face, Font, POSTER, Painter, Pen};
use crate::engine::{Game, Seat};
use crate::games::group::rules::{Area, GroupGame, Input, LevelChoice, View};
use crate::games::group::words::signs;

const LEVEL: u32 = 16;
const TICK: u32 = 1330;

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
    let sheet = Sheet::new(POSTER.to_rect(), Area(7.0, -2.6, 13.6, 8.5));
    drawing::draw(to, &sheet, &view);
    machines::behind_units(to, &sheet, &view, &Effects::default());
    crowd::statues(to, &sheet, &view.statues);
    crowd::units(to, &sheet, view.units.iter().copied());

    let card = Rect::new(36.0, 60.0, 356.0, 164.0).to_rounded_rect(12.0);
    to.fill(&card, CHALK);
    to.stroke(&card, Pen::new(WIRE, 6.0));

    for (y, (lead, words)) in [84.0, 112.0, 140.0].into_iter().zip(signs::POSTER_CARD) {
        let font = Font::new(Face::Sans, 20.0, INK);
        to.text(lead, Point::new(116.0, y), font.bold().right());
        to.text(words, Point::new(130.0, y), font);
    }
}
