//! The rooms in SQLite. One thread writes, and all that waits for it shares one commit.

use crate::fault::Fault;
use anyhow::{Context, bail};
use rusqlite::{Connection, OptionalExtension};
use std::{fs::File, path::Path, sync::mpsc};
use tokio::sync::oneshot;
use tokio_util::task::TaskTracker;

const VERSION: u32 = 1;

/// A room's age is counted in `uptime`, so that no room expires because the server was down.
const SCHEMA: &str = "
    CREATE TABLE rooms (id TEXT PRIMARY KEY, changed INTEGER NOT NULL, state TEXT NOT NULL);
    CREATE INDEX rooms_by_age ON rooms (changed);
    CREATE TABLE uptime (seconds INTEGER NOT NULL);
    INSERT INTO uptime VALUES (0);";

/// Work within a transaction. What it returns is called once that is on the disk.
type Job = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce()> + Send>;

pub(crate) struct Store(mpsc::Sender<Job>);

impl Store {
    pub(crate) fn open(path: &Path, tasks: &TaskTracker) -> anyhow::Result<Self> {
        let mut lock_path = path.as_os_str().to_owned();
        lock_path.push(".lock");
        let lock = private_file(lock_path.as_ref())?;
        lock.try_lock().context("another server is using it")?;
        let mut database = connect(path)?;
        let (sender, jobs) = mpsc::channel();
        tasks.spawn_blocking(move || {
            while let Ok(first) = jobs.recv() {
                let waiting = [first].into_iter().chain(jobs.try_iter()).collect();
                _ = commit(&mut database, waiting).map_err(Fault::logged);
            }
            drop((database, lock));
        });
        Ok(Self(sender))
    }

    async fn durably<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Fault> {
        let (reply, answer) = oneshot::channel();
        _ = self.0.send(Box::new(|database| {
            let outcome = work(database);
            Box::new(|| _ = reply.send(outcome))
        }));
        answer.await.map_err(|_| Fault::Unavailable)?.map_err(Fault::logged)
    }

    /// Adds a room, unless there are `most`. Returns whether the id was new.
    pub(crate) async fn add(&self, id: String, state: String, most: u32) -> Result<bool, Fault> {
        let added = self.durably(move |database| {
            let rooms: u32 =
                database.query_one("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
            let insert = "INSERT OR IGNORE INTO rooms SELECT ?1, seconds, ?2 FROM uptime";
            (rooms < most).then(|| database.execute(insert, [id, state])).transpose()
        });
        Ok(added.await?.ok_or(Fault::TooMany("rooms"))? == 1)
    }

    pub(crate) async fn save(&self, id: String, state: String) -> Result<(), Fault> {
        let update = "UPDATE rooms SET state = ?2, changed = (SELECT * FROM uptime) WHERE id = ?1";
        let saved = self.durably(|database| database.prepare_cached(update)?.execute([id, state]));
        if saved.await? == 1 { Ok(()) } else { Err(Fault::NoRoom) }
    }

    pub(crate) async fn load(&self, id: String) -> Result<Vec<u8>, Fault> {
        let select = "SELECT CAST(state AS BLOB) FROM rooms WHERE id = ?1";
        let found = self.durably(|database| {
            database.prepare_cached(select)?.query_one([id], |row| row.get(0)).optional()
        });
        found.await?.ok_or(Fault::NoRoom)
    }

    /// Counts so many more seconds of uptime, and deletes and names the rooms that are idle for longer than `age`.
    pub(crate) async fn expire(&self, seconds: u32, age: u32) -> Result<Vec<String>, Fault> {
        let delete = "DELETE FROM rooms WHERE changed < (SELECT * FROM uptime) - ?1 RETURNING id";
        self.durably(move |database| {
            database.execute("UPDATE uptime SET seconds = seconds + ?1", [seconds])?;
            database.prepare(delete)?.query_map([age], |row| row.get(0))?.collect()
        })
        .await
    }
}

fn commit(database: &mut Connection, jobs: Vec<Job>) -> rusqlite::Result<()> {
    let transaction = database.transaction()?;
    // A full disk rolls the transaction back, and what came after that would stand alone.
    let jobs = jobs.into_iter().take_while(|_| !transaction.is_autocommit());
    let replies: Vec<_> = jobs.map(|job| job(&transaction)).collect();
    transaction.commit()?;
    replies.into_iter().for_each(|reply| reply());
    Ok(())
}

fn connect(path: &Path) -> anyhow::Result<Connection> {
    // SQLite gives its other files the mode of this one.
    private_file(path)?;
    let database = Connection::open(path)?;
    let version: u32 = database
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .context("it is no database: if it is the lobby's, give it to --import")?;
    let tables: u32 =
        database.query_one("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    match (version, tables) {
        (0, 0) => database
            .execute_batch(&format!("BEGIN; {SCHEMA} PRAGMA user_version = {VERSION}; COMMIT"))?,
        (0, _) => bail!("it is another program's database"),
        (VERSION, _) => {}
        _ => bail!("its schema has version {version}, and this server knows only {VERSION}"),
    }
    // One that was made or copied by other means may be open to all.
    #[cfg(unix)]
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    Ok(database)
}

/// Opens a file, or makes one that is its owner's alone.
fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}
