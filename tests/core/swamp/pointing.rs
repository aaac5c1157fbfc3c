//! A tap does what was under the finger, and nothing else.

use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::random::Random;
use curio::engine::{DynSession, Frame, Status};
use curio::games::swamp::GhostInTheSwamp;
use curio::games::swamp::rules::Item;
use kurbo::{Point, Rect};
use serde_json::{Value, json};

use super::screen::{note, press, showing};
use super::{scene, strip};
use crate::canvas::{Canvas, Words, sized};
use crate::support::{parse, pause, restore, start};
use crate::test;

const POWERS: [&str; 5] = ["Spook", "Swap", "Light", "Teleport", "Land"];

/// Where a board lies on a canvas.
struct Chart {
    frame: Frame,
    board: Rect,
    rows: f64,
    is_turned: bool,
}

impl Chart {
    /// Arming a power dims exactly the board, so the game must have one to use.
    fn of(game: &mut dyn DynSession, frame: Frame) -> Self {
        press(game, &["power"]);
        let fills = Canvas::of(game, &frame).fills;
        press(game, &["power"]);
        let dimmed = fills.iter().filter(|(_, color)| (color.opacity() - 0.45).abs() < 0.005);
        let board = dimmed.map(|(place, _)| *place).max_by(|a, b| a.area().total_cmp(&b.area())).unwrap();
        let rows = parse(&game.view(None))["board"].as_array().unwrap().len() as f64;
        Self { is_turned: board.height() > board.width(), frame, board, rows }
    }

    fn cell(&self, x: f64, y: f64) -> Rect {
        let side = self.board.size().min_side() / self.rows;
        let (column, row) = if self.is_turned { (self.rows - 1.0 - y, x) } else { (x, y) };
        Rect::from_origin_size(self.board.origin() + (column * side, row * side), (side, side))
    }

    fn place(&self, spot: &Value) -> Rect {
        self.cell(spot["x"].as_f64().unwrap(), spot["y"].as_f64().unwrap())
    }
}

fn tap(game: &mut dyn DynSession, Point { x, y }: Point) {
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        game.control(0, &Control::Pointer(Pointer { phase, x, y, touch: true, id: 1 }));
    }
}

fn tags(game: &mut dyn DynSession, frame: &Frame) -> Vec<Words> {
    let mut words = Canvas::of(game, frame).words;
    let is_tag = |text: &str| POWERS.iter().any(|it| text.starts_with(it)) && !text.contains("a harbor");
    words.retain(|words| is_tag(&words.text));
    words
}

fn input_for(deed: &Value) -> String {
    json!({ if deed["power"].is_null() { "move" } else { "power" }: deed["direction"] }).to_string()
}

/// The hash that `act` leaves, if it plays a turn. The turn is then taken back.
fn outcome_of(game: &mut dyn DynSession, act: impl FnOnce(&mut dyn DynSession)) -> Option<u64> {
    let steps = game.summary().steps;
    act(game);
    let outcome = (game.summary().steps > steps).then(|| game.hash().0);
    outcome.inspect(|_| game.undo().unwrap())
}

