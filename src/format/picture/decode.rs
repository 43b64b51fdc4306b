//! From the bytes of a picture file to pixels, the right way up and within the limits.

use std::io::Cursor;

use image::{ColorType, DynamicImage, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::pixels::{Picture, zeros};
use crate::format::Diagnostic;
use crate::format::limits::MAX_CELLS;
use crate::words::uncapitalised;

/// Deflate cannot pack more than this many bytes into one, and the other kinds of picture pack less.
const BEST_COMPRESSION: u64 = 1032;

/// The decoders of the other kinds than PNG keep copies of their own, so they get a lower limit.
const MAX_OTHER_PIXELS: u64 = 1 << 26;

fn kind(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [0xFF, 0xD8, 0xFF, ..] => Some(ImageFormat::Jpeg),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] if bytes.contains(&0) => Some(ImageFormat::Gif),
        // A text may begin with BM, but it has no small number where the header's length stands.
        [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, _, 12..=124, 0, 0, 0, ..] => Some(ImageFormat::Bmp),
        _ => None,
    }
}

fn damaged(error: ImageError) -> Diagnostic {
    match error {
        ImageError::Limits(_) => Diagnostic::new("the picture is past the limit of 2^30 pixels (8,192 cells a side)"),
        error => Diagnostic::new(format!("the picture cannot be read: {}", uncapitalised(error.to_string().trim()))),
    }
}

fn check_pixels(width: u32, height: u32, kind: ImageFormat, length: usize) -> Result<(), Diagnostic> {
    let pixels = u64::from(width) * u64::from(height);
    let problem = if pixels > MAX_CELLS as u64 {
        "past the limit of 2^30 pixels (8,192 cells a side)"
    } else if kind != ImageFormat::Png && pixels > MAX_OTHER_PIXELS {
        "past the limit of 2^26 pixels for all but PNG"
    } else if pixels / 8 > length as u64 * BEST_COMPRESSION {
        "or claims to be, for the file is too short for that; the limit is 8,192 cells a side"
    } else if pixels == 0 {
        "which is empty"
    } else {
        return Ok(());
    };
    Err(Diagnostic::new(format!("the picture is {width} × {height}, {problem}")))
}

/// Makes samples of sixteen bits into eight. It works in place, as there may be no room for a copy.
fn narrow(samples: &mut Vec<u8>) {
    let length = samples.len() / 2;
    for index in 0..length {
        samples[index] = u16::from_ne_bytes([samples[2 * index], samples[2 * index + 1]]).to_be_bytes()[0];
    }
    samples.truncate(length);
    samples.shrink_to_fit();
}

impl Picture {
    /// Whether `bytes` begin as a PNG, JPEG, GIF or BMP does.
    pub fn is_one(bytes: &[u8]) -> bool {
        kind(bytes).is_some()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let kind = kind(bytes).ok_or_else(|| Diagnostic::new("this is not a PNG, JPEG, GIF or BMP picture"))?;
        if kind == ImageFormat::Png
            && let Some(&[a, b, c, d, e, f, g, h]) = bytes.get(16..24)
        {
            // The decoder would first look for the data of a picture that is only claimed.
            check_pixels(u32::from_be_bytes([a, b, c, d]), u32::from_be_bytes([e, f, g, h]), kind, bytes.len())?;
        }
        let mut reader = ImageReader::with_format(Cursor::new(bytes), kind);
        reader.limits(Limits::default());
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_pixels(width, height, kind, bytes.len())?;
        let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
        let orientation = decoder.orientation().map_err(damaged)?;
        let color = decoder.color_type();
        let mut samples = zeros(decoder.total_bytes() as usize)?;
        decoder.read_image(&mut samples).map_err(damaged)?;
        if color.bytes_per_pixel() > color.channel_count() {
            narrow(&mut samples);
        }
        let (mut width, mut height) = (width, height);
        // A camera stores its picture as the sensor lay, and says how to turn it.
        if color == ColorType::Rgb8 && u64::from(width) * u64::from(height) <= MAX_OTHER_PIXELS {
            let mut image =
                DynamicImage::ImageRgb8(ImageBuffer::from_raw(width, height, samples).expect("its own size"));
            image.apply_orientation(orientation);
            (width, height) = (image.width(), image.height());
            samples = image.into_bytes();
        }
        let channels = color.channel_count().into();
        let mut picture = Self::from_samples([width as usize, height as usize], channels, samples);
        picture.exif = exif;
        Ok(picture)
    }
}
