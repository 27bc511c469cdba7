//! The author's draft, and the snapshot of the player that it is based on.

use super::draft::{Draft, PlayerSnapshot};
use std::rc::Rc;

#[derive(Clone)]
pub struct DraftState {
    pub snapshot: Rc<PlayerSnapshot>,
    pub draft: Rc<Draft>,
}

impl DraftState {
    pub fn new(snapshot: PlayerSnapshot, folder: String) -> DraftState {
        DraftState::fitted(Draft::new(&snapshot, folder), snapshot)
    }

    /// Updates the state as the dialog reopens.
    pub fn reopened(&self, snapshot: PlayerSnapshot) -> DraftState {
        let draft = (*self.draft).clone();
        let snapshot = snapshot.fitted_to(&draft);
        DraftState::fitted(draft.reopened(&self.snapshot, &snapshot), snapshot)
    }

    pub fn edited(&self, draft: Draft) -> DraftState {
        DraftState::fitted(draft, (*self.snapshot).clone())
    }

    /// Another use of the attempt changes the snapshot, and the draft follows that as it follows the page.
    fn fitted(draft: Draft, before: PlayerSnapshot) -> DraftState {
        let snapshot = before.fitted_to(&draft);
        let draft = if snapshot == before {
            draft
        } else {
            draft.reopened(&before, &snapshot)
        };
        DraftState {
            snapshot: snapshot.into(),
            draft: draft.into(),
        }
    }
}
