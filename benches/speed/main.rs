//! The benchmark of speed. `cargo bench --bench speed -- games` runs one part of it.

mod check;
mod games;
mod measure;
mod solve;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    // The benchmark starts a copy of itself as the whole-process baseline.
    if wanted == [measure::BASELINE] {
        return solve::baseline();
    }
    let parts: [(&str, fn()); 3] =
        [("solve", solve::run), ("games", games::run), ("check", check::run)];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
