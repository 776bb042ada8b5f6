//! Where a script's text gives its fields their values, so that a page can show it with a lane's own.

use super::Reading;
use crate::script::check::Member;
use crate::script::syntax::{Literal, MemberKind, NodeId, Syntax, TypeKind};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

/// What one source says, as far as showing it is concerned.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
pub struct Written {
    pub script: String,
    /// The serialized fields that have a plain value, or none.
    pub fields: Vec<WrittenValue>,
    /// Whether it uses a name that Unity 6 has changed, such as `velocity`.
    pub has_old_names: bool,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct WrittenValue {
    pub name: String,
    pub line: u32,
    /// From the end of the name to the end of the value, in UTF-16 units from the start of the line.
    pub from: u32,
    pub to: u32,
    /// A number, a switch, an enum's name or such of a vector's numbers as are written. Null if it has none.
    pub value: Json,
}

impl Reading<'_> {
    pub(super) fn written(&self) -> Vec<Written> {
        let own = self.tree.files.iter().filter(|file| !file.library);
        let mut all: Vec<_> = own
            .map(|file| Written {
                script: file.name.to_string(),
                ..Written::default()
            })
            .collect();
        let source = |class| self.checked.class(class).script;
        for member in &self.checked.members {
            // On one long line, each column costs a pass over it.
            if let Some(source) =
                source(member.owner).filter(|&source| all[source].fields.len() < 200)
            {
                all[source].fields.extend(self.written_value(member));
            }
        }
        for node in self.nodes() {
            if let (class, "velocity" | "drag" | "angularDrag") = self.api(node)
                && class.starts_with("Rigidbody")
                && let Some(source) = source(self.class_of(node))
            {
                all[source].has_old_names = true;
            }
        }
        all
    }

    fn written_value(&self, member: &Member) -> Option<WrittenValue> {
        let (tree, syntax) = (self.tree, &member.syntax);
        if !member.is_serialized || syntax.kind != MemberKind::Field || syntax.ty.is_none() {
            return None;
        }
        let (value, last) = match syntax.initial {
            Some(node) => (self.plain_value(node)?, tree.nodes[node].span.end - 1),
            None => (Json::Null, syntax.name),
        };
        let name = &tree.tokens[syntax.name];
        let after = |token: usize| {
            tree.files[name.file].column(tree.tokens[token].offset + tree.text(token).len()) - 1
        };
        let is_whole =
            tree.tokens[last].line == name.line && matches!(tree.text(last + 1), ";" | ",");
        is_whole.then(|| WrittenValue {
            name: member.name.to_string(),
            line: name.line,
            from: after(syntax.name),
            to: after(last),
            value,
        })
    }

    fn plain_value(&self, node: NodeId) -> Option<Json> {
        let (class, word) = (self.checked.class(self.ty(node)), self.tree.word(node));
        match self.tree.syntax(node) {
            Syntax::Literal(Literal::Bool(value)) => Some((*value).into()),
            Syntax::Member { .. } if class.kind == TypeKind::Enum => Some(word.into()),
            Syntax::Member { .. } if class.is_vector => Some(Json::Array(Vec::new())),
            Syntax::New { arguments, .. } if class.is_vector => arguments
                .iter()
                .map(|&part| self.written_number(part))
                .collect(),
            _ => self.written_number(node),
        }
    }

    /// As its digits say, and not rounded to a float.
    fn written_number(&self, node: NodeId) -> Option<Json> {
        let digits = self.tree.spelling(node);
        digits
            .trim_end_matches(['f', 'F'])
            .parse::<f64>()
            .ok()
            .filter(|_| self.constant(node).is_some())
            .map(Json::from)
    }
}
