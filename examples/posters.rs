//! Redraws the menu's cards from each game's own art: `cargo run --example posters`.

use curio::engine::paint::{POSTER, Svg};

fn main() -> std::io::Result<()> {
    for entry in curio::games::ALL {
        let mut svg = Svg::default();
        (entry.poster)(&mut svg);
        std::fs::write(
            format!("{}/assets/cards/{}.svg", env!("CARGO_MANIFEST_DIR"), entry.id),
            svg.finish(POSTER),
        )?;
    }
    Ok(())
}
