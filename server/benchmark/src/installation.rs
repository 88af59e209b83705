//! The binary with a data folder and a database of its own, both gone afterwards.

use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result, ensure};
use sea_orm::{
    ConnectOptions, ConnectionTrait, Database, DatabaseConnection, QueryResult, Statement,
};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    sync::mpsc::{UnboundedReceiver, unbounded_channel},
};
use url::Url;

use crate::{
    Setup,
    process::{Cost, cost_of},
    shops::{SPACING, Shops},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

impl Engine {
    pub const BOTH: [Self; 2] = [Self::Sqlite, Self::Postgres];

    pub fn name(self) -> &'static str {
        if self == Self::Sqlite { "SQLite" } else { "PostgreSQL" }
    }
}

pub struct Installation {
    pub url: String,
    /// For setting the scene and judging the result.
    pub database: DatabaseConnection,
    binary: PathBuf,
    folder: TempDir,
    shops: Option<SocketAddr>,
    _on_server: Option<OnServer>,
}

/// A running `serve`, killed when it is dropped.
pub struct ServerProcess {
    pub address: SocketAddr,
    pub process: Child,
    /// The lines that it prints, its mail among them.
    pub output: UnboundedReceiver<String>,
}

impl Installation {
    pub async fn new(setup: &Setup, engine: Engine) -> Result<Self> {
        let site = Self::without_tables(setup, engine, &[]).await?;
        site.migrate().await?;
        Ok(site)
    }

    /// With the tables of 0.1.0 and the few rows that it left for the tests.
    pub async fn as_released(setup: &Setup, engine: Engine) -> Result<Self> {
        let file = include_bytes!("../../backend/tests/released/0.1.0.sqlite");
        let site = Self::without_tables(setup, engine, file).await?;
        if engine == Engine::Postgres {
            site.execute(include_str!("../../backend/tests/released/0.1.0.postgres.sql")).await?;
        }
        Ok(site)
    }

    pub async fn migrate(&self) -> Result<Cost> {
        cost_of(self.command().arg("init")).await
    }

    async fn without_tables(setup: &Setup, engine: Engine, sqlite_file: &[u8]) -> Result<Self> {
        // Beside the binary, since the system's temporary folder may be in memory.
        let beside = setup.binary.parent().context("the binary is in a folder")?;
        let folder = tempfile::Builder::new().prefix("benchmark_").tempdir_in(beside)?;
        let (url, _on_server) = match engine {
            Engine::Sqlite => {
                let path = folder.path().join("site.sqlite");
                std::fs::write(&path, sqlite_file)?;
                (sqlite_url(&path), None)
            }
            Engine::Postgres => {
                let server = setup.postgres.clone().context("set DEALSFORME_TEST_POSTGRES_URL")?;
                let name = folder.path().file_name().unwrap_or_default().to_ascii_lowercase();
                let (mut url, name) = (server.clone(), name.to_string_lossy().into_owned());
                execute_once(&server, &format!("CREATE DATABASE {name}")).await?;
                url.set_path(&name);
                (url.into(), Some(OnServer { server, name }))
            }
        };
        let mut options = ConnectOptions::new(&url);
        options.max_connections(1).map_sqlx_sqlite_opts(|file| file.create_if_missing(true));
        let (database, binary) = (Database::connect(options).await?, setup.binary.clone());
        Ok(Self { url, database, binary, folder, shops: None, _on_server })
    }

    /// With a source for each of `shops`, not yet approved.
    pub async fn of_shops(setup: &Setup, engine: Engine, shops: &Shops) -> Result<Self> {
        let mut site = Self::without_tables(setup, engine, &[]).await?;
        site.shops = Some(shops.address);
        let file = site.file("sources.txt", &shops.first_pages())?;
        cost_of(site.command().args(["source", "import"]).arg(file)).await?;
        Ok(site)
    }

