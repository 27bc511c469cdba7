//! The table of options. The parser, the element, Share and the command all follow it.

use super::tidy::tidy;

/// How an option's value is written, where that matters outside its own parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// A `+` in an address is a space.
    Text,
    /// It may be a sum, as `2^63+1` is, or a range of two.
    Number,
    /// A list of such numbers.
    Numbers,
    /// It is off unless it is present, and its property is a boolean. `board` is text, as Vue would take an absent
    /// boolean for `false`.
    Switch,
}

/// What an option is about, which decides whether it outlasts a change of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It helps to say which puzzle is meant.
    Puzzle,
    /// It replaces the puzzle's solution.
    Moves,
    /// It points into one solution, and would mean something else in another.
    Place,
    /// It says how one figure is shown or played.
    Display,
    /// It is a reader's taste, which the page keeps from one puzzle to the next.
    Preference,
}

/// Who can change an option of an embedded player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetBy {
    /// Only its attribute changes it.
    Author,
    /// The player has a control for it too.
    Reader,
}

/// How the Share dialog carries an option from the page into a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// It is carried, unless one of the dialog's own choices overrides it.
    Always,
    /// The dialog has a text field for it.
    Typed,
    /// It is left out of a player without its full controls, where a reader could neither see nor undo it.
    WithControls,
}

/// When a running player takes a changed option. Each phase builds on those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// These depend on nothing else.
    Settings,
    /// The range may move the step.
    Range,
    /// A step lies within the range.
    Step,
    /// An attempt begins at the step.
    Mode,
    /// A stored attempt replaces the one that has just begun.
    Attempt,
    /// These choose among the calls and disks around the step.
    Focus,
    /// Playback starts from all of the above.
    Playback,
}

impl Phase {
    /// Every phase, in order.
    pub const ALL: [Phase; 7] = [
        Phase::Settings,
        Phase::Range,
        Phase::Step,
        Phase::Mode,
        Phase::Attempt,
        Phase::Focus,
        Phase::Playback,
    ];
}

struct Row {
    name: &'static str,
    syntax: Syntax,
    scope: Scope,
    set_by: SetBy,
    sharing: Sharing,
    phase: Phase,
}

