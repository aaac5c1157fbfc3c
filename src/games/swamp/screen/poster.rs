//! The picture on the menu's card, made of the game's own art.

use kurbo::Rect;

use super::layout::Layout;
use super::picture::Picture;
use super::{ground, scenery};
use crate::engine::grid::Direction;
use crate::engine::paint::{POSTER, Painter};
use crate::games::swamp::analysis::Analysis;
use crate::games::swamp::map::{Board, Spot};
use crate::games::swamp::rules::{Human, Kind, World};

const ROWS: [&str; 5] = ["#....-..", "..H..-.#", "..-..-..", "-------.", "......#."];

pub fn poster(to: &mut dyn Painter) {
    let board = Board::try_from(ROWS.map(String::from).to_vec()).expect("the poster's board is sound");
    let mut world = World::new(board, Spot::new(2, 3));
    world.harbors[0].lit = true;
    world.ship = Some(Spot::new(1, 1));
    world.humans = [(Kind::Scout, 4, 3, Direction::Right), (Kind::Performer, 5, 1, Direction::Down)]
        .map(|(kind, x, y, facing)| Human { facing: Some(facing), ..Human::new(kind, Spot::new(x, y)) })
        .into();
    let layout = Layout::bare(Rect::new(-8.0, -5.0, POSTER.width + 8.0, POSTER.height + 5.0), &world.board);
    let picture = Picture {
        world: &world,
        is_night: false,
        layout: &layout,
        analysis: &Analysis::default(),
        events: &[],
        since: 0.0,
        clock: 0.0,
        calm: true,
    };
    ground::draw(to, &layout, &world.board);
    scenery::lantern_light(to, &layout, &world);
    scenery::harbors(to, &layout, &world);
    picture.gazes(to);
    picture.mana_thread(to);
    picture.humans(to);
    picture.you(to);
    picture.alerts(to);
}
