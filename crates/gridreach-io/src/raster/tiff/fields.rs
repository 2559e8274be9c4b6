//! Lays out the header and the directories of a file that is written, in the machine's byte order.
//! The strips of all pages come straight after them.

use super::tag;
use crate::raster::store::Endian;
use bytemuck::Pod;

#[derive(Clone)]
pub struct Field {
    tag: u16,
    field_type: u16,
    count: usize,
    bytes: Vec<u8>,
}

pub fn field<T: Pod>(tag: u16, field_type: u16, values: &[T]) -> Field {
    Field { tag, field_type, count: values.len(), bytes: bytemuck::cast_slice(values).to_vec() }
}

/// A page's fields and the sizes of its strips. The fields that locate the strips are added later.
pub struct Page {
    pub fields: Vec<Field>,
    pub strip_sizes: Vec<usize>,
}

/// Everything that comes before the strips. It is BigTIFF if the file would exceed 4 GiB.
pub fn head(pages: &[Page]) -> Vec<u8> {
    let strip_bytes: usize = pages.iter().flat_map(|page| &page.strip_sizes).sum();
    // The length of the head does not depend on the offsets in it.
    let length = |format: Format| format.lay_out(pages, 0).len();
    let is_big = (length(Format { is_big: false }) + strip_bytes) as u64 > u32::MAX.into();
    Format { is_big }.lay_out(pages, length(Format { is_big }))
}

#[derive(Clone, Copy)]
struct Format {
    is_big: bool,
}

impl Format {
    /// An offset or a count.
    fn word(self, number: usize) -> Vec<u8> {
        match self.is_big {
            true => (number as u64).to_ne_bytes().into(),
            false => (number as u32).to_ne_bytes().into(),
        }
    }

    fn words(self, tag: u16, numbers: &[usize]) -> Field {
        let bytes = numbers.iter().flat_map(|&number| self.word(number)).collect();
        let field_type = if self.is_big { tag::LONG8 } else { tag::LONG };
        Field { tag, field_type, count: numbers.len(), bytes }
    }

    fn lay_out(self, pages: &[Page], mut next_strip: usize) -> Vec<u8> {
        let mut head = if Endian::NATIVE == Endian::Big { b"MM" } else { b"II" }.to_vec();
        let version: &[u16] = if self.is_big { &[43, 8, 0] } else { &[42] };
        head.extend(bytemuck::cast_slice::<_, u8>(version));
        head.extend(self.word(2 * head.len()));
        for (index, Page { fields, strip_sizes }) in pages.iter().enumerate() {
            let start_of = |size: &usize| {
                next_strip += size;
                next_strip - size
            };
            let offsets: Vec<_> = strip_sizes.iter().map(start_of).collect();
            let mut fields = fields.clone();
            fields.push(self.words(tag::STRIP_OFFSETS, &offsets));
            fields.push(self.words(tag::STRIP_BYTES, strip_sizes));
            self.add_directory(&mut head, fields, index + 1 == pages.len());
        }
        head
    }

    /// The entries, the offset of the next directory, then the values that an entry cannot hold.
    fn add_directory(self, head: &mut Vec<u8>, mut fields: Vec<Field>, is_last: bool) {
        fields.retain(|field| field.count > 0);
        fields.sort_by_key(|field| field.tag);
        let word_size = self.word(0).len();
        head.extend(match self.is_big {
            true => self.word(fields.len()),
            false => (fields.len() as u16).to_ne_bytes().into(),
        });
        let values_start = head.len() + fields.len() * (4 + 2 * word_size) + word_size;
        let mut values = Vec::new();
        for Field { tag, field_type, count, mut bytes } in fields {
            if bytes.len() > word_size {
                let offset = self.word(values_start + values.len());
                values.extend(std::mem::replace(&mut bytes, offset));
                values.resize(values.len().next_multiple_of(2), 0);
            }
            bytes.resize(word_size, 0);
            head.extend([tag.to_ne_bytes(), field_type.to_ne_bytes()].as_flattened());
            head.extend(self.word(count).into_iter().chain(bytes));
        }
        head.extend(self.word(if is_last { 0 } else { values_start + values.len() }));
        head.extend(values);
    }
}
