//! Every colour, once, for the live view and for exported files.

use crate::tone::{STEPS_BETWEEN_STOPS, STOPS, Tone};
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
pub struct Colour(Paint);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Paint {
    Role(&'static Swatch),
    Disk(Tone),
    DiskEdge(Tone),
}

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

    fn rgb(&self, shade: Shade) -> [u8; 3] {
        let packed = match shade {
            Shade::Light => self.light,
            Shade::Dark => self.dark,
        };
        let [_, red, green, blue] = packed.to_be_bytes();
        [red, green, blue]
    }
}

impl Colour {
    pub const BACKGROUND: Colour =
        Colour(Paint::Role(&Swatch::new("background", 0xfdfcf9, 0x1b1e23)));
    pub const SURFACE: Colour = Colour(Paint::Role(&Swatch::new("surface", 0xf1eee7, 0x292d34)));
    pub const TEXT: Colour = Colour(Paint::Role(&Swatch::new("text", 0x22262c, 0xe8e6e1)));
    pub const MUTED: Colour = Colour(Paint::Role(&Swatch::new("muted", 0x5f646c, 0xa7abb2)));
    pub const LINE: Colour = Colour(Paint::Role(&Swatch::new("line", 0xd9d4c9, 0x40454e)));
    pub const PEG: Colour = Colour(Paint::Role(&Swatch::new("peg", 0x9b9488, 0x737983)));
    pub const ACCENT: Colour = Colour(Paint::Role(&Swatch::new("accent", 0xb0431c, 0xf5a173)));
    pub const HIGHLIGHT: Colour =
        Colour(Paint::Role(&Swatch::new("highlight", 0xfbe5cd, 0x453529)));
    pub const ERROR: Colour = Colour(Paint::Role(&Swatch::new("error", 0xb3202f, 0xff9a9f)));
    pub const DONE: Colour = Colour(Paint::Role(&Swatch::new("done", 0x3b7545, 0x8fd09a)));
    pub const FROM: Colour = Colour(Paint::Role(&Swatch::new("from", 0x1659b5, 0x8fbcff)));
    pub const TO: Colour = Colour(Paint::Role(&Swatch::new("to", 0xa81e7c, 0xff9fdc)));
    pub const SPARE: Colour = Colour(Paint::Role(&Swatch::new("spare", 0x5c6500, 0xcdd463)));
    pub const TRAY: Colour = Colour(Paint::Role(&Swatch::new("tray", 0xe6d7b8, 0x958970)));
    pub const DONE_TRAY: Colour =
        Colour(Paint::Role(&Swatch::new("done-tray", 0xc5dab6, 0x6f9173)));
    pub const WHITE_STONE: Colour =
        Colour(Paint::Role(&Swatch::new("white-stone", 0xffffff, 0xf7f6f2)));
    pub const BLACK_STONE: Colour =
        Colour(Paint::Role(&Swatch::new("black-stone", 0x1d1f23, 0x0e0f12)));
    pub const STONE_EDGE: Colour =
        Colour(Paint::Role(&Swatch::new("stone-edge", 0x4a463e, 0x1b1e23)));
    pub const ON_LIGHT_DISK: Colour = Colour(Paint::Role(&Swatch::new(
        "on-light-disk",
        0x15181c,
        0x15181c,
    )));
    pub const ON_DARK_DISK: Colour = Colour(Paint::Role(&Swatch::new(
        "on-dark-disk",
        0xffffff,
        0xffffff,
    )));

    /// Every constant above.
    const ROLES: [Colour; 20] = [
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
        Colour::FROM,
        Colour::TO,
        Colour::SPARE,
        Colour::TRAY,
        Colour::DONE_TRAY,
        Colour::WHITE_STONE,
        Colour::BLACK_STONE,
        Colour::STONE_EDGE,
        Colour::ON_LIGHT_DISK,
        Colour::ON_DARK_DISK,
    ];

