//! Plays an animated SVG by the rules of SMIL, and compares what it shows with the stills.

use crate::figure;
use anystep_figure::{Animation, AnimationFrame, ExportError, Figure};
use anystep_solver::Step;
use roxmltree::{Document, Node};
use std::collections::BTreeMap;

const QUERIES: [&str; 13] = [
    "n=3&speed=6&moves=AB AC AB&panels=steps,map,pegs,code",
    "n=3&speed=6&panels=tree,code,calls,bits,map,pegs,steps",
    "n=3&speed=6&by=call&panels=tree,code&board=off",
    "n=5&speed=6&block=3&labels=<,%26,%22",
    "puzzle=stones&n=5&speed=8&panels=steps,code&caption=Five pairs",
    "n=0",
    "n=3",
    "n=4&speed=100",
    "puzzle=hanoi-cyclic&n=2&theme=dark",
    "n=500&range=2^400-3..2^400+3&speed=5",
    "puzzle=stones&n=4",
    "puzzle=stones-shortest&n=30&range=3..7&speed=5",
    "puzzle=stones-tait&n=500&range=247..253&speed=5",
];
/// Key times are rounded, so a gliding shape may be this many pixels further along.
const TOLERANCE: f64 = 0.05;

/// An element as a viewer shows it.
#[derive(Debug)]
struct Shown {
    tag: String,
    text: Option<String>,
    attributes: BTreeMap<String, String>,
}

struct Film {
    figure: Figure,
    frames: Vec<AnimationFrame>,
    svg: String,
}

impl Film {
    fn new(query: &str) -> Film {
        let figure = figure(query);
        let frames = figure.animation_frames().unwrap();
        let mut animation = Animation::new(&figure);
        for frame in &frames {
            animation.add(frame).unwrap();
        }
        let svg = animation.finish();
        Film {
            figure,
            frames,
            svg,
        }
    }

    fn still(&self, frame: &AnimationFrame) -> Vec<Shown> {
        let svg = self.figure.still_at(frame).unwrap();
        shown(&Document::parse(&svg).unwrap(), None)
    }

    /// When a frame begins, in milliseconds.
    fn start_of(&self, index: usize) -> u32 {
        self.frames[..index].iter().map(|frame| frame.millis).sum()
    }
}

/// The value that an `<animate>` gives its attribute at a time.
fn animated_value(animate: Node, millis: u32) -> String {
    let attribute = |name| animate.attribute(name).unwrap();
    let number = |text: &str| text.parse::<f64>().unwrap();
    let values: Vec<&str> = attribute("values").split(';').collect();
    let times: Vec<f64> = attribute("keyTimes").split(';').map(number).collect();
    // A browser ignores an animation that breaks one of these rules.
    assert_eq!(times.len(), values.len());
    assert!(times.is_sorted());
    assert_eq!(times.first(), Some(&0.0));
    assert_eq!(times.last(), Some(&1.0));

    let now = f64::from(millis) / number(attribute("dur").strip_suffix("ms").unwrap());
    let index = times.iter().rposition(|&time| time <= now).unwrap();
    match attribute("calcMode") {
        "discrete" => values[index].to_owned(),
        "linear" => {
            let share = (now - times[index]) / (times[index + 1] - times[index]);
            let from = number(values[index]);
            let to = number(values[index + 1]);
            (from + (to - from) * share).to_string()
        }
        other => panic!("unknown calcMode {other}"),
    }
}

/// The sections' visible shapes at a time, in painting order. Without a time, those of a viewer that lacks SMIL.
fn shown(document: &Document, millis: Option<u32>) -> Vec<Shown> {
    let mut shapes = Vec::new();
    let sections = document.descendants().filter(|node| node.has_tag_name("g"));
    for element in sections.flat_map(|section| section.children().filter(Node::is_element)) {
        let mut attributes: BTreeMap<String, String> = element
            .attributes()
            .map(|attribute| (attribute.name().into(), attribute.value().into()))
            .collect();
        if let Some(millis) = millis {
            for animate in element.children().filter(Node::is_element) {
                let name = animate.attribute("attributeName").unwrap();
                attributes.insert(name.into(), animated_value(animate, millis));
            }
        }
        if attributes.remove("visibility").as_deref() != Some("hidden") {
            shapes.push(Shown {
                tag: element.tag_name().name().into(),
                text: element.text().map(String::from),
                attributes,
            });
        }
    }
    shapes
}

