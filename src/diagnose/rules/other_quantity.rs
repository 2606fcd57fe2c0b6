//! Every answer is another number of the same game, such as the margin in place of a total.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::answers::patterns::other_quantity;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error("On every test, this line returns {quantity}.")]
pub struct OtherQuantity {
    quantity: String,
}

impl Rule for OtherQuantity {
    const ID: &str = "other-quantity";
    const NEEDS: Option<Experiment> = None;
    const TOPIC: Option<Topic> = Some(Topic::Answer);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let line = evidence.anatomy?.last_return.filter(|_| !evidence.answers.is_stub)?;
        // The sum is what is left when the search does nothing, and that is no fault of this line.
        let quantity = other_quantity(evidence.task, &evidence.answers.attempts, false)?;
        Some(Diagnostic::at(line, Certainty::Symptom, Self { quantity }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameII(piles):
    @cache
    def margin(i, m):
        ends = range(i + 1, min(i + 2 * m, len(piles)) + 1)
        return max([sum(piles[i:j]) - margin(j, max(m, j - i)) for j in ends], default=0)
    return margin(0, 1)  # <-",
        says: "On every test, this line returns the margin, not Alice's total.",
        near_miss: &[["margin(0, 1)", "margin(0, 1) // 2"]],
        ..Example::PYTHON
    };
}
