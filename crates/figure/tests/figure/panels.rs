//! Each panel, against the model and the solver.

use crate::{hanoi, model, number, section, still, texts, unspaced};
use anystep_scene::{Colour, Geometry, Map, Shade, Shape, svg};
use anystep_solver::{CATALOGUE, CodeLanguage, PegNames};
use roxmltree::{Document, Node};

/// A file leaves out a path with no points.
fn markup(shapes: &[Shape]) -> String {
    shapes
        .iter()
        .filter(|shape| shape.geometry != Geometry::Path(String::new()))
        .map(|shape| svg::element(shape, Shade::Light))
        .collect()
}

fn is_filled(shape: &Node, colour: Colour) -> bool {
    shape.attribute("fill") == Some(&colour.hex(Shade::Light))
}

/// The texts that begin within a section's rectangle of this colour, from the top left.
fn texts_on(svg: &str, name: &str, colour: Colour) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let shapes = || section(&document, name).children();
    let is_ground = |shape: &Node| shape.has_tag_name("rect") && is_filled(shape, colour);
    let ground = shapes().find(is_ground).unwrap();
    let is_within = |label: Node, place, size| {
        (0.0..number(ground, size)).contains(&(number(label, place) - number(ground, place)))
    };
    shapes()
        .filter(|shape| shape.has_tag_name("text"))
        .filter(|&label| is_within(label, "x", "width") && is_within(label, "y", "height"))
        .map(|label| label.text().unwrap().to_owned())
        .collect()
}

#[test]
fn the_tree_is_the_players() {
    for query in [
        "n=4&step=6",
        "n=64&step=2^40&block=3",
        "puzzle=stones&n=9&step=5&range=2..9",
    ] {
        let query = format!("{query}&panels=tree");
        let model = model(&query);
        let view = model.tree();
        let tree = view.inputs.tree().with_rows(12);
        let live = tree.draw(&view.open, None, 612.0, model.peg_names(), model.lang());
        assert!(!live.nodes.is_empty());
        assert!(
            still(&query).contains(&markup(&live.scene.shapes)),
            "{query}"
        );
    }
}

#[test]
fn the_steps_are_the_players() {
    for query in [
        "n=3&step=4&frames=0;3;4;7&labels=x,y,z",
        "n=64&step=2^40",
        "puzzle=stones&step=2",
    ] {
        let query = format!("{query}&panels=steps");
        let live = model(&query).steps().draw(612.0).unwrap();
        assert!(still(&query).contains(&markup(&live.shapes)), "{query}");
    }
}

#[test]
fn the_rows_of_stones_are_the_textbooks() {
    let svg = still("puzzle=stones&n=4&panels=steps&board=off&ui=none&frames=0;1;5");
    let document = Document::parse(&svg).unwrap();
    let shapes = section(&document, "steps").children();
    let mut stones: Vec<Node> = shapes
        .filter(|shape| shape.has_attribute("data-stone"))
        .collect();
    stones.sort_by_key(|&stone| [number(stone, "cy") as u32, number(stone, "cx") as u32]);
    let colours = stones
        .iter()
        .filter_map(|stone| stone.attribute("data-stone"));
    let colours: String = colours.filter(|&colour| colour != "-").collect();
    assert_eq!(colours, ["oooo****", "ooo***o*", "o*o*o*o*"].concat());
}

#[test]
fn the_map_has_its_dot_on_the_step() {
    let query = "n=3&step=5&panels=map";
    let model = model(query);
    let puzzle = &**model.solution();
    let map = Map::new(puzzle, puzzle.root(), &PegNames::LETTERS).unwrap();
    let state = puzzle.state_at(&5u32.into()).unwrap();
    let live = markup(map.backdrop()) + &markup(&[map.dot(state.towers().unwrap())]);
    assert!(still(query).contains(&live));
}

#[test]
fn the_running_line_is_lit() {
    let lit = |query| {
        let svg = still(&format!("n=3&panels=code&code=python&{query}"));
        texts_on(&svg, "code", Colour::HIGHLIGHT).concat()
    };
    assert_eq!(lit("step=1"), "move(1,source,target)3");
    assert_eq!(lit("step=4"), "move(n,source,target)6");
    assert_eq!(lit("by=call&event=1"), "defhanoi(n,source,target,spare):1");
}

#[test]
fn every_listing_is_whole_and_has_the_open_calls() {
    for kind in CATALOGUE {
        for language in CodeLanguage::ALL {
            for lang in ["en", "zh"] {
                let query = format!(
                    "puzzle={}&n=5&step=3&panels=code&code={}&lang={lang}",
                    kind.name,
                    language.name()
                );
                let shown = unspaced(&texts(&still(&query), "code").concat());
                let view = model(&query).code();
                let lines = (1..).zip(&view.lines).map(|(number, line)| {
                    format!("{}{}{number}", line.source.code, line.source.comment)
                });
                let frames = view.frames.rows();
                let frames = frames.map(|row| {
                    let at_line = match lang {
                        "en" => format!("line {}", row.line + 1),
                        _ => format!("第 {} 行", row.line + 1),
                    };
                    format!("{}{at_line}{}", row.call, row.doing)
                });
                assert_eq!(
                    shown,
                    unspaced(&lines.chain(frames).collect::<String>()),
                    "{query}"
                );
            }
        }
    }
}

