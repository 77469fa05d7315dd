//! The markup of Markdown, LaTeX, wikis and forums, and what programs print round their numbers,
//! taken out of a line.

use std::borrow::Cow;

use super::piece::BREAK;

/// A tidied line with spaces for its markup, so that its cells keep their columns, and a slash
/// between two rows. `None` if markup is all that it holds.
pub(crate) fn unmarked(line: &str) -> Option<Cow<'_, str>> {
    let plain = [with_bars, from_wiki, without_forum_tags, without_prompt, without_exponents];
    if let Some(row) = plain.iter().find_map(|plain| plain(line)) {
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

/// A row of a wiki's table, `| 5 || || 3`, as one of Markdown's.
fn from_wiki(line: &str) -> Option<String> {
    let cells = || line.strip_prefix('|').into_iter().flat_map(|row| row.split("||"));
    let is_cell = |cell: &str| !cell.contains('|') && !cell.trim().contains(' ');
    (cells().count() >= 3 && cells().all(is_cell)).then(|| line.replace("||", " |") + " |")
}

/// The tags of a forum, such as `[code]` and `[/color]`.
fn without_forum_tags(line: &str) -> Option<String> {
    let tag = |(start, _): (usize, &str)| {
        let length = line[start..].bytes().take(32).position(|byte| byte == b']')?;
        let name = line[start + 1..start + length].trim_start_matches('/').split('=').next()?;
        let names = ["code", "quote", "color", "size", "font"];
        names.iter().any(|it| name.eq_ignore_ascii_case(it)).then_some(start..=start + length)
    };
    let mut tags = line.match_indices('[').filter_map(tag).peekable();
    tags.peek()?;
    let mut text = line.to_owned();
    tags.for_each(|tag| text.replace_range(tag.clone(), &" ".repeat(tag.count())));
    // The cells of a first row start where those of the next do.
    Some(if line.starts_with('[') { text.trim_start().to_owned() } else { text })
}

/// Python's prompt for the rest of a list.
fn without_prompt(line: &str) -> Option<String> {
    let rest =
        line.strip_prefix("... ").filter(|rest| rest.trim_start().starts_with(['[', ']']))?;
    Some(format!("    {rest}"))
}

/// A row as NumPy's `savetxt` writes it: `8.000000000000000000e+00`.
fn without_exponents(line: &str) -> Option<String> {
    line.contains("e+0").then_some(())?;
    let whole = |field: &str| {
        let number = field.trim_end_matches([' ', ',', ';', '\t']);
        let value = number.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && it.abs() < 1e3)?;
        Some(format!("{value:<0$}{1}", number.len(), &field[number.len()..]))
    };
    line.split_inclusive([' ', ',', ';', '\t']).map(whole).collect()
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
