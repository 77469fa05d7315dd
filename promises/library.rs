//! A program written against the library of 884d8df. `cargo-semver-checks` does not compare the
//! types of arguments and results, so these calls do.

use std::collections::HashSet;
use std::error::Error;
use std::time::Duration;

use pencilmark::format::{self, Batch, Format, Id, ReadError, ReadOptions, Reader, Record};
use pencilmark::format::{Unwritable, Writer};
use pencilmark::{Book, Drawing, Emphasis, Entry, Layout, Paper, Style};
use pencilmark::{Budget, Cancel, Cell, Counters, Grid, House, Malformed, Side, Symmetry, Values};
use pencilmark::{Candidate, Cause, Chain, Level, Link, Premises, Rating, Step, Technique};
use pencilmark::{Classic, ClassicOutcome, Clues, Hitori, Kind, Puzzle, Skyscrapers, Sudoku};
use pencilmark::{Clue, Count, Inspection, Outcome, Simd, Solutions, Solver, UnknownWord};
use pencilmark::{Deduction, Difficulty, Explanation, Hint, Improper, Mistake, Nudge, Position};
use pencilmark::{Fingerprint, Generated, Generator, Order, Stage, Unmet};
use pencilmark::{Judgement, Reason, Solution, Status, Verdict, Violation};
use serde_json::{Value, json, to_value};

type Test = Result<(), Box<dyn Error + Send + Sync>>;

const RECORDS: &str = include_str!("stored/records.jsonl");
const SUDOKU: &str = ".1.....23.....3.";
const SOLUTION: [[u8; 4]; 4] = [[2, 1, 4, 3], [4, 3, 1, 2], [3, 4, 2, 1], [1, 2, 3, 4]];
const CORNER: Cell = Cell::new(0, 0);

fn stored() -> Result<Vec<Puzzle>, ReadError> {
    format::read(RECORDS).into_iter().map(|record| Ok(record?.puzzle)).collect()
}

#[test]
fn stored_records_open_whole() -> Test {
    let records: Vec<Result<Record, ReadError>> = format::read(RECORDS);
    assert_eq!(records.len(), 8);
    for (record, line) in records.into_iter().zip(RECORDS.lines()) {
        let (record, mut fields) = (record?, serde_json::from_str::<Value>(line)?);
        assert_eq!(serde_json::from_str::<Puzzle>(line)?, record.puzzle);
        assert_eq!(to_value(record.puzzle.solve())?["solution"], fields["solution"]);
        let results = ["solution", "rating", "level", "hardest", "effort"];
        fields.as_object_mut().unwrap().retain(|key, _| !results.contains(&key.as_str()));
        assert_eq!(to_value(&record)?, fields);
    }
    Ok(())
}

#[test]
fn grids_values_and_words() -> Test {
    let grid: Grid = Grid::new(1, 2, vec![1, 10])?;
    let cell = Cell::new(0, 1);
    assert_eq!((cell.row(), cell.column(), cell.to_string()), (0, 1, "r1c2".into()));
    assert_eq!((grid.rows(), grid.columns(), grid.get(cell), grid[cell]), (1, 2, Some(10), 10));
    assert_eq!((grid.values(), grid.to_line()), (&[1, 10][..], "1A".into()));
    assert_eq!((grid.iter_rows().len(), grid.iter().last()), (1, Some((cell, 10))));
    assert_eq!(json!([grid, cell]), json!([[[1, 10]], [1, 2]]));
    let _: Malformed = Grid::<u8>::from_rows(&[vec![1], vec![]]).unwrap_err();

    let (low, high) = (Values::from_iter([1, 2]), Values::from_iter([2, 3]));
    assert!(low.contains(1) && Values::NONE.is_empty() && (low | high).len() == 3);
    assert_eq!(((low & high).iter().next(), to_value(low - high)?), (Some(2), json!([1])));

    macro_rules! has_words {
        ($($type:ident: $words:literal,)+) => {$(
            for word in $words.split(' ') {
                let choice: $type = word.parse()?;
                assert!($type::ALL.contains(&choice) && to_value(choice)? == word);
                assert_eq!((choice.name(), choice.to_string()), (word, word.into()));
            }
            let _: UnknownWord = "nonsense".parse::<$type>().unwrap_err();
        )+};
    }
    has_words! {
        Kind: "sudoku skyscrapers hitori",
        Level: "easy medium hard expert extreme",
        Side: "top bottom left right",
        Stage: "where technique move",
        Paper: "a4 letter",
        Simd: "auto avx512 avx2 neon baseline",
        Symmetry: "none rot180 rot90 mirror diagonal",
        Status: "unique multiple none solved correct wrong incomplete stalled unknown invalid",
        Format: "json line text csv hex puz sdk sdm sdx ss sku clues puzzlink pzprv3 tatham",
        Format: "opensudoku fpuzzles",
    }
    let houses = [House::Box(0), House::Region(0), House::Row(0), House::Column(0)];
    assert_eq!(houses.map(|it| it.to_string()), ["box 1", "region 1", "row 1", "column 1"]);
    assert_ne!(House::Diagonal(0), House::Diagonal(1));
    Ok(())
}

