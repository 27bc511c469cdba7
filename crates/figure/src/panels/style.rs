//! The styles of text that the panels share.

use crate::text::TextStyle;
use anystep_scene::Colour;

pub const BODY: TextStyle = TextStyle::plain(13.0, Colour::TEXT);

pub const HELP: TextStyle = TextStyle::plain(12.5, Colour::MUTED);
