//! Many small writes in one transaction. SQLite has one writer, and a commit costs more than most
//! of the crawler's writes do.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex},
    task::Poll,
    time::Duration,
};

use async_trait::async_trait;
use futures::{FutureExt, StreamExt, stream::FuturesUnordered};
use sea_orm::{ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbErr, Statement};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep},
};

use super::{checkpoints::Checkpoints, write_lock::WriteLock};

/// No write joins a group that is older, or that another transaction of this process waits for.
const GROUP_TIME: Duration = Duration::from_millis(60);
/// Left after each [`GROUP_TIME`] of writing. Other processes and lone statements do not queue but
/// look now and then, and must sometimes find the lock free.
const REST: Duration = Duration::from_millis(1);
/// When several reads are writing and none is waiting, the next group gathers for this long.
const GATHERING: Duration = Duration::from_millis(8);
/// SQLite runs one write's statement while the others work out their next.
const WRITES_AT_ONCE: usize = 3;

/// A write that may share its transaction. It is run again if another of its group fails.
#[async_trait]
pub(crate) trait GroupedWrite: Send + Sync + 'static {
    type Output: Send;

    /// The shop or host whose rows it writes. Only the statements of writes with different subjects
    /// may alternate.
    fn subject(&self) -> &str;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<Self::Output, DbErr>;
}

#[async_trait]
impl GroupedWrite for Statement {
    type Output = ();

    fn subject(&self) -> &str {
        ""
    }

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        transaction.execute_raw(self.clone()).await.map(drop)
    }
}

/// Lets another write of the group hand SQLite its statement, before this one goes on to compute.
pub(crate) async fn take_turns() {
    let mut has_waited = false;
    std::future::poll_fn(|context| {
        if std::mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

type Group = Vec<Arc<dyn Member>>;

#[derive(Clone, Debug)]
pub(super) struct GroupCommit(mpsc::UnboundedSender<Arc<dyn Member>>);

impl GroupCommit {
    pub fn start(pool: DatabaseConnection, lock: WriteLock, mut checkpoints: Checkpoints) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut rested = Instant::now();
            while let Some(first) = queue.recv().await {
                let mut group = vec![first];
                match commit(&pool, &lock, &mut group, || queue.try_recv().ok()).await {
                    Err(GroupError::Write(_)) if group.len() > 1 => {
                        for member in &group {
                            let mut alone = vec![member.clone()];
                            let result = commit(&pool, &lock, &mut alone, || None).await;
                            answer(&alone, &result);
                        }
                    }
                    result @ Err(GroupError::Database(_)) => {
                        // They have waited as long, and would each wait that long again.
                        group.extend(std::iter::from_fn(|| queue.try_recv().ok()));
                        answer(&group, &result);
                    }
                    result => {
                        checkpoints.after(group.len());
                        answer(&group, &result);
                    }
                }
                let gathers = group.len() > 1 && queue.len() < WRITES_AT_ONCE;
                drop(group);
                if gathers || rested.elapsed() >= GROUP_TIME {
                    sleep(if gathers { GATHERING } else { REST }).await;
                    rested = Instant::now();
                }
            }
        });
        Self(sender)
    }

    pub async fn write<W: GroupedWrite>(&self, write: W) -> Result<W::Output, DbErr> {
        let (caller, answer) = oneshot::channel();
        let gone = || DbErr::Custom("the database's writer has stopped".to_owned());
        let waiting = Waiting { write, output: Mutex::new(None), caller: Mutex::new(Some(caller)) };
        self.0.send(Arc::new(waiting)).map_err(|_| gone())?;
        answer.await.map_err(|_| gone())?
    }
}

enum GroupError {
    Write(DbErr),
    Database(DbErr),
}

/// Runs `group`'s only member, and adds and runs `more` while there is time.
async fn commit(
    pool: &DatabaseConnection,
    lock: &WriteLock,
    group: &mut Group,
    mut more: impl FnMut() -> Option<Arc<dyn Member>>,
) -> Result<(), GroupError> {
    let (transaction, place) = lock.begin(pool).await.map_err(GroupError::Database)?;
    let end = Instant::now() + GROUP_TIME;
    let (mut running, mut under_way, mut next) = (FuturesUnordered::new(), Vec::<usize>::new(), 0);
    loop {
        while under_way.len() < WRITES_AT_ONCE {
            if next == group.len() && Instant::now() < end && !lock.is_awaited() {
                group.extend(more());
            }
            let is_free = |it: &&Arc<dyn Member>| {
                under_way.iter().all(|other| group[*other].subject() != it.subject())
            };
            let Some(member) = group.get(next).filter(is_free).cloned() else { break };
            let transaction = &transaction;
            running.push(async move { member.run(transaction).await.map(|()| next) });
            under_way.push(next);
            next += 1;
        }
        // After an error SQLite may have rolled back by itself, so no other write takes a step.
        let Some(done) = running.next().await.transpose().map_err(GroupError::Write)? else {
            break;
        };
        under_way.retain(|member| *member != done);
    }
    // A commit may go on to a checkpoint, for which no other writer need wait.
    drop((running, place));
    transaction.commit().await.map_err(GroupError::Database)
}

fn answer(group: &Group, result: &Result<(), GroupError>) {
    let failure = result.as_ref().err();
    let failure = failure.map(|(GroupError::Write(cause) | GroupError::Database(cause))| cause);
    group.iter().for_each(|member| member.answer(failure));
}

#[async_trait]
trait Member: Send + Sync {
    fn subject(&self) -> &str;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr>;

    fn answer(&self, failure: Option<&DbErr>);
}

type Caller<T> = oneshot::Sender<Result<T, DbErr>>;

struct Waiting<W: GroupedWrite> {
    write: W,
    output: Mutex<Option<W::Output>>,
    caller: Mutex<Option<Caller<W::Output>>>,
}

#[async_trait]
impl<W: GroupedWrite> Member for Waiting<W> {
    fn subject(&self) -> &str {
        self.write.subject()
    }

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        // A panic must end this write only, and not the task that all others depend on.
        let output = AssertUnwindSafe(self.write.run(transaction)).catch_unwind().await;
        let output = output.map_err(|_| DbErr::Custom("a write panicked".to_owned()))??;
        swap(&self.output, Some(output));
        Ok(())
    }

    fn answer(&self, failure: Option<&DbErr>) {
        let result = failure.cloned().map(Err).or(swap(&self.output, None).map(Ok));
        if let Some((caller, result)) = swap(&self.caller, None).zip(result) {
            let _ = caller.send(result);
        }
    }
}

fn swap<T>(place: &Mutex<Option<T>>, new: Option<T>) -> Option<T> {
    std::mem::replace(&mut *place.lock().ok()?, new)
}
