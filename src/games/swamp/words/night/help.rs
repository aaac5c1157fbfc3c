//! The help of the Haunt and of the puzzles.

use super::notes::{LOST_GHOST, LOW_BOARDS, REEDS, RIVER};
use crate::engine::description::Topic;

pub const HAUNT: [Topic; 6] = [
    Topic {
        title: "The Haunt",
        text: "Win five nights in a row. Each has its own aim, to be met before dawn. Whoever you scare off \
               is soon replaced, at least four squares from you. After each you pick a relic; \
               click or tap your relics to read about them. A win opens the next rank, which adds a twist.",
    },
    Topic {
        title: "Mana",
        text: "Its bar charges on each turn that you end in line with a human, along a boardwalk or across water. \
               It charges faster for each harbor that is lit. Each night begins with 3 mana.",
    },
    Topic { title: "The lost ghost", text: LOST_GHOST },
    Topic { title: "Reeds", text: REEDS },
    Topic { title: "Tides", text: LOW_BOARDS },
    Topic { title: "Rafts", text: RIVER },
];

pub const PUZZLE: [Topic; 2] = [
    Topic {
        title: "Puzzles",
        text: "Meet the aim before dawn. There are no dice, nobody arrives, and mana does not charge. Par is the \
               fewest turns that can win, and earns three stars. Dawn comes up to two turns later.",
    },
    Topic {
        title: "Relics",
        text: "Some puzzles lend you one. The Parrot lights a harbor across water, for 1 mana. The Accordion lets \
               you step or Teleport into a lit harbor, where no beam falls. You can Spook from there, but not Swap. A Teleport \
               gives 1 mana, and a harbor \
               that is used twice closes for a while.",
    },
];

pub const NIGHT: [Topic; 4] = [
    Topic {
        title: "A turn",
        text: "You step or use a power, and cannot wait. If that leaves you in a yellow beam you are seen, and lose \
               1 mana; with none, you are caught. Then each human takes the step that his white arrow shows, \
               unless you have blocked it. A number on a square is the mana that going there takes, and a red × \
               loses at once.",
    },
    Topic {
        title: "Powers",
        text: "Click a power's target, hold Shift and press its direction, or press {power} and then its direction. \
               Spook along a boardwalk: he flees, and you take his place. Swap, for free, with anyone in line \
               across water: he is too startled to look or step that turn, and you cannot Swap \
               straight back. Light a harbor from beside it, and \
               gain 1 mana.",
    },
    Topic {
        title: "What a Spook costs",
        text: "A Tourist costs 1 mana, a Scout or a Photographer 2, a Hunter 3, and a Performer or an Engineer 4. \
               It is 1 less from the side, and 2 less from behind or if he is dazed. You must have at least 1 \
               mana, and may go below zero.",
    },
    Topic {
        title: "How humans walk",
        text: "They go straight on. If water, a human or another’s arrow is in the way, they turn right, or else left, \
               or else back, or else wait. A Hunter \
               makes for you, an Engineer for a lit harbor, and a Performer turns when he hears you, on the \
               ringed squares. A \
               Photographer stands and turns clockwise. A Priest can only be Swapped. Point at anyone, or tap \
               him, to read more.",
    },
];
