//! The author's draft, and the snapshot of the player that it is based on.

use super::draft::{Draft, Source};
use std::rc::Rc;

#[derive(Clone)]
pub struct Work {
    pub source: Rc<Source>,
    pub draft: Rc<Draft>,
}

impl Work {
    pub fn new(source: Source, folder: String) -> Work {
        Work::fitted(Draft::new(&source, folder), source)
    }

    /// Updates the state as the dialog reopens.
    pub fn reopened(&self, source: Source) -> Work {
        let draft = (*self.draft).clone();
        let source = source.fitted_to(&draft);
        Work::fitted(draft.reopened(&self.source, &source), source)
    }

    pub fn edited(&self, draft: Draft) -> Work {
        Work::fitted(draft, (*self.source).clone())
    }

    /// Another use of the attempt changes the snapshot, and the draft follows that as it follows the page.
    fn fitted(draft: Draft, before: Source) -> Work {
        let source = before.fitted_to(&draft);
        let draft = if source == before {
            draft
        } else {
            draft.reopened(&before, &source)
        };
        Work {
            source: source.into(),
            draft: draft.into(),
        }
    }
}
