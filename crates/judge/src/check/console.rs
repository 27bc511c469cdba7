//! What comes along when an output is copied from a console: the shell's lines, a prompt with what
//! was typed at it, and the last words of an IDE.

use super::Remark;
use super::text::{lines, words};
use crate::cursor::Cursor;
use crate::visible::visible;
use crate::{Answers, Document, Extent, Format};
use anystep_solver::excerpt;

/// No console's line is longer, in bytes.
const LONGEST_LINE: usize = 400;
/// The most lines that are passed over at each end.
const MOST_LINES: usize = 8;
/// Dev-C++ rules off a program's output with dashes, and no row of stones has this many.
const FEWEST_DASHES: usize = 8;

/// How the lines of IDEs and of `pause` begin, in lower case.
const CONSOLE_PHRASES: [&str; 24] = [
    "press any key",
    "press enter",
    "press <return>",
    "process exited",
    "process returned",
    "process finished",
    "...program finished",
    "program ended with",
    "=== code execution",
    "** process exited",
    "[finished in",
    "[done] exited",
    "[running]",
    "[process completed",
    "to automatically close",
    "microsoft windows [",
    "请按任意键",
    "請按任意鍵",
    "按任意键",
    "按任意鍵",
    "进程已结束",
    "要在调试停止时",
    "계속하려면 아무 키나",
    "이 창을 닫으려면",
];
/// A line with one of these asks for input.
const PROMPT_WORDS: [&str; 6] = ["enter ", "input", "how many", "输入", "輸入", "입력"];
const PROMPT_ENDS: [char; 4] = [':', '?', '：', '？'];

/// The part of a text that the program gave as its answer.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub start: Cursor<'a>,
    /// Whether it ran away, so that its end here is not its own.
    pub is_cut: bool,
    pub has_space_at_end: bool,
}

impl<'a> Output<'a> {
    /// It comes with a remark on each line that is passed over.
    pub fn within(
        text: &'a Document,
        format: &'static Format,
        input: &Document,
    ) -> (Output<'a>, Vec<Remark>) {
        let mut remarks = Vec::new();
        let start = skip_opening(text.cursor(), format, input, &mut remarks);
        let length = length_before_closing(start, &mut remarks);
        let answer = &start.rest()[..length];
        let has_space_at_end = match start.rest().get(answer.trim_ascii_end().len()) {
            Some(next) => !answer.trim_ascii_end().is_empty() && matches!(next, b' ' | b'\t'),
            None => text.has_space_at_end(),
        };
        let is_cut = text.extent() == Extent::Beginning;
        if is_cut {
            remarks.push(Remark::OnlyBeginning);
        }
        let output = Output {
            start: start.confined_to(length),
            is_cut,
            has_space_at_end,
        };
        (output, remarks)
    }
}

fn remark_on(text: &[u8], place: Cursor) -> Remark {
    Remark::ConsoleLine {
        line: place.line_number(),
        text: excerpt(&visible(text.trim_ascii())),
    }
}

fn skip_opening<'a>(
    mut start: Cursor<'a>,
    format: &'static Format,
    input: &Document,
    remarks: &mut Vec<Remark>,
) -> Cursor<'a> {
    for _ in 0..MOST_LINES {
        let mut place = start;
        place.skip_space();
        let Some(length) = place.clone().take_line().and_then(opening_length) else {
            break;
        };
        remarks.push(remark_on(place.take(length), place));
        start = after_echo(place, format, input).unwrap_or(place);
        start.take_while(|byte| byte == b' ');
    }
    start
}

/// How much of a line is the console's, or a prompt. The first answer may follow a prompt on its line.
fn opening_length(line: &[u8]) -> Option<usize> {
    let text = str::from_utf8(line)
        .ok()
        .filter(|_| line.len() <= LONGEST_LINE)?;
    let lower = text.to_ascii_lowercase();
    if is_shell_line(text) || phrase_start(&lower) == Some(0) {
        return Some(line.len());
    }
    let asks = PROMPT_WORDS.iter().any(|word| lower.contains(word));
    let Some((place, end)) = text.match_indices(PROMPT_ENDS).next() else {
        return asks.then_some(line.len());
    };
    let length = place + end.len();
    // `Case 1:` and `step 0:` belong to an answer.
    let prompt = &text[..place];
    let is_worded = prompt.len() > 1 && !prompt.contains(|letter: char| letter.is_ascii_digit());
    (asks || (is_worded && length == line.len())).then_some(length)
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
        if is_rule && has_passed_a_line {
            kept = &text[..line_start];
            continue;
        }
        // Where the program's last line has no line break, the console goes on in it.
        let whole_line = is_shell_line(line).then_some(0);
        let Some(offset) = whole_line.or_else(|| phrase_start(&line.to_ascii_lowercase())) else {
            break;
        };
        let mut place = start;
        kept = place.take(line_start + offset);
        remarks.insert(first_remark, remark_on(&text[kept.len()..], place));
    }
    kept.len()
}

fn phrase_start(lower_line: &str) -> Option<usize> {
    CONSOLE_PHRASES
        .iter()
        .filter_map(|phrase| lower_line.find(phrase))
        .min()
}

/// `C:\work>a.exe`, `PS C:\work>`, `me@host:~$ ./a.out` and the like.
fn is_shell_line(line: &str) -> bool {
    let is_windows_path = line.trim_start_matches('"').get(1..3) == Some(":\\");
    let names_host = line
        .split_once('@')
        .is_some_and(|(_, rest)| rest.contains(['$', '%', '#']));
    let is_command = [
        "PS ", "$ ", "% ", "./", "/usr/", "/home/", "/Users/", "➜", "❯",
    ]
    .iter()
    .any(|start| line.starts_with(start));
    is_windows_path || names_host || is_command || line == "$"
}
