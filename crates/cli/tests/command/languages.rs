//! The help and the usage errors, in each language.

use crate::shell::{self, prints, refusal};
use anystep_judge::Format;
use anystep_solver::{By, CATALOGUE, CodeLanguage, Field, Lang, ListingKind, Panel};

const CHINESE: [&str; 2] = ["zh-Hans", "zh-Hant"];

/// What is typed or printed as it stands in every language, besides the names of things.
const LITERALS: &str = "anystep exe JavaScript xFF end light dark true false on off none a->1->c";

/// Each mistake, with something that its message must name.
const MISTAKES: [(&str, &str); 14] = [
    ("stat", "state"),
    ("help stat", "state"),
    ("state --ste 3", "--step"),
    ("state --step", "--step"),
    ("state --n 3 --n 4", "--n"),
    ("state --json=1", "--json"),
    ("check stones", "<OUTPUT>"),
    ("judge hdu251", "hdu2511"),
    ("code pyton", "python"),
    ("judge -x", "-x"),
    ("--json state", "--json"),
    ("review - --csv --json", "--json"),
    ("-- state", "state"),
    ("", "render"),
];

/// As the help lists them, so that a new one is tested too.
fn subcommands() -> Vec<String> {
    let help = prints("--help");
    let (_, list) = help.split_once("Commands:\n").unwrap();
    let names: Vec<String> = list
        .lines()
        .map_while(|line| line.split_whitespace().next())
        .map(str::to_owned)
        .collect();
    assert!(names.contains(&"render".to_owned()), "{help}");
    names
}

/// The runs of Latin letters, without flags, placeholders such as `FORMAT`, and single letters such as `n`.
fn latin_words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic() && !"-<".contains(letter))
        .filter(|word| word.len() > 1 && !word.starts_with(['-', '<']))
        .filter(|word| word.contains(|letter: char| letter.is_ascii_lowercase()))
        .collect()
}

/// The words in Latin letters that a Chinese text may have.
struct Names(String);

impl Names {
    fn gather() -> Names {
        let subcommands = subcommands();
        let mut names = vec![LITERALS];
        names.extend(subcommands.iter().map(String::as_str));
        names.extend(CATALOGUE.iter().map(|kind| kind.name));
        names.extend(Format::all().iter().map(|format| format.name));
        names.extend(CodeLanguage::ALL.iter().map(|language| language.name()));
        names.extend(Panel::ALL.iter().map(|panel| panel.name()));
        names.extend(ListingKind::ALL.map(ListingKind::name));
        names.extend(By::ALL.map(By::name));
        names.extend(Lang::ALL.map(Lang::tag));
        names.push(Field::Step.name());
        Names(names.join(" "))
    }

    fn assert_no_english_in(&self, text: &str, typed: &str) {
        let mut allowed = latin_words(&self.0);
        allowed.extend(latin_words(typed));
        for word in latin_words(text) {
            assert!(allowed.contains(&word), "{typed}: “{word}” in\n{text}");
        }
    }
}

#[test]
fn chinese_help_has_no_english_left() {
    let names = Names::gather();
    let mut topics = subcommands();
    topics.push(String::new());
    for tag in CHINESE {
        for topic in &topics {
            for line in [
                format!("{topic} -h --lang {tag}"),
                format!("{topic} --help --lang {tag}"),
                format!("help {topic} --lang {tag}"),
            ] {
                let help = prints(&line);
                assert!(help.contains("用法"), "{line}: {help}");
                names.assert_no_english_in(&help, &line);
            }
        }
    }
}

#[test]
fn usage_errors_keep_their_suggestions_in_every_language() {
    for lang in Lang::ALL {
        for (mistake, named) in MISTAKES {
            let message = refusal(&format!("--lang {} {mistake}", lang.tag()), "");
            assert!(message.contains(named), "{mistake}: {message}");
        }
    }
    assert!(refusal("--json state", "").contains("tip: 'state --json' exists"));
    let expected = concat!(
        "错误： 没有“stat”这个子命令\n\n",
        "  提示： 有一个相近的子命令：“state”\n\n",
        "用法： anystep [OPTIONS] <COMMAND>\n\n",
        "详情请见“--help”。\n",
    );
    assert_eq!(refusal("stat --lang zh", "").replace(".exe", ""), expected);
}

#[test]
fn chinese_usage_errors_have_no_english_left() {
    let names = Names::gather();
    for tag in CHINESE {
        for (mistake, _) in MISTAKES {
            let line = format!("--lang {tag} {mistake}");
            names.assert_no_english_in(&refusal(&line, ""), &line);
        }
    }
}

#[test]
fn lang_counts_wherever_it_stands() {
    for line in [
        "--lang zh-TW total --help",
        "total --LANG=zh-TW --help",
        "total --help --lang zh-TW",
        "help --lang zh-TW total",
        "--lang en help total --lang zh-TW",
    ] {
        assert!(prints(line).starts_with("總步數"), "{line}");
    }
    assert_eq!(prints("--lang zh total"), "31\n");
    assert!(refusal("--lang fr total", "").contains("lang “fr”"));
    assert!(refusal("judge stones -- --lang=zh", "").contains("Cannot use --lang=zh"));
}

#[test]
fn the_locale_counts_without_lang() {
    let help = |line, variables: &[(&str, &str)]| {
        let mut command = shell::command(line);
        command.envs(variables.iter().copied());
        shell::finish(shell::start(&mut command, "")).stdout
    };
    let simplified = ("LANG", "zh_CN.UTF-8");
    assert!(help("help total", &[simplified]).starts_with("总步数"));
    assert!(help("help total", &[simplified, ("LC_ALL", "")]).starts_with("总步数"));
    assert!(help("help total", &[simplified, ("LC_ALL", "zh_TW")]).starts_with("總步數"));
    assert!(help("help total --lang en", &[simplified]).starts_with("The number"));
    assert!(help("help total", &[("LANG", "fr_FR")]).starts_with("The number"));
}

/// cmd.exe drops a caret that is not in double quotes.
#[test]
fn the_example_with_a_caret_is_quoted() {
    for lang in Lang::ALL {
        let help = prints(&format!("state --help --lang {}", lang.tag()));
        assert!(help.contains(r#""2^64-1""#), "{help}");
    }
}
