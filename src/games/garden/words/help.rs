//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "You are the Keeper of a garden where light grows as crystal.",
    "Tonight your reflection, the Foe, has climbed the wall to drink it. Something worse waits in the dark.",
    "Open three portals, outscore the Foe, and the garden is yours again.",
];

pub const HELP: [Topic; 9] = [
    Topic {
        title: "Winning",
        text: "Reach the top right corner, then the bottom right, then the hidden third portal, which opens \
               only for whoever has the higher score. The Foe does the same by way of the left corners.",
    },
    Topic {
        title: "Step",
        text: "Move one square, or stay. You cannot step on black. Gems score from 12 (darkest) to 84 \
               (lightest), and white scores 92. Every square you enter turns white.",
    },
    Topic {
        title: "Shift",
        text: "Then slide one row to the right, or skip. The last square wraps round to the left. Shift \
               your own row and you ride with it. The Foe's row will not move, and portals never do.",
    },
    Topic {
        title: "The Foe",
        text: "It is your opposite: it scores most on dark squares, cannot step on white, and leaves black \
               behind. It takes the step nearest its goal, and of those the lightest gem, so you can lure \
               it. The green arrow shows its next step, or a question mark once it heads for the hidden \
               portal. On Fierce it also shifts rows to put black in your way.",
    },
    Topic {
        title: "The Garden",
        text: "After the Foe, a few rows and columns slide by themselves, and each lets in one black \
               square. A row or column with a figure in it does not slide.",
    },
    Topic {
        title: "The Rogue",
        text: "Each time the Foe gains another 250 points (500 on Gentle), the Rogue enters by a random \
               black square on the edge and floods all the black joined to it. If that touches you, you \
               lose. Otherwise it bursts, and a few gems shatter. Red hatching marks where it could run. \
               The risk that is shown is for the board as it stands, and the Garden slides before the Rogue \
               comes.",
    },
    Topic {
        title: "The clue",
        text: "With both corners open you are told how many columns away the third portal is, left or \
               right, and the shade of the gem on top of it. Rings mark the squares that fit every clue so \
               far.",
    },
    Topic {
        title: "Mouse and touch",
        text: "Click a square beside you to step, or yourself to stay; then point at a row and click to \
               shift it. With a finger, swipe or tap an arrow to step; then tap a row to preview it, and \
               again to shift it.",
    },
    Topic {
        title: "Two players",
        text: "The second player is the Foe, and takes a step and a shift after the Keeper's. The Rogue \
               hunts only the Keeper.",
    },
];
