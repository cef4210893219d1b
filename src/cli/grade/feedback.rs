//! Writes a student's feedback, which is also the record for an appeal. It uses the assignment's
//! words, since students do not know the game's.

use crate::assignment::STACK_MEGABYTES;
use crate::check::advice::{self, FEW_CITIES, KEEPS_STATE};
use crate::check::{Fault, Sitting, Verdict};
use crate::cli::check::{Page, tell_growth};
use crate::grade::{Doubt, Exam, Examiner, Mark, Outcome, Results, Score, Student};
use crate::realm::Realm;
use crate::solver::Search;
use crate::text::{cities, counted, grouped, joined, printable, sentence};
use crate::toolchain::BuildError;

/// The most cities of an input that the list of failures spells out.
const MOST_CITIES_LISTED: usize = 20;

/// The cases and limits that every program was graded with.
pub(super) struct Terms<'a> {
    pub examiner: &'a Examiner,
    /// The exam's seed, or `None` if the cases are the teacher's own.
    pub seed: Option<u64>,
    pub megabytes: f64,
}

pub(super) fn text(student: &Student, outcome: &Outcome, terms: &Terms<'_>) -> String {
    let exam = &terms.examiner.exam;
    let score = outcome.mark().map_or("no score yet".to_owned(), |mark| {
        format!("{} of {} points", mark.total(), mark.most_points())
    });
    let addressee = printable(&addressee(student, outcome));
    let mut page = Page(format!("{addressee}: {score}\n\n"));
    match (&outcome.score, &outcome.program) {
        (Score::NeedsALook(doubt), _) => in_doubt(&mut page, doubt),
        (Score::Given(_), Some(Err(why))) => not_built(&mut page, why),
        (Score::Given(mark), _) => summary(&mut page, mark, exam),
    }
    if !student.notes.is_empty() {
        page.heading("About your submission");
        for note in &student.notes {
            page.prose(&sentence(printable(note)));
        }
    }
    if let Some(mark) = outcome.mark() {
        bands(&mut page, mark);
    }
    if let Some(results) = outcome.results() {
        let sitting = &results.sitting;
        example(&mut page, results);
        if let Some(growth) = sitting.growth().filter(|growth| growth.is_too_fast) {
            tell_growth(&mut page, growth);
        }
        if sitting.keeps_state {
            page.heading("It keeps something from one call to the next");
            page.prose(KEEPS_STATE);
        }
        failures(&mut page, sitting, exam);
    }
    record(&mut page, terms);
    anstream::adapter::strip_str(&page.0).to_string()
}

fn addressee(student: &Student, outcome: &Outcome) -> String {
    let names = student.people.iter().map(|person| &person.name);
    match joined(names.filter(|name| !name.is_empty()), ", ") {
        names if names.is_empty() => student.uploads[outcome.upload].name.clone(),
        names => names,
    }
}

fn in_doubt(page: &mut Page, doubt: &Doubt) {
    // The paths of different programs may name other students.
    let cause = match doubt {
        Doubt::DifferentPrograms(_) => "it holds different programs".to_owned(),
        _ => printable(&doubt.to_string()),
    };
    page.prose(&format!(
        "Your submission could not be scored: {cause}. This is not a 0. Your teacher will look at it."
    ));
}

fn summary(page: &mut Page, mark: &Mark, exam: &Exam) {
    let passed: usize = mark.bands().map(|band| band.passed).sum();
    page.prose(&format!(
        "Your program passed {passed} of {}. Each case is a row of cities, with the coins that \
         each city pays. To pass it, a program must give the expected answer within the limits of \
         time and memory.",
        counted(exam.cases().len(), "test case", "test cases")
    ));
}

fn not_built(page: &mut Page, why: &BuildError) {
    let BuildError::DoesNotCompile(run) = why else {
        return page.prose(&format!("Your program could not be run: {why}."));
    };
    page.prose("Your program does not compile, so it could not be run on any test case.");
    page.printed("The compiler's words", &run.errors);
    page.printed("The compiler's words", &run.output);
}

fn bands(page: &mut Page, mark: &Mark) {
    page.heading("Points");
    let header = ["Cities", "Cases passed", "Points"].map(str::to_owned);
    let rows = mark.bands().map(|band| {
        let mut sizes = Vec::from(band.cities.map(|size| grouped(size as u64)));
        sizes.dedup();
        [
            sizes.join(" to "),
            format!("{} of {}", band.passed, band.cases),
            format!("{} of {}", band.points(), band.most_points),
        ]
    });
    page.table(&Vec::from_iter([header].into_iter().chain(rows)));
}

