//! The JSON Schema of requests and responses, made from the types that read and write them.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::input::InputJson;
use super::json::advice::AdviceJson;
use super::json::lesson::LessonJson;
use super::reading::Reading;
use super::request::Response;
use super::settings::Settings;
use super::spelling::Or;
use super::verbs::{candidates, check, convert, count, edit, explain, generate, hint};
use super::verbs::{inspect, order, position, rate, revise, scan, solve};
use crate::format::Id;
use crate::{Clues, Constraint, Difficulty, Explanation, Grid, Puzzle, Values};

type Part = fn(&mut SchemaGenerator) -> Schema;

/// Each verb, and the structs that hold its options.
const REQUESTS: &[(&str, &[Part])] = {
    const INPUT: Part = InputJson::json_schema;
    const READING: Part = Reading::json_schema;
    &[
        ("solve", &[INPUT, READING, solve::SolveOptions::json_schema]),
        ("check", &[INPUT, READING, check::CheckOptions::json_schema]),
        ("count", &[INPUT, READING, count::CountOptions::json_schema]),
        ("inspect", &[INPUT, READING, inspect::InspectOptions::json_schema]),
        ("candidates", &[INPUT, READING, candidates::CandidatesOptions::json_schema]),
        ("repair", &[INPUT, READING, revise::RepairOptions::json_schema]),
        ("minimize", &[INPUT, READING, revise::MinimizeOptions::json_schema]),
        ("scan", &[INPUT, READING, scan::ScanOptions::json_schema]),
        ("explain", &[INPUT, READING, explain::ExplainOptions::json_schema]),
        ("hint", &[INPUT, READING, hint::HintOptions::json_schema]),
        ("rate", &[INPUT, READING, rate::RateOptions::json_schema]),
        ("position", &[INPUT, READING, position::PositionOptions::json_schema]),
        ("layout", &[INPUT, READING]),
        ("read", &[INPUT, READING]),
        ("with_clue", &[INPUT, READING, edit::WithClueOptions::json_schema]),
        ("convert", &[INPUT, READING, convert::ConvertOptions::json_schema]),
        ("generate", &[order::OrderOptions::json_schema, generate::GenerateOptions::json_schema]),
        ("empty", &[edit::EmptyOptions::json_schema]),
        ("kinds", &[]),
        ("catalogue", &[]),
    ]
};

/// The schema, in draft 7, which most generators of code read. Its definitions `Request` and
/// `Response` are the two ends. A response is open to more fields, since a release may add some.
pub fn schema() -> Value {
    let mut reader = SchemaSettings::draft07().for_deserialize().into_generator();
    let mut requests = Vec::new();
    for (verb, parts) in REQUESTS {
        let (name, request) = (pascal_case(verb) + "Request", request(verb, parts, &mut reader));
        requests.push(json!({ "$ref": format!("#/definitions/{name}") }));
        reader.definitions_mut().insert(name, request);
    }
    let mut writer = SchemaSettings::draft07().for_serialize().into_generator();
    let response = writer.subschema_for::<Response>();
    // A reply holds the fields of these in line. Programs that name the types need them apart too.
    writer.subschema_for::<(Difficulty, Explanation, LessonJson, AdviceJson)>();

    let mut definitions = reader.take_definitions(true);
    definitions.extend(writer.take_definitions(true));
    definitions.insert("Request".to_owned(), json!({ "oneOf": requests }));
    let mut schema = json_schema!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Pencilmark",
        "anyOf": [{ "$ref": "#/definitions/Request" }, response],
        "definitions": definitions,
    });
    RecursiveTransform(tidy).transform(&mut schema);
    schema.to_value()
}

/// One flat object with the fields of all the parts.
fn request(verb: &str, parts: &[Part], generator: &mut SchemaGenerator) -> Value {
    let mut properties = Map::from_iter([("verb".to_owned(), json!({ "const": verb }))]);
    let mut required = vec![json!("verb")];
    for part in parts.iter().chain(&[Settings::json_schema as Part]) {
        let part = part(generator).to_value();
        properties.extend(part["properties"].as_object().cloned().unwrap_or_default());
        required.extend(part["required"].as_array().cloned().unwrap_or_default());
    }
    json!({
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}

/// Drops what only Rust needs to know: the widths of numbers, which way a field travels, and that
/// `None` may be `null`.
fn tidy(schema: &mut Schema) {
    schema.remove("format");
    schema.remove("writeOnly");
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(Value::Object(properties)) = schema.get_mut("properties") else { return };
    for (name, property) in properties {
        if let (false, Value::Object(property)) = (required.contains(&json!(name)), property) {
            property.retain(|_, value| !value.is_null());
            drop_null(property);
        }
    }
}

fn drop_null(schema: &mut Map<String, Value>) {
    if let Some(Value::Array(types)) = schema.get("type") {
        schema["type"] = types[0].clone();
    }
    if let Some(Value::Array(mut choices)) = schema.remove("anyOf") {
        choices.retain(|choice| choice["type"] != "null");
        let key = if choices.len() == 1 { "allOf" } else { "anyOf" };
        schema.insert(key.to_owned(), choices.into());
    }
}

fn pascal_case(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

impl JsonSchema for Id {
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Or::<String, f64>::json_schema(generator)
    }
}

impl JsonSchema for Puzzle {
    fn schema_name() -> Cow<'static, str> {
        "Puzzle".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        PuzzleJson::json_schema(generator)
    }
}

/// A puzzle's JSON record.
// The formats write records by hand, so a test holds this to what they write.
#[derive(JsonSchema)]
#[schemars(tag = "kind", rename_all = "lowercase")]
#[allow(dead_code, reason = "only its schema is used")]
enum PuzzleJson {
    Sudoku {
        size: usize,
        givens: Grid,
        /// The rows and columns of a box, where they are not the usual ones.
        #[schemars(skip_serializing_if = "Option::is_none")]
        r#box: Option<(usize, usize)>,
        /// The region of each cell, from 0.
        #[schemars(skip_serializing_if = "Option::is_none")]
        regions: Option<Grid>,
        #[schemars(skip_serializing_if = "Option::is_none")]
        diagonal: Option<bool>,
        #[schemars(skip_serializing_if = "Option::is_none")]
        candidates: Option<Grid<Values>>,
        /// The further rules that make it a variant.
        #[schemars(skip_serializing_if = "Option::is_none")]
        constraints: Option<Vec<Constraint>>,
    },
    Skyscrapers {
        size: usize,
        clues: Clues,
        #[schemars(skip_serializing_if = "Option::is_none")]
        givens: Option<Grid>,
    },
    Hitori {
        size: (usize, usize),
        grid: Grid,
        #[schemars(skip_serializing_if = "Option::is_none")]
        spare_shading: Option<bool>,
    },
    Latin {
        size: usize,
        givens: Grid,
        #[schemars(skip_serializing_if = "Option::is_none")]
        diagonal: Option<bool>,
        #[schemars(skip_serializing_if = "Option::is_none")]
        candidates: Option<Grid<Values>>,
        constraints: Vec<Constraint>,
    },
}
