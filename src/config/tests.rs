use super::*;
use crate::keys::{Action, DEFAULTS, Key, Mode};
use crate::puzzle::Rod;

/// The template's part from `heading` to the next example, with its settings switched on.
fn switched_on(heading: &str) -> String {
    let template = template();
    let part = template.split_once(heading).unwrap().1.split("## Example").next().unwrap();
    part.replace("\n# ", "\n")
}

fn load(bytes: &[u8]) -> Result<Config> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    Config::load_from(file.path())
}

fn first_key(config: &Config, action: Action) -> String {
    config.keymap.key_for(action, Mode::default()).unwrap().to_string()
}

fn all_keys(config: &Config) -> Vec<Vec<Key>> {
    let keys_in = |mode: Mode| mode.actions().map(move |action| config.keymap.keys(action, mode));
    crate::screens::modes().into_iter().flat_map(keys_in).collect()
}

#[test]
fn the_template_holds_every_default() {
    let every_setting = switched_on("edit it.");
    for text in [&template(), &every_setting] {
        let config = Config::parse(text).unwrap();
        assert_eq!((config.animation, config.mouse, config.ascii), (true, true, false));
        assert_eq!(all_keys(&config), all_keys(&Config::default()));
    }
    for (_, name, _) in DEFAULTS {
        assert!(every_setting.contains(&format!("\n{name} = [")), "{name}");
    }
}

#[test]
fn the_examples_load_and_leave_no_action_without_a_key() {
    let [home_row, vi] = ["the home row", "vi keys"]
        .map(|name| Config::parse(&format!("[keys]{}", switched_on(name))).unwrap());
    assert_eq!(first_key(&home_row, Action::Rod(Rod::C)), "l");
    assert_eq!(first_key(&vi, Action::Down), "j");
    assert!([home_row, vi].iter().flat_map(all_keys).all(|keys| !keys.is_empty()));
}

#[test]
fn a_file_from_a_windows_editor_or_shell_loads() {
    let text = "\u{feff}mouse = false\r\n[keys]\r\nundo = ['й']\r\nhint = 'j'\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let config = load(bytes).unwrap();
        assert!(!config.mouse && first_key(&config, Action::Undo) == "й");
        assert_eq!(first_key(&config, Action::Hint), "j");
    }
}

#[test]
fn a_file_that_is_too_large_or_not_text_is_refused() {
    let refusal = |bytes: &[u8]| format!("{:#}", load(bytes).unwrap_err());
    assert!(load(&vec![b'#'; MOST_BYTES]).is_ok());
    assert!(refusal(&vec![b'#'; MOST_BYTES + 1]).ends_with("at most 1 MiB"));
    assert!(refusal(b"# \xe9").ends_with("UTF-8"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, line, names) in [
        ("[keys]\n\nrod_d = ['j']", 3, &["unknown action", "rod_d"][..]),
        ("[keys]\nundo = [\n'u',\n'Hyper-u',\n]", 4, &["unknown key", "Hyper-u", "undo"]),
        ("[keys]\nundo = ['x']\nhint = ['X']", 3, &["undo", "hint", "\"X\""]),
        ("[keys]\nhint = ['Ctrl-C']", 2, &["always quits", "hint"]),
        ("[keys]\nrod_a = 7", 2, &["rod_a", "in quotes"]),
        ("[keys]\nclock = false", 2, &["clock", "above [keys]"]),
        ("[keys]\nmouse = false", 2, &["mouse", "above [keys]"]),
        ("undo = 'j'", 1, &["undo", "under", "[keys]"]),
        ("clock = ['j']", 1, &["clock", "under", "[keys]"]),
        (&"x".repeat(100_000), 1, &["xxx"]),
        (&format!("{} = true", "x".repeat(100_000)), 1, &["unknown setting"]),
        ("[keys]\nhint = []\nhint = []", 3, &["duplicate", "hint"]),
        ("\nanimaton = true", 2, &["animaton"]),
        ("mouse = 3", 1, &["mouse"]),
        ("[keys]\n\"\\u001b[2J\" = []", 2, &["?[2J"]),
        ("\x1b[2J", 1, &["?[2J"]),
    ] {
        let message = Config::parse(text).unwrap_err();
        assert!(message.starts_with(&format!("line {line}: ")), "{message}");
        assert!(names.iter().all(|name| message.contains(name)), "{message}");
        assert!(!message.contains('\x1b') && message.len() < 400);
    }
}
