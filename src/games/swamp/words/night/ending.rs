//! How a Haunt or a puzzle ended.

use super::{names, panel};
use crate::engine::mode::STARS;
use crate::engine::panel::Ending;
use crate::engine::rating::{Meter, Rating};
use crate::engine::words::{counted, listed, paragraph};
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::haunt::{NIGHTS, RANKS, Run};
use crate::games::swamp::results;
use crate::games::swamp::rules::Outcome;

pub fn cause(view: &View) -> String {
    match (view.outcome, view.night.as_ref().zip(view.watcher())) {
        (Some(Outcome::Caught), Some((night, human))) => {
            format!("{} saw you while you had no mana.", names::the_human(night, human))
        }
        (Some(Outcome::Caught), None) => "You were seen while you had no mana.".into(),
        (Some(Outcome::Sunk), _) => "You were in the water with no mana.".into(),
        (Some(Outcome::Dawn), _) => "The sun rose before your work was done.".into(),
        (Some(Outcome::Trapped), _) => "You had no move and no power left.".into(),
        _ => String::new(),
    }
}

/// For a screen reader, as a night ends.
pub fn in_brief(view: &View) -> String {
    let next = view.run.as_ref().and_then(Run::next_script).map(|script| names::coming_night(&script));
    let offer = view.offer.iter().map(|relic| format!("{}: {}", relic.name(), relic.effect()));
    match view.outcome {
        Some(Outcome::Cleared) => {
            let opening = [panel::night_won(view), next.unwrap_or_default(), panel::PICK_A_RELIC.into()];
            paragraph(opening.into_iter().chain(offer).chain([panel::offer_prompt(false).into()]))
        }
        Some(Outcome::Won) => "You have won.".into(),
        _ => cause(view),
    }
}

pub fn of(view: &View) -> Option<Ending> {
    let (title, close) = match view.outcome? {
        Outcome::Cleared => return None,
        Outcome::Won if view.run.is_some() => (
            "The swamp is yours",
            "After five such nights, nobody will walk these boards for a hundred years.",
        ),
        Outcome::Won => ("Solved", "The swamp is quiet again."),
        Outcome::Dawn => ("Dawn came", "By day a ghost is only mist."),
        Outcome::Sunk => ("You sank", "The black water closes over your hat."),
        Outcome::Caught => ("You were caught", "Nobody fears a ghost in a holiday photograph."),
        _ => ("You were trapped", "The reeds grow up around one more old story."),
    };
    let is_triumph = view.outcome == Some(Outcome::Won);
    let (rating, figures) = match &view.run {
        Some(run) => (rate_haunt(view, run, is_triumph), haunt_figures(view, run)),
        None => (rate_puzzle(view, is_triumph)?, Vec::new()),
    };
    let story = paragraph([&cause(view), close]);
    Some(Ending { title: title.into(), is_triumph, story, rating, figures, buttons: Vec::new() })
}

fn rate_haunt(view: &View, run: &Run, is_won: bool) -> Rating {
    if !is_won {
        let advice = match view.outcome {
            Some(Outcome::Dawn) => "A Spook or a Swap crosses many squares in one turn.",
            Some(Outcome::Trapped) => "Stay out of dead ends when you cannot Spook your way out.",
            _ => "Keep 1 mana in hand, and Spook from the side or from behind.",
        };
        return Rating::progress(u32::from(run.night) - 1, NIGHTS.into(), "nights won").with_next(advice);
    }
    let rating = results::haunt_targets(run).rate_win(view.turns());
    let onward =
        (run.rank < RANKS).then(|| format!("Rank {} is open: {}.", run.rank + 1, names::twist(run.rank + 1)));
    Rating { next: paragraph([rating.next.clone(), onward.unwrap_or_default()]), ..rating }
}

fn haunt_figures(view: &View, run: &Run) -> Vec<(&'static str, String)> {
    let mut figures = vec![
        ("Rank", run.rank.to_string()),
        ("Scared off", view.spooked.to_string()),
        ("Times seen", results::sightings(view).to_string()),
    ];
    figures.extend(
        (!view.relics.is_empty()).then(|| ("Relics", listed(view.relics.iter().map(|it| it.name())))),
    );
    figures
}

fn rate_puzzle(view: &View, is_won: bool) -> Option<Rating> {
    let par = counted(view.par?, "turn");
    if !is_won {
        let (done, needed) = view.night.as_ref()?.progress();
        let rating = Rating {
            verdict: "Not this time".into(),
            ..Rating::progress(done.max(0) as u32, needed as u32, "done")
        };
        return Some(rating.with_next(format!(
            "It can be solved in {par}. Review shows where it slipped away, and counts as a hint."
        )));
    }
    let stars = results::stars(view);
    let (verdict, next) = match stars {
        STARS => ("Par: nothing is shorter", String::new()),
        _ => ("Over par", format!("Solve it in {par} for three stars.")),
    };
    Some(Rating {
        meter: Some(Meter::out_of_three(stars.into())),
        next,
        ..Rating::plain(view.turn, "turn", verdict)
    })
}
