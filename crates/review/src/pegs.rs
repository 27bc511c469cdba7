//! The three names that a program has for its pegs.

use crate::cues;

/// Letters for left, middle and right, which are in order without being neighbours.
const INITIALS: [&str; 2] = ["LMR", "lmr"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    pub names: [String; 3],
    /// Whether the names themselves tell which is first, middle and last. They are then in that order.
    pub is_ordered: bool,
}

impl Names {
    pub fn letters() -> Names {
        Names {
            names: ["A", "B", "C"].map(String::from),
            is_ordered: true,
        }
    }

    /// From the two or three that occur.
    pub fn of(seen: &[String]) -> Names {
        let ordered = in_sequence(seen).or_else(|| by_meaning(seen));
        let is_ordered = ordered.is_some();
        let names = ordered.unwrap_or_else(|| {
            [0, 1, 2].map(|place| seen.get(place).cloned().unwrap_or_else(unnamed))
        });
        Names { names, is_ordered }
    }
}

/// For a peg that the program never mentions.
fn unnamed() -> String {
    "?".to_owned()
}

/// Three numbers or letters in a row that include those seen.
fn in_sequence(seen: &[String]) -> Option<[String; 3]> {
    let numbers: Option<Vec<u32>> = seen.iter().map(|name| name.parse().ok()).collect();
    if let Some(numbers) = numbers {
        let first = first_of_three(&numbers, &[1, 0])?;
        let name = |number: u32| match numbers.iter().position(|&known| known == number) {
            Some(place) => seen[place].clone(),
            None => number.to_string(),
        };
        return Some([0, 1, 2].map(|place| name(first.saturating_add(place))));
    }
    let single = |name: &String| {
        name.parse::<char>()
            .ok()
            .filter(|letter| letter.is_lowercase() || letter.is_uppercase())
    };
    let letters: Vec<char> = seen.iter().map(single).collect::<Option<_>>()?;
    if let Some(initials) = INITIALS
        .iter()
        .find(|all| letters.iter().all(|&letter| all.contains(letter)))
    {
        return Some([0, 1, 2].map(|place| initials[place..=place].to_owned()));
    }
    let codes: Vec<u32> = letters
        .iter()
        .map(|letter| letter.to_ascii_uppercase().into())
        .collect();
    let first = first_of_three(&codes, &['A'.into(), 'X'.into()])?;
    let name = |code: u32| match (
        codes.iter().position(|&known| known == code),
        char::from_u32(code),
    ) {
        (Some(place), _) => seen[place].clone(),
        (None, Some(letter)) if letters[0].is_lowercase() => letter.to_lowercase().to_string(),
        (None, Some(letter)) => letter.to_string(),
        (None, None) => unnamed(),
    };
    Some([0, 1, 2].map(|place| name(first + place)))
}

/// Where three in a row begin that include all `codes`. Two codes leave a choice, which only `usual` settles.
fn first_of_three(codes: &[u32], usual: &[u32]) -> Option<u32> {
    let includes_all = |first: &u32| {
        codes
            .iter()
            .all(|code| code.checked_sub(*first).is_some_and(|place| place < 3))
    };
    let least = codes.iter().min().filter(|_| codes.len() == 3);
    usual.iter().chain(least).copied().find(includes_all)
}

fn by_meaning(seen: &[String]) -> Option<[String; 3]> {
    let mut names = [None, None, None];
    for name in seen {
        if names[cues::place_of(name)?].replace(name.clone()).is_some() {
            return None;
        }
    }
    Some(names.map(|name| name.unwrap_or_else(unnamed)))
}
