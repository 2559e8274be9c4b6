//! One path, from a start to a goal.

use super::args::Args;
use crate::grid_args::{self, GridInfo, Ground};
use crate::json::Json;
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, rounded};
use gridreach::{AnyMask, CostRoute, Neighbours, PathFinder, PathOptions, Route, Spacing, Voxel};
use gridreach_io::Outputs;
use gridreach_io::geojson::GeoJson;
use gridreach_io::picture::{self, Picture, Slices};
use gridreach_io::raster::Raster;
use gridreach_io::route::{self, RouteFormat};
use gridreach_text::Result;
use serde_json::json;

/// A path from either finder.
enum FoundPath {
    Uniform(Route),
    Costed(CostRoute),
}

impl FoundPath {
    fn length(&self) -> f64 {
        match self {
            Self::Uniform(route) => route.length(),
            Self::Costed(route) => route.length(),
        }
    }

    fn cost(&self) -> f64 {
        match self {
            Self::Uniform(route) => route.length(),
            Self::Costed(route) => route.cost(),
        }
    }
}

/// The cells of a path; empty if there is no path.
fn cells_of(way: &Option<FoundPath>) -> impl Iterator<Item = Voxel> + Clone {
    let (cells, voxels) = match way {
        Some(FoundPath::Uniform(route)) => (route.cells(), &[][..]),
        Some(FoundPath::Costed(route)) => (&[][..], route.cells()),
        None => (&[][..], &[][..]),
    };
    cells.iter().map(|&cell| cell.into()).chain(voxels.iter().copied())
}

