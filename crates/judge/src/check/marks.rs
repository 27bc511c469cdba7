//! Which characters of two lines differ.

/// A part of a quoted line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// Its characters.
    pub text: String,
    /// Whether the other line has something else here.
    pub differs: bool,
}

/// `line` in stretches that agree with `other` and stretches that do not.
pub fn against(line: &str, other: &str) -> Vec<Stretch> {
    let ours: Vec<char> = line.chars().collect();
    let theirs: Vec<char> = other.chars().collect();
    let is_same = |pair: &(&char, &char)| pair.0 == pair.1;
    let head = ours.iter().zip(&theirs).take_while(is_same).count();
    let backwards = ours[head..].iter().rev().zip(theirs[head..].iter().rev());
    let tail = backwards.take_while(is_same).count();
    // Lines of one length are compared place by place. Otherwise what follows a difference has shifted.
    let differs_at = |place: usize| {
        if ours.len() == theirs.len() {
            ours[place] != theirs[place]
        } else {
            (head..ours.len() - tail).contains(&place)
        }
    };

    let mut stretches: Vec<Stretch> = Vec::new();
    for (place, &letter) in ours.iter().enumerate() {
        let differs = differs_at(place);
        match stretches.last_mut() {
            Some(last) if last.differs == differs => last.text.push(letter),
            Some(_) | None => stretches.push(Stretch {
                text: letter.into(),
                differs,
            }),
        }
    }
    stretches
}
