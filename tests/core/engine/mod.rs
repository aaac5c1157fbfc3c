mod claims;
mod json;
mod race;
mod records;
mod session;
mod slices;

use crate::contract::{Case, contract};

contract!(
    race::Race,
    Case {
        options: &["{}", r#"{"screens": 2}"#],
        record: include_str!("../../fixtures/race.json"),
        steps: 200
    }
);
