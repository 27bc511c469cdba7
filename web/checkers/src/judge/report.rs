//! The verdict: the first wrong line, its causes, and the two positions side by side.

use super::figures::Painter;
use crate::bugs::Bugs;
use crate::checker::CheckerContext;
use anystep_common::widgets::puzzle_link;
use anystep_judge::check::{Mistake, Remark, Report, Stretch, WrongMove};
use anystep_solver::Lang;
use anystep_words::{judge as words, say};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CheckReportProps {
    pub checker: CheckerContext,
    pub report: Rc<Report>,
}

struct Pictures {
    yours: Option<Html>,
    right: Option<Html>,
    /// Cards of their own, for what neither line describes.
    others: Vec<Html>,
    has_rings: bool,
}

#[component]
pub fn CheckReport(CheckReportProps { checker, report }: &CheckReportProps) -> Html {
    let lang = checker.surroundings.lang;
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
    let Some(mistake) = &report.mistake else {
        return html! { <><h2 class="right">{ report.headline(lang) }</h2>{ remarks }</> };
    };
    let [(your_label, your_line), (right_label, right_line)] = mistake.lines(lang);
    let [your_line, right_line] = match report.marked_lines() {
        Some(lines) => lines.map(marked),
        None => [your_line, right_line].map(Html::from),
    };
    let pictures = pictures(report, mistake, lang);
    html! {
        <>
            <h2 class="wrong">{ report.headline(lang) }</h2>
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
                { puzzle_link(words::OPEN_ON_BOARD.get(lang), mistake.fields.clone(), &checker.onopen) }
            </p>
            if !report.diagnosis.programs().is_empty() {
                <Bugs checker={checker.clone()} diagnosis={report.diagnosis.clone()} names={report.names.clone()}
                    puzzle={mistake.fields.clone()} />
            }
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
    if let Some(WrongMove { line, yours, right }) = &mistake.wrong_move {
        let heading = say!(lang, words::FIRST_WRONG_MOVE, line);
        pictures
            .others
            .push(card(&heading, None, Some(painter.board(yours, None))));
        let right = right.iter().map(|right| painter.board(right, None));
        pictures
            .others
            .extend(right.map(|figure| card(words::RIGHT_MOVE.get(lang), None, Some(figure))));
    }
    if let Some(illegal) = mistake
        .illegal
        .as_ref()
        .filter(|illegal| illegal.line != mistake.line)
    {
        let rule = illegal.rule.message(&report.names, lang);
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
