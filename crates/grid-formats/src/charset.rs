//! Encodings other than Unicode's.

use alloc::{borrow::Cow, string::String};
use core::str::FromStr;
use grid_core::text::{self, ParseError};

/// The encoding of a file that is not UTF-8, parsed from a label such as `gbk` or `shift_jis`.
///
/// Decoding needs the `charsets` feature. Without it names come out as Latin-1, and moves load.
///
/// ```
/// let charset: grid_formats::Charset = "latin1".parse()?;
/// assert_eq!(charset.decode(b"Jos\xe9"), "José");
/// # Ok::<(), grid_core::text::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset {
    pairs: Pairs,
    #[cfg(feature = "charsets")]
    encoding: &'static encoding_rs::Encoding,
}

/// Which bytes begin a character whose second byte may look like ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pairs {
    None,
    Chinese,
    ShiftJis,
}

impl Charset {
    /// The text that some bytes spell.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        #[cfg(feature = "charsets")]
        return self.encoding.decode_without_bom_handling(bytes).0;
        #[cfg(not(feature = "charsets"))]
        utf8_or_latin1(bytes)
    }

    /// Whether a byte of punctuation can be the second half of a character.
    pub(crate) fn has_pairs(self) -> bool {
        self.pairs != Pairs::None
    }

    /// Whether the byte after this one belongs to the same character.
    pub(crate) fn leads(self, byte: u8) -> bool {
        match self.pairs {
            Pairs::None => false,
            Pairs::Chinese => byte > 0x80,
            Pairs::ShiftJis => matches!(byte, 0x81..=0x9f | 0xe0..=0xfc),
        }
    }
}

impl FromStr for Charset {
    type Err = ParseError;

    fn from_str(label: &str) -> Result<Self, ParseError> {
        let clean = text::normalize(label);
        let name = match clean.as_str() {
            "cp932" | "ms932" | "windows-31j" => "shift_jis",
            "cp936" | "ms936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            name => name,
        };
        let pairs = match name {
            _ if name.contains("gb") || name.contains("big5") => Pairs::Chinese,
            _ if name.contains("sjis") || name.contains("shift") => Pairs::ShiftJis,
            _ => Pairs::None,
        };
        Ok(Self {
            pairs,
            #[cfg(feature = "charsets")]
            encoding: encoding_rs::Encoding::for_label(name.as_bytes())
                .filter(|encoding| encoding.is_ascii_compatible())
                .ok_or_else(|| ParseError::new(label, "a charset such as gbk or windows-1251"))?,
        })
    }
}

/// Latin-1 takes any bytes, so it is what stands in for an encoding that nobody states.
pub(crate) fn utf8_or_latin1(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.iter().copied().map(char::from).collect::<String>().into(),
    }
}

/// A file's text, without a byte-order mark: UTF-8, UTF-16 with a mark, or else Latin-1.
///
/// Latin-1 takes any bytes, so names in another encoding come out garbled and the moves whole.
///
/// ```
/// assert_eq!(grid_formats::decode(b"Jos\xe9"), "José");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8_or_latin1(rest),
    }
}
