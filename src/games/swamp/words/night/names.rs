//! What a night's things are called, and what each relic and rank does.

use crate::games::swamp::modes::haunt::{Script, Waters};
use crate::games::swamp::modes::night::{Aim, Night, Relic};
use crate::games::swamp::rules::{Human, Kind};

pub const CHAPTERS: [&str; 5] = ["Flanking", "Beams", "Swap", "Harbors", "Chains"];
pub const LOST_GHOST: &str = "Lost ghost";

/// Each one's name, and the twist that it adds to the ranks below, in the order of `Twist`.
const RANKS: [(&str, &str); 8] = [
    ("A quiet swamp", "no twist"),
    ("A bigger crowd", "one more Performer and Tourist come each night"),
    ("Longer beams", "every beam is one square longer"),
    ("A Hunter each night", "one more Hunter comes each night"),
    ("Longer errands", "there is one more thief, lost ghost and fright"),
    ("Slower mana", "each charge of mana is 10 less"),
    ("Less time", "dawn comes five turns sooner, or later in a hunt"),
    ("Beams take all", "being seen takes all your mana"),
];

pub fn rank(rank: u8) -> &'static str {
    RANKS[usize::from(rank) - 1].0
}

pub fn twist(rank: u8) -> &'static str {
    RANKS[usize::from(rank) - 1].1
}

pub fn adversary(kind: Kind) -> &'static str {
    match kind {
        Kind::Hunter => "Colonel Gaff",
        Kind::Priest => "Bishop Tallow",
        _ => "Lady Flash",
    }
}

pub fn quarry(night: &Night, human: &Human) -> &'static str {
    if night.tonight.aim == Aim::Duel { adversary(human.kind) } else { "Thief" }
}

/// With no article.
pub fn human(night: &Night, human: &Human) -> String {
    match night.tonight.aim {
        _ if !human.marked => human.kind.name().into(),
        Aim::Duel => adversary(human.kind).into(),
        _ => format!("{} thief", human.kind.name()),
    }
}

/// To begin a sentence with.
pub fn the_human(night: &Night, human: &Human) -> String {
    let article = if human.marked && night.tonight.aim == Aim::Duel { "" } else { "The " };
    format!("{article}{}", self::human(night, human))
}

pub fn aim(aim: Aim) -> &'static str {
    match aim {
        Aim::Treasure => "Thieves",
        Aim::Lanterns => "Harbors",
        Aim::Ferry => "Ghosts",
        Aim::Hunt => "Hold out",
        Aim::Duel => "Frights",
        Aim::Clear => "Scared",
    }
}

/// So that a relic can be picked for it.
pub fn coming_night(script: &Script) -> String {
    let task = match (script.aim, script.adversary) {
        (_, Some(kind)) => format!("face {}, the {},", adversary(kind), kind.name()),
        (Aim::Lanterns, _) => "light every harbor".into(),
        (Aim::Ferry, _) => "ferry the lost ghosts".into(),
        _ => "outlast a hunt".into(),
    };
    let place = match script.waters {
        Waters::Reeds => "among the reeds",
        Waters::Tides => "on the tide flats",
        Waters::Rafts => "by the river",
    };
    format!("Next you must {task} {place}.")
}

impl Relic {
    pub fn name(self) -> &'static str {
        self.in_words().0
    }

    pub fn effect(self) -> &'static str {
        self.in_words().1
    }

    fn in_words(self) -> (&'static str, &'static str) {
        match self {
            Self::Rum => ("Rum", "You can hold 6 mana."),
            Self::Parrot => {
                ("Parrot", "Light any harbor but a flagged one from across the water, for 1 mana.")
            }
            Self::Accordion => (
                "Accordion",
                "Step or Teleport into a lit harbor, where no beam falls. A Teleport gives 1 mana.",
            ),
            Self::Mirror => {
                ("Mirror", "A Spook can turn the corner where a boardwalk ends, for 1 more mana.")
            }
            Self::Chain => {
                ("Chain", "A Spook also scares off the next human in line, unless he is a Priest.")
            }
            Self::Bellows => (
                "Bellows",
                "A Spook blows the nearest in each line, within 3 squares, back one or into the water.",
            ),
            Self::Scarecrow => (
                "Scarecrow",
                "A Spook leaves a decoy for three turns. It blocks beams and steps, and draws Hunters.",
            ),
            Self::Lilies => {
                ("Lily Shoes", "Walk on water. The first square costs 2 mana, and each after it 1.")
            }
            Self::Shroud => {
                ("Shroud", "Once a night, when you would be caught or sunk, you get 1 mana instead.")
            }
            Self::Icicle => {
                ("Icicle", "Whoever you Swap is frozen for three turns: blind, still and cheap to Spook.")
            }
            Self::Anchor => ("Anchor", "Whoever you Swap falls in the water, unless he is facing you."),
            Self::Leech => ("Leech", "A Spook from behind gives 1 mana back."),
            Self::Mask => ("Mask", "A Spook face to face costs 1 less, on anyone but a Tourist."),
            Self::Watch => {
                ("Stopped Watch", "A Spook that costs 2 or more takes no time, so you move again.")
            }
            Self::Bell => {
                ("Bell", "Lighting a harbor dazes everyone within 4 squares of it, for three turns.")
            }
            Self::Moth => ("Moth", "No beam comes within 2 squares of a lit harbor."),
            Self::Cloak => ("Cloak", "No beam sees you on a turn when you use a power."),
            Self::Kite => ("Kite", "A Spook from 3 or more squares away costs 1 less."),
            Self::Skull => (
                "Skull",
                "A Tourist or a Scout who sees you flees, unless he is the thief. You still lose mana.",
            ),
            Self::Doubloon => ("Doubloon", "A Swap gives 1 mana."),
        }
    }
}
