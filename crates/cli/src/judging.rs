//! The commands about judges' problems.

use crate::failure::Failure;
use crate::stream::Stream;
use anystep_judge::{
    Answers, Cases, Checker, Document, Fault, Format, InputError, MAX_BYTES, Verdict,
};
use anystep_solver::Lang;
use anystep_words as words;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// Answers are gathered until there is this much to write.
const CHUNK_BYTES: usize = 64 * 1024;

pub fn print_answers(
    format: &'static Format,
    input: &Stream,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let input = read_input(format, input)?;
    let mut answers = Answers::new(format, &input);
    // With room for the answer that crosses the mark.
    let mut chunk = Vec::with_capacity(2 * CHUNK_BYTES);
    while answers.write_next(&mut chunk)? {
        if chunk.len() >= CHUNK_BYTES {
            out.write_all(&chunk)?;
            chunk.clear();
        }
    }
    Ok(out.write_all(&chunk)?)
}

pub fn check(format: &'static Format, input: &Stream, output: &Stream) -> Result<Verdict, Failure> {
    if *input == Stream::Standard && *output == Stream::Standard {
        return Err(Failure::Usage(words::command::ONE_STANDARD_INPUT));
    }
    let input = read_input(format, input)?;
    let output = read(output)?;
    Ok(Checker::new(format, &input, &output)?.finish()?)
}

pub fn print_verdict(verdict: &Verdict, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let mistake = match verdict {
        Verdict::Right => return writeln!(out, "{}", words::command::OUTPUT_IS_RIGHT.get(lang)),
        Verdict::Wrong(mistake) => mistake,
    };
    writeln!(out, "{}", mistake.heading(lang))?;
    for (label, line) in mistake.lines(lang) {
        writeln!(out, "  {label}: {line}")?;
    }
    for remark in mistake.remarks(lang) {
        writeln!(out, "{remark}")?;
    }
    Ok(())
}

/// Goes through every case first, so that bad input gives no output at all.
fn read_input(format: &'static Format, input: &Stream) -> Result<Document, Failure> {
    let input = read(input)?;
    let mut cases = Cases::new(format, &input);
    while cases.advance()? {}
    Ok(input)
}

fn read(stream: &Stream) -> Result<Document, Failure> {
    match stream {
        Stream::Standard => read_document(io::stdin().lock(), Path::new("stdin"), 0),
        Stream::File(path) => {
            let file = File::open(path).map_err(|error| Failure::File(path.clone(), error))?;
            // Some devices have no metadata, and can be read all the same.
            let known_bytes = file.metadata().map_or(0, |metadata| metadata.len());
            read_document(file, path, known_bytes)
        }
    }
}

/// `known_bytes` is how much the source is known to hold. A pipe may turn out to hold more.
fn read_document(source: impl Read, name: &Path, known_bytes: u64) -> Result<Document, Failure> {
    let refused = |error| Failure::Document(name.to_owned(), error);
    if known_bytes > MAX_BYTES as u64 {
        return Err(refused(InputError {
            line: None,
            fault: Fault::TooLarge,
        }));
    }
    // The spare byte lets the read that finds the end do so without growing the buffer.
    let mut bytes = Vec::with_capacity(known_bytes as usize + 1);
    // One byte over the limit is enough for `decode` to refuse it.
    source
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::File(name.to_owned(), error))?;
    Document::decode(bytes).map_err(refused)
}
