//! Every colour, once, for the live view and for exported files.

use anystep_solver::Theme;

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Light,
    Dark,
}

impl Shade {
    /// The shade that a theme asks for, where `auto` means this one.
    pub fn under(self, theme: Theme) -> Shade {
        match theme {
            Theme::Auto => self,
            Theme::Light => Shade::Light,
            Theme::Dark => Shade::Dark,
        }
    }

    pub fn name(self) -> &'static str {
        if self == Shade::Dark { "dark" } else { "light" }
    }
}

/// A colour by its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u8);

/// Name, light and dark. The disks run from light to dark, so they differ without their hues too.
const COLOURS: [(&str, u32, u32); 24] = [
    ("background", 0xfdfcf9, 0x1b1e23),
    ("surface", 0xf1eee7, 0x292d34),
    ("text", 0x22262c, 0xe8e6e1),
    ("muted", 0x5f646c, 0xa7abb2),
    ("line", 0xd9d4c9, 0x40454e),
    ("peg", 0x9b9488, 0x737983),
    ("accent", 0xb0431c, 0xf5a173),
    ("highlight", 0xfbe5cd, 0x453529),
    ("error", 0xb3202f, 0xff9a9f),
    ("done", 0x3b7545, 0x8fd09a),
    ("tray", 0xe6d7b8, 0x958970),
    ("white-stone", 0xffffff, 0xf7f6f2),
    ("black-stone", 0x1d1f23, 0x0e0f12),
    ("stone-edge", 0x4a463e, 0x1b1e23),
    ("on-light-disk", 0x15181c, 0x15181c),
    ("on-dark-disk", 0xffffff, 0xffffff),
    ("disk-1", 0xf2d272, 0xf5dd8c),
    ("disk-2", 0xbccb6e, 0xc4d47c),
    ("disk-3", 0x7dbd85, 0x88c790),
    ("disk-4", 0x48a79b, 0x50b2a6),
    ("disk-5", 0x277c98, 0x2b809d),
    ("disk-6", 0x31619a, 0x3d6cab),
    ("disk-7", 0x45458a, 0x5d59a8),
    ("disk-8", 0x4d2b63, 0x76468a),
];

impl Colour {
    pub const BACKGROUND: Colour = Colour(0);
    pub const SURFACE: Colour = Colour(1);
    pub const TEXT: Colour = Colour(2);
    pub const MUTED: Colour = Colour(3);
    pub const PEG: Colour = Colour(5);
    pub const ACCENT: Colour = Colour(6);
    pub const HIGHLIGHT: Colour = Colour(7);
    pub const ERROR: Colour = Colour(8);
    pub const DONE: Colour = Colour(9);
    pub const TRAY: Colour = Colour(10);
    pub const WHITE_STONE: Colour = Colour(11);
    pub const BLACK_STONE: Colour = Colour(12);
    pub const STONE_EDGE: Colour = Colour(13);

    pub fn all() -> impl Iterator<Item = Colour> {
        (0..COLOURS.len() as u8).map(Colour)
    }

    /// A disk's colour and that of its number. Larger is darker. Among many disks, even ones are two tones darker
    /// still: in the solution, odd and even disks alternate in every stack, so neighbours stand apart.
    pub(crate) fn of_disk(disk: u32, disks: u32) -> (Colour, Colour) {
        let rank = disk - 1;
        let tone = if disks <= 8 {
            rank * 7 / (disks.max(4) - 1)
        } else {
            rank * 6 / disks + rank % 2 * 2
        };
        (
            Colour(16 + tone as u8),
            Colour(if tone < 4 { 14 } else { 15 }),
        )
    }

    /// What follows `--anystep-` in its custom property.
    pub fn name(self) -> &'static str {
        COLOURS[usize::from(self.0)].0
    }

    pub fn rgb(self, shade: Shade) -> [u8; 3] {
        let (_, light, dark) = COLOURS[usize::from(self.0)];
        let [_, red, green, blue] = if shade == Shade::Dark { dark } else { light }.to_be_bytes();
        [red, green, blue]
    }

    pub fn hex(self, shade: Shade) -> String {
        let [red, green, blue] = self.rgb(shade);
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(colour: Colour, shade: Shade) -> f64 {
        let linear = colour
            .rgb(shade)
            .map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    }

    #[test]
    fn disks_differ_in_lightness_and_their_numbers_can_be_read() {
        for shade in [Shade::Light, Shade::Dark] {
            for disk in 1..=8 {
                let ((fill, label), (next, _)) =
                    (Colour::of_disk(disk, 8), Colour::of_disk(disk % 8 + 1, 8));
                let contrast = |other| {
                    (luminance(fill, shade) / luminance(other, shade))
                        .ln()
                        .abs()
                        .exp()
                };
                assert!(contrast(label) > 4.4, "{shade:?} {disk}");
                assert!(contrast(next) > 1.12, "{shade:?} {disk}");
            }
        }
    }
}
