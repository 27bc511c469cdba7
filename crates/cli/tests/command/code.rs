//! `anystep code`. web/tests/programs.spec.js compiles and runs what it prints.

use crate::shell::{prints, refusal};

#[test]
fn a_program_has_its_target_and_its_readers_comments() {
    assert!(prints("code Python").contains(r#"hanoi(n, "A", "C", "B")"#));
    assert!(prints("code cpp --to B").contains("hanoi(n, 'A', 'B', 'C');"));
    assert!(prints("code java --puzzle stones").contains("// Four pairs are special"));
    assert!(prints("code java --puzzle stones --lang zh").contains("// 四对"));
    assert!(prints("code java --lang zh").starts_with("// javac -encoding UTF-8"));
}

#[test]
fn a_descent_is_for_the_classic_tower() {
    assert!(prints("code --help").contains("--listing"));
    assert!(prints("code cpp --listing move --to B").contains("find(n, 1, 2, 3, m)"));
    assert!(refusal("code cpp --listing all", "").contains("solve, move"));
    assert_eq!(
        refusal("code cpp --listing state --puzzle stones", ""),
        "anystep: stones has no listing “state”. It is for --puzzle hanoi.\n"
    );
}

#[test]
fn a_missing_program_is_refused_with_what_there_is() {
    for language in ["rust", "pseudo"] {
        assert!(refusal(&format!("code {language}"), "").contains("python, cpp, java, javascript"));
    }
    assert_eq!(
        refusal("code java --puzzle stones-tait", ""),
        "anystep: stones-tait has no program in java. Use --puzzle with one of: hanoi, stones.\n"
    );
}
