//! Which parts of the player a figure has.

use crate::Model;
use anystep_solver::{Captioning, Panel, Ui};

impl Model {
    /// An attempt needs the board, whatever the options say.
    pub fn shows_board(&self) -> bool {
        self.look.has_board || self.attempt.is_some()
    }

    /// What stands under the board. A textbook's figure of many steps has no one move to name.
    pub fn captioning(&self) -> &Captioning {
        let is_textbook_figure = self.look.ui == Ui::None
            && !self.shows_board()
            && self.panels().contains(&Panel::Steps);
        match &self.look.caption {
            Captioning::Move if is_textbook_figure => &Captioning::None,
            captioning => captioning,
        }
    }

    /// A figure that plays by itself and has no buttons must still have a way to stop it.
    pub fn pauses_on_click(&self) -> bool {
        self.look.ui == Ui::None && self.playback.autoplay && self.attempt.is_none()
    }

    /// A figure with no controls and no motion of its own is a picture: it takes neither the focus nor keys.
    pub fn is_still_figure(&self) -> bool {
        self.look.ui == Ui::None && !self.playback.autoplay && self.attempt.is_none()
    }
}
