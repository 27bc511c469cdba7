//! Every reading of a sample that one lexicon allows.

use super::columns::{Route, Table};
use super::lexicon::{Lexicon, Token, Value, is_cased};
use super::template::{Fit, Match, Template, each_match};
use super::{Form, Marks, Scan, Sentences, shapes};
use crate::Role;
use crate::cues::Direction;
use crate::list::{Entry, List};
use crate::pegs::Names;
use crate::sample::{Sample, by_frequency};

/// How many pairs of slots are tried for each template of a set of one, two and three.
const MOST_ROUTES: [usize; 3] = [12, 6, 2];

/// So many rows of a table of other numbers may look like moves, as `1 1` and `2 3` do among the totals.
const MOST_PEGLIKE_ROWS: usize = 4;

const TIGHT_BYTES: usize = 3;

pub struct Candidate {
    pub sentences: Sentences,
    /// Its moves within the sample.
    pub entries: Vec<Entry>,
    /// Where their sources and targets are. Readings that agree in this differ in nothing that matters.
    pub peg_offsets: Vec<[usize; 2]>,
    /// The offset of a move for each template.
    pub examples: Vec<usize>,
    pub marks: Marks,
}

pub fn candidates(sample: &Sample, lexicon: &Lexicon) -> Vec<Candidate> {
    let text = sample.text();
    let mut tokens = Vec::new();
    lexicon.read(text, sample.range.clone(), &mut tokens);
    let mut candidates = Vec::new();
    let mut tried: Vec<Vec<[usize; 2]>> = Vec::new();
    for templates in shapes::template_sets(sample, &tokens) {
        let mut matches = Vec::new();
        each_match(&templates, text, &tokens, tokens.len(), |found| {
            matches.push(found)
        });
        let cover: Vec<[usize; 2]> = matches
            .iter()
            .map(|found| [found.token, templates[found.form].slots()])
            .collect();
        // Beyond the sample a loose template may match what a strict one does not.
        let is_spare =
            sample.is_open() && templates[0].fit == Fit::Anywhere && templates.len() == 1;
        if tried.contains(&cover) && !is_spare {
            continue;
        }
        tried.push(cover);
        let table = |(form, template): (usize, &Template)| {
            Table::new(text, &tokens, &matches, form, template.slots())
        };
        let Some(tables) = templates
            .iter()
            .enumerate()
            .map(table)
            .collect::<Option<Vec<Table>>>()
        else {
            continue;
        };
        let found = Found {
            sample,
            lexicon,
            tokens: &tokens,
            templates: &templates,
            matches: &matches,
            tables: &tables,
        };
        candidates.extend(
            route_choices(&tables)
                .iter()
                .filter_map(|routes| found.candidate(routes)),
        );
    }
    candidates
}

/// A route for each template. All name the source first, or all the target, unless their words say otherwise.
fn route_choices(tables: &[Table]) -> Vec<Vec<Route>> {
    let mut choices = vec![Vec::new()];
    for table in tables {
        let mut routes = table.routes();
        routes.truncate(MOST_ROUTES[tables.len() - 1]);
        let extended = |earlier: &Vec<Route>| {
            let agrees = |route: &&Route| {
                earlier.iter().all(|other| {
                    other.is_target_first() == route.is_target_first()
                        || (other.is_borne_out() && route.is_borne_out())
                })
            };
            routes
                .iter()
                .filter(agrees)
                .map(|&route| [earlier.as_slice(), &[route]].concat())
                .collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(extended).collect();
    }
    choices
}

/// The matches of one set of templates.
struct Found<'a> {
    sample: &'a Sample,
    lexicon: &'a Lexicon,
    tokens: &'a [Token],
    templates: &'a [Template],
    matches: &'a [Match],
    tables: &'a [Table<'a>],
}

