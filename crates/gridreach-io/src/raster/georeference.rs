//! Where a grid lies on the Earth. It is held as GeoTIFF's fields, so that a written file repeats
//! its input's exactly.

pub(super) const MODEL_TYPE: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
pub(super) const GEOGRAPHIC_CRS: u16 = 2048;
pub(super) const PROJECTED_CRS: u16 = 3072;
const PROJECTED_CITATION: u16 = 3073;
const LINEAR_UNITS: u16 = 3076;
const VERTICAL_CRS: u16 = 4096;

/// The TIFF field that holds the text of the keys.
pub(super) const GEO_TEXT_TAG: u16 = 34737;

pub(super) const MODEL_PROJECTED: u16 = 1;
const MODEL_GEOGRAPHIC: u16 = 2;
pub(super) const USER_DEFINED: u16 = 32767;
const PIXEL_IS_AREA: u16 = 1;
const PIXEL_IS_POINT: u16 = 2;
const METRE: u16 = 9001;
const WGS_84: u16 = 4326;

/// The place of a grid, and its coordinate system when that is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Georeference {
    pub(super) pixel_scale: Vec<f64>,
    pub(super) tie_points: Vec<f64>,
    pub(super) transformation: Vec<f64>,
    pub(super) keys: Vec<u16>,
    pub(super) key_doubles: Vec<f64>,
    pub(super) key_text: Vec<u8>,
    pub(super) rational_polynomials: Vec<f64>,
}

/// `x` and `y`, each as its step per column, its step per row and its value at the top left corner.
pub type Affine = [[f64; 3]; 2];

impl Georeference {
    /// A place in an unknown coordinate system.
    pub(super) fn new([x, y]: Affine) -> Self {
        if x[1] == 0.0 && y[0] == 0.0 && y[1] < 0.0 {
            let tie_points = vec![0.0, 0.0, 0.0, x[2], y[2], 0.0];
            return Self { pixel_scale: vec![x[0], -y[1], 0.0], tie_points, ..Self::default() };
        }
        let rows =
            [[x[0], x[1], 0.0, x[2]], [y[0], y[1], 0.0, y[2]], [0.0; 4], [0.0, 0.0, 0.0, 1.0]];
        Self { transformation: rows.concat(), ..Self::default() }
    }

    /// Metres in a frame that is tied to nothing else, such as a robot's.
    pub(super) fn in_local_metres(self) -> Self {
        self.with_keys(MODEL_PROJECTED, [LINEAR_UNITS, 0, 1, METRE])
    }

    pub(super) fn in_wgs_84(self) -> Self {
        self.with_keys(MODEL_GEOGRAPHIC, [GEOGRAPHIC_CRS, 0, 1, WGS_84])
    }

    /// Takes the coordinate system from the text of a `.prj` file, in the way that GDAL and ArcGIS read.
    pub(super) fn with_well_known_text(self, text: &str) -> Self {
        let key_text = format!("ESRI PE String = {}|\0", text.trim()).into_bytes();
        let Ok(len) = u16::try_from(key_text.len() - 1) else { return self };
        let citation = [PROJECTED_CITATION, GEO_TEXT_TAG, len, 0];
        // The new keys declare cells to be areas, so a placement by points is first converted to
        // corners.
        let place = self.affine().map_or(self, Self::new);
        Self { key_text, ..place.with_keys(USER_DEFINED, citation) }
    }

    /// Takes the coordinate system of another place, whose cells may have been points.
    pub(super) fn in_system_of(self, other: Self) -> Self {
        let Self { mut keys, key_doubles, key_text, .. } = other;
        let entries = keys.as_chunks_mut::<4>().0.iter_mut().skip(1);
        entries.filter(|entry| entry[0] == RASTER_TYPE).for_each(|entry| entry[3] = PIXEL_IS_AREA);
        Self { keys, key_doubles, key_text, ..self }
    }

    pub(super) fn has_system(&self) -> bool {
        [MODEL_TYPE, GEOGRAPHIC_CRS, PROJECTED_CRS].iter().any(|&id| self.key(id).is_some())
    }

