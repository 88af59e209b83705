//! Many small writes in one transaction. SQLite has one writer, and a commit costs more than most
//! of the crawler's writes do.

use std::time::Duration;

use async_trait::async_trait;
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr, Statement};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use super::{checkpoints::Checkpoints, write_lock::WriteLock};

/// No write joins a group that is older, so this is about what a visitor's write waits.
const GROUP_TIME: Duration = Duration::from_millis(20);
/// Left after each [`GROUP_TIME`] of writing. Other processes and lone statements do not queue but
/// look now and then, and must sometimes find the lock free.
const REST: Duration = Duration::from_millis(1);

/// A write that may share its transaction. It is run again if another of its group fails.
#[async_trait]
pub(crate) trait GroupedWrite: Send + Sync + 'static {
    type Output: Send;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<Self::Output, DbErr>;
}

#[async_trait]
impl GroupedWrite for Statement {
    type Output = ();

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        transaction.execute_raw(self.clone()).await.map(drop)
    }
}

#[derive(Clone, Debug)]
pub(super) struct GroupCommit(mpsc::UnboundedSender<Box<dyn Member>>);

impl GroupCommit {
    pub fn start(
        pool: sea_orm::DatabaseConnection,
        lock: WriteLock,
        mut checkpoints: Checkpoints,
    ) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut rested = Instant::now();
            while let Some(first) = queue.recv().await {
                let mut group = vec![first];
                match commit(&pool, &lock, &mut group, || queue.try_recv().ok()).await {
                    Err(GroupError::Write(_)) if group.len() > 1 => {
                        for member in group {
                            let mut alone = vec![member];
                            let result = commit(&pool, &lock, &mut alone, || None).await;
                            answer(alone, &result);
                        }
                    }
                    result @ Err(GroupError::Database(_)) => {
                        // They have waited as long, and would each wait that long again.
                        group.extend(std::iter::from_fn(|| queue.try_recv().ok()));
                        answer(group, &result);
                    }
                    result => {
                        checkpoints.after(group.len());
                        answer(group, &result);
                    }
                }
                if rested.elapsed() >= GROUP_TIME {
                    tokio::time::sleep(REST).await;
                    rested = Instant::now();
                }
            }
        });
        Self(sender)
    }

    pub async fn write<W: GroupedWrite>(&self, write: W) -> Result<W::Output, DbErr> {
        let (caller, answer) = oneshot::channel();
        let gone = || DbErr::Custom("the database's writer has stopped".to_owned());
        self.0.send(Box::new(Waiting { write, output: None, caller })).map_err(|_| gone())?;
        answer.await.map_err(|_| gone())?
    }
}

enum GroupError {
    Write(DbErr),
    Database(DbErr),
}

/// Runs `group`'s only member, then adds and runs `more` while there is time.
async fn commit(
    pool: &sea_orm::DatabaseConnection,
    lock: &WriteLock,
    group: &mut Vec<Box<dyn Member>>,
    mut more: impl FnMut() -> Option<Box<dyn Member>>,
) -> Result<(), GroupError> {
    let (transaction, place) = lock.begin(pool).await.map_err(GroupError::Database)?;
    let end = Instant::now() + GROUP_TIME;
    while let Some(member) = group.last_mut() {
        member.run(&transaction).await.map_err(GroupError::Write)?;
        let Some(next) = (Instant::now() < end).then(&mut more).flatten() else { break };
        group.push(next);
    }
    // A commit may go on to a checkpoint, for which no other writer need wait.
    drop(place);
    transaction.commit().await.map_err(GroupError::Database)
}

fn answer(group: Vec<Box<dyn Member>>, result: &Result<(), GroupError>) {
    let failure = result.as_ref().err();
    let failure = failure.map(|(GroupError::Write(cause) | GroupError::Database(cause))| cause);
    group.into_iter().for_each(|member| member.answer(failure));
}

#[async_trait]
trait Member: Send {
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
    async fn run(&mut self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        // A panic must end this write only, and not the task that all others depend on.
        let run = std::panic::AssertUnwindSafe(self.write.run(transaction));
        let output = futures::FutureExt::catch_unwind(run).await;
        self.output = Some(output.map_err(|_| DbErr::Custom("a write panicked".to_owned()))??);
        Ok(())
    }

    fn answer(self: Box<Self>, failure: Option<&DbErr>) {
        if let Some(result) = failure.cloned().map(Err).or(self.output.map(Ok)) {
            let _ = self.caller.send(result);
        }
    }
}
