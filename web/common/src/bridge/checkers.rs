//! What the page and the checkers tell each other.

use super::{Message, named};
use crate::address::View;
use crate::assignment::AssignmentForm;
use anystep_scene::Shade;
use anystep_solver::{CodeLanguage, Fields, Lang};

#[derive(Clone, Debug, PartialEq)]
pub struct CheckersInput {
    pub view: View,
    pub lang: Lang,
    pub shade: Shade,
    pub reduces_motion: bool,
    /// The code panel's language.
    pub code: CodeLanguage,
    pub assignment: AssignmentForm,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckersEvent {
    Show(View),
    SetCode(CodeLanguage),
    Assign(AssignmentForm),
    /// Opens a puzzle in the main view.
    Open(Box<Fields>),
}

fn view_name(view: View) -> &'static str {
    view.parameter().unwrap_or_default()
}

fn assignment(n: &str, to: &str) -> AssignmentForm {
    AssignmentForm {
        n: n.to_owned(),
        to: to.to_owned(),
    }
}

impl Message for CheckersInput {
    fn encode(&self) -> Vec<String> {
        let texts = [
            view_name(self.view),
            self.lang.tag(),
            self.shade.name(),
            &self.reduces_motion.to_string(),
            self.code.name(),
            &self.assignment.n,
            &self.assignment.to,
        ];
        texts.map(str::to_owned).into()
    }

    fn decode(texts: &[&str]) -> Option<Self> {
        let &[view, lang, shade, reduces_motion, code, n, to] = texts else {
            return None;
        };
        Some(CheckersInput {
            view: named(&View::ALL, view_name, view)?,
            lang: Lang::from_tag(lang)?,
            shade: named(&[Shade::Light, Shade::Dark], Shade::name, shade)?,
            reduces_motion: reduces_motion.parse().ok()?,
            code: named(CodeLanguage::ALL, CodeLanguage::name, code)?,
            assignment: assignment(n, to),
        })
    }
}

impl Message for CheckersEvent {
    fn encode(&self) -> Vec<String> {
        match self {
            Self::Show(view) => vec!["show".into(), view_name(*view).into()],
            Self::SetCode(code) => vec!["code".into(), code.name().into()],
            Self::Assign(form) => vec!["assign".into(), form.n.clone(), form.to.clone()],
            Self::Open(fields) => vec!["open".into(), fields.to_query()],
        }
    }

    fn decode(texts: &[&str]) -> Option<Self> {
        match *texts {
            ["show", view] => named(&View::ALL, view_name, view).map(Self::Show),
            ["code", code] => named(CodeLanguage::ALL, CodeLanguage::name, code).map(Self::SetCode),
            ["assign", n, to] => Some(Self::Assign(assignment(n, to))),
            ["open", query] => Some(Self::Open(Fields::from_query(query).into())),
            _ => None,
        }
    }
}
