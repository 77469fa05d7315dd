//! Files that get their names only when they are whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::interrupt::Unfinished;

/// A hidden file beside its target. Dropping it deletes it, and so does an interrupt.
pub(crate) struct Temporary {
    path: PathBuf,
    target: PathBuf,
}

impl Temporary {
    pub(crate) fn create(target: PathBuf) -> io::Result<(Self, File)> {
        let mut unfinished = Unfinished::lock();
        let (file, path) = hidden_file_beside(&target)?.keep()?;
        unfinished.temporaries.insert(path.clone());
        Ok((Self { path, target }, file))
    }

    pub(crate) fn target(&self) -> &Path {
        &self.target
    }

    /// Renames every temporary file to its target, or none.
    pub(crate) fn publish(temporaries: &[Self]) -> Result<()> {
        let unfinished = Unfinished::lock();
        unfinished.end_if_interrupted();
        let mut replaced = Vec::new();
        let outcome = temporaries.iter().enumerate().try_for_each(|(index, temporary)| {
            // Nothing can fail after the last, so what that replaces need not be kept.
            if index + 1 < temporaries.len() {
                replaced.push((
                    &temporary.target,
                    temporary.move_target_aside().context(temporary.failure())?,
                ));
            }
            fs::rename(&temporary.path, &temporary.target).context(temporary.failure())
        });
        if outcome.is_err() {
            for (target, earlier) in replaced.into_iter().rev() {
                let _ = match earlier {
                    Some(earlier) => earlier.persist(target).map_err(io::Error::from),
                    None => fs::remove_file(target),
                };
            }
        }
        outcome
    }

    fn move_target_aside(&self) -> io::Result<Option<tempfile::TempPath>> {
        if !self.target.is_file() {
            return Ok(None);
        }
        let aside = hidden_file_beside(&self.target)?.into_temp_path();
        fs::rename(&self.target, &aside).map(|()| Some(aside))
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.target.display())
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut unfinished = Unfinished::lock();
        let _ = fs::remove_file(&self.path);
        unfinished.temporaries.remove(&self.path);
    }
}

/// It has the permissions of any new file, where a temporary file would be private.
fn hidden_file_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    tempfile::Builder::new().prefix(".pencilmark-").make_in(folder, |path| File::create_new(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_fails_undoes_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, blocked] = ["old", "new", "blocked"].map(|name| folder.path().join(name));
        fs::write(&old, "kept").unwrap();
        let temporaries =
            [&old, &new, &blocked].map(|path| Temporary::create(path.clone()).unwrap().0);
        fs::create_dir(&blocked).unwrap();

        assert!(Temporary::publish(&temporaries).unwrap_err().to_string().ends_with("blocked"));
        drop(temporaries);
        assert_eq!(fs::read_to_string(&old).unwrap(), "kept");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
