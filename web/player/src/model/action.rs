//! Everything that a reader or a script can ask of the player.

use super::{Host, Pointed};
use anystep_model::Command;
use anystep_scene::{Point, Size, Spot};
use anystep_solver::{Call, Direction, Fields, Lang, Mode, Panel, Step, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Take new options, keeping whatever they leave as it was. The number has a bit for each field that was set,
    /// perhaps to the same text as before.
    Configure(Box<Fields>, u32),
    /// Begin afresh.
    Reset(Box<Fields>),
    SetHost(Host),
    Restyle(Option<Lang>, Theme),
    Resize(Size),

    Playhead(Command),
    Toggle,
    /// Pause, and go to a step.
    Jump(Step),
    /// By its place in the menu.
    ChooseSpeed(usize),
    GrabSlider,
    Slide(String),
    ReleaseSlider,
    /// Move by a tenth of the slider.
    Leap(Direction),

    FocusField,
    Type(String),
    CommitField,
    RevertField,
    /// Go to a step given as text, without pausing.
    SeekText(String),
    Copied(bool),

    Enter(Call),
    LeaveTo(usize),
    ZoomIn,
    ZoomOut,
    StepOver,
    StepOut,
    ChooseDisk(Option<u32>),
    DiskMove(Direction),

    Point(Option<Pointed>),
    ShowPanel(Panel),
    /// Show the calls from this depth on, or follow the innermost.
    PageCalls(Option<u32>),
    /// Show this group of bits, or follow the disk that moves.
    PageBits(Option<u32>),
    FlipBit(u32),

    SetMode(Mode),
    Try(TryAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TryAction {
    Press(Spot, Point),
    Drag(Point),
    Release(Spot),
    /// A press and release in one, as from a key.
    Choose(Spot),
    Cancel,
    MoveCursor(Direction),
    Undo,
    Redo,
    Hint,
    /// Undo back to the solution.
    Return,
    Finish,
}
