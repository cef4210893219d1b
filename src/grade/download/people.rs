//! Reads who sent what from the files that Gradescope and Blackboard add to a download.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::Context;
use regex_lite::Regex;
use yaml_rust2::{Yaml, YamlLoader};

use super::members::{Budget, Member};
use crate::text::{decode, regex};

const MOST_BYTES: u64 = 50_000_000;

/// A name and an id, each of which is empty if the download does not give it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Person {
    pub name: String,
    pub id: String,
}

/// Reads the first line of Blackboard's receipt, such as `Name: Ada Lovelace (al123)`.
pub(super) fn in_receipt(receipt: &Member) -> Option<Person> {
    static LINE: LazyLock<Regex> = LazyLock::new(|| regex(r"^.*?[:：](.*)\((.+)\) *(?:\n|$)"));
    let bytes = receipt.read(MOST_BYTES, &mut Budget::for_a_student());
    let text = decode(bytes.as_ref().ok()?);
    let (_, groups) = LINE.captures(&text)?.extract();
    let [name, id] = groups.map(|group| group.trim().to_owned());
    Some(Person { name, id })
}

/// Reads the people behind each entry, by the entry's name, from Gradescope's metadata.
pub(super) fn in_metadata(metadata: &Member) -> anyhow::Result<BTreeMap<String, Vec<Person>>> {
    let bytes = metadata.read(MOST_BYTES, &mut Budget::for_a_download())?;
    let documents = YamlLoader::load_from_str(&decode(&bytes))?;
    let submissions = documents.first().and_then(Yaml::as_hash);
    let submissions = submissions.context("it lists no submissions")?;
    let person = |submitter: &Yaml| Person {
        name: text(&submitter[":name"]),
        id: text(&submitter[":sid"]),
    };
    let team = |(name, submission): (&Yaml, &Yaml)| {
        let submitters = submission[":submitters"].as_vec()?;
        (!submitters.is_empty()).then(|| (text(name), submitters.iter().map(person).collect()))
    };
    Ok(submissions.iter().filter_map(team).collect())
}

fn text(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
