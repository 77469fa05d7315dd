//! The library's ways out of a refusal, as the command's flags.

use pencilmark::Status;
use pencilmark::ask::{Answer, Invalid, Reply};
use pencilmark::format::{ReadError, Remedy};

fn flag(remedy: &Remedy) -> Option<String> {
    match remedy {
        Remedy::Kind(kind) => Some(format!("--kind {kind}")),
        Remedy::Format(format) => Some(format!("--from {format}")),
        Remedy::NoOtherRules => Some("--no-other-rules if it has no further rule".to_owned()),
        _ => None,
    }
}

/// Why a record was refused, and the flags that would get it read.
pub(crate) fn message(Invalid { reason, remedies, .. }: &Invalid) -> String {
    match &remedies.iter().filter_map(flag).collect::<Vec<_>>()[..] {
        [] => reason.clone(),
        flags => format!("{reason}; use {}", flags.join(" or ")),
    }
}

/// The same, for an error that has not been made a reply.
pub(crate) fn refusal(error: ReadError) -> anyhow::Error {
    anyhow::Error::msg(message(&error.into()))
}

/// What standard error says of a reply.
pub(crate) fn note(reply: &Reply) -> Option<String> {
    match reply {
        Reply::Invalid(invalid) => Some(message(invalid)),
        Reply::Answered(record, answer @ (Answer::Verdict(_) | Answer::Count(_)))
            if answer.status() == Some(Status::None) =>
        {
            let (line, format) = (record.line(), record.other_format()?);
            Some(format!(
                "line {line}: no solution as it stands, but exactly one with --from {format}"
            ))
        }
        Reply::Answered(..) => None,
    }
}
