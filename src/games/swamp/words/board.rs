//! The swamp in words, for a screen reader. It tells what the picture shows, and no more.

use super::{ending, lesson, night, notes, panel};
use crate::engine::grid::{Cell, Direction};
use crate::engine::reader::DescribeBoard;
use crate::engine::words::{bearing, counted, listed, paragraph, place};
use crate::games::swamp::analysis::Analysis;
use crate::games::swamp::map::{FAR, Spot, Terrain};
use crate::games::swamp::modes::View;
use crate::games::swamp::orientation::Orientation;
use crate::games::swamp::rules::{Boat, Danger, Deed, Event, Harbor, Human, Item, Outcome, Power, Tuning};

/// A human this many steps beyond his sight is near enough to be a threat.
const NEAR: i32 = 2;

pub struct BoardWords<'a> {
    pub view: &'a View,
    pub orientation: Orientation,
    pub analysis: &'a Analysis,
}

impl BoardWords<'_> {
    /// What a turn did, and what can be done next. With no events, where the game stands.
    pub fn turn(&self, events: &[Event]) -> String {
        let view = self.view;
        let mut sentences: Vec<String> = events.iter().filter_map(|event| self.event(event)).collect();
        let lesson = lesson::note(view, self.analysis, self.orientation, false)
            .or_else(|| night::lessons::note(view))
            .map(|note| note.text);
        match view.outcome {
            Some(_) if view.night.is_some() => sentences.push(night::ending::in_brief(view)),
            _ if view.next_lesson().is_some() => {
                sentences.extend(lesson);
                sentences.push("Press {next} to go on.".into());
            }
            Some(Outcome::Won) => sentences.push("You are in the flagged harbor, and have won.".into()),
            Some(loss) => sentences.push(ending::cause(view, loss)),
            None => {
                sentences.extend(events.is_empty().then(|| panel::heading(view)));
                sentences.extend([self.whereabouts(), format!("Mana {}.", view.mana)]);
                sentences.extend(events.is_empty().then(|| self.aim()));
                sentences.extend(lesson);
                sentences.extend(self.dangers(None));
                sentences.push(self.moves());
                sentences.extend(self.course());
            }
        }
        paragraph(sentences)
    }

    /// Said as powers are taken up, or put down.
    pub fn aiming(&self, is_aiming: bool) -> String {
        paragraph([if is_aiming { "Which way?" } else { "Stepping again." }, &self.moves()])
    }

    fn aim(&self) -> String {
        match &self.view.night {
            Some(night) => night::panel::aim(night),
            None => panel::aim(self.view, self.analysis.voyage.as_ref()),
        }
    }

    fn event(&self, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Acted { deed, .. } => match deed.power? {
                Power::Light => "The lantern catches.".into(),
                power => format!("You {}.", power.name()),
            },
            Event::Spooked(human) => {
                match self.view.wanted_from(&human).filter(|_| self.view.night.is_none()) {
                    Some(item) => format!("The {} flees. {}.", human.kind.name(), self.treasure(item)),
                    None => format!("The {} flees.", human.kind.name()),
                }
            }
            Event::Recovered(item) => notes::recovery(item),
            Event::Collided(human) => {
                format!("The {} is lost in a collision, which slows your mana.", human.kind.name())
            }
            Event::PutOut(at) => format!("An Engineer puts out the harbor at {}.", self.place(at)),
            Event::Spawned(at) => format!("A new {} arrives.", self.view.human_at(at)?.kind.name()),
            Event::DinghyCame(_) => "A dinghy has come, for this turn only.".into(),
            Event::Charged { gain, .. } => format!("Charged {gain}."),
            _ => night::notes::news(self.view.night.as_ref()?, event)?,
        })
    }

    fn place(&self, spot: Spot) -> String {
        place(self.orientation.cell_of(spot))
    }

    fn way(&self, direction: Direction) -> &'static str {
        self.orientation.on_screen(direction).name()
    }

    fn whereabouts(&self) -> String {
        let footing = match self.view.boat {
            Some(Boat::Dinghy) => "In the dinghy",
            Some(Boat::Ship) => "In the ship",
            None if self.view.underfoot().is_harbor() => "In harbor",
            None if self.view.underfoot() == Terrain::Swamp => "In the water",
            None => "On foot",
        };
        format!("{footing}, {}.", self.place(self.view.you))
    }

    fn treasure(&self, item: Item) -> String {
        if self.view.holds(item) {
            format!("{} held", item.name())
        } else {
            format!("{} {} of {}", item.name(), self.view.scores[item as usize], Tuning::ITEM_SCORE)
        }
    }

    fn human(&self, human: &Human) -> String {
        let facing = human.facing.map(|it| format!(" facing {}", self.way(it))).unwrap_or_default();
        let alerted = if human.alert.is_some() { ", alerted" } else { "" };
        match &self.view.night {
            Some(night) => {
                format!("{}{facing}, {}", night::names::human(night, human), night::notes::next_step(human))
            }
            None => format!("{}{facing}{alerted}", human.kind.name()),
        }
    }

    /// Where something is, and how to begin walking there.
    fn route(&self, to: Spot, goal: Spot) -> String {
        let view = self.view;
        let there = self.orientation.cell_of(to);
        let steps = view.board.walk(view.you, goal);
        let first = Direction::ALL.into_iter().find(|&it| view.board.walk(view.you.toward(it), goal) < steps);
        let walk =
            first.filter(|_| steps < FAR).map(|it| format!("; a walk of {steps}, starting {}", self.way(it)));
        format!("{}{}", bearing(self.home(), there), walk.unwrap_or_default())
    }

    fn deed(&self, deed: Deed) -> String {
        let view = self.view;
        let way = self.way(deed.direction);
        let whom =
            view.human_at(deed.target).map(|it| format!(" the {}", it.kind.name())).unwrap_or_default();
        let what = match deed.power {
            Some(power) => format!("{}{whom} {way}", power.name()),
            None if view.dinghy == Some(deed.target) => format!("{way} into the dinghy"),
            None if view.ship == Some(deed.target) => format!("{way} into the ship"),
            None if view.board[deed.target].is_harbor() => format!("{way} into harbor"),
            None => way.into(),
        };
        let danger = match self.analysis.danger(deed) {
            Danger::Safe => "",
            Danger::Risky if self.analysis.forecast(deed).is_some_and(|it| it.is_seen) => " (seen)",
            Danger::Risky if view.night.is_some() => " (in water)",
            Danger::Risky => " (risky)",
            Danger::Fatal(_) => " (loses)",
        };
        match deed.cost {
            cost @ 1.. => format!("{what} for {cost} mana{danger}"),
            _ => format!("{what}{danger}"),
        }
    }

    /// What would sink you, who sees you, and with a `margin`, who is within that many steps of seeing you.
    fn dangers(&self, margin: Option<i32>) -> Vec<String> {
        let view = self.view;
        let mut sentences = Vec::from_iter(view.boat.map(|boat| match boat {
            Boat::Dinghy => format!("Safe steps: {}.", view.safe_dinghy_steps()),
            Boat::Ship => format!("Free steps: {}.", Tuning::FREE_SAILING - view.sail_count),
        }));
        for human in &view.humans {
            let at = bearing(self.home(), self.orientation.cell_of(human.at));
            let steps_out_of_sight = view.board.walk(human.at, view.you) - view.sight_of(human);
            if view.is_watched_by(human) {
                let verb = if view.night.is_some() { "has you in his beam" } else { "sees you" };
                sentences.push(format!("{}, {at}, {verb}.", self.human(human)));
            } else if margin.is_some_and(|margin| steps_out_of_sight <= margin) {
                sentences.push(format!("{}, {at}.", self.human(human)));
            }
        }
        sentences
    }

    /// The next leg of the way to win, once there is one.
    fn course(&self) -> Option<String> {
        let voyage = self.analysis.voyage.as_ref()?;
        let deed = voyage.deeds.first()?;
        let verb = deed.power.map_or("step", Power::name);
        let way = self.way(deed.direction);
        Some(match voyage.mana_needed {
            needed if needed > self.view.mana => format!("Course: {verb} {way}. It needs {needed} mana."),
            _ => format!("Course: {verb} {way}."),
        })
    }
}

