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
fn a_missing_program_is_refused_with_what_there_is() {
    for language in ["rust", "pseudo"] {
        assert!(refusal(&format!("code {language}"), "").contains("python, cpp, java, javascript"));
    }
    assert_eq!(
        refusal("code java --puzzle stones-tait", ""),
        "anystep: stones-tait has no program in java. Use --puzzle with one of: hanoi, stones.\n"
    );
}
