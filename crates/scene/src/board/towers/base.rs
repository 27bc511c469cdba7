//! The pegs, and the base that they stand on. Its front carries their names, the goal, the allowed ways and the roles.

use super::goal::{WORD_SIZE, goal_words};
use super::layer::Layer;
use super::layout::PegColumns;
use super::names::FittedNames;
use super::painter::Painter;
use super::peg_pair::PegPair;
use super::pile::Pile;
use crate::path::Path;
use crate::{Anchor, Area, Colour, Picture, Point, Shape, Stroke, role_underline, text_width};
use anystep_solver::{Lang, Peg, PegRole, PegRoles};

/// The height of the plank that the disks lie on: a share of the pitch, within bounds.
const PLANK_SHARE: f32 = 0.044;
const THINNEST_PLANK: f32 = 3.0;
const THICKEST_PLANK: f32 = 10.0;
const ROUNDEST_PLANK_END: f32 = 3.0;
/// The front stands back from the plank's ends.
const FRONT_INSET: f32 = 3.0;
const FRONT_RADIUS: f32 = 5.0;
/// The space above and below the front's lines.
const FRONT_PADDING: f32 = 3.5;
const LINE_HEIGHT: f32 = 13.0;
/// The space under the base.
const BOTTOM_MARGIN: f32 = 1.0;

/// A pole's thickness: a share of the pitch, within bounds.
const POLE_SHARE: f32 = 0.036;
const THINNEST_POLE: f32 = 2.0;
const THICKEST_POLE: f32 = 8.0;

/// The space between a name and the word or the arrow beside it.
const WORD_GAP: f32 = 5.0;
/// The word is smaller than the name, so its centre is lower for the same baseline.
const WORD_DROP: f32 = 1.0;

const ROLE_SIZE: f32 = 12.0;
/// The roles' line is this much taller than the others, for its underlines.
const UNDERLINE_ROOM: f32 = 4.0;
const UNDERLINE_DROP: f32 = 7.5;
/// A word's estimated width is generous, and its underline should not stand out.
const UNDERLINE_SHARE: f32 = 0.9;

const WAY: Stroke = Stroke::new(Colour::MUTED, 1.3);
/// A way's arrow stops at least this share of the pitch short of each peg.
const WAY_INSET_SHARE: f32 = 0.2;
/// Names that leave an arrow less than this push the arrows to a line of their own.
const SHORTEST_WAY: f32 = 18.0;

/// What the base's front says, line by line: the names, the goal, the ways between neighbours, the way past a peg,
/// and the roles.
pub struct BaseFront {
    columns: PegColumns,
    names: FittedNames,
    /// The goal's words under each peg.
    goal: Vec<Option<String>>,
    is_goal_beside_name: bool,
    /// The only ones allowed, or empty if all are.
    ways: Vec<PegPair>,
    are_ways_between_names: bool,
    roles: Option<PegRoles>,
}

impl BaseFront {
    /// `None` for a thumbnail.
    pub fn of(picture: &Picture, goal: &[Vec<u32>], columns: PegColumns) -> Option<BaseFront> {
        if columns.is_thumbnail {
            return None;
        }
        let ways = picture.ways.unwrap_or_default().iter();
        let pegs = columns.pegs.into();
        let mut front = BaseFront {
            columns,
            names: FittedNames::fitting(picture.names, columns),
            goal: goal_words(goal, columns.pitch - WORD_GAP, picture.lang),
            is_goal_beside_name: true,
            ways: ways
                .filter_map(|&(from, to)| PegPair::between(from, to, pegs))
                .collect(),
            are_ways_between_names: true,
            roles: picture.marks.roles,
        };
        let most_reach = columns.pitch / 2.0 - FRONT_INSET;
        let fits = |peg| front.goal_word(peg).is_none() || front.reach_right(peg) <= most_reach;
        front.is_goal_beside_name = front.names.most_lines() == 1 && columns.each_peg().all(fits);
        front.are_ways_between_names = front.ways.iter().all(|&way| {
            let [left, right] = front.ends_across(way);
            right - left >= SHORTEST_WAY
        });
        Some(front)
    }

