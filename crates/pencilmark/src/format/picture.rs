//! A file that is a photo or a screenshot, and no text.

use std::io::Read;

use super::options::Hints;
use super::{ReadError, Record};
#[cfg(feature = "scan")]
use crate::scan::{Picture, Refusal, Scanner};

/// In a directory, files with these endings are taken for pictures.
pub const PICTURE_ENDINGS: &[&str] = &["gif", "jpeg", "jpg", "png", "webp"];

/// Whether a file that starts so may be a picture. The last is HEIC or AVIF, which get a plain
/// refusal.
pub(super) fn is_picture(head: &[u8]) -> bool {
    match head {
        [b'G', b'I', b'F', b'8', rest @ ..] => matches!(rest, [] | [b'7' | b'9', b'a', ..]),
        [b'R', b'I', b'F', b'F', rest @ ..] => rest.is_empty() || rest.ends_with(b"WEBP"),
        [0xff, 0xd8, 0xff, ..] | [0x89, b'P', b'N', b'G', ..] | [0, 0, 0, 0x18..=0x2c, ..] => true,
        _ => false,
    }
}

#[cfg(not(feature = "scan"))]
pub(super) fn read(_: impl Read, _: Hints) -> Result<Record, ReadError> {
    Err(ReadError::new("this is a picture, and this build of Pencilmark reads none"))
}

#[cfg(feature = "scan")]
pub(super) fn read(file: impl Read, hints: Hints) -> Result<Record, ReadError> {
    scanned(&Picture::read(file)?, hints)
}

#[cfg(feature = "scan")]
impl super::ReadOptions {
    /// The record of a picture that has been decoded already.
    pub(crate) fn scan(&self, picture: &Picture) -> Result<Record, ReadError> {
        scanned(picture, self.hints()).map_err(|it| it.in_no_line().with_name(self.name.clone()))
    }
}

#[cfg(feature = "scan")]
fn scanned(picture: &Picture, hints: Hints) -> Result<Record, ReadError> {
    let scanner = Scanner::new().with_kind(hints.kind).with_no_other_rules(hints.no_other_rules);
    scanner.scan(picture).map(Record::from).map_err(|refusal| match refusal {
        Refusal::OtherRules(_) => super::error::other_rules(refusal),
        Refusal::Unreadable(cause) => cause.into(),
    })
}
