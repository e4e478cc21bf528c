//! Prints the schema: `cargo run -p schema --example schema > crates/grid-games/schema.json`.

fn main() {
    println!("{:#}", grid_games::schema());
}
