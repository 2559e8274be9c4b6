//! The ground that a path or a spread crosses: which cells are open, and what each costs.

use super::info::GridInfo;
use super::rule::CellRule;
use super::spacing::CellSize;
use crate::session::Session;
use crate::summary::{Summary, counted};
use gridreach::internal::looks_like_costs;
use gridreach::{
    AnyGrid, AnyMask, CostMap, CostOptions, CostRule, DistanceOptions, Grid, Neighbours, Samples,
    Selection, Shape, Spacing, Volume, VolumeMask,
};
use gridreach_io::raster::{Cells, Prices, Raster, Role};
use gridreach_text::{Error, Hint, Result};

pub const HEADING: &str = "Costs (default: every open cell alike)";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("priced").args(["costs", "cost"]).multiple(true))]
pub struct GroundArgs {
    /// Each cell's value is its cost; 0 is free, and infinite and missing cells are closed
    #[arg(long, help_heading = HEADING)]
    costs: bool,

    /// The cost of each class or character; the others are closed
    #[arg(long, value_name = "VALUE=COST[,...]", allow_hyphen_values = true, help_heading = HEADING)]
    cost: Vec<Prices>,

    /// A step costs its length times the mean of its two cells, or times the cell entered
    /// [default: mean]
    #[arg(long, value_enum, requires = "priced", help_heading = HEADING)]
    rule: Option<Rule>,

    /// Let a diagonal step pass closed cells
    #[arg(long, help_heading = HEADING)]
    cut_corners: bool,

    /// Close the cells within R of a closed one, in the units of the spacing
    #[arg(long, value_name = "R", value_parser = not_negative, allow_hyphen_values = true)]
    radius: Option<f64>,

    #[command(flatten)]
    pub size: CellSize,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Rule {
    #[default]
    Mean,
    Enter,
}

pub fn not_negative(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|number| *number >= 0.0).ok_or("it is a number, 0 or more")
}

/// The open cells of a raster.
pub struct Ground {
    pub open: VolumeMask,
    /// The rule that chose them, in words for the summary.
    pub words: String,
    /// The costs, if they are not the raster's own values.
    priced: Option<Vec<f64>>,
}

impl Ground {
    pub fn costs<'a>(&'a self, raster: &'a Raster) -> Result<Volume<'a>> {
        let Some(priced) = &self.priced else { return raster.volume() };
        volume_of(&priced[..], raster.shape())
    }
}

impl GroundArgs {
    pub fn has_costs(&self) -> bool {
        self.costs || !self.cost.is_empty()
    }

    pub fn cuts_corners(&self) -> bool {
        self.cut_corners
    }

    /// Selects the cells that have a cost and pass `rule`. `has_markers` says that some values mark
    /// ends or sources, in which case differing values do not suggest a map of costs.
    pub fn select(
        &self,
        rule: &CellRule,
        raster: &Raster,
        has_markers: bool,
        session: &Session,
    ) -> Result<Ground> {
        let control = &session.control;
        if !self.has_costs() {
            let is_plain = !rule.is_given() && !has_markers && raster.cells == Cells::Numbers;
            if is_plain && looks_like_costs(raster.volume()?.stacked(), control)? {
                let note =
                    "every cell that is not 0 was taken as open and alike, whatever its value; ";
                session.add_notes([&Hint::from(note)
                    .switch("costs")
                    .text(" takes the values as costs")]);
            }
            let (open, words) = rule.select(raster, Role::Open, control)?;
            return Ok(Ground { open, words, priced: None });
        }
        let mut ground = if !self.cost.is_empty() {
            let prices: Prices = self.cost.iter().cloned().collect();
            let (costs, open) = prices.apply(raster, control)?;
            Ground { open, words: format!("priced as {prices}"), priced: Some(costs) }
        } else if raster.cells == Cells::Numbers {
            let open = raster.volume()?.select(&Selection::Below(f64::INFINITY.into()), control)?;
            Ground { open, words: "those with a finite cost".into(), priced: None }
        } else {
            return Err(Error::new("--costs needs numbers, and these cells are characters")
                .with_help("price them, as in --cost '.=1,S=3'"));
        };
        if rule.is_given() {
            let (selected, words) = rule.select(raster, Role::Open, control)?;
            ground.open.intersect(&selected)?;
            ground.words += &format!(", and {words}");
        }
        Ok(ground)
    }

    /// Closes the cells within the radius of a closed one.
    pub fn keep_clear(
        &self,
        ground: &mut Ground,
        info: &GridInfo,
        session: &Session,
    ) -> Result<()> {
        let Some(radius) = self.radius else { return Ok(()) };
        let options = DistanceOptions::new().with_spacing(info.spacing_for_lengths(session));
        let clearance = gridreach::distance(&ground.open, &options, &session.control)?;
        // The margin absorbs rounding, so that three cells of 0.1 count as within 0.3.
        let beyond = Selection::Above((radius * (1.0 + f64::from(f32::EPSILON))).into());
        let open =
            volume_of(clearance.distances(), info.shape)?.select(&beyond, &session.control)?;
        let closed = counted(ground.open.count() - open.count(), "cell");
        ground.words += &format!(", less {closed} within {radius} of a closed one");
        ground.open = open;
        Ok(())
    }

    /// The spacing that steps are measured in. Without costs, the file's spacing is ignored and
    /// only `--spacing` counts.
    pub fn spacing(&self, info: &GridInfo, session: &Session) -> Option<Spacing> {
        (self.has_costs() || self.size.is_given()).then(|| info.spacing_for_lengths(session))
    }

    pub fn cost_map(
        &self,
        ground: &Ground,
        raster: &Raster,
        (neighbours, spacing): (Neighbours, Option<Spacing>),
        session: &Session,
    ) -> Result<CostMap> {
        let options = CostOptions::new()
            .with_connectivity(neighbours)
            .with_spacing(spacing.unwrap_or_default())
            .with_cut_corners(self.cut_corners)
            .with_rule(match self.rule.unwrap_or_default() {
                Rule::Mean => CostRule::Mean,
                Rule::Enter => CostRule::Enter,
            });
        if !self.has_costs() {
            return Ok(CostMap::uniform(&ground.open, &options, &session.control)?);
        }
        let mut costs = ground.costs(raster)?.into_stacked();
        if ground.open.count() < raster.shape().cells() {
            let mut closed = ground.open.stacked().clone();
            closed.invert();
            costs = costs.with_missing(closed)?;
        }
        let costs = Volume::from_stacked(costs, raster.shape())?;
        CostMap::new(&costs, &options, &session.control).map_err(|error| match error {
            gridreach::Error::Invalid(_) => Error::from(error)
                .with_help("if that value marks a closed cell, say so with --nodata V"),
            _ => error.into(),
        })
    }

    /// Adds what a step costs, if there are costs.
    pub fn describe(&self, summary: Summary) -> Summary {
        match self.rule.unwrap_or_default() {
            _ if !self.has_costs() => summary,
            Rule::Mean => {
                summary.line("a step costs", "its length times the mean of its two cells")
            }
            Rule::Enter => summary.line("a step costs", "its length times the cell entered"),
        }
    }
}

fn volume_of<'a>(values: impl Into<Samples<'a>>, shape: Shape) -> Result<Volume<'a>> {
    Ok(Volume::from_stacked(Grid::new(values, shape.stacked_rows(), shape.cols())?, shape)?)
}
