//! Lines of text in any common encoding, ended by LF, CRLF or CR.

use std::io::{self, BufRead, BufReader};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old Windows programs end a file with Ctrl-Z.
const END_OF_FILE_MARK: char = '\u{1a}';

/// The lines of `input`, each given as soon as it has ended, so that a program can converse over a pipe.
pub(crate) fn lines<'a>(input: impl BufRead + 'a) -> impl Iterator<Item = io::Result<String>> {
    let mut reader = LineReader {
        input: Box::new(input),
        has_begun: false,
        after_return: false,
    };
    std::iter::from_fn(move || reader.next_line().transpose())
}

struct LineReader<'a> {
    input: Box<dyn BufRead + 'a>,
    has_begun: bool,
    /// The last line ended in CR, so an LF now belongs to it.
    after_return: bool,
}

impl LineReader<'_> {
    fn next_line(&mut self) -> io::Result<Option<String>> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.follow_byte_order_mark()?;
        }
        let mut line = Vec::new();
        while let Some(&byte) = self.input.fill_buf()?.first() {
            self.input.consume(1);
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => return Ok(Some(text(&line))),
                _ => line.push(byte),
            }
        }
        Ok(Some(text(&line)).filter(|line| !line.is_empty()))
    }

    fn follow_byte_order_mark(&mut self) -> io::Result<()> {
        // The decoder would do this itself, but it waits for three bytes, and a first line may be shorter.
        let Some((encoding, _)) = Encoding::for_bom(self.input.fill_buf()?) else {
            return Ok(());
        };
        let bytes = std::mem::replace(&mut self.input, Box::new(io::empty()));
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .build(bytes);
        self.input = Box::new(BufReader::new(decoded));
        Ok(())
    }
}

fn text(line: &[u8]) -> String {
    let guess = |_| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(line, true);
        // A Western domain, so that a lone accent is not taken for another script.
        let encoding = detector.guess(Some(b"fr"), Utf8Detection::Deny);
        encoding.decode_without_bom_handling(line).0
    };
    str::from_utf8(line)
        .map_or_else(guess, Into::into)
        .trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches(END_OF_FILE_MARK)
        .to_owned()
}
