//! `bindgen INPUT.wasm OUT_DIR`: wasm-bindgen without installing its command-line tool.
//! Beside the usual files it writes `terse.wasm`, for the embed.

mod terse;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, out_dir] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;

    let mut module = walrus::Module::from_file(format!("{out_dir}/core_bg.wasm"))?;
    terse::drop_panic_messages(&mut module)?;
    module.emit_wasm_file(format!("{out_dir}/terse.wasm"))?;
    Ok(())
}
