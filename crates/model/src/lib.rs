//! The player's state and actions, without a DOM. **Internal: it has no stable interface.**
//!
//! A [`Model`] changes only through [`Model::apply`]. What a view needs is derived from it on demand, in [`view`].
//!
//! ```
//! use anystep_model::{Action, Model, Surroundings, TransportAction};
//! use anystep_solver::Fields;
//!
//! let mut model = Model::new(&Fields::from_query("n=3&step=4"), Surroundings::default());
//! model.apply(Action::Transport(TransportAction::Last));
//! assert_eq!(model.options().fields().to_query(), "puzzle=hanoi&n=3&step=7");
//! ```

mod action;
mod attempt;
mod configure;
pub mod exercise;
pub mod inverse;
pub mod keys;
mod memo;
mod mode;
mod model;
mod pace;
mod panels;
mod playhead;
pub mod slider;
mod slider_input;
mod solution;
mod step_field;
mod stepping;
mod stops;
mod takeover;
mod timeline;
mod update;
pub mod view;

pub use action::{
    Action, AttemptAction, ExerciseAction, FieldAction, FollowAction, PanelAction, SliderAction,
    TransportAction, ZoomAction,
};
pub use attempt::{Advice, Attempt, Feedback, MOST_SEARCHED_POSITIONS, Subgoal};
pub use mode::resized;
pub use model::{Model, Pointed, Surroundings};
pub use pace::{Pace, SpeedChoice, is_usual_speed, offered_speeds};
pub use playhead::{Command, MoveProgress, Playhead};
pub use solution::Solution;
pub use stops::{Place, Stops};
pub use timeline::{Segment, Timeline};
