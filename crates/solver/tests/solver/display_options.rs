//! The options that say how a solution is shown.

use anystep_solver::{Captioning, Fields, Lang, Options, Panel, Ui};

fn written(query: &str) -> String {
    match Options::parse(&Fields::from_query(query)) {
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
    let (_, refusals) = Options::parse_lenient(&Fields::from_query("n=3&step=99&event=9"));
    let names: Vec<&str> = refusals
        .iter()
        .map(|refusal| refusal.field.unwrap().name())
        .collect();
    assert_eq!(names, ["step"]);
}

#[test]
fn a_panel_that_the_puzzle_lacks_is_passed_over() {
    let options =
        Options::parse(&Fields::from_query("puzzle=stones&panels=tree,bits,code")).unwrap();
    assert_eq!(options.panels, Some(vec![Panel::Tree, Panel::Code]));
}

#[test]
fn an_authors_words_keep_their_case_and_lose_only_what_cannot_be_seen() {
    let view = Options::parse(&Fields::from_query(
        "n=3&UI=Minimal&board=Off&labels=+Src，Tmp+,+Dst&caption=+Two%0A%20%20<b>Disks%00+",
    ))
    .unwrap();
    assert_eq!(view.look.ui, Ui::Minimal);
    assert!(!view.look.has_board);
    assert_eq!(view.look.peg_names.to_string(), "Src,Tmp,Dst");
    assert_eq!(view.look.caption, Captioning::Own("Two <b>Disks".into()));
    let again = Options::parse(&Fields::from_query(&view.fields().to_query())).unwrap();
    assert_eq!(again.look, view.look);
}

#[test]
fn lists_are_read_as_people_type_them() {
    for labels in ["1 2 3", "123", "1;2;3", "1、2、3", "1,2,3,4"] {
        assert_eq!(
            written(&format!("labels={labels}")),
            written("labels=1,2,3")
        );
    }
    for frames in ["0,3,7", "0 3 7", "０；３；７", "0; 3; 7;", "0;3;3;2^3-1"] {
        assert_eq!(
            written(&format!("frames={frames}")),
            written("frames=0;3;7")
        );
    }
    assert_eq!(written("n=12&frames=1,024"), written("n=12&frames=1024"));
    assert_eq!(
        written("ui=full&board=on&labels=A,B,C&caption=&frames="),
        written("")
    );
}

#[test]
fn frames_take_ranges_and_are_written_with_them() {
    let frames =
        |query| Options::parse(&Fields::from_query(query)).map(|options| options.look.frames);
    let steps = |steps: &[u32]| Ok(steps.iter().map(|&step| step.into()).collect());
    assert_eq!(frames("n=5&frames=0..3;31"), steps(&[0, 1, 2, 3, 31]));
    assert_eq!(frames("n=5&frames=0..2, 7"), steps(&[0, 1, 2, 7]));
    assert_eq!(frames("n=5&frames=end-1 .. end"), steps(&[30, 31]));
    assert_eq!(frames("n=5&frames=2^4..2^4+1"), steps(&[16, 17]));
    assert_eq!(frames("n=5&frames=4;3..5"), steps(&[4, 3, 5]));
    assert_eq!(frames("n=6&frames=0..end").unwrap().len(), 64);
    assert!(written("n=5&frames=0;1;2;3;7;8;31").ends_with("frames=0..3%3B7%3B8%3B31"));
    for (query, code) in [
        ("n=7&frames=0..64", "too-long"),
        ("n=10000&frames=0..end", "too-long"),
        ("n=3&frames=5..2", "bad-range"),
        ("n=3&frames=0..8", "past-end"),
        ("n=3&range=2..6&frames=1..4", "outside-range"),
    ] {
        let error = frames(query).unwrap_err();
        assert_eq!(error.code(), code, "{query}");
        assert!(error.to_string().starts_with("frames “"), "{error}");
    }
}

#[test]
fn each_look_has_a_limit_that_its_message_states() {
    let steps = |count: u32| Vec::from_iter((0..count).map(|step| step.to_string())).join(";");
    let cases = [
        (format!("labels=a,b,{}", "x".repeat(16)), "x", "up to 16"),
        (format!("caption={}", "塔".repeat(200)), "塔", "up to 200"),
        (format!("n=7&frames={}", steps(64)), ";70", "up to 64"),
    ];
    for (longest, more, limit) in cases {
        assert!(written(&longest).starts_with("puzzle="), "{longest}");
        let message = written(&format!("{longest}{more}"));
        assert!(message.contains(limit), "{message}");
    }
    assert!(written("labels=a,b").contains("leaves a peg without a name"));
    assert!(written("labels=a,b,a").contains("gives two pegs the same name"));
    assert!(written("n=3&frames=1;8").starts_with("frames “8”"));
}

#[test]
fn a_range_with_a_dash_is_shown_its_right_form() {
    assert!(written("n=6&range=10-30").contains("10..30"));
}

#[test]
fn an_attempt_without_moves_is_absent() {
    for attempt in [",", "from2", "undo0"] {
        let view = Options::parse(&Fields::from_query(&format!("attempt={attempt}"))).unwrap();
        assert_eq!(view.attempt, None);
    }
}
