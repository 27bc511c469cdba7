//! The code, with the line that runs and the calls that are open.

use super::code_tools::CodeTools;
use super::levels::use_levels;
use super::{code_frames, code_trace};
use crate::browser::use_size;
use crate::components::aria;
use crate::palette::role_class;
use crate::pointing;
use anystep_listing::{SourceLine, Token, TokenKind};
use anystep_model::view::CodeView;
use anystep_model::{PanelAction, Solution};
use anystep_solver::{CodeLanguage, Lang, ListingKind, PegNames, Span};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CodePanelProps {
    pub lang: Lang,
    pub names: PegNames,
    pub solution: Solution,
    pub view: CodeView,
    pub onaction: Callback<PanelAction>,
}

#[component]
pub fn CodePanel(
    CodePanelProps {
        lang,
        names,
        solution,
        view,
        onaction,
    }: &CodePanelProps,
) -> Html {
    let room = use_node_ref();
    let height = use_size(&room).map(|size| size.height);
    let frames = code_frames::fit(&view.frames, height, code_frames::ROW_HEIGHT);
    let class = classes!(
        "frames",
        (view.listing != ListingKind::Solve).then_some("traced"),
        frames.is_expanded.then_some("expanded"),
    );
    let levels = use_levels(solution);
    html! {
        <div class="debugger">
            <ol class="code">
                for (number, line) in view.lines.iter().enumerate() {
                    <CodeRow names={names.clone()} source={line.source} is_running={line.is_running} pieces={line.pieces}
                        has_frame={line.is_running || frames.rows().any(|frame| frame.line == number)} />
                }
            </ol>
            <div ref={room} {class} data-levels={levels}>
                if let Some(notice) = view.notice {
                    <p class="help">{ notice }</p>
                } else if let Some(trace) = &view.trace {
                    { code_trace::view(trace, height, *lang, onaction) }
                } else {
                    { code_frames::view(&frames, *lang, onaction) }
                }
            </div>
            <CodeTools lang={*lang} solution={solution.clone()} listing={view.listing} language={view.language}
                {onaction} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CodeRowProps {
    names: PegNames,
    source: SourceLine,
    is_running: bool,
    /// Whether an open call stands here.
    has_frame: bool,
    pieces: Option<Span>,
}

#[component]
fn CodeRow(props: &CodeRowProps) -> Html {
    // A drag changes a line's marks in every frame, and never its text.
    let text = use_memo((props.source, props.names.clone()), |(source, names)| {
        let tokens = source.tokens().into_iter();
        tokens.map(|each| token(each, names)).collect::<Html>()
    });
    html! {
        <li class={props.has_frame.then_some("has-frame")} aria-current={aria(props.is_running)}
            data-point={props.pieces.map(pointing::at_pieces)}>
            { Html::clone(&text) }
        </li>
    }
}

/// A piece of code that names no peg, with its syntax coloured.
pub fn coloured_code(code: &str, language: CodeLanguage, lang: Lang) -> Html {
    let tokens = anystep_listing::tokens(code, language, lang).into_iter();
    tokens.map(|each| token(each, &PegNames::LETTERS)).collect()
}

fn token(Token { kind, text }: Token, names: &PegNames) -> Html {
    let class = match kind {
        TokenKind::Plain => return names.put_into(text).into(),
        TokenKind::Keyword => "keyword",
        TokenKind::Function => "function",
        TokenKind::Role(role) => role_class(role),
        TokenKind::Comment => "comment",
    };
    html! { <span {class}>{ text }</span> }
}
