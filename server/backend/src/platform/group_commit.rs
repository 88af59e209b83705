//! Many small writes in one transaction. SQLite has one writer, and a commit costs more than most
//! of the crawler's writes do.

use std::{collections::VecDeque, panic::AssertUnwindSafe, time::Duration};

use async_trait::async_trait;
use futures::FutureExt;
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
const REST: Duration = Duration::from_millis(3);
/// After a group that was shorter than this and not of one write, the next gathers for so long.
const GATHERING: Duration = Duration::from_millis(8);

/// A write that may share its transaction. It is run again if another of its group fails.
#[async_trait]
pub(crate) trait GroupedWrite: Send + Sync + 'static {
    type Output: Send;
    /// If not, it goes first. A turn must not wait behind all the pages that are to be stored.
    const IS_LARGE: bool = true;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<Self::Output, DbErr>;
}

#[async_trait]
impl GroupedWrite for Statement {
    type Output = ();
    const IS_LARGE: bool = false;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        transaction.execute_raw(self.clone()).await.map(drop)
    }
}

type Group = Vec<Box<dyn Member>>;

#[derive(Clone, Debug)]
pub(super) struct GroupCommit(mpsc::UnboundedSender<Box<dyn Member>>);

impl GroupCommit {
    /// It has a thread of its own, so that SQLite never waits for a busy one.
    pub fn start(
        pool: DatabaseConnection,
        lock: WriteLock,
        checkpoints: Checkpoints,
    ) -> std::io::Result<Self> {
        let (sender, arrivals) = mpsc::unbounded_channel();
        let queue = Queue { arrivals, large: VecDeque::new() };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let work = move || runtime.block_on(commit_groups(pool, lock, checkpoints, queue));
        std::thread::Builder::new().name("group-commit".to_owned()).spawn(work)?;
        Ok(Self(sender))
    }

    pub async fn write<W: GroupedWrite>(&self, write: W) -> Result<W::Output, DbErr> {
        let (caller, answer) = oneshot::channel();
        let gone = || DbErr::Custom("the database's writer has stopped".to_owned());
        self.0.send(Box::new(Waiting { write, output: None, caller })).map_err(|_| gone())?;
        answer.await.map_err(|_| gone())?
    }
}

struct Queue {
    arrivals: mpsc::UnboundedReceiver<Box<dyn Member>>,
    /// Those that small writes have overtaken.
    large: VecDeque<Box<dyn Member>>,
}

impl Queue {
    fn take(&mut self) -> Option<Box<dyn Member>> {
        while let Ok(member) = self.arrivals.try_recv() {
            if !member.is_large() {
                return Some(member);
            }
            self.large.push_back(member);
        }
        self.large.pop_front()
    }

    async fn wait(&mut self) -> Option<Box<dyn Member>> {
        match self.take() {
            None => self.arrivals.recv().await,
            member => member,
        }
    }
}

async fn commit_groups(
    pool: DatabaseConnection,
    lock: WriteLock,
    mut checkpoints: Checkpoints,
    mut queue: Queue,
) {
    let mut rested = Instant::now();
    while let Some(first) = queue.wait().await {
        let (began, mut group) = (Instant::now(), vec![first]);
        let result = commit(&pool, &lock, &mut group, || queue.take()).await;
        let gathers = group.len() > 1 && queue.large.is_empty() && began.elapsed() < GATHERING;
        match result {
            Err(GroupError::Write(_)) if group.len() > 1 => {
                for member in group {
                    let mut alone = vec![member];
                    let result = commit(&pool, &lock, &mut alone, || None).await;
                    answer(alone, &result);
                }
            }
            Err(GroupError::Database(_)) => {
                // They have waited as long, and would each wait that long again.
                group.extend(std::iter::from_fn(|| queue.take()));
                answer(group, &result);
            }
            _ => {
                checkpoints.after(group.len());
                answer(group, &result);
            }
        }
        if gathers || rested.elapsed() >= GROUP_TIME {
            sleep(if gathers { GATHERING } else { REST }).await;
            rested = Instant::now();
        }
    }
}

enum GroupError {
    Write(DbErr),
    Database(DbErr),
}

/// Runs `group`'s only member, then adds and runs `more` while there is time.
async fn commit(
    pool: &DatabaseConnection,
    lock: &WriteLock,
    group: &mut Group,
    mut more: impl FnMut() -> Option<Box<dyn Member>>,
) -> Result<(), GroupError> {
    let (transaction, place) = lock.begin(pool).await.map_err(GroupError::Database)?;
    let end = Instant::now() + GROUP_TIME;
    while let Some(member) = group.last_mut() {
        member.run(&transaction).await.map_err(GroupError::Write)?;
        let has_time = Instant::now() < end && !lock.is_awaited();
        let Some(next) = has_time.then(&mut more).flatten() else { break };
        group.push(next);
    }
    // A commit may go on to a checkpoint, for which no other writer need wait.
    drop(place);
    transaction.commit().await.map_err(GroupError::Database)
}

fn answer(group: Group, result: &Result<(), GroupError>) {
    let failure = result.as_ref().err();
    let failure = failure.map(|(GroupError::Write(cause) | GroupError::Database(cause))| cause);
    group.into_iter().for_each(|member| member.answer(failure));
}

#[async_trait]
trait Member: Send {
    fn is_large(&self) -> bool;

    async fn run(&mut self, transaction: &DatabaseTransaction) -> Result<(), DbErr>;

    fn answer(self: Box<Self>, failure: Option<&DbErr>);
}

struct Waiting<W: GroupedWrite> {
    write: W,
    output: Option<W::Output>,
    caller: oneshot::Sender<Result<W::Output, DbErr>>,
}

#[async_trait]
impl<W: GroupedWrite> Member for Waiting<W> {
    fn is_large(&self) -> bool {
        W::IS_LARGE
    }

    async fn run(&mut self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        // A panic must end this write only, and not the thread that all others depend on.
        let output = AssertUnwindSafe(self.write.run(transaction)).catch_unwind().await;
        self.output = Some(output.map_err(|_| DbErr::Custom("a write panicked".to_owned()))??);
        Ok(())
    }

    fn answer(self: Box<Self>, failure: Option<&DbErr>) {
        if let Some(result) = failure.cloned().map(Err).or(self.output.map(Ok)) {
            let _ = self.caller.send(result);
        }
    }
}
