//! Ending a run between two records when the user interrupts it.

use pencilmark::Cancel;

/// While it lives, an interrupt throws a switch in place of ending the process. When it is dropped
/// the process ends by that signal, as a shell expects. A second interrupt ends it at once.
pub(crate) struct Interrupt {
    pub(crate) cancel: Cancel,
    #[cfg(unix)]
    signal: std::sync::mpsc::Receiver<i32>,
}

#[cfg(not(unix))]
impl Interrupt {
    pub(crate) fn watch() -> std::io::Result<Self> {
        Ok(Self { cancel: Cancel::new() })
    }
}

#[cfg(unix)]
mod unix {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{Cancel, Interrupt};

    impl Interrupt {
        pub(crate) fn watch() -> std::io::Result<Self> {
            let mut signals = Signals::new([SIGINT, SIGTERM])?;
            let (cancel, (sender, signal)) = (Cancel::new(), std::sync::mpsc::channel());
            let switch = cancel.clone();
            std::thread::Builder::new().spawn(move || {
                for signal in signals.forever() {
                    if switch.is_cancelled() || sender.send(signal).is_err() {
                        let _ = emulate_default_handler(signal);
                    }
                    switch.cancel();
                }
            })?;
            Ok(Self { cancel, signal })
        }
    }

    impl Drop for Interrupt {
        fn drop(&mut self) {
            if let Ok(signal) = self.signal.try_recv() {
                let _ = emulate_default_handler(signal);
            }
        }
    }
}
