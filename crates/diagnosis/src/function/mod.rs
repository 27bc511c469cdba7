//! A function that a learner has put together, statement by statement.
//!
//! The search varies a [`Program`](crate::Program), which always ends. A learner's
//! [`Function`](anystep_solver::Function) may have any statements in any order, and so may never end.

mod code;
mod execution;
mod fault;

pub use code::{CodeLine, FunctionSyntax};
pub use execution::{
    Arguments, Ending, Execution, Invocation, LARGEST_TESTED, Site, smallest_failure,
};
pub use fault::{Fault, first_fault, usual_function};
