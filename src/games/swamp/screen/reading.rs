//! The swamp in words, for a screen reader. It tells what the picture shows, and no more.

use super::layout::Layout;
use super::plans::Plans;
use super::{lesson, words};
use crate::engine::grid::{Cell, Direction};
use crate::engine::reader::DescribeBoard;
use crate::engine::words::{bearing, counted, paragraph, place};
use crate::games::swamp::map::{FAR, Spot, Terrain};
use crate::games::swamp::rules::danger::Danger;
use crate::games::swamp::rules::{Boat, Deed, Event, Human, Item, Outcome, Power, Tuning, View};

/// A human this many steps beyond his sight is near enough to be a threat.
const NEAR: i32 = 2;

pub struct Reading<'a> {
    pub view: &'a View,
    pub layout: &'a Layout,
    pub plans: &'a Plans,
}

fn when(holds: bool, words: &str) -> String {
    if holds { words.into() } else { String::new() }
}

impl Reading<'_> {
    /// What a turn did, and what can be done next. With no events, where the game stands.
    pub fn turn(&self, events: &[Event]) -> String {
        let view = self.view;
        let mut parts: Vec<String> = events.iter().map(|event| self.event(event)).collect();
        let lesson =
            lesson::note(view, self.plans, self.layout, false).map(|note| note.text).unwrap_or_default();
        match view.outcome {
            _ if view.next_lesson().is_some() => parts.extend([lesson, "Press {next} to go on".into()]),
            Some(Outcome::Won) => parts.push("You are in the flagged harbor, and have won".into()),
            Some(loss) => parts.push(words::cause(view, loss)),
            None => parts.extend([
                when(events.is_empty(), &words::heading(view)),
                format!("{}, {}", self.footing(), place(self.home())),
                format!("Mana {}", view.mana),
                when(events.is_empty(), &words::aim(view, self.plans.voyage.as_ref())),
                lesson,
                self.dangers(0),
                self.moves(),
                self.course(),
            ]),
        }
        paragraph(&parts)
    }

    fn event(&self, event: &Event) -> String {
        let view = self.view;
        match *event {
            Event::Acted { deed: Deed { power: None, .. }, .. } | Event::Walked { .. } => String::new(),
            Event::Acted { deed: Deed { power: Some(Power::Light), .. }, .. } => "The lantern catches".into(),
            Event::Acted { deed: Deed { power: Some(power), .. }, .. } => format!("You {}", power.name()),
            Event::Spooked(human) => {
                let item = human.kind.item().filter(|&item| !view.holds(item));
                format!(
                    "The {} flees. {}",
                    human.kind.name(),
                    item.map(|it| self.treasure(it)).unwrap_or_default()
                )
            }
            Event::Recovered(item) => format!("The {} is yours! {}", item.name(), words::gift(item)),
            Event::Collided(human) => {
                format!("The {} is lost in a collision, which drags on your mana", human.kind.name())
            }
            Event::PutOut(at) => {
                format!("An Engineer puts out the harbor at {}", place(self.layout.cell_of(at)))
            }
            Event::Spawned(at) => {
                view.human_at(at).map(|it| format!("A new {} arrives", it.kind.name())).unwrap_or_default()
            }
            Event::DinghyCame(_) => "A dinghy has come, for this turn only".into(),
            Event::Charged { gain, .. } => format!("Charged {gain}"),
        }
        .trim_end()
        .into()
    }

    fn way(&self, direction: Direction) -> &'static str {
        self.layout.on_screen(direction).name()
    }

    fn footing(&self) -> &'static str {
        match (self.view.boat, self.view.underfoot()) {
            (Some(Boat::Dinghy), _) => "In the dinghy",
            (Some(Boat::Ship), _) => "In the ship",
            (None, terrain) if terrain.is_harbor() => "In harbor",
            (None, _) => "On foot",
        }
    }

    fn treasure(&self, item: Item) -> String {
        match self.view.holds(item) {
            true => format!("{} held", item.name()),
            false => format!("{} {} of {}", item.name(), self.view.scores[item as usize], Tuning::ITEM_SCORE),
        }
    }

    fn human(&self, human: &Human) -> String {
        let facing = human.facing.map(|it| format!(" facing {}", self.way(it))).unwrap_or_default();
        format!("{}{facing}{}", human.kind.name(), when(human.alert.is_some(), ", alerted"))
    }

    /// Where something is, and how to begin walking there.
    fn route(&self, to: Spot, goal: Spot) -> String {
        let (view, there) = (self.view, self.layout.cell_of(to));
        let steps = view.board.walk(view.you, goal);
        let first = Direction::ALL.into_iter().find(|&it| view.board.walk(view.you.toward(it), goal) < steps);
        let walk =
            first.filter(|_| steps < FAR).map(|it| format!("; a walk of {steps}, starting {}", self.way(it)));
        format!("{}{}", bearing(self.home(), there), walk.unwrap_or_default())
    }

    fn deed(&self, deed: Deed) -> String {
        let (view, way) = (self.view, self.way(deed.direction));
        let whom =
            view.human_at(deed.target).map(|it| format!(" the {}", it.kind.name())).unwrap_or_default();
        let what = match deed.power {
            Some(power) => format!("{}{whom} {way}", power.name()),
            None if view.dinghy == Some(deed.target) => format!("{way} into the dinghy"),
            None if view.ship == Some(deed.target) => format!("{way} into the ship"),
            None if view.board[deed.target].is_harbor() => format!("{way} into harbor"),
            None => way.into(),
        };
        let danger = match self.plans.danger(deed) {
            Danger::Safe => "",
            Danger::Risky => " (risky)",
            Danger::Fatal(_) => " (loses)",
        };
        format!("{what}{}{danger}", when(deed.cost > 0, &format!(" for {} mana", deed.cost)))
    }

    /// Who sees you, what would sink you, and who is within `margin` steps of seeing you.
    fn dangers(&self, margin: i32) -> String {
        let view = self.view;
        let mut parts = vec![match view.boat {
            Some(Boat::Dinghy) => format!("Safe steps: {}", view.safe_dinghy_steps()),
            Some(Boat::Ship) => format!("Free steps: {}", Tuning::FREE_SAILING - view.sail_count),
            None => String::new(),
        }];
        for human in &view.humans {
            let seen = view.is_seen_by(human);
            if seen || margin > 0 && view.board.walk(human.at, view.you) <= view.sight_of(human) + margin {
                let at = bearing(self.home(), self.layout.cell_of(human.at));
                parts.push(format!("{}, {at}{}", self.human(human), when(seen, ", sees you")));
            }
        }
        paragraph(&parts)
    }

    /// The next leg of the way to win, once there is one.
    fn course(&self) -> String {
        let Some(voyage) = &self.plans.voyage else { return String::new() };
        let wanting =
            when(voyage.mana_needed > self.view.mana, &format!(". It needs {} mana", voyage.mana_needed));
        let leg = |deed: &Deed| {
            format!(
                "Course: {} {}{wanting}",
                deed.power.map_or("step", Power::name),
                self.way(deed.direction)
            )
        };
        voyage.deeds.first().map(leg).unwrap_or_default()
    }
}

