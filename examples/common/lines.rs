//! Lines of text in UTF-8, UTF-16 or Windows-1252, ended by LF, CRLF or CR.

use std::io::{self, BufRead};

/// The lines of `input`, each given as soon as it has ended, so that a program can converse over a pipe.
pub(crate) fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut reader = LineReader {
        input,
        encoding: Encoding::Unknown,
        after_return: false,
    };
    std::iter::from_fn(move || reader.next_line().transpose())
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

struct LineReader<R> {
    input: R,
    encoding: Encoding,
    /// The last line ended in CR, so an LF now belongs to it.
    after_return: bool,
}

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old Windows programs end a file with Ctrl-Z.
const END_OF_FILE_MARK: char = '\u{1a}';

impl<R: BufRead> LineReader<R> {
    fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut units = Vec::new();
        while let Some(unit) = self.next_unit()? {
            let after_return = std::mem::replace(&mut self.after_return, unit == u16::from(b'\r'));
            match u8::try_from(unit) {
                Ok(b'\n') if after_return => {}
                Ok(b'\n' | b'\r') => return Ok(Some(self.decode(&units))),
                _ => units.push(unit),
            }
        }
        Ok(Some(self.decode(&units)).filter(|line| !line.is_empty()))
    }

    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        if let Encoding::Unknown = self.encoding {
            // Without a byte order mark, UTF-16 shows by the zero half of a first character in ASCII.
            self.encoding = match self.input.fill_buf()? {
                [0xff, 0xfe, ..] | [1..0x80, 0, _, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] | [0, 1..0x80, 0, ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Bytes,
            };
        }
        let Some(first) = self.next_byte()? else {
            return Ok(None);
        };
        Ok(Some(match self.encoding {
            Encoding::Utf16(join) => join([first, self.next_byte()?.unwrap_or(0xff)]),
            _ => first.into(),
        }))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.input.fill_buf()?.first().copied();
        self.input.consume(byte.iter().len());
        Ok(byte)
    }

    fn decode(&self, units: &[u16]) -> String {
        let line = match self.encoding {
            Encoding::Utf16(_) => String::from_utf16_lossy(units),
            _ => String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).unwrap_or_else(
                |error| {
                    error
                        .as_bytes()
                        .iter()
                        .map(|&byte| windows_1252(byte))
                        .collect()
                },
            ),
        };
        line.trim_start_matches(BYTE_ORDER_MARK)
            .trim_end_matches(END_OF_FILE_MARK)
            .to_owned()
    }
}

/// Of the places where this code page leaves Latin-1, only the dashes can be part of a FEN or a move.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x96 => '–',
        0x97 => '—',
        _ => byte.into(),
    }
}
