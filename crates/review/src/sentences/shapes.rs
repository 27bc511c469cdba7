//! Proposes the templates that a program may print its moves from: whatever recurs.

use super::lexicon::Token;
use super::template::{Fit, MOST_SLOTS, Template};
use crate::sample::{Sample, by_frequency};
use std::cmp::Reverse;

const MOST_LINE_SHAPES: usize = 8;
/// So many of the commonest shapes are tried two and three at a time.
const MOST_COMBINED: usize = 5;
/// Of one width, so many values' worth are tried: more of the narrow ones.
const MOST_WINDOW_SLOTS: usize = 16;
const WIDEST_WINDOW: usize = 5;
/// Windows are counted among so many tokens at each end of a sample.
const MOST_COUNTED_TOKENS: usize = 300;
/// What stands between two values of one move is no longer.
const MOST_JOINT_BYTES: usize = 120;

/// Sets of templates, the strictest first.
pub fn template_sets(sample: &Sample, tokens: &[Token]) -> Vec<Vec<Template>> {
    let shapes = line_shapes(sample, tokens);
    let mut sets: Vec<Vec<Template>> = shapes.iter().map(|shape| vec![shape.clone()]).collect();
    let combined = &shapes[..shapes.len().min(MOST_COMBINED)];
    for (index, one) in combined.iter().enumerate() {
        for other in &combined[index + 1..] {
            sets.push(vec![one.clone(), other.clone()]);
        }
    }
    sets.extend(combined.get(..3).map(<[Template]>::to_vec));
    for set in &mut sets {
        // Else a short template could take the end of a long one's line.
        set.sort_by_key(|template| Reverse(template.slots()));
    }
    let (singles, several) = sets.split_at(shapes.len());
    let by_line = [
        (singles, Fit::Line),
        (singles, Fit::LineEnd),
        (several, Fit::Line),
        (several, Fit::LineEnd),
    ];
    let mut all = Vec::new();
    for (sets, fit) in by_line.into_iter().chain([(&sets[..], Fit::Anywhere)]) {
        all.extend(
            sets.iter()
                .map(|set| set.iter().map(|template| template.with_fit(fit)).collect()),
        );
    }
    all.extend(
        windows(sample.text(), tokens)
            .into_iter()
            .map(|window| vec![window]),
    );
    all
}

fn line_shapes(sample: &Sample, tokens: &[Token]) -> Vec<Template> {
    let shapes = sample.lines().filter_map(|line| {
        let first = tokens.partition_point(|token| token.start < line.start);
        let end = tokens.partition_point(|token| token.start < line.end);
        let within = &tokens[first..end];
        (2..=MOST_SLOTS)
            .contains(&within.len())
            .then(|| Template::of_line(sample.text(), line, within))
    });
    let commonest = by_frequency(shapes).into_iter().take(MOST_LINE_SHAPES);
    commonest.map(|(shape, _)| shape).collect()
}

/// The items of a list on one line, the part of a line that does not vary in form, or a move on several lines.
fn windows(text: &str, tokens: &[Token]) -> Vec<Template> {
    let (head, rest) = tokens.split_at(tokens.len().min(MOST_COUNTED_TOKENS));
    let tail = &rest[rest.len().saturating_sub(MOST_COUNTED_TOKENS)..];
    let is_close = |window: &&[Token]| {
        window
            .windows(2)
            .all(|pair| pair[1].start - pair[0].end <= MOST_JOINT_BYTES)
    };
    let mut windows = Vec::new();
    for width in (2..=WIDEST_WINDOW).rev() {
        let all = head
            .windows(width)
            .chain(tail.windows(width))
            .filter(is_close);
        let counted = by_frequency(
            all.map(|window| Template::of_window(text, window))
                .filter(|window| !window.is_several_moves()),
        );
        let commonest = counted.into_iter().take(MOST_WINDOW_SLOTS / width);
        windows.extend(
            commonest
                .filter(|&(_, count)| count > 1 || width == 2)
                .map(|(window, _)| window),
        );
    }
    windows
}
