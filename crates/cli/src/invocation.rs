//! What the process was started with, before clap reads it.

use crate::terminal;
use anystep_solver::{Field, Lang};
use std::env;
use std::ffi::OsString;
use std::sync::LazyLock;

/// In the order in which POSIX consults them.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

/// The command line, with its flags' names in lower case: names ignore letter case here as they do everywhere.
pub fn arguments() -> Vec<OsString> {
    // The Windows shell leaves it to the program to expand `class/*.txt`.
    let mut arguments = wild::args_os();
    // The help and the usage show the program's name.
    let program = arguments
        .next()
        .map(|name| terminal::path(name.as_ref()).into());
    program
        .into_iter()
        .chain(arguments.map(lower_flag_name))
        .collect()
}

fn lower_flag_name(argument: OsString) -> OsString {
    let Some(flag) = argument.to_str().filter(|text| text.starts_with("--")) else {
        return argument;
    };
    match flag.split_once('=') {
        Some((name, value)) => format!("{}={value}", name.to_ascii_lowercase()).into(),
        None => flag.to_ascii_lowercase().into(),
    }
}

/// The language of `--lang`, or else of the locale. It is English if there is no translation for that.
///
/// clap cannot find it for us: it needs the help before it starts, and stops at `--help` or at the first mistake.
pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let tag = lang_flag(&arguments()).or_else(locale);
        tag.and_then(|tag| Lang::from_tag(&tag)).unwrap_or(Lang::En)
    });
    *LANG
}

/// The value of the last `--lang`.
fn lang_flag(arguments: &[OsString]) -> Option<String> {
    let flag = format!("--{}", Field::Lang.name());
    let mut rest = arguments
        .iter()
        .map(|argument| argument.to_string_lossy())
        .take_while(|argument| argument != "--")
        .peekable();
    let mut tag = None;
    while let Some(argument) = rest.next() {
        if let Some((name, value)) = argument.split_once('=')
            && name == flag
        {
            tag = Some(value.to_owned());
        } else if argument == flag
            && let Some(value) = rest.next_if(|next| !next.starts_with("--"))
        {
            tag = Some(value.into_owned());
        }
    }
    tag
}

/// Windows sets none of the variables, and neither does macOS outside a terminal.
fn locale() -> Option<String> {
    LOCALE_VARIABLES
        .iter()
        .filter_map(|name| env::var(name).ok())
        .find(|value| !value.is_empty())
        .or_else(sys_locale::get_locale)
}
