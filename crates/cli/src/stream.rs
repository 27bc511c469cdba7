//! A file named on the command line.

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use std::path::PathBuf;

#[derive(Clone, PartialEq, Eq)]
pub enum Stream {
    /// Standard input or standard output, written `-`.
    Standard,
    File(PathBuf),
}

impl From<PathBuf> for Stream {
    fn from(path: PathBuf) -> Stream {
        if path.as_os_str() == "-" {
            Stream::Standard
        } else {
            Stream::File(path)
        }
    }
}

impl ValueParserFactory for Stream {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        ValueParser::new(PathBufValueParser::new().map(Stream::from))
    }
}
