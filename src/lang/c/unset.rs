//! The variables of C and C++ that are declared without a value.

use crate::syntax::{Node, Tag};

/// The names, where they are declared, of local numbers that start with whatever was there.
pub fn unset_variables(root: Node<'_>) -> Vec<Node<'_>> {
    // A jump may pass a declaration only if it gives no value.
    if root.descendants().any(|it| it.is_leaf() && matches!(it.text(), "goto" | "consteval")) {
        return Vec::new();
    }
    let is_a_number = |kind: Node| {
        matches!(kind.kind(), "primitive_type" | "sized_type_specifier") || kind.text() == "ll"
    };
    let is_constant = |outer: Node| {
        outer.kind() == "function_definition" && outer.children().any(|it| it.text() == "constexpr")
    };
    let is_plain_and_local = |declaration: &Node| {
        let block = declaration.parent().filter(|outer| !outer.is_error());
        block.is_some_and(|it| matches!(it.kind(), "compound_statement" | "for_statement"))
            && block.and_then(|it| it.parent()).is_some_and(|it| it.kind() != "switch_statement")
            && !declaration.has_error()
            && declaration.all_children().next().is_some_and(is_a_number)
            && declaration.children().all(|part| part.kind() != "storage_class_specifier")
            && declaration.ancestors().all(|outer| !outer.is_error() && !is_constant(outer))
            && declaration.ancestors().any(is_a_real_function)
    };
    let declarations =
        root.descendants().filter(|it| it.kind() == "declaration").filter(is_plain_and_local);
    declarations.flat_map(Node::children).filter(|part| part.kind() == "identifier").collect()
}

/// The grammar takes a class that it cannot read for a function, and its fields for variables.
fn is_a_real_function(node: Node) -> bool {
    node.is(Tag::Lambda) || node.is(Tag::Function) && node.parameter_list().is_some()
}

#[cfg(test)]
mod tests {
    use crate::lang::CPP;

    fn unset(code: &str) -> String {
        let source = CPP.parse(code);
        source.unset_variables().into_iter().map(|name| name.text()).collect()
    }

    #[test]
    fn only_local_numbers_are_found() {
        assert_eq!(
            unset(
                "int g; struct S { int m; int f() { int a, b = 1, *p, t[2]; for (long long i;;) { bool c; } } };"
            ),
            "aic"
        );
        assert_eq!(
            unset(
                "void f() { static int a; int static b; string s; for (int x : v) {} struct T { int m; }; }"
            ),
            ""
        );
        assert_eq!(
            unset("void f() { switch (x) { int a; case 1: int b; case 2: { int c; } } }"),
            "c"
        );
        assert_eq!(unset("void f() { goto end; int a; end:; }"), "");
        assert_eq!(unset("constexpr int f() { int a; return a = 1; }"), "");
    }
}
