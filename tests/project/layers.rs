//! Imports run one way, in the order of the map at the top of `lib.rs`.

use std::path::{Path, PathBuf};

/// The first layer that may touch the world.
const FIRST_IMPURE: &str = "run";
const IMPURE_WORDS: [&str; 7] =
    ["clap::", "anyhow", "println!", "std::process", "Instant", "std::env", "stderr()"];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The folders that the map names, such as `model/`.
fn layers() -> Vec<String> {
    let lib = std::fs::read_to_string(source_folder().join("lib.rs")).unwrap();
    let map = lib.lines().take_while(|line| line.starts_with("//"));
    let words = map.filter_map(|line| {
        line.split_whitespace().find(|word| word.len() > 2 && word.ends_with('/'))
    });
    words.map(|word| word.trim_end_matches('/').to_owned()).collect()
}

/// Each Rust file under a folder, without its comments and its tests.
fn product_code(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            return product_code(&path);
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
        vec![(path, lines.collect::<Vec<_>>().join("\n"))]
    };
    // A language's `runtime/` is built with a user's solution, and is no part of this crate.
    let is_ours = |path: &PathBuf| {
        !["tests", "runtime"].iter().any(|name| path.file_stem().unwrap() == *name)
            && path.extension().is_none_or(|extension| extension == "rs")
    };
    paths.filter(is_ours).flat_map(read).collect()
}

/// The words that begin a path from the crate's root, in a file `depth` modules below it.
fn imported(code: &str, depth: usize) -> Vec<String> {
    let word = |text: &str| -> String {
        text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let from_root = code.replace(&"super::".repeat(depth), "crate::");
    let starts = |path: &str| match path.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').map(word).collect(),
        None => vec![word(path)],
    };
    from_root.split("crate::").skip(1).flat_map(starts).collect()
}

#[test]
fn every_way_to_name_a_layer_is_seen() {
    let code = "use crate::{Error, run::Job};\nuse super::super::cli;\nlet x = crate::view::of();";
    assert_eq!(imported(code, 2), ["Error", "run", "cli", "view"]);
}

#[test]
fn the_map_names_every_folder() {
    let paths = source_folder().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let name = |path: PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
    let (mut folders, mut mapped): (Vec<_>, _) =
        (paths.filter(|path| path.is_dir()).map(name).collect(), layers());
    folders.sort();
    mapped.sort();
    assert_eq!(folders, mapped);
}

#[test]
fn a_layer_imports_only_those_above_it() {
    let (layers, mut faults) = (layers(), Vec::new());
    for (index, layer) in layers.iter().enumerate() {
        for (path, code) in product_code(&source_folder().join(layer)) {
            let parts = path.strip_prefix(source_folder()).unwrap().iter();
            let names = imported(&code, parts.filter(|&part| part != "mod.rs").count());
            let is_below =
                |name: &&String| layers[index + 1..].contains(name) || *name == "unstable";
            faults.extend(names.iter().filter(is_below).map(|name| format!("{path:?}: {name}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_upper_layers_do_not_touch_the_world() {
    let mut faults = Vec::new();
    for layer in layers().iter().take_while(|&layer| layer != FIRST_IMPURE) {
        for (path, code) in product_code(&source_folder().join(layer)) {
            let found = IMPURE_WORDS.iter().filter(|&word| code.contains(word));
            faults.extend(found.map(|word| format!("{path:?}: {word}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_a_languages_own_folder_knows_the_names_in_its_grammar() {
    let mut faults = Vec::new();
    for layer in layers().iter().filter(|&layer| layer != "lang") {
        for (path, code) in product_code(&source_folder().join(layer)) {
            let code = code.replace("error.kind()", "");
            let found = [".kind()", ".field(", ".field_text("].map(|sign| code.contains(sign));
            if found.contains(&true) && !path.ends_with("tree/node.rs") {
                faults.push(path);
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
