//! Tells 8-bit encodings apart by a program's own words, which a judge's numbers do not have.

/// So many bytes show the encoding.
const TELLING_BYTES: usize = 16 << 10;

/// Whether the bytes are UTF-8 but for a few, as when a program prints a `char` that it never set.
pub fn is_nearly_utf8(bytes: &[u8]) -> bool {
    let mut wide = 0;
    let mut bad = 0;
    for chunk in bytes[..bytes.len().min(TELLING_BYTES)].utf8_chunks() {
        // Two bytes of GBK are often valid by chance, and three seldom.
        wide += chunk
            .valid()
            .chars()
            .filter(|letter| letter.len_utf8() > 2)
            .count();
        bad += chunk.invalid().len();
    }
    wide > 2 * bad
}

/// GBK is what a document falls back on. This gives the WHATWG label that fits the bytes better, if one does.
pub fn likelier_label(label: &'static str, bytes: &[u8]) -> &'static str {
    if label != "gbk" {
        return label;
    }
    // The common characters of GBK have two high bytes. Two in five of Big5's end in a low one.
    let mut high_pairs = 0;
    let mut low_pairs = 0;
    let mut others = 0;
    let mut rest = &bytes[..bytes.len().min(TELLING_BYTES)];
    while let [first, after @ ..] = rest {
        rest = match (first, after) {
            (0..0x80, _) => after,
            (_, [0x80..=0xFF, after @ ..]) => {
                high_pairs += 1;
                after
            }
            (0xA1..=0xC6, [0x40..=0x7E, after @ ..]) => {
                low_pairs += 1;
                after
            }
            _ => {
                others += 1;
                after
            }
        };
    }
    if others > 2 * (high_pairs + low_pairs) {
        "windows-1252"
    } else if 8 * low_pairs > high_pairs {
        "big5"
    } else {
        label
    }
}
