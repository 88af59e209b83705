//! The tokeniser's input. It spends most of its time looking for the next of a few delimiters, which
//! is done here sixteen bytes at a time, in a form that the compiler turns into vector code.

use std::convert::Infallible;

use html5gum::Reader;

pub struct ByteSource<'a>(pub &'a [u8]);

impl Reader for ByteSource<'_> {
    type Error = Infallible;

    #[inline(always)]
    fn read_byte(&mut self) -> Result<Option<u8>, Infallible> {
        Ok(self.0.split_off_first().copied())
    }

    #[inline(always)]
    fn try_read_string(&mut self, wanted: &[u8], case_sensitive: bool) -> Result<bool, Infallible> {
        let Some((start, rest)) = self.0.split_at_checked(wanted.len()) else { return Ok(false) };
        let is_there =
            if case_sensitive { start == wanted } else { start.eq_ignore_ascii_case(wanted) };
        if is_there {
            self.0 = rest;
        }
        Ok(is_there)
    }

    /// One delimiter, or all that comes before the next.
    #[inline(always)]
    fn read_until<'b>(
        &'b mut self,
        delimiters: &[u8],
        _: &'b mut [u8; 4],
    ) -> Result<Option<&'b [u8]>, Infallible> {
        let is_delimiter = |byte: &u8| delimiters.iter().fold(false, |is, it| is | (it == byte));
        let Some(first) = self.0.first() else { return Ok(None) };
        let length = if is_delimiter(first) { 1 } else { find(self.0, delimiters) };
        Ok(self.0.split_off(..length))
    }
}

#[inline(always)]
fn find(bytes: &[u8], delimiters: &[u8]) -> usize {
    let (chunks, rest) = bytes.as_chunks::<16>();
    for (index, chunk) in chunks.iter().enumerate() {
        let mut hits = [0_u8; 16];
        for delimiter in delimiters {
            for (hit, byte) in hits.iter_mut().zip(chunk) {
                *hit |= if byte == delimiter { 0xff } else { 0 };
            }
        }
        let hits = u128::from_le_bytes(hits);
        if hits != 0 {
            return index * 16 + hits.trailing_zeros() as usize / 8;
        }
    }
    chunks.len() * 16 + rest.iter().position(|byte| delimiters.contains(byte)).unwrap_or(rest.len())
}
