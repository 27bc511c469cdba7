//! Making picture files in the browser. Every format starts from the scene's SVG.

use super::canvas::{Canvas, svg_blob};
use super::gif::Gif;
use crate::files::download;
use crate::task::{Cancelled, Task};
use anystep_figure::{Animation, ExportError, Figure, Format};
use gloo::file::Blob;
use wasm_bindgen::JsValue;

/// Sharp on high-density screens.
const PNG_SCALE: f32 = 2.0;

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
pub async fn save(format: Format, figure: &Figure, task: &Task) -> Result<(), Failure> {
    let file = match format {
        Format::Svg => svg_blob(&figure.still()?),
        Format::Png => png(&figure.still()?, figure).await?,
        Format::Gif => gif(figure, task).await?,
        Format::AnimatedSvg => animated_svg(figure, task).await?,
    };
    task.check()?;
    Ok(download(&figure.file_name(format), file)?)
}

async fn png(svg: &str, figure: &Figure) -> Result<Blob, JsValue> {
    let canvas = Canvas::new(figure.size(), PNG_SCALE)?;
    canvas.paint(svg).await?;
    canvas.png().await
}

async fn animated_svg(figure: &Figure, task: &Task) -> Result<Blob, Failure> {
    let shots = figure.shots()?;
    let mut animation = Animation::new(figure);
    for (done, shot) in shots.iter().enumerate() {
        task.report(done as f64 / shots.len() as f64).await?;
        animation.add(shot)?;
    }
    Ok(svg_blob(&animation.finish()))
}

async fn gif(figure: &Figure, task: &Task) -> Result<Blob, Failure> {
    let shots = figure.shots()?;
    let canvas = Canvas::new(figure.size(), 1.0)?;
    let mut gif = Gif::new(canvas.width, canvas.height, figure.shade)?;
    for (done, shot) in shots.iter().enumerate() {
        task.report(done as f64 / shots.len() as f64).await?;
        canvas
            .paint(&figure.still_of(&figure.frame(&shot.number)?, shot.progress))
            .await?;
        gif.add(&canvas.rgba()?, shot.millis)?;
    }
    Ok(Blob::new_with_options(
        &gif.finish()?[..],
        Some("image/gif"),
    ))
}
