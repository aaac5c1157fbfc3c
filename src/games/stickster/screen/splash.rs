//! The page between rounds, and the picture on the menu's card.

use kurbo::{Point, Rect};

use super::page::{self, INK, PENCIL, Page, RED};
use super::status::{MAX_ROWS, lettering, scrap};
use super::{cast, floor, words};
use crate::engine::paint::{Layer, POSTER, Painter};
use crate::engine::{Frame, Seat};
use crate::games::stickster::rules::{Body, Dot, Figure, HEALTH, Maze, Monster, Place, Sight, View, Way};

const WIDTH: f64 = 400.0;
const ROW: f64 = 21.0;

fn looming(at: Place) -> Monster {
    Monster { body: Body::standing(at, 0), health: HEALTH, asleep: false, gorging: true }
}

/// The round's winner and summary. On an upright phone it keeps above the ending's dialog.
pub fn summary(to: &mut dyn Painter, page: &Page, view: &View) {
    let height = 196.0 + ROW * view.roster.len().min(MAX_ROWS) as f64;
    let (wide, tall) = (page.bounds.width(), page.bounds.height());
    let room = Rect::new(0.0, 0.0, wide, if wide > tall { tall } else { tall * 0.62 });
    let scale = (room.width() / (WIDTH + 16.0)).min(room.height() / (height + 16.0)).min(1.6);
    let corner = Point::new(room.center().x - WIDTH * scale / 2.0, room.center().y - height * scale / 2.0);
    to.within(Layer::placed(corner, scale), |to| {
        scrap(to, Rect::new(0.0, 0.0, WIDTH, height));
        to.text("Scream of the Stickster", Point::new(130.0, 38.0), lettering(17.0, RED));
        to.text(&words::result(view), Point::new(130.0, 68.0), lettering(22.0, INK).fitting(258.0));
        let next = (u32::from(view.tuning.round) + u32::from(view.tuning.splash))
            .saturating_sub(view.now)
            .div_ceil(60);
        to.text(&format!("A new maze in {next} s"), Point::new(130.0, 97.0), lettering(12.0, PENCIL));
        let row = |to: &mut dyn Painter, y: f64, name: &str, cells: [String; 6], color| {
            to.text(name, Point::new(14.0, y), lettering(12.0, color).fitting(112.0));
            for (column, cell) in (0..).zip(cells) {
                to.text(
                    &cell,
                    Point::new(152.0 + 44.0 * f64::from(column), y),
                    lettering(11.0, color).centered().fitting(42.0),
                );
            }
        };
        row(to, 142.0, "", ["", "", "", "", "pals", ""].map(String::from), PENCIL);
        row(to, 155.0, "", ["score", "kills", "deaths", "aim", "shot", "saves"].map(String::from), PENCIL);
        for (line, (rank, entry)) in (0..).zip(view.standings().take(MAX_ROWS)) {
            let tally = entry.tally.unwrap_or_default();
            let [kills, deaths, shot, rescues] =
                [tally.kills, tally.deaths, tally.companions_shot, tally.rescues].map(|it| it.to_string());
            let cells = [entry.score.to_string(), kills, deaths, words::accuracy(&tally), shot, rescues];
            row(
                to,
                177.0 + ROW * f64::from(line),
                &format!("{rank}. {}", words::listed(view, entry)),
                cells,
                page::pen(entry.seat),
            );
        }
    });
    let portrait = Page::overview(Rect::from_origin_size(corner, (41.0 * 44.0 * scale, 41.0 * 44.0 * scale)));
    cast::stickster(to, &portrait, &looming(Place::new(2, 40, 1)), 0.0, true);
}

const SCENE: [&str; 7] = [
    "0000.0000000",
    "0.....000.00",
    "0.....000.00",
    "0.>........0",
    "0.....0.0000",
    "0.....0.0000",
    "000.000....0",
];

pub fn poster(to: &mut dyn Painter) {
    let rows = (0..41).map(|row| SCENE.get(6_usize.wrapping_sub(row)).copied().unwrap_or(""));
    let maze = Maze::from(vec![
        rows.flat_map(|row| row.chars().chain(std::iter::repeat('0')).take(41)).collect::<String>(),
    ]);
    let (hero, friend, him) = (Place::new(4, 4, 1), Place::new(3, 5, 1), Place::new(8, 4, 1));
    let frame = Frame { width: POSTER.width, height: POSTER.height, ..Frame::default() };
    let (sight, page) = (Sight::new(&maze, hero), Page::new(&frame, Point::new(5.8, 4.0)).zoomed(2.6));
    floor::paper(to, &page.zoomed(0.42));
    floor::light(to, &page, &sight);
    floor::rules(to, &page);
    floor::borders(to, &page, &sight.tiles);
    cast::blot(to, &page, Point::new(5.2, 2.6), page::pen(Seat(2)));
    for (seat, at, from) in [(0, hero, hero), (1, friend, friend.toward(Way::E))] {
        let body = Body { at, from, set_out: 0, arrives: if at == from { 0 } else { 15 } };
        let facing = if at == from { Way::E } else { Way::W };
        cast::figure(
            to,
            &page,
            &Figure { seat: Seat(seat), body, facing, shielded: false, seized: false },
            4.0,
        );
    }
    cast::dot(
        to,
        &page,
        &Dot { owner: Seat(0), at: hero.moved(2, 0), way: Way::E, entered: 3, tiles: 2, rolled: false },
        4.0,
    );
    cast::stickster(to, &page, &looming(him), 4.0, false);
}
