//! The pixels of a photo or a screenshot.

use std::fmt;
use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};

use super::point::Point;
use crate::Malformed;
use crate::ground::error::require;
use crate::ground::simd::each;

/// Red, green and blue, from 0 to 255.
pub(super) type Color = [f32; 3];

#[inline]
pub(super) fn brightness([red, green, blue]: Color) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// A photo or a screenshot.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(super) width: usize,
    pub(super) height: usize,
    /// Red, green and blue for each pixel, row by row.
    bytes: Vec<u8>,
}

impl Picture {
    /// The most pixels that a picture may have.
    const MAX_PIXELS: usize = 64_000_000;
    /// The most memory that its file, or its decoded pixels, may take.
    const MAX_BYTES: usize = 256 << 20;

    /// From a JPEG, PNG, WebP or GIF file. Its EXIF tag is not applied, since that is often wrong.
    pub fn read(source: impl Read) -> Result<Self, Malformed> {
        let (mut file, most) = (Vec::new(), Self::MAX_BYTES);
        let read = source.take(most as u64 + 1).read_to_end(&mut file);
        read.map_err(|error| Malformed(error.to_string()))?;
        require!(file.len() <= most, "the picture is past the limit of {} MiB", most >> 20);
        Self::decode(&file)
    }

    fn decode(file: &[u8]) -> Result<Self, Malformed> {
        let damaged = |error: ImageError| {
            Malformed(format!("cannot read the picture: {}", error.to_string().trim()))
        };
        let mut limits = Limits::default();
        limits.max_alloc = Some(Self::MAX_BYTES as u64);
        let Some(format) = image::guess_format(file).ok().filter(|it| it.reading_enabled()) else {
            return Err(Malformed("a picture must be a JPEG, a PNG, a WebP or a GIF".into()));
        };
        let mut reader = ImageReader::with_format(Cursor::new(file), format);
        reader.limits(limits.clone());
        let decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize, height as usize);
        Self::require_size(width, height)?;
        limits.reserve(decoder.total_bytes()).map_err(damaged)?;
        match DynamicImage::from_decoder(decoder).map_err(damaged)? {
            DynamicImage::ImageRgb8(image) => Ok(Self { width, height, bytes: image.into_raw() }),
            image => Self::from_rgba(width, height, &image.into_rgba8()),
        }
    }

    /// From four bytes a pixel, row by row. What is transparent is laid on white.
    pub fn from_rgba(width: usize, height: usize, bytes: &[u8]) -> Result<Self, Malformed> {
        Self::require_size(width, height)?;
        let (needed, found) = (4 * width * height, bytes.len());
        require!(needed == found, "a {width}x{height} picture has {needed} bytes, not {found}");
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            let laid = |channel: u8| !((u16::from(!channel) * u16::from(alpha) / 255) as u8);
            [laid(red), laid(green), laid(blue)]
        };
        let pixels: Vec<_> = bytes.as_chunks().0.iter().map(on_white).collect();
        Ok(Self { width, height, bytes: pixels.into_flattened() })
    }

    fn require_size(width: usize, height: usize) -> Result<(), Malformed> {
        require!(width > 0 && height > 0, "the picture has no pixels");
        require!(
            width.saturating_mul(height) <= Self::MAX_PIXELS,
            "a {width}x{height} picture is past the limit of {} million pixels",
            Self::MAX_PIXELS / 1_000_000
        );
        Ok(())
    }

    pub(super) fn pixels(&self) -> &[[u8; 3]] {
        self.bytes.as_chunks().0
    }

    /// The pixel under a point. The pixels at the edge reach out without end.
    #[inline]
    pub(super) fn nearest(&self, point: Point) -> Color {
        let x = (point.x as u32 as usize).min(self.width - 1);
        let y = (point.y as u32 as usize).min(self.height - 1);
        let pixel = self.pixels()[y * self.width + x];
        each!(channel < 3 => pixel[channel].into())
    }

    /// The same, blended from the four pixels round the point.
    #[inline]
    pub(super) fn blended(&self, point: Point) -> Color {
        let (x, y) = ((point.x - 0.5).max(0.0), (point.y - 0.5).max(0.0));
        let mix = |a: Color, b: Color, at: f32| each!(channel < 3 => a[channel] + (b[channel] - a[channel]) * (at - at as u32 as f32));
        let along =
            |y| mix(self.nearest(Point::new(x, y)), self.nearest(Point::new(x + 1.0, y)), x);
        mix(along(y), along(y + 1.0), y)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
