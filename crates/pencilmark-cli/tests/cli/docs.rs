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
            if !matches(&shown, &printed) {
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

#[test]
fn every_link_to_a_file_leads_to_one() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let text: String = text.split("```").step_by(2).collect();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.parent().unwrap().join(target).exists(), "{}: {target}", page.display());
        }
    }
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
