//! The programs that print the same wrong list, each with its faulty lines and their fixes.

mod trace;

use crate::checker::CheckerContext;
use anystep_common::widgets::{Choice, menu};
use anystep_diagnosis::{Diagnosis, ListingLine, Mark, Program};
use anystep_listing::{Token, TokenKind, language_label, tokens};
use anystep_solver::{CodeLanguage, Fields, Lang, PegNames};
use anystep_words::{code::LANGUAGE, diagnosis::FOR_SIGNATURE, paste as words, say};
use trace::trace;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BugsProps {
    pub checker: CheckerContext,
    /// The diagnosis must have at least one program.
    pub diagnosis: Diagnosis,
    pub names: PegNames,
    /// The options of the right solution.
    pub puzzle: Fields,
    /// This is set to the section's element, so that the parent can scroll to it.
    #[prop_or_default]
    pub section: NodeRef,
}

#[component]
pub fn Bugs(props: &BugsProps) -> Html {
    let checker = &props.checker;
    let lang = checker.surroundings.lang;
    let programs = props.diagnosis.programs();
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
        <section ref={&props.section} class="bugs" tabindex="-1">
            <div class="line">
                <h2>{ words::BUG.get(lang) }</h2>
                { menu(LANGUAGE.get(lang), languages.collect(), checker.code, checker.oncode.clone()) }
            </div>
            <p class="hint">{ fit }</p>
            { for programs.iter().map(|program| bug(program, props)) }
        </section>
    }
}

fn bug(
    program: &Program,
    BugsProps {
        checker,
        names,
        puzzle,
        ..
    }: &BugsProps,
) -> Html {
    let lang = checker.surroundings.lang;
    let parts: Vec<&str> = program.faults().iter().map(|part| part.name()).collect();
    let lines = program.listing(checker.code, names, lang);
    html! {
        <article class="card bug" data-cause={parts.join(" ")}>
            <div>
                for sentence in program.sentences(names, lang) {
                    <p>{ sentence }</p>
                }
                <ol class="fixes">{ for lines.iter().map(|each| line(each, checker.code, lang)) }</ol>
            </div>
            { trace(&program.trace(), names, puzzle.clone(), checker) }
        </article>
    }
}

fn line(line: &ListingLine, language: CodeLanguage, lang: Lang) -> Html {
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
        Mark::Fix | Mark::OtherFix => html! {
            <li class={classes!("fix", (line.mark == Mark::OtherFix).then_some("other"))}>
                { said(words::FIXED_LINE) }{ code }
                if let Some(signature) = &line.signature {
                    <small>{ say!(lang, FOR_SIGNATURE, signature) }</small>
                }
            </li>
        },
    }
}

fn token(Token { kind, text }: Token) -> Html {
    let class = match kind {
        // These listings have no comments, though a peg's name may look like one.
        TokenKind::Plain | TokenKind::Comment | TokenKind::Role(_) => return text.into(),
        TokenKind::Keyword => "keyword",
        TokenKind::Function => "function",
    };
    html! { <span {class}>{ text }</span> }
}
