//! Building a level, by pointer, by keys and by form.

use curio::engine::control::{Control, Pointer, PointerPhase, Press};
use curio::engine::paint::Svg;
use curio::engine::random::Random;
use curio::engine::{Interactive, json};
use curio::games::group::rules::{Count, Level, LevelChoice, Spot};
use curio::games::group::workshop::{Workshop, blank, describe};
use serde_json::{Value, json};

use super::{always, flat, roll};
use crate::support::assert_refused;
use crate::test;

struct Hand(Workshop);

impl Hand {
    fn blank() -> Self {
        Self(Workshop::new(blank()).unwrap())
    }

    fn press(&mut self, actions: &str) -> &mut Self {
        actions.split(' ').for_each(|action| self.0.control(0, &Control::press(action)));
        self
    }

    fn finger(&mut self, id: i32, phase: PointerPhase, (x, y): (f64, f64)) {
        self.0.control(0, &Control::Pointer(Pointer { phase, x, y, touch: false, id }));
    }

    fn at(&self, (x, y): (f64, f64)) -> (f64, f64) {
        self.0.on_canvas(Spot(x, y)).into()
    }

    fn drag(&mut self, from: (f64, f64), to: (f64, f64)) -> &mut Self {
        let (from, to) = (self.at(from), self.at(to));
        for (phase, at) in [(PointerPhase::Down, from), (PointerPhase::Move, to), (PointerPhase::Up, to)] {
            self.finger(1, phase, at);
        }
        self
    }

    fn click(&mut self, points: &[(f64, f64)]) -> &mut Self {
        points.iter().for_each(|&point| _ = self.drag(point, point));
        self
    }

    fn edit(&mut self, field: &str, change: impl FnOnce(&mut Level)) -> Result<(), curio::engine::Refusal> {
        let mut level = self.0.level().clone();
        change(&mut level);
        self.0.request(&json!({"edit": {"level": level, "field": field}}).to_string()).map(drop)
    }

    /// Compares as numbers, so that 2 is 2.0.
    #[track_caller]
    fn has(&self, pointer: &str, expected: Value) {
        let plain =
            |value: &Value| value.to_string().replace(".0,", ",").replace(".0]", "]").replace(".0}", "}");
        let found = json!(self.0.level()).pointer(pointer).cloned().unwrap_or_default();
        assert_eq!(plain(&json!([found])), plain(&json!([expected])));
    }

    fn faults(&mut self) -> Vec<String> {
        self.0.status().faults.iter().map(|(it, _)| format!("{}: {}", it.field, it.reason)).collect()
    }
}

