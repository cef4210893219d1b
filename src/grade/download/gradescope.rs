//! Gradescope's folders have only numbers. A file beside them says whose they are.

use std::collections::BTreeMap;

use anyhow::Context;
use yaml_rust2::{Yaml, YamlLoader};

use super::members::{Budget, Member};
use super::students::Person;
use crate::level::decode;

pub(super) const METADATA: &str = "submission_metadata.yml";
const MOST_BYTES: u64 = 50_000_000;

/// The people behind each entry, by its name.
pub(super) fn submitters(metadata: &Member) -> anyhow::Result<BTreeMap<String, Vec<Person>>> {
    let bytes = metadata.read(MOST_BYTES, &mut Budget::for_a_download())?;
    let documents = YamlLoader::load_from_str(&decode(&bytes))?;
    let submissions = documents.first().and_then(Yaml::as_hash);
    let people = |submission: &Yaml| {
        let submitters = submission[":submitters"].as_vec().into_iter().flatten();
        let person = |submitter: &Yaml| Person {
            name: text(&submitter[":name"]),
            id: text(&submitter[":sid"]),
        };
        submitters.map(person).collect()
    };
    let submissions = submissions.context("it lists no submissions")?.iter();
    Ok(submissions
        .map(|(name, it)| (text(name), people(it)))
        .collect())
}

fn text(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
