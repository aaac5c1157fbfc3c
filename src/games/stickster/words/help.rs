//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "The Stickster has got into the notebook, and he eats lines.",
    "You are made of lines. So are your friends. Each of you has a gun that fires dots of ink.",
    "He is faster than you, and he always comes back. Shoot him, or run.",
];

pub const CLASSIC: [Topic; 7] = [
    Topic {
        title: "The hunt",
        text: "Whoever lands the last hit on the Stickster scores 1. Shooting a companion costs 1, unless \
               their score is below zero. Dying costs nothing. After ten minutes the top score wins; to \
               take the lead you must pass it, not tie.",
    },
    Topic {
        title: "The dotgun",
        text: "Your gun holds six dots, and refills three seconds after you fire the first. Three straight \
               hits kill him; diagonal ones count half. Five hits break any wall but the outer one. If a \
               ladder is blocked, trying to climb turns you to face up or down it, and you can shoot that \
               way.",
    },
    Topic {
        title: "Staying alive",
        text: "He outruns you, and may dodge. Meet him at the end of a long corridor, or in the middle of a \
               room. If he seizes you, you have a moment left to turn and fire.",
    },
    Topic {
        title: "Finding him",
        text: "The tracker, with its red arrow, gives his direction and rough distance, or his level if it \
               is not yours. Sounds carry across a whole level, and far ones echo. Your position is shown \
               as three numbers: how far east, how far north, and the level. The northwest corner is 2-40, \
               and the southeast is 40-2.",
    },
    Topic {
        title: "Ladders",
        text: "Each kill opens a deeper level, up to six, and he comes back on the lowest. A ladder that \
               stands on the floor goes up, and one in a hole goes down. He climbs too.",
    },
    COMMANDS,
    DEVICES,
];

pub const DESCENT: [Topic; 6] = [
    Topic {
        title: "The Descent",
        text: "Gather each page's ink blots to open its ladder, and step on it. The last of the eight pages \
               is a fight. The hearts are spare lives. They are shared, and a stray gives you another. \
               Stand beside a fallen friend to redraw them for nothing. \
               Points come from blots, from quick pages and from lives left over.",
    },
    HUNTING,
    GUN,
    Topic {
        title: "Pens",
        text: "Between the pages of a Descent you pick one of three pens. Most work by themselves, and you \
               keep them all. A few are held in the hand, one at a time: {down} or the round button uses \
               that one, and it then has to recharge.",
    },
    COMMANDS,
    DEVICES,
];

pub const SKIRMISH: [Topic; 6] = [
    Topic {
        title: "The Skirmish",
        text: "You have two minutes on one small page, against one of his tricks. A blot scores 1 and killing \
               him 2, and being caught costs 5. Alone, half of the par wins. In company, the top score does. \
               Everyone has the same pen: if it is held in the hand, {down} or the round button uses it.",
    },
    Topic {
        title: "Playing the Stickster",
        text: "One player can be him, and scores 5 for a catch. You smell footprints through walls, and the \
               red arrow points to the last noise. Touch a figure to seize it, from behind or round a corner. \
               {fire} claws the wall ahead, and {down} dives beneath the page, to come up near that noise.",
    },
    HUNTING,
    GUN,
    COMMANDS,
    DEVICES,
];

const HUNTING: Topic = Topic {
    title: "How he hunts you",
    text: "He follows your footprints, shots and splashes, and tears up through the page near you if he falls \
           behind. He tracks more slowly than you run, but charges while he sees you, and finds anyone who \
           waits. The red arrow points to him, and counts his steps in fives. The first time that he plays a \
           new trick, he lets his catch go.",
};

const GUN: Topic = Topic {
    title: "Your gun",
    text: "Only inkwells refill it, and dots never hurt a friend. The red drops over his head are the hits \
           that he can take. Killing him buys a few seconds, and he returns angrier: quicker, and harder to kill.",
};

const COMMANDS: Topic = Topic {
    title: "Commands",
    text: "{command} opens the command line, and Tab completes: Say, Who, Up, Down, Help, and Kick, \
           with which the host sends a guest or a bot home.",
};

const DEVICES: Topic = Topic {
    title: "Other ways to play",
    text: "When you play alone, both players' keys work. On a gamepad the left stick moves and the \
           right one aims. On a touch screen, drag on the left to move, and tap there to climb; drag on \
           the right to aim, and let go to fire.",
};
