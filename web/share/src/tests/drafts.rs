use super::Dialog;
use crate::choices::{Preset, ShareMethod};
use crate::draft::Override;
use anystep_solver::{Field, Lang, Panel, Step, Theme};

#[test]
fn each_look_has_its_options_and_costs_the_others_nothing() {
    let mut dialog = Dialog::open("n=3&step=5&panels=tree");
    let looks = [
        (Preset::Still, "panels=tree&ui=none"),
        (
            Preset::AllSteps,
            "panels=steps&ui=none&board=off&frames=0..7",
        ),
        (Preset::Minimal, "panels=tree&ui=minimal"),
        (Preset::Full, "panels=tree"),
    ];
    for (preset, options) in looks {
        dialog.draft.wanted_preset = preset;
        assert_eq!(
            dialog.query(ShareMethod::Element),
            format!("puzzle=hanoi&n=3&step=5&{options}")
        );
    }
}

#[test]
fn a_link_keeps_the_open_panels_and_drops_the_look() {
    let mut dialog = Dialog::open("n=3");
    dialog.draft.wanted_preset = Preset::Minimal;
    assert_eq!(
        dialog.query(ShareMethod::Link),
        "puzzle=hanoi&n=3&step=0&panels=calls"
    );
    dialog.draft.parts_mut().panels.clear();
    assert_eq!(
        dialog.query(ShareMethod::Link),
        "puzzle=hanoi&n=3&step=0&panels=none"
    );
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=hanoi&n=3&step=0&ui=minimal"
    );
    dialog.draft.wanted_preset = Preset::AllSteps;
    assert_eq!(
        dialog.query(ShareMethod::Link),
        "puzzle=hanoi&n=3&step=0&panels=steps&frames=0..7"
    );
}

#[test]
fn only_an_iframe_takes_the_pages_language_and_theme_unasked() {
    let mut dialog = Dialog::open("n=3&panels=none&lang=zh-Hant&theme=dark");
    assert_eq!(
        dialog.query(ShareMethod::Iframe),
        "puzzle=hanoi&n=3&step=0&lang=zh-Hant&theme=dark"
    );
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=hanoi&n=3&step=0"
    );
    dialog.draft.lang = Override::Chosen(None);
    dialog.draft.theme = Override::Chosen(Theme::Light);
    for method in [ShareMethod::Iframe, ShareMethod::Element] {
        assert_eq!(dialog.query(method), "puzzle=hanoi&n=3&step=0&theme=light");
    }
}

#[test]
fn a_step_outside_the_range_is_refused_and_stays() {
    let mut dialog = Dialog::open("n=64&step=2^63&panels=none");
    dialog.fill(Field::Range, "0..7");
    for method in [
        ShareMethod::Link,
        ShareMethod::Element,
        ShareMethod::Iframe,
        ShareMethod::Picture,
    ] {
        let output = dialog.output(method);
        assert_eq!(output.snippet, None);
        assert_eq!(output.parsed.options.step, Step::power_of_two(63));
        assert_eq!(output.parsed.nearest_step, Some(7u32.into()));
        assert_eq!(
            output.parsed.errors[0].message(Lang::En),
            "Step “9223372036854775808” is outside the range. Use 0 to 7."
        );
    }
    // An animation has no step of its own.
    assert!(
        dialog
            .snippet(ShareMethod::Animation)
            .ends_with("n=64&step=0&range=0..7&panels=none)")
    );
}

