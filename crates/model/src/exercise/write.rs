//! `mode=write`: the learner fills in the function, and runs it.

pub use super::hints::add_label;
pub use super::run::OpenFrame;

use super::hints::{self, HintStage};
use super::run::Run;
use super::run_tree::{self, CallNode};
use super::verdict;
use crate::view::{BoardView, StatusMessage, StatusTone};
use crate::{Action, ExerciseAction, Model, TransportAction, resized};
use anystep_diagnosis::function::{Arguments, Ending, Fault, FunctionSyntax, first_fault};
use anystep_scene::{Caption, describe_move};
use anystep_solver::{Function, PegRoles, Spec, Statement, Text};
use anystep_words::{say, write as words};

/// The size of the legend's tower.
const LEGEND_DISKS: u32 = 64;

/// What the learner has been told. No address keeps it.
#[derive(Default)]
pub struct WriteSession {
    run: Option<Run>,
    /// The latest hint stays until its fault is fixed, so that the learner can act on it.
    hint: Option<(Mistake, HintStage)>,
    /// What the learner has pressed last, and for which function.
    latest: Option<(Request, Function)>,
}

/// A fault with its cause. Another mistake in the same line gets its hints from the first stage.
#[derive(PartialEq)]
struct Mistake {
    fault: Fault,
    cause: Text,
}

