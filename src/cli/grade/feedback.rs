//! What a student is told. They have read the assignment, and nothing of ours. It is also the
//! record for an appeal.

use crate::check::{Fault, Trial, Verdict};
use crate::cli::check::Page;
use crate::grade::{Exam, Mark, NotRun, Outcome, Sitting, Student, wording};
use crate::process::STACK_MEGABYTES;
use crate::realm::Realm;
use crate::solver::Search;
use crate::text::{cities, counted, grouped, joined, printable, sentence};

/// A longer input is not spelt out in the list of failures.
const MOST_CITIES_LISTED: usize = 20;
/// No polynomial method is slow on so few cities, and no fault of logic needs more.
const FEW_CITIES: usize = 100;

/// What every program was held to.
pub(super) struct Terms<'a> {
    pub exam: &'a Exam,
    /// `None` if the cases are the teacher's own.
    pub seed: Option<u64>,
    pub seconds: f64,
    pub megabytes: f64,
    /// Whether those limit only Java's heap.
    pub is_heap: bool,
    pub wanted: &'a str,
}

pub(super) fn text(student: &Student, outcome: &Outcome, terms: &Terms<'_>) -> String {
    let nothing_passed = Mark::of(terms.exam, &[]);
    let mark = outcome
        .result
        .as_ref()
        .map_or(&nothing_passed, |it| &it.mark);
    let score = if outcome.needs_a_look() {
        "no score yet".to_owned()
    } else {
        format!("{} of {} points", mark.total(), mark.most_points())
    };
    let mut page = Page(format!(
        "{}: {score}\n",
        printable(&addressee(student, outcome))
    ));
    page.gap();
    if let Some(doubt) = &outcome.doubt {
        page.prose(&format!(
            "Not all that you sent could be graded ({}). Your teacher will look at it. This is \
             about the rest.",
            printable(doubt)
        ));
        page.gap();
    }
    match &outcome.result {
        Ok(sitting) => summary(&mut page, sitting, terms.exam),
        Err(why) => not_run(&mut page, why),
    }
    if !outcome.notes.is_empty() {
        page.heading("About your submission (this cost no points)");
        for note in &outcome.notes {
            page.prose(&sentence(printable(note)));
        }
    }
    if !outcome.needs_a_look() {
        bands(&mut page, mark);
    }
    if let Ok(sitting) = &outcome.result {
        example(&mut page, sitting);
        failures(&mut page, &sitting.trials, terms.exam);
    }
    record(&mut page, terms);
    anstream::adapter::strip_str(&page.0).to_string()
}

fn addressee(student: &Student, outcome: &Outcome) -> String {
    let names = student.people.iter().map(|it| &it.name);
    match joined(names.filter(|it| !it.is_empty()), ", ") {
        names if names.is_empty() => student.uploads[outcome.upload].name.clone(),
        names => names,
    }
}

fn summary(page: &mut Page, sitting: &Sitting, exam: &Exam) {
    if sitting.never_ended().is_some() {
        return page.prose(
            "Your program printed the expected answer, but did not end, and had to be stopped. \
             Your teacher will decide its score, so no case below has cost you points yet.",
        );
    }
    let passed: usize = sitting.mark.bands().map(|band| band.passed).sum();
    page.prose(&format!(
        "Your program passed {passed} of {}. Each case is a row of cities, with the coins that \
         each city pays. To pass it, a program must give the expected answer within the limits of \
         time and memory.",
        counted(exam.cases().len(), "test case", "test cases")
    ));
}

fn not_run(page: &mut Page, why: &NotRun) {
    match why {
        NotRun::Empty => page.prose("Your program could not be run: the file is empty."),
        NotRun::DoesNotCompile { error, log } => {
            page.prose("Your program does not compile, so it could not be run on any test case.");
            if log.is_empty() {
                page.prose(&sentence(error));
            }
            for stream in log {
                page.printed("The compiler's words", stream);
            }
        }
        NotRun::Broken(_) => page.prose("Your program could not be run."),
        _ => {
            let why = printable(&wording::why_not_run(why));
            page.prose(&format!("Your submission could not be graded: {why}."));
        }
    }
    if !why.scores_zero() {
        page.prose("This is not a 0. Your teacher will look at it.");
    }
}

fn bands(page: &mut Page, mark: &Mark) {
    page.heading("Points");
    let header = ["Cities", "Cases passed", "Points"].map(str::to_owned);
    let rows = mark.bands().map(|band| {
        let mut sizes = Vec::from(band.cities.map(|it| grouped(it as u64)));
        sizes.dedup();
        [
            sizes.join(" to "),
            format!("{} of {}", band.passed, band.cases),
            format!("{} of {}", band.points(), band.most_points),
        ]
    });
    page.table(&Vec::from_iter([header].into_iter().chain(rows)));
}

