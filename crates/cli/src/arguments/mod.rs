//! The command line.
//!
//! clap would show a doc comment as help, in English only. So each command and argument names its message instead.

mod flags;
mod formats;
mod help;
mod languages;
mod usage;

use crate::invocation::{self, lang};
use crate::stream::Stream;
use anystep_judge::Format;
use anystep_solver::{CodeLanguage, Field};
use anystep_words as words;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use flags::{FigureFlags, Flags};
use std::ffi::OsString;
use usage::UsageError;

#[derive(Parser)]
#[command(
    version,
    about = words::help::ABOUT.get(lang()),
    arg = flags::flag(Field::Lang, false).global(true),
    disable_help_subcommand = true
)]
struct CommandLine {
    #[command(subcommand)]
    request: Request,
}

#[derive(Subcommand)]
enum Request {
    #[command(flatten)]
    Run(Box<Command>),

    // clap's own `help` is in English, and would take `--lang` for the name of a subcommand.
    #[command(about = words::help::HELP.get(lang()))]
    Help {
        #[arg(value_name = "COMMAND", help = words::help::SUBCOMMAND.get(lang()))]
        subcommand: Option<OsString>,
    },
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = words::help::STATE.get(lang()))]
    State(Query),

    #[command(about = words::help::MOVE.get(lang()))]
    Move(Query),

    #[command(about = words::help::MOVES.get(lang()))]
    Moves(Query),

    #[command(about = words::help::TOTAL.get(lang()))]
    Total(Query),

    #[command(about = words::help::CODE.get(lang()))]
    #[command(mut_arg(Field::Listing.name(), |_| flags::flag(Field::Listing, true)))]
    Code {
        #[arg(value_parser = languages::parser(), ignore_case = true, hide_possible_values = true)]
        #[arg(help = languages::names(lang()))]
        language: CodeLanguage,
        #[command(flatten)]
        flags: Flags,
    },

    #[command(about = words::help::JUDGE.get(lang()))]
    Judge {
        #[command(flatten)]
        problem: Problem,
        #[arg(default_value = "-", hide_default_value = true)]
        #[arg(help = words::help::FILE_TO_READ.get(lang()))]
        input: Stream,
    },

    #[command(about = words::help::CHECK.get(lang()))]
    Check {
        #[command(flatten)]
        problem: Problem,
        #[arg(help = words::help::FILE_TO_READ.get(lang()))]
        input: Stream,
        #[arg(help = words::help::FILE_TO_READ.get(lang()))]
        output: Stream,
    },

    #[command(about = words::review::ABOUT.get(lang()))]
    Review(ReviewRequest),

    #[command(about = words::help::SAMPLE.get(lang()))]
    Sample {
        #[command(flatten)]
        problem: Problem,
        #[arg(help = words::help::SAMPLE_NUMBER.get(lang()))]
        number: Option<String>,
        #[arg(long, help = words::help::SAMPLE_LIST.get(lang()))]
        list: bool,
    },

    #[command(about = words::help::RENDER.get(lang()))]
    Render(RenderRequest),
}

#[derive(Args)]
pub struct RenderRequest {
    #[command(flatten)]
    pub flags: FigureFlags,
    #[arg(long, value_name = "PX", allow_negative_numbers = true, help = words::help::WIDTH.get(lang()))]
    pub width: Option<String>,
    #[arg(long, value_name = "none", help = words::help::BACKGROUND.get(lang()))]
    pub background: Option<String>,
    #[arg(short, long, value_name = "output")]
    #[arg(default_value = "-", hide_default_value = true)]
    #[arg(help = words::help::FILE_TO_WRITE.get(lang()))]
    pub output: Stream,
}

#[derive(Args)]
pub struct Query {
    #[command(flatten)]
    pub flags: Flags,
    #[arg(long, help = words::help::JSON.get(lang()))]
    pub json: bool,
}

#[derive(Args)]
pub struct ReviewRequest {
    #[arg(required = true, value_name = "FILE", help = words::review::HELP_FILES.get(lang()))]
    pub files: Vec<Stream>,
    #[arg(short, long, allow_negative_numbers = true, help = words::review::HELP_N.get(lang()))]
    pub n: Option<String>,
    #[arg(long, value_name = "PEG", help = words::review::HELP_TO.get(lang()))]
    pub to: Option<String>,
    #[arg(long, help = words::review::HELP_JSON.get(lang()))]
    pub json: bool,
    #[arg(long, conflicts_with = "json", help = words::review::HELP_CSV.get(lang()))]
    pub csv: bool,
}

#[derive(Args)]
pub struct Problem {
    #[arg(value_parser = formats::parser(), ignore_case = true, hide_possible_values = true)]
    #[arg(help = formats::names(lang()), long_help = formats::summaries(lang()))]
    pub format: &'static Format,
}

/// As in clap, a request for help or for the version comes back as an error, whose `exit` prints it.
pub fn parse() -> Result<Command, UsageError> {
    parse_from(&invocation::arguments()).map_err(clap::Error::apply)
}

fn parse_from(arguments: &[OsString]) -> Result<Command, clap::Error> {
    let matches =
        help::translate(CommandLine::command(), lang()).try_get_matches_from(arguments)?;
    match CommandLine::from_arg_matches(&matches)?.request {
        Request::Run(command) => Ok(*command),
        Request::Help { subcommand } => {
            // `anystep help state` means `anystep state --help`.
            let mut equivalent = Vec::from_iter(arguments.first().cloned());
            equivalent.extend(subcommand);
            equivalent.push("--help".into());
            parse_from(&equivalent)
        }
    }
}
