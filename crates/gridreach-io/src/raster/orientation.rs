//! The two transforms by which a NIfTI volume lies in its scanner.

/// Each of `x`, `y` and `z` as its steps along the file's three axes, and its value at the centre
/// of the first voxel.
pub type Matrix = [[f64; 4]; 3];

/// The fields of a NIfTI header that place its voxels. Written results repeat them exactly.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Orientation {
    /// What the qform and the sform refer to; 0 where one is not set.
    pub codes: [u16; 2],
    /// The handedness, then the voxel's size along each axis.
    pub pixdim: [f64; 4],
    /// The last three parts of the qform's rotation, then its offset.
    pub quaternion: [f64; 6],
    pub sform: Matrix,
    /// The code of the unit of length.
    pub unit: u8,
    /// The file has two axes, which are then the rows and the columns.
    pub is_flat: bool,
    /// The file is NIfTI-2, whose fields are doubles.
    pub is_wide: bool,
}

impl Orientation {
    /// The sform if it is set, else the qform, with its steps per plane, row and column.
    pub fn matrix(&self) -> Option<Matrix> {
        let matrix = match self.codes {
            [0, 0] => return None,
            [_, 0] => self.qform(),
            _ => self.sform,
        };
        Some(if self.is_flat { matrix.map(|[i, j, k, at]| [k, i, j, at]) } else { matrix })
    }

    fn qform(&self) -> Matrix {
        let [b, c, d, offset @ ..] = self.quaternion;
        // A half turn has `a = 0` exactly, so a tiny remainder from rounding is treated as zero.
        let rest = 1.0 - (b * b + c * c + d * d);
        let a = if rest < 1e-7 { 0.0 } else { rest.sqrt() };
        let norm = a * a + b * b + c * c + d * d;
        let rotation = [
            [a * a + b * b - c * c - d * d, 2.0 * (b * c - a * d), 2.0 * (b * d + a * c)],
            [2.0 * (b * c + a * d), a * a + c * c - b * b - d * d, 2.0 * (c * d - a * b)],
            [2.0 * (b * d - a * c), 2.0 * (c * d + a * b), a * a + d * d - b * b - c * c],
        ];
        let mut sizes = self.voxel_sizes();
        if self.pixdim[0] < 0.0 {
            sizes[2] = -sizes[2];
        }
        std::array::from_fn(|row| {
            let [i, j, k] = [0, 1, 2].map(|axis| rotation[row][axis] / norm * sizes[axis]);
            [i, j, k, offset[row]]
        })
    }

    /// The size along each of the file's axes; 1 where the header has none.
    pub fn voxel_sizes(&self) -> [f64; 3] {
        [1, 2, 3]
            .map(|axis| Some(self.pixdim[axis].abs()).filter(|it| it.is_normal()).unwrap_or(1.0))
    }
}
