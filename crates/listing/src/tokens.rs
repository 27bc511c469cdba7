//! Just enough of a tokenizer to colour our own listings, which hold no strings.

use anystep_solver::{CodeLanguage, Lang, PegRole};
use anystep_words::code as words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    Function,
    Comment,
    /// A parameter that is a peg.
    Role(PegRole),
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

/// The keywords that the programs' recursive functions use.
const KEYWORDS: &str = "char const def else for function if in int long new of return static void";

/// The words that mean something in one language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vocabulary {
    /// There are spaces between them.
    keywords: &'static str,
    /// The parameter of each role.
    pub roles: [&'static str; 3],
}

impl Vocabulary {
    pub fn of(language: CodeLanguage, lang: Lang) -> Vocabulary {
        let (keywords, roles) = match language {
            CodeLanguage::Pseudo => (
                words::KEYWORDS.get(lang),
                PegRole::ALL.map(|role| role.word(lang)),
            ),
            // Python keeps `from` for itself.
            CodeLanguage::Python => (KEYWORDS, ["source", "target", "spare"]),
            _ => (KEYWORDS, PegRole::ALL.map(PegRole::name)),
        };
        Vocabulary { keywords, roles }
    }

    /// `after` is the rest of the line. Before another word, as in "to its goal", a word is prose and no parameter.
    fn role(self, word: &str, after: &str) -> Option<PegRole> {
        let next = after.trim_start();
        let is_prose = next.starts_with(|letter: char| letter.is_ascii_alphabetic());
        let place = self.roles.iter().position(|&name| name == word)?;
        (!is_prose).then_some(PegRole::ALL[place])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SourceLine {
    pub code: &'static str,
    /// The words of a comment that `code` has begun, or nothing.
    pub comment: &'static str,
    pub(crate) vocabulary: Vocabulary,
}

impl SourceLine {
    /// The whole line, in order.
    pub fn tokens(self) -> Vec<Token<'static>> {
        let mut tokens = split(self.code, self.vocabulary);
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
    split(code, Vocabulary::of(language, lang))
}

fn split(mut code: &str, vocabulary: Vocabulary) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while !code.is_empty() {
        let token = first_token(code, vocabulary);
        code = &code[token.text.len()..];
        tokens.push(token);
    }
    tokens
}

/// A comment, a word, or all that comes before the next of those.
fn first_token(code: &str, vocabulary: Vocabulary) -> Token<'_> {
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
    let kind = if vocabulary.keywords.split(' ').any(|word| word == text) {
        TokenKind::Keyword
    } else if let Some(role) = vocabulary.role(text, after) {
        TokenKind::Role(role)
    } else if is_word && after.starts_with('(') {
        TokenKind::Function
    } else {
        TokenKind::Plain
    };
    Token { kind, text }
}

/// `char::is_alphanumeric` would bring Unicode's tables into the widget.
fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || !letter.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_kind(kind: TokenKind, code: &'static str) -> Vec<&'static str> {
        let tokens = tokens(code, CodeLanguage::Cpp, Lang::En);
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
        assert_eq!(of_kind(TokenKind::Function, code), ["far"]);
        assert_eq!(of_kind(TokenKind::Comment, code), ["// if 3"]);
    }

    #[test]
    fn an_underscore_is_part_of_a_name() {
        let code = "pegs[from].push_back(n);";
        assert_eq!(of_kind(TokenKind::Function, code), ["push_back"]);
    }

    #[test]
    fn a_role_is_a_parameter_and_never_prose() {
        let to = TokenKind::Role(PegRole::To);
        assert_eq!(of_kind(to, "f(to, top); move B → to"), ["to", "to"]);
        assert!(of_kind(to, "move disk n to its goal").is_empty());
    }
}
