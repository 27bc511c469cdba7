//! The solver's options as flags. Their values are handed over as text, for its parser to read.

use crate::invocation::lang;
use anystep_solver::view::{CodeLanguage, OptionName, Panel, Setting};
use anystep_solver::{CATALOGUE, Field, Fields, Lang};
use anystep_words::{self as words, say};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

/// A flag for every option.
#[derive(Default)]
pub struct Flags {
    pub fields: Fields,
}

/// The same, with help for those that only shape a figure.
pub struct FigureFlags {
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
        OptionName::Setting(moves @ Setting::Moves) => Arg::new(moves.name())
            .long(moves.name())
            .help(words::flag::MOVES.get(lang())),
        // As with `panels`, so that any element's attributes work as flags.
        OptionName::Setting(setting) => Arg::new(setting.name()).long(setting.name()).hide(true),
    }
}

fn figure_flag(option: OptionName) -> Arg {
    let flag = any_flag(option);
    match figure_help(option, lang()) {
        Some(help) => flag.help(help).hide(false),
        None => flag,
    }
}

fn figure_help(option: OptionName, lang: Lang) -> Option<String> {
    let help = match option {
        OptionName::Field(Field::Panels) => {
            let names: Vec<&str> = Panel::ALL.iter().map(|panel| panel.name()).collect();
            return Some(say!(lang, words::flag::PANELS, names = names.join(", ")));
        }
        OptionName::Setting(Setting::Code) => {
            let names: Vec<&str> = CodeLanguage::ALL.iter().map(|code| code.name()).collect();
            return Some(say!(lang, words::flag::CODE, names = names.join(", ")));
        }
        OptionName::Setting(Setting::By) => words::flag::BY,
        OptionName::Setting(Setting::Event) => words::flag::EVENT,
        OptionName::Setting(Setting::Block) => words::flag::BLOCK,
        OptionName::Setting(Setting::Board) => words::flag::BOARD,
        OptionName::Setting(Setting::Labels) => words::flag::LABELS,
        OptionName::Setting(Setting::Caption) => words::flag::CAPTION,
        OptionName::Setting(Setting::Frames) => words::flag::FRAMES,
        OptionName::Field(_) | OptionName::Setting(_) => return None,
    };
    Some(help.get(lang).to_owned())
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

impl Args for FigureFlags {
    fn augment_args(command: Command) -> Command {
        command.args(OptionName::all().map(figure_flag))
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
