//! What the tests of each kind's reasoning share.

/// The text of a file of the corpus.
pub(crate) fn corpus_file(name: &str) -> String {
    let path = format!("{}/../../../shared/corpus/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path)
}
