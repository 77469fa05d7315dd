//! Pencilmark as a C library. `include/pencilmark.h` declares these functions.
#![deny(clippy::undocumented_unsafe_blocks)]

use std::error::Error;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use pencilmark::Cancel;
use pencilmark::ask::Request;

/// Answers a JSON request with JSON, which [`pencilmark_free`] frees. It never returns null.
///
/// # Safety
///
/// `request` is null or a string that ends in a zero byte. `cancel` is null or a handle that is not
/// freed before this returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pencilmark_ask(
    request: *const c_char,
    cancel: *const Cancel,
) -> *mut c_char {
    // SAFETY: the caller vouches for a pointer that is not null.
    let request = (!request.is_null()).then(|| unsafe { CStr::from_ptr(request) });
    // SAFETY: as above.
    let cancel = unsafe { cancel.as_ref() }.cloned().unwrap_or_default();
    guarded(|| respond(request, &cancel)).into_raw()
}

fn respond(request: Option<&CStr>, cancel: &Cancel) -> Result<CString, Box<dyn Error>> {
    let request = request.ok_or("the request is null")?.to_str();
    let request: Request = request.map_err(|error| format!("expected UTF-8: {error}"))?.parse()?;
    Ok(CString::new(serde_json::to_vec(&request.respond(cancel)?)?)?)
}

/// What `work` gives, or `{"error":…}` if it fails or panics.
fn guarded(work: impl FnOnce() -> Result<CString, Box<dyn Error>>) -> CString {
    // Nothing that a panic could leave half changed outlives the call.
    let message = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(response)) => return response,
        Ok(Err(error)) => error.to_string(),
        Err(_) => "Pencilmark has a bug: it panicked on this request".to_owned(),
    };
    // JSON escapes every zero byte.
    CString::new(serde_json::json!({ "error": message }).to_string()).unwrap_or_default()
}

/// Frees a response.
///
/// # Safety
///
/// `response` is null, or came from [`pencilmark_ask`] and has been neither changed nor freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pencilmark_free(response: *mut c_char) {
    if !response.is_null() {
        // SAFETY: it came from `CString::into_raw`, and has its length still.
        drop(unsafe { CString::from_raw(response) });
    }
}

/// A handle that has not been cancelled, which [`pencilmark_cancel_free`] frees.
#[unsafe(no_mangle)]
pub extern "C" fn pencilmark_cancel_new() -> *mut Cancel {
    Box::into_raw(Box::default())
}

/// Stops every request that was or will be given this handle. Any thread may call it.
///
/// # Safety
///
/// `cancel` is null or a handle that has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pencilmark_cancel(cancel: *const Cancel) {
    // SAFETY: the caller vouches for a pointer that is not null.
    if let Some(cancel) = unsafe { cancel.as_ref() } {
        cancel.cancel();
    }
}

/// Frees a handle.
///
/// # Safety
///
/// `cancel` is null, or a handle that has not been freed and that no call is using.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pencilmark_cancel_free(cancel: *mut Cancel) {
    if !cancel.is_null() {
        // SAFETY: it came from `Box::into_raw`, and nothing else refers to it.
        drop(unsafe { Box::from_raw(cancel) });
    }
}

/// The version of the library, which is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn pencilmark_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_becomes_an_error() {
        let response = super::guarded(|| panic!("on purpose"));
        assert!(response.to_bytes().starts_with(br#"{"error":"Pencilmark has a bug"#));
    }
}
