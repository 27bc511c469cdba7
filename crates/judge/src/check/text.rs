//! The words and lines of a text.

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

/// The lines, blank ones too, without the space at their ends.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
}

/// The words, with one space between each two.
pub fn single_spaced(text: &[u8]) -> Vec<u8> {
    let mut spaced = Vec::new();
    for word in words(text) {
        if !spaced.is_empty() {
            spaced.push(b' ');
        }
        spaced.extend_from_slice(word);
    }
    spaced
}

pub fn without_space(text: &[u8]) -> Vec<u8> {
    words(text).flatten().copied().collect()
}
