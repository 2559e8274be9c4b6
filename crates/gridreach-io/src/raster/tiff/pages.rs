//! The images of a file. Most have a directory each. But one directory can also hold a whole
//! volume, or describe a series of uncompressed images that follow its own.

use super::description::Description;
use super::directory::Directory;
use super::layout::Layout;
use super::{imagej, ome, tag, tifffile};
use crate::raster::options::ReadOptions;
use gridreach_text::Result;

/// Bits of the subfile type.
const OVERVIEW: usize = 1;
const TRANSPARENCY_MASK: usize = 4;

pub struct Pages<'f> {
    directories: Vec<Directory<'f>>,
    /// The directories that are neither overviews nor masks.
    images: Vec<usize>,
    /// The first of these, if it holds all the pages, and how many they are.
    layered: Option<(Layout, usize)>,
    pub description: Description,
}

impl<'f> Pages<'f> {
    pub fn of(file: &'f [u8], options: &ReadOptions) -> Result<Self> {
        let mut directories = Directory::chain(file)?;
        let is_image =
            |directory: &Directory| kind(directory) & (OVERVIEW | TRANSPARENCY_MASK) == 0;
        // Cameras and scanners put a thumbnail first, and the real image in a sub-directory of it.
        if !directories.iter().any(is_image) {
            let children = directories[0].children()?;
            directories.extend(children);
        }
        let mut images: Vec<_> =
            (0..directories.len()).filter(|&i| is_image(&directories[i])).collect();
        if images.is_empty() {
            images.push(0);
        }
        let first = &directories[images[0]];
        // The description is often last in the file. If it is cut off, channels would be mistaken
        // for planes, so that must be an error.
        if options.volume {
            first.bytes(tag::DESCRIPTION)?;
        }
        let description = describe(first).unwrap_or_default();
        // MetaMorph has an entry for each plane in a field of its own.
        let promised = description.images().max(first.count(tag::METAMORPH_PLANES));
        let mut layered = None;
        if images.len() == 1 && (promised > 1 || first.has(tag::IMAGE_DEPTH)) {
            let layout = Layout::of(first, options)?;
            let layers = layout.layers(promised, file.len());
            layered = Some((layout, layers));
        }
        Ok(Self { directories, images, layered, description })
    }

    pub fn count(&self) -> usize {
        self.layered.as_ref().map_or(self.images.len(), |layered| layered.1)
    }

    pub fn directory(&self, page: usize) -> &Directory<'f> {
        &self.directories[self.images[if self.layered.is_some() { 0 } else { page }]]
    }

    pub fn layout(&self, page: usize, options: &ReadOptions) -> Result<Layout> {
        match &self.layered {
            Some((layout, _)) => Ok(layout.layer(page)),
            None => {
                let layout = Layout::of(self.directory(page), options)?;
                layout.expect_flat().map(|()| layout)
            }
        }
    }

    /// GDAL's mask band for a page, among the directories that follow it.
    pub fn mask(&self, page: usize) -> Option<&Directory<'f>> {
        let following = &self.directories[self.images.get(page)? + 1..];
        let mut parts = following.iter().take_while(|directory| kind(directory) != 0);
        parts.find(|directory| kind(directory) == TRANSPARENCY_MASK)
    }
}

fn kind(directory: &Directory) -> usize {
    directory.number_or(tag::SUBFILE_TYPE, 0).unwrap_or(0)
}

fn describe(directory: &Directory) -> Option<Description> {
    let text = directory.text(tag::DESCRIPTION);
    let resolution = [tag::Y_RESOLUTION, tag::X_RESOLUTION].map(|tag| directory.ratio(tag));
    let samples = [tag::HEIGHT, tag::WIDTH, tag::SAMPLES_PER_PIXEL]
        .map(|tag| directory.number_or(tag, 1).unwrap_or(1))
        .into_iter()
        .fold(1, usize::saturating_mul);
    imagej::parse(&text, resolution)
        .or_else(|| ome::parse(&text))
        .or_else(|| tifffile::parse(&text, samples))
}
