//! Making picture files in the browser.

use super::canvas::{Canvas, Pixels, svg_blob};
use super::gif::Gif;
use anystep_common::files::download;
use anystep_common::task::{Cancelled, Task};
use anystep_figure::{
    Animation, Drawing, ExportError, Figure, Format, LayoutBuilder, PictureOptions, Renderer,
};
use gloo::file::Blob;
use js_sys::Date;
use std::collections::BTreeSet;
use wasm_bindgen::JsValue;

/// About how much of a GIF's time goes into measuring its pictures.
const LAYOUT_SHARE: f64 = 0.15;
/// At each of the page's turns the browser draws the preview again, which costs as much as several pictures.
const MILLIS_BETWEEN_TURNS: f64 = 100.0;

pub enum ExportFailure {
    Cancelled,
    Figure(ExportError),
    /// The browser would not draw or encode.
    Browser,
}

impl From<Cancelled> for ExportFailure {
    fn from(_: Cancelled) -> ExportFailure {
        ExportFailure::Cancelled
    }
}

impl From<ExportError> for ExportFailure {
    fn from(error: ExportError) -> ExportFailure {
        ExportFailure::Figure(error)
    }
}

impl From<JsValue> for ExportFailure {
    fn from(_: JsValue) -> ExportFailure {
        ExportFailure::Browser
    }
}

impl From<gif::EncodingError> for ExportFailure {
    fn from(_: gif::EncodingError) -> ExportFailure {
        ExportFailure::Browser
    }
}

/// Makes a file and hands it to the reader.
pub async fn save(format: Format, figure: &Figure, task: &Task) -> Result<(), ExportFailure> {
    let file = match format {
        Format::Svg => svg_blob(&figure.still()?),
        Format::Png => png(figure).await?,
        Format::Gif => gif(figure, task).await?,
        Format::AnimatedSvg => animated_svg(figure, task).await?,
    };
    task.check()?;
    Ok(download(&figure.file_name(format), file)?)
}

pub async fn png(figure: &Figure) -> Result<Blob, ExportFailure> {
    let canvas = Canvas::new(figure.size(), PictureOptions::PNG_SCALE)?;
    canvas.paint(&figure.still()?).await?;
    Ok(canvas.png().await?)
}

pub async fn animated_svg(figure: &Figure, task: &Task) -> Result<Blob, ExportFailure> {
    let frames = figure.animation_frames()?;
    let mut animation = Animation::new(figure);
    for (done, frame) in frames.iter().enumerate() {
        task.report(done as f64 / frames.len() as f64).await?;
        animation.add(frame)?;
    }
    Ok(svg_blob(&animation.finish()))
}

async fn gif(figure: &Figure, task: &Task) -> Result<Blob, ExportFailure> {
    let frames = figure.gif_frames()?;
    let mut renderer = Renderer::new(figure)?;
    let mut turn_at = Date::now() + MILLIS_BETWEEN_TURNS;
    let mut report = async |share: f64| {
        if Date::now() >= turn_at {
            task.report(share).await?;
            turn_at = Date::now() + MILLIS_BETWEEN_TURNS;
        }
        Ok::<(), Cancelled>(())
    };
    let share = |done: usize| done as f64 / frames.len() as f64;

    // The size and the colours must be known before the first pixel.
    let mut layout_builder = LayoutBuilder::new(figure);
    let mut colours = BTreeSet::new();
    for (done, frame) in frames.iter().enumerate() {
        report(LAYOUT_SHARE * share(done)).await?;
        let drawing = renderer.render(frame)?;
        layout_builder.add(&drawing);
        if frame.progress >= 1.0 {
            colours.extend(drawing.colours().map(|colour| colour.rgb(figure.shade)));
        }
    }
    let layout = layout_builder.layout();
    let canvas = Canvas::new(layout.size(), 1.0)?;
    canvas.set_lang(figure.lang);
    let mut gif = Gif::new(canvas.width, canvas.height, colours);

    let mut shown: Option<Drawing> = None;
    for (done, frame) in frames.iter().enumerate() {
        report(LAYOUT_SHARE + (1.0 - LAYOUT_SHARE) * share(done)).await?;
        let drawing = renderer.render(frame)?;
        let changed = match &shown {
            Some(shown) => layout.difference(shown, &drawing),
            None => Some(layout.area()),
        };
        let pixels = match changed.and_then(|area| canvas.region_around(area)) {
            Some(region) => {
                let shapes = layout.shapes_in(&drawing, region.area());
                canvas.repaint(region, &shapes, figure.shade)?
            }
            None => Pixels::default(),
        };
        gif.add(&pixels, frame.millis);
        shown = Some(drawing);
    }
    Ok(Blob::new_with_options(
        &gif.finish()?[..],
        Some("image/gif"),
    ))
}