    pub fn file(&self, name: &str, content: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        std::fs::write(&path, content)?;
        Ok(path)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.binary);
        command
            .env_clear()
            .env("DEALSFORME_DATA_DIR", self.folder.path())
            .env("DEALSFORME_DATABASE_URL", &self.url)
            .env("DEALSFORME_OPERATOR_NAME", "Benchmark")
            .env("DEALSFORME_OPERATOR_EMAIL", "benchmark@deals.example")
            .env("DEALSFORME_LOG", "warn")
            .envs(self.shops.map(|address| ("DEALSFORME_CONNECT_TO", format!("*={address}"))))
            .stdout(Stdio::null())
            .kill_on_drop(true);
        command
    }

    /// Approves the sources that meet `condition`, and makes them due.
    pub async fn make_due(&self, condition: &str) -> Result<()> {
        let due = "UPDATE sources SET state = 'approved', approved_at = 0, due_at = 0";
        self.execute(&format!("{due} WHERE {condition}")).await
    }

    pub async fn unread_sources(&self) -> Result<usize> {
        self.count("sources WHERE due_at = 0").await
    }

    /// Reads every source once. It is no result unless every read was complete.
    pub async fn crawl(&self) -> Result<Cost> {
        self.execute("DELETE FROM reads").await?;
        // As on the next day. After a recent turn the gate would first wait a whole gap.
        self.execute("UPDATE hosts SET at = at - 86400000000").await?;
        tokio::time::sleep(SPACING).await;
        self.make_due("TRUE").await?;
        let cost = cost_of(self.command().arg("tick")).await?;
        let complete = self.count("reads WHERE outcome = 'complete'").await?;
        ensure!(complete == self.count("sources").await?, "only {complete} reads were complete");
        Ok(cost)
    }

    pub async fn serve(&self) -> Result<ServerProcess> {
        let mut command = self.command();
        command.arg("serve").env("DEALSFORME_LISTEN", "127.0.0.1:0").stdout(Stdio::piped());
        command.env("DEALSFORME_TRUSTED_PROXIES", "127.0.0.1/32");
        let mut process = command.spawn()?;
        let mut lines = BufReader::new(process.stdout.take().context("it is piped")?).lines();
        let greeting = lines.next_line().await?.context("the server did not start")?;
        let address = greeting.rsplit(' ').next().unwrap_or_default().parse()?;
        // A closed pipe would end the server at its next line.
        let (printed, output) = unbounded_channel();
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                let _ = printed.send(line);
            }
        });
        Ok(ServerProcess { address, process, output })
    }

    pub async fn execute(&self, statement: &str) -> Result<()> {
        Ok(self.database.execute_unprepared(statement).await.map(drop)?)
    }

    pub async fn query(&self, query: &str) -> Result<Vec<QueryResult>> {
        let query = Statement::from_string(self.database.get_database_backend(), query);
        Ok(self.database.query_all_raw(query).await?)
    }

    /// `rows` is what follows `FROM`.
    pub async fn count(&self, rows: &str) -> Result<usize> {
        let counted = self.query(&format!("SELECT count(*) FROM {rows}")).await?;
        Ok(counted[0].try_get_by_index::<i64>(0)?.try_into()?)
    }
}

pub fn sqlite_url(file: &Path) -> String {
    format!("sqlite://{}", file.display())
}

struct OnServer {
    server: Url,
    name: String,
}

impl Drop for OnServer {
    fn drop(&mut self) {
        let statement = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        let server = self.server.clone();
        // The runtime that drops us cannot be blocked on from inside.
        let dropping = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(execute_once(&server, &statement))
        });
        if !matches!(dropping.join(), Ok(Ok(()))) {
            eprintln!("the database {} is left on the server", self.name);
        }
    }
}

async fn execute_once(server: &Url, statement: &str) -> Result<()> {
    let connection = Database::connect(server.as_str()).await?;
    connection.execute_unprepared(statement).await?;
    Ok(connection.close().await?)
}
