//! The odyssey: its tales, its swarms, its modules, and the players that it is measured by.

use std::collections::BTreeSet;

use curio::engine::{GameDefinition, Pilot, Status};
use curio::games::picoteras::pilot::Navigator;
use curio::games::picoteras::pilot::lazy::{Still, Straight, Whimsical};
use curio::games::picoteras::proof::play_out;
use curio::games::picoteras::rules::odyssey::{Breed, Effect, Fate, Lure, Module, Odyssey, TALES};
use curio::games::picoteras::rules::{Decision, Defeat, Illegal, Outcome, Stance};

use super::screen::tap;
use super::*;
use crate::support::{assert_refused, fly, parse, start};
use crate::test;

const DRIVE: Input = Input { drive: true, ..COAST };
/// A star with nothing but empty space for 20 squares round it, and a place in that space.
const LONE: Vec2 = Vec2::new(160.0, 100.0);
const OPEN: Vec2 = Vec2::new(160.0, 80.0);

fn choose(index: u8) -> Input {
    Input::deciding(Decision::Choose(index))
}

fn odyssey(view: &View) -> &Odyssey {
    view.odyssey.as_ref().unwrap()
}

impl Scene {
    /// The first region with no swarm, and with its second star, a yellow one, moved far from the rest.
    fn voyage(at: Vec2, velocity: (f64, f64)) -> Self {
        Self(Odyssey::start(1)).with(|state| {
            state.swarms.clear();
            Rc::make_mut(&mut state.sky.stars)[1] = Star::new(Kind::Yellow, LONE);
            state.odyssey.as_mut().unwrap().sites[1].lure = None;
            state.habitat.body = Body { at, velocity: velocity.into() };
        })
    }

    fn in_orbit() -> Self {
        Self::voyage(LONE + Vec2::new(1.5, 0.0), (0.0, (2.0_f64 / 1.5).sqrt()))
    }

    fn on_the_way(self, change: impl FnOnce(&mut Odyssey)) -> Self {
        self.with(|state| change(state.odyssey.as_mut().unwrap()))
    }

    fn fitted(self, module: Module) -> Self {
        self.on_the_way(|odyssey| odyssey.modules.push(module))
    }

    fn telling(self, title: &str) -> Self {
        let tale = TALES.iter().position(|tale| tale.title == title).unwrap();
        self.on_the_way(|odyssey| odyssey.waiting.push(tale as u8))
    }

    fn among(self, breed: Breed, offset: (f64, f64)) -> Self {
        self.swarm(breed != Breed::Singers, 8, offset.into())
            .with(|state| state.swarms[0].breed = Some(breed))
    }
}

impl Play {
    /// Everything that happens in so many years.
    fn years(&mut self, input: Input, years: u32) -> Vec<Event> {
        let step = |_| {
            self.hold(input, 1);
            self.events()
        };
        (0..years * 60).flat_map(step).collect()
    }
}

fn played(seed: u64, player: impl Pilot<Voyage>) -> View {
    play_out(Scene(Odyssey::start(seed)).play().0, player, |_, _| {})
}

#[test]
fn the_tales_cover_every_star_module_and_ending() {
    let file = include_str!("../../../assets/picoteras/tales.txt");
    assert_eq!(Picoteras::check(file), Some(Ok("93 tales for the odyssey".into())));
    for region in 0..3 {
        for (lure, least) in Lure::ALL.into_iter().zip([5, 5, 5, 5, 1]) {
            assert!(TALES.iter().filter(|tale| tale.place == Some((region, lure))).count() >= least);
        }
    }
    let effects: Vec<Effect> =
        TALES.iter().flat_map(|tale| &tale.choices).flat_map(|it| it.effects.clone()).collect();
    assert!(Module::ALL.iter().all(|&module| effects.contains(&Effect::Fit(module))));
    assert!(Fate::ALL.iter().all(|&fate| effects.contains(&Effect::End(fate))));
    for echo in TALES.iter().filter(|tale| tale.place.is_none()) {
        assert!(
            effects.iter().any(|it| matches!(it, Effect::Echo(_, title) if *title == echo.title)),
            "{}",
            echo.title
        );
    }
    let outcomes: Vec<&str> =
        TALES.iter().flat_map(|tale| &tale.choices).map(|choice| choice.outcome).collect();
    assert_eq!(BTreeSet::from_iter(&outcomes).len(), outcomes.len());
}

