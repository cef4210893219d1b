//! Takes one program through the exam. The score comes first, and diagnosis cannot change it.

use std::time::Duration;

use super::doubt::Doubt;
use super::exam::Exam;
use super::machine::{Candidate, Machine};
use super::mark::Mark;
use super::outcome::{Outcome, Results, Score};
use crate::assignment::near_the_limit;
use crate::check::{self, Case, Counter, Fault, JavaTests, Runner, Sitting, Stage, Verdict};
use crate::process::{Clock, Limits};
use crate::realm::Realm;
use crate::toolchain::{BuildError, Executable, Sources, Toolchain};

/// A `--max-growth` of this or more rules nothing out, so no score then depends on the count.
const ANY_GROWTH: f64 = 10.0;

pub(crate) struct Examiner {
    pub toolchain: Toolchain,
    pub exam: Exam,
    /// Further cases, which are run only to test a guess at a mistake.
    pub witnesses: Vec<Case>,
    /// The text that the line with the answer must hold.
    pub wanted: String,
    /// The limits that students are told. A run is stopped only at twice the time limit.
    pub limits: Limits,
    pub max_growth: f64,
}

pub(crate) enum Phase<'a> {
    Building,
    Running(Stage, &'a Realm),
}

impl Examiner {
    pub(super) fn examine(
        &self,
        sources: &Sources,
        machine: &Machine,
        tell: &dyn Fn(Phase<'_>),
    ) -> Outcome {
        tell(Phase::Building);
        let built = machine.confirmed(|| self.toolchain.build(sources), Result::is_err);
        let package = built.iter().map(|program| program.package.join("."));
        let notes = package.filter(|name| !name.is_empty()).map(|name| {
            format!(
                "it is in the package {name}, which the assignment forbids; no points were taken"
            )
        });
        let notes = notes.collect();
        let program = built.and_then(|program| Ok(self.run_exam(&program, machine, tell)?));
        let mark = match &program {
            Ok(results) => self.mark(&results.sitting),
            Err(why) => self
                .doubt_about(why)
                .map_or(Ok(Mark::of(&self.exam, &[])), Err),
        };
        Outcome {
            score: mark.map_or_else(Score::NeedsALook, Score::Given),
            program: Some(program),
            upload: 0,
            notes,
        }
    }

    fn run_exam(
        &self,
        program: &Executable,
        machine: &Machine,
        tell: &dyn Fn(Phase<'_>),
    ) -> anyhow::Result<Results> {
        let limits = Limits {
            time: *near_the_limit(self.limits.time).end(),
            ..self.limits
        };
        let mut candidate = Candidate {
            process: self.toolchain.process(program, &self.wanted, limits),
            machine,
            is_scored: true,
        };
        let tell = &mut |stage: Stage, realm: &Realm| tell(Phase::Running(stage, realm));
        let counter = || {
            let build = || check::counter(&self.toolchain, program, &self.wanted);
            let count = machine.confirmed(build, Result::is_err)?;
            let confirmed = move |input: &str, budget: u64, time: Duration| {
                let run = || count(input, budget, time);
                machine.confirmed(run, |counted| !matches!(counted, Ok((_, Some(_)))))
            };
            Ok(Box::new(confirmed) as Box<Counter<'_>>)
        };
        let language = &self.toolchain.language;
        let java = language.is_java().then(|| JavaTests {
            counter: &counter,
            max_growth: self.max_growth,
            can_call_twice: language.can_call_twice(),
        });
        let mut runner = Runner {
            program: &mut candidate,
            limits,
            tell,
        };
        let sitting = Sitting::take(&mut runner, self.exam.cases(), java.as_ref())?;

        candidate.is_scored = false;
        let mut runner = Runner {
            program: &mut candidate,
            limits,
            tell,
        };
        let trials = &sitting.trials;
        let failed = trials
            .iter()
            .position(|trial| trial.verdict != Verdict::Pass);
        // A program that met a limit, or a full disk, is not run again: that takes long, and tells
        // little.
        let has_ended = |&index: &usize| {
            let trial = &trials[index];
            let met_limit = matches!(trial.verdict, Verdict::Timeout | Verdict::Memory);
            !met_limit && trial.fault != Some(Fault::OutOfSpace) && !trial.run.had_full_disk
        };
        let diagnose = |index| check::diagnose(&mut runner, trials, index, &self.witnesses).ok();
        Ok(Results {
            diagnosis: failed.filter(has_ended).and_then(diagnose),
            is_slow: failed.is_some_and(|index| check::is_slow(trials, index, limits)),
            sitting,
        })
    }

    /// Returns the doubt about a failed build, or `None` if the program is surely at fault.
    fn doubt_about(&self, why: &BuildError) -> Option<Doubt> {
        match why {
            BuildError::DoesNotCompile(run) if self.toolchain.fails_without_code(run) => {
                Some(Doubt::FailsWithoutCode(why.to_string()))
            }
            BuildError::DoesNotCompile(run) => {
                let import = self.toolchain.failed_import(run);
                import.map(Doubt::FailedImport)
            }
            BuildError::Empty => None,
            BuildError::NoClass(class) => Some(Doubt::NoClass(class.clone())),
            BuildError::NeedsDriver(name) => Some(Doubt::NeedsDriver(name)),
            BuildError::Denied(denial) => Some(Doubt::Denied(denial.clone())),
            BuildError::CompilerStopped(_) | BuildError::Machine(_) => {
                Some(Doubt::Machine(why.to_string()))
            }
        }
    }

    fn mark(&self, sitting: &Sitting) -> Result<Mark, Doubt> {
        for trial in &sitting.trials {
            let Some(fault) = &trial.fault else { continue };
            let gave_up = matches!(trial.verdict, Verdict::Crash | Verdict::NoAnswer);
            if let Some(why) = trial.run.fault_of_the_machine() {
                return Err(Doubt::Machine(why.to_owned()));
            } else if let Some(denial) = self.toolchain.denial(&trial.run).filter(|_| gave_up) {
                return Err(Doubt::Denied(denial));
            } else if self.toolchain.fails_without_code(&trial.run) {
                return Err(Doubt::FailsWithoutCode(format!(
                    "it {}",
                    trial.what_it_did()
                )));
            } else if *fault == Fault::NeverEnded {
                return Err(Doubt::NeverEnded);
            }
        }
        let mark = sure_mark(&self.exam, sitting, self.limits.time)?;
        match &sitting.growth {
            Err(why) if mark.total() > mark.small_points() && self.max_growth < ANY_GROWTH => {
                Err(Doubt::NotCounted {
                    why: why.to_string(),
                    scores: [mark.small_points(), mark.total()],
                })
            }
            _ => Ok(mark),
        }
    }
}

/// Returns the mark if it is the same with half the time limit and with twice the limit.
pub(super) fn sure_mark(exam: &Exam, sitting: &Sitting, limit: Duration) -> Result<Mark, Doubt> {
    let near = near_the_limit(limit);
    let [low, high] =
        [near.start(), near.end()].map(|&time| Mark::within(exam, &sitting.trials, time));
    let ended = sitting
        .trials
        .iter()
        .filter(|trial| !trial.run.has_timed_out());
    match ended.max_by_key(|trial| trial.run.time_by(Clock::Cpu)) {
        Some(slowest) if low.total() != high.total() => Err(Doubt::NearTheLimit {
            size: slowest.realm.cities(),
            seconds: slowest.run.time_by(Clock::Cpu).as_secs_f64(),
            limit: limit.as_secs_f64(),
            scores: [low.total(), high.total()],
        }),
        _ => Ok(high),
    }
}
