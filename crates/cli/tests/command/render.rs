//! The options of a figure, as flags.

use crate::shell::{path, prints, refusal, run};
use anystep_solver::{Fields, Lang, Options};
use resvg::tiny_skia::Pixmap;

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
    assert_eq!(sections(&svg), ["bits", "caption"]);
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
    for name in "panels code by event block board labels caption frames width background".split(' ')
    {
        let flag = format!("--{name} ");
        assert!(render.contains(&flag) && !state.contains(&flag), "{name}");
    }
}

fn png(name: &str, flags: &str) -> Pixmap {
    assert_eq!(prints(&format!("render {flags} -o {name}")), "");
    Pixmap::load_png(path(name)).unwrap()
}

#[test]
fn a_png_has_two_pixels_for_each_of_the_width_and_holds_the_figure_and_its_words() {
    let picture = png("phone.png", "-n 3 --step 4 --width 360");
    assert_eq!(picture.width(), 720);
    assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
    let columns_of = |colour: [u8; 3]| {
        let pixels = (0..).zip(picture.pixels());
        let alike =
            pixels.filter(|(_, pixel)| [pixel.red(), pixel.green(), pixel.blue()] == colour);
        alike.map(|(place, _)| place % 720).collect::<Vec<u32>>()
    };
    // The largest disk is on the last peg.
    let largest = columns_of([0x27, 0x7c, 0x98]);
    assert!(largest.len() > 1000 && largest.iter().all(|&x| x > 470));

    let words = png(
        "words.PNG",
        "--board off --panels pegs --caption none --background none",
    );
    assert_eq!(words.width(), 1280);
    let painted = words
        .pixels()
        .iter()
        .filter(|pixel| pixel.alpha() > 0)
        .count();
    assert!(
        (300..words.pixels().len() / 10).contains(&painted),
        "{painted}"
    );
}

#[test]
fn a_png_is_refused_if_no_font_has_its_letters() {
    // This code point is not assigned.
    let message = refusal("render --caption a\u{50000} -o letters.png", "");
    assert!(
        message.contains("No installed font has the letters") && message.contains('\u{50000}'),
        "{message}"
    );
    assert!(!path("letters.png").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_png_is_refused_without_any_font() {
    use crate::shell::{command, finish, start};

    let config = path("no-fonts.conf");
    std::fs::write(
        &config,
        "<fontconfig><dir>no-such-folder</dir></fontconfig>",
    )
    .unwrap();
    let outcome = finish(start(
        command("render -o fontless.png").env("FONTCONFIG_FILE", config),
        "",
    ));
    assert_eq!(outcome.code, 2);
    assert!(outcome.stderr.contains("No font is installed"));
}
