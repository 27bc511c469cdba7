mod attempts;
mod drafts;
mod folders;
mod snippets;

use super::choices::Way;
use super::draft::{Draft, Source};
use super::handout::Handout;
use anystep_model::{Model, Surroundings};
use anystep_solver::{Field, Fields, Panel, Theme};

const OWN_PAGE: &str = "https://blog.example/anystep/index.html";

/// The dialog, opened on the page at an address.
struct Dialog {
    source: Source,
    draft: Draft,
}

fn source(query: &str) -> Source {
    let surroundings = Surroundings {
        panels: &[Panel::Calls],
        ..Surroundings::default()
    };
    Source::of(
        &Model::new(&Fields::from_query(query), surroundings),
        Theme::Auto,
    )
}

impl Dialog {
    fn open(query: &str) -> Dialog {
        let source = source(query);
        let draft = Draft::new(&source, String::new());
        Dialog { source, draft }
    }

    fn reopen(self, query: &str) -> Dialog {
        let source = source(query);
        let draft = self.draft.reopened(&self.source, &source);
        Dialog { source, draft }
    }

    fn fill(&mut self, name: Field, text: &str) {
        self.draft.typed.set(name, Some(text));
    }

    fn handout(&mut self, way: Way) -> Handout {
        self.draft.way = way;
        Handout::new(&self.draft, &self.source, OWN_PAGE)
    }

    fn query(&mut self, way: Way) -> String {
        self.handout(way).reading.options.fields().to_query()
    }

    fn snippet(&mut self, way: Way) -> String {
        self.handout(way).snippet.unwrap()
    }
}
