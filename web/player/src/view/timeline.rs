//! The parts of the call in view, the breadcrumb, and the debugger's buttons.

use super::markup::{Attr, El, button, div, span};
use super::{View, icons};
use crate::{Action, words};
use anystep_model::Segment;
use anystep_scene::count;
use anystep_solver::{Move, Peg, Step, Task};

/// Besides the whole solution, the breadcrumb shows this many of the latest zooms.
const CRUMBS: usize = 3;
/// The style sheet has a rule for each share of the row, since a strict CSP forbids `style` attributes.
const SHARES: u32 = 8;

impl View<'_> {
    /// A task in two short parts, such as "4 disks" and "A → B".
    pub(super) fn task(&self, task: Task) -> [String; 2] {
        let peg = |peg: Option<Peg>, otherwise| {
            peg.map_or_else(|| self.say(otherwise).to_owned(), |peg| peg.to_string())
        };
        match task {
            Task::Tower(tower) => [
                self.disks(task.size()),
                format!(
                    "{} → {}",
                    peg(tower.from, words::FROM_START),
                    peg(tower.to, words::TO_GOAL)
                ),
            ],
            Task::Row { pairs, cells, .. } => [
                self.fill(words::PAIRS, &[&count(pairs)]),
                self.fill(words::CELLS, &[&cells.first, &cells.last]),
            ],
            Task::Rounds {
                from_pairs,
                to_pairs,
                ..
            } if task.size() >= 100 => [from_pairs.to_string(), format!("→{to_pairs}")],
            Task::Rounds {
                from_pairs,
                to_pairs,
                ..
            } => [
                format!("{from_pairs} → {to_pairs}"),
                self.say(words::ROUND).into(),
            ],
        }
    }

    pub(super) fn disks(&self, disks: u32) -> String {
        if disks == 1 {
            self.say(words::ONE_DISK).into()
        } else {
            self.fill(words::DISKS, &[&count(disks)])
        }
    }

    /// "moves 5 – 7". Of two long numbers close together, the second keeps only its last digits.
    pub(super) fn moves(&self, first: &Step, last: &Step) -> String {
        let is_close = last.bits() > 40 && last.since(first).bits() < 10;
        let end = if is_close {
            format!("…{:04}", last.remainder(10_000))
        } else {
            last.brief(self.lang)
        };
        self.fill(
            if first == last {
                words::MOVE
            } else {
                words::MOVES
            },
            &[&first.brief(self.lang), &end],
        )
    }

    /// A button that shows a name over a detail, and tells the moves in its tooltip.
    fn labelled(&self, [name, detail]: [String; 2], start: &Step, end: &Step) -> El {
        let title = format!("{name} {detail}, {}", self.moves(&start.more(1), end));
        button()
            .titled(title)
            .with(span("name", name))
            .words(" ")
            .with(span("detail", detail))
    }

    fn segment(&self, segment: &Segment) -> El {
        let (model, steps) = (self.model, &segment.steps);
        let (label, pieces, action) = match &segment.content {
            Ok(call) => (
                self.task(call.task),
                call.task.pieces(),
                Action::Enter(call.clone()),
            ),
            Err(played) => {
                let label = match *played {
                    Move::Disk { disk, from, to } => {
                        [self.fill(words::DISK, &[&disk]), format!("{from} → {to}")]
                    }
                    Move::Pair { from, to } => [from.to_string(), format!("→{to}")],
                };
                (label, played.pieces(), Action::Jump(steps.last.clone()))
            }
        };
        self.labelled(label, &steps.first, &steps.last)
            .class(if segment.content.is_ok() {
                "part call"
            } else {
                "part"
            })
            .put(
                Attr::Share,
                steps
                    .moves()
                    .share_of(&model.zoomed().window.moves(), 2 * SHARES)
                    .div_ceil(2)
                    .to_string(),
            )
            .flag(Attr::Current, segment.holds_move(model.playhead.step()))
            .pointing_at(pieces)
            .click(self.store, Some(action))
    }

    fn crumb(&self, depth: usize) -> El {
        let (call, deepest) = (
            self.model.timeline.crumb(depth),
            self.model.timeline.depth(),
        );
        self.labelled(self.task(call.task), &call.start, &call.last())
            .class(if depth > 1 && depth + CRUMBS == deepest + 1 {
                "crumb after-gap"
            } else {
                "crumb"
            })
            .click(
                self.store,
                (depth < deepest).then_some(Action::LeaveTo(depth)),
            )
    }

    pub(super) fn parts(&self) -> El {
        self.group("parts", words::TIMELINE).each(
            self.model
                .zoomed()
                .segments
                .iter()
                .map(|segment| self.segment(segment)),
        )
    }

    pub(super) fn zoom(&self) -> El {
        let (model, step, deepest) = (
            self.model,
            self.model.playhead.step(),
            self.model.timeline.depth(),
        );
        let crumbs = (0..deepest + 1)
            .filter(|depth| *depth == 0 || depth + CRUMBS > deepest)
            .map(|depth| self.crumb(depth));
        let can_zoom = model
            .zoomed()
            .segments
            .iter()
            .any(|segment| segment.content.is_ok() && segment.steps.contains(step));
        let can_advance = *step < model.playhead.range().last;
        let follow = || {
            let moved = model.current().played.and_then(Move::disk).unwrap_or(1);
            let action = Action::ChooseDisk(model.chosen_disk.xor(Some(moved)));
            self.icon_button(
                icons::DISK,
                words::FOLLOW_DISK,
                model.spec().n() > 0,
                action,
            )
        };
        div("zoom")
            .with(self.group("crumbs", words::BREADCRUMB).each(crumbs))
            .with(self.icon_button(
                icons::ZOOM_OUT,
                words::ZOOM_OUT,
                deepest > 0,
                Action::ZoomOut,
            ))
            .with(self.icon_button(icons::ZOOM_IN, words::ZOOM_IN, can_zoom, Action::ZoomIn))
            .with(self.icon_button(icons::OVER, words::STEP_OVER, can_advance, Action::StepOver))
            .with(self.icon_button(icons::OUT, words::STEP_OUT, can_advance, Action::StepOut))
            .maybe(model.frame.state.towers().map(|_| follow()))
    }
}
