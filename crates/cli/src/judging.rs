//! The commands about judges' problems.

use crate::failure::Failure;
use crate::stream::Stream;
use crate::{causes, terminal};
use anystep_judge::check::{Checker, Report, Stretch};
use anystep_judge::{Answers, Cases, Document, Fault, Format, InputError, Limit, MAX_BYTES};
use anystep_solver::Lang;
use anystep_words as words;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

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
    let printed = Document::decode_beginning(output.read()?);
    let report = Checker::new(format, &input, &printed)?.report();
    // The input is known to be valid, so what is left to refuse is the output's length.
    report.map_err(|error| Failure::Document(output.name().to_owned(), error))
}

pub fn print_report(report: &Report, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", report.headline(lang))?;
    if let Some(mistake) = &report.mistake {
        if let Some(question) = report.question(lang) {
            writeln!(out, "  {}", terminal::line(&question))?;
        }
        let mut indent = 0;
        for (label, line) in mistake.lines(lang) {
            let label = format!("  {label}: ");
            writeln!(out, "{label}{}", terminal::line(line).replace('\t', " "))?;
            indent = label.width();
        }
        if let Some(lines) = report.marked_lines() {
            writeln!(out, "{:indent$}{}", "", carets(&lines))?;
        }
    }
    for sentence in report.sentences(lang) {
        writeln!(out, "{}", terminal::line(&sentence))?;
    }
    for paragraph in causes::paragraphs(&report.diagnosis, &report.names, lang) {
        writeln!(out, "\n{}", paragraph.join("\n"))?;
    }
    Ok(())
}

/// A `^` under each column in which either line has a character that differs.
fn carets(lines: &[Vec<Stretch>]) -> String {
    let mut marks = Vec::new();
    for line in lines {
        let mut column = 0;
        for stretch in line {
            let end = column + stretch.text.replace('\t', " ").width();
            if stretch.differs {
                marks.resize(marks.len().max(end), ' ');
                marks[column..end].fill('^');
            }
            column = end;
        }
    }
    marks.into_iter().collect()
}

/// Goes through every case first, so that bad input gives no output at all.
fn read_input(format: &'static Format, stream: &Stream) -> Result<Document, Failure> {
    let refused = |error| Failure::Document(stream.name().to_owned(), error);
    if stream.known_size() > MAX_BYTES as u64 {
        return Err(refused(InputError {
            line: None,
            fault: Fault::TooLarge(Limit::Bytes),
        }));
    }
    let input = Document::decode(stream.read()?).map_err(refused)?;
    let mut cases = Cases::new(format, &input);
    while cases.advance()? {}
    Ok(input)
}
