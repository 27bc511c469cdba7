//! A GIF's compression. The `gif` crate's own searches a list for each pixel, which took most of an export's time.

/// The bits of a pixel. Each of its values has the code of that number, and two special codes follow.
const PIXEL_BITS: u8 = 8;
const CLEAR: u16 = 1 << PIXEL_BITS;
const END: u16 = CLEAR + 1;
const FIRST_PHRASE: u16 = END + 1;
const MOST_CODES: usize = 1 << 12;
/// No phrase has this code.
const UNKNOWN: u16 = 0;

/// It is kept from frame to frame, as its table is too large to make each time.
pub struct Compressor {
    /// The code of each phrase with one more pixel. It is ordered by that pixel first, so a run stays in the cache.
    longer: Vec<u16>,
    /// The places in it that are filled, one for each phrase.
    filled: Vec<usize>,
}

/// Codes packed into bytes, from the lowest bit up.
struct Packer {
    bytes: Vec<u8>,
    waiting: u32,
    waiting_bits: u32,
}

impl Compressor {
    pub fn new() -> Compressor {
        Compressor {
            longer: vec![UNKNOWN; MOST_CODES << PIXEL_BITS],
            filled: Vec::new(),
        }
    }

    /// As `write_lzw_pre_encoded_frame` takes it: the bits of a pixel, and then the codes.
    pub fn compress(&mut self, pixels: &[u8]) -> Vec<u8> {
        let mut packer = Packer {
            bytes: vec![PIXEL_BITS],
            waiting: 0,
            waiting_bits: 0,
        };
        self.forget();
        packer.push(CLEAR, self.code_bits());
        let mut rest = pixels;
        while let [first, after @ ..] = rest {
            let code;
            (code, rest) = self.longest_phrase(u16::from(*first), after);
            packer.push(code, self.code_bits());
            if self.next_code() == MOST_CODES {
                packer.push(CLEAR, self.code_bits());
                self.forget();
            } else {
                // A decoder counts a phrase after the last code too, so one is made up to end on the same width.
                let place = place_of(code, rest.first().copied().unwrap_or_default());
                self.longer[place] = self.next_code() as u16;
                self.filled.push(place);
            }
        }
        packer.push(END, self.code_bits());
        packer.finish()
    }

    /// Extends a phrase while it is known, and returns its code and the pixels after it.
    fn longest_phrase<'a>(&self, mut code: u16, mut pixels: &'a [u8]) -> (u16, &'a [u8]) {
        let table = &self.longer[..];
        while let [next, after @ ..] = pixels {
            let longer = table[place_of(code, *next)];
            if longer == UNKNOWN {
                break;
            }
            code = longer;
            pixels = after;
        }
        (code, pixels)
    }

    fn next_code(&self) -> usize {
        usize::from(FIRST_PHRASE) + self.filled.len()
    }

    /// Enough for the highest code so far.
    fn code_bits(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }

    fn forget(&mut self) {
        for place in self.filled.drain(..) {
            self.longer[place] = UNKNOWN;
        }
    }
}

fn place_of(code: u16, pixel: u8) -> usize {
    pixel as usize * MOST_CODES + code as usize
}

impl Packer {
    fn push(&mut self, code: u16, bits: u32) {
        self.waiting |= u32::from(code) << self.waiting_bits;
        self.waiting_bits += bits;
        while self.waiting_bits >= u8::BITS {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= u8::BITS;
            self.waiting_bits -= u8::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        if self.waiting_bits > 0 {
            self.bytes.push(self.waiting as u8);
        }
        self.bytes.shrink_to_fit();
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::Compressor;
    use weezl::BitOrder;
    use weezl::decode::Decoder;

    /// This decoder insists on the code that ends the data.
    fn read_back(compressor: &mut Compressor, pixels: &[u8]) -> Vec<u8> {
        let data = compressor.compress(pixels);
        let mut decoder = Decoder::new(BitOrder::Lsb, data[0]);
        decoder.decode(&data[1..]).unwrap()
    }

    #[test]
    fn pixels_come_back_at_every_width_of_code_and_past_a_full_table() {
        let mut seed = 1_u32;
        let mut random = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 24) as u8
        };
        let noise: Vec<u8> = (0..60_000).map(|_| random()).collect();
        let sparse: Vec<u8> = noise
            .iter()
            .map(|&pixel| if pixel < 9 { pixel } else { 255 })
            .collect();
        let mut compressor = Compressor::new();
        for length in (1..4200).chain([60_000]) {
            assert_eq!(
                read_back(&mut compressor, &noise[..length]),
                noise[..length]
            );
        }
        for pixels in [sparse, vec![0; 60_000], vec![255; 60_000]] {
            assert_eq!(read_back(&mut compressor, &pixels), pixels);
        }
    }
}
