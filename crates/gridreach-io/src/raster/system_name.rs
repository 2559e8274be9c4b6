//! The name under which a GIS knows a grid's coordinate system.

use super::georeference::{
    GEOGRAPHIC_CRS, Georeference, MODEL_PROJECTED, MODEL_TYPE, PROJECTED_CRS, USER_DEFINED,
};

impl Georeference {
    /// Its EPSG code as a URN, or else its well-known text. A system that is given only by its
    /// parameters has no name.
    pub fn system_name(&self) -> Option<String> {
        let is_projected =
            self.key(MODEL_TYPE) == Some(MODEL_PROJECTED) || self.key(PROJECTED_CRS).is_some();
        let code = self.key(if is_projected { PROJECTED_CRS } else { GEOGRAPHIC_CRS });
        if let Some(code) = code.filter(|code| (1..USER_DEFINED).contains(code)) {
            return Some(format!("urn:ogc:def:crs:EPSG::{code}"));
        }
        let text = String::from_utf8_lossy(&self.key_text);
        Some(text.split_once("ESRI PE String = ")?.1.split('|').next()?.into())
    }
}