#[test]
fn any_refused_field_withholds_every_snippet() {
    let faults: [fn(&mut Dialog); 6] = [
        |dialog| dialog.fill(Field::Range, "1-3"),
        |dialog| dialog.fill(Field::Labels, "1,1,2"),
        |dialog| dialog.fill(Field::Caption, &"x".repeat(201)),
        |dialog| dialog.fill(Field::Frames, "0;8"),
        |dialog| dialog.fill(Field::Range, "0..8"),
        |dialog| dialog.draft.folder = "javascript:alert(1)".into(),
    ];
    for fault in faults {
        let mut dialog = Dialog::open("n=3&panels=steps");
        assert!(
            ShareMethod::ALL
                .iter()
                .all(|&method| dialog.output(method).snippet.is_some())
        );
        fault(&mut dialog);
        assert!(
            ShareMethod::ALL
                .iter()
                .all(|&method| dialog.output(method).snippet.is_none())
        );
    }
}

#[test]
fn a_figure_of_nothing_is_refused() {
    let mut dialog = Dialog::open("n=3&panels=none");
    dialog.draft.parts_mut().has_board = false;
    assert_eq!(dialog.output(ShareMethod::Element).snippet, None);
    assert!(
        dialog
            .snippet(ShareMethod::Link)
            .ends_with("step=0&panels=none")
    );
}

#[test]
fn a_field_that_does_not_apply_is_not_read_and_keeps_its_text() {
    let mut dialog = Dialog::open("n=3&panels=none&autoplay&loop&mode=try&speed=4");
    dialog.fill(Field::Frames, "0;3");
    dialog.fill(Field::Caption, "Mine");
    dialog.draft.has_caption = false;
    assert_eq!(
        dialog.query(ShareMethod::Picture),
        "puzzle=hanoi&n=3&step=0&ui=none&caption=none"
    );
    dialog.draft.has_caption = true;
    dialog.draft.wanted_preset = Preset::AllSteps;
    assert!(
        dialog
            .query(ShareMethod::Picture)
            .ends_with("caption=Mine&frames=0%3B3")
    );
}

#[test]
fn an_event_belongs_to_the_pages_step() {
    let mut dialog = Dialog::open("n=3&by=call&event=2&panels=none");
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=hanoi&n=3&step=0&by=call&event=2"
    );
    dialog.fill(Field::Step, "end");
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=hanoi&n=3&step=7&by=call"
    );
}

#[test]
fn a_list_of_moves_is_shared_without_the_panels_that_explain_the_solution() {
    let mut dialog = Dialog::open("n=2&panels=tree,pegs");
    dialog.fill(Field::Range, "0..3");
    dialog = dialog.reopen("n=2&panels=pegs&moves=AC+AB");
    dialog.draft.parts_mut().panels.push(Panel::Tree);
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=hanoi&n=2&step=0&panels=pegs&moves=AC,AB"
    );
}

#[test]
fn reopening_keeps_the_authors_work_and_follows_the_page() {
    let mut dialog = Dialog::open("n=3&step=1&panels=tree");
    dialog.draft.wanted_preset = Preset::Minimal;
    dialog.draft.parts_mut().panels.clear();
    dialog.fill(Field::Labels, "1,2,3");
    dialog.fill(Field::Caption, "Mine");
    dialog.fill(Field::Range, "1..6");

    dialog = dialog.reopen("n=3&step=4&panels=tree");
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=hanoi&n=3&step=4&range=1..6&ui=minimal&labels=1,2,3&caption=Mine"
    );
    dialog = dialog.reopen("n=2&panels=bits");
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=hanoi&n=2&step=0&panels=bits&ui=minimal&labels=1,2,3"
    );
    dialog = dialog.reopen("puzzle=hanoi-multipeg&n=2&panels=none");
    assert!(
        dialog
            .snippet(ShareMethod::Link)
            .ends_with("step=0&panels=none")
    );
}

#[test]
fn a_still_has_no_panel_that_nobody_asked_for_and_is_not_played_with() {
    let mut dialog = Dialog::open("n=3&mode=try");
    dialog.draft.choose(Preset::Still);
    assert!(
        dialog
            .snippet(ShareMethod::Element)
            .contains(r#"step="0" ui="none">"#)
    );
    assert!(
        dialog
            .snippet(ShareMethod::Link)
            .ends_with("step=0&panels=calls")
    );
}
