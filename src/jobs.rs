//! Work on other threads. Each job has a channel of its own, which is its ticket: a result can
//! reach only the one who asked for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crate::progress::{Cancelled, Progress};
use crate::shared::Shared;

/// Called from a worker when it has finished, so that a sleeping window can look.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The worker panicked, or could not be started.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("something went wrong inside Turnwise ({0}); your document is unharmed")]
pub struct Crash(String);

/// One piece of work on its own thread. Dropping the job cancels it.
pub struct Job<T> {
    pub progress: Progress,
    began: Instant,
    result: Receiver<Result<T, Crash>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(wake: &Wake, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (progress, (sender, result)) = (Progress::default(), channel());
        let (shared, wake) = (progress.clone(), Arc::clone(wake));
        // If no thread can be had, the sender is dropped, and `poll` says so.
        let _ = std::thread::Builder::new().name("worker".into()).spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&shared))).map_err(|panic| {
                let text = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or_else(|| panic.downcast_ref::<&str>().copied());
                Crash(text.unwrap_or("a panic").into())
            });
            if sender.send(outcome).is_ok() {
                wake();
            }
        });
        Self { progress, began: Instant::now(), result }
    }

    /// The result, once. Do not poll again after it has come.
    pub fn poll(&self) -> Option<Result<T, Crash>> {
        self.poll_until(self.began)
    }

    fn poll_until(&self, deadline: Instant) -> Option<Result<T, Crash>> {
        match self.result.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Crash("no thread could be started".into()))),
        }
    }

    pub fn wait(self) -> Option<T> {
        self.result.recv().ok()?.ok()
    }

    pub fn age(&self) -> Duration {
        self.began.elapsed()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A value that is worked out again whenever its key changes. The latest key wins, and at most one
/// thread is at work.
pub struct Live<K, T> {
    running: Option<(K, Job<Result<T, Cancelled>>)>,
    /// A key whose work crashed has no value, and is not tried again.
    done: Option<(K, Option<Shared<T>>)>,
    crash: Option<Crash>,
}

impl<K, T> Default for Live<K, T> {
    fn default() -> Self {
        Self { running: None, done: None, crash: None }
    }
}

impl<K: PartialEq + Clone + Send + 'static, T: Send + 'static> Live<K, T> {
    /// Asks for the value of `key`. Call it every frame. Returns a crash, once.
    pub fn request(
        &mut self,
        key: &K,
        wake: &Wake,
        work: impl FnOnce(&K, &Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Crash> {
        self.linger(Duration::ZERO);
        if let Some((_, job)) = self.running.as_ref().filter(|(asked, _)| asked != key) {
            job.progress.cancel();
        }
        if self.running.is_none() && self.done.as_ref().is_none_or(|(done, _)| done != key) {
            let own = key.clone();
            self.running = Some((key.clone(), Job::spawn(wake, move |progress| work(&own, progress))));
        }
        self.crash.take()
    }

    /// Takes in the result, if it is there by the time that its job is `age` old.
    pub fn linger(&mut self, age: Duration) {
        let outcome = self.running.as_ref().and_then(|(_, job)| job.poll_until(job.began + age));
        if let Some((outcome, (asked, _))) = outcome.and_then(|outcome| Some((outcome, self.running.take()?))) {
            match outcome {
                Ok(Ok(value)) => self.done = Some((asked, Some(Shared::new(value)))),
                Ok(Err(Cancelled)) => {}
                Err(crash) => (self.done, self.crash) = (Some((asked, None)), Some(crash)),
            }
        }
    }

    /// The value for `key`, and for no other.
    pub fn get(&self, key: &K) -> Option<&Shared<T>> {
        self.latest().filter(|(done, _)| *done == key).map(|(_, value)| value)
    }

    /// The last value that was finished, with the key that it is for.
    pub fn latest(&self) -> Option<(&K, &Shared<T>)> {
        let (key, value) = self.done.as_ref()?;
        Some((key, value.as_ref()?))
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.running.as_ref().map(|(_, job)| &job.progress)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn until_cancelled_if_zero(&key: &u32, progress: &Progress) -> Result<u32, Cancelled> {
        assert!(key != 13, "unlucky");
        std::iter::repeat(key).take_while(|&key| key == 0).try_for_each(|_| progress.check())?;
        Ok(2 * key)
    }

    #[test]
    fn the_latest_request_cancels_a_stale_one() {
        let (mut live, wake): (Live<u32, u32>, Wake) = (Live::default(), Arc::new(|| ()));
        live.request(&0, &wake, until_cancelled_if_zero);
        while live.get(&21).is_none() {
            live.request(&21, &wake, until_cancelled_if_zero);
        }
        assert_eq!((live.get(&21).map(|value| **value), live.get(&0)), (Some(42), None));
    }

    #[test]
    fn a_panic_becomes_a_message_and_is_not_tried_again() {
        let (mut live, wake): (Live<u32, u32>, Wake) = (Live::default(), Arc::new(|| ()));
        let crash = std::iter::repeat_with(|| live.request(&13, &wake, until_cancelled_if_zero)).flatten().next();
        assert!(crash.unwrap().to_string().contains("unlucky"));
        assert!(live.progress().is_none());
    }
}
