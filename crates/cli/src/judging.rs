//! The commands about judges' problems.

use crate::Failure;
use anystep_judge::{
    Answers, Cases, Checker, Document, FORMATS, Fault, Format, InputError, MAX_BYTES, Verdict,
};
use anystep_solver::Lang;
use anystep_words as words;
use clap::ArgMatches;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

const CHUNK: usize = 1 << 16;

/// clap has already refused any other name.
fn format(arguments: &ArgMatches) -> &'static Format {
    arguments
        .get_one::<String>("FORMAT")
        .and_then(|name| Format::named(name))
        .unwrap_or(&FORMATS[0])
}

/// `None` for standard input.
fn path<'a>(arguments: &'a ArgMatches, name: &str) -> Option<&'a PathBuf> {
    arguments
        .get_one::<PathBuf>(name)
        .filter(|path| path.as_os_str() != "-")
}

fn read(path: Option<&PathBuf>) -> Result<Document, Failure> {
    let name = || path.cloned().unwrap_or_else(|| "stdin".into());
    let unusable = |error| Failure::File(name(), error);
    let (source, size): (Box<dyn Read>, u64) = match path {
        Some(path) => (
            Box::new(File::open(path).map_err(unusable)?),
            path.metadata().map_or(0, |file| file.len()),
        ),
        None => (Box::new(io::stdin().lock()), 0),
    };
    if size > MAX_BYTES as u64 {
        return Err(Failure::Document(
            name(),
            InputError {
                line: None,
                fault: Fault::TooLarge,
            },
        ));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    source
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unusable)?;
    Document::decode(bytes).map_err(|error| Failure::Document(name(), error))
}

/// Read to its end first, so that bad input gives no output at all.
fn read_input(arguments: &ArgMatches) -> Result<Document, Failure> {
    let input = read(path(arguments, "INPUT"))?;
    let mut cases = Cases::new(format(arguments), &input);
    while cases.advance()? {}
    Ok(input)
}

pub fn judge(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let input = read_input(arguments)?;
    let (mut answers, mut chunk) = (
        Answers::new(format(arguments), &input),
        Vec::with_capacity(2 * CHUNK),
    );
    while answers.write_next(&mut chunk)? {
        if chunk.len() >= CHUNK {
            out.write_all(&chunk)?;
            chunk.clear();
        }
    }
    Ok(out.write_all(&chunk)?)
}

/// Returns whether the output is right.
pub fn check(arguments: &ArgMatches, lang: Lang, out: &mut impl Write) -> Result<bool, Failure> {
    if path(arguments, "INPUT")
        .or(path(arguments, "OUTPUT"))
        .is_none()
    {
        return Err(Failure::Usage(words::command::ONE_STANDARD_INPUT));
    }
    let (input, output) = (read_input(arguments)?, read(path(arguments, "OUTPUT"))?);
    let Verdict::Wrong(mistake) = Checker::new(format(arguments), &input, &output)?.finish()?
    else {
        writeln!(out, "{}", words::command::OUTPUT_IS_RIGHT.get(lang))?;
        return Ok(true);
    };
    writeln!(out, "{}", mistake.heading(lang))?;
    mistake
        .lines(lang)
        .iter()
        .try_for_each(|(label, line)| writeln!(out, "  {label}: {line}"))?;
    mistake
        .remarks(lang)
        .iter()
        .try_for_each(|remark| writeln!(out, "{remark}"))?;
    Ok(false)
}

pub fn sample(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    Ok(out.write_all(format(arguments).sample().as_bytes())?)
}
