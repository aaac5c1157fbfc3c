//! The first game's prompts.

pub const FIRST_STEP: &str =
    "You are the figure at the top left. Step right, toward the blue arch. Lighter gems score more.";
pub const FIRST_SHIFT: &str = "After each step you may shift one row to the right. Your own row carries you along, and wraps round at the edge.";
pub const THIRD_PORTAL: &str =
    "The third portal is hidden under one of the ringed squares. Each move rules some of them out.";
pub const SECOND_PORTAL: &str =
    "One portal open! Now head down. If black bars the way, shift the row below you to clear it.";
pub const CROSS_HATCHING: &str = "When the red meter fills, a monster, the Rogue, runs in through the black. Keep away from cross-hatched squares.";
pub const FOE_AND_GARDEN: &str = "Your rival, the Foe, stepped toward its green arch. Then the Garden slid in black squares, which block you.";
pub const OTHER_ROWS: &str =
    "You can shift any row but the Foe's. Pick one to see what it would do, or shift your own again.";
pub const WHITE_TRAIL: &str =
    "Squares you leave turn white, and score 92 if you return. You must lead on points to win.";
pub const BAIT: &str = "The green arrow is the Foe's next step. It prefers light gems but scores least on them, so send it some.";
pub const ROGUE_METER: &str =
    "The Foe's points fill the red meter. When it is full, a monster, the Rogue, runs in along the black.";
pub const WINNING: &str =
    "Find the ring that hides the portal while you lead, and you win. A row that you ride wraps round.";
pub const GARDEN_FOR_TWO: &str =
    "After the Foe's turn the Garden slides, letting in black, which the Keeper cannot enter.";

pub const DUEL_SHIFT: &str =
    "Shift your own row to ride it. Or shift white into the Foe’s way, since it cannot step on white.";
pub const DUEL_SLIDES: &str = "Each tab marks a row that slides after that turn, and lets in black or white. A row with a figure in it holds still.";
pub const DUEL_HEAD_START: &str =
    "The Foe moves second, so it began 90 points ahead. Light gems score most for you, and dark for it.";
pub const DUEL_BONUS: &str =
    "Each portal that you open adds 50 to every step from then on. Now make for portal II.";
pub const DUEL_ROGUE: &str = "A full meter calls the Rogue. It runs in from the edge, through black for you and white for the Foe. Whoever it touches loses.";
pub const DUEL_CLUE: &str =
    "Portal III is hidden under a blue ring. It opens only while you are ahead on points.";
pub const DUEL_BLOCKED: &str = "Black bars your way. Shift that row to move it, and mind which square comes next, since your rival can shift it too.";
