//! Keys, time, the picture, the lesson and the chronicle.

use std::collections::VecDeque;

use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::paint::{Font, Ink, Layer, Outline, Painter, Pen, Sprite};
use curio::engine::rating::Meter;
use curio::engine::{DynSession, Frame, Status, json};
use curio::games::picoteras::rules::{Lesson, Task, Victory};
use kurbo::{PathEl, Point, Rect};
use serde_json::json as value;

use super::*;
use crate::support::{assert_refused, edited, fly, parse, picture, restore, start};
use crate::test;

impl Scene {
    pub fn session(self) -> Box<dyn DynSession> {
        let record = edited(&start::<Picoteras>("{}").save(), "/latest/state", parse(&json::write(&self.0)));
        restore::<Picoteras>(&edited(&record, "/latest/hash", format!("{:x}", self.0.hash()).into())).unwrap()
    }
}

/// Keeps only where things are drawn.
#[derive(Default)]
struct Places(Vec<Point>);

impl Painter for Places {
    fn fill_outline(&mut self, outline: Outline, _: Ink) {
        self.0.extend(outline.filter_map(|element: PathEl| element.end_point()));
    }
    fn stroke_outline(&mut self, outline: Outline, pen: Pen) {
        self.fill_outline(outline, pen.color.into());
    }
    fn text(&mut self, _: &str, at: Point, _: Font) {
        self.0.push(at);
    }
    fn sprite(&mut self, _: Sprite, place: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        self.0.push(place.center());
        draw(self);
    }
    fn push(&mut self, layer: Layer) {
        self.0.push(layer.transform * Point::ZERO);
    }
    fn pop(&mut self) {}
}

pub fn tap(game: &mut dyn DynSession, action: &str) {
    game.control(0, &Control::press(action));
    game.control(0, &Control::Release(action.into()));
}

pub fn ticks(game: &mut dyn DynSession, count: u32) {
    (0..count).for_each(|_| game.tick());
}

fn drawn(game: &mut dyn DynSession) -> String {
    picture(game, Frame::default())
}

#[test]
fn a_tap_between_ticks_thrusts_for_one_step() {
    let mut game = Scene::void().session();
    tap(&mut *game, "right");
    ticks(&mut *game, 5);
    assert_eq!(parse(&game.view(None))["habitat"]["body"]["velocity"], value!([1.0 / 60.0, 0.0]));
}

#[test]
fn a_held_pointer_thrusts_toward_itself() {
    let mut game = Scene::void().session();
    for (phase, thrust) in [(PointerPhase::Down, [-1.0, 1.0]), (PointerPhase::Up, [0.0, 0.0])] {
        game.control(0, &Control::Pointer(Pointer { phase, x: 380.0, y: 420.0, touch: true, id: 4 }));
        ticks(&mut *game, 3);
        assert_eq!(parse(&game.view(None))["habitat"]["thrust"], value!(thrust));
    }
}

#[test]
fn time_slows_while_held_and_fast_forward_cycles() {
    let mut game = Scene::void().session();
    for speed in [4.0, 16.0, 1.0, 4.0] {
        tap(&mut *game, "fast");
        assert_eq!(game.speed(), speed);
    }
    game.control(0, &Control::press("slow"));
    assert_eq!(game.speed(), 0.25);
    game.control(0, &Control::Release("slow".into()));
    assert_eq!(game.speed(), 4.0);
    tap(&mut *game, "up");
    game.tick();
    assert_eq!(game.speed(), 1.0);
}

#[test]
fn fast_forward_stops_for_what_needs_the_player() {
    let stop = |scene: Scene| {
        let mut game = scene.session();
        tap(&mut *game, "fast");
        (1..=2000).find(|_| {
            game.tick();
            game.speed() == 1.0
        })
    };
    let falling = Scene::beside(Kind::Yellow, 4.5, Vec2::ZERO);
    let impact = Scene(falling.0.clone()).play().view().forecast(2400).impact().unwrap();
    // The alarms are looked at every tenth step, and an impact's is never late.
    assert_eq!(stop(falling), Some((impact - 310).next_multiple_of(10)));
    assert_eq!(stop(Scene::circling(Kind::Blue).with(|it| it.habitat.energy = 97.02)), Some(60));
    assert_eq!(stop(Scene::void().with(|it| it.habitat.biosphere = 25.11)), Some(30));
    let passer_by = Scene::void().swarm(false, 9, Vec2::new(4.0, 6.5)).with(|it| it.swarms[0].star = 4);
    assert!(stop(passer_by).is_some_and(|step| step > 60));
    let hunter = Scene::void().swarm(true, 9, Vec2::new(9.01, 0.0));
    assert_eq!(
        stop(hunter.with(|it| (it.swarms[0].hunting, it.swarms[0].contacted) = (true, true))),
        Some(60)
    );
    assert_eq!(stop(Scene::void()), None);
}

