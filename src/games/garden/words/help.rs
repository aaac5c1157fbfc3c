//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "You are the Keeper of a garden where light grows as crystal.",
    "Tonight your reflection, the Foe, has climbed the wall to drink it. Something worse waits in the dark.",
    "Open three portals, outscore the Foe, and the garden is yours again.",
];

const STEP: Topic = Topic {
    title: "Step",
    text: "Move one square, or stay. You cannot step on black. Gems score from 12 (darkest) to 84 \
               (lightest), and white scores 92. Every square you enter turns white.",
};

const SHIFT: Topic = Topic {
    title: "Shift",
    text: "Then slide one row to the right, or skip. The last square wraps round to the left. Shift \
               your own row and you ride with it. The Foe's row will not move, and portals never do.",
};

pub const CLASSIC: [Topic; 8] = [
    Topic {
        title: "Winning",
        text: "Reach the top right corner, then the bottom right, then the hidden third portal, which opens \
               only for whoever has the higher score. The Foe does the same by way of the left corners.",
    },
    STEP,
    SHIFT,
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
        title: "Two players",
        text: "The second player is the Foe, and takes a step and a shift after the Keeper's. The Rogue \
               hunts only the Keeper.",
    },
];

pub const DUEL: [Topic; 8] = [
    Topic {
        title: "Winning",
        text: "Open your blue portals I and II, then find your hidden portal III while you are ahead on \
               points. The Foe races to its green ones, which mirror yours from top to bottom. If nobody has won \
               after turn 25, whoever has more portals wins, and then whoever has more points.",
    },
    STEP,
    SHIFT,
    Topic {
        title: "Portals pay",
        text: "Each portal that you have opened adds 50 to every step that you take, so it pays to get there \
               first. The Foe moves second, and begins with 90 points to make up for it.",
    },
    Topic {
        title: "The Foe",
        text: "It steps and shifts as you do, and sees no more than you. It scores most on dark squares, cannot \
               step on white, and leaves black behind. Shift white into its way to block it. It will do the \
               same to you with black, but it cannot shift the row that you stand in.",
    },
    Topic {
        title: "The Garden",
        text: "After every second turn, two rows slide to the right. One lets in black and the other white. Tabs \
               on the left edge show which, and on what turn. A row with a figure in it does not slide.",
    },
    Topic {
        title: "The Rogue",
        text: "A side’s points fill its meter, which calls the Rogue against the other side, who then has one \
               turn to get clear. It hunts you through all the black that is joined to the edge, and the Foe through \
               the white, but cannot pass the other figure. Whoever ends that turn beside a hatched square of that colour loses, unless that turn has won. A move that is marked with a cross \
               loses at once, and you must ask for it twice.",
    },
    Topic {
        title: "The clue",
        text: "Portal III is in one of the four middle rows. With I and II open, you are told how many columns \
               away it is, and the shade on top of it. Rings mark the squares that fit every clue so far.",
    },
];

pub const PUZZLE: [Topic; 6] = [
    Topic {
        title: "Winning",
        text: "Stand on the blue portal while you are ahead on points, before the turns run out. Par is the \
               fewest turns that can do it. A turn is your step, your shift, the Foe’s step, the Garden’s \
               slide and then the Rogue.",
    },
    STEP,
    SHIFT,
    Topic {
        title: "The Foe",
        text: "You lose if it reaches its green portal, whatever the score. It takes the step nearest that \
               portal, then the lightest, then the first of right, down, left and up. It cannot step on white, \
               scores most on dark squares and black, and leaves black behind. Green \
               dots show the way that it would take if you did nothing more.",
    },
    Topic {
        title: "The Garden",
        text: "A tab on the edge shows a line that will slide, and at the end of which turn. The line lets in \
               one black square. It does not slide while a figure stands in it.",
    },
    Topic {
        title: "The Rogue",
        text: "It comes in at its mark, at the end of the turn shown, if that square is black. It floods all \
               the black that is joined to it, but cannot pass the Foe. You lose if any of that is above, \
               below, left or right of you. Squares that it would cover are hatched, and cross-hatched if \
               they lead to you. It comes only once.",
    },
];

pub const CONTROLS: [Topic; 2] = [
    Topic {
        title: "Mouse and touch",
        text: "Click a square beside you to step, or yourself to stay; then point at a row and click to \
               shift it. With a finger, swipe or tap an arrow to step; then tap a row to preview it, and \
               again to shift it. Or drag the row to the right.",
    },
    Topic {
        title: "Quick turns",
        text: "With this switched on, in the pause dialog, a step ends your turn. To shift as well, first \
               click or tap the row, or use Then shift to choose one after the step. A turn still stops for \
               a warning.",
    },
];
