//! Choosing how many disks move as one, while blocks are on.

use super::buttons::IconButton;
use super::icons;
use crate::handlers::emits;
use anystep_model::TransportAction;
use anystep_model::view::BlockView;
use anystep_solver::Lang;
use anystep_words::{say, stepping as words};
use yew::prelude::*;

pub(super) fn view(view: BlockView, lang: Lang, onaction: &Callback<TransportAction>) -> Html {
    let set = |disks| emits(onaction, TransportAction::SetBlock(disks));
    html! {
        <div class="block-size" role="group" aria-label={words::BLOCK.get(lang)}>
            <IconButton icon={icons::LESS} label={words::SMALLER_BLOCK.get(lang)} onpress={set(view.lower)} />
            <span aria-live="polite">{ say!(lang, words::BLOCK_SIZE, count = view.disks) }</span>
            <IconButton icon={icons::MORE} label={words::LARGER_BLOCK.get(lang)}
                is_enabled={view.higher.is_some()} onpress={set(view.higher.unwrap_or(view.disks))} />
            <IconButton icon={icons::CLOSE} label={words::NO_BLOCKS.get(lang)} onpress={set(view.toggled)} />
        </div>
    }
}
