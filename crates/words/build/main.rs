//! Checks the locale files against English, and turns them into the `Lang` enum and one constant a message.

mod generate;
mod locale;
mod plural;

use locale::Locale;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn read(path: &Path) -> Result<Locale, Box<dyn Error>> {
    let tag = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Locale::parse(&tag, &fs::read_to_string(path)?)?)
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut locales = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "toml") {
            locales.push(read(&path).map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    locales.sort_by_key(|locale| (locale.tag != "en", locale.tag.clone()));
    let english = locales.first().ok_or("there are no locale files")?;
    for locale in &locales {
        locale
            .check_against(english)
            .map_err(|error| format!("locales/{}.toml: {error}", locale.tag))?;
    }
    let output = Path::new(&env::var("OUT_DIR")?).join("locales.rs");
    Ok(fs::write(output, generate::source(english, &locales))?)
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = run() {
        println!("cargo::error={}", error.to_string().replace('\n', " "));
    }
}