#[test]
fn spare_spaces_in_an_effect_are_passed_over() {
    use curio::games::picoteras::rules::odyssey::{Effect, Store, Tale};
    let effects = |text| Tale::read_all(text).unwrap()[0].choices[0].effects.clone();
    assert_eq!(
        effects("tale: A\ntext: T\nor: Ask | needs  lore  2 | A.\nor: Go | | Gone."),
        [Effect::Needs(Store::Lore, 2)]
    );
}

#[test]
fn a_bad_tale_is_refused_with_its_cause() {
    for (lines, fault) in [
        ("text: T\nor: Pay | life -5 | Paid.", "anyone can afford"),
        ("text: T\nor: Go | lore lots | Gone.", "\"lore lots\" is no effect"),
        ("text: T\nor: Go | lore +1", "with | between"),
        ("text: T\nor: Go | echo 50 Later | Gone.", "its echo \"Later\""),
        ("at: 4 ruin\ntext: T\nor: Go | | Gone.", "from 1 to 3"),
    ] {
        assert_refused(Picoteras::check(&format!("tale: Bad\n{lines}")).unwrap(), fault);
    }
}

#[test]
fn settling_brings_a_tale_of_the_stars_kind_and_passing_does_not() {
    let with_a_ruin =
        |scene: Scene| scene.on_the_way(|odyssey| odyssey.sites[1].lure = Some(Lure::Ruin)).play();
    let mut passing = with_a_ruin(Scene::voyage(LONE + Vec2::new(-6.0, 2.0), (2.0, 0.0)));
    assert!(passing.years(COAST, 6).contains(&Event::Visited(1)) && !passing.view().has_a_tale());

    let mut play = with_a_ruin(Scene::in_orbit());
    let view = play.hold(COAST, 1);
    assert_eq!((odyssey(&view).tale().unwrap().place, odyssey(&view).bearings), (Some((0, Lure::Ruin)), 1));
    assert_eq!(play.0.step(&[]), Err(Illegal::ChoiceNeeded));
    assert_eq!(play.0.step(&[(Seat(0), choose(5))]), Err(Illegal::NoSuchChoice));
}

#[test]
fn a_choice_costs_what_it_shows_and_never_the_last_of_a_gauge() {
    let scene = |life| Scene::in_orbit().telling("The sleepers").with(|state| state.habitat.biosphere = life);
    let card = &parse(&scene(13.0).session().request("{}").unwrap())["card"]["choices"][0];
    assert_eq!((card["is_open"].as_bool(), card["terms"][0][0].as_str()), (Some(false), Some("−12 life")));
    assert_eq!(scene(13.0).play().0.step(&[(Seat(0), choose(0))]), Err(Illegal::TooCostly));
    let view = scene(14.0).play().hold(choose(0), 1);
    assert_eq!(
        (view.biosphere, odyssey(&view).legacy, view.tally.score, view.clock),
        (2.0, [0, 2, 0], 50, 0)
    );
}

#[test]
fn a_choice_returns_at_the_first_star_after_its_time() {
    let mut play = Scene::in_orbit().telling("The toll gate").play();
    play.hold(choose(0), 1);
    let settled_in = |year: u32| {
        let scene = Scene(play.0.save()).with(|state| state.clock = year * 60);
        let view =
            scene.on_the_way(|odyssey| odyssey.sites[1].lure = Some(Lure::World)).play().hold(COAST, 1);
        (odyssey(&view).waiting.len(), odyssey(&view).echo_of())
    };
    assert_eq!([settled_in(149), settled_in(150)], [(1, None), (2, Some(0))]);
}

