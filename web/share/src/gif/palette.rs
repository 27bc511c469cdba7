//! A GIF's 255 colours: those of the figure's shapes exactly, and then the blends that its smoothed edges really have.

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub type Rgb = [u8; 3];

/// The index that means "as in the last frame". The palette's colours have those below it.
pub const UNCHANGED: u8 = 255;
const MOST_COLOURS: usize = UNCHANGED as usize;
/// The first picture leaves this many entries for what comes later.
const KEPT_FOR_LATER: usize = 32;
/// A blend gets an entry of its own if it is further than this from every other. It is a squared distance.
const NOTICEABLE: u32 = 14 * 14;
/// A colour that covers this many pixels of the first picture, as a faded shape does, gets a tighter tolerance.
const PIXELS_OF_A_SURFACE: usize = 200;
const NOTICEABLE_ON_A_SURFACE: u32 = 2 * 2;
const RECENT_BITS: u32 = 16;
/// Spreads neighbouring colours over the slots: 2³² divided by the golden ratio.
const SCATTER: u32 = 0x9E37_79B9;

pub struct Palette {
    colours: Vec<Rgb>,
    /// The answers for recent colours, each in the slot of its hash: the colour's bytes, and then the index.
    recent: Vec<[u8; 4]>,
}

struct Nearest {
    index: u8,
    distance: u32,
}

impl Palette {
    pub fn new(exact: impl IntoIterator<Item = Rgb>) -> Palette {
        let exact = exact.into_iter().take(MOST_COLOURS - KEPT_FOR_LATER);
        Palette {
            colours: exact.collect(),
            recent: vec![[UNCHANGED; 4]; 1 << RECENT_BITS],
        }
    }

    /// Gives entries to a picture's commonest blends, so that those at its top do not use them all up.
    pub fn learn(&mut self, pixels: &[[u8; 4]]) {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for run in
            pixels.chunk_by(|one, next| u32::from_le_bytes(*one) == u32::from_le_bytes(*next))
        {
            *counts.entry(u32::from_le_bytes(run[0])).or_default() += run.len();
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable_by_key(|&(pixel, count)| (Reverse(count), pixel));
        for (pixel, count) in counts {
            if self.colours.len() >= MOST_COLOURS - KEPT_FOR_LATER {
                break;
            }
            let [red, green, blue, _] = pixel.to_le_bytes();
            let is_surface = count >= PIXELS_OF_A_SURFACE;
            let tolerance = if is_surface {
                NOTICEABLE_ON_A_SURFACE
            } else {
                NOTICEABLE
            };
            self.admit([red, green, blue], tolerance);
        }
    }

    pub fn index_of(&mut self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let hash = u32::from_le_bytes([red, green, blue, 0]).wrapping_mul(SCATTER);
        let slot = (hash >> (u32::BITS - RECENT_BITS)) as usize;
        let known = self.recent[slot];
        if known[0] == red && known[1] == green && known[2] == blue && known[3] != UNCHANGED {
            return known[3];
        }
        let index = self.admit([red, green, blue], NOTICEABLE);
        self.recent[slot] = [red, green, blue, index];
        index
    }

    /// Returns the colour table, padded so that every index has an entry.
    pub fn into_table(mut self) -> Vec<u8> {
        self.colours.resize(MOST_COLOURS + 1, Rgb::default());
        self.colours.into_flattened()
    }

    /// The nearest entry, or while there is room, a new one if none is within the tolerance.
    fn admit(&mut self, colour: Rgb, tolerance: u32) -> u8 {
        let nearest = self.nearest(colour);
        if nearest.distance <= tolerance || self.colours.len() == MOST_COLOURS {
            return nearest.index;
        }
        self.colours.push(colour);
        (self.colours.len() - 1) as u8
    }

    fn nearest(&self, [red, green, blue]: Rgb) -> Nearest {
        let square = |one: u8, other: u8| {
            let difference = i32::from(one) - i32::from(other);
            (difference * difference) as u32
        };
        let mut nearest = Nearest {
            index: UNCHANGED,
            distance: u32::MAX,
        };
        for (index, entry) in self.colours.iter().enumerate() {
            let distance = square(red, entry[0]) + square(green, entry[1]) + square(blue, entry[2]);
            if distance < nearest.distance {
                let index = index as u8;
                nearest = Nearest { index, distance };
            }
        }
        nearest
    }
}
