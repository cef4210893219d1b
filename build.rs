//! The campaign is embedded, and Cargo does not otherwise notice a level file that is added or
//! changed.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
