//! The step in binary.

use super::help;
use crate::view::markup::{Attr, El, button, div};
use crate::view::{View, icons};
use crate::{Action, words};
use anystep_scene::count;
use anystep_solver::{Move, Span};

/// The bits shown at a time.
const GROUP: u32 = 64;

impl View<'_> {
    pub(super) fn bits(&self, panel: El) -> El {
        let (model, disks) = (self.model, self.model.spec().n());
        let moved = model.current().played.and_then(Move::disk);
        let (followed, last_page) = (
            (moved.unwrap_or(1) - 1) / GROUP,
            disks.saturating_sub(1) / GROUP,
        );
        let page = model.bits_page.unwrap_or(followed);
        let shown = Span::new(page * GROUP + 1, disks.min((page + 1) * GROUP));
        let tab_stop = moved
            .filter(|&disk| shown.contains(disk))
            .unwrap_or(shown.first);
        let bit = |disk: u32| {
            let digit = if model.playhead.step().bit(disk - 1) {
                "1"
            } else {
                "0"
            };
            button()
                .set(Attr::Bit, digit)
                .put(Attr::Number, disk.to_string())
                .put(Attr::Label, self.fill(words::BIT, &[&disk, &digit]))
                .flag(Attr::Current, moved == Some(disk))
                .set(Attr::Tabindex, if disk == tab_stop { "0" } else { "-1" })
                .pointing_at(Span::new(disk, disk))
                .click(self.store, Some(Action::FlipBit(disk - 1)))
                .words(digit)
        };
        let turn = |page: u32| Action::PageBits(Some(page).filter(|page| *page != followed));
        let pager = || {
            div("pager")
                .with(help(self.fill(
                    words::BIT_GROUP,
                    &[&count(shown.last), &count(shown.first), &count(disks)],
                )))
                .with(self.icon_button(
                    icons::FIRST,
                    words::HIGHEST_BITS,
                    page < last_page,
                    turn(last_page),
                ))
                .with(self.icon_button(
                    icons::BACK,
                    words::HIGHER_BITS,
                    page < last_page,
                    turn(page + 1),
                ))
                .with(self.icon_button(
                    icons::FORWARD,
                    words::LOWER_BITS,
                    page > 0,
                    turn(page.saturating_sub(1)),
                ))
                .with(self.icon_button(icons::LAST, words::LOWEST_BITS, page > 0, turn(0)))
        };
        let bits = div(if disks > 16 {
            "bits roving many"
        } else {
            "bits roving"
        })
        .each((shown.first..shown.last + 1).rev().map(bit));
        panel
            .maybe((last_page > 0).then(pager))
            .with(bits)
            .with(help(self.say(words::BITS_HELP).into()))
    }
}
