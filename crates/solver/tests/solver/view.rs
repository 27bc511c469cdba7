//! The options that say how a solution is shown.

use anystep_solver::view::{Panel, ViewOptions};
use anystep_solver::{Fields, Lang, Options};

fn written(query: &str) -> String {
    match ViewOptions::parse(&Fields::from_query(query)) {
        Ok(view) => view.fields().to_query(),
        Err(refusal) => refusal.message(Lang::En),
    }
}

#[test]
fn untidy_settings_mean_the_same_and_defaults_are_left_out() {
    assert_eq!(
        written("n=3&Code=+Python&BY=ＣＡＬＬ&block=２&event=1&panels=Tree,+code"),
        "puzzle=hanoi&n=3&step=0&panels=tree,code&code=python&by=call&event=1&block=2"
    );
    assert_eq!(
        written("n=3&code=pseudo&by=move&block=1&event=0"),
        written("n=3&code&by=&block=+&event")
    );
}

#[test]
fn a_bad_setting_is_named_with_what_is_valid() {
    let cases = [
        (
            "code=rust",
            "code “rust” is not known. Use one of: pseudo, python, cpp, java, javascript.",
        ),
        ("by=line", "by “line” is not known. Use one of: move, call."),
        ("block=0", "block “0” is too small. Use 1 to 10,000."),
        ("n=3&step=3&event=3", "event “3” is too large. Use 0 to 2."),
        (
            "n=3&step=1&block=2&event=1",
            "event “1” is too large. Use 0.",
        ),
    ];
    for (query, message) in cases {
        assert_eq!(written(query), message);
    }
}

#[test]
fn an_event_is_not_judged_against_a_refused_step() {
    let (_, refusals) = ViewOptions::salvage(&Fields::from_query("n=3&step=99&event=9"));
    let names: Vec<&str> = refusals.iter().map(|refusal| refusal.name.name()).collect();
    assert_eq!(names, ["step"]);
}

#[test]
fn the_basic_options_pass_over_what_they_cannot_hold() {
    let fields = Fields::from_query("puzzle=stones&panels=tree,bits,code&by=call&block=x");
    let basic = Options::parse(&fields).unwrap();
    assert_eq!(basic.panels, Some(vec![anystep_solver::Panel::Code]));
    let (view, _) = ViewOptions::salvage(&fields);
    assert_eq!(view.panels, Some(vec![Panel::Tree, Panel::Code]));
}
