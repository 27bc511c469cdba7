//! The board, the caption, and the size of a still.

use crate::{EVERY_PANEL, figure, hanoi, model, number, section, still, texts, unspaced};
use anystep_figure::ExportError;
use anystep_scene::{Shade, Size, svg};
use anystep_solver::CATALOGUE;
use roxmltree::Document;

fn section_names(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let names = document
        .descendants()
        .filter_map(|node| node.attribute("data-section"));
    names.map(String::from).collect()
}

#[test]
fn the_disks_stand_where_the_textbook_has_them() {
    for step in 0..16 {
        let svg = still(&format!("n=4&step={step}&{EVERY_PANEL}"));
        let document = Document::parse(&svg).unwrap();
        let shapes = section(&document, "board").children();
        let mut disks: Vec<_> = shapes
            .filter(|shape| shape.has_attribute("data-disk"))
            .collect();
        disks.sort_by(|one, other| number(*other, "y").total_cmp(&number(*one, "y")));
        let mut pegs: [Vec<u32>; 3] = Default::default();
        for disk in disks {
            let centre = number(disk, "x") + number(disk, "width") / 2.0;
            pegs[(centre / 204.0) as usize].push(number(disk, "data-disk") as u32);
        }
        assert_eq!(pegs, hanoi(4, step));
    }
}

#[test]
fn the_board_has_every_mark_of_the_players() {
    for (query, height) in [
        ("n=4&block=3&step=7", 250.0),
        ("n=4&by=call&step=4&event=1", 250.0),
        ("n=4&step=5&panels=code&labels=x,y,z", 250.0),
        ("puzzle=hanoi-any&n=4&start=ABCA&goal=CABB&step=1", 250.0),
        ("puzzle=stones&n=7&step=2&lang=zh-Hans", 180.0),
    ] {
        let scene = model(query).board().unwrap().draw(Size {
            width: 612.0,
            height,
        });
        let shapes = scene.shapes.iter();
        let live: String = shapes
            .map(|shape| svg::element(shape, Shade::Light))
            .collect();
        assert!(still(query).contains(&format!(">\n{live}</g>")), "{query}");
    }
}

#[test]
fn the_options_choose_the_sections() {
    let names = |query| section_names(&still(query)).join(" ");
    assert_eq!(names("n=3"), "board caption");
    assert_eq!(names("n=3&caption=none&mode=try&autoplay"), "board");
    assert_eq!(
        names("panels=pegs,steps,tree"),
        "board caption tree steps pegs"
    );
    assert_eq!(names("board=off&panels=code"), "caption code");
    assert_eq!(
        names("board=off&ui=none&panels=steps&caption=Mine"),
        "steps caption"
    );
    assert_eq!(names("board=off&ui=none&panels=steps"), "steps");
    assert_eq!(
        names("puzzle=stones&panels=bits,calls"),
        "board caption calls"
    );
}

#[test]
fn with_no_board_and_no_panel_there_is_no_picture() {
    for query in [
        "board=off",
        "board=off&caption=Hi",
        "board=off&puzzle=stones&panels=bits",
    ] {
        let figure = figure(query);
        assert_eq!(figure.still(), Err(ExportError::NothingToShow));
        assert_eq!(figure.inline(300), Err(ExportError::NothingToShow));
        assert_eq!(figure.animation_frames(), Err(ExportError::NothingToShow));
    }
}

#[test]
fn the_caption_is_the_players() {
    let caption = |query| texts(&still(query), "caption");
    assert_eq!(caption("n=3&step=5"), ["Move 5 of 7: disk 1, B → A"]);
    assert_eq!(caption("n=3&by=call&event=1"), ["Call: 3 disks · A → C"]);
    assert_eq!(
        caption("n=3&block=2&step=3"),
        ["Up to move 3 of 7: 2 disks as one, A → B"]
    );
    assert_eq!(
        caption("n=64&step=2^63"),
        [
            "Move 9,223,372,036,854,775,808 of 18,446,744,073,709,551,615:",
            "disk 64, A → C"
        ]
    );
}

#[test]
fn a_long_caption_wraps_and_loses_nothing() {
    // Each text comes with the number of its characters that fills a line in any font.
    for (text, most) in [
        ("word ".repeat(40), 80),
        ("W".repeat(200), 41),
        ("塔".repeat(200), 40),
    ] {
        let lines = texts(&still(&format!("caption={text}")), "caption");
        assert_eq!(unspaced(&lines.concat()), unspaced(&text));
        assert!(
            lines.iter().all(|line| line.chars().count() <= most),
            "{lines:?}"
        );
    }
}

#[test]
fn an_authors_text_stays_text() {
    let query = "n=3&step=1&labels=<b>,%26,%22&caption=</text><script>%26amp;";
    let svg = still(&format!("{query}&{EVERY_PANEL}"));
    assert!(!svg.contains("<script") && !svg.contains("<b>"));
    assert_eq!(texts(&svg, "caption"), ["</text><script>&amp;"]);
    assert_eq!(texts(&svg, "pegs")[..3], ["<b>", "&", "\""]);
    assert!(texts(&svg, "code").concat().contains("hanoi(3,<b>,\",&)"));
}

#[test]
fn a_picture_is_as_tall_as_its_content() {
    let height = |query| figure(query).size().height;
    assert!(height("puzzle=stones&n=5&caption=none") <= 160.0);
    assert!(height("puzzle=stones&n=5&step=2") <= 230.0);
    assert!(height("n=3&step=1") <= 260.0);
    assert!(height("n=3&board=off&caption=none&panels=pegs") <= 70.0);
}

#[test]
fn every_puzzle_has_a_well_formed_picture_of_the_stated_size() {
    for kind in CATALOGUE {
        let sizes = kind.family.sizes();
        for n in [sizes.first, 5, 100, sizes.last] {
            for step in ["0", "end"] {
                let query = format!("puzzle={}&n={n}&step={step}&{EVERY_PANEL}", kind.name);
                let figure = figure(&query);
                let svg = figure.still().unwrap();
                let document = Document::parse(&svg).unwrap();
                let root = document.root_element();
                let size = Size {
                    width: number(root, "width"),
                    height: number(root, "height"),
                };
                assert_eq!(size, figure.size(), "{query}");
            }
        }
    }
}

#[test]
fn a_still_tree_has_no_dashes_until_a_call_has_been_made() {
    let has_dashes =
        |rest| still(&format!("n=3&board=off&panels=tree&{rest}")).contains("dasharray");
    assert!(!has_dashes("step=0"));
    assert!(has_dashes("step=1") && has_dashes("by=call&event=1"));
}