#[test]
fn each_sheet_is_built_on_by_itself_and_none_is_lost() {
    let first = flat(json!({"look": "minds", "finishes": [{"rect": [3, 0, 1, 2]}]}));
    let mut hand = Hand(Workshop::new(json::read(&first.to_string()).unwrap()).unwrap());
    hand.0.request(r#""add_sheet""#).unwrap();
    hand.press("spawner").click(&[(6.0, 0.0)]);
    hand.has("/spawners/1", Value::Null);
    hand.has("/sheets/0/spawners/1/at/0", json!(6));
    assert_eq!(hand.0.status().selected.unwrap().further_sheet, Some(0));

    hand.edit("", |level| level.sheets[0].spawners[1].at.1 = 0.0).unwrap();
    hand.0.request(r#"{"sheet": 0}"#).unwrap();
    let (fault, place) = hand.0.status().faults.remove(0);
    assert_eq!(place, "Sheet B, spawner 2, place");
    hand.0.request(&json!({"reveal": fault.field}).to_string()).unwrap();
    assert_eq!((hand.0.status().sheet, hand.0.status().selected.unwrap().index), (1, Some(1)));

    hand.press("line").click(&[(2.0, 3.0), (4.0, 3.0)]);
    let kept = hand.0.level_to_keep();
    assert_eq!((kept.terrain.len(), kept.sheets[0].terrain.len()), (1, 2));
    hand.0.request(r#""add_sheet""#).unwrap();
    assert_refused(hand.0.request(r#""add_sheet""#), "at most 2 beside its first");

    let three = hand.0.level().clone();
    hand.0.request(r#"{"sheet": 0}"#).unwrap();
    hand.0.request(r#""remove_sheet""#).unwrap();
    assert_eq!(hand.0.level().each_sheet(), three.each_sheet()[1..]);
    hand.press("undo");
    assert_eq!(*hand.0.level(), three);
}

#[test]
fn adding_and_removing_sheets_leaves_each_its_own_group() {
    let mut larger = super::sheets::sheet(9.0);
    larger["group_size"] = json!(9);
    let edited = |sheets: Value, sheet: u32, request: &str| {
        let level = flat(json!({"engine": {"group_size": 3}, "sheets": sheets}));
        let mut workshop = Workshop::new(json::read(&level.to_string()).unwrap()).unwrap();
        workshop.request(&json!({"sheet": sheet}).to_string()).unwrap();
        workshop.request(request).unwrap();
        workshop.level().each_sheet().iter().map(|sheet| sheet.engine.group_size).collect::<Vec<_>>()
    };
    assert_eq!(edited(json!([larger]), 1, r#""add_sheet""#), [3, 9, 9]);
    assert_eq!(edited(json!([larger, super::sheets::sheet(9.0)]), 0, r#""remove_sheet""#), [9, 3]);
}

#[test]
fn a_goal_that_one_sheet_could_never_meet_is_a_mistake() {
    let mut small = super::sheets::sheet(9.0);
    small["group_size"] = json!(2);
    let goals = json!([{"text": "Get home", "save": 3}]);
    let level = flat(json!({"engine": {"group_size": 4}, "goals": goals, "sheets": [small]}));
    let mut hand = Hand(Workshop::new(json::read(&level.to_string()).unwrap()).unwrap());
    assert_eq!(hand.faults(), ["goals[0]: save: asks for 3 units, and the group has only 2, on sheet B"]);
}

#[test]
fn terrain_is_drawn_by_drags_and_by_clicks_and_snaps() {
    let mut hand = Hand::blank();
    hand.drag((0.1, 0.2), (5.9, 1.1))
        .has("/terrain/0", json!({"type": "polyline", "points": [[0, 0], [6, 1]]}));
    hand.click(&[(6.0, 1.0), (8.0, 3.0), (9.0, 2.0), (9.0, 2.0)])
        .has("/terrain/1/points", json!([[6, 1], [8, 3], [9, 2]]));
    hand.press("block").drag((10.0, 0.0), (12.0, -2.0));
    hand.has("/terrain/2", json!({"type": "polygon", "points": [[10, -2], [12, -2], [12, 0], [10, 0]]}));
    hand.click(&[(14.0, 0.0), (16.0, 0.0), (19.0, 5.0)]).press("undo").click(&[(15.0, 2.0), (14.0, 0.0)]);
    hand.has("/terrain/3/points", json!([[14, 0], [16, 0], [15, 2]]));

    hand.press("snap line")
        .drag((1.23, 5.0), (3.0, 5.0))
        .press("snap snap snap")
        .drag((1.25, 5.05), (1.3, 7.2));
    hand.has("/terrain/5/points", json!([[1.2, 5], [1.5, 7]]));
}

#[test]
fn a_shape_is_moved_reshaped_split_and_deleted_and_each_is_undone() {
    let mut hand = Hand::blank();
    hand.drag((0.0, 0.0), (8.0, 0.0)).press("select").drag((2.0, 0.0), (3.1, 1.1));
    hand.has("/terrain/0/points", json!([[1, 1], [9, 1]]));
    hand.drag((9.0, 1.0), (9.0, 3.0)).drag((5.0, 2.0), (5.0, 0.0));
    hand.has("/terrain/0/points", json!([[1, 1], [5, 0], [9, 3]]));
    hand.press("delete").has("/terrain/0/points", json!([[1, 1], [9, 3]]));
    hand.press("duplicate").has("/terrain/1/points", json!([[2, 2], [10, 4]]));
    hand.press("delete").has("/terrain/1", Value::Null);
    let built = hand.0.level().clone();
    hand.press(&["undo"; 7].join(" "));
    assert!(*hand.0.level() == blank() && !hand.0.status().can_undo);
    assert_eq!(*hand.press(&["redo"; 7].join(" ")).0.level(), built);
}

#[test]
fn an_arc_is_round_and_stays_so_when_it_is_reshaped() {
    let mut hand = Hand::blank();
    let is_round = |hand: &Hand, center: (f64, f64), radius: f64| {
        let points = &hand.0.level().terrain[0].points;
        points.len() > 12
            && points.iter().all(|it| (it.point().distance(center.into()) - radius).abs() < 0.002)
    };
    hand.press("arc").drag((2.0, 4.0), (10.0, 4.0)).click(&[(6.0, 0.0)]);
    assert!(
        is_round(&hand, (6.0, 4.0), 4.0) && hand.0.level().terrain[0].points.iter().all(|it| it.1 <= 4.0)
    );
    hand.press("select").click(&[(6.0, 0.0)]).drag((6.0, 0.0), (6.0, 6.0));
    assert!(is_round(&hand, (6.0, 1.0), 5.0));
    assert_eq!(hand.0.status().selected.unwrap().kind, "Arc");
    hand.drag((6.0, 6.0), (6.0, 4.0)).has("/terrain/0/points", json!([[2, 4], [10, 4]]));
}

#[test]
fn every_prop_is_placed_and_resized_and_a_plate_moves_without_its_gate() {
    let mut hand = Hand::blank();
    hand.press("spawner").click(&[(1.0, 3.0)]).has("/spawners", json!([{"at": [1, 3], "period": 2}]));
    hand.press("finish").click(&[(18.0, 0.0)]).drag((18.5, 2.0), (20.0, 3.0));
    hand.has("/finishes", json!([{"rect": [17.5, 0, 2.5, 3]}]));
    hand.press("zone").drag((5.0, 2.0), (3.0, 0.0)).has("/props/0/rect", json!([3, 0, 2, 2]));
    hand.has("/palette", json!(["zone_entered", "in_zone"]));
    hand.press("spikes").drag((6.0, 0.0), (9.0, 0.0)).has("/props/1/rect", json!([6, 0, 3, 0.3]));
    hand.press("spring").click(&[(10.0, 0.0)]).drag((10.0, 0.15), (11.0, 0.15));
    hand.has("/props/2", json!({"type": "spring", "rect": [10.5, 0, 1, 0.3], "speed": 9}));
    hand.press("gate").drag((16.0, 4.0), (16.0, 7.0)).drag((13.0, 4.5), (3.0, 6.5));
    hand.has("/props/3/plate", json!([2, 6, 2, 1]));
    hand.has("/props/3/points", json!([[16, 7], [16, 4]]));
    hand.press("delete").has("/props/3", Value::Null);
    hand.drag((5.0, -3.5), (5.0, -2.0)).press("delete").has("/kill_y", json!(-2));
    hand.click(&[(5.0, 9.0)]).drag((21.0, 9.0), (19.0, 8.0)).has("/view", json!([-1, -4, 20, 12]));
    assert!(hand.0.level().validate().is_ok());
}

#[test]
fn keys_alone_draw_select_and_resize() {
    let mut hand = Hand::blank();
    let stride = Control::Press(Press { action: "right".into(), shift: true, repeat: false });
    hand.press("place").0.control(0, &stride);
    hand.press("down place done").has("/terrain/0/points", json!([[10, 2.5], [12, 2]]));
    hand.press("finish place place place place up right").has("/finishes/0/rect", json!([11.5, 2, 1.5, 2.5]));
    assert_eq!(hand.0.panel().status, "Finish, handle 3: 13, 4.5");
    hand.press("done next left left split up")
        .has("/terrain/0/points", json!([[9, 2.5], [10, 2.75], [11, 2]]));
    hand.press("undo undo undo").has("/terrain/0/points", json!([[10, 2.5], [12, 2]]));
}

#[test]
fn a_second_finger_gives_up_the_drag_and_zooms_instead() {
    let mut hand = Hand::blank();
    hand.press("finish").click(&[(10.0, 0.0)]);
    let level = hand.0.level().clone();
    let (x, y) = hand.at((10.0, 1.0));
    let width = |it: &Hand| it.at((1.0, 0.0)).0 - it.at((0.0, 0.0)).0;
    let before = width(&hand);
    hand.finger(1, PointerPhase::Down, (x, y));
    hand.finger(1, PointerPhase::Move, (x + 50.0, y));
    hand.finger(2, PointerPhase::Down, (x + 150.0, y));
    hand.finger(2, PointerPhase::Move, (x + 250.0, y));
    [1, 2].into_iter().for_each(|id| hand.finger(id, PointerPhase::Up, (x, y)));
    assert!((width(&hand) / before - 2.0).abs() < 1e-9 && *hand.0.level() == level);
    assert_eq!(hand.0.panel().status, "Finish: 10, 1");
}

#[test]
fn a_spawner_put_on_the_ground_stands_on_it_and_plain_goal_words_follow_their_number() {
    let mut hand = Hand::blank();
    hand.drag((0.0, 0.0), (9.0, 0.0))
        .press("spawner")
        .click(&[(2.0, 0.0)])
        .has("/spawners/0/at", json!([2, 1]));
    hand.edit("", |level| level.goals[0].save = Some(Count::Some(4))).unwrap();
    hand.has("/goals/0/text", json!("Bring 4 home"));
    hand.edit("", |level| level.goals[0].text = "Bring Odysseus home".into()).unwrap();
    hand.edit("", |level| level.goals[0].save = Some(Count::Some(2))).unwrap();
    hand.has("/goals/0/text", json!("Bring Odysseus home"));
}

#[test]
fn every_mistake_is_listed_at_once_and_the_draft_is_kept() {
    let mut hand = Hand::blank();
    hand.press("block").click(&[(0.0, 0.0), (4.0, 4.0), (4.0, 0.0), (0.0, 4.0), (0.0, 0.0)]);
    hand.press("spawner").click(&[(0.5, 2.0)]).press("line").drag((8.0, 0.0), (12.0, 0.0));
    hand.press("select").click(&[(9.0, 0.0)]).drag((12.0, 0.0), (8.0, 0.0));
    hand.edit("", |level| level.engine.max_speed = 99.0).unwrap();
    assert_eq!(
        hand.faults(),
        [
            "engine: max_speed: must be from 0 to 20",
            "terrain[0]: points: the edges from points 0 and 2 cross each other",
            "terrain[1]: points[1]: repeats the point before it",
            "spawners[0]: at: is inside a wall",
        ]
    );
    assert_eq!(Hand(Workshop::new(hand.0.level().clone()).unwrap()).faults().len(), 4);
    hand.0.request(r#"{"reveal": "spawners[0]: at"}"#).unwrap();
    assert_eq!(hand.0.status().selected.unwrap().kind, "Spawner");
}

#[test]
fn what_passes_a_limit_is_refused_and_changes_nothing() {
    let mut hand = Hand::blank();
    assert_refused(hand.edit("", |level| level.view.2 = 1e308), "view's width: must be from 2 to 2000");
    (0..65).for_each(|_| _ = hand.press("zone place"));
    assert_eq!(hand.0.panel().note.unwrap().text, "Props: a level holds at most 64");
    assert!(hand.0.level().props.len() == 64 && hand.0.level().view == blank().view);
    let pointless = flat(json!({"terrain": [{"type": "polygon", "points": []}]}));
    assert_refused(Workshop::new(json::read(&pointless.to_string()).unwrap()), "there must be at least 3");
}

#[test]
fn typing_is_undone_as_one_edit_and_a_proof_is_no_edit() {
    let mut hand = Hand::blank();
    hand.edit("palette", |level| level.palette.push("freeze".into())).unwrap();
    ["S", "Sl", "Slope"].into_iter().for_each(|name| hand.edit("name", |it| it.name = name.into()).unwrap());
    let program =
        json!({"version": 1, "triggers": [roll("right"), always("landed", json!({"type": "freeze"}))]});
    hand.0.request(&json!({"solved": {"goal": 0, "solution": {"program": program}}}).to_string()).unwrap();
    hand.press("undo").has("/name", json!("My level"));
    hand.has("/goals/0/solution/program", program);
}

/// A level with a floor, a spawner and a finish, which a test has just won with Freeze.
fn won_level() -> Hand {
    let level = flat(json!({"finishes": [{"rect": [5, 0, 1, 2]}], "engine": {"group_size": 6}}));
    let mut hand = Hand(Workshop::new(json::read(&level.to_string()).unwrap()).unwrap());
    let program = json!({"version": 1, "triggers": [always("signal", json!({"type": "freeze"}))]});
    hand.0.request(&json!({"solved": {"goal": 0, "solution": {"program": program}}}).to_string()).unwrap();
    hand
}

#[test]
fn a_proof_outlasts_its_piece_being_off_even_across_a_reload() {
    let mut hand = won_level();
    let before = hand.0.level().clone();
    hand.edit("", |level| level.palette.clear()).unwrap();
    assert_eq!((hand.faults(), hand.0.status().won), (vec![], vec![false]));
    assert_eq!(hand.0.level().playable().goals[0].solution, None);

    let mut reloaded = Hand(Workshop::new(hand.0.level().clone()).unwrap());
    reloaded.edit("", |level| level.palette.clone_from(&before.palette)).unwrap();
    assert_eq!(reloaded.0.level().playable(), before);
}

#[test]
fn it_says_won_only_of_the_level_that_a_test_has_won() {
    let says_won = |hand: &mut Hand| hand.0.panel().aim.starts_with("Won once");
    let mut hand = won_level();
    assert!(says_won(&mut hand));
    hand.edit("", |level| level.name = "Renamed".into()).unwrap();
    assert!(says_won(&mut hand));
    assert!(!says_won(hand.press("line").drag((3.0, 0.0), (3.0, 5.0))));
    assert!(says_won(hand.press("undo")));

    let copy = LevelChoice::Campaign(1).level().unwrap();
    assert!(!says_won(&mut Hand(Workshop::new(copy).unwrap())));
}

#[test]
fn plain_words_follow_both_of_a_goals_numbers() {
    let mut hand = Hand::blank();
    for (save, kill, words) in [
        (Some(Count::Some(1)), Some(Count::Some(3)), "Bring one home and lose 3"),
        (None, Some(Count::Some(3)), "Lose 3"),
        (None, None, "Lose 3"),
        (Some(Count::All), Some(Count::Some(1)), "Bring the rest home and lose one"),
        (Some(Count::Some(0)), Some(Count::All), "Lose them all"),
    ] {
        hand.edit("", |level| (level.goals[0].save, level.goals[0].kill) = (save, kill)).unwrap();
        hand.has("/goals/0/text", json!(words));
    }
}

#[test]
fn a_goal_that_cannot_be_meant_is_a_mistake() {
    let goal = |goal: Value| json!({"engine": {"group_size": 6}, "goals": [goal]});
    let narrow = json!([{"rect": [5, 0, 1, 2], "capacity": 1}]);
    let two = json!([{"text": "Two", "save": 2}]);
    for (changes, mistake) in [
        (goal(json!({"text": "", "save": 9})), "save: asks for 9 units, and the group has only 6"),
        (goal(json!({"text": "", "save": 4, "kill": 3})), "save: asks for 7 units"),
        (goal(json!({"text": "", "save": 0})), "save: asks for nothing"),
        (goal(json!({"text": "", "save": 1, "group_min": 7})), "group_min: is more than the group of 6"),
        (goal(json!({"text": "", "save": 1, "group_max": 5})), "group_max: is less than the group of 6"),
        (goal(json!({"text": "Bring 9 home", "save": 1})), "which mean “Bring one home”"),
        (goal(json!({"text": "Bring three home", "save": 1})), "which mean “Bring one home”"),
        (goal(json!({"text": "Get 5 units home safely", "save": 1})), "which mean “Bring one home”"),
        (goal(json!({"text": "Save five!", "save": 1})), "which mean “Bring one home”"),
        (json!({"engine": {"group_size": 6}, "goals": two, "finishes": narrow}), "room for only 1"),
        (json!({"engine": {"group_size": 6, "finish_pool": 1}, "goals": two}), "only for the last 1"),
    ] {
        let faults = Hand(Workshop::new(json::read(&flat(changes).to_string()).unwrap()).unwrap()).faults();
        assert!(faults.len() == 1 && faults[0].contains(mistake), "{faults:?} should say {mistake}");
    }
}

#[test]
fn a_draft_that_is_too_dense_opens_to_be_mended() {
    let level = flat(super::formats::scribble(4999));
    let mut hand = Hand(Workshop::new(json::read(&level.to_string()).unwrap()).unwrap());
    assert_eq!(hand.faults(), ["density: more than 100 edges overlap near 0, -1; spread them out"]);
    hand.edit("", |level| level.terrain[0].points.truncate(2)).unwrap();
    assert!(hand.faults().is_empty());
}

#[test]
fn a_shape_in_hand_is_part_of_what_is_kept() {
    let mut hand = Hand::blank();
    hand.press("line").click(&[(0.0, 0.0), (4.0, 0.0), (6.0, 2.0)]);
    let kept = hand.0.level_to_keep();
    assert_eq!(kept.terrain[0].points, [Spot(0.0, 0.0), Spot(4.0, 0.0), Spot(6.0, 2.0)]);
    assert_eq!(*hand.press("done").0.level(), kept);
}

#[test]
fn every_campaign_level_comes_out_as_it_went_in() {
    for number in 1..=48 {
        let level = LevelChoice::Campaign(number).level().unwrap();
        let mut hand = Hand(Workshop::new(level.clone()).unwrap());
        for _ in 0..40 {
            hand.press("next right").0.render(&mut Svg::default());
            assert_ne!(hand.0.status().revision, 0);
            hand.press("undo");
        }
        hand.edit("name", |_| {}).unwrap();
        assert!(*hand.0.level() == level && hand.faults().is_empty(), "{}", level.name);
    }
}

#[test]
fn no_run_of_keys_and_pointers_breaks_it_or_defeats_undo() {
    let description = describe();
    let actions: Vec<&str> = description
        .tools
        .iter()
        .chain(&description.actions)
        .map(|it| it.name.as_str())
        .chain(["undo", "redo"])
        .collect();
    let phases =
        [PointerPhase::Down, PointerPhase::Move, PointerPhase::Move, PointerPhase::Up, PointerPhase::Cancel];
    for seed in (1..=16).chain([28, 32, 38, 40]) {
        let mut random = Random::new(seed.into());
        let level = LevelChoice::Campaign(seed).level().unwrap();
        let mut hand = Hand(Workshop::new(level.clone()).unwrap());
        for step in 0..800 {
            let mut roll = |count: usize| random.below(count as u32) as usize;
            let (from, to) = [(); 2].map(|()| (roll(24) as f64, roll(10) as f64 - 3.0)).into();
            match roll(8) {
                0 => hand.finger(roll(2) as i32, phases[roll(5)], hand.at(from)),
                1 => _ = hand.drag(from, to),
                2 => _ = hand.click(&[from]),
                _ => _ = hand.press(actions[roll(actions.len())]),
            }
            hand.0.status();
            hand.0.panel();
            if step % 50 == 0 {
                hand.0.render(&mut Svg::default());
                hand.finger(0, PointerPhase::Cancel, from);
                assert!(Workshop::new(json::read(&json::write(hand.0.level())).unwrap()).is_ok());
            }
        }
        assert_ne!(*hand.0.level(), level);
        while hand.0.status().can_undo {
            hand.press("undo");
        }
        assert_eq!(*hand.0.level(), level);
    }
}
