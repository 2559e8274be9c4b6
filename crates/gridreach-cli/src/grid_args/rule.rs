//! Which cells are selected.

use gridreach::{Control, VolumeMask};
use gridreach_io::raster::{self, Raster, Role};
use gridreach_text::Result;

const HEADING: &str = "Selecting cells (default: non-zero)";

#[derive(clap::Args)]
pub struct CellRule {
    /// Cells strictly above V
    #[arg(long, value_name = "V", allow_hyphen_values = true, help_heading = HEADING)]
    above: Option<String>,

    /// Cells strictly below V
    #[arg(long, value_name = "V", allow_hyphen_values = true, help_heading = HEADING)]
    below: Option<String>,

    /// Cells equal to one of these numbers, or characters in a character grid
    #[arg(long, value_name = "V[,V...]", allow_hyphen_values = true, help_heading = HEADING)]
    #[arg(conflicts_with_all = ["above", "below"])]
    equal: Vec<String>,
}

impl CellRule {
    pub fn is_given(&self) -> bool {
        self.above.is_some() || self.below.is_some() || !self.equal.is_empty()
    }

    /// The selected cells, and the rule in words.
    pub fn select(
        &self,
        raster: &Raster,
        role: Role,
        control: &Control,
    ) -> Result<(VolumeMask, String)> {
        let (above, below) = (self.above.as_deref(), self.below.as_deref());
        raster::CellRule { above, below, equal: items(&self.equal) }.select(raster, role, control)
    }
}

/// The items of lists with commas between them. A comma alone is the character.
pub fn items(lists: &[String]) -> Vec<&str> {
    lists
        .iter()
        .flat_map(|list| if list == "," { vec![&**list] } else { list.split(',').collect() })
        .collect()
}
