//! Turning SVG into pixels.

use crate::files::create_element;
use anystep_scene::Size;
use gloo::file::{Blob, ObjectUrl};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement, HtmlImageElement};

pub fn svg_blob(svg: &str) -> Blob {
    Blob::new_with_options(svg, Some("image/svg+xml"))
}

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pub width: u16,
    pub height: u16,
}

impl Canvas {
    pub fn new(size: Size, scale: f32) -> Result<Canvas, JsValue> {
        let width = (size.width * scale) as u16;
        let height = (size.height * scale) as u16;
        let element = create_element::<HtmlCanvasElement>("canvas")?;
        element.set_width(width.into());
        element.set_height(height.into());
        let options = ContextAttributes2d::new();
        options.set_will_read_frequently(true);
        let context = element.get_context_with_context_options("2d", &options)?;
        let context = context.ok_or("no 2D context")?.unchecked_into();
        Ok(Canvas {
            element,
            context,
            width,
            height,
        })
    }

    pub async fn paint(&self, svg: &str) -> Result<(), JsValue> {
        let address = ObjectUrl::from(svg_blob(svg));
        let image = HtmlImageElement::new()?;
        let loaded = Promise::new(&mut |resolve, reject| {
            image.set_onload(Some(&resolve));
            image.set_onerror(Some(&reject));
        });
        image.set_src(&address);
        JsFuture::from(loaded).await?;
        self.context
            .draw_image_with_html_image_element_and_dw_and_dh(
                &image,
                0.0,
                0.0,
                self.width.into(),
                self.height.into(),
            )
    }

    /// Four bytes a pixel.
    pub fn rgba(&self) -> Result<Vec<u8>, JsValue> {
        let image = self
            .context
            .get_image_data(0.0, 0.0, self.width.into(), self.height.into())?;
        Ok(image.data().0)
    }

    pub async fn png(&self) -> Result<Blob, JsValue> {
        let encoded = Promise::new(&mut |resolve, reject| {
            if let Err(error) = self.element.to_blob(&resolve) {
                let _ = reject.call1(&JsValue::NULL, &error);
            }
        });
        Ok(JsFuture::from(encoded)
            .await?
            .dyn_into::<web_sys::Blob>()?
            .into())
    }
}