impl DescribeBoard for Reading<'_> {
    fn home(&self) -> Cell {
        self.layout.cell_of(self.view.you)
    }

    fn cell(&self, cell: Cell) -> Option<String> {
        let view = self.view;
        let spot = view.board.spots().find(|&spot| self.layout.cell_of(spot) == cell)?;
        let mut facts: Vec<String> = (spot == view.you).then(|| "you".into()).into_iter().collect();
        facts.extend(view.human_at(spot).map(|human| self.human(human)));
        facts.extend((view.dinghy == Some(spot)).then(|| "a dinghy".into()));
        facts.extend((view.ship == Some(spot)).then(|| "the ship".into()));
        facts.push(match (view.board[spot], view.harbor_at(spot)) {
            (Terrain::Goal, _) => "the flagged harbor".into(),
            (_, Some(it)) => {
                let closed = when(it.closed, &format!(", closed for {}", counted(it.wear, "turn")));
                format!("{} harbor{closed}", if it.lit { "lit" } else { "dark" })
            }
            (Terrain::Mainland, _) if view.board.docks.contains(&spot) => "dock".into(),
            (Terrain::Mainland, _) => "boardwalk".into(),
            (Terrain::Islet, _) => "islet".into(),
            (Terrain::Swamp, _) => "water".into(),
            _ => "thicket".into(),
        });
        let watches = |human: &Human| human.facing.is_some_and(|it| view.gaze(human, it).contains(&spot));
        facts.extend(view.humans.iter().any(watches).then(|| "watched".into()));
        let reach = self.plans.reach.iter().find(|(at, _)| *at == spot);
        let left = if view.boat == Some(Boat::Dinghy) { "safe steps" } else { "mana" };
        facts.extend(reach.map(|(_, count)| format!("in reach with {count} {left} left")));
        Some(facts.join(", "))
    }

    fn landmarks(&self) -> Vec<Cell> {
        let view = self.view;
        let others = view.humans.iter().map(|it| it.at).chain(view.harbors.iter().map(|it| it.at));
        others.filter(|&at| at != view.you).chain([view.you]).map(|at| self.layout.cell_of(at)).collect()
    }

    fn status(&self) -> String {
        let view = self.view;
        let ghost = format!("Next ghost {} of 100, with {} left", view.ghost_bar, view.ghost_supply);
        paragraph(&[
            words::heading(view),
            format!("{}, {}", self.footing(), place(self.home())),
            format!(
                "Mana {} of {}, bar {} of 100, drag {}",
                view.mana,
                view.most_mana(),
                view.mana_bar,
                view.drag
            ),
            format!("Harbors lit: {}, so a charge is {}", view.lit_harbors(), view.gain()),
            if view.possessed { "You are possessed".into() } else { ghost },
            Item::ALL.map(|item| self.treasure(item)).join(", "),
        ])
    }

    fn threats(&self) -> String {
        let (view, dangers) = (self.view, self.dangers(NEAR));
        let bound = view.humans.iter().filter_map(|human| {
            let harbor =
                view.harbors.iter().find(|it| it.lit && it.dock.is_some() && it.dock == human.bound_for)?;
            Some(format!("An Engineer makes for the lit harbor at {}", place(self.layout.cell_of(harbor.at))))
        });
        let mut parts = vec![
            when(dangers.is_empty(), "Nobody is near"),
            dangers,
            when(view.mana < 1, "With no mana, to be seen is to be caught"),
        ];
        parts.extend(bound);
        paragraph(&parts)
    }

    fn moves(&self) -> String {
        let list = |powers: bool| {
            let deeds = self.view.legal.iter().filter(|deed| deed.power.is_some() == powers);
            deeds.map(|&deed| self.deed(deed)).collect::<Vec<_>>().join(", ")
        };
        let (steps, powers) = (list(false), list(true));
        paragraph(&[
            if powers.is_empty() { "No powers".into() } else { format!("Powers: {powers}") },
            if steps.is_empty() { "No steps".into() } else { format!("Steps: {steps}") },
        ])
    }

    fn goals(&self) -> String {
        let view = self.view;
        let mut places: Vec<(i32, String, String)> = Vec::new();
        let mut list = |name: String, at: Spot, goal: Spot| {
            let steps = view.board.walk(view.you, goal);
            let nearer = places.partition_point(|(other, ..)| *other <= steps);
            places.insert(nearer, (steps, name, self.route(at, goal)));
        };
        for human in &view.humans {
            list(self.human(human), human.at, human.at);
        }
        for harbor in
            view.harbors.iter().filter(|it| !it.lit || view.holds(Item::Accordion) || it.dock.is_none())
        {
            let name = if harbor.dock.is_none() {
                "The flag"
            } else if harbor.lit {
                "Lit harbor"
            } else {
                "Dark harbor"
            };
            list(name.into(), harbor.at, harbor.dock.unwrap_or(harbor.at));
        }
        let mut parts = vec![words::aim(view, self.plans.voyage.as_ref()), self.course()];
        for (index, (_, name, route)) in places.iter().enumerate() {
            // Of harbors that are alike only the nearest is named. The cursor finds the rest.
            if !name.ends_with("harbor") || places[..index].iter().all(|(_, nearer, _)| nearer != name) {
                parts.push(format!("{name}, {route}"));
            }
        }
        paragraph(&parts)
    }
}
