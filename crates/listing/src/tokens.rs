//! Just enough of a tokenizer to colour our own listings, which hold no strings.

use anystep_solver::{CodeLanguage, Lang};
use anystep_words::code as words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    Function,
    Number,
    Comment,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

/// The keywords that the programs' recursive functions use.
pub(crate) const KEYWORDS: &str = "char const def for function if in int new of return static void";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SourceLine {
    pub code: &'static str,
    /// The words of a comment that `code` has begun, or nothing.
    pub comment: &'static str,
    /// The keywords of the line's language, with spaces between them.
    pub(crate) keywords: &'static str,
}

impl SourceLine {
    /// The whole line, in order.
    pub fn tokens(self) -> Vec<Token<'static>> {
        let mut tokens = split(self.code, self.keywords);
        if !self.comment.is_empty() {
            tokens.push(Token {
                kind: TokenKind::Comment,
                text: self.comment,
            });
        }
        tokens
    }
}

/// Splits a line that is made of a listing's words, but is in no listing.
pub fn tokens(code: &str, language: CodeLanguage, lang: Lang) -> Vec<Token<'_>> {
    match language {
        CodeLanguage::Pseudo => split(code, words::KEYWORDS.get(lang)),
        _ => split(code, KEYWORDS),
    }
}

fn split<'a>(mut code: &'a str, keywords: &str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    while !code.is_empty() {
        let token = first_token(code, keywords);
        code = &code[token.text.len()..];
        tokens.push(token);
    }
    tokens
}

/// A comment, a word, or all that comes before the next of those.
fn first_token<'a>(code: &'a str, keywords: &str) -> Token<'a> {
    if code.starts_with('#') || code.starts_with("//") {
        return Token {
            kind: TokenKind::Comment,
            text: code,
        };
    }
    let is_word = code.starts_with(is_in_word);
    let mut later = code.char_indices().skip(1);
    let end = later.find(|&(_, next)| is_in_word(next) != is_word || "#/".contains(next));
    let (text, after) = code.split_at(end.map_or(code.len(), |(index, _)| index));
    let kind = if keywords.split(' ').any(|keyword| keyword == text) {
        TokenKind::Keyword
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        TokenKind::Number
    } else if is_word && after.starts_with('(') {
        TokenKind::Function
    } else {
        TokenKind::Plain
    };
    Token { kind, text }
}

/// `char::is_alphanumeric` would bring Unicode's tables into the widget.
fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || !letter.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::{SourceLine, TokenKind};

    fn of_kind(kind: TokenKind, code: &'static str) -> Vec<&'static str> {
        let tokens = SourceLine {
            code,
            comment: "",
            keywords: "if return",
        }
        .tokens();
        assert_eq!(
            tokens.iter().map(|token| token.text).collect::<String>(),
            code
        );
        let wanted = tokens.iter().filter(|token| token.kind == kind);
        wanted.map(|token| token.text).collect()
    }

    #[test]
    fn a_line_falls_into_its_kinds_and_loses_nothing() {
        let code = "  if (n == 14) return far(2n);  // if 3";
        assert_eq!(of_kind(TokenKind::Keyword, code), ["if", "return"]);
        assert_eq!(of_kind(TokenKind::Number, code), ["14"]);
        assert_eq!(of_kind(TokenKind::Function, code), ["far"]);
        assert_eq!(of_kind(TokenKind::Comment, code), ["// if 3"]);
    }
}