#[test]
fn puzzles_of_each_kind() -> Test {
    let zeros = Grid::new(4, 4, vec![0; 16])?;
    let sudoku = Sudoku::new(zeros.clone())?.with_box(2, 2)?.with_diagonal(true);
    assert_eq!((sudoku.size(), sudoku.givens(), sudoku.box_shape()), (4, &zeros, Some((2, 2))));
    let regions = Grid::from_rows(&[[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 2, 3], [2, 3, 3, 3]])?;
    let marks = Grid::new(4, 4, vec![Values::from_iter([1, 2]); 16])?;
    let sudoku = sudoku.with_regions(regions.clone())?.with_candidates(marks.clone())?;
    assert_eq!((sudoku.regions(), sudoku.candidates()), (Some(&regions), Some(&marks)));
    assert!(sudoku.diagonal() && matches!(sudoku.into(), Puzzle::Sudoku(_)));

    let clues = Clues::new(vec![2, 2, 1, 3, 3, 2, 2, 1, 3, 1, 2, 3, 2, 2, 3, 1])?;
    assert_eq!((clues.size(), clues.values().len()), (4, 16));
    assert_eq!(clues.side(Side::Left), [3, 1, 2, 3]);
    let towers = Skyscrapers::new(clues.clone()).with_givens(zeros.clone())?;
    assert_eq!((towers.size(), towers.clues(), towers.givens()), (4, &clues, &zeros));
    let towers = Puzzle::Skyscrapers(towers);
    assert_eq!(towers.to_line(), "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1");
    let edited = towers.with_clue(Clue::Edge(Side::Top, 0), 4)?;
    assert_eq!(to_value(edited)?["clues"]["top"], json!([4, 2, 1, 3]));

    let numbers: Grid<u16> = Grid::from_rows(&[[2, 3, 2], [3, 2, 1], [1, 1, 1]])?;
    let hitori = Hitori::new(numbers.clone()).with_spare_shading(false);
    assert_eq!((hitori.grid(), hitori.spare_shading()), (&numbers, false));
    assert_eq!([Hitori::WHITE, Hitori::SHADED, Hitori::UNDECIDED], [0, 1, 2]);
    let forced: Vec<Step> = hitori.forced_steps(&Grid::new(3, 3, vec![2; 9])?)?.collect();
    assert!(!forced.is_empty());
    assert_eq!(Puzzle::Hitori(hitori).with_spare_shading(true).kind(), Kind::Hitori);

    let limits: [usize; 3] = [Sudoku::MAX_SIZE, Skyscrapers::MAX_SIZE, Hitori::MAX_SIZE];
    assert!(limits.into_iter().zip([25, 16, 100]).all(|(now, then)| now >= then));
    let one = Puzzle::empty(Kind::Sudoku, 4, 4)?.with_clue(Clue::Given(CORNER), 3)?;
    let canonical = one.to_canonical().ok_or("no canonical form")?;
    assert_eq!(canonical.to_line(), "...............1");
    assert_eq!(HashSet::from([Fingerprint::of(&one), Fingerprint::of(&canonical)]).len(), 1);
    Ok(())
}

