//! An odyssey's chronicle, and its endings.

use super::ending::{advice, defeat_story, loss_title};
use super::odyssey::REGION_NAMES;
use crate::engine::panel::Ending;
use crate::engine::rating::{Rating, Targets};
use crate::engine::words::{capitalized, counted, thousands};
use crate::games::picoteras::rules::odyssey::{Fate, Odyssey, REGIONS, Region};
use crate::games::picoteras::rules::{Defeat, Event, Kind, Outcome, View, least};

pub const DEPARTURE: &str = "The machines begin to wrap our sun. We go to find out why, and cast off from";
const TARGETS: Targets = Targets { unit: "point", fewest: false, two_stars: 2700, three_stars: 3500 };

/// For each region: an era of lore, of colonies, of kinship or of war, and one with nothing yet to its name.
const ERAS: [[&str; 5]; 3] = [
    ["Letters", "Sowing", "Greetings", "Iron", "Leaving"],
    ["Questions", "Partings", "Strangers", "Alarms", "Fog"],
    ["Answers", "Cradles", "Cousins", "Embers", "Falling"],
];
/// This many kills weigh as much as one of anything else.
const KILLS_TO_A_DEED: f64 = 3.0;

/// `deeds` are the lore, colonies, kinship and kills of the era.
pub fn era(region: u8, deeds: [u32; 4]) -> String {
    let weight = |index: usize| f64::from(deeds[index]) / if index == 3 { KILLS_TO_A_DEED } else { 1.0 };
    let most =
        least(deeds.len(), &|index| Some(-weight(index)).filter(|&it| it <= -2.0)).unwrap_or(deeds.len());
    let region = usize::from(region).min(2);
    format!("The Age of {}, in {}", ERAS[region][most], REGION_NAMES[region])
}

const ORDINALS: [&str; 11] = [
    "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth",
];
/// For a generation born in quiet times, in their order.
const FASHIONS: [&str; 20] = [
    "is tired of hearing about the old sun",
    "has never stood on ground, and does not see the point of it",
    "moves the furniture, and calls it a revolution",
    "takes up the old songs, and gets them wrong",
    "thinks that the first crew were giants",
    "finds out that the first crew were not giants",
    "speaks so fast that its grandparents need a translator",
    "doubts that there ever was an old sun",
    "paints the hub, for the first time since the launch",
    "names its children after stars that have gone dark",
    "can tell our speed from the sound of the spokes",
    "keeps bees, and will talk of nothing else",
    "writes the first good joke about the Shroud",
    "has replaced the last original rivet",
    "grows up under a bent sky, and draws it straight",
    "is the first to wonder what we will do afterwards",
    "lays a place at dinner for whoever made the machines",
    "reads this chronicle from the start, and adds corrections",
    "can see the end of the way from the top deck",
    "has been told all its life that it will be the last",
];

