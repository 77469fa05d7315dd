//! Requests as other languages see them: through the C functions, and held to the schema.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString};
use std::{fs, ptr};

use pencilmark_c::*;
use serde_json::{Value, json};

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");

fn ask_raw(request: Option<&CStr>, cancel: *const pencilmark::Cancel) -> String {
    unsafe {
        let response = pencilmark_ask(request.map_or(ptr::null(), CStr::as_ptr), cancel);
        let text = CStr::from_ptr(response).to_str().unwrap().to_owned();
        pencilmark_free(response);
        text
    }
}

fn ask_text(request: &str) -> String {
    ask_raw(Some(&CString::new(request).unwrap()), ptr::null())
}

fn ask(request: &Value) -> Value {
    serde_json::from_str(&ask_text(&request.to_string())).unwrap()
}

#[test]
fn null_and_bad_text_are_errors() {
    let error = |request| ask_raw(request, ptr::null());
    assert_eq!(error(None), r#"{"error":"the request is null"}"#);
    assert!(error(Some(c"\xff")).starts_with(r#"{"error":"expected UTF-8"#));
    assert!(error(Some(c"")).starts_with(r#"{"error":"expected a JSON object"#));
    assert!(error(Some(cr#"{"verb":"\u0000"}"#)).starts_with(r#"{"error":"unknown verb"#));
    unsafe {
        pencilmark_free(ptr::null_mut());
        pencilmark_cancel(ptr::null());
        pencilmark_cancel_free(ptr::null_mut());
    }
}

#[test]
fn a_cancelled_handle_stops_every_verb_that_searches() {
    let cancel = pencilmark_cancel_new();
    unsafe { pencilmark_cancel(cancel) };
    let ask = |request: Value| ask_raw(Some(&CString::new(request.to_string()).unwrap()), cancel);
    let drafting = ["inspect", "candidates", "repair", "minimize"];
    for verb in ["solve", "check", "count", "explain", "hint", "rate"].into_iter().chain(drafting) {
        let reply = ask(json!({"verb": verb, "puzzle": ".".repeat(256)}));
        assert!(reply.contains(r#""status":"unknown""#), "{verb}: {reply}");
    }
    let made = ask(json!({"verb": "generate", "kind": "sudoku", "count": 1_000_000}));
    assert_eq!(made, r#"{"error":"the budget ran out"}"#);
    unsafe { pencilmark_cancel_free(cancel) };
}

#[test]
fn the_schema_in_the_manual_is_up_to_date() {
    let (path, schema) =
        (format!("{DOCS}/schema.json"), format!("{:#}\n", pencilmark::ask::schema()));
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(&path, &schema).unwrap();
    }
    let is_current = fs::read_to_string(&path).unwrap() == schema;
    assert!(is_current, "run: UPDATE_SCHEMA=1 cargo test -p pencilmark-c");
}

/// Makes a field that the schema does not name an error, wherever a value starts.
fn close(schema: &mut Value) {
    let children: Vec<&mut Value> = match schema {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => return,
    };
    children.into_iter().for_each(close);
    let Value::Object(fields) = schema else { return };
    for (key, value) in fields {
        let values = match (key.as_str(), value) {
            ("properties", Value::Object(properties)) => properties.values_mut().collect(),
            ("items", item @ Value::Object(_)) => vec![item],
            _ => Vec::new(),
        };
        values.into_iter().for_each(|value| value["unevaluatedProperties"] = false.into());
    }
}

/// Checks `{"request":…,"response":…}`.
fn validator() -> impl Fn(&Value) -> Result<(), String> {
    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2019-09/schema",
        "definitions": pencilmark::ask::schema()["definitions"],
        "properties": {
            "request": {"$ref": "#/definitions/Request"},
            "response": {"$ref": "#/definitions/Response"},
        },
    });
    close(&mut schema);
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:pencilmark", schema).unwrap();
    let index = compiler.compile("urn:pencilmark", &mut schemas).unwrap();
    move |exchange| schemas.validate(exchange, index).map_err(|error| format!("{error:#}"))
}

/// The sign leaves one of the two Latin squares of size 2.
fn futoshiki() -> Value {
    let sign = json!({"type": "greater", "cells": [[1, 1], [1, 2]]});
    json!({"kind": "latin", "size": 2, "givens": [[0, 0], [0, 0]], "constraints": [sign]})
}

#[test]
fn every_verb_keeps_to_the_constraints() {
    let about = |mut request: Value| {
        request["puzzle"] = futoshiki();
        ask(&request)
    };
    assert_eq!(about(json!({"verb": "solve"}))["solution"], json!([[2, 1], [1, 2]]));
    assert_eq!(about(json!({"verb": "count"}))["count"], 1);
    assert_eq!(about(json!({"verb": "inspect"}))["status"], "unique");
    let judged = about(json!({"verb": "check", "answer": [[1, 2], [2, 1]]}));
    assert_eq!(judged["violations"][0]["constraint"], 1);
    let converted = about(json!({"verb": "convert"}));
    assert_eq!(ask(&json!({"verb": "read", "puzzle": converted["text"]})), futoshiki());
    assert_eq!(about(json!({"verb": "rate"}))["status"], "unique");
}

/// Every verb, on proper, improper and unreadable puzzles of every kind.
fn requests() -> Vec<Value> {
    let mut requests = vec![
        json!({"verb": "kinds"}),
        json!({"verb": "catalogue"}),
        json!({"verb": "scan", "puzzle": ".1.....23.....3."}),
        json!({"verb": "empty", "kind": "hitori", "size": [2, 3]}),
        json!({"verb": "convert", "puzzles": ".1.....23.....3.", "to": "sdk", "only": ["unique"]}),
    ];
    let mut puzzles = vec![
        json!("1..1............"),
        json!("................"),
        json!("nonsense"),
        json!({"kind": "hitori", "size": [1, 2], "grid": [[1, 2]], "spare_shading": false}),
        json!(r#"{"id":"marks","kind":"sudoku","candidates":[[[1,2],[2]],[[1,2],[1]]]}"#),
        json!("Killer Sudoku\n.1.....23.....3."),
        futoshiki(),
        json!({"kind": "sudoku", "size": 1, "givens": [[1]], "constraints": [{"type": "even", "cells": [[1, 1]]}]}),
    ];
    for mut order in [
        json!({"kind": "sudoku", "level": "extreme"}),
        json!({"kind": "sudoku", "size": 6, "box": [3, 2], "diagonal": true, "rate": false}),
        json!({"kind": "sudoku", "size": 5, "jigsaw": true}),
        json!({"kind": "skyscrapers", "size": 6, "level": "expert", "clues": "fewest"}),
        json!({"kind": "hitori", "size": "8x9", "rating": [4, 9]}),
    ] {
        (order["verb"], order["seed"]) = (json!("generate"), json!(1));
        puzzles.push(ask(&order)[0].to_string().into());
        requests.push(order);
    }
    let (answer, wrong) = ("21.....23.....3.", "11.....23.....3.");
    for mut request in [
        json!({"verb": "solve"}),
        json!({"verb": "solve", "any": true}),
        json!({"verb": "solve", "logic_only": true, "explain": true}),
        json!({"verb": "count", "limit": 2}),
        json!({"verb": "count", "limit": 2, "list": true}),
        json!({"verb": "inspect"}),
        json!({"verb": "candidates"}),
        json!({"verb": "repair", "symmetry": "rot180", "seed": "7"}),
        json!({"verb": "minimize", "level": "hard"}),
        json!({"verb": "explain"}),
        json!({"verb": "rate"}),
        json!({"verb": "rate", "timeout": 0}),
        json!({"verb": "hint", "reveal": true}),
        json!({"verb": "layout"}),
        json!({"verb": "read"}),
        json!({"verb": "position"}),
        json!({"verb": "with_clue", "clue": ["top", 1], "number": 1}),
    ] {
        request["puzzles"] = json!(puzzles);
        requests.push(request);
    }
    for mut request in [
        json!({"verb": "check", "answer": answer}),
        json!({"verb": "check", "answer": wrong}),
        json!({"verb": "check", "answer": [[2, 1, 4, 3], [4, 3, 1, 2], [3, 4, 2, 1], [1, 2, 3, 4]]}),
        json!({"verb": "hint", "progress": wrong}),
        json!({"verb": "position", "progress": {"place": [[1, 1, 1]]}}),
    ] {
        request["puzzle"] = json!(".1.....23.....3.");
        requests.push(request);
    }
    requests
}

fn words<'a>(value: &'a Value, key: &str, found: &mut BTreeSet<&'a str>) {
    found.extend(value[key].as_str());
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(value.as_array().into_iter().flatten()).for_each(|it| words(it, key, found));
}

#[test]
fn real_requests_and_responses_fit_the_schema() {
    let validate = validator();
    let exchange = |request: Value| json!({"response": ask(&request), "request": request});
    let exchanges: Vec<Value> = requests().into_iter().map(exchange).collect();
    for exchange in &exchanges {
        assert_eq!(validate(exchange), Ok(()), "{}", exchange["request"]);
    }
    let all = json!(exchanges);
    let seen = |key| {
        let mut found = BTreeSet::new();
        words(&all, key, &mut found);
        found
    };
    assert_eq!(seen("status"), pencilmark::Status::ALL.iter().map(|it| it.name()).collect());
    assert_eq!(seen("cause"), ["assumed", "cell", "house", "step"].into());
    let refusal = ask(&json!({"verb": ""}));
    let (_, verbs) = refusal["error"].as_str().unwrap().split_once("one of ").unwrap();
    assert_eq!(seen("verb"), verbs.split(", ").collect());
}

#[test]
fn the_validator_refuses_what_the_schema_does_not_name() {
    let validate = validator();
    let request = json!({"verb": "hint", "puzzle": ".1.....23.....3.", "reveal": true});
    let exchange = json!({"response": ask(&request), "request": request});
    assert_eq!(validate(&exchange), Ok(()));
    for object in ["/request", "/response", "/response/step/premises"] {
        let mut changed = exchange.clone();
        changed.pointer_mut(object).unwrap()["stray"] = json!(1);
        assert!(validate(&changed).is_err(), "{object}");
    }
}

/// In the manual, a line that starts with `>` is a request, and the next is its response.
#[test]
fn the_examples_in_the_manual_give_what_it_shows() {
    let page = fs::read_to_string(format!("{DOCS}/requests.md")).unwrap();
    let (lines, mut tried) = (Vec::from_iter(page.lines()), 0);
    for pair in lines.windows(2) {
        let Some(request) = pair[0].strip_prefix("> ") else { continue };
        let response = ask_text(request);
        match pair[1].strip_suffix("...") {
            Some(start) => assert!(response.starts_with(start), "{request}\n{response}"),
            None => assert_eq!(response, pair[1]),
        }
        tried += 1;
    }
    assert!(tried >= 5, "{tried}");
}
