//! The function, with a menu in each blank and buttons that reorder its statements.

use super::blank::Blank;
use crate::browser::focus_in_place;
use crate::components::buttons::{IconButton, TextButton};
use crate::components::panels::coloured_code;
use crate::components::{aria, icons};
use crate::palette::role_class;
use anystep_diagnosis::function::FunctionSyntax;
use anystep_model::exercise::write::add_label;
use anystep_solver::{CodeLanguage, Function, Lang, PegRole, Statement, StatementKind};
use anystep_words::{say, write as words};
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub lang: Lang,
    pub language: CodeLanguage,
    pub function: Function,
    /// Each of these is the index of a statement.
    pub running: Option<usize>,
    pub hinted: Option<usize>,
    /// The run was stopped at the running statement.
    pub is_stopped: bool,
    pub onedit: Callback<Function>,
}

impl EditorProps {
    /// A callback that changes a copy of the statements, and hands on the result.
    fn edit<T: 'static>(&self, change: impl Fn(&mut Vec<Statement>, T) + 'static) -> Callback<T> {
        let function = self.function.clone();
        self.onedit.reform(move |input| {
            let mut function = function.clone();
            change(&mut function.statements, input);
            function
        })
    }

    fn usual_count(kind: StatementKind) -> usize {
        Function::default().count(kind)
    }
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let syntax = FunctionSyntax::new(props.language, props.lang);
    let node = use_node_ref();
    // Rows keep their elements by place, so the focus is sent after a statement that has moved.
    let focus_next = use_mut_ref(|| None::<String>);
    use_effect({
        let node = node.clone();
        let focus_next = focus_next.clone();
        move || {
            if let Some(selector) = focus_next.take()
                && let Some(editor) = node.cast::<Element>()
                && let Ok(Some(control)) = editor.query_selector(&selector)
            {
                focus_in_place(&control);
            }
        }
    });
    let onfocus = Callback::from(move |selector| drop(focus_next.replace(Some(selector))));
    let code = |text: &str| coloured_code(text, props.language, props.lang);
    html! {
        <div ref={node} class="function-box" data-panel="code" role="group" aria-label={words::FUNCTION.get(props.lang)}>
            <p>{ code(&syntax.heading()) }</p>
            <ol>
                for (index, statement) in props.function.statements.iter().enumerate() {
                    <li aria-current={aria(props.running == Some(index))}
                        class={classes!(
                            (props.running == Some(index) && props.is_stopped).then_some("stopped"),
                            (props.hinted == Some(index)).then_some("hinted"),
                        )}>
                        <div class="lines">{ lines(statement, index, &syntax, props) }</div>
                        { row_buttons(statement, index, props, &onfocus) }
                    </li>
                }
            </ol>
            if let Some(closing) = syntax.closing() {
                <p>{ closing }</p>
            }
            { add_buttons(props, &onfocus) }
        </div>
    }
}

fn in_row(index: usize, selector: &str) -> String {
    format!("li:nth-child({}) {selector}", index + 1)
}

fn lines(
    statement: &Statement,
    index: usize,
    syntax: &FunctionSyntax,
    props: &EditorProps,
) -> Html {
    let size = (statement.kind != StatementKind::Move)
        .then(|| size_blank(statement, index, syntax, props));
    let pegs =
        (0..statement.pegs.len()).map(|place| peg_blank(statement, index, place, syntax, props));
    let mut blanks = size.into_iter().chain(pegs);
    html! {
        for line in syntax.lines(statement) {
            <div class={(line.depth > 0).then_some("inner")}>
                for (place, piece) in line.pieces.iter().enumerate() {
                    if place > 0 {
                        { blanks.next().unwrap_or_default() }
                    }
                    { coloured_code(piece, props.language, props.lang) }
                }
            </div>
        }
    }
}

fn size_blank(
    statement: &Statement,
    index: usize,
    syntax: &FunctionSyntax,
    props: &EditorProps,
) -> Html {
    let sizes = statement.kind.sizes();
    let onchoose = props.edit(move |statements, chosen: Option<usize>| {
        let size = chosen.and_then(|chosen| sizes.get(chosen).copied());
        statements[index] = statements[index].clone().with_size(size);
    });
    let blank = Blank {
        label: say!(props.lang, words::SIZE_BLANK, line = index + 1),
        choices: sizes.iter().map(|&size| syntax.size(size)).collect(),
        chosen: sizes.iter().position(|&size| Some(size) == statement.size),
        class: None,
        onchoose,
    };
    blank.view()
}

fn peg_blank(
    statement: &Statement,
    index: usize,
    place: usize,
    syntax: &FunctionSyntax,
    props: &EditorProps,
) -> Html {
    let chosen = statement.pegs[place];
    let onchoose = props.edit(move |statements, chosen: Option<usize>| {
        statements[index].pegs[place] = chosen.and_then(|chosen| PegRole::ALL.get(chosen).copied());
    });
    let role = PegRole::ALL[place].word(props.lang);
    let blank = Blank {
        label: say!(props.lang, words::PEG_BLANK, line = index + 1, role),
        choices: PegRole::ALL.map(|role| syntax.peg(role)).to_vec(),
        chosen: chosen.map(|role| role as usize),
        class: chosen.map(role_class),
        onchoose,
    };
    blank.view()
}

/// Only a statement of which there are too many can be removed, so that no press leaves the learner stuck.
fn row_buttons(
    statement: &Statement,
    index: usize,
    props: &EditorProps,
    onfocus: &Callback<String>,
) -> Html {
    let lang = props.lang;
    let line = index + 1;
    let count = props.function.statements.len();
    let swap_with = |other: usize, class: &'static str| {
        let onfocus = onfocus.clone();
        props.edit(move |statements, ()| {
            onfocus.emit(in_row(other, class));
            statements.swap(index, other);
        })
    };
    let remove = {
        let onfocus = onfocus.clone();
        props.edit(move |statements, ()| {
            onfocus.emit(in_row(index.saturating_sub(1), "select"));
            statements.remove(index);
        })
    };
    html! {
        <>
            <div class="order">
                <IconButton class="tool up" icon={icons::UP} label={say!(lang, words::MOVE_UP, line)} is_enabled={index > 0}
                    onpress={swap_with(index.saturating_sub(1), ".up")} />
                <IconButton class="tool down" icon={icons::DOWN} label={say!(lang, words::MOVE_DOWN, line)} is_enabled={line < count}
                    onpress={swap_with(line, ".down")} />
            </div>
            if props.function.count(statement.kind) > EditorProps::usual_count(statement.kind) {
                <IconButton icon={icons::CLOSE} label={say!(lang, words::REMOVE, line)} onpress={remove} />
            }
        </>
    }
}

/// An author's function may lack a statement. A base case is added at the top, and any other at the end.
fn add_buttons(props: &EditorProps, onfocus: &Callback<String>) -> Html {
    let function = &props.function;
    let has_room = function.statements.len() < Function::MOST_STATEMENTS;
    let is_missing = |&kind: &StatementKind| function.count(kind) < EditorProps::usual_count(kind);
    let button = |kind| {
        let onfocus = onfocus.clone();
        let onpress = props.edit(move |statements, ()| {
            let index = if kind == StatementKind::Base {
                0
            } else {
                statements.len()
            };
            onfocus.emit(in_row(index, "select"));
            statements.insert(index, Statement::blank(kind));
        });
        html! { <TextButton label={add_label(kind).get(props.lang)} is_enabled={has_room} {onpress} /> }
    };
    html! { <div class="button-row">{ for StatementKind::ALL.into_iter().filter(is_missing).map(button) }</div> }
}
