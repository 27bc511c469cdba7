//! Labels for the timeline's parts that fit its width whole. The tooltips always say everything.

use super::PartsView;
use super::labels::{self, Label};
use anystep_scene::text_width;
use anystep_solver::{Lang, Move, Node, PegNames, Task};
use anystep_words as words;

/// These match the style sheet: the font size; a part's padding, border and gap; and a blank part with its gap.
const FONT_SIZE: f32 = 11.0;
const AROUND_LABEL: f32 = 9.0;
const BLANK_PART: f32 = 17.0;

#[derive(Clone, Copy, PartialEq)]
enum Wording {
    Full,
    /// Pegs have their short names, and arrows have no spaces around them.
    Short,
    /// Like `Short`, but without the words for disks and pairs.
    Bare,
}

impl PartsView {
    /// Returns a label for each segment, all as full as the width allows. Where even bare ones do not fit, only every
    /// few parts has one, and the current part is among them.
    pub fn labels(&self, width: f32, names: &PegNames, lang: Lang) -> Vec<Option<Label>> {
        let parts = self.segments.len();
        let complete = [Wording::Full, Wording::Short].map(|wording| (wording, 1));
        let thinned = (1..=parts).map(|stride| (Wording::Bare, stride));
        for (wording, stride) in complete.into_iter().chain(thinned) {
            let label = |place: usize| {
                let node = &self.segments[place].node;
                place
                    .abs_diff(self.current.unwrap_or(0))
                    .is_multiple_of(stride)
                    .then(|| label(node, wording, names, lang))
            };
            let labels: Vec<Option<Label>> = (0..parts).map(label).collect();
            let room = |label: &Option<Label>| label.as_ref().map_or(BLANK_PART, width_of);
            if labels.iter().map(room).sum::<f32>() <= width {
                return labels;
            }
        }
        vec![None; parts]
    }
}

fn width_of(label: &Label) -> f32 {
    let width = |line: &str| text_width(line, FONT_SIZE);
    width(&label.name).max(width(&label.detail)) + AROUND_LABEL
}

fn label(node: &Node, wording: Wording, names: &PegNames, lang: Lang) -> Label {
    let full = labels::of_node(node, names, lang);
    if wording == Wording::Full {
        return full;
    }
    let name = |number: u32| match wording {
        Wording::Full | Wording::Short => full.name.clone(),
        Wording::Bare => number.to_string(),
    };
    let way = |from, to| format!("{}→{}", names.short(from), names.short(to));
    match node {
        &Node::Move(Move::Disk { disk, from, to }) => Label {
            name: name(disk),
            detail: way(from, to),
        },
        Node::Move(Move::Pair { .. }) => full,
        Node::Call(call) => match call.task {
            Task::Tower(tower) => Label {
                name: name(call.task.size()),
                detail: match (tower.from, tower.to) {
                    (Some(from), Some(to)) => way(from, to),
                    (Some(from), None) => format!("{}→", names.short(from)),
                    (None, Some(to)) => format!("→{}", names.short(to)),
                    (None, None) => String::new(),
                },
            },
            Task::Row { pairs, .. } => Label {
                name: pairs.to_string(),
                detail: words::timeline::ROUND.get(lang).to_owned(),
            },
            Task::Rounds {
                from_pairs,
                to_pairs,
                ..
            } => Label {
                name: from_pairs.to_string(),
                detail: format!("→{to_pairs}"),
            },
        },
    }
}
