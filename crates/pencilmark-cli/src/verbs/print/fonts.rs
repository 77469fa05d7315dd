//! Fonts from files that the user names, and from those that are installed.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use pencilmark::print::{FontFile, Fonts};

/// A font is held in memory. One for Chinese, Japanese and Korean has some 20 MiB.
const MOST_MIB: u64 = 64;

pub(super) fn read(path: &Path) -> Result<FontFile> {
    let (name, most, mut data) = (path.display(), MOST_MIB << 20, Vec::new());
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut data));
    let size = read.context(name.to_string())? as u64;
    ensure!(size <= most, "{name}: the font is past the limit of {MOST_MIB} MiB");
    FontFile::new(data, 0).context(name.to_string())
}

/// The built-in fonts, after any that is named.
pub(super) fn with(path: Option<&Path>) -> Result<Fonts> {
    let mut fonts = Fonts::new();
    if let Some(path) = path {
        fonts.prefer(read(path)?, None);
    }
    Ok(fonts)
}

pub(super) fn require(fonts: &Fonts, characters: BTreeSet<char>) -> Result<()> {
    if let Some(&lacking) = fonts.lacking(characters).first() {
        bail!(
            "no installed font has {lacking:?} (U+{:04X}); install one that has it, or name one \
             with --font",
            u32::from(lacking)
        );
    }
    Ok(())
}

/// Adds installed fonts for the characters that `fonts` lack, as far as there are any.
pub(super) fn cover(fonts: &mut Fonts, characters: impl IntoIterator<Item = char>) {
    let mut lacking = fonts.lacking(characters);
    if lacking.is_empty() {
        return;
    }
    let mut installed = Database::new();
    installed.load_system_fonts();
    // Such a font has a box for every character.
    let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<&FaceInfo> = installed.faces().filter(is_real).collect();
    faces.sort_by_key(|face| (oddness(face), &face.post_script_name));
    while !lacking.is_empty() {
        let coverage = |face: &FaceInfo| {
            let count = |data: &[u8], index| FontFile::coverage(data, index, &lacking);
            installed.with_face_data(face.id, count).unwrap_or(0)
        };
        let mut useful: Vec<_> = faces.iter().map(|&face| (coverage(face), face)).collect();
        useful.retain(|&(count, _)| count > 0);
        let best = useful.iter().min_by_key(|(count, face)| (oddness(face).0, Reverse(*count)));
        let Some(&(_, regular)) = best else { return };
        faces = useful.iter().map(|it| it.1).filter(|face| face.id != regular.id).collect();
        let bold = faces.iter().find(|face| is_bold_of(face, regular));
        if let Some(regular) = load(&installed, regular) {
            fonts.fall_back_on(regular, bold.and_then(|bold| load(&installed, bold)));
            lacking = fonts.lacking(lacking);
        }
    }
}

/// How unlike Noto Sans a font is: first in its style, which counts for more than its coverage,
/// and then in its design.
fn oddness(face: &FaceInfo) -> (bool, [bool; 4]) {
    let name = &face.post_script_name;
    let is_plain = face.style == Style::Normal
        && face.stretch == Stretch::Normal
        && (Weight::LIGHT.0..=Weight::MEDIUM.0).contains(&face.weight.0);
    let is_sans = name.contains("Sans") || name.contains("Gothic");
    (
        !is_plain,
        [face.weight != Weight::NORMAL, face.monospaced, !is_sans, !name.starts_with("Noto")],
    )
}

fn is_bold_of(face: &FaceInfo, regular: &FaceInfo) -> bool {
    (face.weight, face.style, face.stretch) == (Weight::BOLD, regular.style, regular.stretch)
        && face.families == regular.families
}

fn load(installed: &Database, face: &FaceInfo) -> Option<FontFile> {
    installed.with_face_data(face.id, |data, index| FontFile::new(data.to_vec(), index).ok())?
}
