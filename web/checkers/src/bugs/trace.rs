//! The branch of the tree of calls that leads to a faulty program's first mistake.

use crate::checker::CheckerContext;
use anystep_common::widgets::puzzle_link;
use anystep_diagnosis::{Effect, OpenCall, Trace};
use anystep_solver::{Field, Fields, Lang, PegNames};
use anystep_words::{code::LEFT_OUT, paste as words, say};
use yew::prelude::*;

/// A deep branch shows its outermost call and this many of the innermost.
const INNER_CALLS: usize = 3;

/// `puzzle` holds the options of the right solution.
pub fn trace(trace: &Trace, names: &PegNames, puzzle: Fields, checker: &CheckerContext) -> Html {
    let lang = checker.surroundings.lang;
    let renderer = TraceRenderer { names, lang };
    // Counting one call would take as much room as showing it.
    let left_out =
        Some(trace.calls.len().saturating_sub(INNER_CALLS + 1)).filter(|&count| count > 1);
    let mut branch = renderer.mistake(trace);
    for (depth, call) in trace.calls.iter().enumerate().rev() {
        branch = match left_out {
            Some(count) if depth == count => {
                let label = say!(lang, LEFT_OUT, count = count as u32);
                html! { <li><span class="elided">{ label }</span><ul>{ branch }</ul></li> }
            }
            Some(count) if (1..count).contains(&depth) => branch,
            _ => renderer.call(call, depth + 1 == trace.calls.len(), branch),
        };
    }
    let fields = puzzle
        .with(Field::Step, &trace.moves_before.to_string())
        .with(Field::Panels, "tree,code");
    html! {
        <div class="branch">
            <h3>{ words::WHERE.get(lang) }</h3>
            <ul>{ branch }</ul>
            { puzzle_link(words::RIGHT_TREE.get(lang), fields, &checker.onopen) }
        </div>
    }
}

struct TraceRenderer<'a> {
    names: &'a PegNames,
    lang: Lang,
}

impl TraceRenderer<'_> {
    fn text(&self, effect: Effect) -> String {
        effect.text(self.names, self.lang)
    }

    fn call(&self, call: &OpenCall, is_at_fault: bool, inner: Html) -> Html {
        html! {
            <li>
                <code class={is_at_fault.then_some("at-fault")}>{ self.text(Effect::Calls(call.frame)) }</code>
                <ul>
                    for &effect in &call.finished {
                        <li class="finished"><code>{ self.text(effect) }</code></li>
                    }
                    { inner }
                </ul>
            </li>
        }
    }

    fn mistake(&self, trace: &Trace) -> Html {
        let leaving = anystep_words::diagnosis::CODE_RETURN.get(self.lang);
        let [done, wanted] = [trace.done, trace.wanted]
            .map(|effect| effect.map_or(leaving.to_owned(), |effect| self.text(effect)));
        html! {
            <li class="mistake">
                <span class="faulty"><span class="unseen">{ words::FAULTY_LINE.get(self.lang) }</span><code>{ done }</code></span>
                <span class="fix"><span class="unseen">{ words::FIXED_LINE.get(self.lang) }</span><code>{ wanted }</code></span>
            </li>
        }
    }
}
