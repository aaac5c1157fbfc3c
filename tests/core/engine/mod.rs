mod claims;
mod json;
mod json_paths;
mod modes;
pub mod race;
mod ranking;
mod rating;
mod records;
mod revisions;
mod session;
mod slices;

use crate::contract::{Case, contract};

contract!(
    race::Race,
    Case {
        options: &["{}", r#"{"screens": 2}"#, r#"{"wind": true, "rules": 1}"#],
        record: include_str!("../../fixtures/race.json"),
        steps: 200,
        illegal: &["3"],
    }
);
