//! Makes a panic trap at once, with no message. Every check stays; only the wording goes.
//! Stable Rust has no switch for this, and the wording is a twentieth of the embed.

use walrus::{ConstExpr, DataKind, FunctionKind, Module, ir::Value};

/// Parts of the names of the functions that only word a panic. Nothing else in the core uses `Debug`.
const WORDING: [&str; 7] = [
    "::panicking::",
    "::fmt::Debug>::fmt",
    "unwrap_failed",
    "expect_failed",
    "_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
];

pub fn drop_panic_messages(module: &mut Module) -> Result<(), Box<dyn std::error::Error>> {
    let only_words = |function: &&walrus::Function| {
        let name = function.name.as_deref().unwrap_or_default();
        // These are about panics, but also run when there is none.
        let is_innocent = ["set_hook", "panic_count", "::try", "catch_unwind"]
            .iter()
            .any(|part| name.contains(part));
        matches!(function.kind, FunctionKind::Local(_))
            && !is_innocent
            && WORDING.iter().any(|part| name.contains(part))
    };
    let wording: Vec<_> = module
        .funcs
        .iter()
        .filter(only_words)
        .map(|function| function.id())
        .collect();
    for id in wording {
        let body = module.funcs.get_mut(id).kind.unwrap_local_mut();
        let entry = body.entry_block();
        body.block_mut(entry).instrs.clear();
        body.builder_mut().func_body().unreachable();
    }

    let segments: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        if let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(address)),
            ..
        } = data.kind
        {
            blank_locations(&mut data.value, address as usize);
        }
    }
    Ok(())
}

/// A `Location` is four words: the address and length of a path that ends in `.rs\0`, a line and a column.
fn blank_locations(data: &mut [u8], address: usize) {
    let mut blanks = Vec::new();
    for at in (0..data.len().saturating_sub(16)).step_by(4) {
        let word = |at: usize| {
            u32::from_le_bytes([data[at], data[at + 1], data[at + 2], data[at + 3]]) as usize
        };
        let start = word(at).wrapping_sub(address);
        let path = data.get(start..).and_then(|rest| rest.get(..=word(at + 4)));
        if path.is_some_and(|path| {
            path.ends_with(b".rs\0") && path[..path.len() - 1].iter().all(u8::is_ascii_graphic)
        }) {
            blanks.extend([at..at + 16, start..start + word(at + 4)]);
        }
    }
    blanks.into_iter().for_each(|range| data[range].fill(0));
}
