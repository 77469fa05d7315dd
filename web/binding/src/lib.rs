//! The engine, for JavaScript: a request goes in as JSON, and its response comes out as JSON.
//! `../package` gives them types.

use std::convert::Infallible;

use pencilmark::ask::{Answer, Error, Input, Invalid, Reply, Request, Response};
use pencilmark::format::Id;
use pencilmark::{Cancel, Solution, Status, Verdict};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Takes the solutions that are listed for each reply.
    pub type Lists;

    #[wasm_bindgen(method)]
    fn add(this: &Lists, reply: usize, cells: &str, columns: usize);
}

/// The response to a request. The bytes of a `file` stand for its `puzzles`. With a `width` they
/// are the pixels of a picture.
#[wasm_bindgen]
pub fn ask(
    request: &str,
    file: Option<Vec<u8>>,
    width: Option<usize>,
    lists: &Lists,
) -> Result<String, JsError> {
    let mut request: Request = request.parse()?;
    request.input = match (file, width) {
        #[cfg(feature = "scan")]
        (Some(pixels), Some(width)) => {
            let height = (pixels.len() / 4).checked_div(width).unwrap_or(0);
            Some(Input::Picture(pencilmark::scan::Picture::from_rgba(width, height, &pixels)?))
        }
        (file, _) => file.map(Input::File).or(request.input),
    };
    Ok(match request.respond(&Cancel::new()) {
        Ok(Response::Many(mut replies)) => {
            replies.iter_mut().enumerate().for_each(|(index, reply)| list(index, reply, lists));
            serde_json::to_string(&Vec::from_iter(replies.iter().map(Packed::new)))
        }
        // As a reply it keeps its remedies.
        Err(Error::Unread(error)) => serde_json::to_string(&Invalid::from(error)),
        response => serde_json::to_string(&response?),
    }?)
}

/// Hands over each solution as it is found, so that the time-out covers making its arrays.
fn list(index: usize, reply: &mut Reply, lists: &Lists) {
    let Reply::Answered(_, answer) = reply else { return };
    let Answer::Listing(listing) = answer else { return };
    let Ok(count) = listing.try_for_each(|solution| {
        lists.add(index, &cells(&solution), solution.columns());
        Ok::<(), Infallible>(())
    });
    *answer = Answer::Count(count);
}

/// A reply whose one solution is a string. As JSON, rows of numbers take as long to write and to
/// parse as a hard Sudoku takes to solve.
#[derive(Serialize)]
#[serde(untagged)]
enum Packed<'a> {
    Solved {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: &'a Option<Id>,
        status: Status,
        columns: usize,
        cells: String,
    },
    Other(&'a Reply),
}

impl<'a> Packed<'a> {
    fn new(reply: &'a Reply) -> Self {
        match reply {
            Reply::Answered(
                record,
                Answer::Verdict(verdict @ (Verdict::Unique(grid) | Verdict::Solved(grid))),
            ) if record.scan().is_none() => Self::Solved {
                id: &record.id,
                status: verdict.status(),
                columns: grid.columns(),
                cells: cells(grid),
            },
            other => Self::Other(other),
        }
    }
}

/// For each cell, the character that is its value past `0`.
fn cells(solution: &Solution) -> String {
    let bytes = solution.values().iter().map(|value| b'0' + value).collect();
    String::from_utf8(bytes).expect("no value is above 25")
}
