use serde_json::{Value, json};

use super::{Answer, Reply, Request, Response, Verb};
use crate::format::Record;
use crate::{Cancel, Cell, Kind, Position, Puzzle, Solver};

const SUDOKU: &str = ".1.....23.....3.";
const HITORI: &str = "2 3 2 / 3 2 1 / 1 1 1";

fn text(request: &str) -> Result<String, String> {
    let response = request.parse::<Request>().and_then(|it| it.respond(&Cancel::new()));
    response.map(|it| serde_json::to_string(&it).unwrap()).map_err(|error| error.to_string())
}

fn ask(request: Value) -> Value {
    serde_json::from_str(&text(&request.to_string()).unwrap()).unwrap()
}

#[test]
fn a_reply_starts_with_the_id_as_it_was_written() {
    let request = r#"{"verb":"count","puzzle":{"id":1.50,"kind":"sudoku","givens":[[1]]}}"#;
    assert_eq!(text(request).unwrap(), r#"{"id":1.50,"status":"unique","count":1,"exact":true}"#);
}

#[test]
fn a_bad_record_keeps_its_place_in_a_list_and_in_a_file() {
    let lines = [SUDOKU, r#"{"id":"x","kind":"hitori"}"#, "1..1............"];
    for puzzles in [json!(lines), json!(lines.join("\n"))] {
        for verb in ["solve", "check", "count", "inspect", "explain", "hint", "rate"] {
            let replies = ask(json!({"verb": verb, "puzzles": puzzles}));
            let statuses =
                Vec::from_iter(replies.as_array().unwrap().iter().map(|it| &it["status"]));
            assert_eq!(statuses, ["unique", "invalid", "none"], "{verb}");
            assert_eq!(replies[1]["id"], "x");
        }
    }
}

#[test]
fn half_a_surrogate_pair_spoils_only_its_own_puzzle() {
    let replies = text(&format!(r#"{{"verb":"count","puzzles":["\ud800","{SUDOKU}"]}}"#)).unwrap();
    assert!(replies.starts_with(r#"[{"status":"invalid""#), "{replies}");
    assert!(replies.ends_with(r#"{"status":"unique","count":1,"exact":true}]"#), "{replies}");
}

#[test]
fn a_list_in_a_response_is_limited_by_its_cells() {
    let request = json!({"verb": "count", "puzzle": ".".repeat(81), "list": true, "limit": 0});
    let response = serde_json::from_value::<Request>(request).unwrap().respond(&Cancel::new());
    let Ok(Response::One(reply)) = response else { panic!("{response:?}") };
    let Reply::Answered(_, Answer::Listing(listing)) = *reply else { panic!("{reply:?}") };
    assert_eq!((listing.count().count, listing.count().exact), (1_657_008, false));
}

#[test]
fn a_bad_request_is_refused_by_the_name_of_its_fault() {
    for (request, message) in [
        (r#"[]"#, "expected a JSON object"),
        (r#"{}"#, "missing field `verb`"),
        (r#"{"verb":"slove"}"#, r#"unknown verb "slove": expected one of solve, check"#),
        (r#"{"verb":"solve"}"#, "expected puzzle or puzzles"),
        (r#"{"verb":"solve","puzzle":"1","puzzles":[]}"#, "expected puzzle or puzzles, not both"),
        (r#"{"verb":"solve","logicOnly":true}"#, r#"unknown option "logicOnly""#),
        (r#"{"verb":"rate","limit":5}"#, r#"unknown option "limit""#),
        (r#"{"verb":"kinds","puzzle":"1"}"#, r#"unknown option "puzzle""#),
        (r#"{"verb":"count","limit":-1}"#, "limit: invalid value"),
        (r#"{"verb":"count","timeout":-1}"#, "timeout: expected seconds"),
        (r#"{"verb":"count","kind":"kakuro"}"#, r#"kind: unknown kind "kakuro""#),
        (r#"{"verb":"hint","progress":{"entires":[]}}"#, "progress: unknown field `entires`"),
        (r#"{"verb":"convert","only":["wrong"]}"#, r#"only: unknown verdict "wrong""#),
        (r#"{"verb":"generate","kind":"sudoku","seed":-1}"#, "seed: expected a number"),
        (r#"{"verb":"generate","kind":"sudoku","count":1000001}"#, "count: one request makes"),
    ] {
        let error = text(request).unwrap_err();
        assert!(error.starts_with(message), "{request}: {error}");
    }
}

#[test]
fn a_null_is_as_good_as_no_option() {
    let reply = ask(json!({"verb": "count", "puzzle": ".".repeat(16), "limit": null}));
    assert_eq!(reply, json!({"status": "multiple", "count": 288, "exact": true}));
}

#[test]
fn a_list_is_counted_as_it_is_written() {
    let request = format!(r#"{{"verb":"count","puzzle":"{SUDOKU}","list":true}}"#);
    let solutions = "[[[2,1,4,3],[4,3,1,2],[3,4,2,1],[1,2,3,4]]]";
    let reply = format!(r#"{{"solutions":{solutions},"status":"unique","count":1,"exact":true}}"#);
    assert_eq!(text(&request), Ok(reply));
}

/// A cancel and a time-out stop the search at the same check.
#[test]
fn no_solution_is_found_before_it_is_taken() {
    let cancel = Cancel::new();
    let solver = Solver::new().with_budget(crate::Budget::unlimited().with_cancel(&cancel));
    let verb = r#"{"verb":"count","list":true,"limit":0}"#.parse::<Request>().unwrap().verb;
    let record = Record::new(Puzzle::empty(Kind::Sudoku, 9, 9).unwrap());
    let Ok(Answer::Listing(listing)) = verb.answer(&record, &solver) else { panic!() };
    let mut taken = 0;
    let count = listing.try_for_each(|_| {
        taken += 1;
        if taken == 10 {
            cancel.cancel();
        }
        Ok::<(), ()>(())
    });
    let count = count.unwrap();
    assert_eq!((count.count, count.exact, listing.count()), (taken, false, count));
    assert!((10..20).contains(&taken), "{taken}");
}

#[test]
fn convert_selects_and_writes_one_file() {
    let puzzles = [SUDOKU, "1..1............"];
    let request = json!({"verb": "convert", "puzzles": puzzles, "only": ["none"], "to": "line"});
    assert_eq!(ask(request), json!({"text": "1..1............\n"}));
    let record = Record::new(SUDOKU.parse::<Puzzle>().unwrap());
    assert!(Verb::Kinds.answer(&record, &Solver::new()).is_err());
}

#[test]
fn generate_drops_repeats_and_takes_a_seed_as_text() {
    let make = |seed: Value, distinct| {
        let made = ask(json!({
            "verb": "generate", "kind": "sudoku", "size": 4, "count": 600, "rate": false,
            "seed": seed, "distinct": distinct,
        }));
        made.as_array().unwrap().clone()
    };
    let (all, few) = (make(json!(u64::MAX), false), make(json!(u64::MAX.to_string()), true));
    assert!(all.iter().map(|made| made["id"].as_u64().unwrap()).eq(0..600));
    assert!((2..600).contains(&few.len()) && few.iter().all(|made| all.contains(made)));
}

fn games() -> [Position; 2] {
    [(SUDOKU, 2), (HITORI, 1)].map(|(text, value)| {
        let start = Position::new(text.parse::<Puzzle>().unwrap());
        let struck = start.strike(Cell::new(0, 0), 1).unwrap().strike(Cell::new(2, 2), 1).unwrap();
        struck.enter(Cell::new(0, 0), value).unwrap()
    })
}

#[test]
fn a_saved_position_loads_as_a_value_and_as_progress() {
    for game in games() {
        let saved = json!(game);
        assert_eq!(serde_json::from_value::<Position>(saved.clone()).unwrap(), game);
        for progress in [saved.clone(), saved.to_string().into()] {
            let request =
                json!({"verb": "position", "puzzle": saved["puzzle"], "progress": progress});
            assert_eq!(ask(request)["saved"], saved);
        }
        let reply = ask(json!({"verb": "hint", "puzzle": "1...............", "progress": saved}));
        assert_eq!(reply["reason"], "progress: this position is of another puzzle");
    }
}

/// Every later release must load this.
#[test]
fn a_position_is_saved_as_version_1() {
    let saved = json!({
        "version": 1,
        "puzzle": {"kind": "hitori", "size": [3, 3], "grid": [[2, 3, 2], [3, 2, 1], [1, 1, 1]]},
        "entries": [[1, 2, 2], [2, 2, 2], [2, 2, 2]],
        "struck": [[[1], [], []], [[], [], []], [[], [], [1]]],
    });
    assert_eq!(json!(games()[1]), saved);
}

#[test]
fn a_damaged_position_is_refused() {
    for (pointer, value, message) in [
        ("/version", json!(2), "expected version 1, not 2"),
        ("/puzzle", json!(null), "missing field `puzzle`"),
        ("/entries", json!([[0]]), "the board is 1x1"),
        ("/entries/0/0", json!(5), "r1c1 cannot hold 5"),
        ("/struck", json!([[[]]]), "the board is 1x1"),
        ("/struck/0/0", json!([200]), "r1c1 cannot hold"),
        ("/struck/0/1", json!([2]), "r1c2 is given"),
    ] {
        let mut saved = json!(games()[0]);
        *saved.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Position>(saved).unwrap_err().to_string();
        assert!(error.contains(message), "{pointer}: {error}");
    }
}

/// A budget above the bound changes nothing, so the bound is what ended the work.
#[test]
fn inspecting_a_generated_25x25_stops_at_a_bound_on_its_nodes() {
    let order = crate::Order::new(Kind::Sudoku).with_size(25, 25);
    let puzzle = crate::Generator::new(&order, 1).unwrap().puzzle(0).unwrap().puzzle;
    let enough = Solver::new().solve(&puzzle).counters.nodes + 50_000;
    let budget = crate::Budget::unlimited().with_nodes(enough);
    let inspection = Solver::new().inspect(&puzzle);
    assert_eq!((inspection.status, inspection.exact), (crate::Status::Unique, false));
    assert_eq!(Solver::new().with_budget(budget).inspect(&puzzle), inspection);
}

#[test]
fn a_layout_draws_each_constraint_unless_it_would_hide_another() {
    let cage = |sum: u32| json!({"type": "cage", "cells": [[1, 2], [1, 1]], "sum": sum});
    let dot = json!({"type": "ratio", "cells": [[2, 1], [2, 2]]});
    let constraints = json!([cage(3), cage(4), dot]);
    let puzzle = json!({"kind": "latin", "givens": [[0, 0], [0, 0]], "constraints": constraints});
    let markings = &ask(json!({"verb": "layout", "puzzle": puzzle}))["markings"];
    assert_eq!(markings[0]["symbols"][0]["cells"], json!([[1, 1], [1, 2]]));
    assert_eq!(markings[1], json!({"name": "Cage 4", "cells": [[1, 2], [1, 1]], "symbols": []}));
    assert_eq!(markings[2]["symbols"][0]["at"], json!([2.0, 1.5]));
}

#[test]
fn the_catalogue_has_a_tool_for_each_type_of_constraint() {
    let refusal = serde_json::from_str::<crate::Constraint>(r#"{"type":"?"}"#).unwrap_err();
    let refusal = super::object::without_place(&refusal);
    let (_, types) = refusal.split_once("one of ").unwrap();
    let catalogue = ask(json!({"verb": "catalogue"}));
    let tools = catalogue["tools"].as_array().unwrap();
    for name in types.split(", ") {
        assert!(tools.iter().any(|tool| tool["template"]["type"] == name), "{name}");
    }
}

#[test]
fn shading_alone_can_split_a_hitori() {
    let progress = json!([[2, 1, 2], [1, 2, 2], [2, 2, 2]]);
    let position = ask(json!({"verb": "position", "puzzle": HITORI, "progress": progress}));
    assert_eq!(position["violations"][0]["cells"], json!([[1, 1]]));
}
