//! Just enough of a tokenizer to colour our own listings, which hold no strings.

use crate::SourceLine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    Function,
    Number,
    Comment,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub text: &'static str,
}

impl SourceLine {
    /// The whole line, in order.
    pub fn tokens(self) -> Vec<Token> {
        let mut tokens = Vec::new();
        let mut rest = self.code;
        while !rest.is_empty() {
            let token = first_token(rest, self.keywords);
            rest = &rest[token.text.len()..];
            tokens.push(token);
        }
        if !self.comment.is_empty() {
            tokens.push(Token {
                kind: TokenKind::Comment,
                text: self.comment,
            });
        }
        tokens
    }
}

/// A comment, a word, or all that comes before the next of those.
fn first_token(code: &'static str, keywords: &str) -> Token {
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
