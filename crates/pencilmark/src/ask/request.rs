//! A whole request, and all that it gives.

use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::error::{Error, refused};
use super::input::{Input, InputJson};
use super::object::{Object, as_json};
use super::reading::Reading;
use super::reply::{Answer, Reply};
use super::settings::Settings;
use super::verb::Verb;
use super::verbs::catalogue::Catalogue;
use crate::format::Batch;
use crate::{Cancel, Generated, Kind, Puzzle};

/// A verb, its puzzles, and the options that all verbs share.
///
/// It is parsed from one flat JSON object, in which a key that nothing takes is an error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// What is asked.
    pub verb: Verb,
    /// The puzzles. Only `generate`, `empty`, `kinds` and `catalogue` need none.
    pub input: Option<Input>,
    /// How to read them.
    pub reading: Reading,
    /// How the engine runs.
    pub settings: Settings,
}

/// All that a request gives.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Response {
    /// For one puzzle.
    One(Box<Reply>),
    /// For a file or a list: a reply for each record, in order.
    Many(Vec<Reply>),
    /// From `convert`.
    #[non_exhaustive]
    File {
        /// The whole file.
        text: String,
    },
    /// From `generate`.
    Generated(Vec<Generated>),
    /// From `empty`.
    Puzzle(Box<Puzzle>),
    /// From `kinds`.
    Kinds(&'static [Kind]),
    /// From `catalogue`.
    Catalogue(Catalogue),
}

impl Request {
    /// A request with no input yet, and every shared option at its default.
    pub fn new(verb: Verb) -> Self {
        Self { verb, input: None, reading: Reading::default(), settings: Settings::default() }
    }

    /// Answers it on this thread. After a cancel, each search that is left gives `unknown`.
    pub fn respond(&self, cancel: &Cancel) -> Result<Response, Error> {
        let solver = self.settings.solver().with_budget(self.settings.budget().with_cancel(cancel));
        let records = || match &self.input {
            Some(input) => Ok(input.records(&self.reading)),
            None => Err(refused("expected puzzle or puzzles")),
        };
        Ok(match &self.verb {
            Verb::Kinds => Response::Kinds(Kind::ALL),
            Verb::Catalogue => Response::Catalogue(Catalogue::new()),
            Verb::Empty(options) => Response::Puzzle(options.empty()?.into()),
            Verb::Generate(order, options) => {
                Response::Generated(options.generate(order, &solver)?)
            }
            Verb::Convert(options) => {
                Response::File { text: options.convert(Batch::Records(records()?), &solver)? }
            }
            verb => {
                let mut replies: Vec<_> = verb.replies(records()?, &solver).map(held).collect();
                match self.input {
                    Some(Input::One(_)) => Response::One(replies.remove(0).into()),
                    _ => Response::Many(replies),
                }
            }
        })
    }
}

/// A response is held in memory, where the command would stream it.
fn held(mut reply: Reply) -> Reply {
    if let Reply::Answered(_, Answer::Listing(listing)) = &mut reply {
        listing.limit_to_memory();
    }
    reply
}

impl FromStr for Request {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self, Error> {
        Object::read(json, |object| {
            let mut request = Self::new(Verb::take(object)?);
            if request.verb.takes_puzzles() {
                request.input = object.take::<InputJson>()?.into_input()?;
                request.reading = object.take()?;
            }
            request.settings = object.take()?;
            Ok(request)
        })
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        as_json(deserializer)?.parse().map_err(D::Error::custom)
    }
}
