//! A puzzle's goal and its rule, in plain words.

use super::labels;
use anystep_scene::runs;
use anystep_solver::{Cell, Lang, Peg, PegNames, Row, Rules, State, Towers};
use anystep_words::{rules as words, say};

/// A longer list of disks is left to the board.
const LONGEST_LISTED_GOAL: usize = 56;

#[derive(Clone, Debug, PartialEq)]
pub struct RulesView {
    pub goal: String,
    /// What a move may do.
    pub rule: &'static str,
}

impl RulesView {
    pub fn of(rules: &Rules, names: &PegNames, lang: Lang) -> RulesView {
        let (goal, rule) = match &rules.goal {
            State::Towers(towers) => (
                towers_goal(towers, names, lang),
                if rules.ways.is_some() {
                    words::ALONG_ARROWS
                } else {
                    words::DISKS
                },
            ),
            State::Row(row) => (row_goal(row, lang), words::PAIRS),
        };
        RulesView {
            goal,
            rule: rule.get(lang),
        }
    }
}

fn towers_goal(goal: &Towers, names: &PegNames, lang: Lang) -> String {
    let stacks = (0..goal.pegs()).map(Peg).zip(goal.stacks());
    let stacks: Vec<_> = stacks.filter(|(_, disks)| !disks.is_empty()).collect();
    let on_peg = |(peg, stack): &(Peg, Vec<u32>)| {
        let disks = runs(stack, lang);
        let peg = names.of(*peg);
        match stack.len() {
            1 => say!(lang, words::ONE_ON_PEG, disks, peg),
            _ => say!(lang, words::ON_PEG, disks, peg),
        }
    };
    match &stacks[..] {
        [] => words::NO_DISKS.get(lang).to_owned(),
        [(peg, _)] => say!(lang, words::ALL_ON, peg = names.of(*peg)),
        _ => {
            let places: Vec<String> = stacks.iter().map(on_peg).collect();
            let places = places.join(words::AND_THEN.get(lang));
            if places.chars().count() > LONGEST_LISTED_GOAL {
                words::AS_MARKED.get(lang).to_owned()
            } else {
                say!(lang, words::SPREAD, places)
            }
        }
    }
}

/// Every goal of the stones has the gap on the left, and alternating colours.
fn row_goal(goal: &Row, lang: Lang) -> String {
    let (first, second) = match goal.cell(3) {
        Some(Cell::Black) => (Cell::Black, Cell::White),
        Some(Cell::White | Cell::Gap) | None => (Cell::White, Cell::Black),
    };
    say!(
        lang,
        words::ALTERNATING,
        first = labels::of_cell(first, lang),
        second = labels::of_cell(second, lang),
    )
}
