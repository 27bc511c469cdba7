//! The forms in which a right answer may be written: which values it has, and how each is spelt.

use super::programs::Reply;
use super::questions::Asked;
use crate::Case;
use crate::check::Explanation;
use crate::formats::case::Question;
use crate::formats::format::Detail;
use crate::formats::print::{self, DiskMove, Labels};
use anystep_solver::Peg;

const LABELS: [Labels; 4] = [
    Labels::NUMBERS,
    Labels(*b"012"),
    Labels::LETTERS,
    Labels(*b"abc"),
];
/// The words for no and for yes. The first pair is the judge's.
const TRUTH_WORDS: [[&str; 2]; 3] = [["false", "true"], ["no", "yes"], ["0", "1"]];

#[derive(Clone, Copy, PartialEq)]
pub enum TotalPlace {
    First,
    Last,
    Nowhere,
}

/// Where a move names its disk, among its two pegs.
#[derive(Clone, Copy, PartialEq)]
enum DiskPlace {
    First,
    Between,
    Last,
    Nowhere,
}

#[derive(Clone, Copy, PartialEq)]
enum DisksFrom {
    One,
    Zero,
    Largest,
}

/// What has its number before it.
#[derive(Clone, Copy, PartialEq)]
enum Numbered {
    Nothing,
    Cases,
    Moves,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    /// `None` where no answer names a peg.
    labels: Option<Labels>,
    /// `None` where no answer is yes or no.
    truth_words: Option<[&'static str; 2]>,
    disk_place: DiskPlace,
    disks_from: DisksFrom,
    numbered: Numbered,
    pub total: TotalPlace,
}

impl Style {
    /// The one that a case's format asks for.
    pub fn of(case: &Case) -> Style {
        let plain = Style {
            labels: None,
            truth_words: None,
            disk_place: DiskPlace::First,
            disks_from: DisksFrom::One,
            numbered: Numbered::Nothing,
            total: TotalPlace::Nowhere,
        };
        let of_moves = Style {
            labels: Some(case.labels()),
            ..plain
        };
        match case.question {
            Question::AtStep {
                detail: Detail::Move,
                ..
            } => of_moves,
            Question::AtStep { .. } | Question::Total | Question::Count(_) | Question::Rows(_) => {
                plain
            }
            Question::Occurs(_) => Style {
                truth_words: Some(TRUTH_WORDS[0]),
                ..plain
            },
            Question::AllMoves => Style {
                disk_place: DiskPlace::Nowhere,
                total: TotalPlace::First,
                ..of_moves
            },
            Question::NamedMoves(_) => Style {
                disk_place: DiskPlace::Between,
                ..of_moves
            },
            Question::ShortestWay { .. } => Style {
                total: TotalPlace::Last,
                ..of_moves
            },
        }
    }

    /// Every other style for a case's format, those with the fewest differences first.
    pub fn others(case: &Case) -> Vec<Style> {
        let own = Style::of(case);
        let is_list = own.labels.is_some() && case.step_question().is_none();
        let mut styles = vec![own];
        if own.labels.is_some() {
            let places = [
                DiskPlace::First,
                DiskPlace::Between,
                DiskPlace::Last,
                DiskPlace::Nowhere,
            ];
            vary(&mut styles, &places, |style, place| {
                style.disk_place = place
            });
            vary(&mut styles, &LABELS, |style, labels| {
                style.labels = Some(labels)
            });
        }
        if own.truth_words.is_some() {
            vary(&mut styles, &TRUTH_WORDS, |style, words| {
                style.truth_words = Some(words)
            });
        }
        let numberings = [DisksFrom::Zero, DisksFrom::Largest];
        vary(&mut styles, &numberings, |style, numbers| {
            style.disks_from = numbers
        });
        let numbered: &[Numbered] = if is_list {
            &[Numbered::Moves, Numbered::Cases]
        } else {
            &[Numbered::Cases]
        };
        vary(&mut styles, numbered, |style, numbered| {
            style.numbered = numbered
        });
        if is_list {
            let places = [TotalPlace::First, TotalPlace::Last, TotalPlace::Nowhere];
            vary(&mut styles, &places, |style, place| style.total = place);
        }
        // Numbering disks that are never printed makes no other style.
        let prints_disks = |style: &Style| match case.question {
            Question::AtStep {
                detail: Detail::PegCounts,
                ..
            }
            | Question::Occurs(_)
            | Question::Count(_)
            | Question::Total => false,
            _ => style.disk_place != DiskPlace::Nowhere,
        };
        styles.retain(|style| {
            *style != own && (prints_disks(style) || style.disks_from == own.disks_from)
        });
        styles.sort_by_cached_key(|style| style.differences(&own).len());
        styles
    }

