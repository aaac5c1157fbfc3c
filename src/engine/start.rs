//! Makes sense of what a game is asked to start with.

use serde_json::Value;

use super::description::Description;
use super::json::{self, Object};
use super::mode::MODE;
use super::options::pick;
use super::seed::Seed;
use super::{Refusal, Revision};

pub struct StartRequest {
    pub seed: Option<Seed>,
    /// A challenge is played under the revision that it was set under.
    pub revision: Revision,
    /// With defaults filled in. `mode` is among them if the game has more than one.
    pub options: Object,
}

impl StartRequest {
    /// Options that no mode describes are left in, for the game to refuse.
    pub fn read(text: &str, description: &Description, newest: Revision) -> Result<Self, Refusal> {
        let mut options: Object = json::read(text).map_err(|refusal| refusal.within("options"))?;
        let mut take = |name| options.remove(name).filter(|value| !value.is_null());
        let seed = Seed::from_option(&take("seed").unwrap_or_default())?;
        let revision = take("rules").map_or(Ok(newest), |given| read_revision(&given, newest))?;

        let names: Vec<Value> = description.modes.iter().map(|mode| mode.name.into()).collect();
        let index = take(MODE).map_or(Ok(0), |given| pick(&names, &given));
        let mode = &description.modes[index.map_err(|refusal| refusal.within(MODE))?];
        if names.len() > 1 {
            options.insert(MODE.into(), mode.name.into());
        }
        for other in &description.modes {
            let is_own = |name| mode.options.iter().any(|own| own.name == name);
            let mut names = other.options.iter().map(|option| option.name);
            if let Some(name) = names.find(|&name| options.contains_key(name) && !is_own(name)) {
                return Err(Refusal::new(format!("is an option of mode={}", other.name)).within(name));
            }
        }
        for option in &mode.options {
            let value = option.resolve(options.remove(option.name))?;
            options.insert(option.name.into(), value);
        }
        Ok(Self { seed, revision, options })
    }
}

fn read_revision(given: &Value, newest: Revision) -> Result<Revision, Refusal> {
    let number = json::write(given).trim_matches(['"', ' ']).parse();
    let number = number.map_err(|_| Refusal::new("must be a whole number").within("rules"))?;
    Revision(number).known(newest)
}
