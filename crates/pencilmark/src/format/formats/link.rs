//! The page's share links: `#v=1&p=`, then a JSON record in zlib and base64url.

use std::io::Read;

use data_encoding::BASE64URL_NOPAD;
use flate2::read::ZlibDecoder;

use super::keys::only;
use crate::format::options::Hints;
use crate::format::recognise::reading::Unwrap;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record, limits};

pub(crate) fn read(
    word: Token<'_>,
    hints: Hints,
    unwrap: Unwrap,
) -> Option<Result<Record, ReadError>> {
    let (version, packed) = word.text.split_once("#v=")?.1.split_once("&p=")?;
    if version != "1" {
        return Some(Err(ReadError::new("this link was made by a newer Pencilmark")));
    }
    let packed =
        packed.split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).next()?;
    let json = BASE64URL_NOPAD.decode(packed.as_bytes()).ok().and_then(|bytes| inflated(&bytes));
    let json = json.ok_or_else(|| ReadError::new("this link is damaged or cut short"));
    Some(
        json.and_then(|json| only(unwrap(&json, hints.inside())).map_err(ReadError::without_place)),
    )
}

/// The text in zlib data, unless that is damaged or grows longer than a line may be.
pub(super) fn inflated(bytes: &[u8]) -> Option<String> {
    let mut text = String::new();
    ZlibDecoder::new(bytes).take(limits::LINE as u64 + 1).read_to_string(&mut text).ok()?;
    (text.len() <= limits::LINE).then_some(text)
}
