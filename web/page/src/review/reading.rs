//! How the text was read, and the other ways to read it.

use super::work::Reviewed;
use anystep_review::{Board, Piece, Reading, ReadingId, Run};
use anystep_solver::Lang;
use anystep_words::{paste as words, say};
use std::ops::RangeInclusive;
use yew::prelude::*;

/// How many stretches of skipped lines are named.
const LISTED_STRETCHES: usize = 6;
/// The most characters of one piece of a template that are shown.
const LONGEST_PIECE: usize = 80;

#[derive(Properties, PartialEq)]
pub struct HowReadProps {
    pub lang: Lang,
    pub review: Reviewed,
    /// That of the run on show.
    pub index: Option<usize>,
    pub onchoose: Callback<ReadingId>,
}

#[component]
pub fn HowRead(props: &HowReadProps) -> Html {
    let lang = props.lang;
    let review = &props.review.0;
    let run = props.index.and_then(|index| review.runs().get(index));
    let chosen = review.reading().map(|reading| reading.id);
    let has_others = review
        .readings()
        .iter()
        .any(|reading| Some(reading.id) != chosen);
    // The review puts the chosen one first, which would move it from under the reader's finger.
    let mut readings: Vec<&Reading> = review.readings().iter().collect();
    readings.sort_by_key(|reading| reading.id);
    html! {
        <div class="reading">
            if let Some(run) = run {
                <p>{ summary(run, lang) }{ " " }{ skipped(review.skipped(), lang) }</p>
            }
            { review.reading().map(|reading| templates(reading, lang)) }
            if has_others {
                <details>
                    <summary>{ words::READ_OTHERWISE.get(lang) }</summary>
                    <div role="radiogroup" aria-label={words::READ_OTHERWISE.get(lang)}>
                        for reading in readings {
                            { option(reading, chosen, props) }
                        }
                    </div>
                </details>
            }
        </div>
    }
}

fn option(reading: &Reading, chosen: Option<ReadingId>, props: &HowReadProps) -> Html {
    let id = reading.id;
    html! {
        <label key={id.0}>
            <input type="radio" name="reading" checked={chosen == Some(id)} onchange={props.onchoose.reform(move |_| id)} />
            { templates(reading, props.lang) }
        </label>
    }
}

fn summary(run: &Run, lang: Lang) -> String {
    let moves = say!(lang, words::MOVES, count = run.move_count());
    match &run.board {
        Board::Towers { target, names } => {
            let to = names.get(target.index()).map_or("?", String::as_str);
            say!(
                lang,
                words::READ_TOWER,
                count = run.n,
                moves,
                from = names[0],
                to
            )
        }
        Board::Stones { .. } => say!(lang, words::READ_ROW, count = run.n, moves),
    }
}

fn skipped(stretches: &[RangeInclusive<u32>], lang: Lang) -> Option<String> {
    let spell = |lines: &RangeInclusive<u32>| match lines.start() == lines.end() {
        true => lines.start().to_string(),
        false => format!("{}–{}", lines.start(), lines.end()),
    };
    let mut listed: Vec<String> = stretches.iter().take(LISTED_STRETCHES).map(spell).collect();
    if stretches.len() > LISTED_STRETCHES {
        listed.push("…".to_owned());
    }
    match stretches {
        [] => None,
        [only] if only.start() == only.end() => {
            Some(say!(lang, words::SKIPPED_LINE, line = only.start()))
        }
        _ => Some(say!(lang, words::SKIPPED_LINES, lines = listed.join(", "))),
    }
}

fn templates(reading: &Reading, lang: Lang) -> Html {
    html! {
        <span class="templates">
            for template in &reading.templates {
                <span class="template">{ for template.iter().map(|each| piece(each, lang)) }</span>
            }
        </span>
    }
}

fn piece(Piece { text, role }: &Piece, lang: Lang) -> Html {
    let text = match text.char_indices().nth(LONGEST_PIECE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.clone(),
    };
    match role {
        Some(role) => html! {
            <span class="slot" data-role={role.code()}><samp>{ text }</samp><small>{ role.name(lang) }</small></span>
        },
        None => html! { <samp>{ text }</samp> },
    }
}