#[test]
fn solving_counting_and_checking() -> Test {
    let (puzzle, empty) = (SUDOKU.parse::<Puzzle>()?, Puzzle::empty(Kind::Sudoku, 4, 4)?);
    let budget = Budget::unlimited().with_nodes(1 << 30).with_timeout(Duration::from_secs(600));
    let solver = Solver::new().with_budget(budget).with_simd(Simd::Baseline);
    assert!(Simd::default().is_available());

    let Outcome { verdict, counters: Counters { nodes, guesses, .. }, .. } = solver.solve(&puzzle);
    let solution: &Solution = verdict.solution().ok_or("no solution")?;
    assert!(matches!(verdict, Verdict::Unique(_)) && u64::ge(&nodes, &guesses));
    assert_eq!(to_value(&verdict)?, json!({"status": "unique", "solution": SOLUTION}));
    let outcomes: Vec<Outcome> = solver.solve_batch([&puzzle, &empty]);
    let many = &outcomes[1].verdict;
    assert!(matches!(many, Verdict::Multiple(one, two) if one != two && many.other() == Some(two)));
    assert!(matches!(solver.clone().with_any(true).solve(&empty).verdict, Verdict::Solved(_)));
    let Verdict::None(reason) = "1..1............".parse::<Puzzle>()?.solve() else { panic!() };
    let clash: &Violation = &Reason::violations(&reason)[0];
    assert_eq!((clash.rule(), clash.cells()), ("repeat", &[CORNER, Cell::new(0, 3)][..]));
    assert_eq!(to_value(clash)?["text"], clash.to_string());

    let all @ Count { status, count, exact, counters: _, .. } = solver.count(&empty, None);
    assert_eq!((status, count, exact), (Status::Multiple, 288u64, true));
    assert_eq!(to_value(all)?, json!({"status": "multiple", "count": 288, "exact": true}));
    let mut solutions: Solutions<'_> = solver.solutions(&puzzle);
    assert_eq!(solutions.by_ref().collect::<Vec<_>>(), std::slice::from_ref(solution));
    assert!(solutions.into_count().exact && !solver.count(&empty, Some(5)).exact);
    let cancel = Cancel::new();
    let cancelled = Solver::new().with_budget(Budget::unlimited().with_cancel(&cancel));
    cancel.cancel();
    let endless = cancelled.count(&Puzzle::empty(Kind::Sudoku, 9, 9)?, None);
    assert!(cancel.is_cancelled() && endless.status == Verdict::Unknown.status());

    assert_eq!(puzzle.check(solution).status(), Judgement::Correct.status());
    let blanks = puzzle.check(Position::new(puzzle.clone()).entries());
    assert!(matches!(&blanks, Judgement::Incomplete(cells) if cells[0] == CORNER));
    assert_eq!(to_value(blanks)?["blanks"][0], json!([1, 1]));
    assert!(matches!(puzzle.check(&Grid::new(4, 4, vec![1; 16])?), Judgement::Wrong(_)));

    let inspection = solver.inspect(&"21.....23.....3.".parse()?);
    assert_eq!(to_value(&inspection)?["redundant"], json!([[1, 1]]));
    let Inspection { status, clue_count, symmetry, redundant, exact, .. } = inspection;
    assert_eq!((status, clue_count, exact), (Status::Unique, 5usize, true));
    assert_eq!((symmetry, redundant), (Vec::<Symmetry>::new(), Some(vec![Clue::Given(CORNER)])));

    let hard = stored()?.remove(0);
    let classic: Classic = hard.to_classic().ok_or("not a classic")?;
    assert_eq!(Classic::new(*classic.digits()), Some(classic));
    assert_eq!(Classic::from_line(hard.to_line().as_bytes().try_into()?), Some(classic));
    assert_eq!(Puzzle::from(classic), Sudoku::from(classic).into());
    let outcome: ClassicOutcome = solver.solve_classics(&[classic])[0];
    assert_eq!((outcome.status(), outcome.other()), (Status::Unique, None));
    assert!(outcome.solution().is_some() && outcome.counters().nodes > 0);
    assert_eq!(outcome.to_outcome(&hard).verdict, hard.solve());
    Ok(())
}