impl Found<'_> {
    fn candidate(&self, routes: &[Route]) -> Option<Candidate> {
        let text = self.sample.text();
        let ends = |found: &Match| {
            routes[found.form]
                .pegs()
                .map(|slot| self.tokens[found.token + slot])
        };
        // A move that is all on one line has no use for the values of another.
        let [source, target] = routes[0].pegs();
        if self.templates[0].has_break()
            && (source == target || !self.tables[0].between(source, target).contains('\n'))
        {
            return None;
        }
        let all_ends: Vec<Token> = self.matches.iter().flat_map(ends).collect();
        let commonest = by_frequency(all_ends.iter().map(|token| token.value));
        let values: Vec<Value> = commonest.iter().take(3).map(|&(value, _)| value).collect();
        let is_mixed = values
            .iter()
            .any(|value| value.number().is_some() != values[0].number().is_some());
        let is_by_disk = routes.iter().any(|route| route.is_by_disk);
        if (values.len() < 2 && !is_by_disk) || is_mixed {
            return None;
        }
        let spelling = |value: &Value| {
            Some(text[all_ends.iter().find(|token| token.value == *value)?.range()].to_owned())
        };
        let seen: Vec<String> = values.iter().map(spelling).collect::<Option<_>>()?;
        let mut names = Names::of(&seen);
        // A line with two pegs can be cut down to a disk and one of them, and only their order tells where disks start.
        if is_by_disk && !(names.is_ordered && self.templates[0].fit == Fit::Line) {
            return None;
        }
        let pegs = names.names.each_ref().map(|name| self.value_of(name));
        let stem = self.stem(routes[0]);
        names
            .names
            .iter_mut()
            .for_each(|name| name.insert_str(0, stem));

        let form = |(table, &route): (&Table, &Route)| {
            Form::new(route, table.roles(route, routes.len() == 1))
        };
        let mut sentences = Sentences {
            lexicon: self.lexicon.clone(),
            templates: self.templates.to_vec(),
            forms: self.tables.iter().zip(routes).map(form).collect(),
            pegs,
            names,
            start: 0,
        };
        sentences.start = self.start(&sentences, &all_ends);

        let mut list = List::default();
        let mut scan = Scan::default();
        let mut peg_offsets = Vec::new();
        let mut examples = vec![None; routes.len()];
        for found in self.matches {
            sentences.add(
                &self.sample.output,
                self.tokens,
                found.clone(),
                &mut scan,
                &mut list,
            );
            if list.entries.len() > peg_offsets.len() {
                peg_offsets.push(ends(found).map(|token| token.start));
                examples[found.form].get_or_insert(self.tokens[found.token].start);
            }
        }
        let examples = examples.into_iter().collect::<Option<_>>()?;
        let marks = self.marks(&sentences, &values);
        Some(Candidate {
            sentences,
            entries: list.entries,
            peg_offsets,
            examples,
            marks,
        })
    }

    /// A peg that the sample never mentions may come later.
    fn value_of(&self, name: &str) -> Option<Value> {
        let mut tokens = Vec::new();
        self.lexicon.read(name, 0..name.len(), &mut tokens);
        tokens.first().map(|token| token.value)
    }

    /// The `T` of `T1`: letters that are joined to the front of both pegs.
    fn stem(&self, route: Route) -> &str {
        let stem = |slot| {
            let before = &self.sample.text()[..self.tables[0].example(slot).start];
            &before[before
                .trim_end_matches(|letter| is_cased(letter) || letter == '_')
                .len()..]
        };
        let is_shared = stem(route.source) == stem(route.target) && stem(route.source).len() < 12;
        if is_shared { stem(route.source) } else { "" }
    }

    /// Where the moves begin, if a table of other numbers comes first in the same form.
    fn start(&self, sentences: &Sentences, all_ends: &[Token]) -> usize {
        let is_foreign = |pair: &[Token]| {
            pair.iter()
                .any(|token| !sentences.is_near_pegs(token.value))
        };
        let pairs: Vec<&[Token]> = all_ends.chunks(2).collect();
        let foreign = pairs.iter().filter(|pair| is_foreign(pair)).count();
        // One odd line among the moves is a fault, and no table.
        let ends_table =
            |&last: &usize| last == 0 || (foreign > 1 && last < foreign + MOST_PEGLIKE_ROWS);
        let last = pairs
            .iter()
            .rposition(|pair| is_foreign(pair))
            .filter(|last| last + 1 < pairs.len());
        last.filter(ends_table)
            .map_or(0, |last| self.matches[last].range.end)
    }

    fn marks(&self, sentences: &Sentences, pegs: &[Value]) -> Marks {
        let forms = || self.tables.iter().zip(&sentences.forms);
        let between = |(table, form): (&Table, &Form)| {
            table
                .between(form.route.source, form.route.target)
                .replace(' ', "")
        };
        let slots = |found: &Match| self.templates[found.form].slots();
        let read: usize = self.matches.iter().map(slots).sum();
        let spanned = self
            .matches
            .last()
            .zip(self.matches.first())
            .map_or(0, |(last, first)| last.token + slots(last) - first.token);
        let is_run_together = |(table, form): (&Table, &Form)| {
            let first = form.route.source.min(form.route.target);
            let digits = |slot| &self.sample.text()[table.example(slot).range()];
            let is_padded = |slot| {
                form.step != Some(slot) && digits(slot).len() == 2 && digits(slot).starts_with('0')
            };
            is_padded(first) || (first == 1 && is_padded(0))
        };
        let is_large = |(table, form): (&Table, &Form)| {
            let before = form.route.source.min(form.route.target).checked_sub(1);
            before
                .and_then(|slot| table.example(slot).value.number())
                .is_some_and(|number| number > 1)
        };
        Marks {
            is_by_line: self.templates[0].fit != Fit::Anywhere,
            is_uniform: by_frequency(forms().map(between)).len() == 1,
            is_single: self.templates.len() == 1,
            is_dense: 5 * read >= 4 * spanned,
            is_borne_out: forms().all(|(_, form)| form.route.is_borne_out()),
            is_gainsaid: forms().any(|(_, form)| form.route.is_gainsaid()),
            is_target_first: forms().all(|(_, form)| form.route.is_target_first()),
            is_bare: forms().all(|(_, form)| {
                form.route.direction == Direction::Bare && !form.roles.contains(&Some(Role::Other))
            }),
            has_third_peg: forms()
                .any(|(table, form)| table.has_third_peg(form.route, pegs, &form.roles)),
            is_glued: self.lexicon.is_glued,
            has_other_slot: forms().any(|(_, form)| form.roles.contains(&Some(Role::Other))),
            may_be_run_together: forms().any(is_run_together),
            is_tight: forms().all(|form| between(form).len() <= TIGHT_BYTES),
            is_ordered: sentences.names.is_ordered,
            has_capitals: sentences.names.names[..2].iter().all(|name| {
                name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase)
            }),
            spans_lines: forms().any(|form| between(form).contains('\n')),
            has_large_number: forms().any(is_large),
        }
    }
}
