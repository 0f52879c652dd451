//! The clock, the console, the arguments and the data: from the operating system, or from `wasm.mjs`.

pub use imp::{arguments, now, read, say, variable};

#[cfg(not(target_arch = "wasm32"))]
mod imp {
    use std::{
        env, fs,
        sync::LazyLock,
        time::{Duration, Instant},
    };

    /// The time since some fixed moment.
    pub fn now() -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    /// Prints a line.
    pub fn say(line: &str) {
        println!("{line}");
    }

    pub fn arguments() -> Vec<String> {
        env::args().skip(1).collect()
    }

    /// An environment variable.
    pub fn variable(name: &str) -> Option<String> {
        env::var(name).ok()
    }

    pub fn read(path: &str) -> Vec<u8> {
        fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}"))
    }
}

#[cfg(target_arch = "wasm32")]
mod imp {
    use std::time::Duration;

    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
        /// Sends a request, which is a word, a space and any text. Gives the length of the answer.
        fn request(text: *const u8, len: usize) -> usize;
        /// Copies the last answer.
        fn copy_answer(to: *mut u8);
    }

    fn ask(word: &str, text: &str) -> Vec<u8> {
        let text = format!("{word} {text}");
        // SAFETY: the host reads just that text, and writes as many bytes as it announced.
        unsafe {
            let mut answer = vec![0; request(text.as_ptr(), text.len())];
            copy_answer(answer.as_mut_ptr());
            answer
        }
    }

    fn ask_text(word: &str, text: &str) -> String {
        String::from_utf8(ask(word, text)).expect("the host sends UTF-8")
    }

    pub fn now() -> Duration {
        Duration::from_secs_f64(milliseconds() / 1e3)
    }

    pub fn say(line: &str) {
        ask("say", line);
    }

    pub fn arguments() -> Vec<String> {
        ask_text("arguments", "")
            .lines()
            .map(String::from)
            .collect()
    }

    pub fn variable(name: &str) -> Option<String> {
        Some(ask_text("variable", name)).filter(|value| !value.is_empty())
    }

    pub fn read(path: &str) -> Vec<u8> {
        ask("read", path)
    }
}
