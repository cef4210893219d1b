//! Groups members into the files and folders that one level of a download shows.

use std::collections::BTreeMap;

use super::archive::stem;
use super::members::{Budget, Content, Member, is_hidden};

/// A file or a folder, seen from the folder that holds it.
#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    /// The file, or all that the folder holds. Each path begins with `name`.
    pub members: Vec<Member>,
}

impl Entry {
    pub(super) fn file(&self) -> Option<&Member> {
        let only = self.members.first().filter(|_| self.members.len() == 1)?;
        (only.path.len() == 1 && only.is_file()).then_some(only)
    }

    pub(super) fn is_link(&self) -> bool {
        let is_link = |top: &Member| top.path.len() == 1 && matches!(top.content, Content::Link);
        self.members.iter().all(is_link)
    }

    /// Returns the name without a file's extension.
    pub(super) fn stem(&self) -> &str {
        self.file().map_or(&self.name, |_| stem(&self.name))
    }

    /// Whether the entry is a source file or an archive, or a folder that holds one.
    pub(super) fn holds_work(&self, program: &str) -> bool {
        self.members.iter().any(|member| member.is_work(program))
    }

    /// Whether the entry gets a row of the sheet even if no learning system has named it.
    pub(super) fn can_be_a_student(&self, program: &str) -> bool {
        let is_folder = self.file().is_none() && !self.is_link();
        !is_hidden(&self.name) && (is_folder || self.holds_work(program))
    }

    /// Lists the members, replacing each archive that opens by its own members.
    pub(super) fn unpacked(&self) -> Vec<Member> {
        let mut budget = Budget::for_a_student();
        let opened = |member: &Member| {
            let inside = member.is_archive().then(|| member.unpack(&mut budget).ok());
            inside.flatten().unwrap_or_else(|| vec![member.clone()])
        };
        self.members.iter().flat_map(opened).collect()
    }

    /// Lists the entries of a folder. A file has none.
    pub(super) fn children(&self) -> Vec<Self> {
        let inside = self.members.iter().filter(|member| member.path.len() > 1);
        entries(inside.cloned().map(|mut member| {
            member.path.remove(0);
            member
        }))
    }

    /// Lists the entries of a folder, or of an archive that opens.
    pub(super) fn contents(&self, budget: &mut Budget) -> Vec<Self> {
        match self.file().filter(|file| file.is_archive()) {
            Some(archive) => entries(archive.unpack(budget).unwrap_or_default()),
            None => self.children(),
        }
    }
}

pub(super) fn entries(members: impl IntoIterator<Item = Member>) -> Vec<Entry> {
    // An archive can hold a file and a folder of one name.
    let mut grouped: BTreeMap<(String, bool), Vec<Member>> = BTreeMap::new();
    for member in members {
        let is_file = member.path.len() == 1 && member.is_file();
        let key = (member.path[0].clone(), is_file);
        grouped.entry(key).or_default().push(member);
    }
    let entry = |((name, _), members)| Entry { name, members };
    grouped.into_iter().map(entry).collect()
}
