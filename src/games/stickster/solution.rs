//! A Skirmish's play as one line of text, for the bank's stored solutions.
//!
//! Each input is a letter: `n`, `e`, `s` or `w` walks, a capital turns, and `o` does neither. A `!` after it fires,
//! and a `+` uses the pen. Then come the ticks until the next input, unless they are one stride's.

use super::rules::{Input, Tuning, Way};

const LETTERS: [(char, Way); 4] = [('n', Way::N), ('e', Way::E), ('s', Way::S), ('w', Way::W)];
const STRIDE: usize = Tuning::DEFAULT.stride as usize;

/// From an input for each tick. Only straight walks and turns, shots and the pen are kept.
pub fn write(inputs: &[Input]) -> String {
    let letter = |way: Option<Way>| LETTERS.iter().find(|it| Some(it.1) == way).map(|it| it.0);
    let mut text = String::new();
    for run in inputs.chunk_by(|_, next| *next == Input::default()) {
        let input = &run[0];
        let turn = letter(input.turn).map(|letter| letter.to_ascii_uppercase());
        text.push(letter(input.walk).or(turn).unwrap_or('o'));
        text.extend(input.fire.then_some('!'));
        text.extend(input.pen.then_some('+'));
        if run.len() != STRIDE {
            text += &run.len().to_string();
        }
    }
    text
}

/// Gives an input for each tick.
pub fn read(text: &str) -> Vec<Input> {
    let way = |letter: char| LETTERS.iter().find(|it| it.0 == letter).map(|it| it.1);
    let mut inputs = Vec::new();
    let letters = text.chars().filter(char::is_ascii_alphabetic);
    for (letter, rest) in letters.zip(text.split(|sign: char| sign.is_ascii_alphabetic()).skip(1)) {
        let ticks = rest.trim_start_matches(['!', '+']).parse().unwrap_or(STRIDE);
        let end = inputs.len() + ticks;
        inputs.push(Input {
            walk: way(letter),
            turn: way(letter.to_ascii_lowercase()).filter(|_| letter.is_ascii_uppercase()),
            fire: rest.contains('!'),
            pen: rest.contains('+'),
            ..Input::default()
        });
        inputs.resize(end, Input::default());
    }
    inputs
}
