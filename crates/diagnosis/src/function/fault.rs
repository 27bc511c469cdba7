//! What to change first in a learner's function, on the way to the usual one.

use anystep_solver::PegRole::{From, Spare, To};
use anystep_solver::{Function, PegRole, SizeTerm, Statement, StatementKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing(StatementKind),
    /// The statement at this index is one of too many of its kind.
    Surplus(usize),
    /// The statement at `index` belongs at the earlier index `wanted`.
    Misplaced {
        index: usize,
        wanted: usize,
    },
    /// The statement at `index` has a blank, or a wrong size or peg.
    Differs {
        index: usize,
        wanted: Statement,
    },
}

impl Fault {
    /// The index of the statement that is at fault.
    pub fn statement(&self) -> Option<usize> {
        match *self {
            Fault::Missing(_) => None,
            Fault::Surplus(index)
            | Fault::Misplaced { index, .. }
            | Fault::Differs { index, .. } => Some(index),
        }
    }
}

fn statement(kind: StatementKind, size: Option<SizeTerm>, pegs: &[PegRole]) -> Statement {
    let pegs = pegs.iter().copied().map(Some).collect();
    Statement { kind, size, pegs }
}

/// The recursion as the code panel shows it.
pub fn usual_function() -> Function {
    let smaller = Some(SizeTerm::OneLess);
    Function {
        statements: vec![
            statement(StatementKind::Base, Some(SizeTerm::One), &[From, To]),
            statement(StatementKind::Call, smaller, &[From, Spare, To]),
            statement(StatementKind::Move, None, &[From, To]),
            statement(StatementKind::Call, smaller, &[Spare, To, From]),
        ],
    }
}

/// `None` for the usual function, with either base case. Fixing one fault after another leads there.
pub fn first_fault(function: &Function) -> Option<Fault> {
    let mut usual = usual_function();
    let statements = &function.statements;
    if statements
        .iter()
        .any(|statement| statement.size == Some(SizeTerm::Zero))
    {
        usual.statements[0] = statement(StatementKind::Base, Some(SizeTerm::Zero), &[]);
    }
    let is_surplus =
        |statement: &Statement| function.count(statement.kind) > usual.count(statement.kind);
    // Of the statements of that kind, one that the usual function lacks is the one to go.
    let surplus = statements
        .iter()
        .rposition(|statement| is_surplus(statement) && !usual.statements.contains(statement));
    if let Some(index) = surplus.or_else(|| statements.iter().rposition(is_surplus)) {
        return Some(Fault::Surplus(index));
    }
    if let Some(kind) = StatementKind::ALL
        .into_iter()
        .find(|&kind| function.count(kind) < usual.count(kind))
    {
        return Some(Fault::Missing(kind));
    }
    misplaced(statements, &usual.statements).or_else(|| {
        let mut pairs = statements.iter().zip(usual.statements).enumerate();
        let (index, (_, wanted)) = pairs.find(|(_, (given, wanted))| *given != wanted)?;
        Some(Fault::Differs { index, wanted })
    })
}

/// The two lists have the same kinds. Two calls that are each the other's right form have changed places.
fn misplaced(given: &[Statement], usual: &[Statement]) -> Option<Fault> {
    if given[1] == usual[3] && given[3] == usual[1] {
        return Some(Fault::Misplaced {
            index: 3,
            wanted: 1,
        });
    }
    let wanted = given
        .iter()
        .zip(usual)
        .position(|(given, usual)| given.kind != usual.kind)?;
    let index = (wanted..given.len()).find(|&index| given[index].kind == usual[wanted].kind)?;
    Some(Fault::Misplaced { index, wanted })
}
