//! The manual's examples, run for real.

use std::fs;
use std::path::Path;

use crate::{Run, run, run_in};

/// Runs a pipeline of `hanoi` and `echo` commands. Single quotes keep spaces.
fn shell(line: &str) -> Run {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("moves.txt"), "AC AB CB AC BA BC AC").unwrap();
    let mut last = Run { code: 0, out: String::new(), err: String::new() };
    for command in line.split(" | ") {
        let parts = command.split('\'').enumerate();
        let words: Vec<&str> =
            parts
                .flat_map(|(index, part)| {
                    if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
                })
                .collect();
        match words[..] {
            ["echo", text] => last.out = text.into(),
            ["hanoi", ref args @ ..] => last = run_in(scratch.path(), args, last.out.as_bytes()),
            _ => panic!("cannot run {command}"),
        }
    }
    last
}

fn pages() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs
        .chain([root.join("README.md")])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let mut examples = 0;
    for page in pages() {
        for block in page.split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap();
                let Run { out, err, .. } = shell(command);
                assert_eq!((out + &err).trim_end(), expected.trim_end(), "{command}");
                examples += 1;
            }
        }
    }
    assert!(examples >= 8);
}

#[test]
fn every_other_example_is_accepted() {
    let text = pages().concat() + &run("--help").out;
    let commands = text
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("hanoi ") && line.contains("  "));
    let commands: Vec<&str> = commands.filter_map(|line| line.split("  ").next()).collect();
    assert!(commands.len() >= 12);
    for command in commands {
        let run = shell(command);
        assert!(run.code == 0 || run.err.contains("needs a terminal"), "{command}: {}", run.err);
    }
}

#[test]
fn the_manual_gives_the_schema_and_its_queries_work() {
    let manual = include_str!("../../docs/saved-data.md");
    let data = tempfile::tempdir().unwrap();
    run_in(data.path(), &["--plain"], b"ac ab cb ac ba bc ac");
    let db = rusqlite::Connection::open(data.path().join("hanoi.db")).unwrap();
    let first_column = |query: &str| -> Vec<String> {
        let mut query = db.prepare(query).unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };

    for table in first_column("SELECT name FROM sqlite_schema WHERE type = 'table'") {
        let columns = first_column(&format!("SELECT name FROM pragma_table_info('{table}')"));
        let row = manual.lines().find(|row| row.starts_with(&format!("| `{table}` |")));
        assert!(row.unwrap().ends_with(&format!("| `{}` |", columns.join("` `"))), "{table}");
    }
    let queries = manual.split("```sql").nth(1).unwrap().split(";\n").take(2);
    assert_eq!(
        Vec::from_iter(queries.flat_map(first_column)),
        ["3 classic", "AC AB CB AC BA BC AC"]
    );
}

/// The product code of a module, without its tests.
fn sources(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![fs::read_to_string(path).unwrap().split("mod tests {").take(1).collect()],
    }
}

/// Checks that the table under `heading` lists every module in `folder`, and that each names, after
/// `prefix`, only itself and those in lower rows.
fn imports_run_down(heading: &str, folder: &str, prefix: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let section = include_str!("../../docs/architecture.md").split(heading).nth(1).unwrap();
    let rows = section.lines().skip_while(|line| !line.starts_with("| `"));
    let listed: Vec<&str> =
        rows.map_while(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let module = |text: &str| {
        text.split(|letter: char| !letter.is_alphabetic() && letter != '_')
            .take(1)
            .collect::<String>()
    };
    let modules: Vec<String> = listed.iter().map(|name| module(name)).collect();

    for entry in fs::read_dir(&folder).unwrap() {
        let name = module(&entry.unwrap().file_name().to_string_lossy());
        let is_exempt = ["lib", "mod", "testing"].contains(&name.as_str());
        assert!(is_exempt || modules.contains(&name), "docs/architecture.md does not list {name}");
    }
    for (row, name) in listed.iter().enumerate() {
        for source in sources(&folder.join(name)) {
            for import in source.split(prefix).skip(1) {
                assert!(modules[row..].contains(&module(import)), "{name} imports {import:.30}");
            }
        }
    }
}

#[test]
fn each_layer_imports_only_those_that_the_architecture_lists_below_it() {
    imports_run_down("## Layers", "src", "crate::");
}

#[test]
fn each_screen_imports_only_those_that_the_architecture_lists_below_it() {
    imports_run_down("## Screens", "src/screens", "screens::");
}
