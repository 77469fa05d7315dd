//! The commands in the manual's `console` blocks give what the manual shows.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::pencilmark;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn pages() -> Vec<PathBuf> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    docs.chain([Path::new(ROOT).join("README.md")]).collect()
}

/// Each command after a `$`, with the lines shown below it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push((command.to_owned(), Vec::new())),
                (None, Some((command, _))) if command.ends_with('\\') => {
                    *command += &format!("\n{line}")
                }
                (None, last) => {
                    last.expect("a block starts with a command").1.push(line.trim_end())
                }
            }
        }
    }
    examples
}

/// A line `...` stands for any lines, and a line that ends in `...` for one that starts so.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        ([line, shown @ ..], [first, printed @ ..]) => {
            let same =
                line.strip_suffix("...").map_or(line == first, |start| first.starts_with(start));
            same && matches(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let binary = Path::new(env!("CARGO_BIN_EXE_pencilmark")).parent().unwrap();
    let path = format!("{}:{}", binary.display(), std::env::var("PATH").unwrap());
    let (mut tried, mut wrong) = (0, String::new());
    for page in pages() {
        let scratch = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(
            Path::new(ROOT).join("examples"),
            scratch.path().join("examples"),
        )
        .unwrap();
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path)
                .current_dir(&scratch);
            let output = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            // The closing tally holds a time, so the manual leaves it out.
            let printed: Vec<&str> = output
                .lines()
                .map(str::trim_end)
                .filter(|line| !line.contains(" puzzles in "))
                .collect();
            // Or a `...` would pass for the message of a command that was refused.
            let is_refusal = |line: &&str| line.starts_with("error: ") && !shown.contains(line);
            if !matches(&shown, &printed) || printed.iter().any(is_refusal) {
                wrong += &format!(
                    "{}: {command}\n{}\n\n",
                    page.display(),
                    printed[..printed.len().min(40)].join("\n")
                );
            }
            tried += 1;
        }
    }
    assert!(wrong.is_empty() && tried > 10, "of {tried} examples, these print otherwise:\n{wrong}");
}

/// A page without its fenced blocks.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// The anchors of the headings, by GitHub's rule: a heading that repeats gets a number.
fn anchors(prose: &str) -> Vec<String> {
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    let mut anchors = Vec::new();
    for heading in prose.lines().filter(|line| line.starts_with('#')) {
        let words: String = heading.chars().filter(is_kept).collect();
        let plain = words.trim().to_lowercase().replace(' ', "-");
        let mut names = [plain.clone()].into_iter().chain((1..).map(|n| format!("{plain}-{n}")));
        anchors.extend(names.find(|name| !anchors.contains(name)));
    }
    anchors
}

#[test]
fn anchors_are_made_as_github_makes_them() {
    let prose = "# The `9x9` kernel\ntext\n## line, sdm\n## Cost\n### Cost";
    assert_eq!(anchors(prose), ["the-9x9-kernel", "line-sdm", "cost", "cost-1"]);
}

#[test]
fn every_link_leads_to_a_file_and_to_a_heading_in_it() {
    let (mut with_anchor, mut broken) = (0, Vec::new());
    for page in pages() {
        let text = prose(&page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            let has_anchor = || anchors(&prose(&file)).iter().any(|known| known == anchor);
            if !(file.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", page.display()));
            }
            with_anchor += usize::from(!anchor.is_empty());
        }
    }
    assert!(broken.is_empty() && with_anchor > 10, "of {with_anchor} with anchors: {broken:#?}");
}

#[test]
fn the_man_page_and_the_completions_know_the_verbs_and_their_options() {
    let man = pencilmark(&["man"], "").stdout;
    assert!(
        man.contains(".TH pencilmark 1") && man.contains(".SH COUNT") && man.contains(r"\-\-limit")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(pencilmark(&["completions", shell], "").stdout.contains("per-page"), "{shell}");
    }
}
