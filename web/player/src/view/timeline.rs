//! The parts of the call in view, the breadcrumb, and the debugger's buttons.

use super::{View, flag, icons, points_at, span};
use crate::{Action, words};
use anystep_scene::{Segment, count, describe_move};
use anystep_solver::{Move, Peg, Step, Task};
use yew::prelude::*;

/// Besides the whole solution, the breadcrumb shows this many of the latest zooms.
const CRUMBS: usize = 3;
/// The style sheet has a rule for each share of the row, since a strict CSP forbids `style` attributes.
const SHARES: u32 = 8;

impl View<'_> {
    /// A task in two short parts, such as "4 disks" and "A → B".
    pub(super) fn task(&self, task: Task) -> [String; 2] {
        let peg =
            |peg: Option<Peg>, otherwise| peg.map_or_else(|| self.say(otherwise).to_owned(), |peg| peg.to_string());
        match task {
            Task::Tower(tower) => [
                self.disks(task.size()),
                format!("{} → {}", peg(tower.from, words::FROM_START), peg(tower.to, words::TO_GOAL)),
            ],
            Task::Row { pairs, cells, .. } => {
                [self.fill(words::PAIRS, &[&count(pairs)]), self.fill(words::CELLS, &[&cells.first, &cells.last])]
            }
            Task::Rounds { from_pairs: from_pairs @ 100.., to_pairs, .. } => {
                [from_pairs.to_string(), format!("→{to_pairs}")]
            }
            Task::Rounds { from_pairs, to_pairs, .. } => {
                [format!("{from_pairs} → {to_pairs}"), self.say(words::ROUND).into()]
            }
        }
    }

    pub(super) fn disks(&self, disks: u32) -> String {
        if disks == 1 { self.say(words::ONE_DISK).into() } else { self.fill(words::DISKS, &[&count(disks)]) }
    }

    /// "moves 5 – 7". Of two long numbers close together, the second keeps only its last digits.
    pub(super) fn moves(&self, first: &Step, last: &Step) -> String {
        let is_close = last.bits() > 40 && last.since(first).bits() < 10;
        let end = if is_close { format!("…{:04}", last.remainder(10_000)) } else { last.brief(self.lang) };
        self.fill(if first == last { words::MOVE } else { words::MOVES }, &[&first.brief(self.lang), &end])
    }

    fn segment(&self, segment: &Segment) -> Html {
        let (model, steps) = (self.model, &segment.steps);
        let ([name, detail], pieces, action) = match &segment.content {
            Ok(call) => (self.task(call.task), call.task.pieces(), Action::Enter(call.clone())),
            Err(played) => {
                let words = match *played {
                    Move::Disk { disk, from, to } => [self.fill(words::DISK, &[&disk]), format!("{from} → {to}")],
                    Move::Pair { from, to } => [from.to_string(), format!("→{to}")],
                };
                (words, played.pieces(), Action::Jump(steps.last.clone()))
            }
        };
        let title = segment
            .content
            .as_ref()
            .map_or_else(|played| describe_move(*played, self.lang), |_| format!("{name} {detail}"));
        let title = format!("{title}, {}", self.moves(&steps.first.more(1), &steps.last));
        let share = steps.moves().share_of(&model.zoomed().window.moves(), SHARES);
        html! {
            <button type="button" class={if segment.content.is_ok() { "part call" } else { "part" }}
                data-share={share.to_string()} data-point={points_at(pieces)} title={title.clone()} aria-label={title}
                aria-current={flag(segment.holds_move(model.playhead.step()))} onclick={self.always(Some(action))}>
                {span("name", name)}{span("detail", detail)}
            </button>
        }
    }

    fn crumbs(&self) -> Html {
        let timeline = &self.model.timeline;
        let shown = (0..=timeline.depth()).filter(|depth| *depth == 0 || depth + CRUMBS > timeline.depth());
        let crumb = |depth: usize| {
            let call = timeline.crumb(depth);
            let [name, detail] = self.task(call.task);
            let title = format!("{name} {detail}, {}", self.moves(&call.first(), &call.last()));
            let follows_gap = depth > 1 && depth + CRUMBS == timeline.depth() + 1;
            let class = if follows_gap { "crumb after-gap" } else { "crumb" };
            let content = html! { <>{span("name", name)}{span("detail", detail)}</> };
            self.button(
                class,
                Some(title.into()),
                (depth < timeline.depth()).then_some(Action::LeaveTo(depth)),
                content,
            )
        };
        shown.map(crumb).collect()
    }

    pub(super) fn timeline(&self) -> Html {
        let (model, segments) = (self.model, &self.model.zoomed().segments);
        let step = model.playhead.step();
        let can_zoom = segments.iter().any(|segment| segment.content.is_ok() && segment.steps.contains(step));
        let can_advance = *step < model.playhead.range().last;
        let moved = model.current().played.and_then(Move::disk).unwrap_or(1);
        let follow = Action::ChooseDisk(model.chosen_disk.xor(Some(moved)));
        html! { <>
            <div class="parts" role="group" aria-label={self.say(words::TIMELINE)}>
                {for segments.iter().map(|segment| self.segment(segment))}
            </div>
            <div class="zoom">
                <div class="crumbs" role="group" aria-label={self.say(words::BREADCRUMB)}>{self.crumbs()}</div>
                {self.icon_button(icons::ZOOM_OUT, words::ZOOM_OUT, (model.timeline.depth() > 0).then_some(Action::ZoomOut))}
                {self.icon_button(icons::ZOOM_IN, words::ZOOM_IN, can_zoom.then_some(Action::ZoomIn))}
                {self.icon_button(icons::OVER, words::STEP_OVER, can_advance.then_some(Action::StepOver))}
                {self.icon_button(icons::OUT, words::STEP_OUT, can_advance.then_some(Action::StepOut))}
                if model.frame.state.towers().is_some() {
                    {self.icon_button(icons::DISK, words::FOLLOW_DISK, (model.spec().n() > 0).then_some(follow))}
                }
            </div>
        </> }
    }
}
