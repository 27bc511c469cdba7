//! What is wrong with a command line, laid out as clap does it but in the reader's language.

use crate::invocation::lang;
use crate::terminal;
use anystep_solver::Lang;
use anystep_words::{self as words, say};
use clap::builder::styling::Style;
use clap::builder::{StyledStr, Styles};
use clap::error::{ContextKind, ContextValue, ErrorFormatter, ErrorKind};

pub type UsageError = clap::error::Error<Translated>;

pub struct Translated;

impl ErrorFormatter for Translated {
    fn format_error(error: &UsageError) -> StyledStr {
        let report = Report {
            error,
            lang: lang(),
            styles: Styles::default(),
        };
        report.text().into()
    }
}

struct Report<'a> {
    error: &'a UsageError,
    lang: Lang,
    styles: Styles,
}

impl Report<'_> {
    fn text(&self) -> String {
        let complaint = self
            .complaint()
            .unwrap_or_else(|| self.error.kind().to_string());
        let label = paint(self.styles.get_error(), words::usage::ERROR.get(self.lang));
        let mut paragraphs = vec![format!("{label} {complaint}")];

        let label = paint(self.styles.get_valid(), words::usage::TIP.get(self.lang));
        let tips = self.tips();
        if !tips.is_empty() {
            let lines: Vec<String> = tips.iter().map(|tip| format!("  {label} {tip}")).collect();
            paragraphs.push(lines.join("\n"));
        }

        // clap puts its own heading, of one word, before the usage.
        if let Some(ContextValue::StyledStr(usage)) = self.error.get(ContextKind::Usage)
            && let Some((_, usage)) = usage.ansi().to_string().split_once(' ')
        {
            let heading = paint(
                self.styles.get_usage(),
                words::help::USAGE_HEADING.get(self.lang),
            );
            paragraphs.push(format!("{heading} {usage}"));
        }

        let flag = paint(self.styles.get_literal(), "--help");
        paragraphs.push(say!(self.lang, words::usage::TRY_HELP, flag));
        paragraphs.join("\n\n") + "\n"
    }

    /// `None` for a kind of error that has no translation, since none of our arguments can cause it.
    fn complaint(&self) -> Option<String> {
        let lang = self.lang;
        let complaint = match self.error.kind() {
            ErrorKind::UnknownArgument => {
                let argument = self.culprit(ContextKind::InvalidArg)?;
                say!(lang, words::usage::UNKNOWN_ARGUMENT, argument)
            }
            ErrorKind::InvalidSubcommand => {
                let subcommand = self.culprit(ContextKind::InvalidSubcommand)?;
                say!(lang, words::usage::UNKNOWN_SUBCOMMAND, subcommand)
            }
            ErrorKind::MissingSubcommand => {
                let subcommands = self.advised(ContextKind::ValidSubcommand).join(", ");
                say!(lang, words::usage::MISSING_SUBCOMMAND, subcommands)
            }
            ErrorKind::MissingRequiredArgument => {
                let heading = words::usage::MISSING_ARGUMENTS.get(lang);
                let arguments = self.advised(ContextKind::InvalidArg).join("\n  ");
                format!("{heading}\n  {arguments}")
            }
            ErrorKind::InvalidValue => self.invalid_value()?,
            ErrorKind::TooManyValues => {
                let argument = self.culprit(ContextKind::InvalidArg)?;
                let value = self.culprit(ContextKind::InvalidValue)?;
                say!(lang, words::usage::UNEXPECTED_VALUE, value, argument)
            }
            ErrorKind::ArgumentConflict
                if self.names(ContextKind::PriorArg) == self.names(ContextKind::InvalidArg) =>
            {
                let argument = self.culprit(ContextKind::InvalidArg)?;
                say!(lang, words::usage::REPEATED, argument)
            }
            ErrorKind::ArgumentConflict => {
                let argument = self.culprit(ContextKind::InvalidArg)?;
                let other = self.culprit(ContextKind::PriorArg)?;
                say!(lang, words::usage::CONFLICT, argument, other)
            }
            ErrorKind::InvalidUtf8 => words::usage::NOT_UNICODE.get(lang).to_owned(),
            _ => return None,
        };
        Some(complaint)
    }

    fn invalid_value(&self) -> Option<String> {
        let argument = self.culprit(ContextKind::InvalidArg)?;
        let mut complaint = if self.names(ContextKind::InvalidValue) == [""] {
            say!(self.lang, words::usage::MISSING_VALUE, argument)
        } else {
            let value = self.culprit(ContextKind::InvalidValue)?;
            say!(self.lang, words::usage::INVALID_VALUE, value, argument)
        };
        let values = self.advised(ContextKind::ValidValue).join(", ");
        if !values.is_empty() {
            complaint += "\n  ";
            complaint += &say!(self.lang, words::help::VALUES, values);
        }
        Some(complaint)
    }

    fn tips(&self) -> Vec<String> {
        let mut tips = Vec::new();
        for name in self.advised(ContextKind::SuggestedSubcommand) {
            tips.push(say!(self.lang, words::usage::SIMILAR_SUBCOMMAND, name));
        }
        for name in self.advised(ContextKind::SuggestedArg) {
            tips.push(say!(self.lang, words::usage::SIMILAR_ARGUMENT, name));
        }
        for name in self.advised(ContextKind::SuggestedValue) {
            tips.push(say!(self.lang, words::usage::SIMILAR_VALUE, name));
        }
        // clap has some tips only as finished English sentences.
        if self.lang == Lang::En
            && let Some(ContextValue::StyledStrs(sentences)) =
                self.error.get(ContextKind::Suggested)
        {
            tips.extend(
                sentences
                    .iter()
                    .map(|sentence| terminal::line(&sentence.to_string())),
            );
        }
        tips
    }

    /// The name or value at fault, in the colour for that.
    fn culprit(&self, kind: ContextKind) -> Option<String> {
        let name = self.names(kind).first()?;
        Some(paint(self.styles.get_invalid(), name))
    }

    /// The names or values that would do, in the colour for that.
    fn advised(&self, kind: ContextKind) -> Vec<String> {
        let style = self.styles.get_valid();
        let names = self.names(kind).iter();
        names.map(|name| paint(style, name)).collect()
    }

    fn names(&self, kind: ContextKind) -> &[String] {
        match self.error.get(kind) {
            Some(ContextValue::String(name)) => std::slice::from_ref(name),
            Some(ContextValue::Strings(names)) => names,
            _ => &[],
        }
    }
}

/// clap removes the colour again where the output is not a terminal. `text` may be as it was typed.
fn paint(style: &Style, text: &str) -> String {
    let text = terminal::line(text);
    format!("{style}{text}{style:#}")
}
