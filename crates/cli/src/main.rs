//! The `anystep` command.

mod arguments;
mod failure;
mod judging;
mod queries;

use failure::Failure;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let matches = arguments::parse();
    let Some((name, arguments)) = matches.subcommand() else {
        return ExitCode::from(2);
    };
    let lang = arguments::lang(arguments);
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = match name {
        "judge" => judging::judge(arguments, &mut out).map(|()| true),
        "check" => judging::check(arguments, lang, &mut out),
        "sample" => judging::sample(arguments, &mut out).map(|()| true),
        _ => queries::run(name, arguments, lang, &mut out).map(|()| true),
    };
    let flushed = out.flush().map_err(Failure::from);
    match (outcome, flushed) {
        (Ok(is_right), Ok(()) | Err(Failure::ClosedPipe)) => ExitCode::from(u8::from(!is_right)),
        (Err(Failure::ClosedPipe), _) => ExitCode::SUCCESS,
        (Err(failure), _) | (_, Err(failure)) => {
            let _ = writeln!(io::stderr(), "anystep: {}", failure.message(lang));
            ExitCode::from(2)
        }
    }
}
