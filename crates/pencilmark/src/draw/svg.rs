//! Pictures as SVG.

use std::fmt::{self, Write};

use super::picture::{Anchor, Color, Picture, Shape, rounded};

/// One document, with the pages below one another. It has their size, unless `pixels` is its width.
pub(super) fn write(pages: &[Picture], title: &str, pixels: Option<u32>) -> String {
    let mut svg = String::new();
    document(&mut svg, pages, title, pixels).expect("a string takes any text");
    svg
}

fn document(svg: &mut String, pages: &[Picture], title: &str, pixels: Option<u32>) -> fmt::Result {
    let width = rounded(pages.iter().map(|page| page.width).fold(0.0, f32::max));
    let height = rounded(pages.iter().map(|page| page.height).sum());
    let size = match pixels {
        Some(pixels) => {
            format!(r#"width="{pixels}" height="{}""#, (pixels as f32 * height / width).round())
        }
        None => format!(r#"width="{width}pt" height="{height}pt""#),
    };
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="'Noto Sans', Helvetica, Arial, sans-serif" stroke-linecap="square">"#
    )?;
    writeln!(svg, "<title>{}</title>", escaped(title))?;
    writeln!(svg, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    let mut top = 0.0;
    for page in pages {
        writeln!(svg, r#"<g transform="translate(0 {})">"#, rounded(top))?;
        top += page.height;
        page.shapes.iter().try_for_each(|shape| element(svg, shape))?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}

fn element(svg: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Square { corner, side, grey } => {
            let ([x, y, side], fill) = ([corner.0, corner.1, *side].map(rounded), hex([*grey; 3]));
            writeln!(svg, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}"/>"#)
        }
        Shape::Lines { ends, width, grey } => {
            write!(
                svg,
                r#"<path stroke="{}" stroke-width="{}" d=""#,
                hex([*grey; 3]),
                rounded(*width)
            )?;
            for [from, to] in ends {
                let [a, b, c, d] = [from.0, from.1, to.0, to.1].map(rounded);
                write!(svg, "M{a} {b}L{c} {d}")?;
            }
            writeln!(svg, r#""/>"#)
        }
        Shape::Strokes { strokes, width, grey, color, dashes } => {
            let (ink, width) = (hex(color.unwrap_or([*grey; 3])), rounded(*width));
            write!(svg, r#"<path fill="none" stroke="{ink}" stroke-width="{width}" "#)?;
            write!(svg, r#"stroke-linecap="round" stroke-linejoin="round" "#)?;
            if !dashes.is_empty() {
                let lengths: Vec<_> = dashes.iter().map(|&it| rounded(it).to_string()).collect();
                write!(svg, r#"stroke-dasharray="{}" "#, lengths.join(" "))?;
            }
            write!(svg, r#"d=""#)?;
            for (at, &(x, y)) in strokes.iter().flat_map(|points| points.iter().enumerate()) {
                write!(svg, "{}{} {}", if at == 0 { 'M' } else { 'L' }, rounded(x), rounded(y))?;
            }
            writeln!(svg, r#""/>"#)
        }
        Shape::Ring { first, last, radius, width, grey } => {
            let [x, y] = [first.0, first.1].map(|start| rounded(start - radius));
            let [across, down] =
                [last.0 - first.0, last.1 - first.1].map(|length| rounded(length + 2.0 * radius));
            let (ink, radius, width) = (hex([*grey; 3]), rounded(*radius), rounded(*width));
            writeln!(
                svg,
                r#"<rect x="{x}" y="{y}" width="{across}" height="{down}" rx="{radius}" fill="none" stroke="{ink}" stroke-width="{width}"/>"#
            )
        }
        Shape::Text { at, text, font } => {
            let ([x, y, size], fill) = ([at.0, at.1, font.size].map(rounded), hex([font.grey; 3]));
            let weight = if font.bold { r#" font-weight="bold""# } else { "" };
            let anchor = match font.anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            writeln!(
                svg,
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}"{weight}>{}</text>"#,
                escaped(text)
            )
        }
    }
}

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// For the content of an element; no text of a user's goes into an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
