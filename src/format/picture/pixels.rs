//! A decoded picture, laid over white.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::{ColorType, DynamicImage, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::format::Diagnostic;
use crate::format::limits::MAX_CELLS;
use crate::words::uncapitalised;

/// Deflate cannot pack more than this many bytes into one, and the other kinds of picture pack less.
const BEST_COMPRESSION: u64 = 1032;

/// The decoders of the other kinds than PNG keep copies of their own, so they get a lower limit.
const MAX_OTHER_PIXELS: u64 = 1 << 26;

pub type Rgb = [u8; 3];

/// Pixels of eight bits to a sample: grey or RGB, with or without alpha.
#[derive(Debug, Clone)]
pub struct Picture {
    pub(super) width: usize,
    pub(super) height: usize,
    channels: usize,
    samples: Vec<u8>,
    /// The picture's Exif data, in which an export of ours names its size.
    pub(super) exif: Vec<u8>,
}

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

/// `length` zeros, or an error where there is no memory for them.
pub fn zeros<T: Default + Clone>(length: usize) -> Result<Vec<T>, Diagnostic> {
    let mut zeros = Vec::new();
    zeros
        .try_reserve_exact(length)
        .map_err(|_| Diagnostic::new("there is not enough memory for so large a picture"))?;
    zeros.resize(length, T::default());
    Ok(zeros)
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
        Ok(Self { width: width as usize, height: height as usize, channels, samples, exif }.made_visible())
    }

    pub fn from_rgba(width: usize, height: usize, samples: Vec<u8>) -> Result<Self, Diagnostic> {
        if samples.is_empty()
            || width.checked_mul(height).and_then(|pixels| pixels.checked_mul(4)) != Some(samples.len())
        {
            return Err(Diagnostic::new(format!("the picture's data is not that of {width} × {height} pixels")));
        }
        Ok(Self { width, height, channels: 4, samples, exif: Vec::new() }.made_visible())
    }

    /// White lines on a transparent ground would vanish over white, so they become black.
    fn made_visible(mut self) -> Self {
        if !self.channels.is_multiple_of(2) {
            return self;
        }
        let alpha = self.channels - 1;
        let pixels = || self.samples.chunks_exact(self.channels);
        if pixels().all(|pixel| over_white(pixel) == [255; 3]) && pixels().any(|pixel| pixel[alpha] == 0) {
            self.samples.chunks_exact_mut(self.channels).for_each(|pixel| pixel[..alpha].fill(0));
        }
        self
    }

    /// Whether it has many colours, and most pixels are unlike their neighbours. No drawing is like that.
    pub(super) fn is_noise(&self) -> bool {
        let rows = (0..self.height).step_by(self.height.div_ceil(16) | 1);
        let sample: Vec<u32> = rows.flat_map(|y| self.row(y).take(4096)).map(brightness).collect();
        let jumps = sample.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 16_000).count();
        10 * jumps > 7 * sample.len() && sample.iter().collect::<BTreeSet<_>>().len() > 128
    }

    pub const fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    #[inline]
    pub(super) fn get(&self, x: usize, y: usize) -> Rgb {
        over_white(&self.samples[(y * self.width + x) * self.channels..][..self.channels])
    }

    pub(super) fn row(&self, y: usize) -> impl Iterator<Item = Rgb> {
        self.raw_row(y).chunks_exact(self.channels).map(over_white)
    }

    pub(super) fn raw_row(&self, y: usize) -> &[u8] {
        &self.samples[y * self.width * self.channels..][..self.width * self.channels]
    }

    /// The size and the opaque RGBA pixels of a copy for display. Each is the mean of a square of the picture's.
    pub fn scaled_down(&self, longest_side: usize) -> ([usize; 2], Vec<u8>) {
        let step = self.width.max(self.height).div_ceil(longest_side.max(1));
        let size = self.size().map(|side| side.div_ceil(step));
        let mut rgba = Vec::with_capacity(4 * size[0] * size[1]);
        for top in (0..self.height).step_by(step) {
            let mut sums = vec![[0u64; 4]; size[0]];
            for y in top..self.height.min(top + step) {
                for (x, [red, green, blue]) in self.row(y).enumerate() {
                    sums[x / step]
                        .iter_mut()
                        .zip([red, green, blue, 1])
                        .for_each(|(sum, part)| *sum += u64::from(part));
                }
            }
            for [red, green, blue, count] in sums {
                rgba.extend([red / count, green / count, blue / count, 255].map(|mean| mean as u8));
            }
        }
        (size, rgba)
    }
}

#[inline]
fn over_white(pixel: &[u8]) -> Rgb {
    let blend = |sample: u8, alpha: u8| 255 - ((u32::from(255 - sample) * u32::from(alpha) + 127) / 255) as u8;
    match *pixel {
        [grey] => [grey; 3],
        [grey, alpha] => [blend(grey, alpha); 3],
        [red, green, blue] | [red, green, blue, 255] => [red, green, blue],
        [red, green, blue, alpha, ..] => [red, green, blue].map(|sample| blend(sample, alpha)),
        [] => [255; 3],
    }
}

/// In thousandths of a level, so up to 255,000.
#[inline]
pub fn brightness([red, green, blue]: Rgb) -> u32 {
    299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)
}

pub fn is_vivid([red, green, blue]: Rgb) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) > 100
}
