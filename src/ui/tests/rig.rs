use std::collections::HashMap;
use std::time::Duration;

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Effect, Input, Launch, Now, Profile, Showing, Tab, ThemeName};

use crate::game::{Playback, Record, SavedGame, Slot, Speed};
use crate::puzzle::Puzzle;
use crate::solver::Plan;
use crate::store::Change;
use crate::ui::{self, Capabilities, Colors, Drawn, Look, Pointer};

/// The app with a pretend clock, window and data folder.
pub struct Rig {
    pub app: App,
    pub look: Look,
    pub buffer: Buffer,
    pub saved: HashMap<Slot, SavedGame>,
    drawn: Drawn,
    pointer: Pointer,
    time: Duration,
}

impl Rig {
    pub fn playing(puzzle: Puzzle) -> Self {
        Self::launch(SavedGame::fresh(puzzle), None)
    }

    pub fn watching(puzzle: Puzzle, made: u64) -> Self {
        let mut playback = Playback::solving(puzzle);
        playback.seek(made);
        let showing =
            Showing { playback, speed: Speed::default(), playing: false, stopped_by: None };
        Self::launch(SavedGame::fresh(crate::testing::classic(3)), Some(showing))
    }

    pub fn launch(saved: SavedGame, showing: Option<Showing>) -> Self {
        let launch = Launch {
            tab: if showing.is_some() { Tab::Watch } else { Tab::Play },
            slot: saved.game.puzzle().into(),
            saved,
            last_slot: None,
            showing,
            drill_seed: 1,
            profile: Profile::new(1),
            theme: ThemeName::Default,
            animate: true,
        };
        Self {
            app: App::new(launch, (80, 24)),
            // Without colour, everything on the screen is in its text.
            look: Look::new(
                ThemeName::Default,
                Capabilities { colors: Colors::None, ascii: false },
            ),
            buffer: Buffer::empty(Rect::new(0, 0, 80, 24)),
            saved: HashMap::new(),
            drawn: Drawn::default(),
            pointer: Pointer::default(),
            time: Duration::ZERO,
        }
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        let now = Now { since_launch: self.time, date: Timestamp::UNIX_EPOCH };
        for effect in self.app.update(input, now) {
            match effect {
                Effect::Save(changes) => self.keep(changes),
                Effect::Load(opening) => {
                    let saved =
                        self.saved.get(&opening.slot).filter(|it| it.is_worth_keeping()).cloned();
                    let saved = saved.unwrap_or_else(|| SavedGame::fresh(opening.slot.puzzle));
                    self.send(Input::Loaded(opening, saved.into()));
                }
                Effect::Suspend | Effect::Quit => {}
            }
        }
        self
    }

    fn keep(&mut self, changes: Vec<Change>) {
        for change in changes {
            if let Change::Game(slot, saved, _) = change {
                self.saved.insert(slot, *saved);
            }
        }
    }

    /// Words are keys by name, or else text to type.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        use KeyCode::*;
        let named = [Enter, Esc, Tab, BackTab, Left, Right, Up, Down, Home, End, Backspace];
        for word in keys.split_whitespace() {
            let codes = match named.iter().find(|code| format!("{code:?}") == word) {
                Some(&code) => vec![code],
                None => word.replace("Space", " ").chars().map(Char).collect(),
            };
            for code in codes {
                self.send(Input::Key(code.into()));
            }
        }
        self
    }

    /// Types the first `most` moves of the shortest solution.
    pub fn solve(&mut self, puzzle: Puzzle, most: usize) -> &mut Self {
        let moves: String = Plan::new(puzzle)
            .moves()
            .take(most)
            .map(|it| format!("{}{}", it.from, it.to))
            .collect();
        self.keys(&moves)
    }

    /// Lets time pass as the event loop would, from deadline to deadline.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.time + Duration::from_millis(milliseconds);
        while let Some(due) = self.app.next_deadline().filter(|&due| due <= end) {
            self.time = due;
            self.send(Input::Tick);
        }
        self.time = end;
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.send(Input::Window(columns, rows))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.draw();
        let event =
            MouseEvent { kind, column, row, modifiers: crossterm::event::KeyModifiers::NONE };
        match self.pointer.action(event, &self.drawn.targets) {
            Some(action) => self.send(Input::Mouse(action)),
            None => self,
        }
    }

    /// Presses at the first point, drags through the others, and lets go at the last.
    pub fn drag(&mut self, path: &[(u16, u16)]) -> &mut Self {
        let (&(column, row), rest) = path.split_first().unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row);
        for &(column, row) in rest {
            self.mouse(MouseEventKind::Drag(MouseButton::Left), column, row);
        }
        let (column, row) = path[path.len() - 1];
        self.mouse(MouseEventKind::Up(MouseButton::Left), column, row)
    }

    pub fn draw(&mut self) {
        self.buffer.reset();
        self.drawn = ui::draw(&self.app, &self.look, &mut self.buffer);
        self.app.limit_scroll(self.drawn.scroll_limit);
    }

    pub fn screen(&mut self) -> String {
        self.draw();
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        let text = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        text.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// Whether `text` is on the screen, however it is spaced or wrapped.
    pub fn has(&mut self, text: &str) -> bool {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ") + " ";
        words(&self.screen()).contains(words(text).trim_end())
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "{text:?} is not on the screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} is on the screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn stands_at(&mut self, position: &str) -> &mut Self {
        assert_eq!(self.app.play.table.game.position().to_string(), position);
        self
    }

    pub fn records(&self) -> &[Record] {
        self.app.profile.records.games()
    }
}
