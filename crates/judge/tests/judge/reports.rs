//! What a report quotes and draws, and outputs that are empty or run away.

use crate::{answer, document, report, stated};
use anystep_judge::check::{Checker, Explanation, Remark, Report, Stretch};
use anystep_judge::{Document, Fault, Format, InputError, Limit, MAX_LEGACY_BYTES, Problem};
use anystep_solver::{Lang, Peg, Step};

/// Both lines, with brackets round what differs.
fn marked(report: &Report) -> [String; 2] {
    let bracketed = |stretch: Stretch| {
        if stretch.differs {
            format!("[{}]", stretch.text)
        } else {
            stretch.text
        }
    };
    report
        .marked_lines()
        .unwrap()
        .map(|line| line.into_iter().map(bracketed).collect())
}

#[test]
fn it_quotes_the_case_and_marks_what_differs() {
    let report = report("hdu2511", "2 3 1 63 4611686018427387904", "1 1 3\n62 1 2");
    assert_eq!(
        report.question(Lang::En).unwrap(),
        "n = 63, m = 4611686018427387904"
    );
    assert_eq!(marked(&report), ["6[2] 1 [2]", "6[3] 1 [3]"]);
    assert_eq!(
        marked(&crate::report("hdu2184", "1 3 0", "3 3 22 1\n0\n0")),
        ["3 3 2[2] 1", "3 3 2 1"]
    );
}

#[test]
fn it_uses_the_formats_names_for_the_pegs() {
    let numbered = report("boj11729", "2", "3\n2 3");
    assert_eq!(
        numbered.sentences(Lang::En),
        ["Move 1, on line 2, is illegal. Peg 2 has no disk to take."]
    );
    let named = report("ybt1205", "2 x y z", "x->1->y\nx->2->z\ny->1->z");
    let advice = named.diagnosis.programs()[0].sentences(&named.names, Lang::En);
    assert!(advice[0].contains(" y"), "{advice:?}");
    let fields = &named.mistake.as_ref().unwrap().fields;
    assert_eq!(fields.to_query(), "n=2&to=B&step=1&labels=x,y,z");
}

#[test]
fn it_never_has_two_equal_pictures() {
    let top_first = report("hdu2184", "1 3 3", "1 3\n2 1 2\n0");
    assert_eq!(
        top_first.disordered,
        Some(vec![vec![3], vec![1, 2], vec![]])
    );
    assert_eq!(top_first.mistake.as_ref().unwrap().your_board, None);
    let wrong_count = report("hdu2184", "1 3 3", "1 3\n3 2 1\n0");
    assert_eq!(wrong_count.mistake.as_ref().unwrap().your_board, None);
}

#[test]
fn it_says_why_a_position_occurs_or_not() {
    let reached = report("hdu1997", "1 3 1 3 2 2 1 0", "false");
    assert_eq!(
        reached.remarks,
        [Remark::Reached {
            step: Step::from(3u32)
        }]
    );
    let never = report("hdu1997", "1 3 1 3 1 1 1 2", "true");
    assert!(matches!(
        never.remarks[..],
        [Remark::NeverReached {
            disk: 2,
            peg: Peg::C,
            ..
        }]
    ));
}

#[test]
fn a_nul_is_named_and_shown() {
    let report = report(
        "luogu-p1259",
        "4",
        format!("\0{}", answer("luogu-p1259", "4")),
    );
    assert_eq!(
        report.mistake.as_ref().unwrap().yours.as_deref(),
        Some("␀oooo****--")
    );
    assert_eq!(report.findings.len(), 1);
    assert_eq!(
        report.findings[0].explanation,
        Explanation::ControlCharacter(0)
    );
}

#[test]
fn an_output_may_be_empty_or_end_early() {
    for format in Format::all() {
        let symptom = report(format.name, &format.sample(), "").symptom;
        assert_eq!(symptom.unwrap().problem, Problem::Empty, "{}", format.name);
    }
    assert_eq!(report("ybt1205", "0 a b c", "").mistake, None);
    assert_eq!(
        stated("cses2165", "3", "7\n1 3\n1 2"),
        [Explanation::EndsEarly]
    );
    assert_eq!(
        stated("boj1914", "21", "2097151\n1 3\n1 2"),
        [Explanation::GoesOn]
    );
}

fn check(format: &str, input: &str, output: &Document) -> Result<Report, InputError> {
    Checker::new(Format::named(format).unwrap(), &document(input), output)?.report()
}

#[test]
fn a_runaway_output_is_judged_by_its_beginning() {
    // The last line goes on past the lower of the two limits, which is for bytes that are not UTF-8.
    let beginning = |text: &str| {
        Document::decode_beginning(
            [text.as_bytes(), &vec![b'1'; MAX_LEGACY_BYTES], b"\xFF"].concat(),
        )
    };
    let wrong = check("cses2165", "3", &beginning("7\n1 3\n1 3\n1 3\n1")).unwrap();
    assert_eq!(wrong.mistake.as_ref().unwrap().line, 3);
    assert_eq!(wrong.remarks, [Remark::OnlyBeginning(Limit::LegacyBytes)]);
    // Where the beginning is right, there is no telling.
    for (format, input, text) in [
        ("cses2165", "3", "7\n1 3\n1 2\n3"),
        ("hdu2175", "3 1 3 2 3 3", "1\n2\n"),
    ] {
        assert_eq!(
            check(format, input, &beginning(text)).unwrap_err().fault,
            Fault::TooLarge(Limit::LegacyBytes)
        );
    }
}

#[test]
fn a_runaway_line_is_a_mistake_on_that_line() {
    let output = document("1 ".repeat(1 << 20));
    for format in Format::all() {
        let report = check(format.name, &format.sample(), &output).unwrap();
        assert_eq!(report.mistake.as_ref().unwrap().line, 1, "{}", format.name);
    }
}