#[test]
fn a_star_has_only_so_much_to_give() {
    let mut play = Scene::in_orbit()
        .on_the_way(|it| it.sites[1].stock = 20.0)
        .with(|it| it.habitat.biosphere = 50.0)
        .play();
    let view = play.hold(COAST, 20 * 60);
    assert_near(view.biosphere, 50.0 + 20.0 - 5.0);
    assert_eq!(view.filling(), None);
}

#[test]
fn a_strait_needs_its_bearings_and_pays_for_what_was_saved() {
    let at_the_strait = |bearings| {
        let mut scene = Scene::in_orbit().on_the_way(|odyssey| odyssey.bearings = bearings);
        let strait = scene.0.sky.stars.last().unwrap().at;
        scene.0.habitat.body =
            Body { at: strait + Vec2::new(1.5, 0.0), velocity: Vec2::new(0.0, 2.0_f64.sqrt()) };
        scene.0.habitat.energy = 40.0;
        scene.play()
    };
    assert!(!at_the_strait(5).hold(COAST, 60).has_a_tale());
    let mut play = at_the_strait(6);
    let before = play.hold(COAST, 1);
    let years = odyssey(&before).years_left(&before.sky) as i32;
    let view = play.hold(choose(0), 1);
    assert_eq!((odyssey(&view).region, odyssey(&view).bearings, view.energy), (1, 0, 70.0));
    assert_eq!(view.tally.score - before.tally.score, 100 + years + 40);
    assert_eq!(view.well.map(|well| well.star), Some(0));
}

#[test]
fn the_shroud_ends_a_voyage_that_can_no_longer_get_its_bearings() {
    let view = Scene::voyage(OPEN, (0.0, 0.0))
        .fitted(Module::Vault)
        .play()
        .until(COAST, |view| view.outcome.is_some());
    let lit = (0..odyssey(&view).strait()).filter(|&star| odyssey(&view).lure_at(&view.sky, star).is_some());
    assert_eq!((view.outcome, lit.count()), (Some(Outcome::Lost(Defeat::Shrouded)), 5));
}

#[test]
fn the_panel_and_a_card_warn_before_too_few_stars_are_left() {
    let scene = || Scene::voyage(OPEN, (0.0, 0.0)).fitted(Module::Vault);
    let view = scene().play().view();
    let deadline = odyssey(&view).deadline(&view.sky);
    assert!(deadline < odyssey(&view).years_left(&view.sky) - 10.0);
    assert!(scene().play().until(COAST, |view| view.outcome.is_some()).year.abs_diff(deadline as u32) <= 1);

    let mut waning = scene().on_the_way(|it| it.shroud += (deadline - 30.0) * it.rules().pace).session();
    waning.step("null", None).unwrap();
    assert!(waning.panel().note.unwrap().text.contains("too few stars"));

    let late = scene()
        .telling("The alphabet moon")
        .on_the_way(|it| it.shroud += (deadline - 10.0) * it.rules().pace);
    let card = &parse(&late.session().request("{}").unwrap())["card"]["choices"][0];
    assert_eq!(card["terms"][0][1], "lack");
}

#[test]
fn at_the_loom_no_choice_is_said_to_take_too_long() {
    let tone = |scene: Scene| {
        let view = Scene(scene.0.clone()).play().view();
        let deadline = odyssey(&view).deadline(&view.sky);
        let late = scene.on_the_way(|it| it.shroud += (deadline - 10.0) * it.rules().pace);
        parse(&late.session().request("{}").unwrap())["card"]["choices"][0]["terms"][0][1].clone()
    };
    let scene = || Scene::in_orbit().on_the_way(|it| it.region = 2).telling("The alphabet moon");
    assert_eq!([tone(scene()), tone(scene().telling("The Loom"))], ["lack", "cost"]);
}

