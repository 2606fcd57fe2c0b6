//! What the compiler cannot check about a language.

use std::path::{Path, PathBuf};

use super::{Language, regex};
use crate::syntax::{Role, Source, Tag, entry_points};

/// What entry points, the facts about a file and the flow of values need of every language.
const ALWAYS: &str = "comment name name.variable binary unary member index call arguments \
    assignment block statement.expression statement.return statement.jump statement.if \
    statement.loop function its.name its.parameters its.body its.target its.value its.callee \
    its.condition";
/// What edits and instrumentation need besides.
const TO_REWRITE: &str = "number boolean string group conditional assignment.plain declarator \
    declared scope statement.loop.for slot verbatim its.alternative";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lang")
}

fn sample(language: &Language) -> Source {
    let path = folder().join(language.name).join("sample.txt");
    language.parse(std::fs::read_to_string(&path).unwrap_or_else(|_| panic!("{path:?} is missing")))
}

fn is_found(capture: &str, source: &Source) -> bool {
    let tag = Tag::ALL.iter().find(|(_, name)| *name == capture);
    let role = Role::ALL.iter().find(|(_, name)| *name == capture);
    source.nodes().any(|node| {
        tag.is_some_and(|&(tag, _)| node.is(tag))
            || role.is_some_and(|&(role, _)| node.get(role).is_some())
    })
}

#[test]
fn every_folder_is_a_listed_language() {
    let names = folder().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let folders = names.filter(|name| folder().join(name).is_dir() && name != "build");
    for name in folders {
        assert!(Language::named(name.to_str().unwrap()).is_some(), "{name:?} is not in ALL");
    }
}

#[test]
fn each_language_has_its_own_names_and_grammar() {
    for language in Language::all() {
        let labels = [&[language.name], language.extensions, language.other_names].concat();
        assert!(labels.iter().all(|label| Language::labelled(label) == Some(language)));
        assert_eq!(Language::of(&language.parse("")), language);
    }
}

#[test]
fn each_query_finds_its_own_captures_and_the_required_ones_in_its_sample() {
    for language in Language::all() {
        let (source, grammar) = (sample(language), language.grammar);
        assert!(!source.root().has_error(), "the sample of {language:?} has a syntax error");
        let mut wanted: Vec<&str> = ALWAYS.split(' ').collect();
        if grammar.edits.is_some() || grammar.instrument.is_some() {
            wanted.extend(TO_REWRITE.split(' '));
        }
        wanted.extend(grammar.query.captures());
        wanted.retain(|capture| !is_found(capture, &source));
        assert!(wanted.is_empty(), "not found in the sample of {language:?}: {wanted:?}");
    }
}

#[test]
fn every_shared_capture_is_used_by_some_language() {
    let samples: Vec<Source> = Language::all().map(sample).collect();
    let tags = Tag::ALL.iter().map(|(_, name)| name);
    for capture in tags.chain(Role::ALL.iter().map(|(_, name)| name)) {
        assert!(samples.iter().any(|source| is_found(capture, source)), "{capture}");
    }
}

#[test]
fn each_starter_has_the_entry_point_of_its_game() {
    use crate::game::judge::Judge;
    for language in Language::all() {
        for game in crate::games::CATALOGUE.iter() {
            let source =
                language.parse(crate::teach::code::starter(game, Judge::Leetcode, language));
            let entry = entry_points(&source, None, None).unwrap().remove(0);
            assert!(std::ptr::eq(entry.task().game.unwrap(), game), "{language:?}");
            assert!(!entry.function.parameters().is_empty(), "{language:?}");
        }
    }
}

#[test]
fn every_pattern_is_a_valid_regular_expression() {
    for language in Language::all() {
        let errors = &language.errors;
        let mut all =
            [errors.wrong_line, errors.crash_report, errors.tool_lines, errors.noise].concat();
        all.extend(errors.important_lines);
        all.extend(
            errors.missing_self.iter().flat_map(|it| [it.unknown_name, it.too_many_arguments]),
        );
        all.extend(errors.frames.iter().map(|(pattern, _)| pattern));
        #[cfg(unix)]
        {
            let errors = &language.toolchain.errors;
            all.extend([errors.about_the_code, errors.unknown_name].concat());
            all.extend([errors.name_in_message, errors.unused_import].concat());
            all.extend(errors.judges_libraries);
        }
        all.into_iter().for_each(|pattern| assert!(!regex(pattern).is_match(""), "{pattern}"));
    }
}

#[test]
fn a_lambda_is_a_function_and_recursion_is_found_through_others() {
    use crate::syntax::tree::Functions;
    let recurses = |code| Functions::among(super::PYTHON.parse(code).nodes()).has_recursion();
    assert!(recurses("f = lambda i: f(i - 1)"));
    assert!(recurses("def f(i): return g(i)\ndef g(i): return f(i)"));
    assert!(recurses("def f(i): return max(map(f, range(i)))"));
    assert!(!recurses("def best(a):\n best = max(a)\n return g(best)\ndef g(i): return i"));
}

#[test]
fn very_deep_code_is_classified_in_linear_time() {
    let source = super::PYTHON.parse(format!("def f(a): return a{}", " + 1".repeat(20_000)));
    assert!(source.root().all(Tag::Binary).count() > 500);
}
