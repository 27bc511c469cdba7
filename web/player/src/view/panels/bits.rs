//! The step in binary.

use crate::view::{View, flag, icons, points_at};
use crate::{Action, words};
use anystep_scene::count;
use anystep_solver::{Move, Span};
use yew::prelude::*;

/// The bits shown at a time.
const GROUP: u32 = 64;

impl View<'_> {
    pub(super) fn bits(&self) -> Html {
        let (model, disks) = (self.model, self.model.spec().n());
        let moved = model.current().played.and_then(Move::disk);
        let (followed, last_page) = ((moved.unwrap_or(1) - 1) / GROUP, disks.saturating_sub(1) / GROUP);
        let page = model.bits_page.unwrap_or(followed);
        let shown = Span::new(page * GROUP + 1, disks.min((page + 1) * GROUP));
        let tab_stop = moved.filter(|&disk| shown.contains(disk)).unwrap_or(shown.first);
        let bit = |disk: u32| {
            let digit = if model.playhead.step().bit(disk - 1) { "1" } else { "0" };
            html! {
                <button type="button" data-bit={digit} data-point={points_at(Span::new(disk, disk))} data-number={disk.to_string()}
                    aria-label={self.fill(words::BIT, &[&disk, &digit])} aria-current={flag(moved == Some(disk))}
                    tabindex={if disk == tab_stop { "0" } else { "-1" }}
                    onclick={self.always(Some(Action::FlipBit(disk - 1)))}>{digit}</button>
            }
        };
        let turn = |is_offered: bool, page: u32| {
            is_offered.then_some(Action::PageBits(Some(page).filter(|page| *page != followed)))
        };
        html! { <>
            if last_page > 0 {
                <div class="pager">
                    {self.icon_button(icons::FIRST, words::HIGHEST_BITS, turn(page < last_page, last_page))}
                    {self.icon_button(icons::BACK, words::HIGHER_BITS, turn(page < last_page, page + 1))}
                    {self.icon_button(icons::FORWARD, words::LOWER_BITS, turn(page > 0, page.saturating_sub(1)))}
                    {self.icon_button(icons::LAST, words::LOWEST_BITS, turn(page > 0, 0))}
                    {self.help(self.fill(words::BIT_GROUP, &[&count(shown.last), &count(shown.first), &count(disks)]))}
                </div>
            }
            <div class={if shown.count() > 16 { "bits roving many" } else { "bits roving" }}>
                {for (shown.first..shown.last + 1).rev().map(bit)}
            </div>
            {self.help(self.say(words::BITS_HELP).into())}
        </> }
    }
}