#[test]
fn a_role_has_one_colour_on_the_board_in_the_code_and_in_the_calls() {
    let svg = still("n=2&step=1&panels=code");
    let document = Document::parse(&svg).unwrap();
    let written_in = |name, colour| {
        let shapes = section(&document, name).children();
        let labels = shapes.filter(|shape| shape.has_tag_name("text") && is_filled(shape, colour));
        labels
            .map(|label| label.text().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(written_in("board", Colour::SPARE), "spare");
    assert_eq!(written_in("code", Colour::SPARE), "spare spare spare B C");
    assert_eq!(written_in("code", Colour::TO), "to to to to to C B");
}

#[test]
fn the_shortcut_lists_the_calls_and_lights_the_one_that_moves() {
    let query = "n=4&step=6&panels=calls";
    let svg = still(query);
    let view = model(query).calls(9);
    let rows = view
        .rows
        .iter()
        .map(|row| format!("{}{}{}", row.name, row.way, row.effect));
    let expected = view.title.clone() + &rows.collect::<String>();
    assert_eq!(
        unspaced(&texts(&svg, "calls").concat()),
        unspaced(&expected)
    );
    assert_eq!(
        texts_on(&svg, "calls", Colour::HIGHLIGHT)[0],
        "2 disks · C → B"
    );

    let deep = texts(&still("n=64&step=1&panels=calls"), "calls");
    assert!(deep.contains(&"58 more calls".to_owned()));
    assert_eq!(deep.last().unwrap(), "The move is disk 1, A → B.");
    let page = texts(&still("n=64&step=1&panels=calls&level=9"), "calls");
    assert_eq!(page.last().unwrap(), "Calls 9–14 of 64");
}

#[test]
fn no_panel_folds_a_path_of_up_to_twelve_levels() {
    for listing in ["solve", "move", "state"] {
        for (n, is_folded) in [(6, false), (12, false), (13, true)] {
            let svg = still(&format!(
                "n={n}&step=21&panels=tree,code,calls&listing={listing}"
            ));
            for panel in ["tree", "code", "calls"] {
                let has_gap = texts(&svg, panel).concat().contains(" more ");
                assert_eq!(has_gap, is_folded, "{listing} {n} {panel}");
            }
        }
    }
}

#[test]
fn a_descent_has_its_variables_and_its_comparisons() {
    let svg = still("n=5&step=22&panels=tree,code&listing=move&by=call&event=2");
    let code = texts(&svg, "code").join(" ");
    let table =
        "6 > 4, so go right with 2 n from to spare m half 5 A C B 22 16 4 B C A 6 8 3 B A C 6 4";
    assert!(code.ends_with(table), "{code}");
    let mut comparisons = texts(&svg, "tree");
    comparisons.retain(|text| text.contains(['<', '=', '>']));
    assert_eq!(comparisons, ["22 > 16", "6 < 8", "6 > 4"]);
}

#[test]
fn the_bits_spell_the_step() {
    for (n, step) in [(5, 12_u64), (20, 700_001), (64, 1 << 63)] {
        let svg = still(&format!("n={n}&step={step}&panels=bits"));
        let document = Document::parse(&svg).unwrap();
        let shapes = section(&document, "bits").children();
        let is_digit =
            |shape: &Node| shape.has_tag_name("text") && number(*shape, "font-size") >= 14.0;
        let digits: String = shapes
            .filter(is_digit)
            .filter_map(|digit| digit.text())
            .collect();
        assert_eq!(digits, format!("{step:0n$b}"));
        let moved = step.trailing_zeros() + 1;
        assert_eq!(
            texts_on(&svg, "bits", Colour::ACCENT)[..2],
            ["1", &moved.to_string()]
        );
    }
}

#[test]
fn the_pegs_list_their_disks() {
    for step in [2, 3, 5] {
        let stacks = hanoi(3, step).map(|stack| match &stack[..] {
            [] => "empty".to_owned(),
            disks => disks
                .iter()
                .map(u32::to_string)
                .collect::<Vec<_>>()
                .join(", "),
        });
        let shown = texts(&still(&format!("n=3&step={step}&panels=pegs")), "pegs");
        assert_eq!(shown[..3], ["A", "B", "C"]);
        assert_eq!(shown[3..], stacks);
    }
}

#[test]
fn a_disk_keeps_its_colour_in_the_bits_and_beside_its_call() {
    let svg = still("n=3&step=1&panels=code,bits");
    let document = Document::parse(&svg).unwrap();
    let board = section(&document, "board").children();
    let mut disks: Vec<Node> = board
        .filter(|shape| shape.has_attribute("data-disk"))
        .collect();
    disks.sort_by_key(|&disk| 3 - number(disk, "data-disk") as u32);
    let fills: Vec<_> = disks.iter().map(|disk| disk.attribute("fill")).collect();
    for name in ["code", "bits"] {
        let rects = section(&document, name)
            .children()
            .filter(|shape| shape.has_tag_name("rect"));
        let shown = rects
            .map(|rect| rect.attribute("fill"))
            .filter(|fill| fills.contains(fill));
        assert_eq!(shown.collect::<Vec<_>>(), fills, "{name}");
    }
}

#[test]
fn the_counts_show_each_sum_and_mark_the_puzzle_on_show() {
    let svg = still("puzzle=hanoi-adjacent&n=3&panels=counts");
    assert_eq!(
        texts_on(&svg, "counts", Colour::HIGHLIGHT),
        ["3", "26 = 8 + 1 + 8 + 1 + 8"]
    );
    for text in [">8 = 2 + 1 + 2 + 1 + 2<", ">18<"] {
        assert!(svg.contains(text), "{text}");
    }
}
