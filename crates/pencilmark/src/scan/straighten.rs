//! The grid of a picture as it would look from straight above, with one cell more on each side.

use super::grid::Mesh;
use super::patch::straightened;
use super::picture::Picture;
use super::point::Point;
use crate::Scan;
use crate::ground::grid::cells;

impl Scan {
    /// The width and the height, where a cell is `side` pixels wide.
    pub(crate) fn straightened_size(&self, side: usize) -> [usize; 2] {
        [self.crossings.columns(), self.crossings.rows()].map(|lines| (lines + 1) * side)
    }

    /// Red, green, blue and alpha.
    pub(crate) fn straightened(&self, picture: &Picture, side: usize) -> Vec<u8> {
        let mesh = Mesh(self.crossings.map(|[x, y]| Point::new(x as f32, y as f32)));
        let mesh = (0..4).fold(mesh, |mesh, _| mesh.extended(2).turned());
        let [width, height] = self.straightened_size(side);
        let mut pixels = vec![[0; 4]; width * height];
        for cell in cells(mesh.rows(), mesh.columns()) {
            let corner = (cell.row() * width + cell.column()) * side;
            for (at, color) in straightened(picture, mesh.cell(cell), side, 0.0).iter().enumerate()
            {
                let [red, green, blue] = color.map(|it| it as u8);
                pixels[corner + at / side * width + at % side] = [red, green, blue, 255];
            }
        }
        pixels.into_flattened()
    }
}
