use super::*;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Forms that change nothing in an output either.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let mut saved = vec![
        utf16(&format!("\u{FEFF}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
    ];
    saved.push(utf16(text, u16::to_le_bytes));
    let texts = [
        format!("\u{FEFF}{windows}\x1A"),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n"),
        format!("\n{}", text.trim_end()),
    ];
    saved.extend(texts.map(String::into_bytes));
    saved
}

#[test]
fn input_as_people_save_it_gives_the_same_answer() {
    for format in FORMATS.iter().filter(|format| format.name != "cses2165") {
        let (input, name) = (format.sample(), format.name);
        let output = answer(name, &input).unwrap();
        let wide = |letter: char| {
            if letter.is_ascii_digit() {
                char::from_u32(letter as u32 + 0xFEE0).unwrap()
            } else {
                letter
            }
        };
        let mut untidy = encodings(&input);
        untidy.extend(
            [" \t", "\u{A0}", "\u{3000}"].map(|space| input.replace(' ', space).into_bytes()),
        );
        untidy.extend([" ", "\n\n"].map(|line_break| input.replace('\n', line_break).into_bytes()));
        untidy.push(input.chars().map(wide).collect::<String>().into());
        untidy.push(
            input
                .bytes()
                .flat_map(|byte| {
                    if byte.is_ascii_digit() {
                        vec![0xA3, byte + 0x80]
                    } else {
                        vec![byte]
                    }
                })
                .collect(),
        );
        for saved in untidy {
            assert_eq!(answer(name, saved).as_ref(), Ok(&output), "{name}");
        }
        encodings(&output)
            .iter()
            .for_each(|saved| assert_eq!(mistake(name, &input, saved), None, "{name}"));
    }
    assert_eq!(answer("uva254", "3 5\n"), answer("uva254", "3 5\n0 0\n"));
}

#[test]
fn bad_input_gets_its_line_and_cause() {
    let cases = [
        (
            "hdu2184",
            "3\n3 2\n4 5\n",
            "Line 1: The count of cases is 3, but the input has 2.",
        ),
        (
            "hdu2184",
            "1\n3 2\n\n4 5\n",
            "Line 4: The count of cases is 1, but more follows them.",
        ),
        (
            "hdu2184",
            "2\n3 2\n4",
            "Line 3: The input ends in the middle of case 2.",
        ),
        (
            "hdu2184",
            "1\r\n3 8",
            "Line 2: m = 8 is past the end: the last move is 7.",
        ),
        ("hdu2511", "1\n3 0", "Line 2: m = 0 is not a move"),
        ("hdu2175", "3 1\n3 0\n0 0", "Line 2: m = 0 is not a move"),
        ("hdu2175", "0 0\n3 1", "Line 2: “3” comes after the end"),
        ("hdu2175", "3 -1", "Line 1: “-1” is not a whole number"),
        (
            "uva254",
            "10001 1",
            "Line 1: n = 10001 is out of range. Use 0 to 10,000.",
        ),
        (
            "hdu2511",
            "10000001",
            "Line 1: The limit is 10,000,000 cases.",
        ),
        (
            "hdu1997",
            "1\n2\n1 2\n1 2\n0",
            "Line 4: Disk 2 is listed twice.",
        ),
        ("hdu1997", "1\n2\n1 2\n0\n0", "Line 5: Disk 1 is on no peg."),
        (
            "hdu1997",
            "1\n2\n2 1 2\n0\n0",
            "Line 3: Disk 2 lies on the smaller disk 1.",
        ),
        ("luogu-p1242", "2\n1 3", "Line 2: There is no disk 3"),
        (
            "stones",
            "3",
            "Line 1: n = 3 is out of range. Use 4 to 100,000.",
        ),
        ("stones", " \n", "The input is empty."),
    ];
    for (format, input, message) in cases {
        let error = answer(format, input).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(
        answer("uva254", format!("3 {}", "9".repeat(5_000_000)))
            .unwrap_err()
            .contains("past the end")
    );
    assert_eq!(
        Document::decode(vec![0; MAX_BYTES + 1]).unwrap_err().fault,
        Fault::TooLarge
    );
}

#[test]
fn no_bytes_make_a_parser_panic_and_no_damage_passes_as_right() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut damage = |text: &str| {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let (at, byte) = (
                random.usize(..=bytes.len()),
                [random.u8(..), *random.choice(b"0123 \n-*o:AB").unwrap()]
                    [random.usize(..4).min(1)],
            );
            match random.u8(..7) {
                0 => bytes.truncate(at),
                1..4 => bytes.insert(at, byte),
                _ => drop(bytes.drain(at..bytes.len().min(at + random.usize(..5)))),
            }
        }
        bytes
    };
    let small = [
        "2 3 4 4 9",
        "3 4 4 9 0 0",
        "2 3 4 4 9",
        "1 2 1 2 1 1 0",
        "3 4 4 9",
        "3",
        "3 1 3 0 2 2 1 2 2 1 0 1 3",
        "5",
        "7",
        "4",
    ];
    for (format, input) in FORMATS.iter().zip(small) {
        let output = answer(format.name, input).unwrap();
        for _ in 0..3000 {
            let damaged = document(damage(input));
            let (mut answers, mut out) = (Answers::new(format, &damaged), Vec::new());
            while out.len() < 500 && answers.write_next(&mut out) == Ok(true) {}

            let damaged = damage(&output);
            let tidy = |text: &[u8]| {
                text.iter()
                    .copied()
                    .filter(u8::is_ascii_graphic)
                    .collect::<Vec<_>>()
            };
            match mistake(format.name, input, &damaged) {
                Some(mistake) => assert!(
                    mistake.line > 0 && mistake.yours != mistake.right,
                    "{mistake:?} {:?}",
                    String::from_utf8_lossy(&damaged)
                ),
                None => assert_eq!(tidy(&damaged), tidy(output.as_bytes())),
            }
        }
    }
}
