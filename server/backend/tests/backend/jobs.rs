//! The queue of background jobs.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use async_trait::async_trait;
use backend::platform::{
    database::Database,
    jobs::{self, Attempt, Handler, Job, JobOutcome, Priority, Worker},
};
use model::clock::Clock;
use sea_orm::{ConnectionTrait, DbErr};
use serde::{Deserialize, Serialize};
use testkit::{ManualClock, TestDatabase};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::{crawl::eventually, open};

const SECOND: Duration = Duration::from_secs(1);

/// Its text says what its handler does.
#[derive(Serialize, Deserialize)]
struct TestJob<const URGENT: bool>(String);

impl<const URGENT: bool> Job for TestJob<URGENT> {
    const KIND: &'static str = if URGENT { "urgent" } else { "routine" };
    const PRIORITY: Priority = if URGENT { Priority::Urgent } else { Priority::Routine };
    const AT_ONCE: usize = 2;
}

struct Recorder {
    begun: Mutex<Vec<(String, u32)>>,
    /// A job called "wait" ends when it gets one of these.
    permits: Semaphore,
}

#[async_trait]
impl<const URGENT: bool> Handler<TestJob<URGENT>> for Recorder {
    async fn handle(&self, job: TestJob<URGENT>, attempt: &Attempt) -> Result<JobOutcome, DbErr> {
        self.begun.lock().unwrap().push((job.0.clone(), attempt.number));
        assert_ne!(job.0, "panic");
        if job.0 == "fail" {
            return Err(DbErr::RecordNotUpdated);
        }
        if job.0.starts_with("wait") {
            let permit = attempt.cancel.run_until_cancelled(self.permits.acquire()).await;
            let Some(permit) = permit else { return Ok(JobOutcome::Interrupted) };
            permit.unwrap().forget();
        }
        Ok(JobOutcome::Done)
    }
}

struct Queue {
    database: Database,
    clock: Arc<ManualClock>,
    recorder: Arc<Recorder>,
    test: TestDatabase,
}

impl Queue {
    async fn new() -> Self {
        let test = TestDatabase::new().await;
        let recorder = Arc::new(Recorder { begun: Mutex::default(), permits: Semaphore::new(0) });
        let clock = ManualClock::at("2027-01-15T08:00:00Z");
        Self { database: open(&test).await, clock, recorder, test }
    }

    async fn add<const URGENT: bool>(&self, name: &str) {
        let transaction = self.database.write().await.unwrap();
        jobs::enqueue(&transaction, &TestJob::<URGENT>(name.into()), self.clock.now())
            .await
            .unwrap();
        transaction.commit().await.unwrap();
        self.database.wake_worker();
    }

    fn worker(&self, database: &Database) -> Worker {
        Worker::new(database, self.clock.clone())
            .with::<TestJob<false>>(self.recorder.clone())
            .with::<TestJob<true>>(self.recorder.clone())
    }

    /// Runs what is due, and returns each job's name and attempt.
    async fn drain(&self) -> Vec<(String, u32)> {
        while self.worker(&self.database).run_next().await.unwrap() {}
        std::mem::take(&mut self.recorder.begun.lock().unwrap())
    }

    /// Runs a worker beside `test`, and then stops it.
    async fn while_working(&self, test: impl Future<Output = ()>) {
        let (worker, shutdown) = (self.worker(&self.database), CancellationToken::new());
        tokio::join!(worker.run(shutdown.clone()), async {
            test.await;
            shutdown.cancel();
        });
    }

    /// Waits until this many jobs have begun, and names them.
    async fn begun(&self, count: usize) -> Vec<String> {
        let begun = || self.recorder.begun.lock().unwrap().clone();
        let begun = eventually(async || Some(begun()).filter(|jobs| jobs.len() >= count)).await;
        begun.into_iter().map(|(name, _)| name).collect()
    }
}

