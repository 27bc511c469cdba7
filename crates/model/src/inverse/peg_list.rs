//! A peg for each disk, smallest first, under the names that are shown.

use super::ParsePositionError;
use super::notation::plain_symbol;
use anystep_solver::{Peg, PegNames, Towers, narrow};

/// Formats a position as `BBC`, or with longer names as `Left, Left, Right`.
pub fn format_pegs(towers: &Towers, names: &PegNames) -> String {
    let is_short = |peg| names.of(Peg(peg)).chars().count() == 1;
    let separator = if (0..towers.pegs()).all(is_short) {
        ""
    } else {
        ", "
    };
    let places: Vec<&str> = towers.places().iter().map(|&peg| names.of(peg)).collect();
    places.join(separator)
}

/// Parses any number of disks on `pegs` pegs. Letters work too, unless the author has given one as a name.
///
/// # Errors
/// Fails at the first symbol that is not a peg.
pub fn parse_pegs(typed: &str, pegs: u8, names: &PegNames) -> Result<Vec<Peg>, ParsePositionError> {
    let takes_letters = (0..pegs).all(|peg| names.peg_named(&Peg(peg).to_string()).is_none());
    let mut places = Vec::new();
    let mut rest = typed;
    while let Some(first) = rest.chars().next() {
        if let Some((peg, after)) = strip_name(rest, pegs, names) {
            places.push(peg);
            rest = after;
            continue;
        }
        rest = &rest[first.len_utf8()..];
        let Some(symbol) = plain_symbol(first) else {
            continue;
        };
        // Digits that are no names are refused, since "3 2 1" is as likely a peg's disks as the disks' pegs.
        match Peg::named(symbol, pegs) {
            Some(peg) if takes_letters && symbol.is_ascii_alphabetic() => places.push(peg),
            _ => {
                return Err(ParsePositionError::NotAPeg {
                    symbol,
                    disk: places.len() as u32 + 1,
                    last: Peg(pegs - 1),
                });
            }
        }
    }
    Ok(places)
}

/// The peg with the longest name that begins `text`, and what follows. Case and width only break a tie.
fn strip_name<'a>(text: &'a str, pegs: u8, names: &PegNames) -> Option<(Peg, &'a str)> {
    let folded = |letter: char| narrow(letter).map(|letter| letter.to_ascii_lowercase());
    let strip = |peg: Peg| {
        let mut rest = text.chars();
        let mut name = names.of(peg).chars();
        let is_match = name.all(|letter| rest.next().map(folded) == Some(folded(letter)));
        is_match.then_some((peg, rest.as_str()))
    };
    let matches = (0..pegs).map(Peg).filter_map(strip);
    matches.min_by_key(|&(peg, rest)| (rest.len(), !text.starts_with(names.of(peg))))
}
