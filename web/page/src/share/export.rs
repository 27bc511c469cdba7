//! Making picture files in the browser. Every format starts from the scene's SVG.

use super::canvas::{Canvas, svg_blob};
use super::gif::Gif;
use super::snippets::file_name;
use crate::files::download;
use crate::task::{Cancelled, Task};
use anystep_scene::export::{Animation, ExportError, Figure, storyboard};
use anystep_solver::Options;
use gloo::file::Blob;
use wasm_bindgen::JsValue;

/// Sharp on high-density screens.
const PNG_SCALE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    AnimatedSvg,
}

pub enum Failure {
    Cancelled,
    Figure(ExportError),
    /// The browser would not draw or encode.
    Browser,
}

impl From<Cancelled> for Failure {
    fn from(_: Cancelled) -> Failure {
        Failure::Cancelled
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Failure {
        Failure::Figure(error)
    }
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Failure {
        Failure::Browser
    }
}

impl From<gif::EncodingError> for Failure {
    fn from(_: gif::EncodingError) -> Failure {
        Failure::Browser
    }
}

/// Makes a file and hands it to the reader.
pub async fn save(
    format: Format,
    figure: &Figure,
    options: &Options,
    task: &Task,
) -> Result<(), Failure> {
    let still = || {
        figure
            .frame(&options.step)
            .map(|frame| figure.still(&frame, 1.0))
    };
    let file = match format {
        Format::Svg => svg_blob(&still()?),
        Format::Png => png(&still()?, figure).await?,
        Format::Gif => gif(figure, options, task).await?,
        Format::AnimatedSvg => animated_svg(figure, options, task).await?,
    };
    let steps = match format {
        Format::Svg | Format::Png => options.step.to_string(),
        Format::Gif | Format::AnimatedSvg => options.range.to_string(),
    };
    let ending = match format {
        Format::Svg | Format::AnimatedSvg => "svg",
        Format::Png => "png",
        Format::Gif => "gif",
    };
    task.check()?;
    Ok(download(
        &format!("{}.{ending}", file_name(options, &steps)),
        file,
    )?)
}

async fn png(svg: &str, figure: &Figure) -> Result<Blob, JsValue> {
    let canvas = Canvas::new(figure.size(), PNG_SCALE)?;
    canvas.paint(svg).await?;
    canvas.png().await
}

async fn animated_svg(figure: &Figure, options: &Options, task: &Task) -> Result<Blob, Failure> {
    let shots = storyboard(&options.range, &options.speed)?;
    let mut animation = Animation::new(figure);
    for (done, shot) in shots.iter().enumerate() {
        task.report(done as f64 / shots.len() as f64).await?;
        animation.add(shot)?;
    }
    Ok(svg_blob(&animation.finish()))
}

async fn gif(figure: &Figure, options: &Options, task: &Task) -> Result<Blob, Failure> {
    let shots = storyboard(&options.range, &options.speed)?;
    let canvas = Canvas::new(figure.size(), 1.0)?;
    let mut gif = Gif::new(canvas.width, canvas.height, figure.shade)?;
    for (done, shot) in shots.iter().enumerate() {
        task.report(done as f64 / shots.len() as f64).await?;
        canvas
            .paint(&figure.still(&figure.frame(&shot.number)?, shot.progress))
            .await?;
        gif.add(&canvas.rgba()?, shot.millis)?;
    }
    Ok(Blob::new_with_options(
        &gif.finish()?[..],
        Some("image/gif"),
    ))
}
