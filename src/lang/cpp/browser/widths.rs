//! Gives 64 bits, as on a judge, to the integers that have 32 in WebAssembly.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::lang::messages::regex;
use crate::syntax::{Node, Source, Splice};

/// A name, and its counterpart. GCC's `__gcd` is here too, since it is supplied under another name.
#[rustfmt::skip]
const NAMES: [[&str; 2]; 32] = [
    ["size_t", "uint64_t"], ["uintptr_t", "uint64_t"], ["ulong", "uint64_t"],
    ["uint_fast16_t", "uint64_t"], ["uint_fast32_t", "uint64_t"],
    ["ssize_t", "int64_t"], ["ptrdiff_t", "int64_t"], ["intptr_t", "int64_t"],
    ["int_fast16_t", "int64_t"], ["int_fast32_t", "int64_t"],
    ["LONG_MIN", "LLONG_MIN"], ["LONG_MAX", "LLONG_MAX"], ["__LONG_MAX__", "LLONG_MAX"],
    ["ULONG_MAX", "ULLONG_MAX"], ["SIZE_MAX", "ULLONG_MAX"],
    ["PTRDIFF_MIN", "LLONG_MIN"], ["PTRDIFF_MAX", "LLONG_MAX"],
    ["INT_FAST32_MIN", "LLONG_MIN"], ["INT_FAST32_MAX", "LLONG_MAX"],
    ["labs", "llabs"], ["lround", "llround"], ["lrint", "llrint"], ["atol", "atoll"],
    ["stol", "stoll"], ["stoul", "stoull"], ["strtol", "strtoll"], ["to_ulong", "to_ullong"],
    ["__builtin_popcountl", "__builtin_popcountll"], ["__builtin_clzl", "__builtin_clzll"],
    ["__builtin_ctzl", "__builtin_ctzll"], ["__builtin_ffsl", "__builtin_ffsll"],
    ["__gcd", "ptw_gcd"],
];
/// The library's functions that give a size.
const SIZES: [&str; 5] = ["size", "ssize", "length", "strlen", "distance"];

/// Comments, strings, numbers, types that may be `long`, and words. The parser would not do, since it
/// leaves the text of a macro whole.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\.?\d(?:[eEpP][+-]|[\w.'])*"#,
        r"|(?:long|double)(?:[ \t]+(?:unsigned|signed|const|int|long|double)\b)+|\w+",
    ))
});
static LONG_LITERAL: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(0[xXbB][\da-fA-F']+|\d[\d']*)([uU]?)[lLzZ]([uU]?)$"));
static LONG_FORMAT: LazyLock<Regex> = LazyLock::new(|| regex(r"(%[-+#\d.]*)[lz]([diuxX])"));

pub fn widened(source: &Source) -> Vec<Splice> {
    let sizes = source.nodes().filter(|it| gives_a_size(*it)).flat_map(|call| {
        [Splice::insert(call.span().start, " ptw_wide("), Splice::insert(call.span().end, ")")]
    });
    let tokens = TOKEN.find_iter(source.text());
    sizes
        .chain(tokens.filter_map(|it| Some(Splice::replace(it.range(), wide(it.as_str())?))))
        .collect()
}

/// The same type, in a text of its own.
pub fn widened_type(text: &str) -> String {
    let wider = |token: &Captures| wide(&token[0]).unwrap_or_else(|| token[0].to_owned());
    TOKEN.replace_all(text, wider).into_owned()
}

fn gives_a_size(node: Node) -> bool {
    let callee = node.field("function").filter(|_| node.kind() == "call_expression");
    let is_a_statement = node.parent().is_some_and(|it| it.kind() == "expression_statement");
    callee.and_then(Node::name).is_some_and(|name| SIZES.contains(&name)) && !is_a_statement
}

fn wide(token: &str) -> Option<String> {
    let words = || token.split_whitespace();
    let wide = match words().next()? {
        "long" if words().skip(1).all(|it| it != "long" && it != "double") => {
            format!("long {token}")
        }
        _ if token.starts_with('"') => LONG_FORMAT.replace_all(token, "${1}ll$2").into_owned(),
        _ => match NAMES.iter().find(|[narrow, _]| *narrow == token) {
            Some([_, name]) => (*name).to_owned(),
            None => LONG_LITERAL.replace(token, "$1$2${3}LL").into_owned(),
        },
    };
    (wide != token).then_some(wide)
}
