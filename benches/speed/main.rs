//! Measures the real binary from outside: `cargo bench`, or `cargo bench -- NAME` for one part.
//!
//! It reads CPU time and memory from `/proc`, so it runs on Linux only.

#[cfg(target_os = "linux")]
mod daily;
#[cfg(target_os = "linux")]
mod folders;
#[cfg(target_os = "linux")]
mod game;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod lists;
#[cfg(target_os = "linux")]
mod plain;
#[cfg(target_os = "linux")]
mod probe;

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    type Part = fn() -> anyhow::Result<()>;
    let parts: [(&str, Part); 10] = [
        ("start", game::start),
        ("scale", history::scale),
        ("keys", game::keys),
        ("load", game::load),
        ("flight", game::flight),
        ("output", game::output),
        ("daily", daily::deals),
        ("plain", plain::replies),
        ("solve", lists::solve),
        ("check", lists::check),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            part()?;
        }
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmarks run on Linux only.");
}
