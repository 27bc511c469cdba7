//! Files as people save them.

use crate::{answer, document, mistake};
use anystep_judge::{Document, Fault, Format, Limit, MAX_BYTES, MAX_LEGACY_BYTES};

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// As an input method writes digits and spaces in Chinese.
fn widened(text: &str) -> String {
    let wide = |letter: char| match letter {
        ' ' => '\u{3000}',
        '0'..='9' => char::from_u32(letter as u32 - '0' as u32 + '０' as u32).unwrap(),
        _ => letter,
    };
    text.chars().map(wide).collect()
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
        format!("{from_windows}\x1A").into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        text.replace(' ', "\u{A0}").into(),
        widened(text).into(),
    ]
}

/// All but those whose samples have 65,536 lines of output or more.
fn formats_with_short_samples() -> impl Iterator<Item = &'static Format> {
    Format::all()
        .iter()
        .filter(|format| !["cses2165", "boj11729", "ybt1205"].contains(&format.name))
}

#[test]
fn an_input_gives_the_same_answer_however_it_is_saved() {
    for format in formats_with_short_samples() {
        let input = format.sample();
        let output = answer(format.name, &input);
        let mut forms = saved_forms(&input);
        forms.push(input.replace('\n', "  \n").into());
        forms.push(format!("\n{input}").into());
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
fn a_console_of_any_language_is_read_as_it_was_written() {
    for (encoding, text) in [
        (encoding_rs::GBK, "把盘子从A移到C\n请按任意键继续. . ."),
        (encoding_rs::BIG5, "將盤子從A移到C\n請按任意鍵繼續 . . ."),
        (
            encoding_rs::SHIFT_JIS,
            "円盤をAからCへ移動\n続行するには何かキーを押してください . . .",
        ),
        (
            encoding_rs::EUC_KR,
            "원반을 A에서 C로 이동\n계속하려면 아무 키나 누르십시오 . . .",
        ),
        (encoding_rs::IBM866, "Переложить диск с A на C"),
        (encoding_rs::WINDOWS_1251, "Переложить диск с A на C"),
        (encoding_rs::WINDOWS_1252, "Déplacer le disque de A à C"),
    ] {
        assert_eq!(document(encoding.encode(text).0).as_str(), text);
    }
}

#[test]
fn too_much_is_refused_with_the_limit_that_it_passes() {
    let as_bytes = Document::decode(vec![0; MAX_BYTES + 1]);
    assert_eq!(as_bytes.unwrap_err().fault, Fault::TooLarge(Limit::Bytes));
    let as_text = Document::from_text(String::from_utf8(vec![0; MAX_BYTES + 1]).unwrap());
    assert_eq!(as_text.unwrap_err().fault, Fault::TooLarge(Limit::Bytes));
    let legacy = Document::decode(vec![0x80; MAX_LEGACY_BYTES + 1]);
    assert_eq!(
        legacy.unwrap_err().fault,
        Fault::TooLarge(Limit::LegacyBytes)
    );
}
