//! The open calls, and the line of code that runs.

use crate::model::CALLS_SHOWN;
use crate::view::{View, flag, icons, points_at, span};
use crate::{Action, words};
use anystep_scene::{count, describe_move};
use anystep_solver::{Branch, Call, Part, Step, Task};
use yew::prelude::*;

impl View<'_> {
    /// The call's parts, which of them holds the current move, and which of the call's moves that is.
    fn branch(&self, call: &Call) -> Option<(Vec<Part>, Branch, Step)> {
        let (parts, nth) = (self.model.puzzle().split(call), self.model.playhead.step().since(&call.start));
        Some((parts.clone(), Branch::find(parts, &nth)?, nth))
    }

    /// "5 > 4, so the second half: move 1 of 3".
    fn reason(&self, call: &Call) -> Option<String> {
        let (parts, Branch { index, part, before }, nth) = self.branch(call)?;
        let brief = |number: &Step| number.brief(self.lang);
        if let Some(played) = part.played() {
            let comparison = format!("{0} = {0}", brief(&nth));
            return Some(self.fill(
                words::BECAUSE,
                &[&comparison, &self.fill(words::THIS_MOVE, &[&describe_move(played, self.lang)])],
            ));
        }
        let comparison = match before.is_zero() {
            true => format!("{} < {}", brief(&nth), brief(&part.moves.more(1))),
            false => format!("{} > {}", brief(&nth), brief(&before)),
        };
        let place = match &parts[..] {
            _ if call.task.tower().is_none() => self.say(words::SMALLER_PUZZLE).to_owned(),
            [first, middle, last] if middle.played().is_some() && first.moves == last.moves => {
                self.say(if index == 0 { words::FIRST_HALF } else { words::SECOND_HALF }).to_owned()
            }
            _ => self.fill(words::NTH_PART, &[&(index + 1), &parts.len()]),
        };
        let within = self.fill(words::WITHIN, &[&place, &brief(&nth.since(&before)), &brief(&part.moves)]);
        Some(self.fill(words::BECAUSE, &[&comparison, &within]))
    }

    fn call(&self, call: &Call) -> Html {
        html! {
            <li><button type="button" data-point={points_at(call.task.pieces())} onclick={self.always(Some(Action::Enter(call.clone())))}>
                {span("name", self.task(call.task).join(", "))}
                {span("detail", self.moves(&call.first(), &call.last()))}
                {span("reason", self.reason(call).unwrap_or_default())}
            </button></li>
        }
    }

    pub(super) fn calls(&self) -> Html {
        let (model, innermost) = (self.model, self.model.innermost());
        if innermost.depth == 0 {
            return self.help(self.say(words::NO_CALLS).into());
        }
        let last_page = innermost.depth.saturating_sub(CALLS_SHOWN);
        let skip = model.calls_page.map_or(last_page, |skip| skip.min(last_page));
        let outer = (skip < last_page).then(|| model.puzzle().calls_at(model.playhead.step(), skip, CALLS_SHOWN));
        let calls = &outer.as_ref().unwrap_or(innermost).calls;
        let levels = [skip + 1, skip + calls.len() as u32, innermost.depth].map(count);
        let turn = |is_offered: bool, page| is_offered.then_some(Action::PageCalls(page));
        let further = Some(skip + CALLS_SHOWN).filter(|skip| *skip < last_page);
        html! { <>
            <div class="pager">
                {self.icon_button(icons::TOP, words::OUTERMOST_CALLS, turn(skip > 0, Some(0)))}
                {self.icon_button(icons::UP, words::OUTER_CALLS, turn(skip > 0, Some(skip.saturating_sub(CALLS_SHOWN))))}
                {self.icon_button(icons::DOWN, words::INNER_CALLS, turn(skip < last_page, further))}
                {self.icon_button(icons::BOTTOM, words::INNERMOST_CALLS, turn(skip < last_page, None))}
                {self.help(self.fill(words::CALL_LEVELS, &[&levels[0], &levels[1], &levels[2]]))}
            </div>
            <ol class="calls">{for calls.iter().map(|call| self.call(call))}</ol>
            if let Some(Task::Row { finished, .. }) = calls.last().map(|call| call.task) {
                <p class="help legend">
                    {span("unsolved", self.say(words::UNSOLVED).into())}
                    if finished.count() > 0 { {span("finished", self.say(words::FINISHED).into())} }
                </p>
            }
        </> }
    }

    pub(super) fn code(&self) -> Html {
        let call = self.model.innermost().calls.last();
        let branch = call.and_then(|call| self.branch(call));
        let line = |(number, text): (u8, &'static str)| {
            let running = branch.as_ref().map(|(_, branch, _)| &branch.part).filter(|part| part.line == number);
            let part = running.or_else(|| branch.as_ref()?.0.iter().find(|part| part.line == number));
            html! { <li aria-current={flag(running.is_some())} data-point={part.map(|part| points_at(part.pieces()))}>{text}</li> }
        };
        let status = call.map(|call| self.fill(words::RUNNING, &[&self.task(call.task).join(", ")]));
        html! { <>
            {self.help(status.unwrap_or_else(|| self.say(words::NO_CALLS).into()))}
            <ol class="code">{for (0..).zip(self.say(self.model.spec().kind().code).split('\n')).map(line)}</ol>
        </> }
    }
}
