//! Reads tales from text. docs/picoteras-modes.md gives the format.

use super::tale::HEADING;
use super::{Breed, Choice, Effect, Fate, Lure, Module, REGIONS, Store, Tale};
use crate::engine::text::{Entry, entries, numbered_lines};
use crate::engine::{Refusal, ensure, json};

const MOST_CHOICES: usize = 6;

fn named<T: Copy>(all: &[T], id: fn(T) -> &'static str, word: &str) -> Option<T> {
    all.iter().copied().find(|&it| id(it).eq_ignore_ascii_case(word))
}

fn amount(word: &str) -> Option<i32> {
    word.parse().ok().filter(|amount| (-400..=400).contains(amount))
}

fn effect(text: &str) -> Option<Effect<'_>> {
    let (verb, rest) = text.trim().split_once(char::is_whitespace)?;
    let rest = rest.trim();
    let store = |word| named(&Store::ALL, Store::id, word);
    Some(match (verb, rest.split_once(char::is_whitespace)) {
        ("needs", Some((word, least))) => Effect::Needs(store(word)?, amount(least.trim())?),
        ("echo", Some((years, title))) => Effect::Echo(amount(years)?.try_into().ok()?, title.trim()),
        ("years", None) => Effect::Years(amount(rest)?),
        ("fit", None) => Effect::Fit(named(&Module::ALL, Module::id, rest)?),
        ("ambush", None) => Effect::Ambush(named(&Breed::ALL, Breed::id, rest)?),
        ("end", None) => Effect::End(named(&Fate::ALL, Fate::id, rest)?),
        _ => Effect::Change(store(verb)?, amount(rest)?),
    })
}

impl<'a> Choice<'a> {
    fn read(line: &'a str) -> Result<Self, Refusal> {
        let parts: Vec<&str> = line.split('|').map(str::trim).collect();
        let [label, effects, outcome] = parts[..] else {
            return Err(Refusal::new("a choice is its label, its effects and its outcome, with | between"));
        };
        let unknown = |text: &str| {
            let text = json::shortened(text.trim());
            Refusal::new(format!("\"{text}\" is no effect, or its amount is not from -400 to 400"))
        };
        let effects = effects.split_terminator(',').map(|text| effect(text).ok_or_else(|| unknown(text)));
        Ok(Self { label, effects: effects.collect::<Result<_, _>>()?, outcome })
    }

    fn is_free(&self) -> bool {
        !self.effects.iter().any(|effect| {
            matches!(
                effect,
                Effect::Needs(..) | Effect::Change(Store::Sentries | Store::Life | Store::Energy, ..0)
            )
        })
    }
}

impl<'a> Tale<'a> {
    pub fn read_all(text: &'a str) -> Result<Vec<Self>, Refusal> {
        entries(HEADING, numbered_lines(text))?.iter().map(Self::read).collect()
    }

    fn read(entry: &Entry<'a>) -> Result<Self, Refusal> {
        let mut tale = Self { title: entry.name, place: None, text: "", choices: Vec::new() };
        entry.read_lines(|field, value| {
            match field {
                Some("at") => tale.place = Some(Self::read_place(value)?),
                Some("text") => tale.text = value,
                Some("or") => tale.choices.push(Choice::read(value)?),
                _ => return Err(Refusal::new("a tale's lines begin with \"at:\", \"text:\" or \"or:\"")),
            }
            Ok(())
        })?;
        let is_whole = !tale.text.is_empty() && tale.choices.len() <= MOST_CHOICES;
        ensure(is_whole, tale.title, "needs a text, and at most 6 choices").map_err(|it| entry.place(it))?;
        let has_a_way_out = tale.choices.iter().any(Choice::is_free);
        ensure(has_a_way_out, tale.title, "needs a choice that anyone can afford")
            .map_err(|it| entry.place(it))?;
        Ok(tale)
    }

    fn read_place(value: &str) -> Result<(u8, Lure), Refusal> {
        let place = value.split_once(char::is_whitespace).and_then(|(region, lure)| {
            let region =
                region.parse::<u8>().ok()?.checked_sub(1).filter(|&it| usize::from(it) < REGIONS.len());
            region.zip(named(&Lure::ALL, Lure::id, lure.trim()))
        });
        place.ok_or_else(|| {
            Refusal::new("is a region from 1 to 3, then wreck, ruin, world, signal or strait").within("at")
        })
    }
}