#[test]
fn the_picture_is_the_same_across_the_seam() {
    let places = |shift: Vec2| {
        let scene =
            Scene::beside(Kind::Yellow, 4.3, Vec2::new(-0.3, 1.1)).swarm(true, 9, Vec2::new(3.2, 2.1));
        let scene = scene.with(|state| {
            let sky = state.sky.clone();
            for star in Rc::make_mut(&mut state.sky.stars) {
                star.at = sky.wrap(star.at + shift);
                star.visited = star.kind == Kind::Red;
            }
            for body in [&mut state.habitat.body, &mut state.swarms[0].centre] {
                body.at = sky.wrap(body.at + shift);
            }
        });
        let mut game = scene.session();
        let mut places = Places::default();
        game.control(0, &Control::press("alert"));
        ticks(&mut *game, 130);
        game.render(&mut places);
        places.0
    };
    // This puts the corner of the universe between the star, the habitat and the swarm.
    let inland = places(Vec2::new(0.37, 0.21));
    let on_the_seam = places(Vec2::new(33.37, 49.21));
    assert_eq!(inland.len(), on_the_seam.len());
    assert!(inland.len() > 1000);
    assert!(inland.iter().zip(&on_the_seam).all(|(a, b)| a.distance(*b) < 0.01));
}

#[test]
fn the_instruments_warn_and_can_be_hidden() {
    let mut game = Scene::beside(Kind::Yellow, 3.0, Vec2::ZERO).session();
    assert!(["Impact in 5 years", "SWR", "25%", "XPL"].iter().all(|text| drawn(&mut *game).contains(text)));
    tap(&mut *game, "overlay");
    assert!(!drawn(&mut *game).contains("SWR") && drawn(&mut *game).contains("Impact"));

    let mut game = Scene::beside(Kind::Yellow, 1.5, Vec2::new(0.0, 4.0 / 3.0)).session();
    assert!(drawn(&mut *game).contains("closest 1.5") && drawn(&mut *game).contains("farthest 3.0"));
    tap(&mut *game, "path");
    assert!(!drawn(&mut *game).contains("closest"));

    let mut game = Scene::beside(Kind::Red, 4.9, Vec2::new(-2.4, 1.2)).session();
    tap(&mut *game, "assist");
    game.tick();
    assert!(drawn(&mut *game).contains("Too fast"));
}

#[test]
fn the_assist_says_why_it_will_not_work() {
    let mut game = Scene::void().session();
    tap(&mut *game, "assist");
    assert!(game.panel().note.unwrap().text.contains("only within 5 squares of a star"));
}

fn note(game: &mut dyn DynSession) -> String {
    game.panel().note.unwrap().text
}

fn in_lesson(scene: Scene, task: Task) -> Box<dyn DynSession> {
    scene.with(|it| it.lesson = Some(Lesson { task, safe_orbit: it.habitat })).session()
}

#[test]
fn the_lesson_answers_every_press_of_the_assist() {
    let mut game = in_lesson(Scene::void(), Task::Aim);
    for action in ["fast", "fast", "assist"] {
        tap(&mut *game, action);
    }
    ticks(&mut *game, 16 * 60);
    assert!(note(&mut *game).contains("only within 5 squares of a star"));

    let mut game = in_lesson(Scene::beside(Kind::Blue, 4.0, Vec2::new(0.0, 0.8)), Task::Brake);
    game.control(0, &Control::press("up"));
    tap(&mut *game, "assist");
    game.tick();
    assert!(note(&mut *game).contains("Let go first"));
    game.control(0, &Control::Release("up".into()));
    tap(&mut *game, "assist");
    game.tick();
    assert!(note(&mut *game).contains("steering you into orbit"));
}

