//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "You have haunted this swamp in peace for a hundred years.",
    "Now the living have laid boardwalks, and walked off with your rum, your parrot and your accordion.",
    "Scare them into giving all three back, and sail for the one harbor that they cannot reach.",
];

pub const HELP: [Topic; 8] = [
    Topic {
        title: "Winning and losing",
        text: "Win back all three treasures, then enter the flagged harbor. You lose if you are seen with \
               no mana, if you sink, or if you have no move. You cannot wait a turn. A red × marks a move \
               that loses at once, and an amber ? marks one that could get you caught or cornered this \
               round.",
    },
    Topic {
        title: "Powers",
        text: "Each power that you can use shows as a label on the board. Click it, hold Shift and press \
               its direction, or press {power} and then its direction.",
    },
    Topic {
        title: "Spook",
        text: "A Spook scares away any human along a straight boardwalk, and you take his place. A Tourist \
               costs 1 mana, a Scout 2 and the others 4. It costs 1 less from the side and 2 less from \
               behind, and more while a ghost is with you. You must have at least 1 mana, and may go below \
               zero.",
    },
    Topic {
        title: "Treasures",
        text: "Spook two to four humans of one kind to win back their treasure. Winning one undoes some \
               of your progress toward the other treasures. Scouts have the Rum, which lets you hold 6 \
               mana. Engineers have the Parrot, which lets you Swap places and Light harbors across water. \
               Performers have the Accordion, which lets you enter harbors. With the last two you can \
               Teleport to a harbor across water.",
    },
    Topic {
        title: "Mana",
        text: "Mana pays for your powers. Its bar charges on each turn that you end in line with a human, \
               along a boardwalk or across open water. It gains 5, 25, 50, 80 or 115, as more harbors are \
               lit, and 100 make 1 mana. When two humans collide, or you take 21 steps without using a \
               power, a weight hangs on the bar and slows one charge.",
    },
    Topic {
        title: "Ghosts",
        text: "While a little ghost is with you, you can Light one harbor. The next ghost comes by dinghy, \
               much sooner while you are seen or out of mana, and waits one turn. A dinghy keeps to the \
               shore, and sinks on its fifth step.",
    },
    Topic {
        title: "Humans",
        text: "Each sees what his beam covers, and comes to look. Performers also hear you on the ringed \
               squares. Engineers put out the lights of harbors. Nobody notices you afloat or in a harbor. \
               Fog does not hide you.",
    },
    Topic {
        title: "The ship",
        text: "A ship waits at each harbor that you enter, on the side you sailed in from, or else opposite \
               the dock. Five steps are free, and then each costs 1 mana. From the fifth step on, the ship \
               sinks if you have no mana. You can reach the bright water for free, and a number on the \
               water is the mana that you would have left there. In a dinghy, it is the safe steps left. A \
               harbor used twice in ten turns closes for a while.",
    },
];

pub const TRAVEL: Topic = Topic {
    title: "Travel",
    text: "Click or tap a far square to walk there. You stop at any danger, and when a new power comes in reach. \
           Any key or tap stops you too.",
};
