//! The verdict: the first wrong line, its causes, and the two positions side by side.

use crate::widgets::{Figure, PuzzleLink};
use anystep_judge::{Board, Mistake, Verdict};
use anystep_scene::{Marks, Picture, Size};
use anystep_solver::{Fields, Lang, State};
use anystep_words::judge as words;
use std::rc::Rc;
use yew::prelude::*;

const WIDTH: f32 = 400.0;
/// Beyond these, a tower needs a taller picture and a row wraps.
const MOST_DISKS_IN_LOW_PICTURE: u32 = 12;
const MOST_CELLS_ON_ONE_LINE: usize = 24;

#[derive(Properties, PartialEq)]
pub struct ReportProps {
    pub lang: Lang,
    pub verdict: Verdict,
    pub onopen: Callback<Fields>,
}

#[component]
pub fn Report(
    ReportProps {
        lang,
        verdict,
        onopen,
    }: &ReportProps,
) -> Html {
    match verdict {
        Verdict::Right => html! { <h2 class="right">{ words::ALL_RIGHT.get(*lang) }</h2> },
        Verdict::Wrong(mistake) => wrong(mistake, *lang, onopen),
    }
}

fn wrong(mistake: &Mistake, lang: Lang, onopen: &Callback<Fields>) -> Html {
    let [(your_label, your_line), (right_label, right_line)] = mistake.lines(lang);
    let yours = mistake.your_board.as_ref();
    let right = mistake.right_board.as_ref();
    let has_rings = yours
        .zip(right)
        .is_some_and(|(yours, right)| yours.state != right.state);
    let later_illegal = mistake
        .illegal
        .as_ref()
        .filter(|illegal| illegal.line != mistake.line);
    html! {
        <>
            <h2 class="wrong">{ mistake.heading(lang) }</h2>
            <ul class="remarks">
                for remark in mistake.remarks(lang) {
                    <li>{ remark }</li>
                }
            </ul>
            <div class="cards">
                { card(your_label, your_line, yours.map(|board| figure(board, right, lang))) }
                { card(right_label, right_line, right.map(|board| figure(board, yours, lang))) }
                if let Some(illegal) = later_illegal {
                    { card(words::ILLEGAL_MOVE.get(lang), &illegal.rule.message(lang), Some(figure(&illegal.board, None, lang))) }
                }
            </div>
            <p class="hint">
                if has_rings {
                    { words::RINGED.get(lang) }
                }
                <PuzzleLink label={words::OPEN_ON_BOARD.get(lang)} fields={mistake.fields.clone()} {onopen} />
            </p>
        </>
    }
}

fn card(heading: &str, quoted: &str, figure: Option<Html>) -> Html {
    html! {
        <div class="card">
            <h3>{ heading }</h3>
            <p class="quoted">{ quoted }</p>
            { figure }
        </div>
    }
}

/// The pieces that stand elsewhere in `other` are ringed.
fn figure(board: &Board, other: Option<&Board>, lang: Lang) -> Html {
    let height = match &board.state {
        State::Towers(towers) if towers.disks() > MOST_DISKS_IN_LOW_PICTURE => 320.0,
        State::Row(row) if row.cells().len() <= MOST_CELLS_ON_ONE_LINE => 110.0,
        State::Towers(_) | State::Row(_) => 210.0,
    };
    let size = Size {
        width: WIDTH,
        height,
    };
    let marks = Marks {
        proposed: board.arrow,
        chosen_disk: board.disk,
        ..Marks::default()
    };
    let picture = Picture {
        marks,
        ..Picture::of(&board.state)
    };
    let scene = picture.draw_against(&other.unwrap_or(board).state, size);
    html! { <Figure {lang} state={board.state.clone()} scene={Rc::new(scene)} {size} /> }
}
