//! The story and the help.

use crate::engine::description::Topic;

pub const STORY: [&str; 3] = [
    "The workshop turns out little rolling units by the dozen, and not one has a thought in its head.",
    "You write one program for them all. Every unit follows it, to the letter, whatever happens next.",
    "Get enough of them to the green door.",
];

pub const HELP: [Topic; 7] = [
    Topic {
        title: "The idea",
        text: "You write one program, and every unit runs its own copy. You cannot steer them, and the \
               program is locked during a run. Meet the green goal to win; blue goals are extra, and their \
               stars are kept even if the run is lost.",
    },
    Topic {
        title: "Triggers",
        text: "A trigger reads: when an event happens, if all its conditions hold, do its actions. For each \
               event only the first trigger that matches is run, so put special cases above general ones.",
    },
    Topic {
        title: "Units",
        text: "They roll by friction, so they need ground under them to move or jump, and another unit \
               counts as ground. Touching the floor is a collision too. Two units are a group when they \
               nearly touch.",
    },
    Topic {
        title: "The level",
        text: "Green doors are home. A unit is lost if it touches spikes or falls out of the level. Zones \
               are only paint, for your triggers to notice. Springs throw units upward. A plate works its \
               gate or bridge while enough units stand on it, and some plates stay on once they are \
               pressed. Where a level has several sheets, the one program must meet a goal on them all.",
    },
    Topic {
        title: "Finding out what went wrong",
        text: "Each trigger lights up when it runs, and counts how often. You can hold the run, step \
               through it one tick (1/60 s) at a time, or change its speed. Pick a unit to see what it \
               touches and remembers. On a small screen, tap the level to zoom, and drag it to pan. Back in \
               the editor, the last run's trails stay in view, and the timeline under the level goes back \
               through it, as do {earlier} and {later}. None of this changes a result.",
    },
    Topic {
        title: "Par and medals",
        text: "A victory is set beside the par, which is the best known, in three measures: the fewest pieces, the least \
               time and the fewest units lost. Match one for its medal; for time, come within a tenth. Each may \
               be earned in a different run. After hints a medal is only ringed, and not filled.",
    },
    Topic {
        title: "Editing",
        text: "{undo_edit} or Ctrl+Z undoes an edit, and {redo_edit} or Ctrl+Y redoes it. Each level keeps \
               its program. Export saves a program as a file, and Import reads one back.",
    },
];
