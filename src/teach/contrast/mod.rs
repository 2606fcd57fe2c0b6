//! A wrong method beside the right one. The wrong answers come from `mistakes`, which `check` uses.

mod calls;
mod causes;
mod equations;
mod exhibit;
mod games;
mod scores;
mod tables;

pub use self::exhibit::{Columns, Contrast, Exhibit, TablePair, WrongCell};
use super::example::better_example;
use super::explanation::Explanation;
use super::narration::answer;
use crate::Error;
use crate::game::info::Info;
use crate::game::judge::Judge;
use crate::game::mistakes::{Flaw, Form, Mistake, MistakeKind, Working};
use crate::model::ending::Ending;
use crate::model::words::{grouped, signed};

impl Explanation {
    /// The same, with a wrong method set beside the right one.
    pub fn contrasted(self, flaw: Flaw) -> Result<Self, Error> {
        Ok(Self { contrast: Some(Contrast::new(&self, flaw)?), ..self })
    }
}

impl Contrast {
    /// Runs a flaw on the explanation's input.
    fn new(explanation: &Explanation, flaw: Flaw) -> Result<Self, Error> {
        let mut contrast = Self::bare(explanation, flaw)?;
        if !contrast.shows
            && let Some(better) = better_example(explanation.game, flaw, &explanation.input)
        {
            let offer = Exhibit::prose("To see the mistake more clearly, try this input:");
            contrast.exhibits.extend([offer, Exhibit::Example(better)]);
        }
        let Mistake { summary, advice, .. } = flaw.mistake;
        contrast.exhibits.push(Exhibit::prose(format!("{summary} {advice}")));
        Ok(contrast)
    }

    fn bare(explanation: &Explanation, flaw: Flaw) -> Result<Self, Error> {
        let (mistake, forms) = (flaw.mistake, flaw.forms(explanation.game.mistakes()));
        let mut exhibits = Vec::new();
        if mistake.kind == MistakeKind::CarriesScores {
            let shows = scores::exhibit(explanation, &mut exhibits)?;
            return Ok(Self { flaw, exhibits, got: None, shows });
        }
        let Some(commonest) = forms.first() else {
            // A mistake with no wrong answers can only be a waste of time.
            exhibits.push(Exhibit::prose("Here is the recurrence as a recursion with no memo."));
            let shows = calls::exhibit(explanation, &mut exhibits)?;
            return Ok(Self { flaw, exhibits, got: None, shows });
        };
        let failures = || forms.iter().filter(|form| fails(explanation, form));
        // A table or a game is worth seeing even where it ends well. Otherwise any form that
        // fails teaches more.
        let (form, working) = match commonest.working(&explanation.input) {
            working @ Some(Working::Table(_) | Working::Game(_)) => (commonest, working),
            _ => {
                let form = failures().next().unwrap_or(commonest);
                (form, form.working(&explanation.input))
            }
        };
        let does = form.does;
        let wrong = form.solve(&explanation.input).ok_or_else(|| {
            Error::OverLimit(format!(
                "the wrong method that {does} runs only up to n = {}; give a smaller input",
                grouped(form.largest)
            ))
        })?;

        exhibits.push(Exhibit::prose(format!("The wrong method {does}.")));
        match working {
            Some(Working::Table(tables)) => {
                tables::exhibit(&explanation.lesson.grid, tables, &mut exhibits)
            }
            Some(Working::Game(moves)) => {
                games::exhibit(explanation, &moves, mistake.kind, &mut exhibits)?
            }
            Some(Working::Steps(steps)) => exhibits.extend(steps.into_iter().map(Exhibit::Text)),
            None => {}
        }
        let figures = figures(&explanation.game.info, &wrong, &explanation.ending, mistake);
        exhibits.push(Exhibit::Columns(results(&figures, [wrong, explanation.ending])));
        let shows = wrong.answer != explanation.ending.answer;
        if !shows {
            exhibits.push(Exhibit::prose(hidden(explanation, &wrong, &figures)));
            exhibits.extend(failures().take(3).map(|Form { does, .. }| {
                Exhibit::prose(format!(
                    "Another version of this mistake gives a wrong answer here. That version \
                     {does}."
                ))
            }));
        }
        Ok(Self { flaw, exhibits, got: Some(wrong.answer), shows })
    }
}

fn fails(explanation: &Explanation, form: &Form) -> bool {
    form.solve(&explanation.input).is_some_and(|got| got.answer != explanation.ending.answer)
}

/// What something is called, and what the wrong and the right method find for it.
type Figure = (String, [String; 2]);

/// The figures behind the two answers, as far as they are worth comparing.
fn figures(game: &Info, wrong: &Ending, right: &Ending, mistake: &Mistake) -> Vec<Figure> {
    let mut figures = Vec::new();
    // A constant answer has no working behind it.
    if mistake.kind != MistakeKind::Constant
        && let Some((own, true_margin)) = wrong.margin.zip(right.margin)
    {
        figures.push((format!("{}'s margin", game.players[0]), [own, true_margin].map(signed)));
        if let Some((own_scores, scores)) = wrong.scores.zip(right.scores)
            && own == true_margin
        {
            let both = [own_scores, scores].map(|pair| pair.map(signed).join(" to "));
            figures.push(("Scores".into(), both));
        }
    }
    figures
}

fn results(figures: &[Figure], endings: [Ending; 2]) -> Columns {
    let answers = ("Answer".into(), endings.map(|ending| answer(ending.answer)));
    let rows = figures.iter().cloned().chain([answers]).map(|(name, [wrong, right])| {
        let mark = if wrong == right { "" } else { " ✗" };
        vec![name, wrong + mark, right]
    });
    Columns::new(&["", "Wrong method", "Correct method"], rows)
}

/// What to say when the wrong method has the right answer.
fn hidden(explanation: &Explanation, wrong: &Ending, figures: &[Figure]) -> String {
    if figures.iter().all(|(_, [wrong, right])| wrong == right) {
        return "This input hides the mistake: the wrong method gets the correct answer.".into();
    }
    let rejects = |judge: &Judge| {
        judge.sets(&explanation.game.info)
            && judge.output(wrong) != judge.output(&explanation.ending)
    };
    let others = if Judge::ALL.iter().any(rejects) {
        " A judge that asks for the scores or the margin can see it."
    } else {
        ""
    };
    format!(
        "The numbers marked ✗ are wrong. LeetCode would not see this mistake, because the answer \
         is still correct.{others}"
    )
}
