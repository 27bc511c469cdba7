//! The command line. The puzzle's flags are the solver's options, handed over as text.

use anystep_judge::FORMATS;
use anystep_solver::{CATALOGUE, Field, Fields, Lang};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

fn option(field: Field) -> Arg {
    let help = match field {
        Field::Puzzle => {
            CATALOGUE
                .iter()
                .map(|kind| kind.name)
                .collect::<Vec<_>>()
                .join(", ")
                + " [default: hanoi]"
        }
        Field::N => "Disks (0 to 10,000) or pairs of stones (4 to 100,000) [default: 5]".into(),
        Field::To => "The target peg of hanoi and hanoi-cyclic: B or C [default: C]".into(),
        Field::Pegs => "4 to 8, for hanoi-multipeg [default: 4]".into(),
        Field::Start | Field::Goal => "For hanoi-any: a peg letter per disk, smallest first".into(),
        Field::Step => "Such as 1234, 0xFF, 1e18, 2^64-1 or end [default: 0]".into(),
        Field::Range => "The steps first..last".into(),
        Field::Speed => "Moves a second in an animation [default: 1.5]".into(),
        Field::Theme => "light or dark, for a figure [default: light]".into(),
        Field::Lang => "en, zh-Hans or zh-Hant [default: from the locale]".into(),
        // These mean nothing here. They are taken so that any element's attributes work as flags.
        _ => String::new(),
    };
    let flag = Arg::new(field.name())
        .long(field.name())
        .hide(help.is_empty())
        .help(help)
        .allow_negative_numbers(true);
    match field {
        Field::N => flag.short('n'),
        Field::Autoplay | Field::Loop => flag.num_args(0..=1).default_missing_value(""),
        _ => flag,
    }
}

fn command() -> Command {
    let about_puzzle = |name: &'static str, about: &'static str| {
        Command::new(name).about(about).args(Field::ALL.map(option))
    };
    let json = Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .help("Print JSON, as the JavaScript solver returns it");
    let formats = FORMATS
        .iter()
        .map(|format| PossibleValue::new(format.name).help(format.summary.get(Lang::En)));
    let format = Arg::new("FORMAT")
        .required(true)
        .ignore_case(true)
        .value_parser(PossibleValuesParser::new(formats));
    let about_judge = |name: &'static str, about: &'static str| {
        Command::new(name)
            .about(about)
            .arg(&format)
            .arg(option(Field::Lang))
    };
    let file = |name: &'static str| {
        Arg::new(name)
            .value_parser(value_parser!(PathBuf))
            .help("A file, or - for standard input")
    };
    Command::new("anystep")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            about_puzzle("state", "The position at a step").arg(&json),
            about_puzzle("move", "The move that leads to a step").arg(&json),
            about_puzzle("moves", "Every move, or those of a range, one a line").arg(&json),
            about_puzzle("total", "The number of moves").arg(&json),
            about_judge("judge", "The right output for a judge's input").arg(file("INPUT")),
            about_judge(
                "check",
                "Exit 0 if an output is right, or 1 with its first difference",
            )
            .args([file("INPUT").required(true), file("OUTPUT").required(true)]),
            about_judge(
                "sample",
                "An input that covers what the judge's own sample misses",
            ),
            about_puzzle(
                "render",
                "An SVG figure: a still for a step, an animation for a range",
            )
            .arg(
                file("output")
                    .long("output")
                    .short('o')
                    .help("The file to write [default: standard output]"),
            ),
        ])
}

/// Names ignore letter case here as they do everywhere.
fn lower_name(word: OsString) -> OsString {
    let Some(flag) = word.to_str().filter(|word| word.starts_with("--")) else {
        return word;
    };
    let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
    (name.to_ascii_lowercase() + value).into()
}

pub fn parse() -> ArgMatches {
    command().get_matches_from(std::env::args_os().map(lower_name))
}

pub fn fields(arguments: &ArgMatches) -> Fields {
    let mut fields = Fields::default();
    for field in Field::ALL {
        fields.set(
            field,
            arguments
                .get_one::<String>(field.name())
                .map(String::as_str),
        );
    }
    fields
}

pub fn lang(arguments: &ArgMatches) -> Lang {
    let locale = || {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    };
    arguments
        .get_one::<String>("lang")
        .cloned()
        .or_else(locale)
        .and_then(|tag| Lang::from_tag(&tag))
        .unwrap_or_default()
}
