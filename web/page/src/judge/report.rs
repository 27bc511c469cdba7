//! The verdict: the first wrong line, its causes, and the two positions side by side.

use super::figures::Painter;
use crate::widgets::PuzzleLink;
use anystep_judge::{Mistake, Remark, Report, Stretch};
use anystep_solver::{Fields, Lang};
use anystep_words::{judge as words, say};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReportProps {
    pub lang: Lang,
    pub report: Rc<Report>,
    pub onopen: Callback<Fields>,
}

struct Pictures {
    yours: Option<Html>,
    right: Option<Html>,
    /// Cards of their own, for what neither line describes.
    others: Vec<Html>,
    has_rings: bool,
}

#[component]
pub fn ReportView(
    ReportProps {
        lang,
        report,
        onopen,
    }: &ReportProps,
) -> Html {
    let lang = *lang;
    let sentences = report.sentences(lang);
    let remarks = html! {
        if !sentences.is_empty() {
            <ul class="remarks">
                for sentence in sentences {
                    <li>{ sentence }</li>
                }
            </ul>
        }
    };
    let Some(mistake) = report.mistake() else {
        return html! { <><h2 class="right">{ words::ALL_RIGHT.get(lang) }</h2>{ remarks }</> };
    };
    let [(your_label, your_line), (right_label, right_line)] = mistake.lines(lang);
    let [your_line, right_line] = match report.marked_lines() {
        Some(lines) => lines.map(marked),
        None => [your_line, right_line].map(Html::from),
    };
    let pictures = pictures(report, mistake, lang);
    html! {
        <>
            <h2 class="wrong">{ mistake.heading(lang) }</h2>
            if let Some(question) = report.question(lang) {
                <p class="question">{ question }</p>
            }
            { remarks }
            <div class="cards">
                { card(your_label, Some(your_line), pictures.yours) }
                { card(right_label, Some(right_line), pictures.right) }
            </div>
            if !pictures.others.is_empty() {
                <div class="cards">{ for pictures.others }</div>
            }
            <p class="hint">
                if pictures.has_rings {
                    { words::RINGED.get(lang) }
                }
                <PuzzleLink label={words::OPEN_ON_BOARD.get(lang)} fields={mistake.fields.clone()} {onopen} />
            </p>
        </>
    }
}

fn marked(line: Vec<Stretch>) -> Html {
    html! {
        for stretch in line {
            if stretch.differs {
                <mark>{ stretch.text }</mark>
            } else {
                { stretch.text }
            }
        }
    }
}

fn pictures(report: &Report, mistake: &Mistake, lang: Lang) -> Pictures {
    let painter = Painter {
        names: &report.names,
        lang,
    };
    let yours = mistake.your_board.as_ref();
    let right = mistake.right_board.as_ref();
    let mut pictures = Pictures {
        yours: yours.map(|board| painter.board(board, right)),
        right: right.map(|board| painter.board(board, yours)),
        others: Vec::new(),
        has_rings: yours
            .zip(right)
            .is_some_and(|(yours, right)| yours.state != right.state),
    };
    if let Some(figure) = report
        .disordered
        .as_ref()
        .and_then(|listed| painter.disordered(listed))
    {
        pictures.yours = Some(figure);
        pictures.has_rings = true;
    }
    for remark in &report.remarks {
        // Yes and no have no pictures. These are of the question, and of why its answer is no.
        if let Remark::Reached { .. } | Remark::NeverReached { .. } = remark {
            pictures.others.push(card(
                words::ASKED_POSITION.get(lang),
                None,
                pictures.yours.take(),
            ));
            let nearest_figure = pictures.right.take();
            if let Remark::NeverReached { nearest, .. } = remark {
                let heading = say!(lang, words::NEAREST_STEP, step = nearest.brief(lang));
                pictures.others.push(card(&heading, None, nearest_figure));
            }
        }
    }
    if let Some(illegal) = mistake
        .illegal
        .as_ref()
        .filter(|illegal| illegal.line != mistake.line)
    {
        let rule = illegal.rule.message_with(&report.names, lang);
        let figure = painter.board(&illegal.board, None);
        pictures.others.push(card(
            words::ILLEGAL_MOVE.get(lang),
            Some(rule.into()),
            Some(figure),
        ));
    }
    pictures
}

fn card(heading: &str, quoted: Option<Html>, figure: Option<Html>) -> Html {
    html! {
        <div class="card">
            <h3>{ heading }</h3>
            if let Some(quoted) = quoted {
                <p class="quoted">{ quoted }</p>
            }
            { figure }
        </div>
    }
}