#[test]
fn nobody_is_told_to_settle_at_a_dark_star() {
    let prompt = |shroud| {
        let scene = Scene::voyage(LONE + Vec2::new(3.0, 0.0), (0.0, 2.0));
        let mut game =
            scene.on_the_way(|it| (it.sites[1].lure, it.shroud) = (Some(Lure::Ruin), shroud)).session();
        tap(&mut *game, "chart");
        game.panel().prompt
    };
    assert!(prompt(0.0).contains("to settle into orbit"), "{}", prompt(0.0));
    assert_eq!(prompt(LONE.x + 1.0), "The Shroud has put that star out.");
}

#[test]
fn a_save_that_could_not_be_played_is_refused() {
    type Spoil = fn(&mut Odyssey);
    let spoilers: [(Spoil, &str); 4] = [
        (|it| it.region = 3, "region"),
        (|it| _ = it.sites.pop(), "sites"),
        (|it| it.waiting.push(200), "told"),
        (|it| it.shroud = -1.0, "shroud"),
    ];
    for (spoil, field) in spoilers {
        assert_refused(Voyage::load(Scene::in_orbit().on_the_way(spoil).0, Voyage::RULES), field);
    }
}

#[test]
fn a_line_that_would_repeat_is_varied() {
    let mut game =
        Scene::void().swarm(false, 4, Vec2::new(6.0, 0.0)).swarm(false, 4, Vec2::new(-6.0, 0.0)).session();
    game.step("null", None).unwrap();
    let text = parse(&game.request("{}").unwrap())["text"].to_string();
    assert!(text.contains("it means no harm.") && text.contains("it means no harm, not for the first time."));
}

#[test]
fn a_star_throws_back_a_habitat_that_has_life_to_spare() {
    let falling = |life| {
        Scene::voyage(LONE + Vec2::new(2.0, 0.0), (0.0, 0.0)).with(|state| {
            state.habitat.biosphere = life;
            state.odyssey.as_mut().unwrap().sites[1].stock = 0.0;
        })
    };
    let mut play = falling(50.0).play();
    assert!(play.years(COAST, 4).contains(&Event::Grazed) && play.view().forecast(600).harvests);
    assert_near(play.view().biosphere, 50.0 - 35.0 - 1.0);
    let end = falling(30.0).play().until(COAST, |view| view.outcome.is_some());
    assert_eq!(end.outcome, Some(Outcome::Lost(Defeat::Crash)));
}

#[test]
fn hounds_burn_when_they_are_led_through_a_ring_and_not_in_the_open() {
    let chase = |at: Vec2| {
        Scene::voyage(at + Vec2::new(-4.0, 1.8), (1.6, 0.0))
            .among(Breed::Hounds, (-4.0, 0.0))
            .play()
            .years(COAST, 8)
    };
    assert!(chase(LONE).contains(&Event::BurntOut(Breed::Hounds)));
    assert!(!chase(OPEN).contains(&Event::BurntOut(Breed::Hounds)) && chase(OPEN).contains(&Event::Attack));
}

#[test]
fn watchers_lose_a_habitat_behind_a_star_and_are_not_woken_by_its_sentries() {
    let mut hiding = Scene::in_orbit().among(Breed::Watchers, (4.0, 0.0)).play();
    assert!(hiding.years(ALERT, 10).contains(&Event::Hidden));
    assert!(
        hiding.years(ALERT, 10).iter().all(|event| !matches!(event, Event::Launch | Event::Hunted { .. }))
    );
    assert_eq!(hiding.view().swarms[0].stance, Stance::Baffled);
    let mut exposed = Scene::voyage(OPEN, (0.0, 0.0)).among(Breed::Watchers, (4.0, 0.0)).play();
    assert!(!exposed.years(COAST, 10).contains(&Event::Hidden) && exposed.view().tally.hits > 0);
}

