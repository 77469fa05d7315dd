use serde_json::json;

use crate::pencilmark;

#[test]
fn json_gets_json_with_its_id() {
    let record = r#"{"id":7,"kind":"hitori","size":[3,3],"grid":[[2,3,2],[3,2,1],[1,1,1]]}"#;
    let run = pencilmark(&["solve", "--no-spare-shading"], record);
    let solution = [[1, 0, 0], [0, 0, 0], [1, 0, 1]];
    assert_eq!(run.json(), [json!({"id": 7, "status": "unique", "solution": solution})]);
    assert_eq!((run.code, run.lines().len(), &*run.stderr), (0, 1, ""));
}
