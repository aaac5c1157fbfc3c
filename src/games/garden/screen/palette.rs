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
    0x020106, 0x432a96, 0x5b2fa6, 0x7632ae, 0x9d3cb0, 0xc44aa0, 0xe36286, 0xf5846b, 0xfbaa5c, 0xfccd69,
    0xfbeb9e, 0xfffcf2,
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
