mod attempts;
mod drafts;
mod exercises;
mod folders;
mod lists;
mod snippets;

use super::choices::{Preset, ShareMethod};
use super::draft::{Draft, PlayerSnapshot};
use super::output::ShareOutput;
use anystep_common::bridge::SharedPlayer;
use anystep_model::{Model, Surroundings};
use anystep_solver::{Field, Fields, Panel, Theme};

const OWN_PAGE: &str = "https://blog.example/anystep/index.html";

/// The dialog, opened on the page at an address and set to the full player.
struct Dialog {
    snapshot: PlayerSnapshot,
    draft: Draft,
}

fn snapshot(query: &str) -> PlayerSnapshot {
    let surroundings = Surroundings {
        panels: &[Panel::Calls],
        ..Surroundings::default()
    };
    let model = Model::new(&Fields::from_query(query), surroundings);
    PlayerSnapshot::of(&SharedPlayer::of(&model), surroundings, Theme::Auto)
}

impl Dialog {
    fn open(query: &str) -> Dialog {
        let snapshot = snapshot(query);
        let mut draft = Draft::new(&snapshot, String::new());
        draft.choose(Preset::Full);
        Dialog { snapshot, draft }
    }

    fn reopen(self, query: &str) -> Dialog {
        let snapshot = snapshot(query);
        let draft = self.draft.reopened(&self.snapshot, &snapshot);
        Dialog { snapshot, draft }
    }

    fn fill(&mut self, name: Field, text: &str) {
        self.draft.typed.set(name, Some(text));
    }

    fn output(&mut self, method: ShareMethod) -> ShareOutput {
        self.draft.method = method;
        ShareOutput::new(&self.draft, &self.snapshot, OWN_PAGE)
    }

    fn query(&mut self, method: ShareMethod) -> String {
        self.output(method).parsed.options.fields().to_query()
    }

    fn snippet(&mut self, method: ShareMethod) -> String {
        self.output(method).snippet.unwrap()
    }
}
