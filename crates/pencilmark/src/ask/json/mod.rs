//! The library's values and results as JSON.
//!
//! Where the JSON of a type differs from its fields, a private struct named `…Json` has the shape
//! of the JSON. Both the serializer and the schema are derived from that struct.

pub(super) mod advice;
pub(super) mod lesson;
pub(super) mod markings;
pub(super) mod places;
pub(super) mod steps;
mod values;
mod verdicts;
mod words;

/// `Type => TypeJson` serializes a type as `TypeJson::new(&value)`, and gives it that schema.
macro_rules! serialize_as {
    ($($(#[$doc:meta])* $type:ty => $json:ident),+ $(,)?) => {$(
        $(#[$doc])*
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&$json::new(self), serializer)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$json as schemars::JsonSchema>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$json as schemars::JsonSchema>::json_schema(generator)
            }
        }
    )+};
}
pub(super) use serialize_as;
