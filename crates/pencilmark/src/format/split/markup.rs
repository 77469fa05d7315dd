//! The markup of Markdown and LaTeX, and the escapes of a quoted string, taken out of a line.

use std::borrow::Cow;

use super::piece::BREAK;

/// A tidied line with spaces for its markup, so that its cells keep their columns, and a slash
/// between two rows. `None` if markup is all that it holds.
pub(crate) fn unmarked(line: &str) -> Option<Cow<'_, str>> {
    if let Some(row) = with_bars(line) {
        return Some(row.into());
    }
    // A row of LaTeX's sudoku package ends in a full stop.
    let line = line
        .trim_end()
        .strip_suffix("|.")
        .filter(|row| row.starts_with('|'))
        .map_or(line, |row| &line[..=row.len()]);
    let (is_latex, is_bold) = (has_command(line), is_bold(line));
    if !is_latex && !is_bold {
        return Some(line.into());
    }
    let mut text = if is_latex { without_commands(line) } else { line.to_owned() };
    if is_bold {
        text = text.replace("**", "  ");
    }
    match text.trim_end_matches([' ', '/']) {
        "" if line.contains("\\begin") || line.contains("\\end") => Some(BREAK.into()),
        "" => None,
        text => Some(text.to_owned().into()),
    }
}

/// A row whose cells are each in brackets, `[5] [ ] [3]`, as a row of a table.
fn with_bars(line: &str) -> Option<String> {
    let inner = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_cell = |cell: &str| {
        cell.len() <= 3 && !cell.contains([',', '[', ']']) && !cell.trim().contains(' ')
    };
    let gap = ["] [", "]["]
        .into_iter()
        .find(|&gap| inner.split(gap).count() >= 3 && inner.split(gap).all(is_cell))?;
    Some(line.replace(gap, &format!("{:^1$}", '|', gap.len())).replace(['[', ']'], "|"))
}

fn has_command(line: &str) -> bool {
    line.split('\\').skip(1).any(|rest| {
        rest.is_empty()
            || rest.starts_with(|it: char| it.is_ascii_lowercase() || "_[]".contains(it))
    })
}

/// Stars are also blanks, but then they do not come in pairs that stand round a word.
fn is_bold(line: &str) -> bool {
    let parts = || line.split("**");
    let is_word = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric()) && !part.contains('*')
    };
    let is_apart =
        |part: &str| !part.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '*');
    line.contains(" **") | line.contains("|**") | line.starts_with("**")
        && parts().count() % 2 == 1
        && parts().skip(1).step_by(2).all(is_word)
        && parts().step_by(2).skip(1).all(is_apart)
        && parts().skip(1).step_by(2).all(|word| {
            !word.bytes().all(|byte| byte.is_ascii_digit()) || line.matches(['|', ' ']).count() > 3
        })
}

fn without_commands(line: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(line.len()), line);
    while let Some((before, command)) = rest.split_once('\\') {
        let (name, mut after) =
            command.split_at(command.bytes().take_while(u8::is_ascii_alphabetic).count());
        let stands_for = match name {
            "" if after.starts_with(['\\', '[', ']']) => {
                after = &after[1..];
                if command.starts_with('\\') { "/" } else { "" }
            }
            "n" | "cr" => "/",
            "t" => "\t",
            "cdot" | "square" | "Box" | "bullet" => ".",
            _ => {
                // Only the last argument of a command can be a cell, as in `\textcolor{red}{5}`.
                let shows_none = ["begin", "end", "color", "cellcolor", "phantom"].contains(&name)
                    || name.ends_with("line");
                while let Some(next) =
                    after_group(after).filter(|next| shows_none || next.starts_with('{'))
                {
                    after = next;
                }
                ""
            }
        };
        text += &format!("{before}{stands_for:<0$}", rest.len() - before.len() - after.len());
        rest = after;
    }
    (text + rest).replace(['$', '~'], " ")
}

/// What follows the argument in braces or brackets that starts a text.
fn after_group(text: &str) -> Option<&str> {
    let mut depth = 0;
    let is_end = |byte: u8| {
        depth += i32::from(b"{[".contains(&byte)) - i32::from(b"}]".contains(&byte));
        depth == 0
    };
    text.starts_with(['{', '['])
        .then(|| text.bytes().take(256).position(is_end))?
        .map(|end| &text[end + 1..])
}