    fn height(&self) -> f32 {
        let roles = self.roles.map_or(0.0, |_| LINE_HEIGHT + UNDERLINE_ROOM);
        self.lines_above_roles() as f32 * LINE_HEIGHT + roles + 2.0 * FRONT_PADDING
    }

    fn lines_above_roles(&self) -> usize {
        let lines = self.ways.iter().map(|&way| self.line_of(way) + 1);
        lines.fold(self.lines_of_text(), usize::max)
    }

    fn lines_of_text(&self) -> usize {
        let lines_under = |peg: Peg| {
            let has_goal_line = !self.is_goal_beside_name && self.goal_word(peg).is_some();
            self.names.lines[peg.index()].len() + usize::from(has_goal_line)
        };
        self.columns.each_peg().map(lines_under).fold(1, usize::max)
    }

    fn line_of(&self, way: PegPair) -> usize {
        match (self.are_ways_between_names, way.skips_a_peg()) {
            (true, false) => 0,
            (true, true) | (false, false) => self.lines_of_text(),
            (false, true) => self.lines_of_text() + 1,
        }
    }

    fn goal_word(&self, peg: Peg) -> Option<&str> {
        let word = self.goal.get(peg.index())?.as_deref();
        word.filter(|_| !self.is_named_goal(peg))
    }

    /// An author may have named the goal's peg "Goal". The name then takes the word's colour, and its place.
    fn is_named_goal(&self, peg: Peg) -> bool {
        match (
            self.goal.get(peg.index()),
            &self.names.lines[peg.index()][..],
        ) {
            (Some(Some(word)), [name]) => name.eq_ignore_ascii_case(word),
            _ => false,
        }
    }

    /// How far to the right of a peg the text of the first line ends.
    fn reach_right(&self, peg: Peg) -> f32 {
        let word = self.goal_word(peg).filter(|_| self.is_goal_beside_name);
        let word_width = word.map_or(0.0, |word| WORD_GAP + text_width(word, WORD_SIZE));
        self.names.width(peg.index()) / 2.0 + word_width
    }

    /// The x of a way's left end, and of its right.
    fn ends_across(&self, way: PegPair) -> [f32; 2] {
        let left = way.from.min(way.to);
        let right = way.from.max(way.to);
        let inset = |text_reach: f32| {
            let least = self.columns.pitch * WAY_INSET_SHARE;
            let is_between_names = self.are_ways_between_names && !way.skips_a_peg();
            if is_between_names {
                least.max(text_reach + WORD_GAP)
            } else {
                least
            }
        };
        [
            self.columns.peg_x(left) + inset(self.reach_right(left)),
            self.columns.peg_x(right) - inset(self.names.width(right.index()) / 2.0),
        ]
    }

    /// `line_y` gives the middle of each line.
    fn texts(&self, peg: Peg, line_y: impl Fn(usize) -> f32) -> Vec<Shape> {
        let on_line = |line| Point::new(self.columns.peg_x(peg), line_y(line));
        let ink = if self.is_named_goal(peg) {
            Colour::DONE
        } else {
            Colour::TEXT
        };
        let mut texts = Vec::new();
        for (line, text) in self.names.lines[peg.index()].iter().enumerate() {
            let name = Shape::label(on_line(line), self.names.font_size, text.clone());
            texts.push(name.filled(ink));
        }
        if let Some(word) = self.goal_word(peg) {
            let label = |point| Shape::label(point, WORD_SIZE, word.to_owned());
            let word = if self.is_goal_beside_name {
                let after_name = self.names.width(peg.index()) / 2.0 + WORD_GAP;
                label(on_line(0).moved(after_name, WORD_DROP)).anchored(Anchor::Start)
            } else {
                label(on_line(texts.len()))
            };
            texts.push(word.filled(Colour::DONE));
        }
        texts
    }

