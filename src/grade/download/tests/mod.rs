mod archives;
mod classes;
mod names;

use std::io::{Cursor, Write};

use zip::CompressionMethod;

use super::*;
use crate::grade::copies::Copies;
use crate::grade::files::SentFiles;
use crate::toolchain::Language;

type Tree = Vec<(String, Vec<u8>)>;

const PROGRAM: &str = "solve.py";
/// A `2.zip` is packed with bzip2.
const ENDINGS: [&str; 6] = ["zip", "2.zip", "tar", "tar.gz", "tar.bz2", "txz"];

fn tree(names: &[&str]) -> Tree {
    let file = |name: &&str| (name.to_string(), name.as_bytes().to_vec());
    names.iter().map(file).collect()
}

fn under(folder: &str, files: Tree) -> Tree {
    let moved = |(name, bytes)| (format!("{folder}{name}"), bytes);
    files.into_iter().map(moved).collect()
}

fn packed(ending: &str, files: &Tree) -> Vec<u8> {
    if ending.ends_with("zip") {
        let method = match ending {
            "zip" => CompressionMethod::Deflated,
            _ => CompressionMethod::Bzip2,
        };
        let options = zip::write::SimpleFileOptions::default().compression_method(method);
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, options).unwrap();
            zip.write_all(bytes).unwrap();
        }
        return zip.finish().unwrap().into_inner();
    }
    let mut tar = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    let tar = tar.into_inner().unwrap();
    let mut out = Vec::new();
    let mut encoder: Box<dyn Write> = match ending {
        "tar" => return tar,
        "tar.gz" => Box::new(flate2::write::GzEncoder::new(
            &mut out,
            flate2::Compression::fast(),
        )),
        "tar.bz2" => Box::new(bzip2::write::BzEncoder::new(
            &mut out,
            bzip2::Compression::fast(),
        )),
        _ => {
            let options = lzma_rust2::XzOptions::with_preset(0);
            Box::new(
                lzma_rust2::XzWriter::new(&mut out, options)
                    .unwrap()
                    .auto_finish(),
            )
        }
    };
    encoder.write_all(&tar).unwrap();
    drop(encoder);
    out
}

struct Download {
    class: Class,
    _folder: tempfile::TempDir,
}

impl Download {
    fn of(files: &Tree, ending: Option<&str>) -> Self {
        Self::from(None, files, ending)
    }

    fn from(system: Option<System>, files: &Tree, ending: Option<&str>) -> Self {
        let name = ending.map_or("download".to_owned(), |end| format!("download.{end}"));
        let files = match ending {
            Some(ending) => vec![(name.clone(), packed(ending, files))],
            None => under("download/", files.clone()),
        };
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        let class = Class::open(&folder.path().join(name), PROGRAM, system).unwrap();
        Self {
            class,
            _folder: folder,
        }
    }

    fn rows(&self) -> Vec<String> {
        let rows = self.class.students.iter().flat_map(|student| {
            let late = if student.is_late { " late" } else { "" };
            let row =
                move |who: &Person| format!("{}|{}|{}{late}", student.name(), who.name, who.id);
            student.people.iter().map(row)
        });
        rows.collect()
    }
}

/// Returns the text of each different copy, with that of its helper.
fn programs(student: &Student) -> Vec<(String, Option<String>)> {
    let language = Language::Other {
        source: PROGRAM.into(),
        build: vec![],
        run: vec![],
    };
    let files = SentFiles::of(student);
    let copies = Copies::among(&files, &language).different.into_iter();
    copies
        .map(|copy| {
            (
                copy.sources.text,
                copy.sources
                    .helpers
                    .get(&vec!["help.py".to_owned()])
                    .cloned(),
            )
        })
        .collect()
}