#[test]
fn singers_talk_to_a_habitat_that_keeps_pace_and_turn_on_one_that_barges_through() {
    let meeting = |velocity| Scene::voyage(OPEN, velocity).among(Breed::Singers, (3.0, 0.0)).play();
    let mut gentle = meeting((0.3, -0.2));
    assert!(gentle.years(COAST, 4).contains(&Event::Befriended(Breed::Singers)));
    assert_eq!((odyssey(&gentle.view()).legacy, gentle.view().habitat.sentries), ([0, 0, 1], 11.0));
    assert!(meeting((2.0, 0.0)).years(COAST, 3).contains(&Event::Hunted { provoked: true }));
    let mut orbiting = Scene::in_orbit().among(Breed::Singers, (-2.5, 1.0)).play();
    assert!(!orbiting.years(COAST, 20).contains(&Event::Hunted { provoked: true }));
    let mut sorry =
        Scene::in_orbit().among(Breed::Singers, (4.0, 0.0)).with(|it| it.swarms[0].hunting = true).play();
    assert!(sorry.years(COAST, 5).contains(&Event::GaveUp) && sorry.view().tally.hits == 0);
    assert!(meeting((-0.4, 0.3)).years(COAST, 4).is_empty());
}

#[test]
fn each_drive_changes_the_flight_for_no_energy() {
    let passing =
        |module| Scene::voyage(LONE + Vec2::new(0.0, 3.0), (2.0, 0.0)).fitted(module).play().hold(DRIVE, 90);
    let [plain, sail, tether, drogue] =
        [Module::Vault, Module::Sail, Module::Tether, Module::Drogue].map(passing);
    let distance = |view: &View| (view.habitat.body.at - LONE).hypot();
    assert!(distance(&sail) > distance(&plain) + 0.2 && distance(&plain) > 3.9);
    assert!((distance(&tether) - 3.0).abs() < 0.15 && tether.habitat.body.velocity.hypot() > 1.9);
    assert!(drogue.habitat.body.velocity.hypot() < 0.8);
    assert_eq!([sail.energy, tether.energy, drogue.energy], [100.0; 3]);

    let mut torch = Scene::voyage(OPEN, (0.0, 0.0)).telling("The courier").play();
    torch.hold(choose(1), 1);
    assert_near(torch.hold(RIGHT, 60).habitat.body.velocity.x, 1.8);
    let mut replaced = Scene(torch.0.save()).telling("The regatta").play();
    let view = replaced.hold(choose(0), 1);
    assert_eq!((&odyssey(&view).modules[..], view.tuning.thrust), (&[Module::Sail][..], 1.0));
}

#[test]
fn each_guard_changes_a_fight() {
    let fight = |scene: Scene, module, input| {
        scene.fitted(module).among(Breed::Hounds, (5.0, 0.0)).play().years(input, 5)
    };
    let open = |speed| Scene::voyage(OPEN, (0.0, speed));
    let is_burnt = |events: Vec<Event>| events.iter().any(|event| matches!(event, Event::Burnt(_)));
    assert!(fight(open(0.0), Module::Vault, COAST).contains(&Event::Hit));
    assert!(fight(open(0.0), Module::Cloak, COAST).is_empty());
    assert!(fight(open(0.0), Module::Choir, COAST).contains(&Event::Befriended(Breed::Hounds)));
    assert!(
        is_burnt(fight(open(1.6), Module::Slings, ALERT))
            && !is_burnt(fight(open(1.0), Module::Slings, ALERT))
    );
    assert!(
        is_burnt(fight(Scene::in_orbit(), Module::Mirror, COAST))
            && !is_burnt(fight(open(0.0), Module::Mirror, COAST))
    );
    let decoyed = fight(Scene::in_orbit(), Module::Decoy, ALERT);
    assert!(decoyed.contains(&Event::BurntOut(Breed::Hounds)) && !decoyed.contains(&Event::Launch));
}