/// Makes the enum, its list and its table from the same rows, so that none can miss an option.
macro_rules! options {
    ($(#[$doc:meta] $field:ident: $name:literal, $syntax:ident, $scope:ident, $set_by:ident, $sharing:ident, $phase:ident;)*) => {
        /// An option.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field {
            $(#[$doc] $field,)*
        }

        impl Field {
            /// Every option, in the order in which an address lists them.
            pub const ALL: &[Field] = &[$(Field::$field,)*];
        }

        const TABLE: &[Row] = &[$(Row {
            name: $name,
            syntax: Syntax::$syntax,
            scope: Scope::$scope,
            set_by: SetBy::$set_by,
            sharing: Sharing::$sharing,
            phase: Phase::$phase,
        },)*];
    };
}

options! {
    // Field  Name        Syntax   Scope       Set by  Sharing       Phase
    /// Which puzzle of the catalogue.
    Puzzle:   "puzzle",   Text,    Puzzle,     Author, Always,       Settings;
    /// How many disks or pairs.
    N:        "n",        Number,  Puzzle,     Author, Always,       Settings;
    /// The peg that the tower goes to.
    To:       "to",       Text,    Puzzle,     Author, Always,       Settings;
    /// How many pegs.
    Pegs:     "pegs",     Text,    Puzzle,     Author, Always,       Settings;
    /// The peg of each disk at the start.
    Start:    "start",    Text,    Puzzle,     Author, Always,       Settings;
    /// The peg of each disk in the goal.
    Goal:     "goal",     Text,    Puzzle,     Author, Always,       Settings;
    /// Where to stand.
    Step:     "step",     Number,  Place,      Reader, Typed,        Step;
    /// The steps to which the slider, playback and exports are confined.
    Range:    "range",    Number,  Place,      Author, Typed,        Range;
    /// Whether to play at once.
    Autoplay: "autoplay", Switch,  Display,    Author, Always,       Playback;
    /// Whether to start again at the end.
    Loop:     "loop",     Switch,  Display,    Author, Always,       Settings;
    /// How many moves are played in a second.
    Speed:    "speed",    Number,  Preference, Reader, Typed,        Settings;
    /// What to show beside the board.
    Panels:   "panels",   Text,    Preference, Author, Always,       Settings;
    /// Who makes the moves.
    Mode:     "mode",     Text,    Display,    Reader, Always,       Mode;
    /// The language.
    Lang:     "lang",     Text,    Preference, Author, Always,       Settings;
    /// The colours.
    Theme:    "theme",    Text,    Preference, Author, Always,       Settings;
    /// The language of the code panel.
    Code:     "code",     Text,    Preference, Reader, Always,       Settings;
    /// Which program the code panel shows.
    Listing:  "listing",  Text,    Preference, Reader, Always,       Settings;
    /// Where stepping stops.
    By:       "by",       Text,    Preference, Reader, Always,       Settings;
    /// How many calls have been entered or have returned since the step's move, or the level of a descent.
    Event:    "event",    Text,    Place,      Reader, Always,       Step;
    /// The most disks that travel as one.
    Block:    "block",    Text,    Display,    Reader, Always,       Settings;
    /// How many controls there are.
    Ui:       "ui",       Text,    Display,    Author, Always,       Settings;
    /// Whether the board is shown.
    Board:    "board",    Text,    Display,    Author, Always,       Settings;
    /// The pegs' names as shown.
    Labels:   "labels",   Text,    Display,    Author, Typed,        Settings;
    /// What stands under the board.
    Caption:  "caption",  Text,    Display,    Author, Typed,        Settings;
    /// The steps that the `steps` panel shows.
    Frames:   "frames",   Numbers, Place,      Author, Typed,        Settings;
    /// Moves to play in place of the solution.
    Moves:    "moves",    Text,    Moves,      Author, Always,       Settings;
    /// How far the slider is zoomed in on the step.
    Zoom:     "zoom",     Text,    Place,      Reader, WithControls, Focus;
    /// The disk that is followed.
    Follow:   "follow",   Text,    Place,      Reader, WithControls, Focus;
    /// The first call that the `calls` panel shows.
    Level:    "level",    Text,    Place,      Reader, WithControls, Focus;
    /// A disk whose bit the `bits` panel shows.
    Bit:      "bit",      Text,    Place,      Reader, WithControls, Focus;
    /// The moves that the reader has made.
    Attempt:  "attempt",  Text,    Place,      Reader, Always,       Attempt;
    /// The function of `mode=write`.
    Program:  "program",  Text,    Preference, Reader, Always,       Settings;
    /// How many levels of the descent the reader has predicted.
    Answered: "answered", Text,    Place,      Reader, WithControls, Settings;
    /// How many mistakes the reader has made.
    Mistakes: "mistakes", Text,    Place,      Reader, WithControls, Settings;
    /// How many hints the reader has asked for.
    Hints:    "hints",    Text,    Place,      Reader, WithControls, Settings;
}

impl Field {
    /// Every option, in the order in which an address lists them.
    pub fn all() -> impl Iterator<Item = Field> {
        Field::ALL.iter().copied()
    }

    /// The option of this name. Letter case and surrounding space do not matter.
    pub fn named(name: &str) -> Option<Field> {
        let wanted = tidy(name);
        Field::all().find(|field| field.name() == wanted)
    }

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    /// Its name as an attribute, an address parameter, a JavaScript field and a flag.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// How its value is written.
    pub fn syntax(self) -> Syntax {
        self.row().syntax
    }

    /// What it is about.
    pub fn scope(self) -> Scope {
        self.row().scope
    }

    /// Who can change it in an embedded player.
    pub fn set_by(self) -> SetBy {
        self.row().set_by
    }

    /// How Share carries it.
    pub fn sharing(self) -> Sharing {
        self.row().sharing
    }

    /// When a running player takes a change of it.
    pub fn phase(self) -> Phase {
        self.row().phase
    }

    /// Whether it helps to say which puzzle is meant.
    pub fn shapes_puzzle(self) -> bool {
        self.scope() == Scope::Puzzle
    }

    /// Whether it helps to say which moves are played, and so what a step means.
    pub fn shapes_steps(self) -> bool {
        matches!(self.scope(), Scope::Puzzle | Scope::Moves)
    }

    /// Whether it points into one solution.
    pub fn is_place(self) -> bool {
        self.scope() == Scope::Place
    }
}
