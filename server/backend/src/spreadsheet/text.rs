//! A saved file as a stream of text in which every line ends in `\n`.

use std::io::{self, Cursor, Read};

use super::error::{IMPORT_BYTES, SheetError, TOP_BYTES};

pub(super) struct SheetText<R> {
    decoded: R,
    is_after_return: bool,
}

impl<R: Read> SheetText<R> {
    pub fn of(file: R) -> io::Result<SheetText<impl Read>> {
        let (mut file, mut start) = (Limited { file, read: 0 }, Vec::new());
        file.by_ref().take(TOP_BYTES).read_to_end(&mut start)?;
        let decoded = extract::file_text(&start, Cursor::new(start.clone()).chain(file));
        Ok(SheetText { decoded: decoded.chain(&b"\n"[..]), is_after_return: false })
    }
}

impl<R: Read> Read for SheetText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (read, mut kept) = (self.decoded.read(buffer)?, 0);
            for at in 0..read {
                let byte = buffer[at];
                match (byte, std::mem::replace(&mut self.is_after_return, byte == b'\r')) {
                    (0, _) => return Err(io::Error::other(SheetError::NotText)),
                    (b'\n', true) => continue,
                    (b'\r', _) => buffer[kept] = b'\n',
                    _ => buffer[kept] = byte,
                }
                kept += 1;
            }
            if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
    }
}

struct Limited<R> {
    file: R,
    read: usize,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.file.read(buffer)?;
        self.read += read;
        if self.read > IMPORT_BYTES {
            Err(io::Error::other(SheetError::TooLarge))
        } else {
            Ok(read)
        }
    }
}
