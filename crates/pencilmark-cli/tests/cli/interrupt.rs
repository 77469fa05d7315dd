//! A signal leaves no draft and no half of a result.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

const SUDOKU: &str = ".1.....23.....3.";
const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;
const ENDLESS: &str = "generate sudoku --count 1000000000 --seed 1 --to line";

/// `signals` is the option of `env` that sets how they stand when the command starts.
fn start_with(signals: &str, arguments: &str, folder: &Path) -> Child {
    let mut command = Command::new("env");
    command.args([signals, env!("CARGO_BIN_EXE_pencilmark")]).args(arguments.split(' '));
    command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    command.spawn().unwrap()
}

/// The tests themselves may run with signals ignored, as in a background job.
fn start(arguments: &str, folder: &Path) -> Child {
    start_with("--default-signal", arguments, folder)
}

fn send(signal: i32, child: &Child) {
    let kill = Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status();
    assert!(kill.unwrap().success());
}

fn files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

fn wait_for_files(count: usize, folder: &Path, child: &mut Child) {
    while files(folder) < count {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it was interrupted");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

#[test]
fn no_verb_leaves_a_draft_or_touches_the_earlier_file() {
    let readers = "solve,check,count,count --list,rate,explain,hint,inspect,convert,bench -";
    for verb in readers.split(',').chain([ENDLESS]) {
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            let folder = tempfile::tempdir().unwrap();
            let (folder, kept) = (folder.path(), folder.path().join("kept"));
            fs::write(&kept, "kept").unwrap();
            let mut child = start(&format!("{verb} -o kept"), folder);
            writeln!(child.stdin.as_mut().unwrap(), "{SUDOKU}").unwrap();
            wait_for_files(2, folder, &mut child);
            send(signal, &child);
            // Waiting closes its input, as when Ctrl-C also ends the program that feeds it.
            assert_eq!(child.wait().unwrap().signal(), Some(signal), "{verb}");
            assert_eq!((files(folder), &*fs::read_to_string(kept).unwrap()), (1, "kept"), "{verb}");
        }
    }
}

#[test]
fn no_page_of_a_set_is_left() {
    let folder = tempfile::tempdir().unwrap();
    // Opening a named pipe waits for a reader, so the run stops at the third page.
    assert!(Command::new("mkfifo").arg(folder.path().join("003.svg")).status().unwrap().success());
    let print = format!("print {SUDOKU} {SUDOKU} {SUDOKU} --per-page 1 -o {{}}.svg");
    let mut child = start(&print, folder.path());
    wait_for_files(3, folder.path(), &mut child);
    send(SIGINT, &child);
    assert_eq!((child.wait().unwrap().signal(), files(folder.path())), (Some(SIGINT), 1));
}

#[test]
fn a_full_pipe_gets_whole_lines() {
    let folder = tempfile::tempdir().unwrap();
    let list = include_str!("../../../../examples/list.txt").repeat(4000);
    fs::write(folder.path().join("list.txt"), list).unwrap();
    let solutions = format!("count --list --limit 0 --to line {}", ".".repeat(81));
    for verb in [ENDLESS, "solve list.txt", "convert list.txt --to line", &solutions] {
        let mut child = start(verb, folder.path());
        let (mut stdout, mut bytes) = (child.stdout.take().unwrap(), vec![0; 500_000]);
        stdout.read_exact(&mut bytes).unwrap();
        send(SIGINT, &child);
        stdout.read_to_end(&mut bytes).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(SIGINT), "{verb}");
        assert!(bytes.chunks(82).all(|line| line.get(81) == Some(&b'\n')), "{verb}");
    }
}

#[test]
fn a_pipe_that_no_one_reads_does_not_keep_the_process_alive() {
    // A book is written in one piece, and this one is larger than a pipe holds.
    let mut child = start("print", Path::new("."));
    child.stdin.take().unwrap().write_all(format!("{SUDOKU}\n").repeat(2000).as_bytes()).unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    send(SIGTERM, &child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
}

#[test]
fn a_signal_that_was_ignored_stays_ignored_as_under_nohup() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = start_with("--ignore-signal=HUP", "check -o verdicts", folder.path());
    wait_for_files(1, folder.path(), &mut child);
    send(SIGHUP, &child);
    writeln!(child.stdin.as_mut().unwrap(), "{SUDOKU}").unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(fs::read_to_string(folder.path().join("verdicts")).unwrap(), "unique\n");
}
