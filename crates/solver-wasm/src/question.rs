//! The spec and the step that a caller asks about.

use crate::failure::Failure;
use crate::values::{self, Entry};
use anystep_solver::{Error, Field, Fields, Lang, MAX_TEXT, Puzzle, Step, parse_puzzle};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

const HEX_DIGITS_IN_U32: usize = 8;

pub struct Question {
    pub puzzle: Rc<dyn Puzzle>,
    /// The language of the solver's messages.
    lang: Lang,
}

impl Question {
    pub fn read(spec: &JsValue) -> Result<Question, Failure> {
        let mut fields = Fields::default();
        // Its message must wait for `lang`, which may come later.
        let mut unknown_option = None;
        for Entry { key, value } in values::entries(spec, "The spec")? {
            match Field::named(&key) {
                Some(option) => fields.set(option, Some(&values::text(&value, option.name())?)),
                None => unknown_option = Some(Error::unknown_option(&key)),
            }
        }
        let tag = fields.get(Field::Lang);
        let lang = tag.and_then(Lang::from_tag).unwrap_or(Lang::En);
        if let Some(error) = unknown_option {
            return Err(Failure::refused(&error, lang));
        }
        let puzzle = cached_puzzle(fields)
            .map_err(|error| Failure::new(error.code(), error.message(lang)))?;
        Ok(Question { puzzle, lang })
    }

    /// `parse` is the solver's `parse_step` or `parse_move`.
    pub fn read_step(
        &self,
        value: &JsValue,
        parse: fn(&str, &Step) -> Result<Step, Error>,
    ) -> Result<Step, Failure> {
        // Hexadecimal costs no division on either side, and both parsers accept the number of any move.
        let hex = values::bigint_digits(value, 16);
        if let Some(step) = hex.as_deref().and_then(step_from_hex)
            && self.puzzle.has_move(&step)
        {
            return Ok(step);
        }
        // A message should quote decimal digits, unless they would be slow to find and refused as too long anyway.
        let typed = match hex {
            Some(hex) if hex.len() > MAX_TEXT => hex,
            _ => values::text(value, "The step")?,
        };
        parse(&typed, self.puzzle.total()).map_err(|error| Failure::refused(&error, self.lang))
    }
}

/// `None` for a negative number.
fn step_from_hex(hex: &str) -> Option<Step> {
    let mut words = Vec::new();
    for digits in hex.as_bytes().rchunks(HEX_DIGITS_IN_U32) {
        let digits = str::from_utf8(digits).ok()?;
        words.push(u32::from_str_radix(digits, 16).ok()?);
    }
    Some(Step::from_words(words))
}

/// Callers ask about one puzzle again and again, and some totals take long to find.
fn cached_puzzle(fields: Fields) -> Result<Rc<dyn Puzzle>, Error> {
    struct Cached {
        fields: Fields,
        puzzle: Rc<dyn Puzzle>,
    }
    thread_local! {
        static LAST: RefCell<Option<Cached>> = const { RefCell::new(None) };
    }

    LAST.with_borrow_mut(|last| {
        if let Some(cached) = last
            && cached.fields == fields
        {
            return Ok(Rc::clone(&cached.puzzle));
        }
        let puzzle = parse_puzzle(&fields)?;
        *last = Some(Cached {
            fields,
            puzzle: Rc::clone(&puzzle),
        });
        Ok(puzzle)
    })
}