fn example(page: &mut Page, results: &Results) {
    let sitting = &results.sitting;
    let Some(trial) = results.example() else {
        return;
    };
    let is_a_case = sitting.trials.iter().any(|case| case.realm == trial.realm);
    page.heading(if is_a_case {
        "An input that it fails on"
    } else {
        "An input that it fails on (an example, which is not scored)"
    });
    page.field("Cities", &grouped(trial.realm.cities() as u64));
    if trial.realm.cities() <= FEW_CITIES {
        page.field("Coins", &joined(trial.realm.taxes(), " "));
    } else if let Some(coins) = all_alike(&trial.realm) {
        page.field("Coins", &format!("{coins} in every city"));
    }
    page.field("Expected", &trial.par.to_string());
    page.prose(&format!("Your program {}.", trial.what_it_did()));
    if trial.verdict == Verdict::Crash {
        page.printed("Its error output", &trial.run.errors);
    }
    if matches!(trial.fault, Some(Fault::NoAnswer | Fault::AnswerNotLast)) {
        page.printed("Its output", &trial.run.output);
    }
    let has_passed_one = sitting.trials[0].verdict == Verdict::Pass;
    let general = advice::for_failure(trial, has_passed_one, results.is_slow);
    let mistake = results.diagnosis.as_ref().and_then(|found| found.mistake);
    let habit = mistake.map(|mistake| mistake.plainly);
    let known = habit.map(|habit| format!("Its answers are those of a program that {habit}"));
    if let Some(hint) = known.or(general.map(str::to_owned)) {
        page.heading("Where to look");
        page.prose(&hint);
    }
}

fn all_alike(realm: &Realm) -> Option<u32> {
    let (first, others) = realm.taxes().split_first()?;
    others.iter().all(|tax| tax == first).then_some(*first)
}

fn failures(page: &mut Page, sitting: &Sitting, exam: &Exam) {
    let trials = &sitting.trials;
    if sitting.first_failure().is_none() && !sitting.grows_too_fast() {
        return;
    }
    page.heading("Every case that failed");
    if trials.len() < exam.cases().len() {
        page.prose(if sitting.grows_too_fast() {
            "A program whose steps grow too fast is not run on the large cases, and earns no points \
             for them."
        } else {
            "Once a program has been stopped for time, the cases with more cities are not run, and \
             earn no points."
        });
        page.gap();
    }
    for (index, case) in exam.cases().iter().enumerate() {
        let (expected, outcome) = match trials.get(index) {
            Some(trial) if trial.verdict == Verdict::Pass => continue,
            Some(trial) => (trial.par, trial.what_it_did()),
            None => (Search::new(&case.realm).par(), "was not run".to_owned()),
        };
        let input = match case.realm.cities() {
            ..=MOST_CITIES_LISTED => format!("coins {}", joined(case.realm.taxes(), " ")),
            count => cities(count),
        };
        page.line(format_args!(
            "Case {}, {input}: expected {expected}; it {outcome}.",
            index + 1
        ));
    }
}

fn record(page: &mut Page, terms: &Terms<'_>) {
    page.heading("For an appeal, show this file to your teacher");
    page.field("Grader", concat!("lastwall ", env!("CARGO_PKG_VERSION")));
    page.field(
        "Cases",
        &match terms.seed {
            Some(seed) => format!("the same for everyone, test set {seed} (its seed)"),
            None => "the same for everyone, chosen by your teacher".to_owned(),
        },
    );
    let examiner = terms.examiner;
    let seconds = examiner.limits.time.as_secs_f64();
    page.field("Time", &format!("{seconds} s of CPU time for each case"));
    let is_java = examiner.toolchain.language.is_java();
    if is_java {
        let most = examiner.max_growth;
        page.field(
            "Steps",
            &format!("for the large cases, no faster growth than n^{most}"),
        );
    }
    let kind = if is_java { " of heap" } else { "" };
    page.field(
        "Memory",
        &format!(
            "{} MB{kind}, and a stack of {STACK_MEGABYTES} MB",
            terms.megabytes
        ),
    );
    let holding = match examiner.wanted.as_str() {
        "" => String::new(),
        wanted => format!("holds \"{}\" and ", printable(wanted)),
    };
    page.field(
        "Answer",
        &format!("the last line of output that {holding}ends in a whole number"),
    );
}