#[test]
fn explaining_and_rating() -> Test {
    let (puzzle, solver) = (SUDOKU.parse::<Puzzle>()?, Solver::new());
    let explanation = solver.explain(&puzzle)?;
    let fields = to_value(&explanation)?;
    let Explanation { start, steps, solution, difficulty, .. } = explanation;
    assert_eq!([puzzle.rate()?, solver.rate(&puzzle)?], [difficulty; 2]);
    let Difficulty { rating, level, hardest, effort, .. } = difficulty;
    assert_eq!([level, rating.level(), solver.level(&puzzle)?], [Level::Easy; 3]);
    assert_eq!(Rating::from_tenths(rating.tenths()), rating);
    assert_eq!((&fields["rating"], &fields["level"]), (&f64::from(rating).into(), &"easy".into()));
    assert_eq!(fields["hardest"], hardest.map_or("", Technique::name));
    assert_eq!((&fields["effort"], &fields["solution"]), (&u32::into(effort), &json!(solution)));
    assert_eq!(fields["steps"], to_value(puzzle.steps_json(&steps))?);
    assert_eq!(fields["steps"][0]["text"], puzzle.sentence(&steps[0]));
    assert!(steps.iter().try_fold(start, |position, step| position.after(step))?.is_solved());

    let deduction = puzzle.deduce()?;
    assert_eq!([deduction.status(), solver.deduce(&puzzle)?.status()], [Status::Unique; 2]);
    let Deduction { steps, position, solution: deduced, .. } = deduction;
    assert!(!steps.is_empty() && position.is_solved() && deduced == Some(solution));
    let improper: Improper = Puzzle::empty(Kind::Sudoku, 4, 4)?.explain().unwrap_err();
    assert_eq!(to_value(&improper)?["status"], improper.verdict().status().name());

    let wing: Technique = Kind::Sudoku.technique("x-wing")?;
    assert!(Kind::Sudoku.techniques().contains(&wing) && !wing.title().is_empty());

    let (mut parts, mut causes) = ([0; 6], HashSet::new());
    for puzzle in stored()? {
        for Step { technique, rating, place, remove, premises, .. } in puzzle.explain()?.steps {
            let _: (Technique, Rating, Vec<Candidate>, Vec<Candidate>) =
                (technique, rating, place, remove);
            let Premises { houses, covers, cells, candidates, clues, wall, chains, .. } = premises;
            let found = [
                Vec::<House>::len(&houses),
                Vec::<House>::len(&covers),
                Vec::<Cell>::len(&cells),
                Vec::<Candidate>::len(&candidates),
                Vec::<(Side, usize)>::len(&clues),
                Vec::<Cell>::len(&wall),
            ];
            parts = std::array::from_fn(|part| parts[part] + found[part]);
            for link in chains.into_iter().flat_map(|Chain { links, .. }| links) {
                let Link { candidate: Candidate { cell, value }, holds, from, cause, .. } = link;
                let _: (Cell, u8, bool, Vec<usize>) = (cell, value, holds, from);
                causes.extend(match cause {
                    Cause::Assumed => Some("assumed"),
                    Cause::Cell => Some("cell"),
                    Cause::House(_) => Some("house"),
                    Cause::Step(_) => Some("step"),
                    _ => None,
                });
            }
        }
    }
    assert!(!parts.contains(&0) && causes.len() == 4);
    Ok(())
}

