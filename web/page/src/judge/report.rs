//! The verdict: the first wrong line, its causes, and the two positions side by side.

use crate::widgets::{figure, opener};
use crate::words;
use anystep_judge::{Board, Mistake, Verdict};
use anystep_scene::{Marks, Picture, Size};
use anystep_solver::{Fields, Lang};
use yew::prelude::*;

fn board(board: &Board, other: Option<&Board>, lang: Lang) -> Html {
    let height = match (board.state.towers(), board.state.row()) {
        (Some(towers), _) if towers.disks() > 12 => 320.0,
        (_, Some(row)) if row.cells().len() <= 24 => 110.0,
        _ => 210.0,
    };
    let marks = Marks {
        proposed: board.arrow,
        chosen_disk: board.disk,
        ..Marks::default()
    };
    let (picture, size) = (
        Picture {
            marks,
            ..Picture::of(&board.state)
        },
        Size {
            width: 400.0,
            height,
        },
    );
    figure(
        &board.state,
        &picture.draw_against(&other.unwrap_or(board).state, size),
        size,
        lang,
    )
}

fn wrong(mistake: &Mistake, lang: Lang, onopen: &Callback<Fields>) -> Html {
    let [yours, right] = mistake.lines(lang);
    let side = |(label, line): (&'static str, &str), own: &Option<Board>, other: &Option<Board>| {
        html! {
            <div class="card">
                <h3>{label}</h3>
                <p class="quoted">{line.to_owned()}</p>
                {own.as_ref().map(|own| board(own, other.as_ref(), lang)).unwrap_or_default()}
            </div>
        }
    };
    let differs = mistake
        .your_board
        .as_ref()
        .zip(mistake.right_board.as_ref())
        .is_some_and(|(a, b)| a.state != b.state);
    html! { <>
        <h2 class="wrong">{mistake.heading(lang)}</h2>
        <ul class="remarks">{for mistake.remarks(lang).into_iter().map(|remark| html! { <li>{remark}</li> })}</ul>
        <div class="cards">
            {side(yours, &mistake.your_board, &mistake.right_board)}
            {side(right, &mistake.right_board, &mistake.your_board)}
            if let Some(illegal) = mistake.illegal.as_ref().filter(|illegal| illegal.line != mistake.line) {
                {side((words::ILLEGAL_MOVE.get(lang), &illegal.rule.message(lang)), &Some(illegal.board.clone()), &None)}
            }
        </div>
        <p class="hint">
            if differs { {words::RINGED.get(lang)} }
            {opener(words::OPEN_ON_BOARD.get(lang).into(), mistake.fields.clone(), onopen)}
        </p>
    </> }
}

pub fn report(verdict: &Verdict, lang: Lang, onopen: &Callback<Fields>) -> Html {
    match verdict {
        Verdict::Right => html! { <h2 class="right">{words::ALL_RIGHT.get(lang)}</h2> },
        Verdict::Wrong(mistake) => wrong(mistake, lang, onopen),
    }
}
