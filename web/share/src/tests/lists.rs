use super::Dialog;
use crate::choices::{Preset, ShareMethod};
use crate::parsed::ParsedDraft;
use crate::row_text;
use anystep_solver::Field;

fn all_steps(query: &str) -> ParsedDraft {
    let mut dialog = Dialog::open(query);
    dialog.draft.choose(Preset::AllSteps);
    dialog.output(ShareMethod::Element).parsed
}

#[test]
fn all_steps_are_listed_up_to_64_and_more_are_told_of() {
    for (query, frames) in [
        ("n=4", Some("0..15")),
        ("n=6", Some("0..63")),
        ("n=7", None),
        ("n=7&range=5..68&step=5", Some("5..68")),
        ("n=7&range=5..69&step=5", None),
        ("n=4&block=3", Some("0;7;8;15")),
        ("n=4&frames=0;8&panels=steps", Some("0;8")),
    ] {
        let parsed = all_steps(query);
        assert_eq!(
            parsed.options.fields().get(Field::Frames),
            frames,
            "{query}"
        );
        assert_eq!(parsed.has_unlisted_steps, frames.is_none(), "{query}");
    }
}

#[test]
fn the_rows_as_text_are_the_textbooks() {
    let rows = "0  oooo****--\n1  ooo--***o*\n2  ooo*o**--*\n3  o--*o**oo*\n4  o*o*o*--o*\n5  --o*o*o*o*\n";
    assert_eq!(
        row_text::of(&all_steps("puzzle=stones&n=4")).as_deref(),
        Some(rows)
    );
    assert_eq!(row_text::of(&all_steps("n=4")), None);
}
