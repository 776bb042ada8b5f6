//! Everything that the interpreter can say, in English. `www/words/script.ts` has the Japanese.

use crate::error::Error;
use crate::spelling::slip_for;
use std::fmt::Display;

/// A stable code, and a sentence with `{0}`, `{1}`… for its names and numbers.
pub struct Problem {
    pub code: &'static str,
    pub template: &'static str,
}

impl Problem {
    pub fn with(&self, args: &[&dyn Display]) -> Error {
        Error::new(self.code, self.template, args)
    }
}

macro_rules! problems {
    ($($name:ident $code:literal $template:literal)*) => {
        $(pub static $name: Problem = Problem { code: $code, template: $template };)*
        #[cfg(test)]
        pub static ALL: &[&Problem] = &[$(&$name),*];
    };
}

problems! {
    // Reading the text.
    TOO_LONG "script-too-long" "A script may be at most {0} KB."
    TOO_DEEP "nesting-too-deep" "Code may be nested at most {0} levels deep."
    LOOKALIKE "lookalike-character" "The character {0} ({2}) looks like {1}, but C# does not accept it. Type {1} instead."
    STRAY_CHARACTER "stray-character" "The character {0} ({1}) cannot stand here."
    UNCLOSED "unclosed" "This {0} has no closing {1}."
    UNOPENED "unopened" "This {0} has no opening {1}."
    BAD_CHARACTER "bad-character-literal" "Single quotes hold exactly one character. Text goes in double quotes."
    BAD_ESCAPE "bad-escape" "\\{0} is not an escape sequence."
    BAD_NUMBER "bad-number" "{0} is not a number that C# can read."
    EXPECTED "expected" "'{0}' is missing after '{1}'."
    UNEXPECTED "unexpected" "'{0}' cannot stand here."
    UNEXPECTED_END "unexpected-end" "The script ends too early."
    MEMBER_IN_METHOD "member-in-method" "'{0}' cannot stand inside a method. A closing } may be missing above."
    STATEMENT_IN_CLASS "statement-in-class" "A statement must be inside a method, and a method needs a return type such as void."

    // Names and types.
    UNKNOWN_NAME "unknown-name" "The name '{0}' does not exist here. (Unity: CS0103: The name '{0}' does not exist in the current context)"
    MISSPELT "misspelt-name" "'{0}' does not exist. Did you mean '{1}'? (Unity: {2})"
    UNKNOWN_MEMBER "unknown-member" "{0} has no member called '{1}'. (Unity: CS1061: '{0}' does not contain a definition for '{1}')"
    DUPLICATE "duplicate-name" "'{0}' is already declared."
    PRIVATE "private-member" "'{0}' is private to {1}. Make it public to use it here. (Unity: CS0122: '{1}.{0}' is inaccessible due to its protection level)"
    BAD_BASE "bad-base-class" "This type cannot inherit from {0}."
    NEEDS_INSTANCE "needs-instance" "'{0}' is not static, so it needs an object to belong to. (Unity: CS0120: An object reference is required for the non-static field, method, or property)"
    NEEDS_TYPE "needs-type-name" "'{0}' is static. Write {1}.{0}."
    NEEDS_A_TYPE "needs-a-type" "The type of '{0}' cannot be worked out here."
    NOT_A_VALUE "not-a-value" "'{0}' has no value. If it is a method, it needs ( ) and a return type other than void."
    NOT_A_METHOD "not-a-method" "'{0}' is not a method. To make a value of a type, put new before it."
    NOT_A_STATEMENT "not-a-statement" "'{0}' does nothing by itself. Assign it or call it. (Unity: CS0201: Only assignment, call, increment, decrement, await, and new object expressions can be used as a statement)"
    COMPARED_FOR_ASSIGNED "compared-for-assigned" "== only compares. To assign, write one =. (Unity: CS0201: Only assignment, call, increment, decrement, await, and new object expressions can be used as a statement)"
    TYPE_MISMATCH "type-mismatch" "A value of type {0} cannot be used as {1}. (Unity: CS0029: Cannot implicitly convert type '{0}' to '{1}')"
    DOUBLE_TO_FLOAT "double-to-float" "This is a double where a float is needed. Put f after the number, as in 0.5f, or cast with (float). (Unity: CS0664 or CS1503: cannot convert from 'double' to 'float')"
    BAD_OPERANDS "bad-operands" "'{0}' cannot be applied to {1}. (Unity: CS0019: Operator '{0}' cannot be applied to operands of these types)"
    BAD_ARGUMENTS "bad-arguments" "{0} cannot be called with ({1})."
    CANNOT_CREATE "cannot-create" "An object of type {0} cannot be made this way."
    READ_ONLY "read-only" "'{0}' cannot be assigned to."
    ASSIGNED_IN_TEST "assigned-in-test" "One = assigns. To compare, write ==. (Unity: CS0131: The left-hand side of an assignment must be a variable, property or indexer)"
    NO_SUCH_2D_MODE "no-such-2d-mode" "ForceMode2D has only Force and Impulse. For Acceleration or VelocityChange, multiply the force by the body's mass. (Unity: CS0117: 'ForceMode2D' does not contain a definition for '{0}')"
    OTHER_ENGINES_TYPE "other-engines-type" "This takes a {1}, not a {0}: 2D and 3D physics each have their own. (Unity: CS1503: cannot convert from '{0}' to '{1}')"
    PART_OF_COPY "part-of-a-copy" "'{0}' gives a copy, so its {1} cannot be set alone. Copy it to a variable, change that, and assign it back. (Unity: CS1612: Cannot modify the return value because it is not a variable)"
    BAD_RETURN "bad-return" "This return does not fit the method's type, {0}."
    MISSING_RETURN "missing-return" "Not every path through '{0}' returns a value. (Unity: CS0161: not all code paths return a value)"
    FALL_THROUGH "fall-through" "The case above this one must end with break. (Unity: CS0163: Control cannot fall through from one case label to another)"

    // Our limits, not the reader's mistakes.
    UNSUPPORTED "unsupported" "This playground cannot run '{0}'. That is our limit: it may well work in Unity."
    UNSUPPORTED_MEMBER "unsupported-member" "This playground has no {0}.{1}. If Unity has it, that is our limit and not your mistake."
    UNSUPPORTED_ARGUMENTS "unsupported-arguments" "This playground has no {0} that takes ({1}). Check the arguments; if Unity accepts them, that is our limit."
    LOCAL_FUNCTION_CAPTURE "unsupported-capture" "'{0}' is not known here. In this playground, a function inside a method cannot use that method's variables."
    TOO_MUCH_SKIPPED "too-much-skipped" "The script depends on more than {0} values that it does not define."

    // Notes on what runs differently.
    SKIPPED_FEATURE "skipped-feature" "{0} is skipped: this playground runs only physics."
    SKIPPED_CLASS "skipped-class" "{0} is not among these scripts or in this playground, so what uses it is skipped."
    SKIPPED_LOOP "skipped-loop" "{0} comes from something skipped, so this loop does not run."
    OTHER_INPUT "other-input" "{0} is a plug-in's, so it reads the keys that suit its name."
    WIDENED "widened-integer" "{0} runs as a signed integer of 32 bits or more here, so it does not wrap around at the same values."
    SKIPPED_ERROR "skipped-error" "This does not compile here, so it is skipped and the rest of the script runs."
    SUPPLIED_VALUE "supplied-value" "{0} comes from something skipped. The Inspector's value is used in its place."

    // A scene's use of a script.
    UNKNOWN_SCRIPT "unknown-script" "The scene has no MonoBehaviour called '{0}'."
    UNKNOWN_FIELD "unknown-field" "{1} has no serialized field called '{0}'."
    UNKNOWN_OPTION "unknown-option" "{1} has no value called '{0}'."
    FIELD_TYPE "field-type" "The field '{0}' is of type {1}, so it cannot be {2}."
    FIELD_BODY "field-body" "The field '{0}' names '{1}', but the scene has no {2} by that name."
    NOT_ATTACHED "not-attached" "This body has no script called '{0}'."

    // While running. Those that end in `-limit` switch the script off.
    NULL_REFERENCE "null-reference" "NullReferenceException: '{0}' is null. Assign it in the Inspector, or with GetComponent."
    DESTROYED "missing-reference" "MissingReferenceException: this {0} has been destroyed."
    STAND_IN "stand-in" "The endless ground cannot be moved or changed. Use a body with a collider as the floor."
    OUT_OF_RANGE "index-out-of-range" "IndexOutOfRangeException: index {0} is outside a length of {1}."
    DIVIDE_BY_ZERO "divide-by-zero" "DivideByZeroException: a whole number was divided by zero."
    INVALID_CAST "invalid-cast" "InvalidCastException: {0} is not {1}."
    COLLECTION_CHANGED "collection-changed" "InvalidOperationException: the list was changed inside its own foreach."
    BAD_FORMAT "bad-format" "FormatException: this playground cannot read the format or number '{0}'."
    THROWN "exception" "{0}: {1}"
    UNKNOWN_INPUT "unknown-input" "ArgumentException: the key, button or axis '{0}' is not set up."
    UNKNOWN_METHOD "unknown-method" "The method '{0}' could not be called by its name."
    NOT_FINITE "not-finite-value" "A value that is NaN or infinite was not assigned."
    BAD_LAYER "bad-layer" "A layer is a number from 0 to 31, not {0}. A LayerMask is not a layer, and -1 is a name that no layer has."
    BAD_TIME_SCALE "bad-time-scale" "Time.timeScale must be from 0 to {0}."
    BAD_STEP "bad-fixed-delta-time" "Time.fixedDeltaTime must be from {0} to {1} s."
    WORK_LIMIT "work-limit" "The script passed the limit of {0} operations between two physics steps and was switched off. Is there an endless loop?"
    CALL_DEPTH "call-depth-limit" "The script passed the call depth limit of {0} and was switched off. Does a method call itself without end?"
    MEMORY_LIMIT "memory-limit" "The script passed the memory limit of {0} MB and was switched off."
    BODY_LIMIT "body-limit" "The script passed the limit of {0} {1} and was switched off."
}

/// An error for a name that `owner` does not have. The nearest name, if any, is its third argument.
pub fn unknown(problem: &Problem, name: &str, known: &[&str], owner: &str) -> Error {
    match slip_for(name, known) {
        Some(nearest) => Error::new(
            problem.code,
            &format!("{} Did you mean '{{2}}'?", problem.template),
            &[&name, &owner, &nearest],
        ),
        None => problem.with(&[&name, &owner]),
    }
}

#[cfg(test)]
mod tests {
    use super::ALL;

    #[test]
    fn every_problem_has_japanese_with_the_same_arguments() {
        let japanese = include_str!("../../www/words/script.ts");
        for problem in ALL {
            let key = if problem.code.contains('-') {
                format!("  \"{}\":", problem.code)
            } else {
                format!("  {}:", problem.code)
            };
            let (_, rest) = japanese
                .split_once(&key)
                .unwrap_or_else(|| panic!("no Japanese for {}", problem.code));
            let (sentence, _) = rest.split_once(",\n").unwrap();
            for argument in ["{0}", "{1}", "{2}"] {
                assert_eq!(
                    sentence.contains(argument),
                    problem.template.contains(argument),
                    "{argument} in {}",
                    problem.code
                );
            }
        }
    }
}
