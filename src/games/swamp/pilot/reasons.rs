//! Why the pilot chose as it did, in one line.

use super::outlook::Outlook;
use crate::games::swamp::map::Terrain;
use crate::games::swamp::rules::danger::Danger;
use crate::games::swamp::rules::{Deed, Power, World};

pub fn reason(world: &World, outlook: &Outlook, deed: Deed) -> &'static str {
    let wanted =
        |at| world.human_at(at).and_then(|human| human.kind.item()).is_some_and(|it| !world.holds(it));
    let nearer = |to| world.board.walk(deed.target, to) < world.board.walk(world.you, to);
    let nears_dark_harbor = world.harbors.iter().any(|it| !it.lit && it.dock.is_some_and(nearer));
    let alone = world.humans.is_empty();
    match deed.power {
        _ if outlook.clear_run.is_some() => "you have the mana for the last voyage, and this is the way.",
        Some(Power::Spook) if wanted(deed.target) => "he carries a treasure that you lack.",
        Some(Power::Spook) if deed.cost == 0 => "it is free, and clears the road.",
        Some(Power::Spook) => "clearing the road is worth the mana.",
        Some(Power::Swap) => "it is free, and his place is better than yours.",
        Some(Power::Light) => "it gives 1 mana now, and faster charging after.",
        Some(Power::Land) if alone => "the rest of the way is on foot.",
        Some(Power::Land) => "mana only charges on land.",
        None if world.dinghy == Some(deed.target) => "the dinghy's ghost can light a harbor.",
        _ if alone && world.board[deed.target].is_harbor() => "a ship waits at every harbor.",
        _ if world.board[deed.target].is_harbor() => "nobody notices you in a harbor.",
        _ if world.board[deed.target] == Terrain::Swamp => "there is a better landing that way.",
        _ if world.danger(deed) == Danger::Safe
            && world.deeds().iter().any(|&it| world.danger(it) != Danger::Safe) =>
        {
            "it is safe, and not every choice here is."
        }
        _ if world.watcher().is_some() => "you are seen, and this is the best way to give ground.",
        _ if world.mana < 1 && !alone => "with no mana you must stay out of sight while it charges.",
        _ if outlook.jetty.is_some_and(|(_, needed)| world.mana < needed) => {
            "the last voyage needs more mana."
        }
        _ if outlook.jetty.is_some() => "work your way toward the ship.",
        _ if world.possessed && nears_dark_harbor => "carry your ghost toward a dark harbor.",
        _ if world.humans.iter().any(|it| wanted(it.at) && nearer(it.at)) => {
            "close in on a human with treasure."
        }
        _ if alone && !world.possessed => "keep walking by the water until a dinghy comes.",
        _ => "it gives the best chance of a charge or a cheap Spook.",
    }
}