#[tokio::test]
async fn a_job_exists_only_if_its_transaction_commits_and_only_once() {
    let queue = Queue::new().await;
    let transaction = queue.database.write().await.unwrap();
    jobs::enqueue(&transaction, &TestJob::<true>("undone".into()), queue.clock.now())
        .await
        .unwrap();
    transaction.rollback().await.unwrap();
    queue.add::<false>("routine").await;
    queue.add::<true>("twice").await;
    queue.add::<true>("twice").await;
    assert_eq!(queue.drain().await, [("twice".into(), 1), ("routine".into(), 1)]);
    assert_eq!(queue.drain().await, []);
}

#[tokio::test]
async fn a_job_that_fails_or_panics_waits_twice_as_long_each_time_up_to_half_an_hour() {
    let queue = Queue::new().await;
    queue.add::<true>("fail").await;
    queue.add::<true>("panic").await;
    for (attempt, wait) in (1..).zip([5, 10, 20, 40, 80, 160, 320, 640, 1_280, 1_800, 1_800]) {
        assert_eq!(queue.drain().await, [("fail".into(), attempt), ("panic".into(), attempt)]);
        queue.clock.advance((wait - 1) * SECOND);
        assert_eq!(queue.drain().await, []);
        queue.clock.advance(SECOND);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_run_each_job_once() {
    let queue = Queue::new().await;
    for number in 0..40 {
        queue.add::<true>(&number.to_string()).await;
    }
    let (other, shutdown) = (queue.worker(&open(&queue.test).await), CancellationToken::new());
    let both = async {
        queue.begun(40).await;
        shutdown.cancel();
    };
    tokio::join!(other.run(shutdown.clone()), queue.while_working(both));
    assert_eq!(queue.drain().await.len(), 40);
}

#[tokio::test]
async fn routine_jobs_that_hang_hold_up_no_urgent_one() {
    let queue = Queue::new().await;
    for name in ["wait 1", "wait 2", "wait 3"] {
        queue.add::<false>(name).await;
    }
    let test = async {
        queue.begun(2).await;
        queue.add::<true>("urgent").await;
        assert_eq!(queue.begun(3).await[2], "urgent");
    };
    queue.while_working(test).await;
}

#[tokio::test]
async fn no_routine_job_starts_while_an_urgent_one_waits_for_a_place() {
    let queue = Queue::new().await;
    queue.add::<false>("routine").await;
    for name in ["wait 1", "wait 2", "wait 3", "wait 4"] {
        queue.add::<true>(name).await;
    }
    let test = async {
        queue.begun(2).await;
        queue.recorder.permits.add_permits(1);
        assert_eq!(queue.begun(3).await[2..], ["wait 3"]);
        queue.recorder.permits.add_permits(1);
        assert!(queue.begun(5).await.contains(&"routine".into()));
    };
    queue.while_working(test).await;
}

#[tokio::test]
async fn a_job_that_is_enqueued_while_it_runs_runs_once_more() {
    let queue = Queue::new().await;
    queue.add::<true>("wait").await;
    let test = async {
        queue.begun(1).await;
        queue.add::<true>("wait").await;
        queue.recorder.permits.add_permits(2);
        queue.begun(2).await;
    };
    queue.while_working(test).await;
    queue.recorder.permits.add_permits(1);
    assert_eq!(queue.drain().await[..2], [("wait".into(), 1), ("wait".into(), 1)]);
}

#[tokio::test]
async fn a_stopped_or_dead_process_leaves_its_job_to_the_next() {
    let queue = Queue::new().await;
    queue.add::<true>("wait").await;
    queue.while_working(async { _ = queue.begun(1).await }).await;

    let run = async |sql| queue.database.pool().execute_unprepared(sql).await.unwrap();
    run("INSERT INTO nodes VALUES (7, 0); UPDATE jobs SET node_id = 7").await;
    queue.recorder.permits.add_permits(1);
    assert_eq!(queue.drain().await, [("wait".into(), 1)], "a claim lasts as long as its node");
    run("DELETE FROM nodes").await;
    assert_eq!(queue.drain().await, [("wait".into(), 1)], "a stop is no failed attempt");
}
