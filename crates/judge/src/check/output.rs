//! Finding the program's answer among a shell's lines, a prompt with what was typed at it, and the last words of an IDE.

use super::Remark;
use crate::text::console::{console_start, is_shell_line};
use crate::text::cursor::Cursor;
use crate::text::visible::visible;
use crate::text::words::{lines, words};
use crate::{Answers, Document, Format};
use anystep_solver::excerpt;

/// No console's line is longer, in bytes.
const LONGEST_LINE: usize = 400;
/// The most lines that are passed over at each end.
const MOST_LINES: usize = 8;
/// Dev-C++ rules off a program's output with dashes, and no row of stones has this many.
const FEWEST_DASHES: usize = 8;

/// A line with one of these asks for input.
const PROMPT_WORDS: [&str; 6] = ["enter ", "input", "how many", "输入", "輸入", "입력"];
const PROMPT_ENDS: [char; 4] = [':', '?', '：', '？'];

/// The part of a text that the program gave as its answer.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub start: Cursor<'a>,
    /// From `start` on, with any space at the end of its last line.
    pub text: &'a [u8],
    /// Whether it ran away, so that its end here is not its own.
    pub is_cut: bool,
    /// Where the program first asks for its input.
    pub prompt: Option<Cursor<'a>>,
}

/// What a line before the answer is.
enum Opening {
    Console,
    /// The first answer may follow a prompt on its line, after this many bytes.
    Prompt(usize),
}

impl<'a> Output<'a> {
    /// It comes with a remark on each line that is passed over.
    pub fn within(
        document: &'a Document,
        format: &'static Format,
        input: &Document,
    ) -> (Output<'a>, Vec<Remark>) {
        let mut remarks = Vec::new();
        let mut start = document.cursor();
        let mut prompt = None;
        for _ in 0..MOST_LINES {
            let mut place = start;
            place.skip_space();
            let line = place.clone().take_line().unwrap_or_default();
            match opening(line) {
                Some(Opening::Console) => {
                    remarks.push(console_remark(place.take(line.len()), place))
                }
                Some(Opening::Prompt(length)) => {
                    prompt = prompt.or(Some(place));
                    let text = quoted(place.take(length));
                    let line = place.line_number();
                    remarks.push(Remark::Prompt { line, text });
                }
                None => break,
            }
            start = after_echo(place, format, input).unwrap_or(place);
            start.take_while(|byte| byte == b' ');
        }
        let length = length_before_closing(start, &mut remarks);
        let rest = &document.as_str().as_bytes()[start.offset()..];
        remarks.extend(document.passed_limit().map(Remark::OnlyBeginning));
        let output = Output {
            start: start.confined_to(length),
            text: if length == start.rest().len() {
                rest
            } else {
                &rest[..length]
            },
            is_cut: document.passed_limit().is_some(),
            prompt,
        };
        (output, remarks)
    }
}

fn quoted(text: &[u8]) -> String {
    excerpt(&visible(text.trim_ascii()))
}

fn console_remark(text: &[u8], place: Cursor) -> Remark {
    Remark::ConsoleLine {
        line: place.line_number(),
        text: quoted(text),
    }
}

fn opening(line: &[u8]) -> Option<Opening> {
    let text = str::from_utf8(line)
        .ok()
        .filter(|_| line.len() <= LONGEST_LINE)?;
    let lower = text.to_ascii_lowercase();
    let asks = PROMPT_WORDS.iter().any(|word| lower.contains(word));
    // Before the answer, a sentence that ends in dots is the program's own.
    if is_shell_line(text) || (console_start(text) == Some(0) && !asks && !text.ends_with('.')) {
        return Some(Opening::Console);
    }
    let Some((place, end)) = text.match_indices(PROMPT_ENDS).next() else {
        return asks.then_some(Opening::Prompt(line.len()));
    };
    let length = place + end.len();
    // `Case 1:` and `step 0:` belong to an answer.
    let prompt = &text[..place];
    let is_worded = prompt.len() > 1 && !prompt.contains(|letter: char| letter.is_ascii_digit());
    let is_question = text[place..].starts_with(['?', '？']);
    let stands_apart = length == line.len() || is_question || prompt.contains(' ');
    (asks || (is_worded && stands_apart)).then_some(Opening::Prompt(length))
}

/// The place after the input, if a console has shown it here as it was typed.
fn after_echo<'a>(
    mut place: Cursor<'a>,
    format: &'static Format,
    input: &Document,
) -> Option<Cursor<'a>> {
    let start = place;
    let is_echoed = words(input.cursor().rest()).all(|word| place.take_short_word() == Some(word));
    if !is_echoed || !place.is_at_line_end() {
        return None;
    }
    // For one disk the total is the same as the input, so it takes two to make an echo.
    let mut right = Vec::new();
    Answers::new(format, input).write_next(&mut right).ok()?;
    let first_line = lines(&right).next();
    let begins_answer = |mut place: Cursor| place.take_line() == first_line;
    (begins_answer(place) || !begins_answer(start)).then_some(place)
}

/// The length of the text after `start`, without the console's lines at its end.
fn length_before_closing(start: Cursor, remarks: &mut Vec<Remark>) -> usize {
    let first_remark = remarks.len();
    let mut kept = start.rest();
    for _ in 0..MOST_LINES {
        let text = kept.trim_ascii_end();
        let near = text.len().saturating_sub(LONGEST_LINE);
        let line_start = match text[near..].iter().rposition(|&byte| byte == b'\n') {
            Some(line_break) => near + line_break + 1,
            None if near == 0 => 0,
            None => break,
        };
        let Ok(line) = str::from_utf8(&text[line_start..]) else {
            break;
        };
        let has_passed_a_line = remarks.len() > first_remark;
        let is_rule = line.len() >= FEWEST_DASHES && line.bytes().all(|byte| byte == b'-');
        // Visual Studio says, in the language of Windows, which menus turn its pause off.
        let names_menus = line.matches("->").count() >= 3;
        if (is_rule || names_menus) && has_passed_a_line {
            kept = &text[..line_start];
            continue;
        }
        // Where the program's last line has no line break, the console goes on in it.
        let Some(offset) = console_start(line) else {
            break;
        };
        let mut place = start;
        kept = place.take(line_start + offset);
        remarks.insert(first_remark, console_remark(&text[kept.len()..], place));
    }
    kept.len()
}
