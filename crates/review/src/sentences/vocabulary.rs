//! Discovers pegs' names that are no lone letters or numbers: they are what differs between like lines.

use super::alignment::{Line, Swap};
use super::lexicon::{Lexicon, is_cased};
use crate::cues;
use crate::sample::{Sample, by_frequency};

const MOST_LINES: usize = 120;
/// Each line is compared with so many later ones, to see past debugging lines.
const REACH: usize = 5;
const MOST_TRIPLES: usize = 3;
const MOST_PAIRS: usize = 12;

/// Names that give no difference to find, in `13 12 32` or in the one move of a single disk.
const USUAL_GLUED: [&str; 4] = ["ABC", "abc", "123", "012"];

/// The lexicons to try, the plain one first.
pub fn lexicons(sample: &Sample) -> Vec<Lexicon> {
    let lines: Vec<Line> = sample.lines_with_text().map(Line::new).collect();
    // Other results may come first, and a list's own end is as good as its beginning.
    let stride = lines.len().div_ceil(MOST_LINES).max(1);
    let mut swaps = Vec::new();
    for (index, line) in lines.iter().enumerate().step_by(stride) {
        line.swaps_within(&mut swaps);
        for later in lines[index + 1..].iter().take(REACH) {
            line.swaps_with(later, &mut swaps);
        }
    }
    let letter_swaps: Vec<Swap> = swaps.iter().flat_map(|swap| swap.of_letters()).collect();
    swaps.retain(|swap| !swap.0.iter().all(|name| is_lone_letter(name)));

    let mut lexicons = vec![Lexicon::default()];
    let mut add = |lexicon| {
        if !lexicons.contains(&lexicon) {
            lexicons.push(lexicon);
        }
    };
    for names in triples(swaps) {
        let can_be_glued = names.iter().any(|name| name.starts_with(is_cased));
        add(Lexicon::new(names.clone(), false));
        if names.len() == 2 {
            with_neighbours(&lines, &names)
                .into_iter()
                .for_each(|names| add(Lexicon::new(names, false)));
        }
        if can_be_glued {
            add(Lexicon::new(names, true));
        }
    }
    let usual = USUAL_GLUED.map(|names| names.chars().map(String::from).collect());
    for names in triples(letter_swaps).into_iter().take(1).chain(usual) {
        add(Lexicon::new(names, true));
    }
    if let Some(names) = usual_names(&lines) {
        add(Lexicon::new(names, false));
    }
    lexicons
}

fn is_lone_letter(name: &str) -> bool {
    name.chars().count() == 1 && name.starts_with(is_cased)
}

/// The sets of three names that most often stand for each other, or else of two.
fn triples(swaps: Vec<Swap>) -> Vec<Vec<String>> {
    let mut pairs = by_frequency(swaps);
    pairs.truncate(MOST_PAIRS);
    let mut triples: Vec<(Vec<&str>, usize)> = Vec::new();
    for (index, (one, _)) in pairs.iter().enumerate() {
        for (other, _) in &pairs[index + 1..] {
            let mut names = [one.0, other.0].concat();
            names.sort_unstable();
            names.dedup();
            if names.len() == 3 && triples.iter().all(|(known, _)| *known != names) {
                let within = pairs
                    .iter()
                    .filter(|(swap, _)| swap.0.iter().all(|name| names.contains(name)));
                let weight = within.map(|(_, count)| count).sum();
                triples.push((names, weight));
            }
        }
    }
    if triples.is_empty() {
        triples.extend(pairs.first().map(|&(swap, count)| (swap.0.to_vec(), count)));
    }
    triples.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    let owned = |(names, _): (Vec<&str>, usize)| names.into_iter().map(String::from).collect();
    triples.into_iter().take(MOST_TRIPLES).map(owned).collect()
}

/// For where a peg never varies, as with one disk: the words that are usual names of pegs, one for each place.
fn usual_names(lines: &[Line]) -> Option<Vec<String>> {
    let words = || {
        lines
            .iter()
            .take(MOST_LINES)
            .flat_map(Line::words)
            .filter(|word| !cues::is_direction(word))
    };
    let placed = |place| {
        let counted = by_frequency(words().filter(|word| cues::place_of(word) == Some(place)));
        // A prompt comes before the moves.
        counted
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .map(|(word, _)| word.to_owned())
    };
    let names: Vec<String> = (0..3).filter_map(placed).collect();
    (names.len() > 1).then_some(names)
}

/// For where only two names vary: those two, with the nearest word on either side that could be the third.
fn with_neighbours(lines: &[Line], pair: &[String]) -> Vec<Vec<String>> {
    let is_named = |word: &&str| pair.iter().any(|name| name == word);
    let Some(line) = lines
        .iter()
        .rev()
        .find(|line| line.words().any(|word| is_named(&word)))
    else {
        return Vec::new();
    };
    let words: Vec<&str> = line.words().collect();
    let (before, after) = words.split_at(words.iter().position(is_named).unwrap_or_default());
    let is_once = |word: &&str| words.iter().filter(|other| *other == word).count() == 1;
    let is_free = |word: &&&str| {
        word.starts_with(is_cased) && is_once(word) && !is_named(word) && !cues::is_direction(word)
    };
    let neighbours = [before.iter().rfind(is_free), after.iter().find(is_free)];
    neighbours
        .into_iter()
        .flatten()
        .map(|&word| [pair, &[word.to_owned()]].concat())
        .collect()
}
