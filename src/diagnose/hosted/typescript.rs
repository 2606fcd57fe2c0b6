//! Keeps `web/views.ts` in step with the views.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::view;

const HEADER: &str =
    "// Generated from the Rust views by `PTW_WRITE_VIEWS=1 cargo test --lib typescript`.\n";

/// The declaration of each type that is visited, and of all that it holds.
#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a derived type has a path. The others are built into TypeScript.
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            let config = Config::new().with_large_int("number");
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            let name = T::ident(&config);
            assert!(self.by_name.insert(name.clone(), text).is_none(), "two views are {name}");
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_typescript_types_are_those_of_the_views() {
    let mut all = Declarations::default();
    all.visit::<view::Request>();
    all.visit::<view::Reply>();
    all.visit::<view::PageView>();
    all.visit::<super::CheckRequest>();
    all.visit::<super::CheckResult>();
    all.visit::<super::orders::HostOrder>();
    all.visit::<super::orders::HostReply>();

    let text = all.by_name.into_values().fold(HEADER.to_owned(), |text, each| text + &each);
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/views.ts");
    if env::var_os("PTW_WRITE_VIEWS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "web/views.ts is stale:\n{HEADER}");
}
