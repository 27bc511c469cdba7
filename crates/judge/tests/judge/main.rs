//! The formats against published cases and simulation, and the checker against faulty programs.
#![allow(clippy::unwrap_used)]

mod causes;
mod input;
mod outputs;

use anystep_judge::*;

fn document(text: impl AsRef<[u8]>) -> Document {
    Document::decode(text.as_ref().to_vec()).unwrap()
}

fn answer(format: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let input = document(input);
    let (mut answers, mut out) = (
        Answers::new(Format::named(format).unwrap(), &input),
        Vec::new(),
    );
    while answers
        .write_next(&mut out)
        .map_err(|error| error.to_string())?
    {}
    Ok(String::from_utf8(out).unwrap())
}

fn mistake(format: &str, input: &str, output: impl AsRef<[u8]>) -> Option<Mistake> {
    let (input, output) = (document(input), document(output));
    match Checker::new(Format::named(format).unwrap(), &input, &output)
        .unwrap()
        .finish()
        .unwrap()
    {
        Verdict::Right => None,
        Verdict::Wrong(mistake) => Some(*mistake),
    }
}
