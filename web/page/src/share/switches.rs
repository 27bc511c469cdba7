//! The check boxes that shape a figure.

use anystep_player::panel_title;
use anystep_solver::view::{Panel, ViewOptions};
use anystep_solver::{Lang, Mode, Text};
use anystep_words::share as words;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Settings {
    autoplay: bool,
    looping: bool,
    lets_reader_try: bool,
    panels: Vec<Panel>,
}

impl Settings {
    pub fn of(options: &ViewOptions) -> Settings {
        Settings {
            autoplay: options.base.autoplay,
            looping: options.base.looping,
            lets_reader_try: options.base.mode == Mode::Try,
            panels: options.panels.clone().unwrap_or_default(),
        }
    }

    pub fn applied_to(self, options: &ViewOptions) -> ViewOptions {
        let mut options = options.clone();
        options.base.autoplay = self.autoplay;
        options.base.looping = self.looping;
        options.base.mode = if self.lets_reader_try {
            Mode::Try
        } else {
            Mode::Watch
        };
        options.panels = (!self.panels.is_empty()).then_some(self.panels);
        options
    }

    /// The panels stay in their usual order.
    fn with_toggled(&self, toggled: Panel) -> Settings {
        Settings {
            panels: toggled.toggled_among(&self.panels),
            ..self.clone()
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchesProps {
    pub lang: Lang,
    pub offered: Vec<Panel>,
    pub settings: Settings,
    pub onchange: Callback<Settings>,
}

#[component]
pub fn Switches(props: &SwitchesProps) -> Html {
    let settings = &props.settings;
    let switch = |label: Text, is_on: bool, toggled: Settings| {
        let onchange = props.onchange.reform(move |_| toggled.clone());
        html! { <label><input type="checkbox" checked={is_on} {onchange} />{ label.get(props.lang) }</label> }
    };
    let Settings {
        autoplay,
        looping,
        lets_reader_try,
        ..
    } = *settings;
    html! {
        <>
            <div class="switches">
                { switch(words::AUTOPLAY, autoplay, Settings { autoplay: !autoplay, ..settings.clone() }) }
                { switch(words::LOOP, looping, Settings { looping: !looping, ..settings.clone() }) }
                { switch(words::TRY, lets_reader_try, Settings { lets_reader_try: !lets_reader_try, ..settings.clone() }) }
            </div>
            <div class="switches">
                for &panel in &props.offered {
                    { switch(panel_title(panel), settings.panels.contains(&panel), settings.with_toggled(panel)) }
                }
            </div>
        </>
    }
}
