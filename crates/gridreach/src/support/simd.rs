//! The choice of instruction set, and the macro that compiles a kernel once for each.

use fearless_simd::Level;
use std::fmt;
use std::sync::OnceLock;

/// A set of vector instructions that this machine has.
///
/// The default is the widest one, unless the environment variable `GRIDREACH_SIMD` names another
/// (`avx2`, say); `off` forces the portable path.
#[derive(Clone, Copy)]
pub struct InstructionSet {
    name: &'static str,
    pub(crate) level: Level,
}

impl InstructionSet {
    /// Every set that this machine can run, from the portable one to the widest.
    pub fn available() -> Vec<Self> {
        let levels = [
            ("portable", Some(Level::fallback())),
            #[cfg(target_arch = "x86_64")]
            ("avx2", Level::new().as_avx2().map(Level::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("avx512", Level::new().as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "aarch64")]
            ("neon", Level::new().as_neon().map(Level::Neon)),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// `"portable"`, `"avx2"`, `"avx512"` or `"neon"`.
    pub fn name(self) -> &'static str {
        self.name
    }
}

impl Default for InstructionSet {
    fn default() -> Self {
        static CHOSEN: OnceLock<InstructionSet> = OnceLock::new();
        *CHOSEN.get_or_init(|| {
            let sets = Self::available();
            let wanted = std::env::var("GRIDREACH_SIMD").unwrap_or_default().to_ascii_lowercase();
            let wanted = if wanted == "off" { "portable" } else { &wanted };
            sets[sets.iter().position(|set| set.name == wanted).unwrap_or(sets.len() - 1)]
        })
    }
}

impl fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Evaluates `$body` with `$simd` bound to the control's instruction set. Only code that is inlined
/// into the body gets that set's instructions, so kernels are `#[inline(always)]`, and a closure that
/// uses vectors must be too. `bench/run` checks that none was left out.
///
/// Unlike `fearless_simd::dispatch!` it leaves out the SSE levels, which would double the build time.
macro_rules! dispatch {
    ($control:expr, $simd:pat => $body:expr) => {
        match $control.instruction_set().level {
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx512(token) => $crate::support::simd::dispatch!(@run token, $simd => $body),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx2(token) => $crate::support::simd::dispatch!(@run token, $simd => $body),
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon(token) => $crate::support::simd::dispatch!(@run token, $simd => $body),
            _ => $crate::support::simd::dispatch!(@run fearless_simd::Fallback::new(), $simd => $body),
        }
    };
    (@run $token:expr, $simd:pat => $body:expr) => {{
        let token = $token;
        let $simd = token;
        fearless_simd::Simd::vectorize(token, #[inline(always)] || $body)
    }};
}
pub(crate) use dispatch;
