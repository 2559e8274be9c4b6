//! Costs for the classes or the characters of a map.

use super::model::Raster;
use gridreach::internal::filled;
use gridreach::{AnyMask, Control, Selection, VolumeMask};
use gridreach_text::{Error, Result, escape};
use std::fmt;
use std::str::FromStr;

/// Cell values in the user's words, each with its cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Prices(Vec<(String, f64)>);

/// Reads `VALUE=COST,VALUE=COST`. A value has at least one character, which may be `=` or a comma.
impl FromStr for Prices {
    type Err = String;

    fn from_str(mut text: &str) -> Result<Self, String> {
        let mut prices = Vec::new();
        loop {
            let sign = text.char_indices().skip(1).find(|&(_, character)| character == '=');
            let (value, rest) =
                text.split_at(sign.ok_or("each price is VALUE=COST, as in 1=0.5,2=3")?.0);
            let (cost, rest) = rest[1..].split_once(',').unwrap_or((&rest[1..], ""));
            let Some(cost) = cost.trim().parse().ok().filter(|cost| *cost >= 0.0) else {
                return Err(format!("a cost is a number, 0 or more, not {}", escape::quoted(cost)));
            };
            // A lone space is a character in some maps. Other spaces are only padding around a
            // comma.
            prices.push((if value.trim().is_empty() { value } else { value.trim() }.into(), cost));
            if rest.is_empty() {
                return Ok(Self(prices));
            }
            text = rest;
        }
    }
}

impl FromIterator<Self> for Prices {
    fn from_iter<I: IntoIterator<Item = Self>>(lists: I) -> Self {
        Self(lists.into_iter().flat_map(|list| list.0).collect())
    }
}

impl fmt::Display for Prices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let price = |(value, cost): &(String, f64)| format!("{}={cost}", escape::terminal(value));
        f.write_str(&self.0.iter().map(price).collect::<Vec<_>>().join(", "))
    }
}

impl Prices {
    /// The cost of each cell, and the cells that have a finite price. The other cells get the
    /// lowest price, in case one of them is opened later as a start or a goal.
    pub fn apply(&self, raster: &Raster, control: &Control) -> Result<(Vec<f64>, VolumeMask)> {
        let (cells, shape) = (raster.volume()?, raster.shape());
        let lowest = self.0.iter().map(|price| price.1).fold(f64::INFINITY, f64::min);
        let (mut costs, mut open) = (filled(shape.cells(), lowest)?, VolumeMask::new(shape)?);
        let mut seen = Vec::new();
        for (text, cost) in &self.0 {
            let value = raster.value_of("cost", text)?;
            if seen.contains(&value.to_f64()) {
                return Err(Error::new(format!("{} has two prices", escape::quoted(text))));
            }
            seen.push(value.to_f64());
            if cost.is_finite() {
                let class = cells.select(&Selection::Equal(vec![value]), control)?;
                class
                    .stacked()
                    .cells()
                    .for_each(|at| costs[at.row * shape.cols() + at.col] = *cost);
                open.add(&class)?;
            }
        }
        Ok((costs, open))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_character_can_have_a_price() {
        let prices: Prices = ".=1, S=2.5,,=3,==4, =5,-7=inf".parse().unwrap();
        let expected =
            [(".", 1.0), ("S", 2.5), (",", 3.0), ("=", 4.0), (" ", 5.0), ("-7", f64::INFINITY)];
        assert_eq!(prices.0, expected.map(|(value, cost)| (value.to_owned(), cost)));
        for bad in ["", "1", "=1", "1=", "1=-2", "1=nan", "1=2,3"] {
            assert!(bad.parse::<Prices>().is_err(), "{bad}");
        }
    }
}
