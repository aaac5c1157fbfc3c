//! The five Foes as a player meets them, and how a duel with one ends.

use crate::games::garden::rules::{Outcome, Side, View};

pub struct Rival {
    pub name: &'static str,
    pub title: &'static str,
    /// How it plays, as the duel begins.
    pub habit: &'static str,
    /// How to beat it, after a loss.
    pub weakness: &'static str,
    beaten: &'static str,
    victorious: &'static str,
}

pub const RIVALS: [Rival; 5] = [
    Rival {
        name: "Flit",
        title: "the racer",
        habit: "You are the blue Keeper. Flit, in green, races to its own portals and never thinks of you.",
        weakness: "Flit never looks at your moves. Shift white into the square that it wants next.",
        beaten: "Flit skids to a stop, and for the first time looks behind it.",
        victorious: "Flit is through the last arch and gone, with the light streaming after it.",
    },
    Rival {
        name: "Gullet",
        title: "the glutton",
        habit: "Gullet goes out of its way for black and dark gems. It is in no hurry, but you must outscore it to win.",
        weakness: "Open your portals early, so that each step pays more than Gullet can eat.",
        beaten: "Gullet sits down among the pale glass, and finds nothing left that it likes.",
        victorious: "Gullet swallows the last of the light, and licks the lead clean.",
    },
    Rival {
        name: "Bramble",
        title: "the blocker",
        habit: "Bramble would rather stop you than win. It shifts black into the square that you want next.",
        weakness: "Stand where the square ahead and the one to its left are both open. Then no shift can bar you.",
        beaten: "Bramble’s thorns part at last, and every one of them is in flower.",
        victorious: "Bramble grows over the path behind it, and there is no way through.",
    },
    Rival {
        name: "Piper",
        title: "the Rogue’s friend",
        habit: "In Piper’s garden the Rogue comes often. Piper lays black from the edge to your side, and then calls it.",
        weakness: "When Piper’s meter is nearly full, keep away from black that is joined to the edge.",
        beaten: "The tune falters, and the dark no longer knows whom to follow.",
        victorious: "Piper plays the garden to sleep, one pane at a time.",
    },
    Rival {
        name: "Umbra",
        title: "the master",
        habit: "Umbra races, blocks and traps, and looks three turns ahead for both of you.",
        weakness: "Umbra plays as the hints do. The review shows where it saw further than you.",
        beaten: "Umbra bows, lays down its crown, and is only your reflection again. The garden is yours.",
        victorious: "Umbra saw this three turns ago, and has been waiting for you to see it too.",
    },
];

/// The built-in Foe of a duel.
pub fn rival(view: &View) -> Option<&'static Rival> {
    RIVALS.get(usize::from(view.duel.filter(|_| !view.two_players)?.foe) - 1)
}

/// The title and the story.
pub fn ending(view: &View, outcome: Outcome) -> Option<(String, String)> {
    let Rival { name, beaten, victorious, .. } = rival(view)?;
    let at_dusk = if view.keeper.portals == view.foe.portals { "points" } else { "portals" };
    let (title, cause) = match outcome {
        Outcome::Portal(Side::Keeper) => (format!("You beat {name}"), String::new()),
        Outcome::Portal(Side::Foe) => (format!("{name} got there first"), String::new()),
        Outcome::FoeCaught(_) => (format!("You trapped {name}"), "The Rogue ran in along your white.".into()),
        Outcome::Rogue(_) => (format!("{name} trapped you"), "The Rogue ran in along the black.".into()),
        Outcome::Dusk(Side::Keeper) => {
            (format!("You outlasted {name}"), format!("At dusk you led on {at_dusk}."))
        }
        Outcome::Dusk(Side::Foe) => {
            (format!("{name} outlasted you"), format!("At dusk you did not lead on {at_dusk}."))
        }
        Outcome::Resigned(_) => return None,
    };
    let story = if outcome.winner() == Side::Keeper { beaten } else { victorious };
    Some((title, format!("{cause} {story}").trim().into()))
}
