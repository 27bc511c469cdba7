//! The explanations under the player.

mod bits;
mod calls;

use super::markup::{Attr, El, button, div, el};
use super::{View, shapes};
use crate::{Action, words};
use anystep_scene::{Map, runs};
use anystep_solver::{Panel, Peg, Span, Text};

pub fn title(panel: Panel) -> Text {
    [
        words::CALLS,
        words::CODE,
        words::BITS,
        words::MAP,
        words::PEGS,
    ][panel as usize]
}

fn help(text: String) -> El {
    el("p").class("help").text(text)
}

impl View<'_> {
    pub(super) fn panels(&self) -> El {
        let (model, shown) = (self.model, self.model.panels());
        let tab = |&panel: &Panel| {
            let tab = button().set(
                Attr::Pressed,
                if shown.contains(&panel) {
                    "true"
                } else {
                    "false"
                },
            );
            tab.words(self.say(title(panel)))
                .click(self.store, Some(Action::ShowPanel(panel)))
        };
        let tabs = || {
            self.group("tabs", words::EXPLANATIONS)
                .each(model.spec().kind().panels.iter().map(tab))
        };
        div("explanations")
            .maybe(model.host.is_page.then(tabs))
            .with(div("panels").each(shown.iter().map(|&panel| self.panel(panel))))
    }

    fn panel(&self, panel: Panel) -> El {
        let frame = self
            .group("panel", title(panel))
            .set(Attr::Panel, panel.name())
            .set(Attr::Tabindex, "0");
        match panel {
            Panel::Map => frame.maybe(self.map()),
            Panel::Pegs => frame.with(self.pegs()),
            // The others explain the solution, which the reader's own moves are not.
            _ if self.model.trial.is_some() => frame.with(help(self.say(words::WATCH_ONLY).into())),
            Panel::Calls => self.calls(frame),
            Panel::Code => self.code(frame),
            Panel::Bits => self.bits(frame),
        }
    }

    fn pegs(&self) -> El {
        let stacks = self
            .model
            .settled()
            .towers()
            .map(|towers| towers.stacks())
            .unwrap_or_default();
        el("dl").each((0..).map(Peg).zip(&stacks).map(|(peg, stack)| {
            let item = el("div").put(Attr::Point, peg.to_string());
            item.with(el("dt").text(peg.to_string()))
                .with(el("dd").text(runs(stack, self.lang)))
        }))
    }

    fn map(&self) -> Option<El> {
        let map = self.model.map()?;
        let drawing = shapes::svg(&map.shapes(self.model.settled().towers()?), Map::SIZE);
        let legend = help(self.fill(words::MAP_HELP, &[&self.disks(map.disks)]));
        Some(
            div("map")
                .pointing_at(Span::new(1, map.disks))
                .with(drawing)
                .with(legend),
        )
    }
}
