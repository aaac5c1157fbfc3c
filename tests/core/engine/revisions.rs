//! What an earlier release stored goes on meaning what it did, beside newer rules, formats and options.

use curio::engine::{Entry, Revision, Status};
use serde_json::json;

use super::race::Race;
use crate::support::{assert_refused, edited, fly, parse, restore, start};
use crate::test;

/// Format 1, revision 1: the pilot runs 3,000 metres in 2,000 ticks.
const FIRST: &str = include_str!("../../fixtures/race.json");

#[test]
fn a_record_of_revision_1_replays_its_own_way_beside_revision_2() {
    let mut newest = start::<Race>("{}");
    fly(&mut *newest, 2000);
    assert_eq!((newest.summary().steps, newest.score().unwrap().value), (1600, 2400));
    assert_eq!(newest.result().unwrap().rules, Revision(2));

    let first = restore::<Race>(FIRST).unwrap();
    assert!(first.verify().unwrap().from_seed);
    assert_eq!((first.summary().steps, first.score().unwrap().value), (2000, 3000));
    assert_eq!(first.result().unwrap().rules, Revision(1));

    let mut replay = first.replay(false);
    replay.seek(1600).unwrap();
    let mut branch = replay.take_over();
    assert_eq!(branch.status(), Status::Playing);
    fly(&mut *branch, 400);
    assert_eq!((branch.hash(), &parse(&branch.save())["rules"]), (first.hash(), &json!(1)));
}

#[test]
fn a_record_cannot_pass_for_another_revision() {
    assert_refused(restore::<Race>(&edited(FIRST, "/rules", json!(2))), "distances: must be on the track");
}

#[test]
fn a_challenge_is_begun_under_its_own_revision() {
    let mut challenge = start::<Race>(r#"{"rules": "1"}"#);
    fly(&mut *challenge, 2000);
    assert_eq!(challenge.hash(), restore::<Race>(FIRST).unwrap().hash());

    assert_eq!(challenge.setup().earlier_rules, Some(Revision(1)));
    assert_eq!(start::<Race>("{}").setup().earlier_rules, None);

    let attempt = |options| (Entry::of::<Race>().start)(options, 1);
    assert_refused(
        attempt(r#"{"rules": 3}"#),
        "rules: made by a newer release (version 3; this release reads up to 2)",
    );
    assert_refused(attempt(r#"{"rules": "first"}"#), "rules: must be a whole number");
}

#[test]
fn an_older_format_is_migrated_and_saved_as_the_newest() {
    let saved = parse(&restore::<Race>(FIRST).unwrap().save());
    assert_eq!((&parse(FIRST)["format"], &saved["format"]), (&json!(1), &json!(2)));
    assert_eq!(saved["options"], json!({"mode": "classic", "screens": 1, "wind": false}));
    assert_eq!(saved["history"], parse(FIRST)["history"]);
    restore::<Race>(&saved.to_string()).unwrap().verify().unwrap();

    assert_refused(restore::<Race>(&edited(FIRST, "/format", json!(2))), "\"wind\" is missing");
    assert_refused(restore::<Race>(&edited(FIRST, "/format", json!(3))), "format: made by a newer release");
    assert_refused(restore::<Race>(&edited(FIRST, "/start/state", json!([]))), "state: must be an object");
}
