//! A scene as an `<svg>`, which the player's style sheet colours.

use crate::browser::ShapeList;
use anystep_scene::{Scene, Shape, Size};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DrawingProps {
    pub scene: Rc<Scene>,
    pub size: Size,
    /// SVG to lay over the shapes.
    #[prop_or_default]
    pub children: Html,
}

pub struct Drawing {
    /// `None` if the browser refused a shape. No picture is better than a wrong one.
    shapes: Option<ShapeList>,
}

impl Drawing {
    fn show(&mut self, old: &[Shape], new: &[Shape]) {
        if let Some(Err(error)) = self.shapes.as_mut().map(|shapes| shapes.update(old, new)) {
            gloo::console::error!(error);
            self.shapes = None;
        }
    }
}

impl Component for Drawing {
    type Message = ();
    type Properties = DrawingProps;

    fn create(context: &Context<Self>) -> Drawing {
        let mut drawing = Drawing {
            shapes: ShapeList::new().ok(),
        };
        drawing.show(&[], &context.props().scene.shapes);
        drawing
    }

    fn changed(&mut self, context: &Context<Self>, old: &DrawingProps) -> bool {
        let new = context.props();
        self.show(&old.scene.shapes, &new.scene.shapes);
        old.size != new.size || old.children != new.children || self.shapes.is_none()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let DrawingProps { size, children, .. } = context.props();
        let view_box = format!("0 0 {} {}", size.width as u32, size.height as u32);
        html! {
            <svg class="drawing" role="none" viewBox={view_box}>
                if let Some(shapes) = &self.shapes {
                    { Html::VRef(shapes.group().clone().into()) }
                }
                { children.clone() }
            </svg>
        }
    }
}
