mod closures;
#[cfg(all(feature = "cli", unix))]
pub mod solution;
