//! A variable of C or C++ is read before it has a value: starting it at 0 changes the answer.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;

#[derive(Debug, thiserror::Error)]
#[error(
    "`{name}` is read before it is given a value, so the answer depends on whatever was in its \
     memory before."
)]
pub struct UnsetVariable {
    name: String,
}

impl Rule for UnsetVariable {
    const ID: &str = "unset-variable";
    const NEEDS: Option<Experiment> = Some(Experiment::Zeroing);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Unset);

    fn check(evidence: &Evidence) -> Vec<Diagnostic> {
        let variables = evidence.unset.iter();
        variables
            .map(|it| {
                Diagnostic::at(it.line, Certainty::Cause, Self { name: it.name.clone() })
                    .of_variable(&it.name)
            })
            .collect()
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        extension: "c",
        code: "\
bool predictTheWinner(int* nums, int n) {
    int margin;  // <-
    for (int i = 0; i < n; i++) margin = nums[i] - margin;
    return margin == 0;
}",
        says: "`margin` is read before it is given a value, so the answer depends on whatever was \
            in its memory before.",
        near_miss: &[["    for (", "    margin = 1;\n    for ("]],
        ..Example::PYTHON
    };
}
