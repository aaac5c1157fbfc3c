//! The Descent and the Skirmish.

mod rules;

use curio::engine::{Game, Seat};
use curio::games::stickster::modes::Options;
use curio::games::stickster::rules::{
    Body, Chase, ChaseNews, Event, Hunt, Input, Location, PenKind, Player, Skill, Stalker, Stance, State,
    TILES, Thing, ThingKind, Trick, View, Way,
};

use super::at;

mod descent {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::stickster::ScreamOfTheStickster,
        Case {
            options: &[r#"{"mode": "descent"}"#, r#"{"mode": "descent", "players": 2, "bots": 2}"#],
            record: include_str!("../../../fixtures/stickster-descent.json"),
            steps: 900,
            illegal: &[r#"{"move": "up"}"#, r#"{"pick": 3}"#],
        }
    );
}

mod skirmish {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::stickster::ScreamOfTheStickster,
        Case {
            options: &[r#"{"mode": "skirmish"}"#, r#"{"mode": "skirmish", "monster": true}"#],
            record: include_str!("../../../fixtures/stickster-skirmish.json"),
            steps: 900,
            illegal: &[r#"{"move": "up"}"#, r#"{"pick": 0}"#],
        }
    );
}

/// Later than any test lasts.
const NEVER: u32 = 30_000;
const ME: Seat = Seat(0);
const FRIEND: Seat = Seat(1);

/// A page from a drawing, whose bottom left letter is at 4-4. Nothing happens on it by itself.
///
/// `@` and `2` are players, who face east. `S` is him, facing west. `b` is a blot, `i` an inkwell, `l` the shut
/// ladder and `?` a stray. Floor is `.`, and all else is wall.
struct Page(State);

impl Page {
    fn descent(rows: &[&str]) -> Self {
        let players = 1 + u8::from(rows.concat().contains('2'));
        Self::drawn(Options::Descent { bots: 0, players }, rows)
    }

    fn skirmish(rows: &[&str]) -> Self {
        Self::drawn(Options::Skirmish { bots: 0, skill: Skill::Normal, players: 1, monster: false }, rows)
    }

    /// Seat 0 plays him, and seat 1 is at `2`.
    fn as_monster(rows: &[&str]) -> Self {
        Self::drawn(Options::Skirmish { bots: 0, skill: Skill::Normal, players: 2, monster: true }, rows)
    }

    fn drawn(options: Options, rows: &[&str]) -> Self {
        let mut state = Hunt::start(&options, 1, Hunt::RULES).unwrap().save();
        let chase = state.chase.as_mut().unwrap();
        chase.side = 41;
        chase.things.clear();
        chase.tricks = vec![Trick::Footprints];
        chase.next_inkwell = NEVER;
        chase.spares_until = 0;
        chase.stalkers[0].free_at = NEVER;
        chase.runners.iter_mut().for_each(|runner| runner.pens.clear());

        let mut tiles = vec![b'0'; TILES];
        tiles[at(2, 2).index().unwrap()] = b'.';
        for (y, row) in (4..).zip(rows.iter().rev()) {
            for (x, letter) in (4..).zip(row.chars()).filter(|&(_, letter)| letter != '#') {
                let place = at(x, y);
                let body = Body::standing(place, 0);
                tiles[place.index().unwrap()] = b'.';
                let mut put = |kind| chase.things.push(Thing::lasting(kind, place));
                match letter {
                    'b' => put(ThingKind::Blot),
                    'i' => put(ThingKind::Inkwell),
                    'l' => put(ThingKind::ShutLadder),
                    '?' => put(ThingKind::Stray),
                    'S' => {
                        chase.stalkers[0] = Stalker {
                            body,
                            facing: Way::W,
                            stance: Stance::Tracking,
                            health: 6,
                            full_health: 6,
                            free_at: 0,
                            patient_until: NEVER,
                            ..chase.stalkers[0]
                        };
                    }
                    '@' | '2' => {
                        let index = usize::from(letter == '2');
                        state.players[index].body = body;
                        chase.runners[index].haunt = (place, 0);
                    }
                    _ => {}
                }
            }
        }
        if chase.monster.is_some() {
            state.players[0].body = chase.stalkers[0].body;
        }
        if !rows.concat().contains('S') {
            chase.stalkers[0].body = Body::standing(at(2, 2), 0);
        }
        for player in &mut state.players {
            player.facing = Way::E;
            player.shielded_until = 0;
        }
        state.maze = vec![String::from_utf8(tiles).unwrap()].into();
        Self(state)
    }

    fn with(mut self, change: impl FnOnce(&mut Chase)) -> Self {
        change(self.0.chase.as_mut().unwrap());
        self
    }

    fn me(mut self, change: impl FnOnce(&mut Player)) -> Self {
        change(&mut self.0.players[0]);
        self
    }

    fn pen(self, pen: PenKind) -> Self {
        self.with(|chase| chase.runners[0].pens.push(pen))
    }

    /// He stays where he is, and sees nobody.
    fn frozen(self) -> Self {
        self.with(|chase| chase.stalkers[0].free_at = NEVER)
    }

    /// He plays it at once, for the first time.
    fn trick(self, trick: Trick) -> Self {
        self.with(|chase| {
            chase.tricks = vec![trick];
            chase.trick_due = 0;
        })
    }

    fn play(self) -> Run {
        Run { hunt: Hunt::load(self.0, Hunt::RULES).unwrap(), events: Vec::new() }
    }
}

struct Run {
    hunt: Hunt,
    /// All that seat 0 has perceived.
    events: Vec<Event>,
}

impl Run {
    fn hold_as(&mut self, seat: Seat, ticks: u32, input: Input) -> &mut Self {
        for _ in 0..ticks {
            self.hunt.step(&[(seat, input.clone())]).unwrap();
            self.events.extend(self.hunt.events(ME));
        }
        self
    }

    fn hold(&mut self, ticks: u32, input: Input) -> &mut Self {
        self.hold_as(ME, ticks, input)
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(ticks, Input::default())
    }

    /// Plays a line in the notation of the stored solutions, where `ee` is two strides east.
    fn play(&mut self, line: &str) -> &mut Self {
        for input in curio::games::stickster::solution::read(line) {
            self.hold(1, input);
        }
        self
    }

    /// Waits for something that must happen within 20 seconds, and gives the tick.
    fn until(&mut self, has_happened: impl Fn(&Self) -> bool) -> u32 {
        (0..1200).find(|_| has_happened(self.wait(1))).expect("it never happened");
        self.hunt.state().now
    }

    fn view(&self) -> View {
        self.hunt.view(ME)
    }

    fn me(&self) -> &Player {
        &self.hunt.state().players[0]
    }

    fn chase(&self) -> &Chase {
        self.hunt.state().chase.as_ref().unwrap()
    }

    fn him(&self) -> Stalker {
        self.chase().stalkers[0]
    }

    fn is_floor(&self, place: Location) -> bool {
        self.hunt.state().maze.is_floor(place)
    }

    fn was_told(&self, news: ChaseNews) -> bool {
        self.events.contains(&Event::Chase { news })
    }
}
