//! The menu of speeds.

use super::MenuItem;
use anystep_model::view::SpeedView;
use anystep_model::{SpeedChoice, TransportAction, offered_speeds};
use anystep_solver::Lang;
use anystep_words::{self as words, say};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

fn label(offer: &SpeedChoice, lang: Lang) -> String {
    if offer.takes_a_minute {
        return words::player::WHOLE_IN_A_MINUTE.get(lang).to_owned();
    }
    let thousandths = offer.speed.thousandths();
    let speed = match thousandths.remainder(1000) {
        0 => thousandths.clone().over(1000).brief(lang),
        _ => offer.speed.to_string(),
    };
    say!(lang, words::player::PER_SECOND, speed)
}

pub(super) fn view(view: &SpeedView, lang: Lang, onaction: &Callback<TransportAction>) -> Html {
    let offers = offered_speeds(&view.range, &view.speed);
    let onchange = {
        let offers = offers.clone();
        let onaction = onaction.clone();
        move |event: Event| {
            let menu: HtmlSelectElement = event.target_unchecked_into();
            if let Ok(place) = usize::try_from(menu.selected_index())
                && let Some(offer) = offers.get(place)
            {
                onaction.emit(TransportAction::SetSpeed(offer.speed.clone()));
            }
        }
    };
    let name = words::player::SPEED.get(lang);
    html! {
        <select class="speed" aria-label={name} title={name} {onchange}>
            for (place, offer) in offers.iter().enumerate() {
                <MenuItem value={place.to_string()} label={label(offer, lang)} is_selected={offer.speed == view.speed} />
            }
        </select>
    }
}
