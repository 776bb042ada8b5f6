//! `bindgen INPUT.wasm OUT_DIR`: wasm-bindgen without installing its command-line tool.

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
    Ok(())
}