impl Mistake {
    fn first_in(function: &Function) -> Option<Mistake> {
        let fault = first_fault(function)?;
        let cause = hints::cause(&fault, function);
        Some(Mistake { fault, cause })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Request {
    Run,
    Hint,
}

pub struct WriteView {
    pub board: BoardView,
    /// `None` if there is no move to play.
    pub caption: Option<Caption>,
    /// Whether a run is on the board.
    pub has_run: bool,
    pub outermost: Arguments,
    pub status: Option<StatusMessage>,
    /// The statement that runs, or at which the run was stopped.
    pub running: Option<usize>,
    pub is_stopped: bool,
    /// The statement that a hint points at.
    pub hinted: Option<usize>,
    pub frames: Vec<OpenFrame>,
    /// `None` without a run, and for one that the solver plays, which has the usual tree.
    pub tree: Option<CallNode>,
    /// Another size that is worth running.
    pub next_size: Option<u32>,
    pub is_solved: bool,
}

impl WriteSession {
    /// Runs the function on the assigned tower, and judges it. Returns what the model should do.
    pub fn run(&mut self, model: &Model) -> Vec<Action> {
        let is_judged = self.current_run(model).is_some();
        let mut actions = self.run_with(model.assigned().spec().n(), model);
        // Running the same function again is neither another mistake nor another win.
        if let Some(run) = self.run.as_ref().filter(|_| !is_judged) {
            actions.push(Action::Exercise(match run.failure {
                Some(_) => ExerciseAction::Mistake,
                None => ExerciseAction::Win,
            }));
        }
        actions
    }

    /// Plays the function on a tower of `n` disks, or of one if there are none.
    pub fn run_with(&mut self, n: u32, model: &Model) -> Vec<Action> {
        let function = &model.work().function;
        self.latest = Some((Request::Run, function.clone()));
        let spec = Spec::parse(&resized(model.assigned().spec().fields(), n.max(1)));
        self.run = spec.ok().and_then(|spec| Run::new(function, spec));
        let Some(run) = &self.run else {
            return Vec::new();
        };
        let has_moves = run
            .execution
            .as_ref()
            .is_none_or(|execution| !execution.moves.is_empty());
        let start = if has_moves && !model.surroundings().reduces_motion {
            TransportAction::Play
        } else {
            TransportAction::Last
        };
        vec![Action::Exercise(run.play()), Action::Transport(start)]
    }

    /// Gives the next hint about the first fault.
    pub fn hint(&mut self, model: &Model) -> Vec<Action> {
        let function = &model.work().function;
        self.latest = Some((Request::Hint, function.clone()));
        let before = self.hint.take();
        self.hint = Mistake::first_in(function).map(|mistake| match &before {
            Some((hinted, stage)) if *hinted == mistake => (mistake, stage.next()),
            Some(_) | None => (mistake, HintStage::Cause),
        });
        let is_new = self.hint.is_some() && self.hint != before;
        Vec::from_iter(is_new.then_some(Action::Exercise(ExerciseAction::Hint)))
    }

    /// An edit or new options take the run off the board.
    fn current_run(&self, model: &Model) -> Option<&Run> {
        let is_on_board = |run: &&Run| model.shows_run() && run.function == model.work().function;
        self.run.as_ref().filter(is_on_board)
    }

    fn current_hint(&self, model: &Model) -> Option<&(Mistake, HintStage)> {
        let is_latest = matches!(self.latest, Some((Request::Hint, _)));
        let hint = self.hint.as_ref().filter(|_| is_latest)?;
        let mistake = Mistake::first_in(&model.work().function)?;
        Some(hint).filter(|(hinted, _)| *hinted == mistake)
    }

    /// `None` only if the solver is at fault.
    pub fn view(&self, model: &Model) -> Option<WriteView> {
        let step = model.step();
        let run = self.current_run(model);
        let outermost = Arguments::outermost(model.solution().spec())?;
        let frames = run.map(|run| run.frames_at(step)).unwrap_or_default();
        let innermost = frames.last();
        let mut board = model.board()?;
        board.marks.roles = Some(PegRoles::new(
            innermost.map_or(outermost, |frame| frame.arguments).pegs,
        ));
        let has_arrived = step == model.solution().total();
        let tree = run.and_then(|run| {
            Some(run_tree::build(
                run.execution.as_ref()?,
                run.site_at(step),
                step.to_u32()? as usize,
            ))
        });
        let next_size = run.map(|run| run.failure.unwrap_or(LEGEND_DISKS));
        let is_solved = run.is_some_and(|run| run.failure.is_none());
        let hint = self
            .current_hint(model)
            .filter(|(_, stage)| *stage != HintStage::Cause);
        Some(WriteView {
            board,
            caption: caption(model, run.filter(|_| has_arrived)),
            has_run: run.is_some(),
            outermost,
            status: self.status(model, run, has_arrived),
            running: innermost.map(|frame| frame.statement),
            is_stopped: has_arrived && run.is_some_and(|run| run.ending().site().is_some()),
            hinted: hint.and_then(|(mistake, _)| mistake.fault.statement()),
            frames,
            tree,
            next_size: next_size
                .filter(|&n| n != model.solution().spec().n() && (is_solved || has_arrived)),
            is_solved,
        })
    }

    fn status(&self, model: &Model, run: Option<&Run>, has_arrived: bool) -> Option<StatusMessage> {
        let lang = model.lang();
        let function = &model.work().function;
        let notice = |text: String| Some(StatusMessage::new(StatusTone::Notice, text));
        if let Some((Mistake { fault, .. }, stage)) = self.current_hint(model) {
            let syntax = FunctionSyntax::new(model.code_language(), lang);
            return notice(hints::text(fault, *stage, function, &syntax, lang));
        }
        if let Some(run) = run {
            return Some(verdict::message(run, has_arrived, model.peg_names(), lang));
        }
        match self
            .latest
            .as_ref()
            .filter(|(_, asked_of)| asked_of == function)?
        {
            (Request::Hint, _) => notice(words::NO_FAULT.get(lang).to_owned()),
            (Request::Run, _) => {
                let blank = function.statements.iter().position(Statement::has_blank)?;
                notice(say!(lang, words::HAS_BLANK, line = blank + 1))
            }
        }
    }
}

/// Once a run has `ended` at an illegal move, the caption names that move, as the board shows it.
fn caption(model: &Model, ended: Option<&Run>) -> Option<Caption> {
    let lang = model.lang();
    let total = model.solution().total();
    let caption = match ended.map(Run::ending) {
        Some(Ending::Illegal { played, .. }) => Caption {
            lead: say!(lang, words::REFUSED, number = total.more(1).brief(lang)),
            action: describe_move(played, model.peg_names(), lang),
        },
        _ => model.caption()?,
    };
    (!total.is_zero()).then_some(caption)
}
