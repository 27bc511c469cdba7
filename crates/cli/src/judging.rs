//! The commands about judges' problems.

use crate::failure::Failure;
use crate::stream::Stream;
use crate::terminal;
use anystep_judge::{
    Answers, Cases, Checker, Document, Extent, Fault, Format, InputError, MAX_BYTES, Rejection,
    Report, Stretch,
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

pub fn check(format: &'static Format, input: &Stream, output: &Stream) -> Result<Report, Failure> {
    if *input == Stream::Standard && *output == Stream::Standard {
        return Err(Failure::Usage(words::command::ONE_STANDARD_INPUT));
    }
    let input = read_input(format, input)?;
    let printed = Document::decode_output(read(output)?, Extent::Whole);
    let report = Checker::new(format, &input, &printed)?.report();
    // The input is known to be valid, so what is left to refuse is the output's length.
    report.map_err(|error| Failure::Document(name_of(output).to_owned(), error))
}

pub fn print_report(report: &Report, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    if let Some(mistake) = report.mistake() {
        writeln!(out, "{}", mistake.heading(lang))?;
        if let Some(question) = report.question(lang) {
            writeln!(out, "  {}", terminal::line(&question))?;
        }
        let mut indent = 0;
        for (label, line) in mistake.lines(lang) {
            let label = format!("  {label}: ");
            writeln!(out, "{label}{}", terminal::line(line).replace('\t', " "))?;
            indent = label.chars().map(columns).sum();
        }
        if let Some(lines) = report.marked_lines() {
            writeln!(out, "{:indent$}{}", "", carets(&lines))?;
        }
    } else {
        writeln!(out, "{}", words::command::OUTPUT_IS_RIGHT.get(lang))?;
    }
    for sentence in report.sentences(lang) {
        writeln!(out, "{}", terminal::line(&sentence))?;
    }
    Ok(())
}

/// A `^` under each column in which either line has a character that differs.
fn carets(lines: &[Vec<Stretch>]) -> String {
    let mut marks = Vec::new();
    for line in lines {
        let mut column = 0;
        for stretch in line {
            let end = column + stretch.text.chars().map(columns).sum::<usize>();
            if stretch.differs {
                marks.resize(marks.len().max(end), ' ');
                marks[column..end].fill('^');
            }
            column = end;
        }
    }
    marks.into_iter().collect()
}

/// How wide a terminal shows a character: Chinese and Korean ones take two columns.
fn columns(letter: char) -> usize {
    match letter {
        '\u{2E80}'..='\u{D7A3}' | '\u{FF01}'..='\u{FF60}' => 2,
        _ => 1,
    }
}

/// Goes through every case first, so that bad input gives no output at all.
fn read_input(format: &'static Format, stream: &Stream) -> Result<Document, Failure> {
    let refused = |error| Failure::Document(name_of(stream).to_owned(), error);
    if known_bytes(stream) > MAX_BYTES as u64 {
        return Err(refused(InputError {
            line: None,
            fault: Fault::TooLarge,
        }));
    }
    let input = Document::decode(read(stream)?).map_err(refused)?;
    let mut cases = Cases::new(format, &input);
    let rejected = |error| Failure::Input(Rejection::of(error, format, &input));
    while cases.advance().map_err(rejected)? {}
    Ok(input)
}

fn name_of(stream: &Stream) -> &Path {
    match stream {
        Stream::Standard => Path::new("stdin"),
        Stream::File(path) => path,
    }
}

/// How much a stream is known to hold. A pipe or a device may turn out to hold more.
fn known_bytes(stream: &Stream) -> u64 {
    match stream {
        Stream::Standard => 0,
        Stream::File(path) => path.metadata().map_or(0, |metadata| metadata.len()),
    }
}

/// Stops one byte over the limit, which is enough to tell that it is passed.
fn read(stream: &Stream) -> Result<Vec<u8>, Failure> {
    let most = MAX_BYTES as u64 + 1;
    // The spare byte lets the read that finds the end do so without growing the buffer.
    let mut bytes = Vec::with_capacity(known_bytes(stream).min(most) as usize + 1);
    let outcome = match stream {
        Stream::Standard => io::stdin().lock().take(most).read_to_end(&mut bytes),
        Stream::File(path) => {
            File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
        }
    };
    outcome.map_err(|error| Failure::File(name_of(stream).to_owned(), error))?;
    Ok(bytes)
}
