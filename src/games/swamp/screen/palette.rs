use crate::engine::paint::{Color, rgb};

pub const NIGHT: Color = rgb(0x06161a);
pub const PANEL: Color = rgb(0x0f2a30);
pub const TEXT: Color = rgb(0xf4ecdc);
pub const MUTED: Color = rgb(0xa9c2c0);
pub const LANTERN: Color = rgb(0xffc966);
pub const TORCH: Color = rgb(0xfff27a);
pub const MANA: Color = rgb(0x6fd8ff);
pub const SPIRIT: Color = rgb(0xa8ffd8);
pub const WISP: Color = rgb(0xc9a8ff);
pub const AMBER: Color = rgb(0xffa53a);
pub const RED: Color = rgb(0xff6b5e);