    /// Whether neither a transform nor control points place the grid.
    pub(super) fn is_nowhere(&self) -> bool {
        self.tie_points.is_empty() && self.transformation.is_empty()
    }

    /// The factor and offset from samples to heights, which count only with a vertical system.
    pub(super) fn height_scale(&self) -> Option<[f64; 2]> {
        let (&[_, _, factor], &[_, _, sample, _, _, height]) =
            (&self.pixel_scale[..], &self.tie_points[..])
        else {
            return None;
        };
        let counts = self.key(VERTICAL_CRS).is_some() && factor != 0.0;
        counts.then_some([factor, height - sample * factor])
    }

    /// The same place for other samples, such as labels, which are no heights.
    pub(super) fn without_height_scale(mut self) -> Self {
        if let ([_, _, factor], [_, _, sample, _, _, height, ..]) =
            (&mut self.pixel_scale[..], &mut self.tie_points[..])
        {
            (*factor, *sample, *height) = (0.0, 0.0, 0.0);
        }
        if let Some(height) = self.transformation.get_mut(8..12) {
            height.fill(0.0);
        }
        self
    }

    fn with_keys(self, model: u16, system: [u16; 4]) -> Self {
        let keys =
            [[1, 1, 0, 3], [MODEL_TYPE, 0, 1, model], [RASTER_TYPE, 0, 1, PIXEL_IS_AREA], system];
        Self { keys: keys.concat(), ..self }
    }

    pub(super) fn key(&self, id: u16) -> Option<u16> {
        let entries = self.keys.as_chunks::<4>().0.iter().skip(1);
        entries.filter(|entry| entry[0] == id && entry[1] == 0).map(|entry| entry[3]).next()
    }

    /// The map from a cell's corner to its place, unless only control points place the grid.
    pub fn affine(&self) -> Option<Affine> {
        let affine = match (&self.pixel_scale[..], &self.tie_points[..], &self.transformation[..]) {
            (&[width, height, ..], &[col, row, _, x, y, ..], _) => {
                [[width, 0.0, x - col * width], [0.0, -height, y + row * height]]
            }
            (.., &[a, b, _, x, d, e, _, y, ..]) => [[a, b, x], [d, e, y]],
            _ => return None,
        };
        let shift = if self.key(RASTER_TYPE) == Some(PIXEL_IS_POINT) { 0.5 } else { 0.0 };
        Some(
            affine
                .map(|[per_col, per_row, at]| [per_col, per_row, at - shift * (per_col + per_row)]),
        )
    }

    /// The map from a row and a column, whole at a cell's centre, to `[x, y]`. There is none for a
    /// grid that is placed only by control points.
    pub fn locator(&self) -> Option<impl Fn(f64, f64) -> [f64; 2] + use<>> {
        let affine = self.affine()?;
        Some(move |row: f64, col: f64| {
            affine.map(|[a, b, at]| at + a * (col + 0.5) + b * (row + 0.5))
        })
    }

    /// The area of a cell in the map's units, unless these are degrees.
    pub fn cell_area(&self) -> Option<f64> {
        let [x, y] = self.affine()?;
        (!self.is_in_degrees()).then_some((x[0] * y[1] - x[1] * y[0]).abs())
    }

    /// Whether `x` and `y` are longitude and latitude, or may be.
    pub(super) fn is_in_degrees(&self) -> bool {
        let Some([x, y]) = self.affine() else { return false };
        let area = (x[0] * y[1] - x[1] * y[0]).abs();
        let mentions = |word: &str| memchr::memmem::find(&self.key_text, word.as_bytes()).is_some();
        let is_projected = match self.key(MODEL_TYPE) {
            Some(MODEL_PROJECTED) => true,
            Some(MODEL_GEOGRAPHIC) => false,
            _ if self.key(PROJECTED_CRS).is_some() || mentions("PROJC") => true,
            _ if self.key(GEOGRAPHIC_CRS).is_some() || mentions("GEOGC") => false,
            // Without a named coordinate system, the grid counts as projected only if its numbers
            // could not be degrees.
            _ => x[2].abs() > 361.0 || y[2].abs() > 91.0 || area > 25.0,
        };
        !is_projected
    }
}
