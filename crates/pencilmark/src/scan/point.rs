//! Places in a picture.

use std::ops::{Add, Mul, Sub};

/// In pixels from the picture's top left corner, so the first pixel's centre is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Point {
    pub(super) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The area of the parallelogram of the two, which is positive if `other` lies clockwise.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The direction a quarter turn clockwise, one pixel long.
    pub(super) fn normal(self) -> Self {
        Self::new(-self.y, self.x) * (1.0 / self.length().max(f32::EPSILON))
    }

    #[inline]
    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad(pub(super) [Point; 4]);

impl Quad {
    /// The point that is these shares of the way to the right and down.
    pub(super) fn at(self, right: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.toward(b, right).toward(d.toward(c, right), down)
    }

    /// The same on a flat square in perspective, where the far half looks smaller.
    pub(super) fn seen_at(self, right: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        // Each corner counts by its distance, which goes with the triangle of the other three.
        let triangle = |p: Point, q: Point, r: Point| (q - p).cross(r - p);
        let weights = [
            (1.0 - right) * (1.0 - down) * triangle(b, c, d),
            right * (1.0 - down) * triangle(c, d, a),
            right * down * triangle(d, a, b),
            (1.0 - right) * down * triangle(a, b, c),
        ];
        let sum = self.0.iter().zip(weights).fold(Point::default(), |sum, it| sum + *it.0 * it.1);
        sum * (1.0 / weights.iter().sum::<f32>())
    }

    pub(super) fn area(self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The top, right, bottom and left sides, each as a step clockwise.
    pub(super) fn sides(self) -> [Point; 4] {
        std::array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    pub(super) fn contains(self, point: Point) -> bool {
        self.sides().iter().zip(self.0).all(|(side, corner)| side.cross(point - corner) >= 0.0)
    }

    /// Whether a square could look like this to a camera.
    pub(super) fn could_be_square(self) -> bool {
        let [top, right, bottom, left] = self.sides().map(Point::length);
        let within = |a: f32, b: f32, ratio: f32| a < b * ratio && b < a * ratio;
        within(top, bottom, 1.4)
            && within(left, right, 1.4)
            && within(top + bottom, left + right, 2.5)
            && self.area() > 0.7 * (top + bottom) * (left + right) / 4.0
    }
}
