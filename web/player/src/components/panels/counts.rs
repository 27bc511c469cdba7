//! How many moves each size takes, and each disk.

use crate::pointing;
use anystep_model::view::{CountLine, CountRow, CountTable, CountsView, Topic};
use anystep_scene::count;
use anystep_solver::{Lang, PegNames, Span, Spec};
use yew::prelude::*;

/// None of these changes with the step, so a drag never counts again.
#[derive(Properties, PartialEq)]
pub struct CountsPanelProps {
    pub lang: Lang,
    pub names: PegNames,
    pub spec: Spec,
}

#[component]
pub fn CountsPanel(CountsPanelProps { lang, names, spec }: &CountsPanelProps) -> Html {
    let Some(view) = CountsView::new(spec, names, *lang) else {
        return Html::default();
    };
    html! {
        <div class="counts">
            <div class="recurrence">
                for rule in view.rules {
                    <p>{ rule }</p>
                }
            </div>
            { for view.tables.iter().map(table) }
        </div>
    }
}

fn table(table: &CountTable) -> Html {
    let has_notes = table.rows().any(|row| row.note.is_some());
    let line = |line: &CountLine| match line {
        CountLine::Row(counted) => row(counted, table.topic, has_notes),
        CountLine::Fold(text) => html! {
            <tr class="fold"><th scope="row">{ "…" }</th><td colspan={has_notes.then_some("2")}>{ text }</td></tr>
        },
    };
    html! {
        <table data-table={table.topic.name()}>
            <thead>
                <tr>
                    <th scope="col">{ table.key_heading }</th>
                    <th scope="col" class="sum" colspan={(has_notes && table.note_heading.is_none()).then_some("2")}>
                        { &table.heading }
                    </th>
                    if let Some(heading) = &table.note_heading {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>{ for table.lines.iter().map(line) }</tbody>
        </table>
    }
}

fn row(row: &CountRow, topic: Topic, has_notes: bool) -> Html {
    let moves = (topic == Topic::Sizes).then(|| row.moves.to_string());
    let point = (topic == Topic::Disks).then(|| pointing::at_pieces(Span::new(row.key, row.key)));
    html! {
        <tr data-moves={moves} data-point={point} aria-current={row.is_marked.then_some("true")}>
            <th scope="row">{ count(row.key) }</th>
            <td class="sum">
                for piece in &row.pieces {
                    <span>{ piece }</span>{ " " }
                }
            </td>
            if has_notes {
                <td>{ row.note.clone().unwrap_or_default() }</td>
            }
        </tr>
    }
}
