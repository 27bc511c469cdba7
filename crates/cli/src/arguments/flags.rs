//! The solver's options as flags. Their values are handed over as text, for its parser to read.

use crate::invocation::lang;
use anystep_solver::{CATALOGUE, CodeLanguage, Field, Fields, Lang, Panel, Syntax, Text};
use anystep_words::{self as words, say};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

/// A flag for every option.
#[derive(Default)]
pub struct Flags {
    pub fields: Fields,
}

/// A flag for every option, with help also for those that only shape a figure.
pub struct FigureFlags {
    pub fields: Fields,
}

/// The flag of an option. One that a command has no use for is taken all the same, but hidden, so that any element's
/// attributes work as flags.
pub fn flag(field: Field, draws_figure: bool) -> Arg {
    let mut flag = Arg::new(field.name())
        .long(field.name())
        .allow_negative_numbers(true);
    if field == Field::N {
        flag = flag.short('n');
    }
    if field.syntax() == Syntax::Switch {
        flag = flag.num_args(0..=1).default_missing_value("");
    }
    match help(field, draws_figure, lang()) {
        Some(help) => flag.help(help),
        None => flag.hide(true),
    }
}

fn help(field: Field, draws_figure: bool, lang: Lang) -> Option<String> {
    let always = |help: Text| Some(help.get(lang).to_owned());
    let for_figure = |help: Text| always(help).filter(|_| draws_figure);
    match field {
        Field::Puzzle => {
            let names: Vec<&str> = CATALOGUE.iter().map(|kind| kind.name).collect();
            Some(say!(lang, words::flag::PUZZLE, names = names.join(", ")))
        }
        Field::Lang => {
            let [others @ .., last] = Lang::ALL.map(Lang::tag);
            Some(say!(
                lang,
                words::flag::LANG,
                others = others.join(", "),
                last
            ))
        }
        Field::Panels => {
            let names: Vec<&str> = Panel::ALL.iter().map(|panel| panel.name()).collect();
            draws_figure.then(|| say!(lang, words::flag::PANELS, names = names.join(", ")))
        }
        Field::Code => {
            let names: Vec<&str> = CodeLanguage::ALL.iter().map(|code| code.name()).collect();
            draws_figure.then(|| say!(lang, words::flag::CODE, names = names.join(", ")))
        }
        Field::N => always(words::flag::N),
        Field::To => always(words::flag::TO),
        Field::Pegs => always(words::flag::PEGS),
        Field::Start | Field::Goal => always(words::flag::POSITION),
        Field::Step => always(words::flag::STEP),
        Field::Range => always(words::flag::RANGE),
        Field::Speed => always(words::flag::SPEED),
        Field::Theme => always(words::flag::THEME),
        Field::Moves => always(words::flag::MOVES),
        Field::Listing => for_figure(words::flag::LISTING),
        Field::By => for_figure(words::flag::BY),
        Field::Event => for_figure(words::flag::EVENT),
        Field::Block => for_figure(words::flag::BLOCK),
        Field::Board => for_figure(words::flag::BOARD),
        Field::Labels => for_figure(words::flag::LABELS),
        Field::Caption => for_figure(words::flag::CAPTION),
        Field::Frames => for_figure(words::flag::FRAMES),
        Field::Autoplay
        | Field::Loop
        | Field::Mode
        | Field::Ui
        | Field::Zoom
        | Field::Follow
        | Field::Level
        | Field::Bit
        | Field::Attempt
        | Field::Program
        | Field::Answered
        | Field::Mistakes
        | Field::Hints => None,
    }
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args(Field::all().map(|field| flag(field, false)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Flags, clap::Error> {
        let mut flags = Flags::default();
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for option in Field::all() {
            if let Some(value) = matches.get_one::<String>(option.name()) {
                self.fields.set(option, Some(value));
            }
        }
        Ok(())
    }
}

impl Args for FigureFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Field::all().map(|field| flag(field, true)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        FigureFlags::augment_args(command)
    }
}

impl FromArgMatches for FigureFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<FigureFlags, clap::Error> {
        let Flags { fields } = Flags::from_arg_matches(matches)?;
        Ok(FigureFlags { fields })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = FigureFlags::from_arg_matches(matches)?;
        Ok(())
    }
}
