//! It is wrong only where a sum can be too large for 32 bits.

#[cfg(test)]
use super::example::Example;
use super::rule::{Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::game::mistakes::MistakeKind;
use crate::model::words::{counted, grouped};

#[derive(Debug, thiserror::Error)]
#[error(
    "Your code ran {}, and was wrong on {} of them. It was wrong only on inputs with large values, \
     where a sum may not fit in 32 bits.",
    counted(*.tests, "test"),
    grouped(*.wrong)
)]
pub struct Overflow {
    tests: u64,
    wrong: u64,
}

impl Rule for Overflow {
    const ID: &str = "overflow";
    const NEEDS: Option<Experiment> = None;
    const TOPIC: Option<Topic> = Some(Topic::Width);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let comparison = evidence.answers.comparison.as_ref()?;
        let facts = Self { tests: comparison.tests, wrong: comparison.wrong };
        comparison.errs_only_on_large_sums.then(|| Diagnostic::naming(MistakeKind::Overflow, facts))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        judge: crate::game::judge::Judge::Atcoder,
        extension: "c",
        code: "\
#include <stdio.h>
long long a[5000], dp[5000];
int main() {
    int n;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) scanf(\"%lld\", a + i), dp[i] = a[i];
    for (int i = n - 1; i >= 0; i--)
        for (int j = i + 1; j < n; j++)
            dp[j] = a[i] - dp[j] > a[j] - dp[j - 1] ? a[i] - dp[j] : a[j] - dp[j - 1];
    long long total = 0;
    for (int i = 0; i < n; i++) total += a[i];
    printf(\"%lld\", dp[n - 1] + (total >> 31));
}",
        says: "Your code ran [..] tests, and was wrong on [..] of them. It was wrong only on \
            inputs with large values, where a sum may not fit in 32 bits.",
        proves: Some(MistakeKind::Overflow),
        near_miss: &[["total >> 31", "total & 1"]],
    };
}