    pub fn differences(&self, own: &Style) -> Vec<Explanation> {
        let disk = match (own.disk_place, self.disk_place) {
            (own, yours) if own == yours => None,
            (DiskPlace::Nowhere, _) => Some(Explanation::DiskAdded),
            (_, DiskPlace::Nowhere) => Some(Explanation::DiskLeftOut),
            _ => Some(Explanation::DiskMisplaced),
        };
        let total = match (own.total, self.total) {
            (own, yours) if own == yours => None,
            (TotalPlace::Nowhere, _) => Some(Explanation::TotalAdded),
            (_, TotalPlace::Nowhere) => Some(Explanation::TotalLeftOut),
            _ => Some(Explanation::TotalMisplaced),
        };
        let disks_from = match self.disks_from {
            DisksFrom::One => None,
            DisksFrom::Zero => Some(Explanation::DisksFromZero),
            DisksFrom::Largest => Some(Explanation::DisksFromLargest),
        };
        let numbered = match self.numbered {
            Numbered::Nothing => None,
            Numbered::Cases => Some(Explanation::CasesNumbered),
            Numbered::Moves => Some(Explanation::MovesNumbered),
        };
        let labels = self.labels.filter(|_| self.labels != own.labels);
        let labels = labels.map(|labels| Explanation::PegsCalled(labels.0.map(char::from)));
        let truth = (self.truth_words != own.truth_words).then_some(Explanation::TruthWords);
        [numbered, disk, disks_from, labels, truth, total]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Whether it writes as many values as `own`, with letters and numbers in the same places. A
    /// wrong answer can then fit it by chance.
    pub fn looks_like(&self, own: &Style) -> bool {
        let has_letters = |style: &Style| {
            style
                .labels
                .is_some_and(|labels| labels.0[0].is_ascii_alphabetic())
        };
        let has_disk = |style: &Style| style.disk_place != DiskPlace::Nowhere;
        let keeps_kinds = has_letters(self) == has_letters(own)
            && (!has_letters(own) || self.disk_place == own.disk_place);
        keeps_kinds
            && has_disk(self) == has_disk(own)
            && self.truth_words == own.truth_words
            && self.numbered == own.numbered
            && self.total == own.total
    }

    /// Whether a word of letters is a value, and not just wording.
    pub fn is_value(&self, word: &[u8]) -> bool {
        let is_peg = |labels: Labels| matches!(word, [letter] if labels.0.contains(letter));
        let mut truth_words = self.truth_words.iter().flatten();
        self.labels.is_some_and(is_peg)
            || truth_words.any(|truth| word.eq_ignore_ascii_case(truth.as_bytes()))
    }

    /// Adds the values of a reply, with a space after each.
    pub fn write(&self, asked: &Asked, reply: &Reply, out: &mut Vec<u8>) {
        let label = match self.numbered {
            Numbered::Nothing => None,
            Numbered::Cases => asked.opens_case.map(u64::from),
            Numbered::Moves => asked.move_number,
        };
        if let Some(label) = label {
            write_word(&label.to_string(), out);
        }
        match reply {
            Reply::Pegs(stacks) => {
                for stack in stacks {
                    write_number(stack.len() as u32, out);
                    for &disk in stack {
                        self.write_disk(disk, asked.n, out);
                    }
                }
            }
            Reply::Counts(counts) => {
                for &count in counts {
                    write_number(count as u32, out);
                }
            }
            Reply::Disk(disk) => self.write_disk(*disk, asked.n, out),
            Reply::Move(played) => self.write_move(*played, asked.n, out),
            Reply::Truth(truth) => write_word(
                self.truth_words.unwrap_or(TRUTH_WORDS[0])[usize::from(*truth)],
                out,
            ),
            Reply::Total(total) => write_word(&total.to_string(), out),
        }
    }

    fn write_move(&self, played: DiskMove, n: u32, out: &mut Vec<u8>) {
        let labels = self.labels.unwrap_or(Labels::LETTERS);
        let write_peg = |peg: Peg, out: &mut Vec<u8>| out.extend([labels.0[peg.index()], b' ']);
        let write_disk_at = |place, out: &mut Vec<u8>| {
            if self.disk_place == place {
                self.write_disk(played.disk, n, out);
            }
        };
        write_disk_at(DiskPlace::First, out);
        write_peg(played.from, out);
        write_disk_at(DiskPlace::Between, out);
        write_peg(played.to, out);
        write_disk_at(DiskPlace::Last, out);
    }

    fn write_disk(&self, disk: u32, n: u32, out: &mut Vec<u8>) {
        let number = match self.disks_from {
            DisksFrom::One => disk,
            DisksFrom::Zero => disk - 1,
            DisksFrom::Largest => n + 1 - disk,
        };
        write_number(number, out);
    }
}

/// Adds each style again with each of `choices`, where that makes a new one.
fn vary<T: Copy>(styles: &mut Vec<Style>, choices: &[T], choose: impl Fn(&mut Style, T)) {
    for original in styles.clone() {
        for &choice in choices {
            let mut style = original;
            choose(&mut style, choice);
            if style != original {
                styles.push(style);
            }
        }
    }
}

fn write_number(number: u32, out: &mut Vec<u8>) {
    print::digits(number, out);
    out.push(b' ');
}

fn write_word(word: &str, out: &mut Vec<u8>) {
    out.extend_from_slice(word.as_bytes());
    out.push(b' ');
}
