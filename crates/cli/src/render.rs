//! The command that draws a figure.

use crate::failure::Failure;
use crate::stream::Stream;
use anystep_scene::Shade;
use anystep_scene::export::{Animation, ExportError, Figure, storyboard};
use anystep_solver::{Field, Fields, Lang, Options};
use anystep_words as words;
use std::fs;
use std::io::Write;
use std::path::Path;

const RASTER_EXTENSIONS: [&str; 5] = ["png", "gif", "jpg", "jpeg", "webp"];

/// The progress of a move whose piece has landed.
const MOVE_FINISHED: f32 = 1.0;

pub fn render(
    fields: &Fields,
    output: &Stream,
    lang: Lang,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let options = Options::parse(fields)?;
    if let Stream::File(path) = output
        && is_raster(path)
    {
        return Err(Failure::Usage(words::command::RENDER_WRITES_SVG));
    }
    let figure = Figure::new(&options, lang, Shade::Light);
    let svg = if fields.get(Field::Range).is_some() {
        animate(&figure, &options)?
    } else {
        figure.still(&figure.frame(&options.step)?, MOVE_FINISHED)
    };
    match output {
        Stream::Standard => Ok(out.write_all(svg.as_bytes())?),
        Stream::File(path) => {
            fs::write(path, svg).map_err(|error| Failure::File(path.clone(), error))
        }
    }
}

fn is_raster(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    RASTER_EXTENSIONS
        .iter()
        .any(|raster| extension.eq_ignore_ascii_case(raster))
}

fn animate(figure: &Figure, options: &Options) -> Result<String, ExportError> {
    let mut animation = Animation::new(figure);
    for shot in storyboard(&options.range, &options.speed)? {
        animation.add(&shot)?;
    }
    Ok(animation.finish())
}
