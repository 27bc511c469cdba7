//! The open calls, and the line of code that runs.

use super::help;
use crate::view::markup::{Attr, El, button, div, el, span};
use crate::view::{View, icons};
use crate::{Action, words};
use anystep_scene::{count, describe_move};
use anystep_solver::{Branch, Call, Part, Step, Task};

impl View<'_> {
    /// The call's parts, which of them holds the current move, and which of the call's moves that is.
    fn branch(&self, call: &Call) -> Option<(Vec<Part>, Branch, Step)> {
        let (parts, nth) = (
            self.model.puzzle().split(call),
            self.model.playhead.step().since(&call.start),
        );
        Some((parts.clone(), Branch::find(parts, &nth)?, nth))
    }

    /// "5 > 4, so the second half: move 1 of 3".
    fn reason(&self, call: &Call) -> Option<String> {
        let (
            parts,
            Branch {
                index,
                part,
                before,
            },
            nth,
        ) = self.branch(call)?;
        let brief = |number: &Step| number.brief(self.lang);
        if let Some(played) = part.played() {
            let comparison = format!("{0} = {0}", brief(&nth));
            return Some(self.fill(
                words::BECAUSE,
                &[
                    &comparison,
                    &self.fill(words::THIS_MOVE, &[&describe_move(played, self.lang)]),
                ],
            ));
        }
        let comparison = match before.is_zero() {
            true => format!("{} < {}", brief(&nth), brief(&part.moves.more(1))),
            false => format!("{} > {}", brief(&nth), brief(&before)),
        };
        let place = match &parts[..] {
            _ if call.task.tower().is_none() => self.say(words::SMALLER_PUZZLE).to_owned(),
            [first, middle, last] if middle.played().is_some() && first.moves == last.moves => self
                .say(if index == 0 {
                    words::FIRST_HALF
                } else {
                    words::SECOND_HALF
                })
                .to_owned(),
            _ => self.fill(words::NTH_PART, &[&(index + 1), &parts.len()]),
        };
        let within = self.fill(
            words::WITHIN,
            &[&place, &brief(&nth.since(&before)), &brief(&part.moves)],
        );
        Some(self.fill(words::BECAUSE, &[&comparison, &within]))
    }

    fn call(&self, call: &Call) -> El {
        let item = button()
            .pointing_at(call.task.pieces())
            .click(self.store, Some(Action::Enter(call.clone())));
        el("li").with(
            item.with(span("name", self.task(call.task).join(" · ")))
                .words(" ")
                .with(span("detail", self.moves(&call.first(), &call.last())))
                .words(" ")
                .with(span("reason", self.reason(call).unwrap_or_default())),
        )
    }

    pub(super) fn calls(&self, panel: El) -> El {
        let (model, innermost) = (self.model, self.model.innermost());
        if innermost.depth == 0 {
            return panel.with(help(self.say(words::NO_CALLS).into()));
        }
        let shown = model.calls_shown();
        let last_page = innermost.depth.saturating_sub(shown);
        let skip = model
            .calls_page
            .map_or(last_page, |skip| skip.min(last_page));
        let (has_outer, has_inner) = (skip > 0, skip < last_page);
        let outer = has_inner.then(|| model.puzzle().calls_at(model.playhead.step(), skip, shown));
        let calls = &outer.as_ref().unwrap_or(innermost).calls;
        let (up, down) = (
            Some(skip.saturating_sub(shown)),
            Some(skip + shown).filter(|skip| *skip < last_page),
        );
        let pager = div("pager")
            .with(help(self.fill(
                words::CALL_LEVELS,
                &[
                    &count(skip + 1),
                    &count(skip + calls.len() as u32),
                    &count(innermost.depth),
                ],
            )))
            .with(self.icon_button(
                icons::TOP,
                words::OUTERMOST_CALLS,
                has_outer,
                Action::PageCalls(Some(0)),
            ))
            .with(self.icon_button(
                icons::UP,
                words::OUTER_CALLS,
                has_outer,
                Action::PageCalls(up),
            ))
            .with(self.icon_button(
                icons::DOWN,
                words::INNER_CALLS,
                has_inner,
                Action::PageCalls(down),
            ))
            .with(self.icon_button(
                icons::BOTTOM,
                words::INNERMOST_CALLS,
                has_inner,
                Action::PageCalls(None),
            ));
        let legend = calls.last().and_then(|call| match call.task {
            Task::Row { finished, .. } => Some(
                div("help legend")
                    .with(span("unsolved", self.say(words::UNSOLVED).into()))
                    .maybe(
                        (finished.count() > 0)
                            .then(|| span("finished", self.say(words::FINISHED).into())),
                    ),
            ),
            _ => None,
        });
        let list = el("ol")
            .class("calls")
            .each(calls.iter().map(|call| self.call(call)));
        panel
            .with(pager)
            .with(div("from-end").with(list))
            .maybe(legend)
    }

    pub(super) fn code(&self, panel: El) -> El {
        let call = self.model.innermost().calls.last();
        let branch = call.and_then(|call| self.branch(call));
        let line = |(number, text): (u8, &'static str)| {
            let running = branch
                .as_ref()
                .map(|(_, branch, _)| &branch.part)
                .filter(|part| part.line == number);
            let line = el("li").flag(Attr::Current, running.is_some()).words(text);
            match running.or_else(|| branch.as_ref()?.0.iter().find(|part| part.line == number)) {
                Some(part) => line.pointing_at(part.pieces()),
                None => line,
            }
        };
        let status =
            call.map(|call| self.fill(words::RUNNING, &[&self.task(call.task).join(" · ")]));
        let lines = (0..)
            .zip(self.say(self.model.spec().kind().code).split('\n'))
            .map(line);
        panel
            .with(help(
                status.unwrap_or_else(|| self.say(words::NO_CALLS).into()),
            ))
            .with(el("ol").class("code").each(lines))
    }
}
