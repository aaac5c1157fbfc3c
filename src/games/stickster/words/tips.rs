//! The lines that teach a Descent or a Skirmish. `{down}` is the key of the pen, since no ladder there needs one.

use super::{pens, tricks};
use crate::games::stickster::modes::skirmish::{COST_OF_A_DEATH, POINTS_FOR_A_BLOT, POINTS_FOR_A_KILL};
use crate::games::stickster::rules::View;
use crate::games::stickster::tips::Tip;

pub fn tip(tip: Tip, view: &View, touch: bool) -> String {
    let by_device = |by_touch, for_two, for_one| match view.screens {
        _ if touch => by_touch,
        2.. => for_two,
        _ => for_one,
    };
    let line = match tip {
        Tip::Trick(trick) => return tricks::explained(trick),
        Tip::Pen(pen) if pen.is_held() => {
            let usage =
                by_device("Tap its button to use it.", "Blue uses it with {down}.", "{down} uses it.");
            return format!("{} {usage}", pens::explained(pen));
        }
        Tip::Pen(pen) => return pens::explained(pen),
        Tip::Scoring => {
            return format!(
                "A blot scores {POINTS_FOR_A_BLOT}, and killing him {POINTS_FOR_A_KILL}. \
                 Being caught costs {COST_OF_A_DEATH}."
            );
        }
        Tip::Running => by_device(
            "Drag the left circle to run, and gather the gold blots. Tap the right one to fire at him.",
            "Gather the ink blots. Blue runs with {n} {w} {s} {e}, and Green with {n2} {w2} {s2} {e2}.",
            "Run with {n} {w} {s} {e}, and gather the gold blots. A red arrow will point to him, and {fire} fires.",
        ),
        Tip::Charge => by_device(
            "He charges on sight! Lose him round corners, or tap the right circle when he is in line.",
            "He charges on sight! Lose him round corners, or fire at him: Blue {fire}, Green {fire2}.",
            "He charges on sight! Lose him round corners, or face him and fire with {fire}.",
        ),
        Tip::Gaze => "With his nose down he sees only the red floor. Keep off it, and he will not charge.",
        Tip::Inkwell => "Your gun never refills by itself. Step on an inkwell to fill it.",
        Tip::EmptyGun => "Your gun is empty, and only an inkwell fills it. Run for one.",
        Tip::Anger => "Killing him buys a few seconds, but he comes back tougher. Run when you can.",
        Tip::Ladder => "The ladder is open. Step on it to leave the page.",
        Tip::Spared => "He let you go. He will not do that again on this page.",
        Tip::Stray => "That is a stray, a lost doodle. Reach one to gain a life.",
        Tip::Redrawing => "Stand beside a fallen friend to redraw them. If nobody does, it costs a life.",
        Tip::Hunting => by_device(
            "You are the Stickster. Drag the left circle to follow footprints, and touch a figure to seize it.",
            "Blue is the Stickster, and seizes by touch: {n} {w} {s} {e}. Green runs for blots: {n2} {w2} {s2} {e2}.",
            "You are the Stickster. Follow footprints with {n} {w} {s} {e}, and touch a figure to seize it.",
        ),
        Tip::Ambush => match view.screens {
            2.. => "A few dots kill Blue, who does best to come from behind, or round a corner.",
            _ => "A few dots kill you, so take them from behind, or round a corner.",
        },
        Tip::Diving => by_device(
            "The red arrow points to the last noise. Tap the round button to dive, and come up near it.",
            "Blue dives with {down}, to come up near the last noise. Green fires with {fire2}.",
            "The red arrow points to the last noise. Dive with {down} to come up near it.",
        ),
        Tip::Clawing => by_device(
            "Hold the right circle toward a wall to claw through it.",
            "Blue faces a wall and holds {fire} to claw through it.",
            "Face a wall and hold {fire} to claw through it.",
        ),
    };
    line.into()
}
