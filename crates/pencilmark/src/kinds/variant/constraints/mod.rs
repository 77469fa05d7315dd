//! The types of constraint. Each has a file that holds all that is true of it, and a line here.

mod answer;
pub(crate) mod arithmetic;
pub(crate) mod arrow;
pub(crate) mod between;
pub(crate) mod cage;
mod classes;
pub(crate) mod clone;
pub(crate) mod diagonal;
pub(crate) mod difference;
pub(crate) mod disjoint;
pub(crate) mod double_arrow;
pub(crate) mod entropic;
pub(crate) mod fortress;
pub(crate) mod greater;
pub(crate) mod indexer;
#[cfg(feature = "formats")]
mod json;
pub(crate) mod little_killer;
pub(crate) mod lockout;
pub(crate) mod modular;
pub(crate) mod moves;
pub(crate) mod nabner;
pub(crate) mod negative;
pub(crate) mod nonconsecutive;
pub(crate) mod palindrome;
pub(crate) mod parity;
pub(crate) mod quad;
pub(crate) mod ratio;
pub(crate) mod region_sum;
pub(crate) mod renban;
mod rule;
pub(crate) mod sandwich;
pub(crate) mod skyscraper;
pub(crate) mod thermo;
#[cfg(feature = "formats")]
pub(crate) mod tools;
pub(crate) mod whisper;
mod words;
pub(crate) mod x_sum;
pub(crate) mod xv;
pub(crate) mod zipper;

pub(super) use answer::{Answer, Board, Mark};
use rule::Rule;
pub(super) use words::{Limit, Words};

/// Makes [`Typed`] from the list of types.
macro_rules! register {
    ($($word:literal = $file:ident::$name:ident),+ $(,)?) => {
        /// A constraint, by its type.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "formats", derive(serde::Serialize), serde(tag = "type"))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
        pub(crate) enum Typed {
            $(#[cfg_attr(feature = "formats", serde(rename = $word))] $name($file::$name)),+
        }

        impl Constraint {
            /// Its `type`, such as `cage`.
            pub fn name(&self) -> &'static str {
                match self.0 {
                    $(Typed::$name(_) => $word),+
                }
            }

            pub(super) fn rule(&self) -> &dyn Rule {
                match &self.0 {
                    $(Typed::$name(rule) => rule),+
                }
            }

            /// A constraint of the type `name`, from its other keys.
            #[cfg(feature = "formats")]
            fn of_type<'de, D: serde::Deserializer<'de>>(
                name: &str,
                fields: D,
            ) -> Result<Self, D::Error> {
                use serde::de::{Deserialize, Error};
                match name {
                    $($word => $file::$name::deserialize(fields).map(Self::from),)+
                    _ => Err(Error::custom(crate::UnknownWord::new("type", name, vec![$($word),+]))),
                }
            }
        }

        $(impl From<$file::$name> for Constraint {
            fn from(rule: $file::$name) -> Self {
                Self(Typed::$name(rule))
            }
        })+
    };
}

register! {
    "antiking" = moves::AntiKing,
    "antiknight" = moves::AntiKnight,
    "arithmetic" = arithmetic::Arithmetic,
    "arrow" = arrow::Arrow,
    "between" = between::Between,
    "cage" = cage::Cage,
    "clone" = clone::Clones,
    "diagonal" = diagonal::Diagonal,
    "difference" = difference::Difference,
    "disjoint" = disjoint::Disjoint,
    "doublearrow" = double_arrow::DoubleArrow,
    "entropic" = entropic::Entropic,
    "even" = parity::Even,
    "greater" = greater::Greater,
    "indexer" = indexer::Indexer,
    "littlekiller" = little_killer::LittleKiller,
    "lockout" = lockout::Lockout,
    "maximum" = fortress::Maximum,
    "minimum" = fortress::Minimum,
    "modular" = modular::Modular,
    "nabner" = nabner::Nabner,
    "negative" = negative::Negative,
    "nonconsecutive" = nonconsecutive::Nonconsecutive,
    "odd" = parity::Odd,
    "palindrome" = palindrome::Palindrome,
    "quad" = quad::Quad,
    "ratio" = ratio::Ratio,
    "regionsum" = region_sum::RegionSum,
    "renban" = renban::Renban,
    "sandwich" = sandwich::Sandwich,
    "skyscraper" = skyscraper::Skyscraper,
    "thermo" = thermo::Thermo,
    "whisper" = whisper::Whisper,
    "xsum" = x_sum::XSum,
    "xv" = xv::Xv,
    "zipper" = zipper::Zipper,
}

/// One rule of a [`Variant`](crate::Variant), such as a cage or a thermometer.
///
/// It is made from its JSON, and turned into it, through `serde`. Whether it fits a board is
/// checked when the variant is made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "formats", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Constraint(pub(crate) Typed);

impl Constraint {
    /// How a message names it, when it is at `index` in its puzzle's list.
    pub(crate) fn label(&self, index: usize) -> String {
        format!("constraint {} ({})", index + 1, self.name())
    }
}
