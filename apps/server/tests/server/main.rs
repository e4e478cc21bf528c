//! The server, as its callers meet it.

mod bots;
mod client;
mod clocks;
mod limits;
mod seats;
mod secrecy;
mod storage;

use client::{Http, Seat, Server, Socket};
use serde_json::{Value, json};
use std::time::Duration;
use tempfile::TempDir;

/// A server in a folder of its own, with a connection to it.
struct Site {
    server: Server,
    folder: TempDir,
    http: Http,
}

impl Site {
    async fn new(flags: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let server = Server::start(folder.path(), flags);
        Self { http: Http::to(&server.address).await.unwrap(), server, folder }
    }

    fn kill(&mut self) {
        self.server.process.kill().unwrap();
        self.server.process.wait().unwrap();
    }

    async fn restart(&mut self, flags: &str) {
        self.kill();
        self.server = Server::start(self.folder.path(), flags);
        self.http = Http::to(&self.server.address).await.unwrap();
    }

    async fn post(&mut self, path: &str, headers: &str, body: Value) -> Value {
        self.http.call(path, headers, body).await.unwrap()
    }

    async fn look(&mut self, seat: &Seat) -> Value {
        self.post(&seat.room, &seat.header(), Value::Null).await
    }

    async fn request(&mut self, seat: &Seat, request: Value) -> Value {
        self.post(&format!("{}/requests", seat.room), &seat.header(), request).await
    }

    /// Makes a request that must be granted, and returns the snapshot.
    async fn does(&mut self, seat: &Seat, request: Value) -> Value {
        let mut answer = self.request(seat, request).await;
        assert_eq!(answer["status"], 200, "{answer}");
        answer["snapshot"].take()
    }

    async fn watch(&self, seat: &Seat) -> Socket {
        seat.watch(&self.server.address).await.unwrap()
    }
}

impl Socket {
    /// The first state from now on that has a value at a JSON pointer.
    async fn until(&mut self, pointer: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        loop {
            let state: Value = self.text().await.expect("an open socket").parse().unwrap();
            if state.pointer(pointer) == Some(&value) {
                return state;
            }
        }
    }
}

fn action(action: impl Into<Value>) -> Value {
    json!({"type": "action", "action": action.into()})
}

fn refused(answer: &Value) -> (u64, &str) {
    (answer["status"].as_u64().unwrap(), answer["code"].as_str().unwrap_or_default())
}

fn actions_in(snapshot: &Value) -> usize {
    snapshot["events"].as_array().unwrap().len()
}

async fn wait(millis: u64) {
    tokio::time::sleep(Duration::from_millis(millis)).await;
}