impl DescribeBoard for BoardWords<'_> {
    fn home(&self) -> Cell {
        self.orientation.cell_of(self.view.you)
    }

    fn cell(&self, cell: Cell) -> Option<String> {
        let view = self.view;
        let spot = view.board.spots().find(|&spot| self.orientation.cell_of(spot) == cell)?;
        let mut facts: Vec<String> = (spot == view.you).then(|| "you".into()).into_iter().collect();
        facts.extend(view.human_at(spot).map(|human| self.human(human)));
        facts.extend((view.dinghy == Some(spot)).then(|| "a dinghy".into()));
        facts.extend((view.ship == Some(spot)).then(|| "the ship".into()));
        facts.push(match (view.board[spot], view.harbor_at(spot)) {
            (Terrain::Goal, _) => "the flagged harbor".into(),
            (_, Some(harbor)) if harbor.closed => {
                format!("{} harbor, closed for {}", harbor.lantern(), counted(harbor.wear, "turn"))
            }
            (_, Some(harbor)) => format!("{} harbor", harbor.lantern()),
            (Terrain::Mainland, _) if view.board.docks.contains(&spot) => "dock".into(),
            (Terrain::Mainland, _) => "boardwalk".into(),
            (Terrain::Islet, _) => "islet".into(),
            (Terrain::Swamp, _) => "water".into(),
            _ => "thicket".into(),
        });
        facts.extend(view.night.iter().flat_map(|night| night::notes::facts(night, spot)).map(String::from));
        facts.extend(view.is_watched(spot).then(|| "watched".into()));
        let reach = self.analysis.reach.iter().find(|(at, _)| *at == spot);
        let left = if view.boat == Some(Boat::Dinghy) { "safe steps" } else { "mana" };
        facts.extend(reach.map(|(_, count)| format!("in reach with {count} {left} left")));
        Some(facts.join(", "))
    }

    fn landmarks(&self) -> Vec<Cell> {
        let view = self.view;
        let others = view.humans.iter().map(|it| it.at).chain(view.harbors.iter().map(|it| it.at));
        others.filter(|&at| at != view.you).chain([view.you]).map(|at| self.orientation.cell_of(at)).collect()
    }

    fn status(&self) -> String {
        let view = self.view;
        let mana = format!("Mana {} of {}", view.mana, view.most_mana());
        if let Some(night) = &view.night {
            let relics = night::notes::relics(night);
            return paragraph([
                panel::heading(view),
                self.whereabouts(),
                mana,
                night::panel::standing(night),
                relics,
            ]);
        }
        let ghost = if view.possessed {
            "A ghost is with you.".into()
        } else {
            format!("Next ghost {} of 100, with {} left.", view.ghost_bar, view.ghost_supply)
        };
        paragraph([
            panel::heading(view),
            self.whereabouts(),
            format!("{mana}, bar {} of 100, drag {}.", view.mana_bar, view.drag),
            format!("Harbors lit: {}, so a charge is {}.", view.lit_harbors(), view.gain()),
            ghost,
            listed(Item::ALL.map(|item| self.treasure(item))),
        ])
    }

    fn threats(&self) -> String {
        let view = self.view;
        let mut sentences = self.dangers(Some(NEAR));
        if sentences.is_empty() {
            sentences.push("Nobody is near.".into());
        }
        if view.mana < 1 {
            sentences.push("You have no mana, so you lose if you are seen.".into());
        }
        for harbor in view.humans.iter().filter_map(|human| human.bound_for) {
            sentences.push(format!("An Engineer is heading for the lit harbor at {}.", self.place(harbor)));
        }
        paragraph(sentences)
    }

    fn moves(&self) -> String {
        let list = |powers: bool| {
            let deeds = self.view.legal.iter().filter(|deed| deed.power.is_some() == powers);
            listed(deeds.map(|&deed| self.deed(deed)))
        };
        let steps = list(false);
        let powers = list(true);
        paragraph([
            if powers.is_empty() { "No powers.".into() } else { format!("Powers: {powers}.") },
            if steps.is_empty() { "No steps.".into() } else { format!("Steps: {steps}.") },
        ])
    }

    fn goals(&self) -> String {
        let view = self.view;
        let steps_to = |spot: Spot| view.board.walk(view.you, spot);
        let approach = |harbor: &Harbor| harbor.dock.unwrap_or(harbor.at);
        let mut goals: Vec<(i32, String)> = Vec::new();
        for human in &view.humans {
            let route = self.route(human.at, human.at);
            goals.push((steps_to(human.at), format!("{}, {route}.", self.human(human))));
        }
        let tonight = view.night.as_ref().map(|night| &night.tonight);
        if let Some(ghost) = tonight.and_then(|tonight| tonight.ghost) {
            goals.push((steps_to(ghost), format!("The lost ghost, {}.", self.route(ghost, ghost))));
        }
        // Of harbors that are alike only the nearest is named. The cursor finds the rest.
        let mut harbors: Vec<&Harbor> = view.harbors.iter().collect();
        harbors.sort_by_key(|harbor| steps_to(approach(harbor)));
        let mut named = Vec::new();
        for harbor in harbors {
            let name = match harbor.dock {
                None => "The flag",
                Some(_) if tonight.is_some_and(|it| it.flag == Some(harbor.at)) => "The flag",
                Some(_) if !harbor.lit => "Dark harbor",
                Some(_) if view.holds(Item::Accordion) || tonight.is_some() => "Lit harbor",
                Some(_) => continue,
            };
            if harbor.dock.is_none() || !named.contains(&name) {
                named.push(name);
                let route = self.route(harbor.at, approach(harbor));
                goals.push((steps_to(approach(harbor)), format!("{name}, {route}.")));
            }
        }
        goals.sort_by_key(|(steps, _)| *steps);
        let goals = goals.into_iter().map(|(_, sentence)| sentence);
        paragraph([self.aim()].into_iter().chain(self.course()).chain(goals))
    }
}