/// A Spook is in reach to the right, and a harbor lies the same way, past the end of the boardwalk.
fn beside_a_tourist() -> Box<dyn DynSession> {
    let mut game = start::<GhostInTheSwamp>(r#"{"seed": "2"}"#);
    press(&mut *game, &["left", "up", "left", "left"]);
    game
}

#[test]
fn a_tap_on_a_harbor_reads_it_and_spares_the_tourist_in_line_with_it() {
    let mut game = beside_a_tourist();
    let chart = Chart::of(&mut *game, Frame::default());
    tap(&mut *game, chart.cell(5.0, 6.0).center());
    assert_eq!((game.summary().steps, note(&mut *game).as_str()), (4, "A dark harbor."));
}

/// Calls `check` on each turn of a game that is won, and of some aimless ones.
fn on_many_turns(mut check: impl FnMut(&mut dyn DynSession)) {
    let mut won = restore::<GhostInTheSwamp>(include_str!("../../fixtures/swamp.json")).unwrap();
    while won.undo().is_ok() {
        check(&mut *restore::<GhostInTheSwamp>(&won.save()).unwrap());
    }
    let mut random = Random::new(7);
    for seed in 1..=8 {
        let mut game = start::<GhostInTheSwamp>(&format!(r#"{{"seed": "{seed}"}}"#));
        while game.status() == Status::Playing && game.summary().steps < 40 {
            check(&mut *game);
            let legal = parse(&game.view(None))["legal"].as_array().unwrap().clone();
            game.step(&input_for(random.pick(&legal).unwrap()), None).unwrap();
        }
    }
}

#[test]
fn on_every_turn_each_figure_is_uncovered_and_a_tap_on_it_acts_on_nothing_else() {
    let frames = [sized(960.0, 675.0), sized(390.0, 490.0), sized(320.0, 330.0), sized(400.0, 320.0)];
    let charts = frames.map(|frame| Chart::of(&mut *beside_a_tourist(), Frame { touch: true, ..frame }));
    let mut taps = 0;
    let mut tags_seen = 0;
    let mut faults = Vec::new();
    on_many_turns(|game| {
        let view = parse(&game.view(None));
        let list = |name: &str| view[name].as_array().unwrap().iter();
        let play =
            |game: &mut dyn DynSession, deed| outcome_of(game, |it| drop(it.step(&input_for(deed), None)));
        let deeds: Vec<_> = list("legal").map(|deed| (&deed["target"], play(game, deed))).collect();
        for chart in &charts {
            let tags = tags(game, &chart.frame);
            tags_seen += tags.len();
            for spot in list("humans").chain(list("harbors")).map(|it| &it["at"]).chain([&view["you"]]) {
                let cell = chart.place(spot);
                let case = |fault| format!("turn {} on {:?}: {spot} {fault}", view["turn"], chart.board);
                faults.extend(tags.iter().filter(|tag| tag.place.overlaps(cell)).map(|_| case("is covered")));
                let inside = cell.inset(-1.0);
                for point in [inside.center(), inside.origin(), Point::new(inside.x1, inside.y1)] {
                    let outcome = outcome_of(game, |game| tap(game, point));
                    let is_meant = outcome.is_none() || deeds.contains(&(spot, outcome));
                    faults.extend((!is_meant).then(|| case("played something else")));
                    taps += 1;
                }
            }
        }
    });
    println!("{taps} taps, {tags_seen} tags");
    assert!(taps > 40_000 && tags_seen > 400, "{taps} taps, {tags_seen} tags");
    assert!(faults.is_empty(), "{} faults, such as {:#?}", faults.len(), &faults[..faults.len().min(5)]);
}

#[test]
fn on_every_turn_a_tap_on_a_tag_uses_the_power_that_it_names() {
    let frame = Frame { touch: true, ..sized(320.0, 330.0) };
    on_many_turns(|game| {
        let view = parse(&game.view(None));
        let powers = view["legal"].as_array().unwrap().iter().filter(|deed| !deed["power"].is_null());
        for (deed, tag) in powers.zip(tags(game, &frame)) {
            let meant = outcome_of(game, |game| drop(game.step(&input_for(deed), None)));
            // A power that loses at once is asked about first.
            let mut tapped = || {
                Canvas::of(game, &frame);
                outcome_of(game, |game| tap(game, tag.place.center()))
            };
            assert_eq!(tapped().or_else(tapped), meant, "turn {}: {tag:?}", view["turn"]);
        }
    });
}

#[test]
fn a_human_behind_the_target_is_read_even_while_powers_are_armed() {
    let mut game = showing(strip("@ - T> - S> -"));
    let chart = Chart::of(&mut *game, Frame::default());
    press(&mut *game, &["power"]);
    tap(&mut *game, chart.cell(5.0, 1.0).center());
    assert!(note(&mut *game).starts_with("The Scout sees 4"));
    tap(&mut *game, chart.cell(6.0, 1.0).center());
    assert_eq!(game.summary().steps, 0);
}

#[test]
fn a_second_tap_on_someone_out_of_reach_says_what_is_missing() {
    let mut game = showing(scene(&["T< - @ . . S?", ". . . . . -"]));
    let chart = Chart::of(&mut *game, Frame::default());
    tap(&mut *game, chart.cell(5.0, 0.0).center());
    assert!(note(&mut *game).starts_with("The Scout sees 4"));
    tap(&mut *game, chart.cell(5.0, 0.0).center());
    assert_eq!(note(&mut *game), "You need the Parrot to reach across the swamp.");
}

#[test]
fn a_tap_on_a_target_that_could_lose_the_game_reads_it_first() {
    let mut game =
        showing(scene(&["@ - S< - - - - - S<"]).mana(1).with(|it| it.humans[1].at = super::at(7, 0)));
    let chart = Chart::of(&mut *game, Frame::default());
    (0..2).for_each(|_| tap(&mut *game, chart.cell(2.0, 0.0).center()));
    assert_eq!(game.summary().steps, 0);
    assert!(note(&mut *game).ends_with("This Spook is risky: tap again if you mean it."));
    pause(&mut *game);
    tap(&mut *game, chart.cell(2.0, 0.0).center());
    assert_eq!(parse(&game.view(None))["spooked"], 1);
}

#[test]
fn the_second_half_of_a_double_tap_fires_no_power() {
    let mut game =
        showing(scene(&["@ - - -", ". . H .", ". . . ."]).possessed().with(|it| it.you = super::at(2, 0)));
    let chart = Chart::of(&mut *game, Frame::default());
    press(&mut *game, &["left"]);
    let dock = chart.cell(2.0, 0.0).center();
    tap(&mut *game, dock);
    // Wherever the new tag has landed, the finger comes down on it at once.
    let at_once = Frame { time: Some(0.0), ..Frame::default() };
    let tag = tags(&mut *game, &at_once)[0].place.center();
    tap(&mut *game, tag);
    assert_eq!(game.summary().steps, 2);
    Canvas::of(&mut *game, &Frame { time: Some(400.0), ..at_once });
    tap(&mut *game, tag);
    assert_eq!(game.summary().steps, 3);
}

#[test]
fn the_second_half_of_a_double_tap_on_a_power_takes_no_step() {
    let mut game = showing(scene(&["@ - T> - -", ". . . . S?"]));
    let chart = Chart::of(&mut *game, Frame::default());
    tap(&mut *game, chart.cell(2.0, 0.0).center());
    tap(&mut *game, chart.cell(1.0, 0.0).center());
    assert_eq!((game.summary().steps, &parse(&game.view(None))["spooked"]), (1, &json!(1)));
    pause(&mut *game);
    tap(&mut *game, chart.cell(1.0, 0.0).center());
    assert_eq!(game.summary().steps, 2);
}

#[test]
fn a_human_is_not_said_to_carry_what_you_have_won_back() {
    let mut game = showing(scene(&["T< - @ . . .", ". . . . . S?"]).holding(&[Item::Rum]));
    let chart = Chart::of(&mut *game, Frame::default());
    tap(&mut *game, chart.cell(5.0, 1.0).center());
    assert_eq!(note(&mut *game), "The Scout sees 4 squares, and costs 2 to Spook. He carries nothing.");
}
