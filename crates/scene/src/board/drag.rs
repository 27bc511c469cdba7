//! Moves a disk of a drawn board with the pointer.

use super::Scene;
use super::towers::DiskKeys;
use crate::{Area, Geometry, Point};

impl Scene {
    /// Takes any disk, with its number, out of its stack and holds it over everything else.
    pub fn drag_disk(&mut self, disk: u32, pointer: Point) {
        // The largest disk lies at the bottom of a stack, so no fold hides it.
        let Some(disks) = self.disks().map(|drawn| drawn.disk).max() else {
            return;
        };
        let Some(drawn) = self.disks().find(|drawn| drawn.disk == disk) else {
            return;
        };
        let centre = drawn.area.centre();
        let shifted = |point: Point| point.moved(pointer.x - centre.x, pointer.y - centre.y);
        let keys = DiskKeys::new(disk, disks);
        for key in [keys.rim, keys.body, keys.number] {
            let Some(index) = self.shapes.iter().position(|shape| key.is_of(shape)) else {
                continue;
            };
            let mut shape = self.shapes.remove(index);
            match &mut shape.geometry {
                Geometry::Rect(area, _) => {
                    *area = Area::around(shifted(area.centre()), area.width, area.height);
                }
                Geometry::Circle(point, _) | Geometry::Text(point, ..) => *point = shifted(*point),
                Geometry::Path(_) => {}
            }
            self.shapes.push(shape);
        }
    }
}
