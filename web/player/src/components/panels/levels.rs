//! How many rows a panel reserves for the open calls, so that the page does not jump from step to step.

use anystep_model::Solution;
use anystep_scene::Tree;
use anystep_solver::Range;
use yew::prelude::*;

/// How deep the solution's calls go, up to [`Tree::MOST_LEVELS`], as the text of a `data-levels` attribute.
#[hook]
pub fn use_levels(solution: &Solution) -> AttrValue {
    let levels = use_memo(solution.clone(), |solution| {
        let whole = Range::whole(solution.total());
        let tree = Tree::new(solution.puzzle(), 1, solution.root(), whole);
        AttrValue::from(tree.levels().to_string())
    });
    AttrValue::clone(&levels)
}
