//! Reading back the `d` attribute of a scene's path, to measure it and to paint it without SVG.

use anystep_scene::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    MoveTo(Point),
    LineTo(Point),
    Quadratic { control: Point, to: Point },
    Cubic { controls: [Point; 2], to: Point },
    Close,
}

/// Knows the commands that a scene's `Path` writes, which are absolute and take whole points.
pub fn segments(outline: &str) -> Vec<Segment> {
    let mut segments = Vec::new();
    let is_command = |letter: char| letter.is_ascii_alphabetic();
    let commands = outline.matches(is_command);
    for (command, numbers) in commands.zip(outline.split(is_command).skip(1)) {
        let points = points(numbers);
        match (command, &points[..]) {
            ("M", [first, others @ ..]) => {
                segments.push(Segment::MoveTo(*first));
                segments.extend(others.iter().copied().map(Segment::LineTo));
            }
            ("M" | "L", _) => segments.extend(points.into_iter().map(Segment::LineTo)),
            ("Q", &[control, to]) => segments.push(Segment::Quadratic { control, to }),
            ("C", &[first, second, to]) => segments.push(Segment::Cubic {
                controls: [first, second],
                to,
            }),
            ("Z", []) => segments.push(Segment::Close),
            _ => debug_assert!(false, "a path has {command}{numbers}"),
        }
    }
    segments
}

fn points(text: &str) -> Vec<Point> {
    let words = text.split_ascii_whitespace();
    let numbers: Vec<f32> = words.filter_map(|word| word.parse().ok()).collect();
    let (pairs, odd) = numbers.as_chunks();
    debug_assert!(odd.is_empty(), "half a point in {text}");
    pairs.iter().map(|&[x, y]| Point::new(x, y)).collect()
}
