//! `print`. The step `.ci/steps/40-print` also reads the files back with other programs.

use crate::pencilmark;

/// The content of every `<text>` element.
pub(crate) fn texts(svg: &str) -> Vec<&str> {
    svg.lines()
        .filter_map(|line| line.strip_suffix("</text>")?.split_once('>'))
        .map(|parts| parts.1)
        .collect()
}

#[test]
fn a_page_has_the_title_the_number_the_level_and_the_givens() {
    let run = pencilmark(&["print", "--title", "Tea & <b>cake</b>", ".1.....23.....3."], "");
    let texts = texts(&run.stdout);
    assert_eq!(texts[0], "Tea &amp; &lt;b&gt;cake&lt;/b&gt;");
    assert_eq!(texts[texts.len() - 6..], ["1", "2", "3", "3", "1. Sudoku", "Easy"]);
    assert!(!run.stdout.contains("<b>") && run.code == 0);
}

#[test]
fn solutions_follow_on_pages_of_their_own() {
    let directory = tempfile::tempdir().unwrap();
    let name = directory.path().join("page-{}.svg");
    let run = pencilmark(
        &["print", "examples/list.txt", "--solutions", "-o", name.to_str().unwrap()],
        "",
    );
    assert_eq!((std::fs::read_dir(directory.path()).unwrap().count(), run.code), (4, 0));
    let last = std::fs::read_to_string(directory.path().join("page-004.svg")).unwrap();
    let digits = texts(&last).concat();
    let solved = pencilmark(&["solve", "examples/list.txt"], "");
    assert_eq!(solved.lines().iter().filter(|&line| digits.contains(line)).count(), 5);
}

#[test]
fn the_levels_are_those_of_rate() {
    let rated = pencilmark(&["rate", "examples/list.txt", "--to=json"], "").json();
    let expected: Vec<_> = rated.iter().map(|result| result["level"].as_str().unwrap()).collect();
    assert_eq!(expected.len(), 5);
    let svg = pencilmark(&["print", "examples/list.txt"], "").stdout.to_lowercase();
    let is_level = |text: &&str| text.parse::<pencilmark::Level>().is_ok();
    assert_eq!(texts(&svg).into_iter().filter(is_level).collect::<Vec<_>>(), expected);
}

#[test]
fn an_improper_puzzle_is_printed_with_a_warning() {
    let run = pencilmark(&["print", "................"], "");
    assert!(run.stderr.contains("puzzle 1 has no level: it has more than one solution"));
    assert!(texts(&run.stdout).contains(&"1. Sudoku") && run.code == 1);
}

#[test]
fn what_cannot_be_printed_is_refused_and_leaves_no_file() {
    let directory = tempfile::tempdir().unwrap();
    for (name, option, message) in [
        (
            "book.pdf",
            "--title=\u{10fffd}",
            "(U+10FFFD); install one that has it, or name one with --font",
        ),
        ("book.pdf", "--per-page=7", "from 1 to 6"),
        ("book.pdf", "--font=examples/list.txt", "cannot be embedded"),
        ("book.pdf", "--paper=1x9in", "from 3 to 50 in"),
        ("book.png", "--solutions", "there are 2; put {} in its name"),
        ("book.jpg", "--solutions", ".pdf, .svg or .png"),
    ] {
        let path = directory.path().join(name);
        let run =
            pencilmark(&["print", "examples/sudoku.sdk", option, "-o", path.to_str().unwrap()], "");
        assert!(run.stderr.contains(message) && run.code == 2, "{option}: {}", run.stderr);
    }
    assert_eq!(std::fs::read_dir(directory.path()).unwrap().count(), 0);
}

#[test]
fn a_warning_names_the_file_and_the_line() {
    let run = pencilmark(&["print"], format!("# a list\n\n.1.....23.....3.\n{:.<81}\n", "11"));
    assert!(run.stderr.contains("standard input:4: puzzle 2 has no level"), "{}", run.stderr);
}

#[test]
fn rules_that_differ_only_in_size_are_told_once() {
    let svg = pencilmark(&["print", ".1.....23.....3.", "examples/sudoku.sdk"], "").stdout;
    assert_eq!((svg.matches("Sudoku: Fill").count(), svg.contains("1 to the grid")), (1, true));
}

#[test]
fn a_font_has_a_limit_on_its_size() {
    let directory = tempfile::tempdir().unwrap();
    let [font, book] = ["big.ttf", "book.pdf"].map(|name| directory.path().join(name));
    for (size, message) in [(64 << 20, "cannot be embedded"), (1 << 30, "limit of 64 MiB")] {
        std::fs::File::create(&font).unwrap().set_len(size).unwrap();
        let options = ["--font", font.to_str().unwrap(), "-o", book.to_str().unwrap()];
        let run = pencilmark(&[&["print", "examples/sudoku.sdk"], &options[..]].concat(), "");
        assert!(run.stderr.contains(message) && run.code == 2, "{}", run.stderr);
    }
}

#[test]
fn paper_has_any_size_and_small_cells_get_a_warning() {
    for (paper, size) in [("6x9in", "432 648"), ("A5", "419.53 595.28"), ("127x254mm", "360 720")] {
        let run = pencilmark(&["print", "examples/sudoku.sdk", "--paper", paper], "");
        assert!(run.stdout.contains(&format!(r#"viewBox="0 0 {size}""#)) && run.stderr.is_empty());
    }
    let run = pencilmark(&["print", "examples/sudoku.sdk", "--paper=5x8in", "--per-page=6"], "");
    assert!(run.stderr.contains("too small to write in; put fewer") && run.code == 0);
}
