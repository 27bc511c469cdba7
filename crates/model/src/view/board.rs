//! The board, with what the panels, the timeline and the reader's input mark on it.

use crate::{Attempt, Feedback, Model, MoveProgress, Pointed, Solution, slider};
use anystep_scene::{
    Block, Hit, Marks, Picture, Position, Remainders, Scene, Size, Spot, describe_state,
};
use anystep_solver::{
    By, Call, Event, Lang, ListingKind, Move, Node, Panel, PegNames, PegRoles, Span, State, Step,
    Towers,
};
use anystep_words as words;
use std::rc::Rc;

/// The panels that show calls, and so outline the running one on the board.
const PANELS_OF_CALLS: [Panel; 3] = [Panel::Calls, Panel::Tree, Panel::Code];
/// With more hops than this to the slider's length, a drag passes each too quickly to show its flight.
const MOST_HOPS_IN_A_DRAG: u32 = 200;

/// The state of the pointer and the keyboard on the board, during an attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardInputView {
    /// The spot that the keyboard is on.
    pub cursor: Spot,
    /// This count rises whenever the focus should go to the cursor.
    pub focus_requests: u32,
    pub hovered: Option<Hit>,
    /// What the pointer would take.
    pub offered_piece: Option<Spot>,
    /// A pointer is down on the board.
    pub is_pressed: bool,
    /// The pointer is on a piece, so the page must not scroll.
    pub claims_gesture: bool,
}

/// The state of the pointer on the board, while a drag would take over from the solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TakeoverView {
    pub is_pressed: bool,
    /// The pointer is on a piece that can move, so the page must not scroll.
    pub claims_gesture: bool,
    /// What to tell a reader who has tapped a piece.
    pub hint: Option<&'static str>,
}

#[derive(Clone, PartialEq)]
pub struct BoardView {
    pub frame: Rc<Position>,
    /// How much of the frame's move is done.
    pub progress: f32,
    pub shows_move: bool,
    pub solution: Solution,
    pub lang: Lang,
    pub names: PegNames,
    pub marks: Marks,
    pub input: Option<BoardInputView>,
    pub takeover: Option<TakeoverView>,
    /// The position in words, once it stands still.
    pub description: String,
    /// The reader has just reached the goal.
    pub is_solved: bool,
}

impl BoardView {
    pub fn draw(&self, size: Size) -> Scene {
        let rules = self.solution.rules();
        let picture = Picture {
            state: &self.frame.state,
            ways: rules.ways,
            goal: Some(&rules.goal),
            played: self.frame.played.filter(|_| self.shows_move),
            progress: self.progress,
            lang: self.lang,
            names: &self.names,
            marks: self.marks,
        };
        picture.draw(size)
    }
}

impl Model {
    /// `None` only if the solver is at fault.
    pub fn board(&self) -> Option<BoardView> {
        let moment = self.shown_playhead().moment(self.pace());
        let frame = self.frame(&moment.number)?;
        let description = if self.is_busy() {
            words::player::BOARD.get(self.lang()).to_owned()
        } else {
            describe_state(&self.position()?.state, self.peg_names(), self.lang())
        };
        let input = match &self.attempt {
            Some(attempt) => Some(attempt.input_view()?),
            None => None,
        };
        let marks = match self.attempt.as_ref().zip(input) {
            Some((attempt, input)) => Marks {
                // The roles' line stays, empty, so that the board does not shift under the hand that takes over.
                roles: self.shown_roles().map(|_| PegRoles::default()),
                ..attempt_marks(attempt, input, &frame)
            },
            None => self.solution_marks(&frame, &moment),
        };
        Some(BoardView {
            progress: moment.progress,
            shows_move: match frame.state {
                // The last move's marks would only flicker while moves are skipped, and compete with a refused one's.
                State::Towers(_) => !self.skips_moves() && !marks.is_refused && !self.hides_move(),
                // A folded row opens around its move.
                State::Row(_) => true,
            },
            solution: self.solution.clone(),
            lang: self.lang(),
            names: self.peg_names().clone(),
            marks,
            input,
            takeover: self
                .can_take_over()
                .then(|| self.takeover_view(&frame.state)),
            description,
            is_solved: self.is_solved_by_reader(),
            frame,
        })
    }

