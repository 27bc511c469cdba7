//! Where the author's copy of the files is, from whatever was typed or pasted.

use super::url_host::UrlHost;
use anystep_solver::{Lang, narrow};
use anystep_words::{say, share as words};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Everything is encoded but what a path needs, so nothing can end an attribute or a Markdown link.
pub const ENCODED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b':')
    .remove(b'/')
    .remove(b'%')
    .remove(b'@')
    .remove(b'+')
    .remove(b',')
    .remove(b'=');
/// An address that ends in one of these names a file in the folder.
const FILE_ENDINGS: [&str; 4] = [".js", ".html", ".wasm", ".css"];
/// What stands round an address in code and in prose.
const WRAPPERS: [char; 11] = [' ', '"', '\'', '`', '“', '”', '‘', '「', '」', '<', '>'];
/// The tags of our own snippets that have a `src`.
const TAGS: [&str; 2] = ["<script", "<iframe"];
const FILE_SCHEME: &str = "file:";

#[derive(Clone, Debug, PartialEq)]
pub struct Folder {
    /// The address ends in a slash, and is safe in any snippet.
    pub address: String,
    pub warning: Option<FolderWarning>,
}

/// Why a snippet may work for its author and fail for readers.
#[derive(Clone, Debug, PartialEq)]
pub enum FolderWarning {
    /// Only the author's own machine or network reaches this host.
    Local(String),
    /// A site on HTTPS loads no script or frame from it.
    PlainHttp,
}

impl FolderWarning {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            FolderWarning::Local(host) => say!(lang, words::LOCAL_FOLDER, host),
            FolderWarning::PlainHttp => words::PLAIN_HTTP.get(lang).to_owned(),
        }
    }
}

impl Folder {
    /// `None` if it is neither a path nor the address of a site or a file. Any other scheme could run a script.
    pub fn read(typed: &str) -> Option<Folder> {
        let text = bare_address(typed)?;
        let (first, rest) = text.split_once('/').unwrap_or((&text, ""));
        let (scheme, after_scheme) = text.split_once([':', '/']).unwrap_or_default();
        let has_scheme = first.contains(':') || rest.starts_with('/');
        match scheme.to_ascii_lowercase().as_str() {
            "https" if has_scheme => Folder::on_site("https:", after_scheme),
            "http" if has_scheme => Folder::on_site("http:", after_scheme),
            "file" if has_scheme => Some(Folder::on_disk(after_scheme)),
            _ if text.starts_with("//") => Folder::on_site("", &text),
            _ if is_drive(first) => Some(Folder::on_disk(&text)),
            _ => match UrlHost::read(first).filter(|host| host.is_evident() && !is_file(first)) {
                // A server on the author's own machine seldom has a certificate.
                Some(host) if host.is_local() => Folder::on_site("http:", &text),
                Some(_) => Folder::on_site("https:", &text),
                None if first.contains(':') => None,
                None => Some(Folder::beside_post(&text)),
            },
        }
    }

    fn on_site(scheme: &str, rest: &str) -> Option<Folder> {
        let rest = rest.trim_start_matches('/');
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let host = UrlHost::read(host)?;
        Some(Folder {
            address: format!("{scheme}//{host}/{}", folder_path(path)),
            warning: if host.is_local() {
                Some(FolderWarning::Local(host.name))
            } else {
                (scheme == "http:").then_some(FolderWarning::PlainHttp)
            },
        })
    }

    fn on_disk(path: &str) -> Folder {
        let path = folder_path(path.trim_start_matches('/'));
        Folder {
            address: format!("{FILE_SCHEME}///{path}"),
            warning: Some(FolderWarning::Local(format!("{FILE_SCHEME}//"))),
        }
    }

    fn beside_post(path: &str) -> Folder {
        let path = folder_path(path);
        Folder {
            address: if path.is_empty() { "./".into() } else { path },
            warning: None,
        }
    }
}

/// The address alone, in ASCII punctuation, without a tag or quotes round it or parameters after it.
fn bare_address(typed: &str) -> Option<String> {
    let narrowed: String = typed.chars().filter_map(narrow).collect();
    // A Chinese keyboard writes either slash as the first of these.
    let text = narrowed.replace(['、', '\\'], "/");
    let lower = text.to_ascii_lowercase();
    let address = match TAGS.iter().find_map(|tag| lower.find(tag)) {
        Some(tag) => src_value(&text[tag..])?,
        None => text.trim_matches(WRAPPERS),
    };
    let address = address.split(['?', '#']).next()?;
    // The full stop of a sentence, as against a path's `.` and `..`.
    let address = address.trim();
    let ends_in_word = |before: &&str| before.ends_with(char::is_alphanumeric);
    let address = address
        .strip_suffix('.')
        .filter(ends_in_word)
        .unwrap_or(address);
    Some(address.to_owned())
}

fn src_value(tag: &str) -> Option<&str> {
    const NAME: &str = " src";

    let after_name = &tag[tag.to_ascii_lowercase().find(NAME)? + NAME.len()..];
    let value = after_name.trim_start().strip_prefix('=')?.trim_start();
    match value.strip_prefix(WRAPPERS) {
        Some(quoted) => quoted
            .split(|mark| mark != ' ' && WRAPPERS.contains(&mark))
            .next(),
        None => value.split(WRAPPERS).next(),
    }
}

/// Windows' `C:`.
fn is_drive(segment: &str) -> bool {
    matches!(segment.as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic())
}

fn is_file(segment: &str) -> bool {
    let name = segment.to_ascii_lowercase();
    FILE_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// Returns the path encoded, without a file's name, and ending in a slash unless it is empty.
fn folder_path(path: &str) -> String {
    let last = path.rsplit('/').next().unwrap_or(path);
    let folder = match path.strip_suffix(last) {
        Some(folder) if is_file(last) => folder,
        _ => path,
    };
    let mut encoded = utf8_percent_encode(folder, ENCODED_IN_PATH).to_string();
    if !encoded.is_empty() && !encoded.ends_with('/') {
        encoded.push('/');
    }
    encoded
}
