//! Collecting a scene's shapes, each under its key.

use crate::Shape;

const PART_BITS: u32 = 3;
const ITEM_BITS: u32 = 24;

/// Which shape this is, whatever else the frame holds: a layer, an item of that layer, and a part of that item.
///
/// Keys sort in that order, and a scene is painted in rising order of keys. That is how an animation knows where a shape
/// that comes later goes among those it has.
#[derive(Clone, Copy)]
pub struct Key(u32);

impl Key {
    /// No board uses this layer, which leaves it for what is laid over one.
    pub const TOP_LAYER: u8 = (u32::MAX >> (ITEM_BITS + PART_BITS)) as u8;

    /// The first part of an item, such as a peg, a disk or a cell.
    pub fn new(layer: u8, item: u32) -> Key {
        debug_assert!(layer <= Key::TOP_LAYER && item < 1 << ITEM_BITS);
        Key((u32::from(layer) << ITEM_BITS | item) << PART_BITS)
    }

    /// An item has room for eight parts.
    pub fn next_part(self) -> Key {
        Key(self.0 + 1)
    }

    pub fn is_of(self, shape: &Shape) -> bool {
        shape.key == self.0
    }

    pub fn given_to(self, mut shape: Shape) -> Shape {
        shape.key = self.0;
        shape
    }
}

/// Shapes in painting order.
#[derive(Default)]
pub struct Canvas {
    shapes: Vec<Shape>,
}

impl Canvas {
    /// A canvas that paints over these shapes.
    pub fn over(shapes: Vec<Shape>) -> Canvas {
        Canvas { shapes }
    }

    pub fn reserve(&mut self, shapes: usize) {
        self.shapes.reserve(shapes);
    }

    pub fn add(&mut self, key: Key, mut shape: Shape) {
        debug_assert!(self.shapes.last().is_none_or(|last| last.key < key.0));
        shape.key = key.0;
        self.shapes.push(shape);
    }

    /// Adds the shapes of one item, from the part `first` on.
    pub fn add_parts(&mut self, first: Key, parts: impl IntoIterator<Item = Shape>) {
        let mut key = first;
        for part in parts {
            self.add(key, part);
            key = key.next_part();
        }
    }

    pub fn into_shapes(self) -> Vec<Shape> {
        self.shapes
    }
}
