//! `bindgen MODULE FOLDER` is `wasm-bindgen --target web`. The two must be of one version, which the
//! lock file sees to, so nothing has to be installed.
//!
//! It then moves what only the file readers use from `module_bg.wasm` to `readers.wasm`, and arranges both
//! to compress well. The module must be linked with `--emit-relocs`.

mod arrange;
mod locals;
mod order;
mod reach;
mod split;

use std::{fs, path::Path};

/// The export that works only once `readers.wasm` is instantiated.
const READERS: &str = "read_games";

fn main() -> anyhow::Result<()> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: bindgen MODULE FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name("module")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;

    let paths = ["module_bg.wasm", "readers.wasm"].map(|name| Path::new(folder).join(name));
    let own = reach::own_of(READERS, &fs::read(module)?)?;
    let parts = split::split(&fs::read(&paths[0])?, READERS, &own)?;
    for (path, part) in paths.iter().zip(parts) {
        let part = arrange::arrange(&part)?;
        wasmparser::validate(&part)?;
        fs::write(path, part)?;
    }
    Ok(())
}