#[test]
fn a_new_task_begins_slowly_unless_hurried() {
    let begun = || {
        let mut game = start::<Picoteras>(r#"{"lesson": true}"#);
        while game.panel().aim.starts_with('1') {
            assert_eq!(game.speed(), 1.0);
            game.tick();
        }
        game
    };
    let mut game = begun();
    ticks(&mut *game, 74);
    assert_eq!(game.speed(), 0.25);
    game.tick();
    assert_eq!(game.speed(), 1.0);
    let mut game = begun();
    tap(&mut *game, "fast");
    assert_eq!(game.speed(), 4.0);
}

#[test]
fn a_gauge_shows_when_it_is_filling() {
    let at =
        |energy| drawn(&mut *Scene::circling(Kind::Blue).with(|it| it.habitat.energy = energy).session());
    assert!(at(40.0).contains("↑40%") && !at(100.0).contains('↑'));
}

/// Keeps the room that each of the sky's labels takes.
#[derive(Default)]
struct Lettering(Vec<(String, Rect)>);

impl Painter for Lettering {
    fn fill_outline(&mut self, _: Outline, _: Ink) {}
    fn stroke_outline(&mut self, _: Outline, _: Pen) {}
    fn text(&mut self, text: &str, at: Point, font: Font) {
        if text.contains(' ') && !font.bold {
            let size = (text.chars().count() as f64 * font.size * 0.6, font.size);
            self.0.push((text.into(), Rect::from_center_size(at, size)));
        }
    }
    fn sprite(&mut self, _: Sprite, _: Rect, _: &dyn Fn(&mut dyn Painter)) {}
    fn push(&mut self, _: Layer) {}
    fn pop(&mut self) {}
}

#[test]
fn on_a_phone_labels_stay_whole_and_clear_of_each_other_and_of_the_habitat() {
    let frame = Frame { width: 390.0, height: 620.0, ..Frame::default() };
    let mut game = start::<Picoteras>(r#"{"seed": "18"}"#);
    let mut seen = 0;
    game.set_frame(frame.clone()).unwrap();
    for _ in 0..150 {
        fly(&mut *game, 40);
        let mut lettering = Lettering::default();
        game.render(&mut lettering);
        for (index, (text, place)) in lettering.0.iter().enumerate() {
            assert!(
                frame.bounds().contains_rect(*place) && !place.contains(frame.bounds().center()),
                "{text}"
            );
            assert_eq!(lettering.0[..index].iter().find(|(_, other)| other.overlaps(*place)), None, "{text}");
        }
        seen += lettering.0.len();
    }
    assert!(seen > 300, "{seen}");
}

#[test]
fn the_lesson_tells_a_finger_to_hold_a_button() {
    let mut game = in_lesson(Scene::circling(Kind::Yellow), Task::Stretch);
    assert!(
        note(&mut *game).contains("with {up} {left} {down} {right}")
            && !note(&mut *game).contains("arrow button")
    );
    game.set_frame(Frame { touch: true, ..Frame::default() }).unwrap();
    assert!(note(&mut *game).contains("Hold the arrow button"));
}

#[test]
fn the_last_task_never_stops_naming_the_alert() {
    let mut game = in_lesson(Scene::void().armed().swarm(true, 12, Vec2::new(4.0, 0.0)), Task::Repel);
    for _ in 0..1000 {
        game.tick();
        assert!(note(&mut *game).contains("{alert}"), "{}", note(&mut *game));
    }
}

#[test]
fn the_outnumbered_are_told_to_flee_and_an_idle_battle_counts_only_hits() {
    let mut game =
        Scene::void().swarm(true, 12, Vec2::new(4.0, 0.0)).with(|it| it.habitat.sentries = 8.0).session();
    ticks(&mut *game, 10);
    assert!(game.panel().aim.contains("Outnumbered") && note(&mut *game).contains("Flee"));
    ticks(&mut *game, 850);
    assert!(chronicle(&mut *game, value!({})).contains("Battle: we take 6 hits, and destroy no drones."));
}

#[test]
fn a_hint_names_the_arrow_only_while_it_shows() {
    let mut game = start::<Picoteras>(r#"{"seed": "18"}"#);
    let mut burns = 0;
    let mut coasts = 0;
    for _ in 0..150 {
        game.hint();
        game.render(&mut Places::default());
        let coasting = game.panel().status.contains("Guide: coast");
        let hint = note(&mut *game);
        assert!(!hint.contains(if coasting { "gold arrow" } else { "Coast" }), "{hint}");
        burns += u32::from(hint.contains("gold arrow"));
        coasts += u32::from(hint.contains("Coast"));
        fly(&mut *game, 10);
    }
    assert!(burns > 0 && coasts > 0);
}

#[test]
fn a_star_is_labelled_with_what_it_refills() {
    for (kind, word) in [(Kind::Red, "· sentries"), (Kind::Yellow, "· life"), (Kind::Blue, "· energy")] {
        assert!(drawn(&mut *Scene::circling(kind).session()).contains(word));
    }
}

/// Does as the lesson says, but some tenths of a second late. Returns the years that it took.
fn follow_the_lesson(lateness: usize, uses_assist: bool) -> u64 {
    let mut game = start::<Picoteras>(r#"{"lesson": true}"#);
    let mut seen = VecDeque::from(vec![String::new(); lateness]);
    for tenth in 0..4000 {
        game.render(&mut Places::default());
        let panel = game.panel();
        let view = parse(&game.view(None));
        if game.status() == Status::Won {
            return view["year"].as_u64().unwrap();
        }
        seen.push_back(panel.status.split("Guide:").nth(1).unwrap_or("").into());
        let guide = seen.pop_front().unwrap();
        let arrived = view["well"]["star"].as_u64().is_some_and(|star| {
            let kind = &view["sky"]["stars"][star as usize]["kind"];
            kind == if view["lesson"] == "build" { "red" } else { "blue" }
        });
        let hands_off = uses_assist && arrived;
        let pressing = !hands_off && (guide.contains("hold") || tenth % 5 == 0);
        for action in ["left", "right", "up", "down", "alert"] {
            let held = if action == "alert" {
                view["lesson"] == "repel"
            } else {
                pressing && guide.contains(action)
            };
            game.control(0, &if held { Control::press(action) } else { Control::Release(action.into()) });
        }
        if hands_off && view["habitat"]["assist"] == false && tenth % 10 == 0 {
            tap(&mut *game, "assist");
        }
        ticks(&mut *game, 6);
    }
    panic!("{lateness} tenths late, it stuck at {}", game.panel().aim)
}

#[test]
fn slow_hands_can_finish_the_lesson_by_its_arrow() {
    for lateness in [0, 2, 3, 4, 5] {
        for uses_assist in [true, false] {
            let years = follow_the_lesson(lateness, uses_assist);
            assert!(years < 180, "{lateness} tenths late, it took {years} years");
        }
    }
}

fn chronicle(game: &mut dyn DynSession, request: serde_json::Value) -> String {
    parse(&game.request(&request.to_string()).unwrap())["text"].as_str().unwrap().into()
}

#[test]
fn the_chronicle_tells_the_voyage_and_takes_the_players_words() {
    let mut game = start::<Picoteras>(r#"{"seed": "18"}"#);
    fly(&mut *game, 600);
    let hash = game.hash();
    chronicle(&mut *game, value!({"name": " Perséphone "}));
    chronicle(&mut *game, value!({"star": 0, "name": "Hearth"}));
    chronicle(&mut *game, value!({"line": "We are\nafraid."}));
    assert_refused(game.request(&value!({"line": "é".repeat(281)}).to_string()), "at most 280");
    assert_refused(game.request(r#"{"star": 99, "name": "x"}"#), "visited");
    assert_eq!(game.hash(), hash);

    let mut game = restore::<Picoteras>(&game.save()).unwrap();
    fly(&mut *game, 60_000);
    let text = chronicle(&mut *game, value!({}));
    let told = [
        "The chronicle of Perséphone\n",
        "Year 0: We cast off from our own sun, Hearth.",
        "Year 10: We are afraid.",
        "We reach the red dwarf ",
        "it is hostile",
        "begins to hunt",
        "Battle: ",
        " victory.\n",
        "Here our voyage ends.",
    ];
    assert!(told.iter().all(|line| text.contains(line)), "{text}");
    assert!(text.matches("Battle").count() <= 3, "{text}");
}

#[test]
fn a_victory_offers_both_ways_and_a_defeat_strikes_it_out() {
    let scene = Scene::beside(Kind::Yellow, 3.0, Vec2::ZERO);
    let mut game = scene.with(|state| (state.clock, state.tally.score) = (119_999, 30)).session();
    game.tick();
    drawn(&mut *game);
    let ending = game.panel().ending.unwrap();
    assert_eq!((&*ending.title, &*ending.figures[0].1), ("Survivor victory", "30 × 4"));
    assert_eq!((&*ending.rating.figure, ending.rating.meter), ("120", Some(Meter::out_of_three(2))));
    assert_eq!((ending.buttons.len(), game.speed()), (2, 0.0));
    assert_eq!(parse(&game.view(None))["victories"], value!([Victory::Survivor]));

    tap(&mut *game, "continue");
    ticks(&mut *game, 241);
    drawn(&mut *game);
    assert!(game.panel().ending.unwrap().story.contains("victory is cancelled"));
    assert_eq!(game.panel().ending.unwrap().rating.verdict, "A victory slipped away");
    assert!(chronicle(&mut *game, value!({})).contains("Survivor victory. (Cancelled.)"));
}

#[test]
fn a_long_voyage_that_is_lost_at_home_is_measured_in_years() {
    let scene = Scene::beside(Kind::Yellow, 3.0, Vec2::ZERO);
    let mut game = scene.with(|state| state.clock = 1990 * 60).session();
    ticks(&mut *game, 300);
    drawn(&mut *game);
    let rating = game.panel().ending.unwrap().rating;
    assert!(rating.figure.ends_with(" of 2,000") && rating.verdict == "So close", "{rating:?}");
}
