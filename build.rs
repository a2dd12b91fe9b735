//! Names the engine's build, so that a page can tell its own worker from a cached older one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if ["CARGO_FEATURE_BROWSER", "CARGO_FEATURE_SEAL"].map(env::var_os) == [None, None] {
        return Ok(());
    }
    let mut sources = children(Path::new("src"))?;
    sources.retain(|path| !path.ends_with("bin") && !path.ends_with("site"));
    sources.extend(["src/bin/worker.rs", "src/bin/worker_loader.js", "Cargo.lock"].map(Into::into));

    let mut hasher = DefaultHasher::new();
    for source in sources {
        println!("cargo::rerun-if-changed={}", source.display());
        hash(&source, &mut hasher)?;
    }
    println!("cargo::rustc-env=BUILD_ID={:016x}", hasher.finish());
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        children(path)?.iter().try_for_each(|child| hash(child, hasher))
    } else {
        fs::read(path).map(|bytes| bytes.hash(hasher))
    }
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
