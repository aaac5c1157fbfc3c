//! What the chronicle's page part may ask, and the answer.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Chronicle, MAX_LINES, Voice, route};
use crate::engine::{Refusal, Reply, ensure};
use crate::games::picoteras::rules::{Input, Sky, View};
use crate::games::picoteras::words::card::{self, Card};
use crate::games::picoteras::words::chronicle as words;

const MAX_NAME: usize = 24;
const MAX_LINE: usize = 280;

/// With no field it only reads. `name` is for the star given, or else the habitat.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Request {
    name: Option<String>,
    star: Option<u32>,
    line: Option<String>,
    /// Answers an odyssey's tale.
    pub(in crate::games::picoteras::screen) choice: Option<u8>,
    /// A flight to race in a trial.
    pub(in crate::games::picoteras::screen) ghost: Option<String>,
    /// Whose flight that is, unless it is the player's best.
    pub(in crate::games::picoteras::screen) rival: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Answer<'a> {
    sky: &'a Sky,
    /// With every name filled in.
    chronicle: Chronicle,
    /// The habitat's name if the player gave it one, or else blank.
    given_name: &'a str,
    text: String,
    /// An odyssey's waiting tale, and what the habitat has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    card: Option<Card>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    holdings: Vec<String>,
    /// A trial's present try.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    flight: Option<String>,
}

fn one_line(text: &str, field: &str, most: usize) -> Result<String, Refusal> {
    let tidy: String = text.trim_ascii().chars().map(|it| if it < ' ' { ' ' } else { it }).collect();
    ensure(tidy.chars().count() <= most, field, &format!("can be at most {most} characters"))?;
    Ok(tidy)
}

impl Chronicle {
    fn edit(&mut self, view: &View, request: Request) -> Result<(), Refusal> {
        let name = request.name.map(|name| one_line(&name, "A name", MAX_NAME)).transpose()?;
        let is_known = |star: u32| view.sky.stars.get(star as usize).is_some_and(|star| star.visited);
        ensure(request.star.is_none_or(is_known), "star", "only one that you have visited can be named")?;
        if let Some(line) = request.line {
            let line = one_line(&line, "A line", MAX_LINE)?;
            ensure(!line.is_empty(), "A line", "needs some words")?;
            ensure(self.lines.len() < MAX_LINES, "The chronicle", "is full, at 2,000 lines")?;
            self.write(view, Voice::Player, &line, None);
        }
        match (name, request.star) {
            (Some(name), Some(star)) => {
                let first = self.first_star();
                self.star_names
                    .resize(self.star_names.len().max(first + view.sky.stars.len()), String::new());
                self.star_names[first + star as usize] = name;
            }
            (Some(name), None) => self.name = name,
            (None, _) => {}
        }
        Ok(())
    }

    pub fn answer(&mut self, view: &View, request: Request, touch: bool) -> Result<Reply<Input>, Refusal> {
        self.edit(view, request)?;
        let sky = &view.sky;
        let mut chronicle = self.clone();
        chronicle.name = self.habitat_name(sky).into();
        chronicle.star_names = (0..sky.stars.len()).map(|star| self.star_name(sky, star)).collect();
        chronicle.route.push(route::in_tenths(view.habitat.body.at));
        let mut text = words::file_title(&chronicle.name);
        for line in &mut chronicle.lines {
            if let Some(star) = line.star {
                line.text = words::with_star(&line.text, &self.numbered_name(sky, star as usize));
            }
            text += &match line.voice {
                Voice::Era => words::file_heading(&line.text),
                voice => words::file_line(line.year, &line.text, voice == Voice::Cancelled),
            };
        }
        let odyssey = view.odyssey.as_ref();
        let card = odyssey.and_then(|it| {
            Card::of(view, it, &self.star_name(sky, view.well.map_or(0, |well| well.star)), touch)
        });
        let holdings = odyssey.map_or(Vec::new(), |odyssey| card::holdings(view, odyssey, touch));
        let flight = view.trial.as_ref().map(|trial| trial.flown.to_string());
        Ok(Reply::answer(&Answer { sky, chronicle, given_name: &self.name, text, card, holdings, flight }))
    }
}
