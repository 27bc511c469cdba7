//! The report's pictures.

use anystep_common::widgets::board_figure;
use anystep_judge::check::Board;
use anystep_player::Drawing;
use anystep_scene::{Marks, Picture, Size};
use anystep_solver::{Lang, PegNames, State, Towers};
use std::rc::Rc;
use yew::prelude::*;

const WIDTH: f32 = 400.0;
/// Beyond these limits, a tower needs a taller picture and a row wraps.
const MOST_DISKS_IN_LOW_PICTURE: u32 = 12;
const MOST_CELLS_ON_ONE_LINE: usize = 24;

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub names: &'a PegNames,
    pub lang: Lang,
}

impl<'a> Painter<'a> {
    /// The pieces that stand elsewhere in `other` are ringed.
    pub fn board(self, board: &'a Board, other: Option<&Board>) -> Html {
        let marks = Marks {
            proposed: board.arrow,
            chosen_disk: board.disk,
            ..Marks::default()
        };
        let size = size_for(&board.state);
        let scene = self
            .picture(&board.state, marks)
            .draw_against(&other.unwrap_or(board).state, size);
        board_figure(scene, size, &board.state, self.names, self.lang)
    }

    /// Pegs as they were listed, with disks on smaller ones. `None` for too many disks to show each.
    pub fn disordered(self, listed: &[Vec<u32>]) -> Option<Html> {
        let mut sorted = listed.to_vec();
        for stack in &mut sorted {
            stack.sort_by(|lower, upper| upper.cmp(lower));
        }
        let state = State::Towers(Towers::from_stacks(&sorted)?);
        let size = size_for(&state);
        let scene = self
            .picture(&state, Marks::default())
            .draw_in_order(listed, size)?;
        // No description of a position fits it, and the quoted line says the same.
        Some(html! {
            <div class="figure" aria-hidden="true"><Drawing scene={Rc::new(scene)} {size} /></div>
        })
    }

    fn picture<'b>(self, state: &'b State, marks: Marks) -> Picture<'b>
    where
        'a: 'b,
    {
        Picture {
            marks,
            lang: self.lang,
            names: self.names,
            ..Picture::of(state)
        }
    }
}

fn size_for(state: &State) -> Size {
    let height = match state {
        State::Towers(towers) if towers.disks() > MOST_DISKS_IN_LOW_PICTURE => 320.0,
        State::Row(row) if row.cells().len() <= MOST_CELLS_ON_ONE_LINE => 110.0,
        State::Towers(_) | State::Row(_) => 210.0,
    };
    Size {
        width: WIDTH,
        height,
    }
}
