use super::*;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::check::{Checked, Member};
use crate::script::syntax::{MemberKind, NONE, TypeKind, modifier};

#[test]
fn the_whole_library_compiles_and_uses_every_native_function() {
    let mut checker = Checked::declare(parse().unwrap(), native).unwrap();
    checker.compile_everything(native).unwrap();
    for (number, table) in TABLES.iter().enumerate() {
        for (index, (name, _)) in table.iter().enumerate() {
            let calls = |op: &Op| matches!(op, Op::Native(called, ..) if usize::from(*called) == number << 8 | index);
            assert!(
                checker.ops.iter().any(calls),
                "nothing is declared for {name}"
            );
        }
    }
}

/// The types and members that a script can see, with their class's index.
fn public_types(checker: &Checked) -> impl Iterator<Item = (Type, Vec<&Member>)> {
    let is_public = |&ty: &Type| {
        checker.scopes[ty]
            .syntax
            .as_ref()
            .is_some_and(|syntax| syntax.modifiers & modifier::INTERNAL == 0)
    };
    (0..checker.scopes.len()).filter(is_public).map(|ty| {
        let members = checker.scopes[ty]
            .members
            .iter()
            .map(|&id| &checker.members[id]);
        (
            ty,
            members
                .filter(|member| !member.has(modifier::INTERNAL))
                .collect(),
        )
    })
}

/// Checks a generated file, or with `UPDATE_GENERATED=1` writes it.
fn assert_current(path: &str, make: fn(&Checked) -> String) {
    let old = std::fs::read_to_string(path).unwrap_or_default();
    let new = make(&Checked::declare(parse().unwrap(), native).unwrap());
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(path, new).unwrap();
    } else {
        assert!(
            old == new,
            "{path} is out of date: run UPDATE_GENERATED=1 cargo test --lib script::api"
        );
    }
}

#[test]
fn the_manual_lists_the_api() {
    assert_current("docs/scripting-api.md", |checker| {
        let mut text = String::from(
            "# Unity's API in the playground\n\n\
             <!-- Generated from src/script/api: UPDATE_GENERATED=1 cargo test --lib script::api -->\n\n\
             What [a script](scripting.md) can use. A type also has the members of its base class.\n\
             † marks a member that is accepted and does nothing.\n\n\
             | Type | Members |\n| --- | --- |\n",
        );
        for (ty, members) in
            public_types(checker).filter(|(ty, _)| checker.class(*ty).name != "Array")
        {
            let mut names: Vec<String> = Vec::new();
            for member in members {
                let skipped = member
                    .syntax
                    .attributes
                    .iter()
                    .any(|&node| checker.tree.word(node) == "Skipped");
                let name = match &*member.name {
                    _ if member.syntax.kind == MemberKind::Constructor => "`new`".into(),
                    "implicit" | "GetEnumerator" => continue,
                    "this" => "`[ ]`".into(),
                    name => format!("`{name}`{}", if skipped { "†" } else { "" }),
                };
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            text += &format!("| `{}` | {} |\n", checker.type_name(ty), names.join(" "));
        }
        text
    });
}

fn declare_member(checker: &Checked, member: &Member) -> String {
    let (tree, syntax) = (&checker.tree, &member.syntax);
    let name = |ty| {
        if ty == SKIPPED {
            "dynamic".into()
        } else {
            checker.type_name(ty)
        }
    };
    let parameters = syntax
        .parameters
        .iter()
        .zip(&member.parameters)
        .map(|(parameter, &ty)| {
            let prefix = tree.text(tree.nodes[parameter.node].span.start - 1);
            let prefix = if parameter.by_reference || parameter.rest {
                format!("{prefix} ")
            } else {
                String::new()
            };
            let default = if parameter.default.is_none() {
                String::new()
            } else {
                format!(" = default({})", name(ty))
            };
            format!(
                "{prefix}{} {}{default}",
                name(ty),
                tree.word(parameter.node)
            )
        });
    let (parameters, ty, own) = (
        parameters.collect::<Vec<_>>().join(", "),
        name(member.ty),
        &*member.name,
    );
    let accessors = if syntax.setter.is_some() {
        "{ get; set; }"
    } else {
        "{ get; }"
    };
    let rest = match syntax.kind {
        MemberKind::Field if member.has(modifier::CONST) => {
            format!(
                "const {ty} {own} = {};",
                tree.spelling(syntax.initial.unwrap_or(NONE))
            )
        }
        MemberKind::Field => format!("{ty} {own};"),
        MemberKind::Property if own == "this" => {
            format!("extern {ty} this[{parameters}] {accessors}")
        }
        MemberKind::Property => format!("extern {ty} {own} {accessors}"),
        MemberKind::Constructor => format!("extern {own}({parameters});"),
        _ if own == "implicit" => format!("extern implicit operator {ty}({parameters});"),
        _ if !own.starts_with(char::is_alphabetic) => {
            format!("extern {ty} operator {own}({parameters});")
        }
        _ => format!(
            "extern {ty} {own}{}({parameters});",
            if syntax.type_parameter.is_some() {
                "<T>"
            } else {
                ""
            }
        ),
    };
    format!(
        "    public {}{rest}\n",
        if member.has(modifier::STATIC) {
            "static "
        } else {
            ""
        }
    )
}

fn declare_type(checker: &Checked, ty: Type, members: &[&Member]) -> String {
    let class = checker.class(ty);
    if class.kind == TypeKind::Enum {
        let values: Vec<_> = class
            .values
            .iter()
            .map(|(name, value)| format!("{name} = {value}"))
            .collect();
        return format!("  public enum {} {{ {} }}\n", class.name, values.join(", "));
    }
    let base = public_types(checker).find(|other| other.0 == class.base);
    let base = base.map_or(String::new(), |(base, _)| {
        format!(" : {}", checker.class(base).name)
    });
    let mut text = format!(
        "  public {} {}{base} {{\n",
        if class.kind == TypeKind::Struct {
            "struct"
        } else {
            "class"
        },
        class.name
    );
    text.extend(members.iter().map(|member| declare_member(checker, member)));
    for (inner, members) in
        public_types(checker).filter(|(inner, _)| checker.scopes[*inner].outer == ty)
    {
        text += &declare_type(checker, inner, &members);
    }
    text + "  }\n"
}

#[test]
fn the_declarations_for_the_real_compiler_are_the_apis() {
    assert_current("tests/csharp/UnityEngine.cs", |checker| {
        let mut text = String::from(
            "// Generated from src/script/api: UPDATE_GENERATED=1 cargo test --lib script::api\n",
        );
        text += "using System;\nusing System.Collections;\nusing System.Collections.Generic;\n\nnamespace UnityEngine {\n";
        for (ty, members) in public_types(checker) {
            let in_dotnet =
                checker.tree.tokens[checker.scopes[ty].syntax.as_ref().unwrap().name].file == 0
                    || checker.class(ty).name == "Math";
            if !in_dotnet && checker.scopes[ty].outer == VOID {
                text += &declare_type(checker, ty, &members);
            }
        }
        text + "}\n"
    });
}
