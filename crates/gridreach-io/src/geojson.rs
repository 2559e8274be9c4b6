//! GeoJSON that lies on its raster in a GIS.
//!
//! Coordinates stay in the raster's own system, which the `crs` member names, as in the files that
//! GDAL writes. Without a place, x is the column and y the row.

use crate::raster::Georeference;
use gridreach::{Control, Outlines};
use gridreach_text::{Hint, Result};
use std::io::Write;

/// Features between two reports of progress.
const FEATURES_PER_STEP: usize = 1 << 10;

/// The name of the system that GeoJSON assumes.
const LONGITUDE_AND_LATITUDE: &str = "urn:ogc:def:crs:EPSG::4326";

/// Writes one feature collection.
pub struct GeoJson<'w> {
    sink: &'w mut dyn Write,
    affine: [[f64; 3]; 2],
    features: usize,
}

impl<'w> GeoJson<'w> {
    /// What a GIS will not know about a file for this place.
    pub fn note(place: Option<&Georeference>) -> Option<Hint> {
        let place = place?;
        let note = match (place.affine(), place.system_name()) {
            (None, _) => {
                "only control points place the grid, so the GeoJSON counts columns and rows"
            }
            (_, None) => {
                "the GeoJSON has the grid's coordinates but cannot name their system; assign it in the GIS"
            }
            _ => return None,
        };
        Some(note.into())
    }

    /// Starts the file.
    pub fn new(sink: &'w mut dyn Write, place: Option<&Georeference>) -> Result<Self> {
        let affine = place.and_then(Georeference::affine);
        write!(sink, r#"{{"type":"FeatureCollection","#)?;
        let name = place.filter(|_| affine.is_some()).and_then(Georeference::system_name);
        if let Some(name) = name.filter(|name| name != LONGITUDE_AND_LATITUDE) {
            let name = serde_json::Value::from(name);
            write!(sink, r#""crs":{{"type":"name","properties":{{"name":{name}}}}},"#)?;
        }
        write!(sink, r#""features":["#)?;
        Ok(Self { sink, affine: affine.unwrap_or([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]), features: 0 })
    }

    /// Adds a feature. `properties` is a JSON object, and `coordinates` writes those of the `kind` of geometry.
    pub fn feature(
        &mut self,
        properties: impl std::fmt::Display,
        kind: &str,
        coordinates: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let comma = if self.features == 0 { "" } else { "," };
        self.features += 1;
        write!(self.sink, "{comma}\n{{\"type\":\"Feature\",\"properties\":{properties},")?;
        write!(self.sink, r#""geometry":{{"type":"{kind}","coordinates":"#)?;
        coordinates(self)?;
        Ok(self.sink.write_all(b"}}")?)
    }

    /// Writes a list, with `write` for each item.
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        self.sink.write_all(b"[")?;
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.sink.write_all(b",")?;
            }
            write(self, item)?;
        }
        Ok(self.sink.write_all(b"]")?)
    }

    /// Writes the point that lies so many columns and rows from the grid's top left corner.
    pub fn point(&mut self, [col, row]: [f64; 2]) -> Result<()> {
        self.list(self.affine, |json, [per_col, per_row, at]| {
            let mut digits = ryu::Buffer::new();
            Ok(json.sink.write_all(digits.format(at + per_col * col + per_row * row).as_bytes())?)
        })
    }

    /// Ends the file.
    pub fn finish(self) -> Result<()> {
        Ok(self.sink.write_all(b"\n]}\n")?)
    }
}

/// A MultiPolygon for each id, with its `label`, its `area` in cells and, if projected, its `map_area`.
pub fn write_outlines(
    outlines: &Outlines,
    place: Option<&Georeference>,
    sink: &mut dyn Write,
    control: &Control,
) -> Result<()> {
    let mut json = GeoJson::new(sink, place)?;
    // A north-up map mirrors the grid, and GeoJSON wants shells anticlockwise on the map.
    let [x, y] = json.affine;
    let is_mirrored = x[0] * y[1] < x[1] * y[0];
    let write_ring = |json: &mut GeoJson, ring: &[[u32; 2]]| {
        let corner = |index| ring[if is_mirrored { ring.len() - 1 - index } else { index }];
        json.list(0..ring.len(), |json, index| json.point(corner(index).map(f64::from)))
    };
    let cell_area = place.and_then(Georeference::cell_area);
    for (index, label) in outlines.labels().iter().enumerate() {
        if index % FEATURES_PER_STEP == 0 {
            control.step("writing", index, outlines.labels().len())?;
        }
        let area = outlines.area(index);
        let map_area = cell_area.map(|cell| format!(r#","map_area":{:?}"#, cell * area as f64));
        let properties =
            format!(r#"{{"label":{label},"area":{area}{}}}"#, map_area.unwrap_or_default());
        json.feature(properties, "MultiPolygon", |json| {
            json.list(outlines.polygons(index), |json, rings| json.list(rings, write_ring))
        })?;
    }
    json.finish()
}
