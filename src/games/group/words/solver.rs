//! What `curio solve` says of its findings.

use serde::Serialize;

use crate::games::group::rules::catalogue::{Field, Piece};
use crate::games::group::rules::{Level, Trigger, seconds};
use crate::games::group::solver::{Census, Report, Win};

/// A piece as its card reads, with its fields filled in from `value`.
fn phrase(piece: &Piece, value: &impl Serialize) -> String {
    let value = serde_json::json!(value);
    let filled = piece.fields.iter().filter_map(|field| match *field {
        Field::Choice { name, choices } => {
            let chosen = choices.iter().find(|(choice, _)| value[name] == serde_json::Value::from(*choice));
            chosen.map(|(_, words)| (*words).to_string())
        }
        Field::Amount { name, unit, .. } => Some(format!("{} {unit}", value[name].as_f64()?)),
    });
    let words: Vec<String> = [piece.words.to_string()].into_iter().chain(filled).collect();
    words.join(" ").trim().into()
}

pub fn sentence(trigger: &Trigger) -> String {
    let mut sentence = format!("When {}", phrase(trigger.event.piece(), trigger));
    for (index, condition) in trigger.conditions.iter().enumerate() {
        let lead = if index == 0 { ", if" } else { " and" };
        sentence += &format!("{lead} {}", phrase(condition.piece(), condition));
    }
    let actions: Vec<String> = trigger.actions.iter().map(|action| phrase(action.piece(), action)).collect();
    let actions = if actions.is_empty() { "do nothing".into() } else { actions.join(", then ") };
    format!("{sentence}: {actions}.")
}

fn win(heading: &str, Win { pieces, ticks, losses, solution }: &Win) -> String {
    let group = solution.group_size.map(|size| format!(", in a group of {size}")).unwrap_or_default();
    let mut text = format!("  {heading}: {pieces} pieces, {:.2} s, {losses} lost{group}", seconds(*ticks));
    for trigger in &solution.program.triggers {
        text += &format!("\n    {}", sentence(trigger));
    }
    text
}

pub fn report(level: &Level, report: &Report) -> String {
    let listed: u32 = report.census.iter().map(|census| census.programs).sum();
    let most = report.census.last().map_or(0, |census| census.pieces);
    let mut lines = vec![format!(
        "\"{}\": tried all {listed} programs of up to {most} pieces, and {} mutations",
        level.name, report.mutations
    )];
    for (index, (goal, smallest)) in level.goals.iter().zip(&report.smallest).enumerate() {
        let winners: u32 = report.census.iter().map(|Census { winners, .. }| winners[index]).sum();
        let share = 100.0 * f64::from(winners) / f64::from(listed);
        let colour = if index == 0 { "Green" } else { "Blue" };
        lines.push(format!(
            "\n{colour} goal, \"{}\": met by {winners} of the {listed} ({share:.2}%)",
            goal.text
        ));
        lines.push(smallest.as_ref().map_or("  No winner was found.".into(), |it| win("Smallest", it)));
    }
    if let Some(best) = &report.best {
        lines.push("\nThe best green winners that still win when the spawners move by 0.05".into());
        lines.push(win("Fewest pieces", &best.pieces));
        lines.push(win("Quickest", &best.time));
        lines.push(win("Fewest lost", &best.losses));
    }
    lines.join("\n")
}
