//! The `anystep` command.

mod arguments;
mod causes;
mod code;
mod failure;
mod invocation;
mod judging;
mod png;
mod queries;
mod render;
mod review;
mod sampling;
mod stream;
mod terminal;

use arguments::Command;
use failure::Failure;
use review::Outcome;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

const EXIT_WRONG_OUTPUT: u8 = 1;
/// clap exits with the same code for a bad command line.
const EXIT_FAILURE: u8 = 2;

fn main() -> ExitCode {
    let command = arguments::parse().unwrap_or_else(|error| error.exit());
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout().lock());
    let outcome = run(command, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    match (outcome, flushed) {
        (Ok(code), Ok(()) | Err(Failure::ClosedPipe)) => code,
        (Err(Failure::ClosedPipe), _) => ExitCode::SUCCESS,
        (Err(failure), _) | (_, Err(failure)) => {
            let message = terminal::line(&failure.message(invocation::lang()));
            // `eprintln!` would panic if standard error were closed.
            let _ = writeln!(io::stderr(), "anystep: {message}");
            ExitCode::from(EXIT_FAILURE)
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let lang = invocation::lang();
    match command {
        Command::State(query) => queries::print_state(&query, out)?,
        Command::Move(query) => queries::print_move(&query, out)?,
        Command::Moves(query) => queries::print_moves(&query, out)?,
        Command::Total(query) => queries::print_total(&query, out)?,
        Command::Code { language, flags } => {
            code::print_program(language, &flags.fields, lang, out)?
        }
        Command::Judge { problem, input } => judging::print_answers(problem.format, &input, out)?,
        Command::Check {
            problem,
            input,
            output,
        } => {
            let report = judging::check(problem.format, &input, &output)?;
            judging::print_report(&report, lang, out)?;
            if report.mistake.is_some() {
                return Ok(ExitCode::from(EXIT_WRONG_OUTPUT));
            }
        }
        Command::Review(request) => match review::review(&request, lang, out)? {
            Outcome::Right => {}
            Outcome::Wrong => return Ok(ExitCode::from(EXIT_WRONG_OUTPUT)),
            Outcome::Unreadable => return Ok(ExitCode::from(EXIT_FAILURE)),
        },
        Command::Sample {
            problem,
            list: true,
            ..
        } => sampling::print_list(problem.format, out)?,
        Command::Sample {
            problem, number, ..
        } => sampling::print(problem.format, number.as_deref(), lang, out)?,
        Command::Render(request) => render::render(&request, lang, out)?,
    }
    Ok(ExitCode::SUCCESS)
}