#[test]
fn each_hold_changes_how_the_ring_lives() {
    let after = |scene: Scene, years: u32| scene.play().hold(COAST, years * 60);
    let open = || Scene::voyage(OPEN, (0.0, 0.0));
    assert_near(after(open().fitted(Module::Vault), 40).biosphere, 97.0);
    assert_eq!(after(open().fitted(Module::Foundry), 40).habitat.sentries, 10.0);
    let struck = |scene: Scene| 100.0 - 1.25 - after(scene.among(Breed::Hounds, (4.0, 0.0)), 5).biosphere;
    assert_near(struck(open()), 12.0);
    assert_near(struck(open().fitted(Module::Shell)), 4.2);
    let low =
        Scene::voyage(LONE + Vec2::new(1.0, 0.0), (0.0, 2.0_f64.sqrt())).with(|it| it.habitat.energy = 50.0);
    assert_eq!(after(low.fitted(Module::Scoop), 20).energy, 64.0);
    let sowing =
        Scene::in_orbit().fitted(Module::SeedShip).on_the_way(|it| it.sites[1].lure = Some(Lure::Ruin));
    assert_eq!(odyssey(&sowing.play().hold(COAST, 1)).legacy, [0, 1, 0]);
}

#[test]
fn what_was_gathered_decides_which_endings_are_open() {
    let at_the_loom = |legacy| {
        Scene::in_orbit().on_the_way(|it| (it.region, it.legacy) = (2, legacy)).telling("The Loom").play()
    };
    assert_eq!(at_the_loom([23, 0, 0]).0.step(&[(Seat(0), choose(0))]), Err(Illegal::TooCostly));
    let view = at_the_loom([24, 0, 0]).hold(choose(0), 1);
    assert_eq!((view.outcome, odyssey(&view).fate), (Some(Outcome::Won), Some(Fate::Concord)));
    assert_eq!(Picoteras::score(&view).unwrap().trophies, ["concord"]);
}

#[test]
fn the_pilot_finishes_and_outscores_where_lazy_players_do_not() {
    let seeds = 1..=if cfg!(target_arch = "wasm32") { 3 } else { 8 };
    let wins = |views: &[View]| views.iter().filter(|view| view.outcome == Some(Outcome::Won)).count();
    let points = |views: &[View]| views.iter().map(|view| view.tally.score).sum::<i32>();
    let pilot: Vec<View> = seeds.clone().map(|seed| played(seed, Navigator::default())).collect();
    let random: Vec<View> = seeds.clone().map(|seed| played(seed, Whimsical::default())).collect();
    let lazy: Vec<View> = seeds
        .flat_map(|seed| {
            [played(seed, Still), played(seed, Straight::default()), played(seed, Straight::new(1.2, true))]
        })
        .collect();
    assert!(2 * wins(&pilot) >= pilot.len() && wins(&lazy) == 0);
    assert!(points(&random) < points(&pilot));
}

#[test]
fn the_chronicle_has_eras_generations_and_echoes_and_no_line_twice_running() {
    let mut game = start::<Picoteras>(r#"{"mode": "odyssey", "seed": "1"}"#);
    game.request(r#"{"star": 0, "name": "Hearth"}"#).unwrap();
    fly(&mut *game, 100_000);
    assert_eq!(game.status(), Status::Won);
    let answer = parse(&game.request("{}").unwrap());
    let lines = answer["chronicle"]["lines"].as_array().unwrap();
    let count = |voice: &str| lines.iter().filter(|line| line["voice"] == voice).count();
    assert!(count("era") == 3 && count("generation") >= 10 && count("echo") >= 1 && count("place") >= 18);
    assert!(lines.windows(2).all(|pair| pair[0]["text"] != pair[1]["text"]));
    // The first star of the last region is not that of the first.
    assert!(
        lines[1]["text"].as_str().unwrap().ends_with("Hearth.")
            && answer["chronicle"]["star_names"][0] != "Hearth"
    );
}

#[test]
fn the_chart_stops_time_and_tells_of_the_marked_star() {
    let mut game = start::<Picoteras>(r#"{"mode": "odyssey", "seed": "1"}"#);
    tap(&mut *game, "up");
    assert!(game.speed() == 0.0 && game.panel().prompt.contains("It goes dark in"));
    tap(&mut *game, "chart");
    game.tick();
    assert_eq!((game.speed(), parse(&game.view(None))["energy"].as_f64()), (1.0, Some(100.0)));
}
