use curio::engine::GameDefinition;
use curio::engine::grid::Direction;
use curio::engine::random::Random;
use curio::games::swamp::GhostInTheSwamp;
use curio::games::swamp::map::{self, Block, Board, Terrain};
use curio::games::swamp::rules::Route;

use crate::support::assert_refused;
use crate::test;

const CHOICES: usize = 19_683;
const CAUSEWAY: &str = include_str!("../../../assets/swamp/b1-2.txt");

fn choice(number: usize) -> [&'static Block; 9] {
    std::array::from_fn(|place| &map::shipped(place)[number / 3_usize.pow(place as u32) % 3])
}

#[test]
fn every_choice_of_blocks_is_sound_at_its_extremes() {
    for number in 0..CHOICES {
        map::survey_extremes(&choice(number)).unwrap_or_else(|fault| panic!("choice {number}: {fault:?}"));
    }
}

#[test]
fn most_harbors_of_every_map_lie_across_swamp_from_land() {
    for number in 0..CHOICES {
        let (mut ground, seedlings) = map::assemble(&choice(number), &mut || 1);
        seedlings.iter().for_each(|&spot| ground[spot] = Terrain::Bush);
        let in_line = |&&harbor: &&_| {
            let ends = Direction::ALL.map(|way| ground.across_swamp(harbor, way));
            ends.iter().any(|&end| ground[end].is_land() && end.steps_to(harbor) > 1)
        };
        assert!(ground.all(Terrain::Harbor).iter().filter(in_line).count() >= 4, "choice {number}");
    }
}

#[test]
fn the_variants_of_a_place_differ_in_their_land() {
    for place in 0..9 {
        let land = map::shipped(place).map(|block| block.map(|symbol| b"-=EXZ".contains(&symbol)));
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            let differences = land[a].iter().zip(land[b]).filter(|(a, b)| *a != b).count();
            assert!(differences >= 3, "{} {a} and {b}: {differences}", map::PLACES[place]);
        }
    }
}

#[test]
fn maps_come_in_all_four_mirrorings_and_no_walk_outruns_a_route() {
    let mut goals = Vec::new();
    for seed in 0..40 {
        let board = Board::new(map::generate(&mut Random::new(seed)));
        goals.extend(board.all(Terrain::Goal).iter().map(|goal| (goal.x(), goal.y())));
        for &from in &board.mainland {
            assert!(board.mainland.iter().all(|&to| board.walk(from, to) < Route::LONGEST.into()));
        }
    }
    goals.sort_unstable();
    goals.dedup();
    assert_eq!(goals, [(1, 0), (1, 14), (19, 0), (19, 14)]);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn each_shipped_file_reads_as_the_block_that_was_compiled_in() {
    for (place, name) in map::PLACES.iter().enumerate() {
        for (variant, block) in (1..).zip(map::shipped(place)) {
            let path = format!("{}/assets/swamp/{name}-{variant}.txt", env!("CARGO_MANIFEST_DIR"));
            assert_eq!(map::read_block(&std::fs::read_to_string(path).unwrap()), Ok((place, *block)));
        }
    }
}

#[test]
fn check_passes_a_block_as_editors_save_it_and_leaves_other_files_alone() {
    let saved = format!("\u{feff}{}\r\n\r\n", CAUSEWAY.replace('\n', " \r\n"));
    assert!(GhostInTheSwamp::check(&saved).unwrap().unwrap().contains("place b1"));
    for other in ["", "{\"blocks\": []}", "when 1 do left"] {
        assert_eq!(GhostInTheSwamp::check(other), None);
    }
}

#[test]
fn check_names_the_cell_at_fault() {
    for (old, new, words) in [
        ("block b1", "block d4", "line 1 must be \"block\" and then one of a0"),
        (".H.-...", ".H.-.é.", "line 5: cell (5,3) is 'é'"),
        (".H.-...", ".H.-..", "line 5: a row has 7 cells, not 6"),
        ("...-.+.\n", "", "5 rows, not 4"),
        (".H.-...", ".H.-.E.", "cell (5,3) is an E"),
        (".H.-...", ".H.-.Z.", "cell (5,3) is part of no straight road"),
        (".H.-...", ".H--...", "cell (1,3) is a harbor, so needs exactly one land neighbor"),
        (".H.-...", "...-...", "place b1 needs a harbor"),
        (".H.-...", ".H.--..", "cell (3,2) begins a 2 by 2 square"),
        ("...-.+.", ".....+.", "cell (3,4) must be fixed land"),
        ("..+.-..", "..+.-.-", "cell (6,0) is land cut off"),
        ("...-.+.", "...-.+F", "cell (6,4) must not be the islet"),
    ] {
        assert_refused(GhostInTheSwamp::check(&CAUSEWAY.replace(old, new)).unwrap(), words);
    }
    let jetty = include_str!("../../../assets/swamp/c0-1.txt");
    assert_refused(
        GhostInTheSwamp::check(&jetty.replace(".N#", ".N.")).unwrap(),
        "must take exactly 10 steps",
    );
}
