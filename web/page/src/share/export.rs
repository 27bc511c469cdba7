//! Making picture files in the browser. Every format starts from the scene's SVG.

use super::gif::Gif;
use crate::files::{blob, create};
use crate::task::Task;
use anystep_scene::export::{Animation, Figure, Shot};
use anystep_solver::Step;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement, HtmlImageElement, Url,
};

const SVG: &str = "image/svg+xml";
/// Sharp on high-density screens.
const PNG_SCALE: f32 = 2.0;

struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    fn new(figure: &Figure, scale: f32) -> Result<Canvas, JsValue> {
        let element = create::<HtmlCanvasElement>("canvas")?;
        element.set_width((figure.size().width * scale) as u32);
        element.set_height((figure.size().height * scale) as u32);
        let options = ContextAttributes2d::new();
        options.set_will_read_frequently(true);
        let context = element
            .get_context_with_context_options("2d", &options)?
            .ok_or(JsValue::NULL)?
            .unchecked_into();
        Ok(Canvas { element, context })
    }

    fn size(&self) -> (f64, f64) {
        (self.element.width().into(), self.element.height().into())
    }

    async fn paint(&self, svg: &str) -> Result<(), JsValue> {
        let (image, address) = (
            HtmlImageElement::new()?,
            Url::create_object_url_with_blob(&blob(svg.as_bytes(), SVG)?)?,
        );
        let loaded = Promise::new(&mut |resolve, reject| {
            image.set_onload(Some(&resolve));
            image.set_onerror(Some(&reject));
        });
        image.set_src(&address);
        let outcome = JsFuture::from(loaded).await;
        Url::revoke_object_url(&address)?;
        outcome?;
        let (width, height) = self.size();
        self.context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
    }
}

pub fn svg(figure: &Figure, step: &Step) -> Result<Blob, JsValue> {
    blob(
        figure
            .still(&figure.frame(step).map_err(|_| JsValue::NULL)?, 1.0)
            .as_bytes(),
        SVG,
    )
}

pub async fn png(figure: &Figure, step: &Step) -> Result<Blob, JsValue> {
    let canvas = Canvas::new(figure, PNG_SCALE)?;
    canvas
        .paint(&figure.still(&figure.frame(step).map_err(|_| JsValue::NULL)?, 1.0))
        .await?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.element.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into()
}

/// The animations end with an error when cancelled.
pub async fn animated_svg(figure: &Figure, shots: &[Shot], task: &Task) -> Result<Blob, JsValue> {
    let mut animation = Animation::new(figure);
    for (done, shot) in shots.iter().enumerate() {
        task.breathe(done as f64 / shots.len() as f64)
            .await
            .ok_or(JsValue::NULL)?;
        animation.add(shot).map_err(|_| JsValue::NULL)?;
    }
    blob(animation.finish().as_bytes(), SVG)
}

pub async fn gif(figure: &Figure, shots: &[Shot], task: &Task) -> Result<Blob, JsValue> {
    let canvas = Canvas::new(figure, 1.0)?;
    let (width, height) = canvas.size();
    let mut gif = Gif::new(width as u16, height as u16, figure.shade).map_err(JsError::from)?;
    for (done, shot) in shots.iter().enumerate() {
        task.breathe(done as f64 / shots.len() as f64)
            .await
            .ok_or(JsValue::NULL)?;
        canvas
            .paint(&figure.still(
                &figure.frame(&shot.number).map_err(|_| JsValue::NULL)?,
                shot.progress,
            ))
            .await?;
        gif.add(
            &canvas
                .context
                .get_image_data(0.0, 0.0, width, height)?
                .data(),
            shot.millis,
        )
        .map_err(JsError::from)?;
    }
    blob(&gif.finish().map_err(JsError::from)?, "image/gif")
}
