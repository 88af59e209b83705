//! An empty database for one test: a SQLite file or, when `DEALSFORME_TEST_POSTGRES_URL` is set, a
//! database of its own on that server. The same tests run on both.

use std::path::Path;

use sea_orm::{ConnectionTrait, Database};
use tempfile::TempDir;
use url::Url;

pub struct TestDatabase {
    folder: TempDir,
    url: String,
    /// The server's address and our database's name, for dropping it.
    postgres: Option<(String, String)>,
}

impl TestDatabase {
    pub async fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("dealsforme_").tempdir().unwrap();
        let Ok(server) = std::env::var("DEALSFORME_TEST_POSTGRES_URL") else {
            let url = format!("sqlite://{}", folder.path().join("test.sqlite").display());
            return Self { folder, url, postgres: None };
        };
        let name = folder.path().file_name().unwrap().to_string_lossy().to_lowercase();
        execute(&server, &format!("CREATE DATABASE {name}")).await;
        let mut url = Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { folder, url: url.into(), postgres: Some((server, name)) }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// For what no command can do, such as making a day pass for a running binary.
    pub async fn execute(&self, statement: &str) {
        execute(&self.url, statement).await;
    }

    /// A scratch folder that lives as long as the database.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let Some((server, name)) = self.postgres.take() else { return };
        // The test's own runtime cannot be blocked on from inside.
        let dropping = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let statement = format!("DROP DATABASE {name} WITH (FORCE)");
            runtime.unwrap().block_on(execute(&server, &statement));
        });
        let _ = dropping.join();
    }
}

async fn execute(server: &str, statement: &str) {
    let connection = Database::connect(server).await.unwrap();
    connection.execute_unprepared(statement).await.unwrap();
    connection.close().await.unwrap();
}
