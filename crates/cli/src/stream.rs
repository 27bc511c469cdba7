//! A file named on the command line.

use crate::failure::Failure;
use anystep_judge::MAX_BYTES;
use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq, Eq)]
pub enum Stream {
    /// Standard input or standard output, written `-`.
    Standard,
    File(PathBuf),
}

impl Stream {
    /// Its name as it was given.
    pub fn name(&self) -> &Path {
        match self {
            Stream::Standard => Path::new("-"),
            Stream::File(path) => path,
        }
    }

    /// How many bytes it is known to hold. A pipe or a device may turn out to hold more.
    pub fn known_size(&self) -> u64 {
        match self {
            Stream::Standard => 0,
            Stream::File(path) => path.metadata().map_or(0, |metadata| metadata.len()),
        }
    }

    /// Stops one byte over the limit, which is enough to tell that it is passed.
    pub fn read(&self) -> Result<Vec<u8>, Failure> {
        let most = MAX_BYTES as u64 + 1;
        // The spare byte lets the read that finds the end do so without growing the buffer.
        let mut bytes = Vec::with_capacity(self.known_size().min(most) as usize + 1);
        let outcome = match self {
            Stream::Standard => io::stdin().lock().take(most).read_to_end(&mut bytes),
            Stream::File(path) => {
                File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
            }
        };
        outcome.map_err(|error| Failure::File(self.name().to_owned(), error))?;
        Ok(bytes)
    }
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
