//! The step in binary, a bit for each disk.

use crate::components::buttons::IconButton;
use crate::components::{aria, icons};
use crate::handlers::emits;
use crate::palette::tone_class;
use crate::pointing;
use anystep_model::PanelAction;
use anystep_model::view::{Bit, BitsView};
use anystep_scene::{Tone, count};
use anystep_solver::{Lang, Peg, PegNames, Span};
use anystep_words::{panel as words, say};
use yew::prelude::*;

/// More bits than this are drawn smaller.
const MOST_LARGE_BITS: u32 = 16;

#[derive(Properties, PartialEq)]
pub struct BitsPanelProps {
    pub lang: Lang,
    pub names: PegNames,
    pub view: BitsView,
    pub is_still: bool,
    pub onaction: Callback<PanelAction>,
}

#[component]
pub fn BitsPanel(
    BitsPanelProps {
        lang,
        names,
        view,
        is_still,
        onaction,
    }: &BitsPanelProps,
) -> Html {
    let lang = *lang;
    let shown = view.shown();
    let tab_stop = view
        .moved
        .filter(|&disk| shown.contains(disk))
        .unwrap_or(shown.first);
    html! {
        <>
            if view.last_page() > 0 {
                { pager(view, lang, onaction) }
            }
            if let Some(target) = view.target {
                <p class="bits-rule">{ say!(lang, words::BITS_PEGS, start = names.of(Peg::A), target = names.of(target)) }</p>
            }
            <div class={if view.disks > MOST_LARGE_BITS { "bits roving many" } else { "bits roving" }}>
                for &bit in &view.bits {
                    <BitButton {lang} names={names.clone()} {bit} tone={Tone::of(bit.disk, view.disks)}
                        has_moved={view.moved == Some(bit.disk)}
                        is_tab_stop={bit.disk == tab_stop && !is_still} {onaction} />
                }
            </div>
            <p class="help">
                { words::BITS_HELP.get(lang) }
                if !is_still {
                    { words::BITS_FLIP.get(lang) }
                }
            </p>
        </>
    }
}

fn pager(view: &BitsView, lang: Lang, onaction: &Callback<PanelAction>) -> Html {
    let shown = view.shown();
    let has_higher = view.page < view.last_page();
    let has_lower = view.page > 0;
    let turn_to = |page| emits(onaction, view.turn_to(page));
    let status = say!(
        lang,
        words::BIT_GROUP,
        largest = count(shown.last),
        smallest = count(shown.first),
        total = count(view.disks),
    );
    html! {
        <div class="pager">
            <p class="help">{ status }</p>
            <IconButton icon={icons::FIRST} label={words::HIGHEST_BITS.get(lang)} is_enabled={has_higher}
                onpress={turn_to(view.last_page())} />
            <IconButton icon={icons::BACK} label={words::HIGHER_BITS.get(lang)} is_enabled={has_higher}
                onpress={turn_to(view.page + 1)} />
            <IconButton icon={icons::FORWARD} label={words::LOWER_BITS.get(lang)} is_enabled={has_lower}
                onpress={turn_to(view.page.saturating_sub(1))} />
            <IconButton icon={icons::LAST} label={words::LOWEST_BITS.get(lang)} is_enabled={has_lower}
                onpress={turn_to(0)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct BitButtonProps {
    lang: Lang,
    names: PegNames,
    bit: Bit,
    tone: Tone,
    has_moved: bool,
    is_tab_stop: bool,
    onaction: Callback<PanelAction>,
}

/// The style sheet adds the peg's letter, so that the button's text is the digit alone, which is part of its name.
///
/// The number has an element of its own, since one that uses `attr()` is restyled whenever an attribute changes.
#[component]
fn BitButton(props: &BitButtonProps) -> Html {
    let Bit {
        disk,
        is_set,
        stack_on,
    } = props.bit;
    let digit = u8::from(is_set);
    let label = match stack_on {
        Some(peg) => say!(
            props.lang,
            words::BIT_ON_PEG,
            disk,
            digit,
            peg = props.names.of(peg)
        ),
        None => say!(props.lang, words::BIT, disk, digit),
    };
    let number_class = format!(
        "number {} {}",
        tone_class(props.tone),
        props.tone.ink().name()
    );
    html! {
        <button type="button" class={is_set.then_some("one")} data-peg={stack_on.map(|peg| props.names.short(peg).to_owned())}
            data-point={pointing::at_pieces(Span::new(disk, disk))}
            aria-label={label} aria-current={aria(props.has_moved)}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            onclick={emits(&props.onaction, PanelAction::FlipBit(disk - 1))}>
            { digit }
            <span class={number_class} data-number={disk.to_string()} />
        </button>
    }
}
