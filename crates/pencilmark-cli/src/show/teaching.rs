//! Steps, hints and explanations for a person to read, with their boards.

use pencilmark::ask::Advice;
use pencilmark::{
    Cell, Difficulty, Drawing, Emphasis, Ending, Hint, Lesson, Position, Puzzle, Stage, Step,
    Style, Technique,
};

use super::words::{FOR_NOTES, mistakes};

pub(super) fn marked(board: Drawing, cells: impl Iterator<Item = Cell>) -> Drawing {
    board.with_emphasis(cells, Emphasis::Subject)
}

pub(super) fn rating(&Difficulty { rating, level, hardest, effort, .. }: &Difficulty) -> String {
    let hardest = hardest.map_or("none", Technique::title);
    format!("rating   {rating} ({level})\nhardest  {hardest}\neffort   {effort}\n")
}

/// What follows the steps: where they end, and where the manual has their techniques.
pub(super) fn lesson(board: Drawing, lesson: &Lesson, is_summary: bool) -> String {
    let (counts, puzzle) = (lesson.summary(), lesson.start.puzzle());
    let width = counts.iter().map(|(technique, _)| technique.title().len()).max().unwrap_or(0);
    let row = |&(technique, count): &(Technique, usize)| {
        format!("{count:>4}  {:width$}  {}\n", technique.title(), puzzle.manual(technique))
    };
    let table: String = counts.iter().map(row).collect();
    let drawn = |board: Drawing| if is_summary { String::new() } else { board.to_string() };
    let open = |end: &Position| {
        drawn(board.clone().with_answer(end.entries()).with_candidates(&end.candidates()))
    };
    match &lesson.ending {
        Ending::Solved(solution, difficulty) => {
            format!("{}{table}{}", drawn(board.clone().with_answer(solution)), rating(difficulty))
        }
        Ending::Stalled(end) => {
            format!("{}{table}stalled: no technique that is left on applies\n", open(end))
        }
        Ending::Draft(end) => format!("{}{table}multiple: logic goes no further\n", open(end)),
        Ending::Mistakes(found) => {
            let board =
                marked(board.with_answer(lesson.start.entries()), found.iter().map(|it| it.cell()));
            format!("{}: {}\n{board}", lesson.status(), mistakes(found))
        }
        _ => table,
    }
}

pub(super) fn hint(board: Drawing, advice: &Advice, style: Style) -> String {
    let (Advice { position, hint, stage, is_list, .. }, mut steps) = (advice, &[][..]);
    let mut text = advice.text(FOR_NOTES) + "\n";
    match hint {
        Hint::Mistakes(mistakes) => {
            let cells = mistakes.iter().map(|mistake| mistake.cell());
            text += &marked(board.with_answer(position.entries()), cells).to_string();
        }
        Hint::Next(nudge) if *stage != Stage::Where => steps = nudge.steps(),
        _ => {}
    }
    if *stage == Stage::Move && !is_list && !steps.is_empty() {
        text += &Drawing::of_steps(position, steps).with_style(style).to_string();
    }
    let mut links: Vec<String> = Vec::new();
    for link in
        steps.iter().map(|step| format!("See {}\n", position.puzzle().manual(step.technique)))
    {
        links.extend((!links.contains(&link)).then_some(link));
    }
    text + &links.concat()
}

pub(crate) fn step(puzzle: &Puzzle, number: usize, step: &Step) -> String {
    let sentence = puzzle.sentence(step).replace('\n', "\n    ");
    format!("{number}. {} ({}). {sentence}\n", step.technique.title(), step.rating)
}
