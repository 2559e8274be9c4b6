//! The bands of a file, and the choice among them.

use gridreach_text::{Error, Hint, Result};

/// What the bands of a pixel are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bands {
    pub count: usize,
    /// The first three are red, green and blue.
    pub colour: bool,
    /// The band that says how opaque the pixel is.
    pub alpha: Option<usize>,
}

impl Bands {
    /// Grey, grey with alpha, RGB or RGBA, by the count.
    pub fn of_image(count: usize) -> Self {
        Self { count, colour: count >= 3, alpha: count.is_multiple_of(2).then(|| count - 1) }
    }

    /// Bands that are just numbers.
    pub fn plain(count: usize) -> Self {
        Self { count, colour: false, alpha: None }
    }

    /// The band, from 0, that the user's choice means; `None` for the luma.
    pub fn choose(self, band: Option<usize>) -> Result<Option<usize>> {
        match band {
            None => Ok((!self.colour).then_some(0)),
            Some(band) if (1..=self.count).contains(&band) => Ok(Some(band - 1)),
            Some(band) => Err(Error::new(format!("there is no band {band}")).with_help(
                Hint::default()
                    .option("band")
                    .text(format!(" counts from 1, and this file has {}", self.count)),
            )),
        }
    }

    /// A note if the user made no choice, and the default leaves out bands, which are called `noun`.
    pub fn left_out(self, asked: Option<usize>, noun: &str) -> Option<Hint> {
        let (used, what) = match self.colour {
            true => (3, format!("the colours among {} {noun}s were", self.count)),
            false => (1, format!("{noun} 1 of {} was", self.count)),
        };
        (asked.is_none() && self.count > used + usize::from(self.alpha.is_some())).then(|| {
            Hint::from(format!("only {what} read; ")).option("band").text(" picks another")
        })
    }

    /// What the summary says about a choice.
    pub fn describe(self, chosen: Option<usize>) -> Option<String> {
        match chosen {
            None => Some("value = luma".into()),
            Some(0) if self.count == 1 + usize::from(self.alpha.is_some()) => None,
            Some(band) => Some(format!("band {} of {}", band + 1, self.count)),
        }
    }
}
