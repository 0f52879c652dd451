/// The first `len` bytes of `buffer` as text, or nothing if the buffer is not all ASCII.
///
/// Checking the whole buffer is a few vector instructions with no loop, unlike UTF-8 validation.
#[inline]
pub(crate) fn ascii_str<const N: usize>(buffer: &[u8; N], len: usize) -> &str {
    const { assert!(N.is_multiple_of(8)) };
    let all_bits = buffer
        .as_chunks::<8>()
        .0
        .iter()
        .fold(0, |bits, word| bits | u64::from_ne_bytes(*word));
    let len = if all_bits & u64::from_ne_bytes([0x80; 8]) == 0 {
        len.min(N)
    } else {
        0
    };
    // SAFETY: the slice is empty or ASCII.
    unsafe { str::from_utf8_unchecked(&buffer[..len]) }
}
