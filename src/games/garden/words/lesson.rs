//! The first game's prompts.

pub const FIRST_STEP: &str =
    "You are the figure on white, top left. Step right, toward blue arch I. Lighter gems score more.";
pub const FIRST_SHIFT: &str =
    "After each step you may slide one row to the right. Shift your own and you ride along: a free move!";
pub const THIRD_PORTAL: &str =
    "The third portal is hidden under one of the ringed squares. Each move sharpens the clue.";
pub const SECOND_PORTAL: &str =
    "One portal open! Now head down. If black bars the way, shift the row below you to clear it.";
pub const RED_CROSSES: &str = "When the red meter fills, a Rogue runs in through the black. Be clear of red crosses by then, or you may lose.";
pub const FOE_AND_GARDEN: &str =
    "The Foe stepped toward its green arch. Then the Garden slid, letting in black, which you cannot enter.";
pub const OTHER_ROWS: &str =
    "Any row but the Foe's can be shifted. Pick another to preview it, or ride on toward the arch.";
pub const WHITE_TRAIL: &str =
    "Squares you leave turn white, and pay 92 if you return. Keep ahead: only the leader can win.";
pub const BAIT: &str =
    "The green arrow is the Foe's next step. Light gems tempt it and pay it least, so shift some its way.";
pub const ROGUE_METER: &str =
    "The Foe's points fill the red meter. When it is full, the Rogue floods in through the hatched black.";
pub const WINNING: &str =
    "Stand on the right ring while you lead, and you win. Riding off the right edge wraps you round.";
pub const GARDEN_FOR_TWO: &str =
    "After the Foe's turn the Garden slides, letting in black, which the Keeper cannot enter.";
