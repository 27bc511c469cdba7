//! What each part of the player shows, as plain values derived from the [`Model`](crate::Model).
//!
//! They can be compared, so a part whose value has not changed need not be drawn again.

mod attempt;
mod bits;
mod board;
mod call_text;
mod calls;
mod code;
mod controls;
mod count_table;
mod counts;
mod follower;
mod frames;
pub mod labels;
mod look;
mod own_moves;
mod part_labels;
mod rules;
mod stack;
mod status;
mod stepping;
mod steps;
mod timeline;
mod trace;
mod tree;
mod verdict;

pub use attempt::AttemptView;
pub use bits::{Bit, BitsView};
pub use board::{BoardInputView, BoardView, TakeoverView};
pub use call_text::{Argument, CallText};
pub use calls::{CallRow, CallsEnding, CallsPage, CallsView};
pub use code::{CodeLine, CodeView};
pub use controls::{FieldView, SliderView, SpeedView, TransportView};
pub use count_table::{Columns, CountLine, CountRow, CountTable, Topic};
pub use counts::CountsView;
pub use follower::FollowerView;
pub use frames::FrameRow;
pub use own_moves::OutcomeView;
pub use rules::RulesView;
pub use stack::Frames;
pub use status::{StatusMessage, StatusTone, Suggestion};
pub use stepping::{BlockView, SteppingView, longest_hop_caption};
pub use steps::StepsView;
pub use timeline::{Crumb, PartsView, ZoomView};
pub use trace::{Trace, TraceRow};
pub use tree::{TreeInputs, TreeView, describe_node};
