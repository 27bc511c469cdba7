//! Positions that list each peg's disks: `[3, 2] [] [1]`, `3 2 | | 1`, or a line such as `A: 3 2` for each peg.

use super::Frame;
use crate::text::words::{line_end, line_ranges};
use std::ops::Range;

/// No longer line is read as a position.
const LONGEST_LINE: usize = 1000;
const EMPTY_WORDS: [&str; 5] = ["empty", "Empty", "None", "null", "空"];

/// One peg's part of a line.
pub struct Stack<'a> {
    /// The word or number just before it, which may be its name.
    pub label: &'a str,
    disks: Vec<u32>,
    /// Its bytes within the line, with the label.
    range: Range<usize>,
}

/// The position on the line that begins at `start`.
pub fn on_one_line(text: &str, start: usize) -> Option<Frame> {
    let mut stacks = stacks_on(&text[start..line_end(text, start)]);
    // A step's number may look like one more peg.
    let stacks: [Stack; 3] = stacks
        .split_off(stacks.len().checked_sub(3).filter(|&extra| extra <= 2)?)
        .try_into()
        .ok()?;
    let range = start + stacks[0].range.start..start + stacks[2].range.end;
    Some(frame(stacks, range))
}

/// The position on the three lines that begin at `start`, if they have these labels.
pub fn on_three_lines(text: &str, start: usize, labels: &[String; 3]) -> Option<Frame> {
    let mut lines = line_ranges(text, start..text.len());
    let mut end = start;
    let mut next = |label: &String| {
        let line = lines.next()?;
        end = line.end;
        only_stack(&text[line]).filter(|stack| stack.label == label)
    };
    let stacks = [next(&labels[0])?, next(&labels[1])?, next(&labels[2])?];
    Some(frame(stacks, start..end))
}

pub fn only_stack(line: &str) -> Option<Stack<'_>> {
    let [stack] = stacks_on(line).try_into().ok()?;
    Some(stack)
}

fn frame(stacks: [Stack; 3], range: Range<usize>) -> Frame {
    Frame {
        range,
        labels: stacks.each_ref().map(|stack| stack.label.to_owned()),
        stacks: stacks.map(|stack| stack.disks),
    }
}

fn stacks_on(line: &str) -> Vec<Stack<'_>> {
    let forms = [in_brackets, between_bars, after_colons, after_name];
    let found = forms
        .iter()
        .filter(|_| line.len() <= LONGEST_LINE)
        .map(|form| form(line));
    found.fold(Vec::new(), |best, stacks| {
        if stacks.len() > best.len() && best.len() < 3 {
            stacks
        } else {
            best
        }
    })
}

/// The numbers in a text that holds nothing else but marks, or a word for an empty peg.
fn disks_in(text: &str) -> Option<Vec<u32>> {
    let items = text.split(|letter: char| !letter.is_alphanumeric());
    let items = items.filter(|item| !item.is_empty() && !EMPTY_WORDS.contains(item));
    items.map(|item| item.parse().ok()).collect()
}

/// The bytes of the last word or number before `end`, and after `start`.
fn label_before(line: &str, start: usize, end: usize) -> Range<usize> {
    let trimmed = line[start..end].trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let before = trimmed.trim_end_matches(char::is_alphanumeric);
    start + before.len()..start + trimmed.len()
}

fn in_brackets(line: &str) -> Vec<Stack<'_>> {
    let mut stacks = Vec::new();
    let mut done = 0;
    let mut open = None;
    for (at, letter) in line.char_indices() {
        match letter {
            '[' | '(' | '{' => open = Some(at),
            ']' | ')' | '}' => {
                if let Some(open) = open.take()
                    && let Some(disks) = disks_in(&line[open..at])
                {
                    let label = label_before(line, done, open);
                    let is_named = line[label.end..open].contains([':', '=']) || label.end == open;
                    let start = if is_named && !label.is_empty() {
                        label.start
                    } else {
                        open
                    };
                    done = at + 1;
                    stacks.push(Stack {
                        label: &line[label],
                        disks,
                        range: start..done,
                    });
                }
            }
            _ => {}
        }
    }
    stacks
}

fn between_bars(line: &str) -> Vec<Stack<'_>> {
    let start = line.rfind(':').map_or(0, |colon| colon + 1);
    let mut cells: Vec<&str> = line[start..].split('|').collect();
    if let ["", inner @ .., ""] = &cells.iter().map(|cell| cell.trim()).collect::<Vec<_>>()[..]
        && inner.len() == 3
    {
        cells = inner.to_vec();
    }
    let stack = |cell: &&str| {
        Some(Stack {
            label: "",
            disks: disks_in(cell)?,
            range: start..line.len(),
        })
    };
    let stacks: Option<Vec<Stack>> = cells.iter().map(stack).collect();
    stacks
        .filter(|stacks| stacks.len() == 3)
        .unwrap_or_default()
}

fn after_colons(line: &str) -> Vec<Stack<'_>> {
    let mut stacks = Vec::new();
    let mut end = line.len();
    for (colon, sign) in line.rmatch_indices([':', '：', '=']) {
        let Some(mut listed) = line.get(colon + sign.len()..end) else {
            break;
        };
        if !stacks.is_empty() {
            // The next label may have two words, as `Peg 2` has.
            listed = listed.trim_end().trim_end_matches(char::is_alphabetic);
        }
        let label = label_before(line, 0, colon);
        let Some(disks) = disks_in(listed).filter(|_| !label.is_empty()) else {
            break;
        };
        stacks.push(Stack {
            label: &line[label.clone()],
            disks,
            range: label.start..end,
        });
        end = label.start;
    }
    stacks.reverse();
    stacks
}

/// `A 3 2 1` or `Peg A | 3 2 1`.
fn after_name(line: &str) -> Vec<Stack<'_>> {
    let end = line.rfind(char::is_alphabetic).map(|at| {
        line[at..]
            .chars()
            .next()
            .map_or(at, |last| at + last.len_utf8())
    });
    let stack = end
        .filter(|&end| end <= "Destination peg".len())
        .and_then(|end| {
            Some(Stack {
                label: &line[label_before(line, 0, end)],
                disks: disks_in(&line[end..])?,
                range: 0..line.len(),
            })
        });
    Vec::from_iter(stack)
}
