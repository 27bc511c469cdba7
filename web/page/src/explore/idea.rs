//! What the puzzle is about, and how large it gets.

use crate::widgets::puzzle_link;
use anystep_solver::{Fields, Kind, Lang, PegNames, Spec, Text};
use anystep_words::idea as words;
use yew::prelude::*;

const CLASSIC: &str = "hanoi";
const LEGEND_DISKS: u32 = 64;
/// Where the legend leads: each link's words, and its options.
const LEGEND_LINKS: [(Text, &str); 2] = [
    (words::ANY_MOVE, "n=64&step=2^63-1"),
    (words::THREE_HOPS, "n=64&block=63"),
];

/// The recursion in one sentence.
fn idea(kind: &Kind) -> Option<Text> {
    Some(match kind.name {
        CLASSIC => words::HANOI,
        "hanoi-adjacent" => words::ADJACENT,
        "hanoi-cyclic" => words::CYCLIC,
        "hanoi-multipeg" => words::MULTIPEG,
        "hanoi-any" => words::ANY,
        "stones" => words::TEXTBOOK,
        "stones-shortest" => words::SHORTEST,
        "stones-tait" => words::TAIT,
        _ => return None,
    })
}

pub fn introduction(kind: &Kind, names: &PegNames, lang: Lang) -> Html {
    html! {
        <p class="rule introduction">
            <span>{ names.put_into(kind.about().rule.get(lang)) }</span>
            { " " }
            <span class="idea">{ idea(kind).map(|idea| idea.get(lang)) }</span>
        </p>
    }
}

/// Leads on from the classic tower to that of 64 disks.
pub fn legend(spec: &Spec, lang: Lang, onopen: &Callback<Fields>) -> Html {
    if spec.kind().name != CLASSIC || spec.n() > LEGEND_DISKS {
        return Html::default();
    }
    html! {
        <p class="legend-of-64">
            <span>{ words::LEGEND.get(lang) }</span>
            for (label, query) in LEGEND_LINKS {
                { " " }
                { puzzle_link(label.get(lang), Fields::from_query(query), onopen) }
            }
        </p>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use anystep_solver::CATALOGUE;

    #[test]
    fn every_puzzle_has_an_idea() {
        for kind in CATALOGUE {
            assert!(idea(kind).is_some(), "{}", kind.name);
        }
    }

    #[test]
    fn the_legend_gives_the_true_time() {
        const SECONDS_IN_A_YEAR: f64 = 365.25 * 24.0 * 3600.0;
        let billions = (u64::MAX as f64 / SECONDS_IN_A_YEAR / 1e9).round();
        let legend = words::LEGEND.get(Lang::En);
        assert!(legend.contains(&format!("{billions} billion years")));
    }
}
