//! The rules and solutions of recursive puzzles, with direct access to any step.
//!
//! ```
//! use anystep_solver::{Field, Fields, Spec, parse_step};
//!
//! let puzzle = Spec::parse(&Fields::default().with(Field::N, "64"))?.puzzle();
//! let step = parse_step("2^63", puzzle.total())?;
//! assert_eq!(puzzle.move_at(&step).map(|played| played.to_string()).as_deref(), Some("64 A C"));
//! # Ok::<(), anystep_solver::Error>(())
//! ```
#![deny(clippy::float_arithmetic)]
#![warn(missing_docs)]

mod bounds;
mod call;
mod catalogue;
mod counts;
mod descent;
mod error;
#[cfg(feature = "serde")]
pub mod json;
mod navigate;
mod options;
mod own_moves;
mod puzzle;
mod role;
mod rules;
mod state;
mod step;
mod stones;
mod towers;
mod walk;

pub use anystep_words::{Lang, Text};
pub use bounds::{Bounds, decimal_bounds};
pub use call::{Branch, Call, Node, Part, Span, Stack, Task, TowerTask};
pub use catalogue::{About, CATALOGUE, Family, Kind, best_known, is_best_proved};
pub use counts::{Counts, Sum, four_peg_moves};
pub use descent::Descent;
pub use error::{Error, Problem, Valid, excerpt};
pub use navigate::{Direction, disk_move, moves_after, step_out, step_over};
pub use options::{
    Attention, By, Captioning, CodeLanguage, Field, Fields, Function, ListingKind, Look, MAX_TEXT,
    MOST_COUNTED, MOST_FRAMES, Mode, Options, Panel, PegNames, Phase, Range, Scope, SetBy, Sharing,
    SizeTerm, Spec, Speed, Statement, StatementKind, Syntax, Theme, Transcript, Turn, Ui, Work,
    Zoom, narrow, parse_disk, parse_move, parse_moves, parse_puzzle, parse_step, write_moves,
};
pub use own_moves::{OwnMoves, RefusedMove, WrittenMove};
pub use puzzle::Puzzle;
pub use role::{PegRole, PegRoles};
pub use rules::{Illegal, Rules};
pub use state::{Cell, Move, Peg, Row, State, Towers};
pub use step::Step;
pub use towers::{Detours, detours, shortest_way};
pub use walk::{CallState, Event, OpenCalls, Walk};