    /// What the disks' tones are mixed from. They run from light to dark, so that they differ without their hues too.
    pub(crate) const DISK_STOPS: [Colour; 8] = [
        Colour(Paint::Role(&Swatch::new("disk-1", 0xf2d272, 0xf5dd8c))),
        Colour(Paint::Role(&Swatch::new("disk-2", 0xbccb6e, 0xc4d47c))),
        Colour(Paint::Role(&Swatch::new("disk-3", 0x7dbd85, 0x88c790))),
        Colour(Paint::Role(&Swatch::new("disk-4", 0x48a79b, 0x50b2a6))),
        Colour(Paint::Role(&Swatch::new("disk-5", 0x277c98, 0x2b809d))),
        Colour(Paint::Role(&Swatch::new("disk-6", 0x31619a, 0x3d6cab))),
        Colour(Paint::Role(&Swatch::new("disk-7", 0x45458a, 0x5d59a8))),
        Colour(Paint::Role(&Swatch::new("disk-8", 0x4d2b63, 0x76468a))),
    ];

    /// How much black a disk's edge holds.
    pub const EDGE_PERCENT: u8 = 24;

    /// The colours that an author can set. Those of a [`Tone`] are mixed from them.
    pub fn all() -> impl Iterator<Item = Colour> {
        Colour::ROLES.into_iter().chain(Colour::DISK_STOPS)
    }

    /// `None` unless it is a disk's.
    pub fn tone(self) -> Option<Tone> {
        match self.0 {
            Paint::Role(_) => None,
            Paint::Disk(tone) | Paint::DiskEdge(tone) => Some(tone),
        }
    }

    /// What follows `--anystep-` in its custom property. A disk's colour has none, and is told apart by its tone.
    pub fn name(self) -> &'static str {
        match self.0 {
            Paint::Role(swatch) => swatch.name,
            Paint::Disk(_) => "disk",
            Paint::DiskEdge(_) => "disk-edge",
        }
    }

    pub fn rgb(self, shade: Shade) -> [u8; 3] {
        match self.0 {
            Paint::Role(swatch) => swatch.rgb(shade),
            Paint::Disk(tone) => {
                let blend = tone.blend();
                mix(
                    blend.nearer.rgb(shade),
                    blend.farther.rgb(shade),
                    blend.percent,
                )
            }
            Paint::DiskEdge(tone) => mix(tone.fill().rgb(shade), [0; 3], Colour::EDGE_PERCENT),
        }
    }

    pub fn hex(self, shade: Shade) -> String {
        let [red, green, blue] = self.rgb(shade);
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}

/// `percent` of the way from one colour to the other, as CSS's `color-mix(in srgb, …)` finds it.
fn mix(from: [u8; 3], to: [u8; 3], percent: u8) -> [u8; 3] {
    let percent = u16::from(percent);
    let channel = |index: usize| {
        let hundredths = u16::from(from[index]) * (100 - percent) + u16::from(to[index]) * percent;
        ((hundredths + 50) / 100) as u8
    };
    [0, 1, 2].map(channel)
}

/// From here on, between the fourth stop and the fifth, a light number is the easier to read.
const FIRST_DARK: u8 = 35;

/// A tone as a mixture of two of the ramp's stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    pub nearer: Colour,
    pub farther: Colour,
    /// How much of the farther stop it holds. At a stop, none.
    pub percent: u8,
}

impl Tone {
    pub fn fill(self) -> Colour {
        Colour(Paint::Disk(self))
    }

    /// The colour of the side that is in shadow.
    pub fn edge(self) -> Colour {
        Colour(Paint::DiskEdge(self))
    }

    /// The colour of text on the fill.
    pub fn ink(self) -> Colour {
        if self.index() < FIRST_DARK {
            Colour::ON_LIGHT_DISK
        } else {
            Colour::ON_DARK_DISK
        }
    }

    pub fn blend(self) -> Blend {
        let nearer = (self.index() + STEPS_BETWEEN_STOPS / 2) / STEPS_BETWEEN_STOPS;
        let at_nearer = nearer * STEPS_BETWEEN_STOPS;
        let farther = if self.index() < at_nearer {
            nearer - 1
        } else {
            (nearer + 1).min(STOPS - 1)
        };
        Blend {
            nearer: Colour::DISK_STOPS[usize::from(nearer)],
            farther: Colour::DISK_STOPS[usize::from(farther)],
            percent: self.index().abs_diff(at_nearer) * (100 / STEPS_BETWEEN_STOPS),
        }
    }
}
