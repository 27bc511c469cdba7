//! The solver's options as flags. Their values are handed over as text, for its parser to read.

use crate::invocation::lang;
use anystep_solver::view::OptionName;
use anystep_solver::{CATALOGUE, Field, Fields, Lang};
use anystep_words::{self as words, say};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

/// A flag for every option.
#[derive(Default)]
pub struct Flags {
    pub fields: Fields,
}

pub fn flag(field: Field) -> Arg {
    let lang = lang();
    let flag = Arg::new(field.name())
        .long(field.name())
        .allow_negative_numbers(true);
    match field {
        Field::Puzzle => {
            let names: Vec<&str> = CATALOGUE.iter().map(|kind| kind.name).collect();
            flag.help(say!(lang, words::flag::PUZZLE, names = names.join(", ")))
        }
        Field::N => flag.short('n').help(words::flag::N.get(lang)),
        Field::To => flag.help(words::flag::TO.get(lang)),
        Field::Pegs => flag.help(words::flag::PEGS.get(lang)),
        Field::Start | Field::Goal => flag.help(words::flag::POSITION.get(lang)),
        Field::Step => flag.help(words::flag::STEP.get(lang)),
        Field::Range => flag.help(words::flag::RANGE.get(lang)),
        Field::Speed => flag.help(words::flag::SPEED.get(lang)),
        Field::Theme => flag.help(words::flag::THEME.get(lang)),
        Field::Lang => {
            let [others @ .., last] = Lang::ALL.map(Lang::tag);
            let others = others.join(", ");
            flag.help(say!(lang, words::flag::LANG, others, last))
        }
        // The rest mean nothing here. They are taken so that any element's attributes work as flags.
        Field::Panels | Field::Mode => flag.hide(true),
        Field::Autoplay | Field::Loop => flag.hide(true).num_args(0..=1).default_missing_value(""),
    }
}

fn any_flag(option: OptionName) -> Arg {
    match option {
        OptionName::Field(field) => flag(field),
        // As with `panels`, so that any element's attributes work as flags.
        OptionName::Setting(setting) => Arg::new(setting.name()).long(setting.name()).hide(true),
    }
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args(OptionName::all().map(any_flag))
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
        for option in OptionName::all() {
            if let Some(value) = matches.get_one::<String>(option.name()) {
                self.fields.set_text(option, Some(value));
            }
        }
        Ok(())
    }
}
