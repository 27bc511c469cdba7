//! What a judge refuses although every answer is right: a prompt, and on some judges stray space.

use super::found::Found;
use super::mistake::Difference;
use super::output::Output;
use super::{Explanation, Mistake, Remark};
use crate::formats::format::Spacing;
use crate::{Answers, Document, Format, InputError};

/// The first such thing in an output. Space that this judge overlooks gets a remark.
pub fn first_objection<'a>(
    output: Output<'a>,
    format: &'static Format,
    input: &Document,
    remarks: &mut Vec<Remark>,
) -> Result<Option<Found<'a>>, InputError> {
    let mut answers = Answers::new(format, input);
    let mut first_answer = Vec::new();
    answers.write_next(&mut first_answer)?;
    let first_line = first_answer.split(|&byte| byte == b'\n').next();
    let is_exact = format.spacing == Spacing::Exact;
    let objection = |explanation, line, yours, right| {
        let difference = Difference {
            line,
            yours: Some(yours),
            right,
        };
        let mistake = Mistake::new(None, difference, answers.case().fields());
        let mut found = Found::new(mistake, answers.case());
        found.state(explanation);
        Ok(Some(found))
    };

    if let Some(mut prompt) = output.prompt {
        remarks.retain(|remark| !matches!(remark, Remark::Prompt { .. }));
        let line = prompt.line_number();
        let yours = prompt.take_line().unwrap_or_default();
        return objection(Explanation::Prompt, line, yours, first_line);
    }
    let lines = output.text.split(|&byte| byte == b'\n').map(without_return);
    // After a shell's line, a blank one may be the shell's.
    let is_whole_text = output.start.offset() == 0;
    if is_exact
        && is_whole_text
        && let Some(blank) = lines
            .clone()
            .next()
            .filter(|line| line.trim_ascii().is_empty())
        && !output.start.is_at_end()
    {
        return objection(Explanation::LeadingBlankLine, 1, blank, first_line);
    }
    let has_trailing_space =
        |line: &[u8]| matches!(line.last(), Some(b' ' | b'\t')) && !line.trim_ascii().is_empty();
    let Some((index, yours)) = lines.enumerate().find(|(_, line)| has_trailing_space(line)) else {
        return Ok(None);
    };
    let line = output.start.line_number() + index as u32;
    if is_exact {
        return objection(
            Explanation::TrailingSpace,
            line,
            yours,
            Some(yours.trim_ascii_end()),
        );
    }
    remarks.push(Remark::TrailingSpace { line });
    Ok(None)
}

fn without_return(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\r").unwrap_or(line)
}
