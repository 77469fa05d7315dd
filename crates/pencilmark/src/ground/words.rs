//! Wording: the fixed words that the command, JSON and the bindings share, and lists in prose.

/// A word that names none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} {word:?}: expected one of {}", .choices.join(", "))]
pub struct UnknownWord {
    what: &'static str,
    word: String,
    choices: Vec<&'static str>,
}

impl UnknownWord {
    pub(crate) fn new(what: &'static str, word: &str, choices: Vec<&'static str>) -> Self {
        Self { what, word: word.to_owned(), choices }
    }
}

/// Gives an enum `ALL`, `name`, `Display`, `FromStr` and `Serialize` from one table of words.
macro_rules! words {
    ($enum:ident, $what:literal: $($variant:ident = $word:literal),+ $(,)?) => {
        impl $enum {
            #[doc = concat!("Every ", $what, ".")]
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The word for it, as in the command and in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::UnknownWord;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let mut choices = Self::ALL.iter().copied();
                choices
                    .find(|choice| choice.name().eq_ignore_ascii_case(word))
                    .ok_or_else(|| $crate::UnknownWord::new($what, word, vec![$($word),+]))
            }
        }

        #[cfg(feature = "formats")]
        impl serde::Serialize for $enum {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}
pub(crate) use words;

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, " and ")
}

/// A list with commas, and `before_last` in place of the last one.
pub(crate) fn series<T: std::fmt::Display>(
    items: impl IntoIterator<Item = T>,
    before_last: &str,
) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{}{before_last}{last}", words.join(", ")) }
}
