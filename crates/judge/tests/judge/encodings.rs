//! Files as people save them.

use crate::{answer, document, mistake};
use anystep_judge::{Document, Fault, Format, MAX_BYTES};
use std::cell::RefCell;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// How an encoding writes a wide space and the digits.
struct WideForms {
    space: &'static [u8],
    zero: &'static [u8],
}

const UTF_8: WideForms = WideForms {
    space: "\u{3000}".as_bytes(),
    zero: "０".as_bytes(),
};
const GBK: WideForms = WideForms {
    space: b"\xA1\xA1",
    zero: b"\xA3\xB0",
};
const BIG5: WideForms = WideForms {
    space: b"\xA1\x40",
    zero: b"\xA2\xAF",
};
const LATIN_1: WideForms = WideForms {
    space: b"\xA0",
    zero: b"0",
};

impl WideForms {
    fn encode(&self, ascii: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for byte in ascii.bytes() {
            match byte {
                b' ' => bytes.extend(self.space),
                b'0'..=b'9' => {
                    bytes.extend(self.zero);
                    *bytes.last_mut().unwrap() += byte - b'0';
                }
                _ => bytes.push(byte),
            }
        }
        bytes
    }
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(byte_order).collect()
}

/// Forms that change nothing in an input or in an output.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let from_windows = format!("{BYTE_ORDER_MARK}{}", text.replace('\n', "\r\n"));
    vec![
        utf16(&from_windows, u16::to_le_bytes),
        utf16(&from_windows, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        [utf16(text, u16::to_le_bytes), b"\x1A".to_vec()].concat(),
        format!("{from_windows}\x1A").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  \n").into(),
        format!("\n{}", text.trim_end()).into(),
        text.replace(' ', "\u{A0}").into(),
        UTF_8.encode(text),
        GBK.encode(text),
        BIG5.encode(text),
        LATIN_1.encode(text),
    ]
}

/// All but those whose samples have 65,536 lines of output or more.
fn formats_with_short_samples() -> impl Iterator<Item = &'static Format> {
    Format::all()
        .iter()
        .copied()
        .filter(|format| !["cses2165", "boj11729", "ybt1205"].contains(&format.name))
}

#[test]
fn an_input_gives_the_same_answer_however_it_is_saved() {
    for format in formats_with_short_samples() {
        let input = format.sample();
        let output = answer(format.name, &input);
        let mut forms = saved_forms(&input);
        forms.push(input.replace(' ', " \t").into());
        forms.push(input.replace('\n', " ").into());
        forms.push(input.replace('\n', "\n\n").into());
        for saved in forms {
            assert_eq!(answer(format.name, saved), output, "{}", format.name);
        }
    }
}

#[test]
fn an_output_is_right_however_it_is_saved() {
    for format in formats_with_short_samples() {
        let input = format.sample();
        for saved in saved_forms(&answer(format.name, &input)) {
            assert_eq!(mistake(format.name, &input, saved), None, "{}", format.name);
        }
    }
}

#[test]
fn the_encoding_may_change_within_a_file() {
    let pasted = [GBK, LATIN_1, BIG5, GBK].map(|forms| forms.encode("1 9"));
    assert_eq!(document(pasted.concat()).to_string(), "1 9".repeat(4));
}

#[test]
fn chinese_text_is_read_as_it_was_written() {
    assert_eq!(document(b"\xB2\xBD1\xA3\xBA").to_string(), "步1：");
    assert_eq!(document(b"\xA8\x421\xA1\x47").to_string(), "步1：");
    // The second byte of this GBK character is Latin-1's no-break space.
    assert_eq!(document(b"\x81\xA0").to_string(), "仩");
}

#[test]
fn bad_bytes_are_marked_and_spoil_nothing_else() {
    assert_eq!(document(b"3 \xFF4").to_string(), "3 \u{FFFD}4");
    assert_eq!(document(b"3\x00\x00\xD84\x00").to_string(), "3\u{FFFD}4");
}

#[test]
fn a_decoder_is_called_once_with_the_label_and_never_for_utf_8() {
    let labels_for = |bytes: Vec<u8>| {
        let labels = RefCell::new(Vec::new());
        let decode = |label, _: &[u8]| {
            labels.borrow_mut().push(label);
            String::new()
        };
        Document::decode_with(bytes, decode).unwrap();
        labels.into_inner()
    };
    let text = "3 4\n5 6";
    assert!(labels_for(text.into()).is_empty());
    assert!(labels_for(UTF_8.encode(text)).is_empty());
    assert_eq!(labels_for(utf16(text, u16::to_le_bytes)), ["utf-16le"]);
    assert_eq!(labels_for(utf16(text, u16::to_be_bytes)), ["utf-16be"]);
    assert_eq!(labels_for(GBK.encode(text)), ["gbk"]);
    assert_eq!(labels_for(BIG5.encode(text)), ["big5"]);
    assert_eq!(labels_for(LATIN_1.encode(text)), ["windows-1252"]);
}

#[test]
fn too_much_is_refused_as_bytes_and_as_text() {
    let as_bytes = Document::decode(vec![0; MAX_BYTES + 1]);
    assert_eq!(as_bytes.unwrap_err().fault, Fault::TooLarge);
    let as_text = Document::from_text(String::from_utf8(vec![0; MAX_BYTES + 1]).unwrap());
    assert_eq!(as_text.unwrap_err().fault, Fault::TooLarge);
}

#[test]
fn a_stray_nul_is_not_utf_16() {
    for text in [
        "\0oooo****--\nooo--***o*",
        "\x001\n",
        "\x0012\n\x0013\n",
        "7\0\n1 3\n1 2",
    ] {
        assert_eq!(document(text).to_string(), text.trim_end());
    }
    let chinese = "1：把盘子从甲移到乙\n2：把盘子从甲移到丙 2\n3 3 3 3";
    assert_eq!(
        document(utf16(chinese, u16::to_le_bytes)).to_string(),
        chinese
    );
}

#[test]
fn a_long_text_is_tidied_across_its_chunks() {
    assert_eq!(
        document("步３\u{200B} x".repeat(20_000)).to_string(),
        "步3 x".repeat(20_000)
    );
}