/// `number` is 1 for the first that is born on the way.
pub fn generation(view: &View, odyssey: &Odyssey, number: u32) -> String {
    let index = number as usize - 1;
    let either = |lines: [&'static str; 2]| lines[index % 2];
    let lot = match () {
        () if view.is_in_a_fight() => {
            either(["is born to the sound of the alert", "learns to walk in the shelters"])
        }
        () if view.biosphere < 35.0 => {
            either(["grows up short, on short rations", "has never seen a second helping"])
        }
        () if view.energy < 30.0 => either(["learns to read by starlight", "grows up in its coats"]),
        () if odyssey.years_until_dark(view.habitat.body.at) < 30.0 => {
            either(["has the Shroud in every window", "is told not to look out of the back"])
        }
        () => FASHIONS[index % FASHIONS.len()],
    };
    match ORDINALS.get(index) {
        Some(ordinal) => format!("The {ordinal} generation {lot}."),
        None => format!("Generation {} {lot}.", number + 1),
    }
}

/// It is followed by the star's name.
pub fn arrival(title: &str) -> String {
    format!("{title}, at")
}

pub fn echo(year: u32, outcome: &str) -> String {
    format!("The choice of year {year} comes home. {outcome}")
}

pub fn line(view: &View, event: &Event) -> Option<String> {
    let text = match *event {
        Event::Crossed { years, energy, .. } => {
            return Some(format!(
                "We are {} ahead of the Shroud, with {energy} energy in hand.",
                counted(years, "year")
            ));
        }
        Event::BurntOut(breed) => {
            return Some(format!("The last of the {} burns, and we watch it go.", breed.id()));
        }
        Event::Befriended(breed) => {
            return Some(format!("We keep pace with the {} until they speak to us.", breed.id()));
        }
        Event::Hidden => "We hide from the watchers, and hold our breath until they look away.",
        Event::GaveUp => "A swarm gives up on us.",
        Event::Grazed => "We touch a star. The scar goes right round the ring.",
        Event::Sown(_) => "The seed ship leaves a colony behind.",
        Event::Critical(Kind::Blue) => "We put out all but the grow-lamps.",
        Event::Critical(_) => "The fields fail, and we eat the seed corn.",
        Event::Ended(Outcome::Lost(defeat)) => loss_story(defeat),
        Event::Ended(_) => fate_story(view.odyssey.as_ref()?.fate?),
        _ => return None,
    };
    Some(text.into())
}

fn loss_story(defeat: Defeat) -> &'static str {
    if defeat == Defeat::Crash {
        "The ring fell, and nobody was left to write how."
    } else {
        defeat_story(defeat)
    }
}

const fn fate_story(fate: Fate) -> &'static str {
    match fate {
        Fate::Concord => {
            "It took all those generations to learn one word. The stars come out again, in the order that they went in."
        }
        Fate::Communion => {
            "Nobody can say now where the ring ends and the swarm begins. Together we are unwrapping the sky."
        }
        Fate::Scattering => {
            "The ring is a museum now. Its children have a sun each, and write home less than they should."
        }
        Fate::Silence => {
            "No more stars will go out. Those that are dark stay dark, and nobody is left to ask why."
        }
        Fate::Rekindling => {
            "We have saved one sun out of thousands, and it is ours. We turn the ring for home."
        }
        Fate::Passing => {
            "The Shroud goes on, and so do we. Somewhere ahead there are stars that it has not heard of."
        }
    }
}

pub fn fate_title(fate: Fate) -> String {
    format!("The {}", capitalized(fate.id()))
}

pub fn ending(view: &View, odyssey: &Odyssey) -> Ending {
    let (title, story, rating) = match (view.outcome, odyssey.fate) {
        (Some(Outcome::Lost(defeat)), _) => {
            let stops = |regions: &[Region]| regions.iter().map(|it| u32::from(it.bearings) + 1).sum::<u32>();
            let done = stops(&REGIONS[..odyssey.region.into()])
                + u32::from(odyssey.rules().bearings - odyssey.bearings_owed());
            let rating =
                Rating::progress(done, stops(&REGIONS), "stars on the way").with_next(advice(defeat, view));
            (loss_title(defeat, view).into(), loss_story(defeat), rating)
        }
        (_, fate) => {
            let fate = fate.unwrap_or(Fate::Passing);
            (fate_title(fate), fate_story(fate), TARGETS.rate_win(view.tally.score))
        }
    };
    let [lore, colonies, kinship] = odyssey.legacy.map(|count| count.to_string());
    let first = if odyssey.fate.is_some() {
        ("For time and energy", thousands(odyssey.thrift))
    } else {
        ("Points", thousands(view.tally.score))
    };
    let figures = vec![
        first,
        ("Years", thousands(view.year)),
        ("Lore", lore),
        ("Colonies", colonies),
        ("Kinship", kinship),
    ];
    Ending {
        title,
        is_triumph: odyssey.fate.is_some(),
        story: story.into(),
        rating,
        figures,
        buttons: Vec::new(),
    }
}
