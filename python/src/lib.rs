//! The native module `pencilmark._engine`. The Python files beside it give it its public shape.
//!
//! One result crosses as the command's JSON, and a batch as columns of NumPy buffers.

mod batch;
mod engine;
mod errors;
mod generate;
mod puzzle;
mod verbs;
mod workers;

use pyo3::prelude::*;

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("ENDINGS", pencilmark::format::ENDINGS)?;
    module.add("PICTURE_ENDINGS", pencilmark::format::PICTURE_ENDINGS)?;
    module.add("ReadError", module.py().get_type::<errors::ReadError>())?;
    module.add("Unmet", module.py().get_type::<errors::Unmet>())?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<puzzle::Reading>()?;
    module.add_class::<puzzle::Record>()?;
    module.add_function(wrap_pyfunction!(verbs::ask, module)?)?;
    module.add_function(wrap_pyfunction!(verbs::judge, module)?)?;
    module.add_function(wrap_pyfunction!(generate::generate, module)?)?;
    module.add_function(wrap_pyfunction!(generate::generate_batch, module)?)?;
    module.add_function(wrap_pyfunction!(batch::solve_batch, module)?)?;
    module.add_function(wrap_pyfunction!(batch::count_batch, module)?)?;
    module.add_function(wrap_pyfunction!(batch::score_batch, module)?)?;
    module.add_function(wrap_pyfunction!(batch::canonical_batch, module)?)?;
    module.add_function(wrap_pyfunction!(batch::rate_batch, module)?)
}
