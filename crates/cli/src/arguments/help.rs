//! Replaces the parts of the help that clap would write in English: the headings, `--help` and `--version`.

use anystep_solver::{Lang, Text};
use anystep_words as words;
use clap::{Arg, ArgAction, Command};

/// The place of `--help` and `--version` among the options.
const LAST: usize = usize::MAX;

pub fn translate(command: Command, lang: Lang) -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .display_order(LAST)
        .help(words::help::PRINT_VERSION.get(lang));
    with_help(command, lang)
        .mut_subcommands(|subcommand| with_help(subcommand, lang))
        .disable_version_flag(true)
        .arg(version)
}

fn with_help(command: Command, lang: Lang) -> Command {
    let template = template(&command, lang);
    let flag = help_flag(&command, lang);
    command
        .help_template(template)
        .disable_help_flag(true)
        .arg(flag)
}

fn help_flag(command: &Command, lang: Lang) -> Arg {
    let flag = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .display_order(LAST);
    let has_long_help = command
        .get_arguments()
        .any(|argument| argument.get_long_help().is_some());
    if has_long_help {
        flag.help(words::help::PRINT_SHORT_HELP.get(lang))
            .long_help(words::help::PRINT_LONG_HELP.get(lang))
    } else {
        flag.help(words::help::PRINT_HELP.get(lang))
    }
}

/// clap fills the tags in braces.
fn template(command: &Command, lang: Lang) -> String {
    let style = command.get_styles().get_header();
    let heading = |text: Text| format!("{style}{}{style:#}", text.get(lang));
    let mut sections = vec![
        "{about}".to_owned(),
        heading(words::help::USAGE_HEADING) + " {usage}",
    ];
    if command.has_subcommands() {
        sections.push(heading(words::help::COMMANDS_HEADING) + "\n{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        sections.push(heading(words::help::ARGUMENTS_HEADING) + "\n{positionals}");
    }
    sections.push(heading(words::help::OPTIONS_HEADING) + "\n{options}");
    sections.join("\n\n")
}
