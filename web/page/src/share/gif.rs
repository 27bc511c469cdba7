//! An animated GIF from pictures in a known palette.

use anystep_scene::{Colour, Shade};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use std::collections::HashMap;

type Rgb = [u8; 3];

/// The index that means "as in the last frame". The palette's colours have those below it.
const UNCHANGED: u8 = 255;
/// A GIF counts time in hundredths of a second.
const MILLIS_A_TICK: u32 = 10;
/// The colours that shapes lie on, and in how many steps every colour fades into each of them.
const GROUNDS: [(Colour, u32); 4] = [
    (Colour::BACKGROUND, 5),
    (Colour::TRAY, 2),
    (Colour::WHITE_STONE, 3),
    (Colour::BLACK_STONE, 3),
];

/// The scene's own colours exactly, and the blends that smooth edges produce.
struct Palette {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    fn new(shade: Shade) -> Palette {
        let mut colours: Vec<Rgb> = Colour::all().map(|colour| colour.rgb(shade)).collect();
        for (ground, steps) in GROUNDS {
            for colour in Colour::all() {
                colours.extend(
                    (1..steps).map(|step| blend(ground.rgb(shade), colour.rgb(shade), step, steps)),
                );
            }
        }
        colours.truncate(UNCHANGED.into());
        Palette {
            colours,
            nearest: HashMap::new(),
        }
    }

    fn index_of(&mut self, rgb: Rgb) -> u8 {
        *self.nearest.entry(rgb).or_insert_with(|| {
            let mut best = 0;
            for (index, &colour) in self.colours.iter().enumerate() {
                if distance(rgb, colour) < distance(rgb, self.colours[best]) {
                    best = index;
                }
            }
            best as u8
        })
    }
}

/// `step` of `steps` of the way from one colour to another.
fn blend(from: Rgb, to: Rgb, step: u32, steps: u32) -> Rgb {
    std::array::from_fn(|channel| {
        ((u32::from(from[channel]) * (steps - step) + u32::from(to[channel]) * step) / steps) as u8
    })
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    let differences = one
        .into_iter()
        .zip(other)
        .map(|(one, other)| one.abs_diff(other));
    differences
        .map(|difference| u32::from(difference).pow(2))
        .sum()
}

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: Palette,
    /// The index that each pixel shows so far.
    shown: Vec<u8>,
    elapsed_millis: u32,
}

impl Gif {
    pub fn new(width: u16, height: u16, shade: Shade) -> Result<Gif, EncodingError> {
        let palette = Palette::new(shade);
        let mut table = palette.colours.clone();
        table.resize(usize::from(UNCHANGED) + 1, Rgb::default());
        let mut encoder = Encoder::new(Vec::new(), width, height, table.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Gif {
            encoder,
            width: width.into(),
            palette,
            shown: vec![UNCHANGED; usize::from(width) * usize::from(height)],
            elapsed_millis: 0,
        })
    }

    /// Writes only the band of rows that has changed.
    pub fn add(&mut self, rgba: &[u8], millis: u32) -> Result<(), EncodingError> {
        let changes = self.show(rgba);
        let is_changed = |index: &u8| *index != UNCHANGED;
        // A picture with no change still needs a frame, for its time. It gets the first row.
        let row_of = |pixel: Option<usize>| pixel.map_or(0, |pixel| pixel / self.width);
        let top = row_of(changes.iter().position(is_changed));
        let bottom = row_of(changes.iter().rposition(is_changed)) + 1;

        // Rounding the running total keeps the errors from adding up.
        let ticks_before = self.elapsed_millis / MILLIS_A_TICK;
        self.elapsed_millis += millis;
        self.encoder.write_frame(&Frame {
            delay: (self.elapsed_millis / MILLIS_A_TICK - ticks_before) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            buffer: changes[top * self.width..bottom * self.width].into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// Takes a picture as shown, and returns the index of each pixel that differs from the last one.
    fn show(&mut self, rgba: &[u8]) -> Vec<u8> {
        let (pixels, _) = rgba.as_chunks::<4>();
        // Most of a picture is long runs of one colour, which need one look-up each.
        let indices = pixels.chunk_by(|one, next| one == next).flat_map(|run| {
            let [red, green, blue, _] = run[0];
            std::iter::repeat_n(self.palette.index_of([red, green, blue]), run.len())
        });
        let changes = indices.zip(&mut self.shown).map(|(index, shown)| {
            if std::mem::replace(shown, index) == index {
                UNCHANGED
            } else {
                index
            }
        });
        changes.collect()
    }
}
