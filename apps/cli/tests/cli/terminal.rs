//! The full screen on a real pseudo-terminal.

use crate::common::GRID;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::{fs::File, io::Read, process::Command, sync::mpsc, time::Duration};

/// SIGHUP is ignored, so only the failing terminal can tell the program.
#[test]
fn the_program_ends_once_its_terminal_is_gone() {
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let side = || File::options().read(true).write(true).open(&name).unwrap();
    // `setsid` keeps the program away from the terminal that the tests run in.
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' HUP; exec setsid \"$0\" reversi --opponent person"]).arg(GRID);
    let mut child = command.stdin(side()).stdout(side()).stderr(side()).spawn().unwrap();
    drop(command);

    let mut master = File::from(master);
    master.read_exact(&mut [0; 60]).unwrap();
    drop(master);
    let (pid, (sender, ended)) = (child.id(), mpsc::channel());
    std::thread::spawn(move || sender.send(child.wait().unwrap()));
    let status = ended.recv_timeout(Duration::from_secs(60)).inspect_err(|_| {
        let _ = Command::new("sh").args(["-c", &format!("kill -9 {pid}")]).status();
    });
    assert!(matches!(status.unwrap().code(), Some(0 | 1)), "it must neither spin nor panic");
}
