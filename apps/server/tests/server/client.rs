//! The server as a process, and plain clients of it. The benchmark uses them too.

use futures_util::StreamExt;
use serde_json::{Value, json};
use std::io::{self, BufRead};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest, protocol::WebSocketConfig};

pub struct Server {
    pub process: Child,
    /// `HOST:PORT`.
    pub address: String,
    pub printed: io::Lines<io::BufReader<ChildStdout>>,
}

impl Server {
    /// Its rooms and its log are in the folder.
    pub fn command(folder: &Path, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grid-server"));
        command
            .current_dir(folder)
            .args(["--listen", "127.0.0.1:0"])
            .args(flags.split_whitespace());
        command
    }

    pub fn start(folder: &Path, flags: &str) -> Self {
        let log = std::fs::File::options().append(true).create(true).open(folder.join("log"));
        let mut command = Self::command(folder, flags);
        let mut process = command.stdout(Stdio::piped()).stderr(log.unwrap()).spawn().unwrap();
        let mut printed = io::BufReader::new(process.stdout.take().unwrap()).lines();
        let address = printed.next().unwrap().unwrap().strip_prefix("http://").unwrap().into();
        Self { process, address, printed }
    }

    /// On Linux.
    pub fn descriptors(&self) -> usize {
        std::fs::read_dir(format!("/proc/{}/fd", self.process.id())).unwrap().count()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// One connection, for any number of calls.
pub struct Http {
    stream: BufReader<TcpStream>,
    address: String,
    /// Every byte that has come.
    pub heard: Vec<u8>,
}

impl Http {
    pub async fn to(address: &str) -> io::Result<Self> {
        let stream = BufReader::with_capacity(1024, TcpStream::connect(address).await?);
        Ok(Self { stream, address: address.into(), heard: Vec::new() })
    }

    /// The status and the body. With no body the call is a GET.
    pub async fn send(
        &mut self,
        path: &str,
        headers: &str,
        body: &str,
    ) -> io::Result<(u16, &[u8])> {
        let (method, length) = (if body.is_empty() { "GET" } else { "POST" }, body.len());
        let head = format!("{method} {path} HTTP/1.1\r\nHost: {}\r\n{headers}", self.address);
        let request = format!("{head}Content-Length: {length}\r\n\r\n{body}");
        self.stream.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.stream.read_line(&mut head).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        self.heard.extend(head.as_bytes());
        let start = self.heard.len();
        self.heard.resize(start + length.unwrap().parse::<usize>().unwrap(), 0);
        self.stream.read_exact(&mut self.heard[start..]).await?;
        Ok((head[9..12].parse().unwrap(), &self.heard[start..]))
    }

    /// The answer, with its `status` added.
    pub async fn call(&mut self, path: &str, headers: &str, body: Value) -> io::Result<Value> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let (status, answer) = self.send(path, headers, &body).await?;
        let mut answer: Value = serde_json::from_slice(answer)?;
        answer["status"] = status.into();
        Ok(answer)
    }

    /// Opens a room, and returns the opener with the invitation.
    pub async fn open(&mut self, opening: Value) -> (Seat, Value) {
        let opened = self.call("/api/rooms", "", opening).await.unwrap();
        let room = format!("/api/rooms/{}", opened["room"].as_str().expect("a room"));
        (Seat::new(room, &opened), json!({"invitation": opened["invitation"]}))
    }

    pub async fn join(&mut self, room: &str, invitation: Value) -> Seat {
        Seat::new(room.into(), &self.call(&format!("{room}/join"), "", invitation).await.unwrap())
    }

    pub async fn pair(&mut self, opening: Value) -> [Seat; 2] {
        let (opener, invitation) = self.open(opening).await;
        let friend = self.join(&opener.room, invitation).await;
        [opener, friend]
    }
}

#[derive(Clone)]
pub struct Seat {
    /// Its path.
    pub room: String,
    /// A spectator has none.
    pub token: Option<String>,
}

impl Seat {
    fn new(room: String, answer: &Value) -> Self {
        Self { room, token: Some(answer["token"].as_str().expect("a token").into()) }
    }

    pub fn spectator(&self) -> Self {
        Self { room: self.room.clone(), token: None }
    }

    pub fn header(&self) -> String {
        self.token.iter().map(|token| format!("Authorization: Bearer {token}\r\n")).collect()
    }

    pub async fn watch(&self, address: &str) -> tungstenite::Result<Socket> {
        let header = self.token.as_ref().map(|token| ("authorization", format!("Bearer {token}")));
        self.watch_with(address, header).await
    }

    pub async fn watch_with(
        &self,
        address: &str,
        header: Option<(&'static str, String)>,
    ) -> tungstenite::Result<Socket> {
        let mut request = format!("ws://{address}{}/live", self.room).into_client_request()?;
        if let Some((name, value)) = header {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let config = Some(WebSocketConfig::default().read_buffer_size(4096));
        let stream = TcpStream::connect(address).await?;
        Ok(Socket(tokio_tungstenite::client_async_with_config(request, stream, config).await?.0))
    }
}

pub struct Socket(pub tokio_tungstenite::WebSocketStream<TcpStream>);

impl Socket {
    /// The next state, or `None` once the socket has closed.
    pub async fn text(&mut self) -> Option<String> {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(120), self.0.next());
            if let tungstenite::Message::Text(text) = next.await.expect("a message")?.ok()? {
                return Some(text.as_str().into());
            }
        }
    }
}
