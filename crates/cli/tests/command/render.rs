//! The options of a figure, as flags.

use crate::shell::{prints, refusal, run};
use anystep_solver::{Fields, Lang, Options};

fn sections(svg: &str) -> Vec<&str> {
    let named = svg.split("data-section=\"").skip(1);
    named.map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn the_flags_shape_the_figure() {
    let svg = prints("render -n 3 --step 4 --panels pegs,tree,code --code python --labels L,M,R");
    assert_eq!(sections(&svg), ["board", "caption", "tree", "pegs", "code"]);
    assert!(svg.contains(">Move 4 of 7: disk 3, L → R<"));
    assert!(svg.contains(">def<"));

    let svg = prints("render --board off --panels bits --caption <Fig> --ui none");
    assert_eq!(sections(&svg), ["caption", "bits"]);
    assert!(svg.contains(">&lt;Fig&gt;<"));
    assert_eq!(sections(&prints("render --caption none")), ["board"]);
    assert!(prints("render -n 3 --by call --event 2").contains(">Call: 2 disks · A → B<"));
}

#[test]
fn blocks_make_an_animation_of_64_disks_short_enough() {
    let svg = prints("render -n 64 --block 63 --range 0..end");
    assert!(svg.contains("63 disks as one, B → C"));
}

#[test]
fn a_bad_flag_gets_the_parsers_message() {
    for option in [
        "panels=trees",
        "code=cobol",
        "by=leap",
        "event=99",
        "block=0",
        "ui=some",
        "board=maybe",
        "labels=a,a,b",
        "frames=0;99",
    ] {
        let refused = Options::parse(&Fields::from_query(option));
        let message = refused.err().unwrap().message(Lang::ZhHans);
        let line = format!("render --{option} --lang zh-Hans");
        assert_eq!(refusal(&line, ""), format!("anystep: {message}\n"));
    }
    assert!(refusal("render --board off", "").contains("a picture needs a panel"));
}

#[test]
fn a_limited_speed_is_told_on_standard_error() {
    let outcome = run("render -n 2 --range 0..end --speed 1000", "");
    let notice = "anystep: An animation plays 0.1 to 50 moves a second, so this one plays at 50.\n";
    assert_eq!(outcome.stderr, notice);
    assert_eq!(outcome.code, 0);
    assert_eq!(
        outcome.stdout,
        prints("render -n 2 --range 0..end --speed 50")
    );
    assert!(prints("render -n 2 --speed 1000").starts_with("<svg"));
}

#[test]
fn only_the_help_of_render_lists_a_figures_flags() {
    let render = prints("render --help");
    let state = prints("state --help");
    for name in "panels code by event block board labels caption frames".split(' ') {
        let flag = format!("--{name} ");
        assert!(render.contains(&flag) && !state.contains(&flag), "{name}");
    }
}
