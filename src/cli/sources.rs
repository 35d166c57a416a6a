//! The files that a command reads, which its output must spare.

use std::path::{Path, PathBuf};

use file_id::get_file_id;
use hyloe::{Error, Format};

use super::input;

pub(super) const STDOUT: &str = "/dev/stdout";

/// Whether two names, or links of either kind, lead to one file.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((get_file_id(one), get_file_id(other)), (Ok(one), Ok(other)) if one == other)
}

struct Source {
    path: PathBuf,
    kind: &'static str,
    /// The format in which the command writes this very thing, if it has one.
    own_format: Option<Format>,
}

#[derive(Default)]
pub(super) struct Sources(Vec<Source>);

impl Sources {
    pub(super) fn game(self, named: Option<&str>) -> Self {
        self.with(named, "rule file", Some(Format::Json))
    }

    pub(super) fn book(self, path: &Path) -> Self {
        self.with([path], "saved book", Some(Format::Json))
    }

    /// The same two, where what is written is less than what was read, and so may never replace it.
    pub(super) fn part_of_game(self, named: Option<&str>) -> Self {
        self.with(named, "rule file", None)
    }

    pub(super) fn part_of_book(self, path: &Path) -> Self {
        self.with([path], "saved book", None)
    }

    pub(super) fn villages(self, path: Option<&Path>) -> Self {
        self.with(path, "list of villages", None)
    }

    /// A folder that cannot be listed is reported when it is read.
    pub(super) fn templates(self, folder: Option<&Path>) -> Self {
        self.with(folder.and_then(|folder| input::template_files(folder).ok()).unwrap_or_default(), "template", None)
    }

    /// Only what is kept on a disk can be harmed: a terminal may well be both read and written.
    fn with(
        mut self,
        paths: impl IntoIterator<Item = impl Into<PathBuf>>,
        kind: &'static str,
        own_format: Option<Format>,
    ) -> Self {
        let files = paths.into_iter().map(Into::into).filter(|path: &PathBuf| path.is_file());
        self.0.extend(files.map(|path| Source { path, kind, own_format }));
        self
    }

    /// Refuses an output that is one of these files, unless it would replace the whole in the file's own format.
    pub(super) fn spare(&self, name: &str, output: &Path, whole_in: Option<Format>) -> Result<(), Error> {
        let is_rewritten = |source: &Source| whole_in.is_some() && source.own_format == whole_in;
        let harmed = self.0.iter().find(|source| is_same_file(&source.path, output) && !is_rewritten(source));
        harmed.map_or(Ok(()), |Source { path, kind, .. }| {
            Err(Error::input(format!(
                "cannot write {name}: that would destroy the {kind} {}, which this command reads; choose another file",
                path.display()
            )))
        })
    }

    /// The same for standard output, which a shell may have sent to one of them.
    pub(super) fn spare_from_stdout(&self) -> Result<(), Error> {
        self.spare("the output", Path::new(STDOUT), None)
    }
}
