//! From bytes to text, and back.

use alloc::borrow::Cow;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use core::str::FromStr;
use encoding_rs::Encoding;
use grid_core::text::{self, ParseError};

/// The encoding of a file, parsed from a label such as `gbk` or `shift_jis`.
///
/// ```
/// let charset: grid_formats::Charset = "latin1".parse()?;
/// assert_eq!(charset.decode(b"Jos\xe9"), "José");
/// # Ok::<(), grid_core::text::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Charset(&'static Encoding);

impl Charset {
    /// UTF-8.
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);

    /// The charset that `chardetng` names for some pieces of one file.
    pub fn detect<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Self {
        // The detector is slow, and more text than this changes no guess.
        const SAMPLE: usize = 1 << 18;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let lines = pieces.into_iter().flat_map(|piece| piece.split(|&byte| byte == b'\n'));
        let mut room = SAMPLE;
        for line in lines.filter(|line| !line.is_ascii()) {
            let start = Encoding::ascii_valid_up_to(line).saturating_sub(64);
            let line = &line[start..line.len().min(start + room)];
            detector.feed(line, false);
            room -= line.len();
            if room == 0 {
                break;
            }
            detector.feed(b"\n", false);
        }
        Self(detector.guess(None, Utf8Detection::Allow))
    }

    /// The text that some bytes spell.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// The bytes that spell a text. A character that the charset lacks becomes `&#NUMBER;`.
    pub fn encode(self, text: &str) -> Cow<'_, [u8]> {
        self.0.encode(text).0
    }
}

impl FromStr for Charset {
    type Err = ParseError;

    fn from_str(label: &str) -> Result<Self, ParseError> {
        let clean = text::normalize(label);
        // Windows' and Python's names, which the web's standard lacks.
        let name = match clean.as_str() {
            "cp932" => "shift_jis",
            "cp936" | "ms936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            name => name,
        };
        Encoding::for_label(name.as_bytes())
            .filter(|encoding| encoding.is_ascii_compatible())
            .map(Self)
            .ok_or_else(|| ParseError::new(label, "a charset such as gbk or windows-1251"))
    }
}

/// A file's text, in the encoding of its byte-order mark or else the one that is detected.
///
/// ```
/// assert_eq!(grid_formats::decode(b"Jos\xe9"), "José");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    crate::Source::new(bytes).text()
}
