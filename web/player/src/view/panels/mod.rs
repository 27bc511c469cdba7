//! The explanations under the player.

mod bits;
mod calls;

use super::{View, drawing, points_at};
use crate::{Action, words};
use anystep_scene::{Map, runs};
use anystep_solver::{Panel, Peg, Span, Text};
use yew::prelude::*;

pub fn title(panel: Panel) -> Text {
    [words::CALLS, words::CODE, words::BITS, words::MAP, words::PEGS][panel as usize]
}

impl View<'_> {
    pub(super) fn panels(&self) -> Html {
        let (model, shown) = (self.model, self.model.panels());
        let tab = |&panel: &Panel| {
            html! {
                <button type="button" aria-pressed={if shown.contains(&panel) { "true" } else { "false" }}
                    onclick={self.always(Some(Action::ShowPanel(panel)))}>{self.say(title(panel))}</button>
            }
        };
        html! {
            <div class="explanations">
                if model.host.is_page {
                    <div class="tabs" role="group" aria-label={self.say(words::EXPLANATIONS)}>
                        {for model.spec().kind().panels.iter().map(tab)}
                    </div>
                }
                <div class="panels">{for shown.iter().map(|&panel| self.panel(panel))}</div>
            </div>
        }
    }

    fn panel(&self, panel: Panel) -> Html {
        let content = match panel {
            // These three explain the solution, which the reader's own moves are not.
            Panel::Calls | Panel::Code | Panel::Bits if self.model.trial.is_some() => {
                self.help(self.say(words::WATCH_ONLY).into())
            }
            Panel::Calls => self.calls(),
            Panel::Code => self.code(),
            Panel::Bits => self.bits(),
            Panel::Map => self.map().unwrap_or_default(),
            Panel::Pegs => self.pegs(),
        };
        html! {
            <div class="panel" data-panel={panel.name()} role="group" aria-label={self.say(title(panel))} tabindex="0">
                {content}
            </div>
        }
    }

    fn help(&self, text: String) -> Html {
        html! { <p class="help">{text}</p> }
    }

    fn pegs(&self) -> Html {
        let stacks = self.model.settled().towers().map(|towers| towers.stacks()).unwrap_or_default();
        let peg = |(peg, stack): (u8, &Vec<u32>)| {
            html! {
                <div data-point={Peg(peg).to_string()}><dt>{Peg(peg).to_string()}</dt><dd>{runs(stack, self.lang)}</dd></div>
            }
        };
        html! { <dl>{for (0..).zip(&stacks).map(peg)}</dl> }
    }

    fn map(&self) -> Option<Html> {
        let map = self.model.map()?;
        let shapes = map.shapes(self.model.settled().towers()?);
        Some(html! {
            <div class="map" data-point={points_at(Span::new(1, map.disks))}>
                {drawing(&shapes, Map::SIZE, Html::default())}
                {self.help(self.fill(words::MAP_HELP, &[&self.disks(map.disks)]))}
            </div>
        })
    }
}