#[test]
fn playing() -> Test {
    let puzzle: Puzzle = SUDOKU.parse()?;
    let start = Position::new(puzzle.clone());
    assert_eq!(
        (start.puzzle(), start.candidates()[CORNER]),
        (&puzzle, [2, 4].into_iter().collect())
    );

    let wrong = start.enter(CORNER, 1)?;
    assert!(!wrong.violations().is_empty() && wrong.erase(CORNER)?.violations().is_empty());
    assert_eq!(to_value(wrong.hint()?.json(Stage::Move))?["mistakes"], json!([[1, 1]]));
    assert!(matches!(wrong.hint()?, Hint::Mistakes(all) if all == [Mistake::WrongEntry(CORNER)]));
    let struck = start.strike(CORNER, 2)?;
    assert!(struck.struck()[CORNER].contains(2) && Mistake::StruckOut(CORNER).cell() == CORNER);
    assert!(matches!(struck.hint()?, Hint::Mistakes(all) if all == [Mistake::StruckOut(CORNER)]));

    let hint = Solver::new().hint(&struck.restore(CORNER, 2)?.with_marks(&start.candidates())?)?;
    let Hint::Next(nudge) = &hint else { panic!("{hint:?}") };
    let (step, look): (&Step, Vec<House>) = (Nudge::step(nudge), nudge.look());
    assert!(step.place.len() == 1 && !look.is_empty());
    assert_eq!(puzzle.hint()?.text(Stage::Where), nudge.text(Stage::Where));
    assert!(matches!(start.with_entries(&Grid::from_rows(&SOLUTION)?)?.hint()?, Hint::Solved));
    Ok(())
}

#[test]
fn generating() -> Test {
    let order = Order::new(Kind::Sudoku).with_size(6, 6).with_box(3, 2).with_diagonal(true);
    let order = order.with_symmetry(Symmetry::Mirror).with_level(Level::Easy).with_jigsaw(false);
    let generator = Generator::new(&order, 1)?.with_budget(Budget::unlimited());
    let generator = generator.with_simd(Simd::Auto).with_ratings(true);
    let made = generator.puzzle(3)?;
    let fields = to_value(&made)?;
    assert_eq!(json!([fields["id"], fields["box"], fields["level"]]), json!([3, [3, 2], "easy"]));
    let Generated { id, puzzle, solution, difficulty, .. } = made;
    assert_eq!(
        (id, puzzle.kind(), puzzle.solve()),
        (3u64, order.kind(), Verdict::Unique(solution))
    );
    assert_eq!(difficulty, Some(puzzle.rate()?));
    assert_eq!(generator.puzzles(2..4).remove(1)?.puzzle, puzzle);

    let small = || Order::new(Kind::Sudoku).with_size(4, 4);
    for order in [
        small().with_pattern(Grid::new(4, 4, SUDOKU.chars().map(|cell| cell != '.').collect())?),
        Order::new(Kind::Sudoku).with_rating(Rating::from_tenths(20)..=Rating::from_tenths(30)),
        Order::new(Kind::Sudoku).with_technique(Kind::Sudoku.technique("naked-single")?),
        Order::new(Kind::Skyscrapers).with_all_clues(true),
        serde_json::from_value(json!({"kind": "hitori", "size": [4, 5], "level": null}))?,
    ] {
        assert_eq!(Generator::new(&order, 1)?.puzzle(0)?.puzzle.solve().status(), Status::Unique);
    }
    let unmet = Generator::new(&small().with_level(Level::Expert), 1)?.puzzle(0).unwrap_err();
    assert_ne!(unmet.to_string(), Unmet::Stopped.to_string());
    let Unmet::NotFound { wanted, tries, hardest, .. } = unmet else { panic!("{unmet:?}") };
    let _: (String, u64, Option<Rating>) = (wanted, tries, hardest);
    Ok(())
}

