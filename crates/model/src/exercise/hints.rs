//! The hints of `mode=write`. Each fault has three: what is wrong, which line, and the answer.

use anystep_diagnosis::function::{Fault, FunctionSyntax};
use anystep_solver::{Function, Lang, SizeTerm, Statement, StatementKind, Text};
use anystep_words::{say, write as words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HintStage {
    Cause,
    Line,
    Answer,
}

impl HintStage {
    pub fn next(self) -> HintStage {
        match self {
            HintStage::Cause => HintStage::Line,
            HintStage::Line | HintStage::Answer => HintStage::Answer,
        }
    }
}

pub(super) fn text(
    fault: &Fault,
    stage: HintStage,
    function: &Function,
    syntax: &FunctionSyntax,
    lang: Lang,
) -> String {
    match (stage, fault) {
        (HintStage::Cause, _) => cause(fault, function).get(lang).to_owned(),
        (HintStage::Line, _) => match fault.statement() {
            Some(index) => say!(lang, words::HINT_LINE, line = index + 1),
            None => words::HINT_LINE_MISSING.get(lang).to_owned(),
        },
        (HintStage::Answer, &Fault::Missing(kind)) => {
            say!(lang, words::HINT_ADD, button = add_label(kind).get(lang))
        }
        (HintStage::Answer, Fault::Surplus(index)) => {
            say!(lang, words::HINT_REMOVE, line = index + 1)
        }
        (HintStage::Answer, Fault::Misplaced { index, wanted }) => {
            say!(
                lang,
                words::HINT_MOVE_UP,
                line = index + 1,
                wanted = wanted + 1
            )
        }
        (HintStage::Answer, Fault::Differs { index, wanted }) => {
            let lines = syntax
                .filled_lines(wanted)
                .into_iter()
                .map(|(_, code)| code);
            say!(
                lang,
                words::HINT_ANSWER,
                line = index + 1,
                code = lines.collect::<Vec<_>>().join(" ")
            )
        }
    }
}

/// The label of the button that adds a statement.
pub fn add_label(kind: StatementKind) -> Text {
    match kind {
        StatementKind::Base => words::ADD_BASE,
        StatementKind::Call => words::ADD_CALL,
        StatementKind::Move => words::ADD_MOVE,
    }
}

fn cause(fault: &Fault, function: &Function) -> Text {
    match *fault {
        Fault::Missing(StatementKind::Base) => words::CAUSE_NO_BASE,
        Fault::Missing(_) | Fault::Surplus(_) => words::CAUSE_THREE_STEPS,
        Fault::Misplaced { wanted: 0, .. } => words::CAUSE_LATE_BASE,
        Fault::Misplaced { .. } => words::CAUSE_ORDER,
        Fault::Differs { index, .. } => wrong_argument(&function.statements[index], index),
    }
}

/// The statements are in the usual order, so the call at index 1 is the first.
fn wrong_argument(given: &Statement, index: usize) -> Text {
    match given.kind {
        StatementKind::Base if given.size.is_none() => words::CAUSE_BASE_SIZE,
        StatementKind::Base => words::CAUSE_BASE_PEGS,
        StatementKind::Move => words::CAUSE_MOVE,
        StatementKind::Call if given.size != Some(SizeTerm::OneLess) => words::CAUSE_SIZE,
        StatementKind::Call if index == 1 => words::CAUSE_FIRST_CALL,
        StatementKind::Call => words::CAUSE_SECOND_CALL,
    }
}
