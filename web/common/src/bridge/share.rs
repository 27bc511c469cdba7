//! What the page and Share tell each other.

use super::Message;
use crate::attempt::{AttemptUse, AttemptVariants};
use anystep_model::Model;
use anystep_solver::{Fields, Lang};

#[derive(Clone, Debug, PartialEq)]
pub struct ShareInput {
    pub lang: Lang,
    /// `None` while the dialog is closed.
    pub player: Option<SharedPlayer>,
}

/// What the page's player shows.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedPlayer {
    pub fields: Fields,
    /// The fields alone would lose an attempt that is too long for its option.
    pub attempt: Option<AttemptVariants>,
}

/// The reader has closed the dialog.
#[derive(Debug, PartialEq)]
pub struct ShareClosed;

impl SharedPlayer {
    pub fn of(model: &Model) -> SharedPlayer {
        SharedPlayer {
            fields: model.options().fields(),
            attempt: AttemptVariants::of(model),
        }
    }
}

impl Message for ShareInput {
    fn encode(&self) -> Vec<String> {
        let mut texts = vec![self.lang.tag().to_owned()];
        let Some(player) = &self.player else {
            return texts;
        };
        texts.push(player.fields.to_query());
        if let Some(attempt) = &player.attempt {
            let query = |wanted| {
                attempt
                    .fields(wanted)
                    .map(Fields::to_query)
                    .unwrap_or_default()
            };
            texts.extend(
                [
                    AttemptUse::Continue,
                    AttemptUse::Replay,
                    AttemptUse::LeaveOut,
                ]
                .map(query),
            );
            texts.push((attempt.usual == AttemptUse::Continue).to_string());
        }
        texts
    }

    fn decode(texts: &[&str]) -> Option<Self> {
        let (lang, player) = texts.split_first()?;
        let player = player.split_first().map(|(query, attempt)| SharedPlayer {
            fields: Fields::from_query(query),
            attempt: decode_attempt(attempt),
        });
        Some(ShareInput {
            lang: Lang::from_tag(lang)?,
            player,
        })
    }
}

fn decode_attempt(texts: &[&str]) -> Option<AttemptVariants> {
    let &[continued, replay, leave_out, is_in_hand] = texts else {
        return None;
    };
    let unless_empty = |query: &str| (!query.is_empty()).then(|| Fields::from_query(query));
    Some(AttemptVariants {
        continued: unless_empty(continued),
        replay: unless_empty(replay),
        leave_out: Fields::from_query(leave_out),
        usual: if is_in_hand.parse().ok()? {
            AttemptUse::Continue
        } else {
            AttemptUse::LeaveOut
        },
    })
}

impl Message for ShareClosed {
    fn encode(&self) -> Vec<String> {
        Vec::new()
    }

    fn decode(_: &[&str]) -> Option<Self> {
        Some(ShareClosed)
    }
}
