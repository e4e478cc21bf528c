//! Makes each page of the manual a doc comment, so that a new page cannot go untested.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs"))? {
        pages.push(entry?.path());
    }
    let mut modules = String::new();
    for page in pages.iter().filter(|page| page.extension().is_some_and(|kind| kind == "md")) {
        let name = page.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_");
        modules += &format!("#[doc = include_str!({page:?})] mod r#{} {{}}\n", name.to_lowercase());
    }
    println!("cargo::rerun-if-changed=../../docs");
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("manual.rs"), modules)
}
