//! Encodings, and input that is no list at all.

use proptest::prelude::*;

use super::*;

/// Hands over a byte at a time, so that every boundary falls between two reads.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn encodings_and_line_ends() {
    for (mark, end) in [("\u{feff}", "\r\n"), ("\u{feff}", "\r"), ("\u{feff}", "\n")] {
        let text = format!("{mark}My 🗼{end}{}{end}A → C", listing("{f} → {t}", "A,B,C", end));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            let playthrough = read_from(Trickle(&bytes), classic(3), "").unwrap().playthrough;
            assert_eq!((playthrough.made, playthrough.illegal.unwrap().place.line), (7, 9));
        }
    }
}

#[test]
fn unmarked_utf16_is_refused_by_name_and_latin_1_is_read() {
    let text = listing("Move disk {d} from {f} to {t}", "A,B,C", "\r\n");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
        assert!(summary(read_from(&bytes[..], classic(3), "")).contains("UTF-16"));
    }
    let french = listing("Déplacé de {f} à {t}", "A,B,C", "\n");
    let latin_1: Vec<u8> = french.chars().map(|symbol| symbol as u8).collect();
    assert_eq!(summary(read_from(&latin_1[..], classic(3), "")), "optimal 7");
}

#[test]
fn binary_endless_and_hostile_input_get_clear_answers() {
    assert!(outcome("\x7fELF\x02\x01\x01\0\0").contains("binary"));
    assert!(summary(read_from(std::io::repeat(0), classic(3), "")).contains("binary"));
    assert!(!outcome("A -> D \x1b]0;title\x07 \u{9b}").contains(char::is_control));

    struct Endless;
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            buffer.iter_mut().zip(b"A B\n".iter().cycle()).for_each(|(byte, next)| *byte = *next);
            Ok(buffer.len())
        }
    }
    assert_eq!(summary(read_from(std::io::BufReader::new(Endless), classic(3), "")), "illegal 1");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes in prop::collection::vec(prop_oneof![1..=255_u8, any::<u8>()], 0..200)) {
        if let Err(refusal) = read_from(&bytes[..], classic(3), "") {
            prop_assert!(!refusal.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn arbitrary_words_never_panic(
        text in "(A|c|D|[0-4]|99999999999999999999|from|to|disk|disks|rod|first|0th|source|AC|→|\\{|\\}|->|<-|[]\\[,:.#(-]| | |\n){0,40}",
    ) {
        if let Ok(Checked { playthrough, .. }) = read_from(text.as_bytes(), classic(3), "") {
            prop_assert!(playthrough.made > 0 || playthrough.illegal.is_some());
        }
    }
}
