//! The build's checks and its output, on locale files made up here.
#![allow(clippy::unwrap_used)]

#[path = "../build/generate.rs"]
mod generate;
#[path = "../build/locale.rs"]
mod locale;
#[path = "../build/plural.rs"]
mod plural;

use locale::Locale;
use std::path::Path;
use std::process::Command;

const ENGLISH: &str = r#"
    language = { name = "English", plurals = { one = "n = 1" } }
    [board]
    play = "Play"
    move_of = "Move {number} of {total}"
    disks = { one = "{count} disk", other = "{count} disks" }
    pairs = { one = "{count} pair", other = "{count} pairs" }
"#;

const POLISH_HEAD: &str = r#"
    [language]
    name = "Polski"
    plurals = { one = "n = 1", few = "n % 10 = 2..4 and n % 100 != 12..14" }
    [board]
"#;

fn english() -> Locale {
    Locale::parse("en", ENGLISH).unwrap()
}

fn polish(messages: &str) -> Result<Locale, String> {
    let locale = Locale::parse("pl", &format!("{POLISH_HEAD}{messages}"))?;
    locale.check_against(&english())?;
    Ok(locale)
}

#[test]
fn a_translation_that_does_not_fit_is_refused_with_its_key() {
    let cases = [
        (r#"move_of = "Ruch {number}""#, "board.move_of: its blanks"),
        (
            r#"move_of = "{number} z {totl}""#,
            "board.move_of: its blanks",
        ),
        (r#"move_of = "{number} z {total""#, "board.move_of: a brace"),
        (r#"play = " ""#, "board.play: it is empty"),
        (r#"play = "a\nb""#, "board.play: it must have as many lines"),
        (r#"plya = "Graj""#, "board.plya: English has no such"),
        (r#"play = { one = "a", other = "b" }"#, "board.play: only a"),
        (
            r#"disks = { one = "{count}" }"#,
            "board.disks: the form `other`",
        ),
        (
            r#"disks = { two = "{count}", other = "{count}" }"#,
            "board.disks: [language.plurals] has no rule for `two`",
        ),
    ];
    for (message, complaint) in cases {
        let error = polish(message).err().unwrap();
        assert!(error.starts_with(complaint), "{error}");
    }
    assert_eq!(plural::to_rust("n is 1"), None);
}

/// Compiles the crate's own source with the generated one, as a build with that locale file would.
#[test]
fn a_new_language_is_one_file_with_its_own_plurals_and_falls_back_to_english() {
    let polish = polish(
        r#"disks = { one = "{count} dysk", few = "{count} dyski", other = "{count} dysków" }"#,
    );
    let generated = generate::source(&english(), &[english(), polish.unwrap()]);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let modules = ["blanks", "plural", "text"].map(|name| {
        let path = source.join(name).with_extension("rs");
        format!("#[path = {path:?}] mod {name};")
    });
    let program = modules.concat()
        + &generated
        + r#"
        use {plural::Plural, text::Text};
        fn main() {
            for count in [1u32, 2, 5, 12, 22] {
                print!("{}, ", board::DISKS.fill_blanks(Lang::Pl, &count, &[]));
            }
            print!("{}, ", board::PAIRS.fill_blanks(Lang::Pl, &1u32, &[]));
            print!("{} in {}", board::PLAY.get(Lang::Pl), Lang::Pl.name());
        }"#;

    let executable = Path::new(env!("CARGO_TARGET_TMPDIR")).join("polish");
    let file = executable.with_extension("rs");
    std::fs::write(&file, program).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Awarnings", "-o"]);
    assert!(rustc.args([&executable, &file]).status().unwrap().success());
    let output = Command::new(executable).output().unwrap();
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "1 dysk, 2 dyski, 5 dysków, 12 dysków, 22 dyski, 1 pair, Play in Polski"
    );
}

#[test]
fn both_kinds_of_chinese_have_every_message() {
    let read = |source| Locale::parse("", source).unwrap();
    let english = read(include_str!("../locales/en.toml"));
    let simplified = read(include_str!("../locales/zh-Hans.toml"));
    let traditional = read(include_str!("../locales/zh-Hant.toml"));
    for (section, messages) in &english.sections {
        for key in messages.keys() {
            assert!(
                simplified.message(section, key).is_some(),
                "{section}.{key}"
            );
            assert!(
                traditional.message(section, key).is_some(),
                "{section}.{key}"
            );
        }
    }
}