fn is_close(one: &str, other: &str) -> bool {
    match (one.parse::<f64>(), other.parse::<f64>()) {
        (Ok(one), Ok(other)) => (one - other).abs() < TOLERANCE,
        _ => one == other,
    }
}

fn assert_alike(played: &[Shown], still: &[Shown], context: &str) {
    assert_eq!(played.len(), still.len(), "{context}");
    for (played, still) in played.iter().zip(still) {
        let mut values = played.attributes.values().zip(still.attributes.values());
        let is_alike = played.tag == still.tag
            && played.text == still.text
            && played.attributes.keys().eq(still.attributes.keys())
            && values.all(|(played, still)| is_close(played, still));
        assert!(is_alike, "{context}: {played:?} is not {still:?}");
    }
}

#[test]
fn each_frame_begins_as_its_still_and_a_whole_step_stays_so() {
    for query in QUERIES {
        let film = Film::new(query);
        let document = Document::parse(&film.svg).unwrap();
        for (index, frame) in film.frames.iter().enumerate() {
            let still = film.still(frame);
            let start = film.start_of(index);
            let context = format!("{query}, frame {index}");
            assert_alike(&shown(&document, Some(start)), &still, &context);
            if frame.progress == 1.0 {
                let end = start + frame.millis - 1;
                assert_alike(&shown(&document, Some(end)), &still, &context);
            }
        }
    }
}

#[test]
fn a_viewer_without_smil_shows_the_first_step() {
    for query in QUERIES {
        let film = Film::new(query);
        let document = Document::parse(&film.svg).unwrap();
        assert_alike(&shown(&document, None), &film.still(&film.frames[0]), query);
    }
}

#[test]
fn a_flying_disk_glides_between_frames() {
    let left_edge = |shapes: Vec<Shown>| -> f64 {
        let is_disk = |shape: &&Shown| shape.attributes.contains_key("data-disk");
        let disk = shapes.iter().find(is_disk).unwrap();
        disk.attributes["x"].parse().unwrap()
    };
    let film = Film::new("n=1&speed=1");
    let middle = film.frames.len() / 2;
    let before = left_edge(film.still(&film.frames[middle]));
    let after = left_edge(film.still(&film.frames[middle + 1]));
    assert!(after - before > 20.0);

    let halfway = film.start_of(middle).midpoint(film.start_of(middle + 1));
    let between = left_edge(shown(&Document::parse(&film.svg).unwrap(), Some(halfway)));
    assert!((between - before.midpoint(after)).abs() < 2.0);
}

#[test]
fn a_frame_past_the_end_is_refused() {
    let film = Film::new("n=2");
    let frame = AnimationFrame {
        place: Step::from(4u32).into(),
        progress: 1.0,
        millis: 100,
    };
    let outcome = Animation::new(&film.figure).add(&frame);
    assert_eq!(outcome, Err(ExportError::NoSuchStep(frame.place.step)));
}

#[test]
fn an_animation_has_room_for_each_of_its_stills() {
    let height = |svg: &str| -> f64 {
        let document = Document::parse(svg).unwrap();
        document
            .root_element()
            .attribute("height")
            .unwrap()
            .parse()
            .unwrap()
    };
    for query in QUERIES {
        let film = Film::new(query);
        let room = height(&film.svg);
        for frame in &film.frames {
            assert!(
                height(&film.figure.still_at(frame).unwrap()) <= room,
                "{query}"
            );
        }
    }
}
