#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    rgb: u32,
    alpha: f64,
}

/// An opaque colour, as `0xrrggbb`.
pub const fn rgb(rgb: u32) -> Color {
    Color { rgb, alpha: 1.0 }
}

/// As `0xrrggbbaa`.
pub const fn rgba(rgba: u32) -> Color {
    Color { rgb: rgba >> 8, alpha: (rgba & 0xff) as f64 / 255.0 }
}

impl Color {
    pub const BLACK: Self = rgb(0);
    pub const WHITE: Self = rgb(0xff_ffff);

    /// Multiplies the opacity.
    pub const fn alpha(self, alpha: f64) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    pub const fn opaque(self) -> Self {
        rgb(self.rgb)
    }

    pub const fn opacity(self) -> f64 {
        self.alpha
    }

    /// Goes `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from + (to - from) * share.clamp(0.0, 1.0);
        let channel = |shift: u32| {
            let level = |color: Self| f64::from(color.rgb >> shift & 0xff);
            (between(level(self), level(other)).round() as u32) << shift
        };
        Self { rgb: channel(16) | channel(8) | channel(0), alpha: between(self.alpha, other.alpha) }
    }

    /// As `0xrrggbbaa`.
    pub fn packed(self) -> u32 {
        self.rgb << 8 | (self.alpha.clamp(0.0, 1.0) * 255.0).round() as u32
    }
}

impl std::fmt::Display for Color {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{:08x}", self.packed())
    }
}
