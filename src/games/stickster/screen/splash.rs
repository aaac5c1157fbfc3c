//! The page between rounds, and the picture on the menu's card.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

use super::page::{self, INK, PENCIL, Page, RED};
use super::status::{MAX_ROWS, lettering, scrap};
use super::{figures, floor, words};
use crate::engine::paint::{Color, Layer, POSTER, Painter, polygon, rgb};
use crate::engine::{Frame, Seat};
use crate::games::stickster::rules::{Body, Dot, Figure, HEALTH, Maze, Monster, Place, Sight, View, Way};

const WIDTH: f64 = 400.0;
const ROW: f64 = 21.0;
const HIGHLIGHTER: Color = rgb(0xfff3a3);

fn looming(at: Place) -> Monster {
    Monster { body: Body::standing(at, 0), health: HEALTH, asleep: false, gorging: true }
}

fn gold_star(to: &mut dyn Painter, center: Point, radius: f64) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.62 };
        center + Vec2::from_angle(TAU * (f64::from(index) / 10.0 - 0.25)) * reach
    };
    to.fill(&polygon((0..10).map(corner)), rgb(0xffd84d));
}

/// The part of the page that the ending's dialog leaves free: it stands at the right, or at the foot.
fn beside_dialog(Rect { x1: wide, y1: tall, .. }: Rect) -> Rect {
    if wide > tall {
        Rect::new(0.0, 0.0, (wide - (wide * 0.28).clamp(290.0, 400.0) - 16.0).max(wide / 2.0), tall)
    } else {
        Rect::new(0.0, 0.0, wide, (tall - 330.0).max(tall / 3.0))
    }
}

/// The round's winner and summary.
pub fn summary(to: &mut dyn Painter, page: &Page, view: &View, with_dialog: bool) {
    let height = 196.0 + ROW * view.roster.len().min(MAX_ROWS) as f64;
    // With two screens, the dialog stands over the second.
    let room = if with_dialog && view.screens < 2 { beside_dialog(page.bounds) } else { page.bounds };
    let winner = view.leader().map(|row| row.seat);
    let fitting = (room.width() / (WIDTH + 16.0)).min(room.height() / (height + 16.0));
    let scale = page.text_scale.grow(fitting.min(1.6), fitting);
    let corner = Point::new(room.center().x - WIDTH * scale / 2.0, room.center().y - height * scale / 2.0);
    to.within(Layer::placed(corner, scale), |to| {
        scrap(to, Rect::new(0.0, 0.0, WIDTH, height));
        to.text("Scream of the Stickster", Point::new(130.0, 38.0), lettering(17.0, RED));
        to.text(
            &words::result(view),
            Point::new(130.0, 68.0),
            lettering(22.0, winner.map_or(INK, page::pen)).fitting(258.0),
        );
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
            let y = 177.0 + ROW * f64::from(line);
            if winner == Some(entry.seat) {
                to.fill(&Rect::new(8.0, y - 10.0, WIDTH - 8.0, y + 10.0), HIGHLIGHTER);
            }
            row(to, y, &format!("{rank}. {}", words::listed(view, entry)), cells, page::pen(entry.seat));
        }
    });
    let portrait = Page::overview(Rect::from_origin_size(corner, (41.0 * 44.0 * scale, 41.0 * 44.0 * scale)));
    let place = Place::new(2, 40, 1);
    if winner == Some(view.me.figure.seat) && !view.borrowed {
        let center = portrait.at(page::spot(place));
        gold_star(to, center, 58.0 * scale);
        let large = portrait.zoomed(center, 1.45);
        let (seat, body) = (view.me.figure.seat, Body::standing(place, 0));
        figures::figure(
            to,
            &large,
            &Figure { seat, body, facing: Way::Ne, shielded: false, seized: false },
            1.0,
        );
    } else {
        figures::stickster(to, &portrait, &looming(place), 0.0, true);
    }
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
    let (sight, page) = (Sight::new(&maze, hero), Page::new(&frame, Point::new(5.8, 4.0)));
    let page = page.zoomed(page.center, 2.6);
    floor::paper(to, &page.zoomed(page.center, 0.42));
    floor::light(to, &page, &sight);
    floor::rules(to, &page);
    floor::borders(to, &page, &sight.tiles);
    figures::blot(to, &page, Point::new(5.2, 2.6), page::pen(Seat(2)));
    for (seat, at, from) in [(0, hero, hero), (1, friend, friend.toward(Way::E))] {
        let body = Body { at, from, set_out: 0, arrives: if at == from { 0 } else { 15 } };
        let facing = if at == from { Way::E } else { Way::W };
        figures::figure(
            to,
            &page,
            &Figure { seat: Seat(seat), body, facing, shielded: false, seized: false },
            4.0,
        );
    }
    figures::dot(
        to,
        &page,
        &Dot { owner: Seat(0), at: hero.moved(2, 0), way: Way::E, entered: 3, tiles: 2, rolled: false },
        4.0,
    );
    figures::stickster(to, &page, &looming(him), 4.0, false);
}
