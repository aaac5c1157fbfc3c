//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "You have haunted this swamp in peace for a hundred years.",
    "Now the living have laid boardwalks, and walked off with your rum, your parrot and your accordion.",
    "Scare all three out of them, and sail for the one harbor that they cannot reach.",
];

pub const HELP: [Topic; 8] = [
    Topic {
        title: "Winning and losing",
        text: "Win back all three treasures, then enter the flagged harbor. You lose if you are seen with no mana, \
               if you sink, or if you have no move. There is no waiting. A red × marks what loses at once, and an \
               amber ? what could get you caught or cornered this round.",
    },
    Topic {
        title: "Powers",
        text: "Each shows on the board as a tag. Click it, hold Shift and press its direction, or press {power} and \
               then its direction.",
    },
    Topic {
        title: "Spook",
        text: "It reaches any human along a straight boardwalk, and you take his place. A Tourist costs 1, a Scout \
               2, the others 4: less 1 from the side or 2 from behind, and more while you are possessed. You need \
               1 mana in hand, and may go into debt.",
    },
    Topic {
        title: "Treasures",
        text: "Two to four Spooks win each, and set the others back. Scouts have the Rum: hold 6 mana. Engineers \
               have the Parrot: Swap and Light across water. Performers have the Accordion: enter harbors. With \
               the last two, Teleport to a harbor across water.",
    },
    Topic {
        title: "Mana",
        text: "The bar charges on each turn that you end in line with a human, along a boardwalk or across open \
               water: by 5, 25, 50, 80 or 115, as more harbors are lit. Each collision, and every 21 steps without \
               a power, hangs a weight on it that weakens one charge.",
    },
    Topic {
        title: "Ghosts",
        text: "While possessed you can Light one harbor. The next ghost comes by dinghy, much sooner while you are \
               seen or out of mana, and waits one turn. A dinghy keeps to the shore, and sinks on its fifth step.",
    },
    Topic {
        title: "Humans",
        text: "Each sees what his beam covers, and comes to look. Performers also hear you on the ringed cells. \
               Engineers put harbors out. Nobody notices you afloat or in a harbor. Fog hides nothing.",
    },
    Topic {
        title: "The ship",
        text: "One waits at each harbor that you enter, on the side you sailed in from, or else opposite the dock. \
               Five steps are free, then each costs 1 mana; from the fifth, it sinks if you have none. Bright water is \
               free, and numbers are the mana left there; in a dinghy, the safe steps. A harbor used twice in \
               ten turns closes for a while.",
    },
];