    fn takeover_view(&self, state: &State) -> TakeoverView {
        let hint = match state {
            State::Towers(_) => words::attempt::DRAG_DISK,
            State::Row(_) => words::attempt::DRAG_PAIR,
        };
        let attempt = self.tentative_attempt.as_ref();
        TakeoverView {
            is_pressed: attempt.is_some(),
            claims_gesture: attempt.is_some_and(Attempt::has_movable_piece),
            hint: self.shows_drag_hint.then(|| hint.get(self.lang())),
        }
    }

    /// A descent shows the move once it has found it, and never if it looks for the position.
    fn hides_move(&self) -> bool {
        let seeks_state = self.listing() == ListingKind::State && self.is_going_down();
        self.attempt.is_none() && (seeks_state || self.unfinished_level().is_some())
    }

    /// Whether the step is racing past more moves than could be shown.
    pub(crate) fn skips_moves(&self) -> bool {
        self.plays_fast() || (self.is_dragged() && slider::skims(&self.window()))
    }

    fn skips_hop(&self, hop: &Call) -> bool {
        let is_short = || hop.moves.clone().times(MOST_HOPS_IN_A_DRAG) < self.window().moves();
        self.plays_fast() || (self.is_dragged() && is_short())
    }

    fn plays_fast(&self) -> bool {
        self.is_playing() && self.pace().skims()
    }

    pub(crate) fn is_dragged(&self) -> bool {
        self.is_busy() && self.held_slider.is_some()
    }

