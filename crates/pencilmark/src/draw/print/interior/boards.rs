//! The pages of puzzles and of solutions.

use super::compositor::{Compositor, FAINT, LEADING, Span};
use super::matter::Item;
use super::rules::{Kind, own_rules};
use crate::draw::picture::{Anchor, Font};

/// The largest side of a cell, so that a small board is not blown up to fill the page.
const LARGEST_CELL: f32 = 58.0;
const LARGEST_SOLVED_CELL: f32 = 32.0;
/// How much larger than the smallest usable cell a comfortable one is.
const COMFORT: f32 = 1.2;
/// The type that solutions have at least, unless more of them are asked for on a page.
const SOLVED_TYPE: f32 = 9.2;

/// A board that is to be placed.
struct Figure<'a> {
    number: usize,
    item: &'a Item,
    /// The text under it.
    rules: String,
    /// The side of the smallest cell that it would choose, and of the largest.
    units: (f32, f32),
}

/// Equal places for the figures of a page.
#[derive(Clone, Copy)]
struct Places {
    columns: usize,
    gap: f32,
    width: f32,
    height: f32,
    /// The height of a figure's captions.
    captions: f32,
}

impl Compositor<'_, '_> {
    pub(super) fn chapters(&mut self, kinds: &[Kind]) {
        let (book, mut numbers) = (self.book, 1..);
        let least_type = self.design.least_type();
        for (index, chapter) in book.chapters.iter().enumerate() {
            let above = book.words.say("chapter", &[("number", &(index + 1))]);
            let (first, last) = (numbers.start, numbers.start + chapter.items.len() - 1);
            let range = match first == last {
                true => book.words.say("puzzle", &[("number", &first)]),
                false => book.words.say("puzzles", &[("first", &first), ("last", &last)]),
            };
            self.divider([&above, &chapter.title, &range], &chapter.introduction);

            let figures = chapter.items.iter().zip(&mut numbers).map(|(item, number)| {
                let least = (item.drawing.least_cell() * COMFORT).max(item.type_unit * least_type);
                let rules = own_rules(kinds, &item.drawing, &book.words);
                Figure { number, item, rules, units: (least, LARGEST_CELL) }
            });
            let mut left = &figures.collect::<Vec<_>>()[..];
            let counts =
                chapter.per_page.or(self.design.per_page).map_or(vec![2, 1], |it| vec![it]);
            let captions = self.above() + self.below();
            while !left.is_empty() {
                let (places, figures) = self.take(&mut left, &counts, captions);
                self.puzzle_page(places, figures);
            }
        }
    }

    fn puzzle_page(&mut self, places: Places, figures: &[Figure]) {
        let (words, mut overleaf) = (&self.book.words, Vec::new());
        let (bold, small) = (self.bold(11.0), self.small());
        self.running_page();
        for (index, figure) in figures.iter().enumerate() {
            let (number, drawing) = (figure.number, &figure.item.drawing);
            let (unit, has_room) = self.fit(places, figure);
            self.small_cells.check(number, unit, drawing.least_cell());

            let name = words.say("puzzle", &[("number", &number)]);
            let level = figure.item.level.map_or("", |level| words.get(level.name()));
            let above = [(name.as_str(), bold), (level, Font { grey: FAINT, ..self.body() })];
            let page = self.known.solutions.get(number - 1);
            let pointer =
                page.map(|page| words.say("solution_on", &[("page", page)])).unwrap_or_default();
            let kind = words.name(drawing.layout.title);
            let below = [(pointer.as_str(), Font { anchor: Anchor::End, ..small }), (&kind, small)];
            let captions = self.breadth(above).max(self.breadth(below));

            let (span, top) = self.place(places, index, figure, unit, captions);
            let (across, down) = drawing.extent();
            self.ends(span, top, above);
            self.board(span.centred(across * unit), top + self.above(), drawing);
            let top = top + self.above() + down * unit + self.below() - small.size * LEADING;
            self.ends(span, top, below);

            let (wide, font) = (self.column(places, index), self.rules_font());
            let lines = match has_room {
                true => self.shaper.wrap(&figure.rules, font, wide.width),
                false => vec![self.shaper.shorten(words.get("overleaf"), font, wide.width)],
            };
            for (row, line) in (1_u16..).zip(lines) {
                self.put(wide, top + f32::from(row) * font.size * LEADING, &line, font);
            }
            overleaf.extend((!has_room).then_some((name, &figure.rules)));
        }
        if !overleaf.is_empty() {
            self.running_page();
        }
        for (name, rules) in overleaf {
            self.flow(self.measure(), &name, bold);
            self.flow(self.measure(), rules, self.body());
            self.y += bold.size;
        }
    }

