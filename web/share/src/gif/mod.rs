//! An animated GIF, in which each frame holds only the rectangle that has changed.

mod palette;

use super::canvas::{Pixels, Region};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use palette::{Palette, Rgb, UNCHANGED};

/// A GIF counts time in hundredths of a second.
const MILLIS_A_TICK: u32 = 10;
/// A picture with no change still needs a frame, for its time.
const ONE_PIXEL: Region = Region {
    left: 0,
    top: 0,
    width: 1,
    height: 1,
};

pub struct Gif {
    width: u16,
    height: u16,
    palette: Palette,
    /// The four bytes that each pixel was last given. A painted pixel is opaque, so none is zero.
    shown: Vec<u32>,
    /// The compressed frames wait for the palette, which comes first in the file and grows with them.
    frames: Vec<Frame<'static>>,
    elapsed_millis: u32,
}

/// The index of each pixel of a region, or `UNCHANGED`.
struct ChangedPixels {
    region: Region,
    indices: Vec<u8>,
}

impl Gif {
    /// `colours` are kept exactly.
    pub fn new(width: u16, height: u16, colours: impl IntoIterator<Item = Rgb>) -> Gif {
        Gif {
            width,
            height,
            palette: Palette::new(colours),
            shown: vec![0; usize::from(width) * usize::from(height)],
            frames: Vec::new(),
            elapsed_millis: 0,
        }
    }

    /// Outside `pixels`, the picture stays as it was.
    pub fn add(&mut self, pixels: &Pixels, millis: u32) {
        if self.frames.is_empty() {
            self.palette.learn(pixels.rgba.as_chunks().0);
        }
        let ChangedPixels { region, indices } =
            self.show(pixels).unwrap_or_else(|| ChangedPixels {
                region: ONE_PIXEL,
                indices: vec![UNCHANGED],
            });
        // Rounding the running total keeps the errors from adding up.
        let ticks_before = self.elapsed_millis / MILLIS_A_TICK;
        self.elapsed_millis += millis;
        let mut frame = Frame {
            delay: (self.elapsed_millis / MILLIS_A_TICK - ticks_before) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: region.left,
            top: region.top,
            width: region.width,
            height: region.height,
            buffer: indices.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame.buffer.to_mut().shrink_to_fit();
        self.frames.push(frame);
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        let table = self.palette.into_table();
        let mut encoder = Encoder::new(Vec::new(), self.width, self.height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        encoder.into_inner()
    }

    /// Takes the pixels as shown, and returns the least rectangle around those that differ. `None` if none does.
    fn show(&mut self, Pixels { region, rgba }: &Pixels) -> Option<ChangedPixels> {
        let width = usize::from(region.width);
        let (pixels, _) = rgba.as_chunks::<4>();
        let mut indices = vec![UNCHANGED; pixels.len()];
        let mut rows = None;
        let mut left = width;
        let mut right = 0;
        for y in 0..usize::from(region.height) {
            let start =
                (usize::from(region.top) + y) * usize::from(self.width) + usize::from(region.left);
            let shown = &mut self.shown[start..][..width];
            let row = &pixels[y * width..][..width];
            let mut from = 0;
            while let Some(x) = next_difference(row, shown, from) {
                shown[x] = u32::from_le_bytes(row[x]);
                indices[y * width + x] = self.palette.index_of(row[x]);
                left = left.min(x);
                right = right.max(x + 1);
                rows.get_or_insert(y..y).end = y + 1;
                from = x + 1;
            }
        }
        let rows = rows?;
        let mut kept = Vec::with_capacity(rows.len() * (right - left));
        for y in rows.clone() {
            kept.extend_from_slice(&indices[y * width..][left..right]);
        }
        Some(ChangedPixels {
            region: Region {
                left: region.left + left as u16,
                top: region.top + rows.start as u16,
                width: (right - left) as u16,
                height: rows.len() as u16,
            },
            indices: kept,
        })
    }
}

/// Every pixel passes through here. A build for size makes a call for each turn of an iterator, hence the plain loop.
fn next_difference(row: &[[u8; 4]], shown: &[u32], from: usize) -> Option<usize> {
    let mut x = from;
    while x < row.len() {
        if u32::from_le_bytes(row[x]) != shown[x] {
            return Some(x);
        }
        x += 1;
    }
    None
}
