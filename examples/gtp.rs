//! `grid gtp`, run from a checkout. The program is in `apps/cli`.

fn main() -> std::process::ExitCode {
    grid_cli::main_of("gtp")
}
