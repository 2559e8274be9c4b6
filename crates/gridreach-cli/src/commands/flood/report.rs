//! What `flood` found, as JSON and as a summary.

use crate::chart;
use crate::grid_args::GridInfo;
use crate::summary::{Summary, counted};
use gridreach::{AnyGrid, Flood, Samples, Value, Volume, Voxel};
use serde_json::json;

#[derive(Default)]
pub struct Report {
    /// The level that was asked about.
    pub level: Option<Value>,
    /// How many sources there are, if any were given.
    pub sources: Option<usize>,
    pub from_edge: bool,
    pub best: Best,
    pub land: Land,
    /// The water at the level, or without one in the filled sinks.
    pub water: Option<Water>,
}

/// What the pass over all levels found.
#[derive(Default)]
pub struct Best {
    pub level: Option<Value>,
    count: usize,
    chart: String,
}

/// What stays dry at one level.
#[derive(Default)]
pub struct Land {
    pub regions: usize,
    pub cells: usize,
}

/// The cells with some depth of water over them.
#[derive(Default)]
pub struct Water {
    cells: usize,
    pub deepest: f32,
    pub deepest_cell: Option<Voxel>,
    /// The sum of the depths, times the size of a cell.
    volume: f64,
}

impl Best {
    pub fn of(flood: &Flood, heights: &Volume, wants_chart: bool) -> Self {
        let chart = if wants_chart { chart(flood, heights) } else { String::new() };
        Self { level: flood.best_level(), count: flood.best_count(), chart }
    }
}

impl Water {
    pub fn of(depths: &[f32], info: &GridInfo) -> Self {
        let (mut water, mut deepest_index) = (Self::default(), None);
        for (index, &depth) in depths.iter().enumerate().filter(|(_, depth)| **depth > 0.0) {
            water.cells += 1;
            water.volume += f64::from(depth);
            if depth > water.deepest {
                (water.deepest, deepest_index) = (depth, Some(index));
            }
        }
        water.deepest_cell = deepest_index.map(|index| info.shape.voxel(index));
        water.volume *= info.cell_measure();
        water
    }

    fn words(&self) -> String {
        // Depths are float32, so more digits than theirs would be noise.
        let volume = if self.volume < 1e7 {
            (self.volume as f32).to_string()
        } else {
            format!("{:.0}", self.volume)
        };
        format!("{}, at most {} deep; volume {volume}", counted(self.cells, "cell"), self.deepest)
    }
}

impl Report {
    pub fn json(&self) -> serde_json::Value {
        let Self { best, land, .. } = self;
        let mut answer = match self.level {
            Some(level) => {
                json!({"level": number(level), "count": land.regions, "dry": land.cells})
            }
            None => json!({"best_level": best.level.map(number), "best_count": best.count}),
        };
        if let Some(water) = &self.water {
            answer["submerged"] = water.cells.into();
            answer["deepest"] = number(water.deepest.into());
            answer["volume"] = number(water.volume.into());
        }
        answer
    }

    pub fn summary(&self, heights: &Volume) -> Summary {
        let with_water = |level: Option<Value>| {
            level.map_or("no water".into(), |level| {
                format!("the water at {}", shown(level, heights))
            })
        };
        let summary = match (self.level, &self.water) {
            (Some(_), water) => {
                let regions = counted(self.land.regions, "dry region");
                let summary = Summary::new(format!("{regions} with {}", with_water(self.level)))
                    .line("dry", counted(self.land.cells, "cell"));
                water
                    .iter()
                    .fold(summary, |summary, water| summary.line("submerged", water.words()))
            }
            (None, Some(sinks)) => Summary::new(format!("The sinks hold {}", sinks.words())),
            (None, None) => {
                let regions = counted(self.best.count, "dry region");
                Summary::new(format!("At most {regions}, with {}", with_water(self.best.level)))
            }
        };
        let fills_sinks = self.level.is_none() && self.water.is_some();
        match self.sources {
            Some(count) => {
                summary.line("water", format!("comes in from {}", counted(count, "source")))
            }
            None if self.from_edge || fills_sinks => {
                summary.line("water", "comes in from the border and from missing cells")
            }
            None if self.level.is_some() => {
                summary.line("water", "covers every cell at or below the level")
            }
            None => summary,
        }
    }

    pub fn chart(&self) -> &str {
        &self.best.chart
    }
}

/// The regions against the level, unless there are too few steps to show.
fn chart(flood: &Flood, heights: &Volume) -> String {
    let (without_water, changes) = flood.changes();
    let mut finite =
        changes.clone().map(|(level, _)| level).filter(|level| level.to_f64().is_finite());
    let (Some(low), Some(high)) = (finite.next(), finite.next_back()) else { return String::new() };
    let ends = [low, high].map(|level| (level.to_f64(), shown(level, heights)));
    let changes = changes.map(|(level, count)| (level.to_f64(), count));
    format!("\n{}", chart::steps(without_water, changes, ends, "dry regions by water level"))
}

/// The shortest text that means this level in this grid.
fn shown(level: Value, heights: &Volume) -> String {
    match (level, heights.stacked().samples()) {
        (Value::Float(level), Samples::F32(_)) => {
            format!("{:?}", level as f32).trim_end_matches(".0").into()
        }
        _ => level.to_string(),
    }
}

/// The exact level as a JSON number. JSON has no infinity, so that is written as 1e999, which
/// readers parse as infinity.
fn number(level: Value) -> serde_json::Value {
    serde_json::from_str(&level.to_string().replace("inf", "1e999")).unwrap_or_default()
}
