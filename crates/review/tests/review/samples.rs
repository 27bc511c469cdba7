//! The files of tests/outputs, which are in the styles of public programs.

use anystep_review::{Board, Choices, Output, Remark, Review, Reviewer, Spot, Verdict};
use anystep_solver::Peg;

pub fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/outputs/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

pub fn review_bytes(bytes: Vec<u8>, choices: Choices) -> Review {
    let output = Output::decode_with(bytes, |label, bytes| {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    });
    Reviewer::new(output, choices).finish()
}

fn sample(name: &str) -> Review {
    review_bytes(bytes(name), Choices::default())
}

fn causes(review: &Review) -> Vec<Vec<&'static str>> {
    let causes = review.main_run().unwrap().diagnosis.causes();
    causes
        .iter()
        .map(|parts| parts.iter().map(|part| part.name()).collect())
        .collect()
}

#[test]
fn right_lists_get_no_remark() {
    let names = "sentence sentence-no-disk arrow no-spaces named-pegs prompt-and-total chinese chinese-gbk spare-named one-line positions";
    for name in names.split(' ') {
        let review = sample(name);
        let run = review.main_run().unwrap();
        assert_eq!(
            (run.verdict, run.n, run.move_count()),
            (Verdict::Right, 3, 7),
            "{name}"
        );
        assert_eq!(
            (run.first_wrong, &run.remarks[..]),
            (None, &[][..]),
            "{name}"
        );
    }
}

#[test]
fn remarks_leave_a_list_right() {
    let middle = |peg: &str| Remark::EndsOnMiddle {
        peg: peg.to_owned(),
    };
    for (name, n, remark) in [
        ("ends-on-middle", 3, middle("B")),
        ("numbers-as-pegs", 3, middle("22")),
        ("stuck-counter", 3, Remark::StuckCounter),
        (
            "one-disk-short",
            2,
            Remark::WrongTotal {
                line: 1,
                printed: 7,
                moves: 3,
            },
        ),
    ] {
        let review = sample(name);
        let run = review.main_run().unwrap();
        assert_eq!(
            (run.verdict, run.n, &run.remarks[..]),
            (Verdict::Right, n, &[remark][..]),
            "{name}"
        );
    }
}

#[test]
fn illegal_lists_get_their_causes() {
    for (name, number, line, parts) in [
        ("second-call", 3, 3, &["second-call"][..]),
        ("print", 2, 3, &["print"]),
        ("pegs-unchanged", 2, 3, &["first-call", "second-call"]),
        ("fixed-spare", 1, 2, &["first-call", "second-call"]),
        ("missing-call", 3, 4, &["order"]),
        ("extra-print", 4, 5, &["order"]),
    ] {
        let review = sample(name);
        let run = review.main_run().unwrap();
        assert_eq!(
            (run.verdict, run.n, run.first_wrong),
            (Verdict::Illegal, 3, Some(Spot { number, line })),
            "{name}"
        );
        assert_eq!(causes(&review), [parts], "{name}");
    }
    assert_eq!(sample("second-call").main_run().unwrap().remarks, []);
}

#[test]
fn positions_go_astray_at_move_6() {
    let review = sample("positions-wrong");
    assert_eq!(review.verdict(), Verdict::Unfinished);
    assert_eq!(
        review.main_run().unwrap().first_wrong,
        Some(Spot { number: 6, line: 7 })
    );
}

#[test]
fn the_task_overrules_what_is_inferred() {
    let three = review_bytes(
        bytes("one-disk-short"),
        Choices {
            n: Some(3),
            ..Choices::default()
        },
    );
    assert_eq!(
        (three.verdict(), &causes(&three)[0][..]),
        (Verdict::Unfinished, &["size"][..])
    );

    let to = |peg| {
        review_bytes(
            bytes("ends-on-middle"),
            Choices {
                to: Some(peg),
                ..Choices::default()
            },
        )
    };
    assert_eq!(to(Peg::C).verdict(), Verdict::Unfinished);
    assert_eq!(
        to(Peg::C).main_run().unwrap().first_wrong,
        Some(Spot { number: 1, line: 1 })
    );
    assert_eq!(
        (
            to(Peg::B).verdict(),
            to(Peg::B).main_run().unwrap().remarks.len()
        ),
        (Verdict::Right, 0)
    );
}

#[test]
fn pegs_keep_their_own_names() {
    let names = ["left", "mid", "right"].map(String::from);
    assert_eq!(
        sample("named-pegs").main_run().unwrap().board,
        Board::Towers {
            target: Peg::C,
            names
        }
    );
}

#[test]
fn every_encoding_is_quoted_legibly() {
    let lines = |one: &str| {
        ["A B", "A C", "B C"]
            .map(|pegs| one.replace('%', &pegs[..1]).replace('&', &pegs[2..]))
            .join("\r\n")
    };
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let simplified = lines("把盘子从%移到&");
    let traditional = lines("將盤子從%移到&");
    let french = lines("Déplacer de % à &");
    for (text, bytes) in [
        (
            &simplified,
            encoding_rs::GBK.encode(&simplified).0.into_owned(),
        ),
        (
            &traditional,
            encoding_rs::BIG5.encode(&traditional).0.into_owned(),
        ),
        (
            &french,
            encoding_rs::WINDOWS_1252.encode(&french).0.into_owned(),
        ),
        (
            &simplified,
            utf16(&format!("\u{FEFF}{simplified}"), u16::to_le_bytes),
        ),
        (&french, utf16(&french, u16::to_be_bytes)),
    ] {
        let review = review_bytes(bytes, Choices::default());
        assert_eq!(review.output().as_str(), text.replace('\r', ""));
        assert_eq!(review.verdict(), Verdict::Right);
    }
}
