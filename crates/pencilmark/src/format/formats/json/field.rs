//! The value of a key in a record that is being written.

use serde::{Serialize, Serializer};

use crate::Grid;

pub(crate) enum Field {
    Flag(bool),
    Number(usize),
    List(Vec<Field>),
    Object(Vec<(&'static str, Field)>),
    Constraints(Vec<crate::Constraint>),
}

impl Field {
    pub(crate) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {
        $(impl From<$number> for Field {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        })+
    };
}
numbers!(u8, u16, usize);

impl<T: Copy + Into<Field>> From<&Grid<T>> for Field {
    fn from(grid: &Grid<T>) -> Self {
        Self::list(grid.iter_rows().map(|row| Self::list(row.iter().copied())))
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Constraints(constraints) => constraints.serialize(serializer),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(k, v)| (k, v))),
        }
    }
}
