//! JavaScript values as the solver's, or an error with a stable code.

use anystep_solver::{Cell, Error, Field, Fields, Lang, Puzzle, Row, Spec, State, Step, Towers};
use js_sys::{Array, BigInt, Number, Object, Reflect};
use serde::Deserialize;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: impl Into<String>) -> Failure {
        Failure {
            code,
            message: message.into(),
        }
    }

    fn of(error: &Error, lang: Lang) -> Failure {
        Failure::new(error.code(), error.message(lang))
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> JsValue {
        let error = js_sys::Error::new(&failure.message);
        let _ = Reflect::set(&error, &"code".into(), &failure.code.into());
        error.into()
    }
}

/// Everything goes through the one parser as text, so no number can wrap on its way in.
fn text(value: &JsValue, name: &str) -> Result<String, Failure> {
    let digits = match value.as_f64() {
        Some(number) if number.abs() > MAX_SAFE_INTEGER => {
            let message = format!(
                "{name} is above 2^53 − 1, where a number has lost digits. Pass a string or a BigInt."
            );
            return Err(Failure::new("unsafe-number", message));
        }
        Some(_) => value
            .unchecked_ref::<Number>()
            .to_string_with_radix(10)
            .ok(),
        None => value
            .dyn_ref::<BigInt>()
            .and_then(|number| number.to_string(10).ok()),
    };
    let text = digits
        .map(String::from)
        .or_else(|| value.as_string())
        .or_else(|| Some(value.as_bool()?.to_string()));
    text.ok_or_else(|| {
        Failure::new(
            "wrong-type",
            format!("{name} must be a string, a BigInt or a safe integer."),
        )
    })
}

/// The entries of a plain object, without those that are `undefined` or `null`.
fn entries(object: &JsValue, name: &str) -> Result<Vec<(String, JsValue)>, Failure> {
    // A Map or a class may hold values that have no entry, and would be read as the default puzzle.
    let is_root = |parent: Object| parent.is_null() || Object::get_prototype_of(&parent).is_null();
    if !object.is_object() || !is_root(Object::get_prototype_of(object)) {
        return Err(Failure::new(
            "wrong-type",
            format!("{name} must be a plain object."),
        ));
    }
    let pairs = Object::entries(object.unchecked_ref::<Object>())
        .into_iter()
        .map(JsCast::unchecked_into::<Array>);
    let pairs = pairs.map(|pair| (pair.get(0).as_string().unwrap_or_default(), pair.get(1)));
    Ok(pairs
        .filter(|(_, value)| !value.is_null_or_undefined())
        .collect())
}

#[derive(Clone)]
pub struct Question {
    pub puzzle: Rc<dyn Puzzle>,
    lang: Lang,
}

thread_local! {
    /// Callers ask about one puzzle again and again, and some totals take long to find.
    static LAST: RefCell<Option<(Fields, Question)>> = const { RefCell::new(None) };
}

impl Question {
    pub fn read(spec: &JsValue) -> Result<Question, Failure> {
        let mut fields = Fields::default();
        let mut unknown = None;
        for (name, value) in entries(spec, "The spec")? {
            match Field::named(&name) {
                Ok(field) => fields.set(field, Some(&text(&value, field.name())?)),
                Err(error) => unknown = Some(error),
            }
        }
        let lang = fields
            .get(Field::Lang)
            .and_then(Lang::from_tag)
            .unwrap_or_default();
        if let Some(error) = unknown {
            return Err(Failure::of(&error, lang));
        }
        LAST.with_borrow_mut(|last| {
            if let Some((_, question)) = last.as_ref().filter(|(known, _)| *known == fields) {
                return Ok(question.clone());
            }
            let puzzle = Spec::parse(&fields)
                .map_err(|error| Failure::of(&error, lang))?
                .puzzle();
            Ok(last.insert((fields, Question { puzzle, lang })).1.clone())
        })
    }

    pub fn step(
        &self,
        value: &JsValue,
        parse: fn(&str, &Step) -> Result<Step, Error>,
    ) -> Result<Step, Failure> {
        // Hexadecimal costs no division on either side. If it is refused, the message should quote decimal digits.
        let hex = value
            .dyn_ref::<BigInt>()
            .and_then(|number| number.to_string(16).ok())
            .map(String::from);
        let word = |digits: &[u8]| u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
        let words = hex.as_ref().and_then(|hex| {
            hex.as_bytes()
                .rchunks(8)
                .map(word)
                .collect::<Option<Vec<u32>>>()
        });
        if let Some(step) = words
            .map(Step::from_words)
            .filter(|step| self.puzzle.has_move(step))
        {
            return Ok(step);
        }
        let typed = match hex.filter(|hex| hex.len() > anystep_solver::MAX_TEXT) {
            Some(hex) => hex,
            None => text(value, "The step")?,
        };
        parse(&typed, self.puzzle.total()).map_err(|error| Failure::of(&error, self.lang))
    }
}

#[derive(Deserialize)]
struct StateIn {
    pegs: Option<Vec<Vec<u32>>>,
    row: Option<String>,
}

/// A position with the same pieces as `start`.
pub fn read_state(value: JsValue, start: &State) -> Result<State, Failure> {
    let given = serde_wasm_bindgen::from_value::<StateIn>(value).ok();
    match start {
        State::Towers(start) => {
            let towers = given.and_then(|given| Towers::from_stacks(&given.pegs?));
            let (pegs, disks) = (start.pegs(), start.disks());
            towers.filter(|towers| (towers.pegs(), towers.disks()) == (pegs, disks)).map(State::Towers).ok_or_else(
                || format!("Give {{ pegs }} as {pegs} lists that hold each of the {disks} disks once, largest first."),
            )
        }
        State::Row(start) => {
            let (row, cells) = (given.and_then(|given| Row::parse(given.row?.trim())), start.cells().len());
            let count = |row: &Row, kind| row.cells().iter().filter(|&&cell| cell == kind).count();
            let is_whole = |row: &Row| {
                [Cell::White, Cell::Black, Cell::Gap].into_iter().all(|kind| count(row, kind) == count(start, kind))
                    && row.cell(row.gap() + 1) == Some(Cell::Gap)
            };
            let row = row.filter(is_whole).map(State::Row);
            row.ok_or_else(|| format!("Give {{ row }} as {cells} cells: as many o as *, and one gap, --."))
        }
    }
    .map_err(|advice| Failure::new("bad-state", format!("That is not a position of this puzzle. {advice}")))
}

/// `skip` and `limit`.
pub fn read_window(window: &JsValue) -> Result<(u32, u32), Failure> {
    let (mut skip, mut limit) = (0, 100);
    if window.is_null_or_undefined() {
        return Ok((skip, limit));
    }
    for (name, value) in entries(window, "The window")? {
        let count = value
            .as_f64()
            .filter(|count| *count >= 0.0 && count.trunc() == *count);
        let count = count
            .ok_or_else(|| Failure::new("bad-window", "skip and limit are whole numbers from 0."));
        match name.as_str() {
            "skip" => skip = count? as u32,
            "limit" => limit = count? as u32,
            _ => {
                return Err(Failure::new(
                    "unknown-option",
                    "The window takes only skip and limit.",
                ));
            }
        }
    }
    Ok((skip, limit))
}