    fn is_solved_by_reader(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| {
            let is_at_rest = attempt.held().is_none() && !attempt.playhead().wants_ticks();
            is_at_rest && attempt.is_solved_by_hand()
        })
    }

    fn solution_marks(&self, frame: &Position, moment: &MoveProgress) -> Marks {
        if let Some(attempt) = &self.tentative_attempt
            && let Some(held) = attempt.held()
        {
            return Marks {
                held: Some(held),
                block: attempt_block(attempt, frame),
                roles: self.shown_roles(),
                remainders: Remainders::around(&*self.solution, &frame.number),
                ..Marks::default()
            };
        }
        let mut marks = Marks {
            chosen_disk: self.followed_disk,
            outlined: self.running_pieces(frame),
            block: self.shown_block(moment),
            roles: self.shown_roles(),
            is_racing: self.skips_moves(),
            remainders: Remainders::around(&*self.solution, &frame.number),
            ..Marks::default()
        };
        let has_landed = moment.number == *self.step() && moment.progress >= 1.0;
        if let Some(refused) = self.refused_here().filter(|_| has_landed) {
            marks.proposed = Some(refused.played);
            marks.is_refused = true;
        }
        // A block needs no second outline.
        if marks.outlined == marks.block.map(|block| block.disks) {
            marks.outlined = None;
        }
        if let Some(call) = self.unfinished_level() {
            let disks = call.task.pieces();
            // A move is among the disks that are left, and a position is known from the largest disk down.
            marks.outlined = None;
            marks.lit = Some(match self.listing() {
                ListingKind::State => Span::new(disks.last, self.solution.spec().n()),
                ListingKind::Solve | ListingKind::Move => disks,
            });
        }
        match self.pointed {
            Some(Pointed::Pieces(pieces)) if pieces.count() > 0 => {
                marks.outlined = Some(pieces);
                marks.spotlight = true;
            }
            Some(Pointed::Peg(peg)) => {
                marks.outlined = None;
                marks.peg = Some(peg);
            }
            Some(Pointed::Pieces(_)) | None => {}
        }
        marks
    }

    /// What each peg is to the call whose line runs, while the code is shown. Before and after the run, that is the
    /// outermost call, as it is while moves are skipped and the others would only flicker.
    fn shown_roles(&self) -> Option<PegRoles> {
        let outermost = self.solution.root().task.tower()?;
        if !self.panels().contains(&Panel::Code) || self.solution.own_moves().is_some() {
            return None;
        }
        // The last level of a position is always disk 1's, whose roles would contradict the move on the board.
        if self.listing() == ListingKind::State && !self.is_going_down() {
            return Some(PegRoles::default());
        }
        let running = (!self.skips_moves()).then(|| self.running_call()).flatten();
        let task = running.and_then(|call| call.task.tower());
        Some(PegRoles::of(
            task.unwrap_or(outermost),
            self.solution.rules(),
        ))
    }

    /// The innermost open call, or the caller of a hop, into which nobody looks.
    fn running_call(&self) -> Option<Call> {
        let open = self.open_calls();
        let level = open.depth.checked_sub(1)?;
        let innermost = self.solution.call_at(&open.number, level)?;
        if self.walk().is_hop(&innermost) {
            return self.solution.call_at(&open.number, level.checked_sub(1)?);
        }
        Some(innermost)
    }

    /// The tower that is hopping or has just hopped, or else the one that hops next.
    fn shown_block(&self, moment: &MoveProgress) -> Option<Block> {
        if let Some(hop) = &moment.hop
            && let Some(block) = Block::of_hop(hop)
        {
            let from = block.from.filter(|_| !self.skips_hop(hop));
            return Some(Block { from, ..block });
        }
        let next = self.walk().hop(&moment.number.more(1))?;
        let block = Block::of_hop(&next).filter(|_| next.start == moment.number)?;
        Some(Block {
            peg: block.from?,
            from: None,
            ..block
        })
    }

    /// The pieces of the call that the reader is watching.
    fn running_pieces(&self, frame: &Position) -> Option<Span> {
        if self.skips_moves() {
            return None;
        }
        if self.playback.by == By::Call {
            return self.pieces_of_latest_call();
        }
        let shows_calls = PANELS_OF_CALLS
            .iter()
            .any(|panel| self.panels().contains(panel));
        match &frame.state {
            // A bracket on each peg, all through the call, would be clutter.
            State::Towers(towers) if shows_calls => self
                .pieces_of_part(&frame.number)
                .filter(|&disks| stand_together(towers, disks)),
            // A row's bracket already names its call.
            State::Towers(_) | State::Row(_) => None,
        }
    }

    /// The pieces of the call that has just been entered, has made a move, or has returned.
    fn pieces_of_latest_call(&self) -> Option<Span> {
        let open = self.open_calls();
        let level = match open.latest {
            Event::Start => return None,
            Event::Entered | Event::Moved => open.depth.checked_sub(1)?,
            Event::Returned => open.depth,
        };
        let call = self.solution.call_at(&open.number, level)?;
        Some(call.task.pieces())
    }

    /// The pieces of the timeline's part that holds a move. The innermost call would change with every move.
    fn pieces_of_part(&self, number: &Step) -> Option<Span> {
        let segments = self.segments();
        let current = segments.iter().find(|segment| segment.holds_move(number))?;
        match &current.node {
            Node::Call(call) => Some(call.task.pieces()),
            Node::Move(_) => None,
        }
    }
}

fn stand_together(towers: &Towers, disks: Span) -> bool {
    let peg = towers.peg_of(disks.first);
    (disks.first..=disks.last).all(|disk| towers.peg_of(disk) == peg)
}

/// The attempt's block, which hops if it has just been moved.
fn attempt_block(attempt: &Attempt, frame: &Position) -> Option<Block> {
    let is_marked =
        attempt.held().is_none() && !matches!(attempt.feedback(), Some(Feedback::Refused(_)));
    let from = match frame.played {
        Some(Move::Disk { disk: 1, from, .. }) if is_marked => Some(from),
        _ => None,
    };
    Some(Block {
        disks: attempt.block()?,
        peg: frame.state.towers()?.peg_of(1)?,
        from,
    })
}

fn attempt_marks(attempt: &Attempt, input: BoardInputView, frame: &Position) -> Marks {
    let hinted = match attempt.feedback() {
        Some(Feedback::Advice(advice)) => advice.next_move(),
        Some(Feedback::Refused(_) | Feedback::Subgoal(_) | Feedback::Resumed { .. }) | None => None,
    };
    Marks {
        proposed: hinted,
        is_refused: matches!(attempt.feedback(), Some(Feedback::Refused(_))),
        held: attempt.held(),
        block: attempt_block(attempt, frame),
        offered_pair: input.offered_piece,
        cursor: Some(input.cursor),
        ..Marks::default()
    }
}