#[test]
fn reading_and_writing() -> Test {
    let puzzle: Puzzle = SUDOKU.parse()?;
    let options = ReadOptions::default().with_format(Some(Format::Line)).with_name("a.txt");
    let options = options.with_kind(Some(Kind::Sudoku)).with_ids_optional(true);
    let record = Reader::new(SUDOKU.as_bytes(), options).only()?;
    assert_eq!((record.line(), &record.id, &record.puzzle), (1, &None, &puzzle));

    let list = format!("{}\n", stored()?[0].to_line()).repeat(3);
    let mut reader = Reader::new(list.as_bytes(), ReadOptions::default());
    let batch = reader.next_batch(2).ok_or("no batch")?;
    assert!(matches!(batch, Batch::Classics(_) | Batch::Records(_)));
    assert_eq!(reader.format(), Some(Format::Line));
    assert_eq!(batch.into_records().len() + reader.count(), 3);
    let error: ReadError =
        format::read("\n{\"id\":\"a\",\"kind\":\"hitori\"}").remove(0).unwrap_err();
    assert_eq!((error.line(), error.id().map(Id::as_str)), (2, Some("a")));
    assert!(error.column() > 0 && error.to_string().contains(error.reason()));
    assert!(format::ENDINGS.contains(&"sdk") && format::csv_cell("=1") == "'=1");

    let solution = Grid::from_rows(&SOLUTION)?;
    assert_eq!(format::read_answer("2143431234211234", &puzzle)?, solution);
    assert_eq!(format::find_answer("So it is 2143 4312 3421 1234.", &puzzle)?, solution);
    assert_eq!(format::read_progress("21.....23.....3.", &puzzle)?.entries()[CORNER], 2);

    assert_eq!(json!([Id::from("7"), Id::from("7".to_owned()), Id::from(7)]), json!(["7", "7", 7]));
    let record = Record::new(puzzle).with_id(Some(7.into()));
    let writer = Writer::new(Format::Csv)?.with_style(Style::Ascii).with_columns(&["note"]);
    let row = writer.record_with(&record, json!({"note": "new"}))?;
    assert_eq!(writer.head() + &row, format!("id,kind,puzzle,note\n7,sudoku,{SUDOKU},new\n"));
    let writer = Writer::new(Format::Tatham)?;
    let parts = [&writer.head(), &writer.record(&record)?, writer.separator(), writer.foot()];
    assert_eq!([writer.file([&record])?, parts.concat()], ["2x2:a1e2_3e3a\n"; 2]);
    assert!(Writer::FORMATS.contains(&Format::Puz));
    let _: Unwritable = Writer::new(Format::Puz)?.record(&record).unwrap_err();
    Ok(())
}

#[test]
fn drawing_and_printing() -> Test {
    let puzzle: Puzzle = SUDOKU.parse()?;
    let Layout { title, rules, numbers, entry, regions, diagonal, clues, candidates, .. } =
        puzzle.layout();
    let _: (&'static str, String, Option<Clues>, Option<Grid<Values>>) =
        (title, rules, clues, candidates);
    assert_eq!((numbers.values()[1], entry, diagonal), (1u16, Entry::Digits(4), false));
    assert_eq!(regions.map(|regions| regions[CORNER]), Some(0u8));
    assert_eq!(Puzzle::empty(Kind::Hitori, 2, 2)?.layout().entry, Entry::Shading);
    assert_eq!(to_value(puzzle.layout())?["highest"], 4);

    let Verdict::Unique(solution) = puzzle.solve() else { panic!() };
    let drawing = Drawing::new(&puzzle).with_answer(&solution).with_style(Style::Unicode);
    assert!(drawing.with_emphasis([CORNER], Emphasis::Subject).to_string().contains("[2]"));
    let marked = Drawing::new(&puzzle).with_candidates(&Position::new(puzzle.clone()).candidates());
    let marked = marked.with_emphasis([CORNER], Emphasis::Premise).with_style(Style::Color);
    assert!(marked.to_svg().contains("<svg"));

    let mut book = Book::new("Tea").with_paper(Paper::Letter).with_per_page(1)?;
    book.push(&puzzle, Some(Level::Easy), Some(&solution));
    assert!(book.to_svg().contains("Tea") && book.to_svg_pages().len() == 2);
    assert!(book.to_pdf(None)?.starts_with(b"%PDF") && book.to_pdf(Some(b"no font")).is_err());
    Ok(())
}
