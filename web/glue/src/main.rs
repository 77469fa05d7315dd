//! `glue WASM DIRECTORY PACKED` writes the module there, with the JavaScript and the types that
//! call it, and to `PACKED` the module compressed as xz.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use lzma_rust2::{XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, directory, packed] = &arguments[..] else {
        bail!("usage: glue WASM DIRECTORY PACKED")
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(directory)?;
    pack(&Path::new(directory).join("engine_bg.wasm"), packed)
}

fn pack(module: &Path, packed: &OsString) -> Result<()> {
    let mut options = XzOptions::with_preset(6);
    // WebAssembly's instructions are not aligned, so a byte's position says nothing about it.
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    let mut writer = XzWriter::new(File::create(packed)?, options)?;
    writer.write_all(&fs::read(module)?)?;
    writer.finish()?;
    Ok(())
}
