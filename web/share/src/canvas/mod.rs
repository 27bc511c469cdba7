//! Turning SVG, or shapes, into pixels.

mod paint;

use anystep_common::files::create_element;
use anystep_figure::PlacedShape;
use anystep_scene::{Area, Shade, Size};
use anystep_solver::Lang;
use gloo::file::{Blob, ObjectUrl};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement, HtmlImageElement};

pub fn svg_blob(svg: &str) -> Blob {
    Blob::new_with_options(svg, Some("image/svg+xml"))
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Default)]
pub struct Region {
    pub left: u16,
    pub top: u16,
    pub width: u16,
    pub height: u16,
}

/// A part of a picture.
#[derive(Default)]
pub struct Pixels {
    pub region: Region,
    /// Four bytes a pixel, row by row.
    pub rgba: Vec<u8>,
}

impl Region {
    pub fn area(self) -> Area {
        Area {
            x: self.left.into(),
            y: self.top.into(),
            width: self.width.into(),
            height: self.height.into(),
        }
    }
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

    /// The language decides which form of a Chinese character is drawn.
    pub fn set_lang(&self, lang: Lang) {
        self.element.set_lang(lang.tag());
    }

    /// The pixels that an area touches. `None` if it is off the canvas.
    pub fn region_around(&self, area: Area) -> Option<Region> {
        // The casts stop at zero.
        let left = area.x as u16;
        let top = area.y as u16;
        let right = self.width.min(area.right().ceil() as u16);
        let bottom = self.height.min(area.bottom().ceil() as u16);
        (left < right && top < bottom).then(|| Region {
            left,
            top,
            width: right - left,
            height: bottom - top,
        })
    }

    /// Paints within the region alone, and reads it back. That takes far less time than to decode an SVG file.
    pub fn repaint(
        &self,
        region: Region,
        shapes: &[PlacedShape],
        shade: Shade,
    ) -> Result<Pixels, JsValue> {
        let context = &self.context;
        let [x, y, width, height] =
            [region.left, region.top, region.width, region.height].map(f64::from);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        paint::shapes(context, shapes, shade)?;
        context.restore();
        let rgba = context.get_image_data(x, y, width, height)?.data().0;
        Ok(Pixels { region, rgba })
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
