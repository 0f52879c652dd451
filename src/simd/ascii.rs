/// The first `len` bytes of `buffer` as text, or nothing if the buffer is not all ASCII.
///
/// Checking the whole buffer is a few vector instructions with no loop, unlike UTF-8 validation.
#[inline]
pub(crate) fn ascii_str<const N: usize>(buffer: &[u8; N], len: usize) -> &str {
    let all_bits = buffer.iter().fold(0, |bits, byte| bits | byte);
    let len = if all_bits.is_ascii() { len.min(N) } else { 0 };
    // SAFETY: the slice is empty or ASCII.
    unsafe { str::from_utf8_unchecked(&buffer[..len]) }
}
