//! Pictures that are laid out for a width, cropped, or transparent.

use crate::{EVERY_PANEL, figure, number};
use anystep_figure::{Figure, Format, LayoutBuilder, PictureOptions, Renderer};
use anystep_scene::{Anchor, Geometry, Piece};
use roxmltree::Document;

fn at_width(query: &str, width: u32) -> Figure {
    let mut figure = figure(query);
    figure.picture = PictureOptions::parse(&width.to_string(), false).unwrap();
    figure
}

/// What a picture's pixels hold of one text or stone.
struct Mark {
    left: f32,
    right: f32,
    /// It is `None` for a stone.
    font_size: Option<f32>,
}

fn marks(figure: &Figure) -> Vec<Mark> {
    let frame = figure.animation_frames().unwrap().pop().unwrap();
    let drawing = Renderer::new(figure).unwrap().render(&frame).unwrap();
    let mut builder = LayoutBuilder::new(figure);
    builder.add(&drawing);
    let layout = builder.layout();
    let shapes = layout.shapes_in(&drawing, layout.area().grown(10_000.0));
    let marks = shapes.iter().filter_map(|placed| {
        let (left, width, font_size) = match (&placed.shape.geometry, placed.shape.piece) {
            (Geometry::Text(at, size, text), _) => {
                let width = placed.shape.font.width(text, *size);
                let before = match placed.shape.anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => width / 2.0,
                    Anchor::End => width,
                };
                (at.x - before, width, Some(size * placed.scale))
            }
            (Geometry::Circle(centre, radius), Some(Piece::Stone(_))) => {
                (centre.x - radius, 2.0 * radius, None)
            }
            _ => return None,
        };
        let left = placed.origin.x + left * placed.scale;
        Some(Mark {
            left,
            right: left + width * placed.scale,
            font_size,
        })
    });
    marks.collect()
}

#[test]
fn at_any_width_nothing_runs_off_and_no_text_shrinks() {
    for puzzle in [
        "n=5&range=0..22&code=cpp",
        "n=64&range=2^63..2^63+5",
        "puzzle=stones&n=7&range=0..3",
        "puzzle=hanoi-multipeg&pegs=8&n=20&range=0..30",
    ] {
        for lang in ["en", "zh-Hans"] {
            for width in [280, 360, 640, 1600] {
                let query = format!("{puzzle}&lang={lang}&{EVERY_PANEL}");
                let figure = at_width(&query, width);
                let svg = figure.still().unwrap();
                assert_eq!(
                    number(Document::parse(&svg).unwrap().root_element(), "width"),
                    width as f32
                );
                for Mark {
                    left,
                    right,
                    font_size,
                } in marks(&figure)
                {
                    assert!(left >= 0.0 && right <= width as f32, "{query} at {width}");
                    // Eight names under a tile are as small as they must be.
                    assert!(
                        puzzle.contains("pegs=8") || font_size.is_none_or(|size| size >= 8.0),
                        "{query} at {width}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_stones_fill_their_picture() {
    for parts in ["board=on", "board=off&ui=none&panels=steps"] {
        for width in [360, 640] {
            let marks = marks(&at_width(&format!("puzzle=stones&n=5&{parts}"), width));
            let stones = || marks.iter().filter(|mark| mark.font_size.is_none());
            let span = stones().map(|stone| stone.right).fold(0.0, f32::max)
                - stones().map(|stone| stone.left).fold(f32::MAX, f32::min);
            assert!(span / width as f32 > 0.62, "{parts} at {width}: {span}");
        }
    }
}

#[test]
fn a_width_is_read_as_people_type_it() {
    let width = |text| {
        PictureOptions::parse(text, false)
            .ok()
            .map(PictureOptions::width)
    };
    assert_eq!(
        ["", " 360px", "３６０", "1600"].map(width),
        [640, 360, 360, 1600].map(Some)
    );
    assert_eq!(
        ["279", "1601", "-360", "360.5", "wide", "px"].map(width),
        [None; 6]
    );
}

#[test]
fn a_transparent_picture_lacks_only_its_background_and_has_its_own_name() {
    let solid = at_width("n=3&panels=pegs", 360);
    let mut clear = solid.clone();
    clear.picture.is_transparent = true;
    let (solid_svg, clear_svg) = (solid.still().unwrap(), clear.still().unwrap());
    let lacking: Vec<&str> = solid_svg
        .lines()
        .filter(|line| !clear_svg.contains(line))
        .collect();
    assert!(matches!(lacking[..], [line] if line.starts_with(r#"<rect x="0" y="0" width="360""#)));
    assert_eq!(
        clear.file_name(Format::Png),
        "hanoi-3-step-0-pegs-360px-clear.png"
    );
}
