//! Everything that a reader, a script or a host can ask of the player. Each control has a type of its own.

use crate::{Place, Pointed, Surroundings};
use anystep_scene::{Hit, Point, Spot};
use anystep_solver::{
    By, Call, CodeLanguage, Direction, Field, Fields, Function, Lang, ListingKind, Mode, Panel,
    Spec, Speed, Step, Theme, WrittenMove,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Begin afresh with these options.
    Open(Box<Fields>),
    /// Take new options, and keep whatever they leave as it was.
    Configure {
        fields: Box<Fields>,
        /// The options that were set, even if to the same text as before.
        set: Vec<Field>,
    },
    Surround(Surroundings),
    SetLang(Lang),
    SetTheme(Theme),
    SetMode(Mode),
    /// Stop showing what was wrong with the options.
    DismissErrors,
    /// Time has passed.
    Tick {
        micros: u32,
    },
    Point(Option<Pointed>),
    /// Play the solution from its start, so that its calls can be seen.
    ShowRecursion {
        opens_panels: bool,
    },

    Transport(TransportAction),
    Slider(SliderAction),
    Field(FieldAction),
    Zoom(ZoomAction),
    Follow(FollowAction),
    Panel(PanelAction),
    Attempt(AttemptAction),
    Exercise(ExerciseAction),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TransportAction {
    Play,
    Pause,
    PlayOrPause,
    Nudge(Direction),
    First,
    Last,
    SetSpeed(Speed),
    SetBy(By),
    /// Let towers of up to this many disks travel as one.
    SetBlock(u32),
    /// Pause at a stop.
    GoTo(Place),
    /// Go to a step given as text, without pausing.
    SeekText(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SliderAction {
    /// A mouse button is down.
    Grab,
    /// A finger or a pen is down, which may mean to scroll.
    Touch(Point),
    MoveFinger(Point),
    /// The range input has this value.
    Slide(String),
    Release,
    /// The browser has taken the gesture.
    Cancel,
    /// Move by a tenth of the slider.
    Leap(Direction),
}

/// What the reader does in the step field.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldAction {
    Type(String),
    Commit,
    Revert,
    Copied,
}

/// The timeline, and the debugger's buttons beside it.
#[derive(Clone, Debug, PartialEq)]
pub enum ZoomAction {
    Enter(Call),
    /// Pause at a step.
    GoTo(Step),
    /// Pause in a call that has `level` calls around it: by call where it is entered, or else at its own first move.
    GoToCall {
        call: Call,
        level: u32,
    },
    /// Keep only this many levels.
    LeaveTo(usize),
    In,
    Out,
    StepOver,
    StepOut,
}

/// What the reader does to follow one disk.
#[derive(Clone, Debug, PartialEq)]
pub enum FollowAction {
    Disk(u32),
    /// Follow the disk whose number the reader has typed.
    Typed(String),
    Stop,
    /// Stop, or else follow the disk that just moved.
    Toggle,
    /// Go to the disk's nearest move.
    Jump(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelAction {
    /// Open a panel beside the others, or close it.
    Toggle(Panel),
    SetCode(CodeLanguage),
    SetListing(ListingKind),
    /// Open a batch of the calls that the code panel has left out.
    MoreFrames,
    FewerFrames,
    /// Show the calls that come after this many outer ones.
    PageCalls(u32),
    /// Show the group of bits that has this disk, or with `None` that of the disk that moves.
    PageBits(Option<u32>),
    /// Flip the bit at this index, where 0 is the lowest.
    FlipBit(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptAction {
    /// A pointer that is not down has come to be on something else.
    Hover(Option<Hit>),
    Press(Hit, Point),
    Drag(Point),
    /// The pointer is released on a spot. `None` means off the board.
    Release(Option<Spot>),
    /// The browser has taken the gesture.
    Abandon,
    /// Press and release at once, as a key does.
    Choose(Spot),
    /// Put the held piece back.
    Cancel,
    MoveCursor(Direction),
    Undo,
    Redo,
    Hint,
    /// Undo back to the solution.
    Return,
    Finish,
    /// Stop finishing.
    Pause,
    /// Go back to the first step.
    StartAgain,
    /// Give up a resumed attempt for one at the step that was being watched.
    TakeOver,
}

/// What an exercise asks of the player. The exercise itself judges the learner's answers.
#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseAction {
    /// Begin an exercise from its start.
    Begin(Mode),
    Edit(Function),
    /// Put a run of the function on the board. Without `moves`, it is the puzzle's own solution.
    Play {
        spec: Spec,
        moves: Option<Vec<WrittenMove>>,
    },
    /// One more level of the descent is answered.
    AnswerLevel,
    Mistake,
    Hint,
    Win,
    WinReported,
}
