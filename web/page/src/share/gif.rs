//! An animated GIF from pictures in a known palette.

use anystep_scene::{Colour, Shade};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use std::collections::HashMap;

/// The index that means "as in the last frame".
const UNCHANGED: u8 = 255;

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
    shown: Vec<u8>,
    elapsed_millis: u32,
}

/// The scene's own colours exactly, and the blends that smooth edges produce.
fn palette(shade: Shade) -> Vec<[u8; 3]> {
    let mut palette: Vec<[u8; 3]> = Colour::all().map(|colour| colour.rgb(shade)).collect();
    for (ground, parts) in [
        (Colour::BACKGROUND, 5),
        (Colour::TRAY, 2),
        (Colour::WHITE_STONE, 3),
        (Colour::BLACK_STONE, 3),
    ] {
        for (colour, part) in
            Colour::all().flat_map(|colour| (1..parts).map(move |part| (colour, part)))
        {
            let channel = |index: usize| {
                (u32::from(colour.rgb(shade)[index]) * part
                    + u32::from(ground.rgb(shade)[index]) * (parts - part))
                    / parts
            };
            palette.push([0, 1, 2].map(|index| channel(index) as u8));
        }
    }
    palette
}

impl Gif {
    pub fn new(width: u16, height: u16, shade: Shade) -> Result<Gif, EncodingError> {
        let palette = palette(shade);
        let mut table = palette.concat();
        table.resize(256 * 3, 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Gif {
            encoder,
            width: width.into(),
            palette,
            nearest: HashMap::new(),
            shown,
            elapsed_millis: 0,
        })
    }

    fn index_of(&mut self, rgb: [u8; 3]) -> u8 {
        let distance = |other: &[u8; 3]| {
            (0..3)
                .map(|channel| u32::from(rgb[channel].abs_diff(other[channel])).pow(2))
                .sum::<u32>()
        };
        let search = || {
            (0..UNCHANGED)
                .zip(&self.palette)
                .min_by_key(|(_, other)| distance(other))
                .map_or(0, |found| found.0)
        };
        *self.nearest.entry(rgb).or_insert_with(search)
    }

    /// Writes only the band of rows that has changed.
    pub fn add(&mut self, rgba: &[u8], millis: u32) -> Result<(), EncodingError> {
        let mut changes = vec![UNCHANGED; self.shown.len()];
        let mut last = ([0; 4], 0);
        for (at, &pixel) in rgba
            .as_chunks::<4>()
            .0
            .iter()
            .enumerate()
            .take(changes.len())
        {
            if pixel != last.0 {
                last = (pixel, self.index_of([pixel[0], pixel[1], pixel[2]]));
            }
            if self.shown[at] != last.1 {
                (self.shown[at], changes[at]) = (last.1, last.1);
            }
        }
        let is_changed = |index: &u8| *index != UNCHANGED;
        let top = changes.iter().position(is_changed).unwrap_or(0) / self.width;
        let bottom = changes.iter().rposition(is_changed).unwrap_or(0) / self.width + 1;
        let before = self.elapsed_millis / 10;
        self.elapsed_millis += millis;
        self.encoder.write_frame(&Frame {
            delay: (self.elapsed_millis / 10 - before) as u16,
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
}
