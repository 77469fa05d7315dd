//! A page as pixels.

use rustybuzz::ttf_parser::OutlineBuilder;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use super::curves::quarters;
use super::fonts::Fonts;
use super::pages::Pages;
use super::shaper::Shaper;
use crate::Malformed;
use crate::draw::picture::{Color, Font, Picture, Point, Shape};
use crate::draw::trim::INCH;
use crate::ground::error::require;

/// Each takes four bytes while it is drawn.
const MOST_PIXELS: f32 = 8192.0 * 8192.0;
const PRINT_PIXELS_PER_INCH: f32 = 300.0;

impl Pages {
    /// The one page as a PNG that is `width` pixels wide, or else has 300 to the inch. It has at
    /// most as many pixels as a square of 8,192.
    pub fn to_png(&self, fonts: &Fonts, width: Option<u32>) -> Result<Vec<u8>, Malformed> {
        let [picture] = &self.pictures[..] else {
            return Err(Malformed(format!("a PNG holds one page, not {}", self.pictures.len())));
        };
        self.require_glyphs(fonts)?;
        let widest = (MOST_PIXELS * picture.width / picture.height).sqrt() as u32;
        let for_print = (picture.width / INCH * PRINT_PIXELS_PER_INCH).round() as u32;
        let width = width.unwrap_or(for_print.min(widest));
        require!(
            (1..=widest).contains(&width),
            "this picture can be from 1 to {widest} pixels wide"
        );
        let scale = width as f32 / picture.width;
        let pixmap = Pixmap::new(width, (picture.height * scale).round().max(1.0) as u32);
        let mut canvas = Canvas { pixmap: pixmap.expect("the size is within the limit"), scale };
        canvas.pixmap.fill(tiny_skia::Color::WHITE);
        canvas.paint(picture, &mut Shaper::new(fonts, &self.language));
        canvas.encode().map_err(|error| Malformed(error.to_string()))
    }
}

pub(super) struct Canvas {
    pixmap: Pixmap,
    /// Pixels to the point.
    scale: f32,
}

fn paint([red, green, blue]: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl Canvas {
    /// Over these pixels of four bytes each, with one to the point.
    #[cfg(feature = "scan")]
    pub(super) fn on(pixels: Vec<u8>, width: usize, height: usize) -> Self {
        let size = tiny_skia::IntSize::from_wh(width as u32, height as u32);
        let pixmap = size.and_then(|size| Pixmap::from_vec(pixels, size));
        Self { pixmap: pixmap.expect("the pixels fill the size"), scale: 1.0 }
    }

    pub(super) fn paint(&mut self, picture: &Picture, shaper: &mut Shaper) {
        for shape in &picture.shapes {
            let mut path = PathBuilder::new();
            match *shape {
                Shape::Square { corner: (x, y), side, grey } => {
                    self.block([x, y, x + side, y + side], 0.0, [grey; 3]);
                }
                Shape::Lines { ref ends, width, grey } => {
                    for [from, to] in ends {
                        let pixels = (width * self.scale).round().max(1.0);
                        self.block([from.0, from.1, to.0, to.1], pixels, [grey; 3]);
                    }
                }
                Shape::Strokes { ref strokes, width, grey, color, ref dashes } => {
                    for (at, &(x, y)) in strokes.iter().flat_map(|points| points.iter().enumerate())
                    {
                        if at == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
                    }
                    self.stroke(path, width, color.unwrap_or([grey; 3]), dashes);
                }
                Shape::Ring { first, last, radius, width, grey } => {
                    path.move_to(first.0 - radius, first.1);
                    for [from, a, b, to] in quarters(first, last, radius) {
                        path.line_to(from.0, from.1);
                        path.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
                    }
                    path.close();
                    self.stroke(path, width, [grey; 3], &[]);
                }
                Shape::Text { at, ref text, font } => self.write(at, text, font, shaper),
            }
        }
    }

    /// A rectangle that is made `more` pixels wider and higher. It covers whole pixels, so that the
    /// lines of a grid are sharp and all alike.
    fn block(&mut self, edges: [f32; 4], more: f32, color: Color) {
        let [left, top, right, bottom] = edges.map(|edge| (edge * self.scale - more / 2.0).round());
        if let Some(block) = Rect::from_ltrb(left, top, right + more, bottom + more) {
            let paint = Paint { anti_alias: false, ..paint(color) };
            self.pixmap.fill_rect(block, &paint, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, color: Color, dashes: &[f32]) {
        let Some(path) = path.finish() else { return };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let dash = StrokeDash::new(dashes.to_vec(), 0.0);
        let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
        let scaled = Transform::from_scale(self.scale, self.scale);
        self.pixmap.stroke_path(&path, &paint(color), &stroke, scaled, None);
    }

    fn write(&mut self, at: Point, text: &str, font: Font, shaper: &mut Shaper) {
        let shaped = shaper.shape(text, font.bold);
        let (x, y) = shaped.origin(at, font);
        for cluster in &shaped.clusters {
            let face = &shaper.faces[cluster.font];
            let unit = font.size / face.units_per_em() as f32;
            for &(glyph, (right, down)) in &cluster.glyphs {
                let mut outline = Outline(PathBuilder::new());
                face.outline_glyph(glyph, &mut outline);
                let Some(path) = outline.0.finish() else { continue };
                let placed = Transform::from_scale(unit, -unit)
                    .post_translate(x + right * font.size, y + down * font.size)
                    .post_scale(self.scale, self.scale);
                self.pixmap.fill_path(
                    &path,
                    &paint([font.grey; 3]),
                    FillRule::Winding,
                    placed,
                    None,
                );
            }
        }
    }

    /// With one channel if all is grey, and with its size in print for layout programs.
    pub(super) fn encode(self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixmap.width(), self.pixmap.height());
        let per_metre = (self.scale * INCH / 0.0254).round() as u32;
        let unit = png::Unit::Meter;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit,
        }));

        let pixels = self.pixmap.data().as_chunks::<4>().0.iter();
        let channels: Vec<u8> =
            if pixels.clone().all(|[red, green, blue, _]| red == green && red == blue) {
                encoder.set_color(png::ColorType::Grayscale);
                pixels.map(|pixel| pixel[0]).collect()
            } else {
                encoder.set_color(png::ColorType::Rgb);
                pixels.flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
            };
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&channels)?;
        writer.finish()?;
        Ok(file)
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
