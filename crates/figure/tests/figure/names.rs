//! File names.

use crate::{EVERY_PANEL, figure};
use anystep_figure::Format;
use std::collections::BTreeMap;

const FORMATS: [Format; 4] = [Format::Svg, Format::Png, Format::Gif, Format::AnimatedSvg];

#[test]
fn a_name_says_what_it_can_in_words() {
    let name = |query, format| figure(query).file_name(format);
    assert_eq!(name("n=3&step=5", Format::Png), "hanoi-3-step-5.png");
    assert_eq!(name("n=3&step=5", Format::Gif), "hanoi-3.gif");
    assert_eq!(
        name("n=3&range=2..6", Format::AnimatedSvg),
        "hanoi-3-steps-2-6-animated.svg"
    );
    assert_eq!(
        name(
            "n=4&to=B&panels=tree,code&code=cpp&theme=dark&lang=zh",
            Format::Svg
        ),
        "hanoi-4-to-b-step-0-tree-code-cpp-dark-zh-hans.svg"
    );
    assert_eq!(
        name("n=64&step=2^63", Format::Png),
        "hanoi-64-step-9223372036854775808.png"
    );
}

#[test]
fn what_a_picture_does_not_show_leaves_its_name_alone() {
    let idle =
        "n=3&autoplay&loop&mode=try&ui=none&code=java&speed=9&theme=light&lang=en&panels=none";
    assert_eq!(figure(idle).file_name(Format::Png), "hanoi-3-step-0.png");
}

#[test]
fn different_figures_get_different_short_safe_names() {
    let long =
        format!("puzzle=hanoi-adjacent&n=10000&step=2^9000&range=2^8999..2^9001&{EVERY_PANEL}");
    let bases = ["n=5&step=3&panels=code,steps", &long];
    let changes = [
        "",
        "n=9999",
        "puzzle=hanoi-cyclic",
        "labels=1,2,3",
        "labels=a,b,c",
        "caption=../a",
        "caption=../A",
        "caption=none",
        "board=off",
        "by=call",
        "block=2",
        "code=java",
        "panels=tree",
        "theme=dark",
        "lang=zh-Hans",
        "lang=zh-Hant",
    ];
    let others = [
        "n=3",
        "n=3&to=B",
        "n=3&moves=AB AC",
        "n=3&moves=AC AB",
        "n=3&panels=steps&frames=0;3",
        "n=3&panels=steps&frames=0;4",
        "puzzle=hanoi-multipeg&pegs=5",
        "puzzle=hanoi-multipeg&pegs=6",
        "puzzle=hanoi-any&n=3&start=ABC",
        "puzzle=hanoi-any&n=3&goal=ABC",
        "n=100&step=2^90&range=2^90..2^90+3",
        "n=100&step=2^90+1&range=2^90..2^90+4",
    ];
    let changed = bases
        .iter()
        .flat_map(|base| changes.map(|change| format!("{base}&{change}")));
    let mut queries = BTreeMap::new();
    for query in changed.chain(others.map(String::from)) {
        let figure = figure(&query);
        for format in FORMATS {
            let name = figure.file_name(format);
            let is_safe = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
            assert!(name.len() <= 100 && name.bytes().all(is_safe), "{name}");
            assert_eq!(queries.insert(name, query.clone()), None, "{query}");
        }
    }
}
