//! The faulty programs as they are shown.

use crate::interpreter::with;
use crate::moves;
use anystep_diagnosis::{ListingLine, Mark, Program, diagnose};
use anystep_listing::Listing;
use anystep_solver::{CodeLanguage, Fields, Lang, Peg, PegNames, Spec};

const SECOND_CALL: &str = "AC AB CA AC BC BA CB";
const FIXED_SPARE: &str = "AB AB BB AC BB BC BC";

fn program(list: &str) -> Program {
    diagnose(3, Peg::C, &moves(list)).programs()[0]
}

/// The marked lines, with what differs in brackets.
fn marked(list: &str, language: CodeLanguage, names: &PegNames) -> Vec<String> {
    let show = |ListingLine {
                    mut code,
                    mark,
                    differing,
                    ..
                }| {
        if !differing.is_empty() {
            code.insert(differing.end, ']');
            code.insert(differing.start, '[');
        }
        match mark {
            Mark::Sound | Mark::OtherFix => None,
            Mark::Faulty => Some(format!("- {}", code.trim())),
            Mark::Fix => Some(format!("+ {}", code.trim())),
        }
    };
    let lines = program(list).listing(language, names, Lang::En);
    lines.into_iter().filter_map(show).collect()
}

#[test]
fn the_fixed_function_is_the_code_panels_in_every_language() {
    let spec = Spec::parse(&Fields::from_query("n=3")).unwrap();
    for &language in CodeLanguage::ALL {
        for lang in Lang::ALL {
            let panel = Listing::new(spec.kind(), language, lang);
            let expected: Vec<&str> = panel.lines().iter().map(|line| line.code).collect();
            let lines = program(SECOND_CALL).listing(language, &PegNames::LETTERS, lang);
            let fixed = with(Mark::Fix, &lines);
            assert_eq!(fixed.split_once("\n\n").unwrap().0, expected.join("\n"));
        }
    }
}

#[test]
fn only_the_faulty_words_are_marked() {
    let in_python = |list| marked(list, CodeLanguage::Python, &PegNames::LETTERS);
    assert_eq!(
        in_python(SECOND_CALL),
        [
            "- hanoi(n - 1, spare, [source, target])",
            "+ hanoi(n - 1, spare, [target, source])"
        ]
    );
    assert_eq!(
        in_python("AC AB AC"),
        ["+ hanoi(n - 1, spare, target, source)"]
    );
    assert_eq!(
        in_python("AC AB CB CB AC BA BC AC AC BC"),
        ["- move(n, spare, target)"]
    );
    assert_eq!(
        in_python("2AB 3AC 2BC"),
        ["- if n == [1]:", "+ if n == [0]:"]
    );
    assert_eq!(
        in_python("3AC 2AB 1AC 1CB 2BC 1BA 1AC"),
        ["- move(n, source, target)", "+ move(n, source, target)"]
    );
}

#[test]
fn pegs_have_the_programs_own_names() {
    let digits = PegNames::parse("1,2,3", 3).unwrap();
    assert_eq!(
        marked(FIXED_SPARE, CodeLanguage::Cpp, &digits)[0],
        "- hanoi(n - 1, from, ['2'], to);"
    );
    assert!(program(FIXED_SPARE).sentences(&digits, Lang::En)[0].contains("peg 2 for the spare"));

    let words = PegNames::parse("left,middle,right", 3).unwrap();
    let lines = program(FIXED_SPARE).listing(CodeLanguage::Java, &words, Lang::En);
    assert_eq!(
        lines[0].code,
        "static void hanoi(int n, String from, String to, String spare) {"
    );
    assert_eq!(
        lines.last().unwrap().code,
        r#"hanoi(n, "left", "right", "middle");"#
    );
}

#[test]
fn a_label_says_which_statement_is_missing() {
    assert_eq!(
        program("AC AB AC").labels(Lang::En),
        ["missing second call"]
    );
    assert_eq!(
        program(FIXED_SPARE).labels(Lang::En),
        ["first call", "second call"]
    );
}

#[test]
fn each_fault_has_its_own_sentence() {
    for (list, beginning) in [
        (SECOND_CALL, "The second call passes the wrong pegs."),
        ("AC CB CB BC BA AC AC", "The print names the wrong pegs."),
        ("AC AB AC", "The second call is missing"),
        ("AC BC AC", "The first call is missing"),
        (
            "AC AB CB CB AC BA BC AC AC BC",
            "There is one print too many.",
        ),
        (
            "3AC 2AB 1AC 1CB 2BC 1BA 1AC",
            "The statements are in the wrong order.",
        ),
        (
            "1AB 2AC 1BC",
            "The outermost call is given one disk too few.",
        ),
        ("2AB 3AC 2BC", "The base case returns at n = 1"),
        (
            "1AC 1AC 2AB 1CB 1CB 3AC 1BA 1BA 2BC 1AC 1AC",
            "The base case does not return",
        ),
    ] {
        let sentences = program(list).sentences(&PegNames::LETTERS, Lang::En);
        assert!(
            matches!(&sentences[..], [only] if only.starts_with(beginning)),
            "{sentences:?}"
        );
    }
}

#[test]
fn the_fix_of_a_call_is_given_for_both_orders_of_parameters() {
    let lines = program(SECOND_CALL).listing(CodeLanguage::Cpp, &PegNames::LETTERS, Lang::En);
    let fixes: Vec<(&str, &str)> = lines
        .iter()
        .filter(|line| matches!(line.mark, Mark::Fix | Mark::OtherFix))
        .map(|line| (line.signature.as_deref().unwrap(), line.code.trim()))
        .collect();
    assert_eq!(
        fixes,
        [
            (
                "hanoi(n, from, to, spare)",
                "hanoi(n - 1, spare, to, from);"
            ),
            (
                "hanoi(n, from, spare, to)",
                "hanoi(n - 1, spare, from, to);"
            ),
        ]
    );
}
