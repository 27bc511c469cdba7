//! The programs that print the same wrong list, each with its faulty lines marked and mended.

use super::Host;
use super::trace::trace;
use super::watch::puzzle_fields;
use crate::widgets::{Choice, Menu};
use anystep_diagnosis::{Line, Mark, Program};
use anystep_listing::{Token, TokenKind, language_label, tokens};
use anystep_review::{Board, Run, Verdict};
use anystep_solver::Lang;
use anystep_solver::view::CodeLanguage;
use anystep_words::{code::LANGUAGE, paste as words, say};
use yew::prelude::*;

/// `section` is given the element that holds them.
pub fn bugs(run: &Run, section: &NodeRef, host: &Host) -> Html {
    let programs = run.diagnosis.programs();
    let lang = host.surroundings.lang;
    if programs.is_empty() {
        let was_sought = matches!(run.board, Board::Towers { .. }) && run.verdict != Verdict::Right;
        return html! {
            if was_sought {
                <p class="hint no-bug">{ words::NO_BUG.get(lang) }</p>
            }
        };
    }
    let fit = match programs.len() {
        1 => words::ONE_FITS.get(lang).to_owned(),
        total => say!(lang, words::SEVERAL_FIT, total),
    };
    let languages = CodeLanguage::ALL.iter().map(|&item| Choice {
        item,
        value: item.name(),
        label: language_label(item, lang),
    });
    html! {
        <section ref={section} class="bugs" tabindex="-1">
            <div class="line">
                <h2>{ words::BUG.get(lang) }</h2>
                <Menu<CodeLanguage> label={LANGUAGE.get(lang)} choices={languages.collect::<Vec<_>>()} chosen={host.code}
                    onchoose={&host.oncode} />
            </div>
            <p class="hint">{ fit }</p>
            { for programs.iter().map(|program| bug(program, run, host)) }
        </section>
    }
}

fn bug(program: &Program, run: &Run, host: &Host) -> Html {
    let lang = host.surroundings.lang;
    let names = run.peg_names();
    let parts: Vec<&str> = program.faults().iter().map(|part| part.name()).collect();
    let lines = program.listing(host.code, &names, lang);
    html! {
        <article class="card bug" data-cause={parts.join(" ")}>
            <div>
                for sentence in program.sentences(&names, lang) {
                    <p>{ sentence }</p>
                }
                <ol class="mending">{ for lines.iter().map(|each| line(each, host.code, lang)) }</ol>
            </div>
            { trace(&program.trace(), &names, puzzle_fields(run), host) }
        </article>
    }
}

fn line(line: &Line, language: CodeLanguage, lang: Lang) -> Html {
    let coloured = |code: &str| {
        tokens(code, language, lang)
            .into_iter()
            .map(token)
            .collect::<Html>()
    };
    let (before, rest) = line.code.split_at(line.differing.start);
    let (differing, after) = rest.split_at(line.differing.len());
    let code = html! {
        <code>
            { coloured(before) }
            if !differing.is_empty() {
                <mark>{ coloured(differing) }</mark>
            }
            { coloured(after) }
        </code>
    };
    let said =
        |label: anystep_solver::Text| html! { <span class="unseen">{ label.get(lang) }</span> };
    match line.mark {
        Mark::Sound => html! { <li>{ code }</li> },
        Mark::Faulty => html! { <li class="faulty">{ said(words::FAULTY_LINE) }{ code }</li> },
        Mark::Mend => html! { <li class="mend">{ said(words::MENDED_LINE) }{ code }</li> },
    }
}

fn token(Token { kind, text }: Token) -> Html {
    let class = match kind {
        // These listings have no comments, though a peg's name may look like one.
        TokenKind::Plain | TokenKind::Comment | TokenKind::Number => return text.into(),
        TokenKind::Keyword => "keyword",
        TokenKind::Function => "function",
    };
    html! { <span {class}>{ text }</span> }
}