pub fn run(args: &Args, mut files: Outputs, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let format = args.output.as_deref().map(RouteFormat::of).transpose()?;
    let raster = args.file.read(session)?;
    let info = args.ground.size.grid_info(&raster)?;
    let neighbours = args.connectivity.unwrap_or_default();
    let connectivity = neighbours.count(info.shape)?;
    if format == Some(RouteFormat::GeoJson) {
        args.file.expect_flat("GeoJSON", &raster)?;
        session.add_notes(&GeoJson::note(info.placement.georeference.as_ref()));
    }

    let mut ground =
        args.ground.select(&args.cell_rule, &raster, args.ends.has_values(), session)?;
    let ends @ [start, _] = args.ends.find(&raster, &info, &mut ground.open, control)?;
    if !ground.open.contains(start)
        && let Some(water) = args.water(&raster, control)?.filter(|water| water.contains(start))
    {
        (ground.open, ground.words) = (water, r#""W", since the start is in the water"#.into());
    }
    let were_open = ends.map(|end| ground.open.contains(end));
    args.ground.keep_clear(&mut ground, &info, session)?;
    let obstacle = why_closed(ends, were_open, &ground, &info);
    let open_cells = std::mem::take(&mut ground.words);
    let background =
        args.picture.as_ref().map(|_| background(args, start, &ground, (&raster, &info), session));
    let background = background.transpose()?;

    let spacing = args.ground.spacing(&info, session);
    let way = find(args, ends, (ground, raster), (neighbours, spacing), &info, session)?;
    let length = way.as_ref().map(FoundPath::length);
    let cost = args.ground.has_costs().then(|| way.as_ref().map(FoundPath::cost));
    // Where `length` counts cells, the length by the file's spacing is given beside it.
    let sizes =
        info.spacing().filter(|_| spacing.is_none()).map(|it| it.on(info.shape)).transpose()?;
    let map_length = sizes.map(|sizes| length.map(|_| route::length(cells_of(&way), sizes)));
    let mut measures = json!({"length": length});
    for (key, value) in [("cost", cost), ("map_length", map_length)] {
        if let Some(value) = value {
            measures[key] = json!(value);
        }
    }

    if let Some((path, format)) = args.output.as_deref().zip(format) {
        let place = &info.placement;
        files.write(path, |sink| match format {
            RouteFormat::Csv => route::write_csv(cells_of(&way), info.shape, place, sink),
            RouteFormat::GeoJson => route::write_geojson(cells_of(&way), &measures, place, sink),
        })?;
    }
    if let Some((path, (slices, mut picture))) = args.picture.as_deref().zip(background) {
        let cells: Vec<_> = cells_of(&way).collect();
        for (line, ends) in slices.shadows(&cells).iter().zip(slices.shadows(&ends)) {
            picture::draw_route(&mut picture, (ends[0], ends[1]), line);
        }
        files.write(path, |sink| slices.frame(picture).write_png(sink, control))?;
    }
    files.commit()?;

    let json = || {
        let measures = measures.as_object().into_iter().flatten();
        let json = Json::default().with("found", way.is_some());
        let json = measures.fold(json, |json, (key, value)| json.with(key, value));
        let json = match info.shape.is_volume() {
            true => json.with_list("path", cells_of(&way).map(|at| [at.plane, at.row, at.col])),
            false => json.with_list("path", cells_of(&way).map(|at| [at.row, at.col])),
        };
        match info.placement.locator() {
            Some(place) => json.with_list(
                "xy",
                cells_of(&way).map(move |at| place.centre_of(at).collect::<Vec<_>>()),
            ),
            None => json,
        }
    };
    let summary = || {
        let [start, goal] = ends.map(|end| info.show(end));
        let cells = format!("{}, both ends included", counted(cells_of(&way).count(), "cell"));
        let mut summary = match (length.map(rounded), cost.flatten().map(rounded)) {
            (Some(length), Some(cost)) => {
                Summary::new(format!("Cost {cost} from {start} to {goal}"))
                    .line("length", length)
                    .line("path", cells)
            }
            (Some(length), None) => {
                Summary::new(format!("Length {length} from {start} to {goal}")).line("path", cells)
            }
            (None, _) => {
                let why =
                    obstacle.unwrap_or_else(|| format!("closed cells part {start} from {goal}"));
                Summary::new(format!("No path: {why}"))
            }
        };
        if let Some(length) = map_length.flatten() {
            let unit = info.placement.unit().unwrap_or("in the map's units");
            summary = summary.line("map length", format!("{} {unit}", rounded(length)));
        }
        let summary = args.ground.describe(summary).line("open cells", open_cells);
        info.describe(summary.line("connectivity", connectivity))
    };
    session.answer(args.outputs(), json, summary)?;
    Ok(Verdict::Answered)
}

/// Finds the path. A finder copies the map, so the inputs are dropped before the search needs
/// memory.
fn find(
    args: &Args,
    [start, goal]: [Voxel; 2],
    (ground, raster): (Ground, Raster),
    steps @ (neighbours, spacing): (Neighbours, Option<Spacing>),
    info: &GridInfo,
    session: &Session,
) -> Result<Option<FoundPath>> {
    let control = &session.control;
    if spacing.is_some() || args.ground.cuts_corners() || info.shape.is_volume() {
        let map = args.ground.cost_map(&ground, &raster, steps, session)?;
        drop((ground, raster));
        return Ok(map.path(start, goal, control)?.map(FoundPath::Costed));
    }
    drop(raster);
    let options = PathOptions::new().with_connectivity(grid_args::planar(neighbours, info)?);
    let finder = PathFinder::new(ground.open.stacked(), &options, control)?;
    drop(ground);
    Ok(finder.path(start.cell(), goal.cell(), control)?.map(FoundPath::Uniform))
}

/// The map without the path; of a volume, three slices through the start.
fn background(
    args: &Args,
    start: Voxel,
    ground: &Ground,
    (raster, info): (&Raster, &GridInfo),
    session: &Session,
) -> Result<(Slices, Picture)> {
    let (slices, control) =
        (Slices::new(info.shape, info.spacing(), Some(start))?, &session.control);
    let costs = args.ground.has_costs().then(|| ground.costs(raster)).transpose()?;
    let costs = costs.as_ref().map(|costs| slices.grid(costs, control)).transpose()?;
    let picture = picture::ground(&*slices.mask(&ground.open)?, costs.as_deref(), control)?;
    Ok((slices, picture))
}

/// Which ends are closed, in words, unless both are open.
fn why_closed(
    ends: [Voxel; 2],
    were_open: [bool; 2],
    ground: &Ground,
    info: &GridInfo,
) -> Option<String> {
    let closed: Vec<_> = (0..2).filter(|&end| !ground.open.contains(ends[end])).collect();
    let named = |&end: &usize| format!("the {}, {},", ["start", "goal"][end], info.show(ends[end]));
    let state = match (closed.len(), closed.iter().all(|&end| were_open[end])) {
        (0, _) => return None,
        (1, false) => "is a closed cell",
        (_, false) => "are closed cells",
        (1, true) => "is within the radius of a closed cell",
        (_, true) => "are within the radius of closed cells",
    };
    Some(format!("{} {state}", closed.iter().map(named).collect::<Vec<_>>().join(" and ")))
}
