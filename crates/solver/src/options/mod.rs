//! The one parser behind attributes, addresses, JavaScript fields and flags.
//!
//! `field` has the table of options, `fields` their text, and `parsed` their values. The other files each read one kind
//! of value.

mod attention;
mod caption;
mod choices;
mod field;
mod fields;
mod frames;
mod look;
mod moves;
mod number;
mod panels;
mod parsed;
mod peg_names;
mod program;
mod query;
mod reader;
mod spec;
mod speed;
mod steps;
mod tidy;
mod transcript;
mod work;

pub use attention::{Attention, Zoom, parse_disk};
pub use caption::Captioning;
pub use choices::{By, CodeLanguage, ListingKind, Mode, Theme};
pub use field::{Field, Phase, Scope, SetBy, Sharing, Syntax};
pub use fields::Fields;
pub use frames::MOST_FRAMES;
pub use look::{Look, Ui};
pub use moves::{parse_moves, write_moves};
pub use panels::Panel;
pub use parsed::{Options, parse_puzzle};
pub use peg_names::PegNames;
pub use program::{Function, SizeTerm, Statement, StatementKind};
pub use spec::Spec;
pub use speed::Speed;
pub use steps::{Range, parse_move, parse_step};
pub(crate) use tidy::tidy;
pub use tidy::{MAX_TEXT, narrow};
pub use transcript::{Transcript, Turn};
pub use work::{MOST_COUNTED, Work};
