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
        match self {
            Shade::Light => "light",
            Shade::Dark => "dark",
        }
    }
}

/// A colour by its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(&'static Swatch);

/// A role's colour in each shade, as 0xRRGGBB.
#[derive(Debug, PartialEq, Eq)]
struct Swatch {
    light: u32,
    dark: u32,
    name: &'static str,
}

impl Swatch {
    const fn new(name: &'static str, light: u32, dark: u32) -> Swatch {
        Swatch { light, dark, name }
    }
}

impl Colour {
    pub const BACKGROUND: Colour = Colour(&Swatch::new("background", 0xfdfcf9, 0x1b1e23));
    pub const SURFACE: Colour = Colour(&Swatch::new("surface", 0xf1eee7, 0x292d34));
    pub const TEXT: Colour = Colour(&Swatch::new("text", 0x22262c, 0xe8e6e1));
    pub const MUTED: Colour = Colour(&Swatch::new("muted", 0x5f646c, 0xa7abb2));
    pub const LINE: Colour = Colour(&Swatch::new("line", 0xd9d4c9, 0x40454e));
    pub const PEG: Colour = Colour(&Swatch::new("peg", 0x9b9488, 0x737983));
    pub const ACCENT: Colour = Colour(&Swatch::new("accent", 0xb0431c, 0xf5a173));
    pub const HIGHLIGHT: Colour = Colour(&Swatch::new("highlight", 0xfbe5cd, 0x453529));
    pub const ERROR: Colour = Colour(&Swatch::new("error", 0xb3202f, 0xff9a9f));
    pub const DONE: Colour = Colour(&Swatch::new("done", 0x3b7545, 0x8fd09a));
    pub const TRAY: Colour = Colour(&Swatch::new("tray", 0xe6d7b8, 0x958970));
    pub const DONE_TRAY: Colour = Colour(&Swatch::new("done-tray", 0xc5dab6, 0x6f9173));
    pub const WHITE_STONE: Colour = Colour(&Swatch::new("white-stone", 0xffffff, 0xf7f6f2));
    pub const BLACK_STONE: Colour = Colour(&Swatch::new("black-stone", 0x1d1f23, 0x0e0f12));
    pub const STONE_EDGE: Colour = Colour(&Swatch::new("stone-edge", 0x4a463e, 0x1b1e23));
    const ON_LIGHT_DISK: Colour = Colour(&Swatch::new("on-light-disk", 0x15181c, 0x15181c));
    const ON_DARK_DISK: Colour = Colour(&Swatch::new("on-dark-disk", 0xffffff, 0xffffff));

    /// Every constant above.
    const ROLES: [Colour; 17] = [
        Colour::BACKGROUND,
        Colour::SURFACE,
        Colour::TEXT,
        Colour::MUTED,
        Colour::LINE,
        Colour::PEG,
        Colour::ACCENT,
        Colour::HIGHLIGHT,
        Colour::ERROR,
        Colour::DONE,
        Colour::TRAY,
        Colour::DONE_TRAY,
        Colour::WHITE_STONE,
        Colour::BLACK_STONE,
        Colour::STONE_EDGE,
        Colour::ON_LIGHT_DISK,
        Colour::ON_DARK_DISK,
    ];

    pub fn all() -> impl Iterator<Item = Colour> {
        Colour::ROLES.into_iter().chain(DISK_TONES)
    }

    /// What follows `--anystep-` in its custom property.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn rgb(self, shade: Shade) -> [u8; 3] {
        let packed = match shade {
            Shade::Light => self.0.light,
            Shade::Dark => self.0.dark,
        };
        let [_, red, green, blue] = packed.to_be_bytes();
        [red, green, blue]
    }

    pub fn hex(self, shade: Shade) -> String {
        let [red, green, blue] = self.rgb(shade);
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}

/// From light to dark, so that they differ without their hues too.
static DISK_TONES: [Colour; TONES as usize] = [
    Colour(&Swatch::new("disk-1", 0xf2d272, 0xf5dd8c)),
    Colour(&Swatch::new("disk-2", 0xbccb6e, 0xc4d47c)),
    Colour(&Swatch::new("disk-3", 0x7dbd85, 0x88c790)),
    Colour(&Swatch::new("disk-4", 0x48a79b, 0x50b2a6)),
    Colour(&Swatch::new("disk-5", 0x277c98, 0x2b809d)),
    Colour(&Swatch::new("disk-6", 0x31619a, 0x3d6cab)),
    Colour(&Swatch::new("disk-7", 0x45458a, 0x5d59a8)),
    Colour(&Swatch::new("disk-8", 0x4d2b63, 0x76468a)),
];
const TONES: u32 = 8;
/// So many of the tones are light enough for a dark number.
const LIGHT_TONES: u32 = 4;
/// A tower of fewer disks than this stops short of the darkest tone.
const FEWEST_FOR_ALL_TONES: u32 = 4;
/// Among more disks than tones, even ones are this many tones darker. In the solution odd and even disks alternate in
/// every stack, so neighbours stand apart.
const EVEN_DISK_DARKENING: u32 = 2;

pub(crate) struct DiskColours {
    pub fill: Colour,
    pub number: Colour,
}

impl DiskColours {
    /// For `disk`, from 1 to `disks`. Larger is darker.
    pub fn new(disk: u32, disks: u32) -> DiskColours {
        let rank = disk - 1;
        let tone = if disks <= TONES {
            rank * (TONES - 1) / (disks.max(FEWEST_FOR_ALL_TONES) - 1)
        } else {
            rank * (TONES - EVEN_DISK_DARKENING) / disks + rank % 2 * EVEN_DISK_DARKENING
        };
        let number = if tone < LIGHT_TONES {
            Colour::ON_LIGHT_DISK
        } else {
            Colour::ON_DARK_DISK
        };
        DiskColours {
            fill: DISK_TONES[tone as usize],
            number,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Colour, DiskColours, Shade, TONES};

    /// Relative luminance, as in WCAG.
    fn luminance(colour: Colour, shade: Shade) -> f64 {
        let linear = |channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [red, green, blue] = colour.rgb(shade).map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// WCAG's contrast ratio.
    fn contrast(one: Colour, other: Colour, shade: Shade) -> f64 {
        let ratio = (luminance(one, shade) + 0.05) / (luminance(other, shade) + 0.05);
        ratio.max(ratio.recip())
    }

    #[test]
    fn disks_differ_in_lightness_and_their_numbers_can_be_read() {
        for shade in [Shade::Light, Shade::Dark] {
            for disk in 1..=TONES {
                let DiskColours { fill, number } = DiskColours::new(disk, TONES);
                let next = DiskColours::new(disk % TONES + 1, TONES).fill;
                assert!(contrast(fill, number, shade) > 4.4, "{shade:?} {disk}");
                assert!(contrast(fill, next, shade) > 1.12, "{shade:?} {disk}");
            }
        }
    }
}
