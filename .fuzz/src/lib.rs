//! Joins libFuzzer to the drivers, which the ordinary tests run too. `scripts/fuzz` runs these.

#[path = "../../tests/core/hostile/mod.rs"]
pub mod hostile;

/// Most changes keep an input's shape, since a changed byte seldom gets past a parser.
#[macro_export]
macro_rules! fuzz {
    ($target:path) => {
        static SAMPLES: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new($target.samples);

        libfuzzer_sys::fuzz_target!(|input: &[u8]| {
            ($target.drive)(input);
        });

        libfuzzer_sys::fuzz_mutator!(|input: &mut [u8], size: usize, most: usize, seed: u32| {
            let mut random = curio::engine::random::Random::new(seed.into());
            let changed = match random.below(40) {
                0..2 => random.pick(&SAMPLES).cloned(),
                2..6 => None,
                _ => Some(($target.spoil)(&input[..size], &mut random)),
            };
            match changed.filter(|changed| changed.len() <= most) {
                Some(changed) => {
                    input[..changed.len()].copy_from_slice(&changed);
                    changed.len()
                }
                None => libfuzzer_sys::fuzzer_mutate(input, size, most),
            }
        });
    };
}
