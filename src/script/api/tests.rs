use super::*;
use crate::script::check::check;

#[test]
fn the_whole_library_compiles_and_uses_every_native_function() {
    let key_codes = key_codes();
    let tree = parse(&key_codes).unwrap();
    let mut checker = check(&tree).unwrap();
    checker.compile_everything().unwrap();
    for (number, table) in TABLES.iter().enumerate() {
        for (index, (name, _)) in table.iter().enumerate() {
            let calls = |op: &Op| matches!(op, Op::Native(called, ..) if usize::from(*called) == number << 8 | index);
            assert!(
                checker.out.ops.iter().any(calls),
                "nothing is declared for {name}"
            );
        }
    }
}