    pub(super) fn solutions(&mut self) {
        let (book, mut numbers) = (self.book, 1..);
        if !self.design.solutions {
            return;
        }
        self.divider(["", book.words.get("solutions"), ""], "");
        let (least_type, font) = (self.design.least_type(), self.bold(8.5));
        let counts = self.design.solutions_per_page.map_or(vec![12, 9, 6, 4, 2, 1], |it| vec![it]);
        let caption = font.size * LEADING + 2.0;
        for chapter in &book.chapters {
            let figures = chapter.items.iter().zip(&mut numbers).map(|(item, number)| {
                let least = item.digits_unit * least_type.max(SOLVED_TYPE);
                Figure {
                    number,
                    item,
                    rules: String::new(),
                    units: (least, LARGEST_SOLVED_CELL.max(least)),
                }
            });
            let mut left = &figures.collect::<Vec<_>>()[..];
            while !left.is_empty() {
                let (places, figures) = self.take(&mut left, &counts, caption);
                self.running_page();
                for (index, figure) in figures.iter().enumerate() {
                    let unit = self.fit(places, figure).0;
                    let name = book.words.say("puzzle", &[("number", &figure.number)]);
                    let above = [(name.as_str(), font), ("", font)];
                    let breadth = self.breadth(above);
                    let (span, top) = self.place(places, index, figure, unit, breadth);
                    self.ends(span, top, above);
                    let solved = figure.item.solved(unit, least_type);
                    self.board(span.centred(solved.extent().0 * unit), top + caption, &solved);
                    self.found.solutions.push(self.pages.len());
                }
            }
        }
    }

    /// The figures of the next page: the first of `counts` that leaves them large enough, or else
    /// the last.
    fn take<'a>(
        &mut self,
        left: &mut &'a [Figure<'a>],
        counts: &[usize],
        captions: f32,
    ) -> (Places, &'a [Figure<'a>]) {
        let mut chosen = None;
        for &count in counts {
            let figures = &left[..count.min(left.len())];
            let shapes = (1..=count).map(|columns| self.places(count, columns, captions));
            let mut best = (f32::MIN, self.places(count, 1, captions));
            for places in shapes.collect::<Vec<_>>() {
                let ease = |figure| match self.fit(places, figure) {
                    (unit, true) => unit / figure.units.0,
                    (unit, false) => (unit / figure.units.0).min(0.99),
                };
                let ease = figures.iter().map(ease).fold(f32::MAX, f32::min);
                if ease > best.0 {
                    best = (ease, places);
                }
            }
            chosen = Some((best.1, figures));
            if best.0 >= 1.0 {
                break;
            }
        }
        let (places, figures) = chosen.expect("there is some count");
        *left = &left[figures.len()..];
        (places, figures)
    }

    fn places(&self, count: usize, columns: usize, captions: f32) -> Places {
        let (rows, gap) = (count.div_ceil(columns), if count > 2 { 12.0 } else { 14.0 });
        let share = |length: f32, parts: usize| ((length + gap) / parts as f32 - gap).max(1.0);
        let (width, height) = (self.measure().width, self.bottom() - self.top());
        Places { columns, gap, width: share(width, columns), height: share(height, rows), captions }
    }

    /// The side of a figure's cells, and whether its rules are short enough to stand under it.
    fn fit(&mut self, places: Places, figure: &Figure) -> (f32, bool) {
        let (depth, has_room) = self.rules_height(places, figure);
        let (across, down) = figure.item.drawing.extent();
        let unit = (places.width / across).min((places.height - places.captions - depth) / down);
        (unit.clamp(0.1, figure.units.1), has_room)
    }

    /// The span of a figure whose captions need `breadth`, and its top.
    fn place(
        &mut self,
        places: Places,
        index: usize,
        figure: &Figure,
        unit: f32,
        breadth: f32,
    ) -> (Span, f32) {
        let (across, down) = figure.item.drawing.extent();
        let height = places.captions + down * unit + self.rules_height(places, figure).0;
        let row = (index / places.columns) as f32;
        let top = self.top() + row * (places.height + places.gap) + (places.height - height) / 2.0;
        let least = breadth.min(places.width);
        (self.column(places, index).centred((across * unit).max(least)), top)
    }

    fn column(&self, places: Places, index: usize) -> Span {
        let before = (index % places.columns) as f32 * (places.width + places.gap);
        Span { width: places.width, ..self.measure().after(before) }
    }

    fn rules_height(&mut self, places: Places, figure: &Figure) -> (f32, bool) {
        let font = self.rules_font();
        let height = self.height(self.column(places, 0), &figure.rules, font);
        if height <= places.height / 3.0 { (height, true) } else { (font.size * LEADING, false) }
    }

    fn rules_font(&self) -> Font {
        Font { anchor: Anchor::Middle, ..self.font(8.0) }
    }

    /// The height of the caption above a puzzle.
    fn above(&self) -> f32 {
        self.bold(11.0).size * LEADING + 3.0
    }

    fn below(&self) -> f32 {
        self.small().size * LEADING + 3.0
    }
}
