//! Icons, as paths on a grid of 24.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(pub &'static str);

pub const FIRST: Icon = Icon("M6 6v12M18 6l-7 6 7 6");
pub const BACK: Icon = Icon("M15 6l-7 6 7 6");
pub const PLAY: Icon = Icon("M8 5.5v13l11-6.5z");
pub const PAUSE: Icon = Icon("M8 6h1.5v12H8zM14.5 6H16v12h-1.5z");
pub const FORWARD: Icon = Icon("M9 6l7 6-7 6");
pub const LAST: Icon = Icon("M18 6v12M6 6l7 6-7 6");
pub const UP: Icon = Icon("M6 15l6-6 6 6");
pub const DOWN: Icon = Icon("M6 9l6 6 6-6");
pub const TOP: Icon = Icon("M6 6h12M6 17l6-6 6 6");
pub const BOTTOM: Icon = Icon("M6 18h12M6 7l6 6 6-6");
pub const COPY: Icon = Icon("M9 9h10v10H9zM5 15V5h10");
pub const DONE: Icon = Icon("M5 13l4 4L19 7");
pub const CLOSE: Icon = Icon("M7 7l10 10M17 7L7 17");
pub const LESS: Icon = Icon("M7 12h10");
pub const MORE: Icon = Icon("M7 12h10M12 7v10");
pub const UNDO: Icon = Icon("M9 5L4 10l5 5M4 10h10a5 4.5 0 0 1 0 9h-3");
pub const REDO: Icon = Icon("M15 5l5 5-5 5M20 10H10a5 4.5 0 0 0 0 9h3");
