use crate::engine::paint::{Color, rgb};
use crate::games::garden::rules::{Shade, Side};

pub const NIGHT: Color = rgb(0x0f0b1f);
pub const LEAD: Color = rgb(0x0a0714);
pub const HOLE: Color = rgb(0x020106);
pub const PANEL: Color = rgb(0x1c1636);
pub const TEXT: Color = rgb(0xf4ecdc);
pub const MUTED: Color = rgb(0xb4aacd);
pub const BRASS: Color = rgb(0xe2b865);
/// No gem is near these three hues.
pub const KEEPER: Color = rgb(0x6fe6ff);
pub const FOE: Color = rgb(0xa3f25f);
pub const ROGUE: Color = rgb(0xff5046);

/// Lightness rises steadily from black to white.
const SHADES: [u32; 12] = [
    0x020106, 0x33269a, 0x522bb4, 0x782ebc, 0xa232b8, 0xcc3c9c, 0xec547a, 0xfb7a54, 0xffa43e, 0xffca42,
    0xffe872, 0xfffcf2,
];

pub fn shade(shade: Shade) -> Color {
    rgb(SHADES[usize::from(shade.0)])
}

pub fn side(side: Side) -> Color {
    if side == Side::Keeper { KEEPER } else { FOE }
}

/// For words about the Rogue.
pub fn alarm(is_raised: bool) -> Color {
    if is_raised { ROGUE.mix(TEXT, 0.45) } else { MUTED }
}
