//! Reads a file or standard input.

use crate::failure::Failure;
use code_breaker::notation::{MAX_BYTES, decode};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The text of a list of codes.
pub fn codes(file: &Path) -> Result<String, Failure> {
    let bytes = load(Some(file), MAX_BYTES)?;
    if bytes.len() > MAX_BYTES {
        return Err(Failure::refused("the list of codes is larger than 1 MB"));
    }
    let text = decode(&bytes).map_err(|refusal| format!("the list of codes, {refusal}"));
    Ok(text.map_err(Failure::Refused)?.into_owned())
}

/// At most one byte more than `most`, so that endless input is refused too.
pub fn load(file: Option<&Path>, most: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = open(file)?.take(most as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| failure(file, &error))
}

pub fn open(file: Option<&Path>) -> Result<Box<dyn Read + Send>, Failure> {
    Ok(match file {
        Some(path) => Box::new(File::open(path).map_err(|error| failure(file, &error))?),
        None => Box::new(io::stdin()),
    })
}

pub fn failure(file: Option<&Path>, error: &io::Error) -> Failure {
    let source = file.map_or("standard input".into(), Path::to_string_lossy);
    Failure::Refused(format!("cannot read {source}: {error}"))
}