fn example(page: &mut Page, sitting: &Sitting) {
    let Some(trial) = sitting.never_ended().or(sitting.example()) else {
        return;
    };
    let is_a_case = sitting.trials.iter().any(|it| it.realm == trial.realm);
    page.heading(if is_a_case {
        "An input that it fails on"
    } else {
        "An input that it fails on (a small example, which is not scored)"
    });
    page.field("Cities", &grouped(trial.realm.cities() as u64));
    if trial.realm.cities() <= FEW_CITIES {
        page.field("Coins", &joined(trial.realm.taxes(), " "));
    } else if let Some(coins) = all_alike(&trial.realm) {
        page.field("Coins", &format!("{coins} in every city"));
    }
    page.field("Expected", &trial.par.to_string());
    page.prose(&format!("Your program {}.", wording::deed(trial)));
    if matches!(&trial.fault, Some(Fault::Crash(how)) if how.contains("SIGSEGV")) {
        page.prose("That is a segmentation fault: it used memory that is not its own.");
    }
    if trial.verdict == Verdict::Crash {
        page.printed("Its error output", &trial.run.errors);
    }
    if matches!(trial.fault, Some(Fault::NoAnswer | Fault::AnswerNotLast)) {
        page.printed("Its output", &trial.run.output);
    }
    let mistake = sitting.diagnosis.as_ref().and_then(|it| it.mistake);
    let known = mistake.map(|it| format!("Its answers are those of a program that {}", it.plainly));
    if let Some(hint) = known.or_else(|| hint(trial, sitting).map(str::to_owned)) {
        page.heading("Where to look");
        page.prose(&hint);
    }
}

fn all_alike(realm: &Realm) -> Option<u32> {
    let (first, others) = realm.taxes().split_first()?;
    others.iter().all(|it| it == first).then_some(*first)
}

fn hint(trial: &Trial, sitting: &Sitting) -> Option<&'static str> {
    let is_small = trial.realm.cities() <= FEW_CITIES;
    let has_passed_one = sitting.trials[0].verdict == Verdict::Pass;
    Some(match trial.fault.as_ref()? {
        Fault::Wrong | Fault::Crash(_) if !is_small && has_passed_one => {
            "It passed the cases with fewer cities. Something may be too small for this many: an \
             array, a type of number, or the depth that recursion may reach."
        }
        Fault::OutOfTime if is_small => {
            "This is a small input. Your program may be stuck in a loop, or may solve the same range \
             of cities again and again, as a recursion does unless it stores each result."
        }
        Fault::OutOfTime if has_passed_one => {
            "Every case with fewer cities ended in time, so your program may just need a faster \
             method for this many."
        }
        Fault::Waited => "Look for a sleep, a lock, or a wait for more input.",
        Fault::NeverEnded => "It may leave a thread running, or wait for input from the keyboard.",
        Fault::OutOfMemory if !is_small => {
            "A table with a cell for each pair of 2,500 cities takes 25 MB if a cell has 4 bytes, \
             and 50 MB if it has 8. Count your tables. A map, or a table of objects, takes far more."
        }
        _ => return None,
    })
}

fn failures(page: &mut Page, trials: &[Trial], exam: &Exam) {
    if trials.iter().all(|it| it.verdict == Verdict::Pass) {
        return;
    }
    page.heading("Every case that failed");
    if trials.len() < exam.cases().len() {
        page.prose(
            "Once a program has been stopped at the time limit, the cases with more cities are not \
             run, and earn no points.",
        );
        page.gap();
    }
    for (index, case) in exam.cases().iter().enumerate() {
        let (expected, deed) = match trials.get(index) {
            Some(trial) if trial.verdict == Verdict::Pass => continue,
            Some(trial) => (trial.par, wording::deed(trial)),
            None => (Search::new(&case.realm).par(), "was not run".to_owned()),
        };
        let input = match case.realm.cities() {
            ..=MOST_CITIES_LISTED => format!("coins {}", joined(case.realm.taxes(), " ")),
            count => cities(count),
        };
        page.line(format_args!(
            "Case {}, {input}: expected {expected}; it {deed}.",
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
    page.field(
        "Time",
        &format!("{} s of CPU time for each case", terms.seconds),
    );
    let kind = if terms.is_heap { " of heap" } else { "" };
    page.field(
        "Memory",
        &format!(
            "{} MB{kind}, and a stack of {STACK_MEGABYTES} MB",
            terms.megabytes
        ),
    );
    let holding = match terms.wanted {
        "" => String::new(),
        wanted => format!("holds \"{}\" and ", printable(wanted)),
    };
    page.field(
        "Answer",
        &format!("the last line of output that {holding}ends in a whole number"),
    );
}