    fn way_arrow(&self, way: PegPair, y: f32) -> Shape {
        let [left, right] = self.ends_across(way).map(|x| Point::new(x, y));
        let middle = left.towards(right, 0.5);
        let path = if way.from < way.to {
            Path::arrow(left, middle, right)
        } else {
            Path::arrow(right, middle, left)
        };
        Shape::path(path).stroked(WAY)
    }
}

fn role_label(role: PegRole, centre: Point, lang: Lang) -> [Shape; 2] {
    let word = role.word(lang);
    let width = text_width(word, ROLE_SIZE) * UNDERLINE_SHARE;
    [
        Shape::label(centre, ROLE_SIZE, word.to_owned()).filled(Colour::of_role(role)),
        role_underline(role, centre.moved(-width / 2.0, UNDERLINE_DROP), width),
    ]
}

/// The room that a base needs under the floor.
pub fn base_height(columns: PegColumns, front: Option<&BaseFront>) -> f32 {
    plank_height(columns) + front.map_or(0.0, BaseFront::height) + BOTTOM_MARGIN
}

fn plank_height(columns: PegColumns) -> f32 {
    (columns.pitch * PLANK_SHARE).clamp(THINNEST_PLANK, THICKEST_PLANK)
}

impl Painter<'_> {
    /// Only the part of a peg that stands out of its pile, so that none shows between the disks or through faded ones.
    pub fn pole(&self, pile: &Pile) -> Area {
        let layout = self.layout;
        let thickness = (layout.columns.pitch * POLE_SHARE).clamp(THINNEST_POLE, THICKEST_POLE);
        // Its round lower end is hidden in what it stands on.
        let foot = pile.top().moved(0.0, thickness / 2.0);
        Area::standing_on(foot, thickness, (foot.y - layout.peg_top).max(0.0))
    }

    pub fn paint_base(&mut self, piles: &[Pile], front: Option<&BaseFront>) {
        for (peg, pile) in (0..).zip(piles) {
            let area = self.pole(pile);
            let pole = Shape::rect(area, area.width / 2.0).filled(Colour::PEG);
            self.canvas.add(Layer::Pole.key(peg), pole);
        }
        let columns = self.layout.columns;
        let area = Area {
            x: columns.left,
            y: self.layout.floor,
            width: columns.pitch * f32::from(columns.pegs),
            height: plank_height(columns),
        };
        let plank =
            Shape::rect(area, (area.height / 2.0).min(ROUNDEST_PLANK_END)).filled(Colour::PEG);
        let key = Layer::Base.only_key();
        let Some(front) = front else {
            self.canvas.add(key, plank);
            return;
        };
        let face = Area {
            x: area.x + FRONT_INSET,
            width: area.width - 2.0 * FRONT_INSET,
            height: area.height + front.height(),
            ..area
        };
        let face = Shape::rect(face, FRONT_RADIUS).filled(Colour::SURFACE);
        self.canvas.add_parts(key, [face, plank]);

        let line_y =
            |line: usize| area.bottom() + FRONT_PADDING + (line as f32 + 0.5) * LINE_HEIGHT;
        for peg in columns.each_peg() {
            let key = Layer::Name.key(peg.0.into());
            self.canvas.add_parts(key, front.texts(peg, line_y));
        }
        for peg in columns.each_peg() {
            if let Some(role) = front.roles.and_then(|roles| roles.role(peg)) {
                let centre = Point::new(columns.peg_x(peg), line_y(front.lines_above_roles()));
                let label = role_label(role, centre, self.lang);
                self.canvas.add_parts(Layer::Role.key(peg.0.into()), label);
            }
        }
        for (index, &way) in (0..).zip(&front.ways) {
            let arrow = front.way_arrow(way, line_y(front.line_of(way)));
            self.canvas.add(Layer::Way.key(index), arrow);
        }
    }
}
