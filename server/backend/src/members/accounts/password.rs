//! Password hashes (Argon2id), made off the async threads.

use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use tokio::sync::Semaphore;

/// Each hash holds 19 MiB and a core, so a burst of logins queues instead of exhausting either.
static HASHING: Semaphore = Semaphore::const_new(2);

pub(super) async fn hash(password: &str) -> String {
    let password = password.to_owned();
    let hashed = in_turn(move || Argon2::default().hash_password(password.as_bytes())).await;
    hashed.expect("the default parameters take any password").to_string()
}

/// Without a `stored` hash the answer is no, and takes as long as with one.
pub(super) async fn matches(password: &str, stored: Option<&str>) -> bool {
    let Some(Ok(stored)) = stored.map(PasswordHash::new) else {
        hash(password).await;
        return false;
    };
    let password = password.to_owned();
    in_turn(move || Argon2::default().verify_password(password.as_bytes(), &stored).is_ok()).await
}

async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    // The permit goes with the work: a visitor who hangs up does not stop a blocking task.
    let permit = HASHING.acquire().await;
    let task = tokio::task::spawn_blocking(move || (work(), permit).0);
    task.await.expect("hashing does not panic")
}
