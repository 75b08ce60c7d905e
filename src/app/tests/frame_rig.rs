//! The app's test rig, with a screen and a mouse.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;

use crate::app::Input;
pub use crate::app::tests::rig::{DataFolder, SLOPPY_WIN, WIN, notice};
use crate::widgets::{Capabilities, Colors, Drawn, Look, Pointer, ThemeName};

pub type Rig = crate::app::tests::rig::Rig<View>;

pub struct View {
    pub look: Look,
    pub buffer: Buffer,
    pub drawn: Drawn,
    pointer: Pointer,
}

impl Default for View {
    /// Without colour, everything on the screen is in its text.
    fn default() -> Self {
        Self {
            look: Look::new(
                ThemeName::Terminal,
                Capabilities { colors: Colors::None, ascii: false },
            ),
            buffer: Buffer::default(),
            drawn: Drawn::default(),
            pointer: Pointer::default(),
        }
    }
}

impl Rig {
    pub fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.draw();
        let event = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
        match self.view.pointer.action(event, &self.view.drawn) {
            Some(action) => self.send(Input::Action(action)),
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

    /// Clicks `offset` columns into the last `text` on the screen.
    #[track_caller]
    pub fn click(&mut self, text: &str, offset: u16) -> &mut Self {
        let (column, row) = self.find(text);
        self.drag(&[(column + offset, row)])
    }

    /// The column and row of the last `text` on the screen.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place = |(line, row): (&str, u16)| {
            Some((line[..line.rfind(text)?].chars().count() as u16, row))
        };
        let last = screen.lines().zip(0..).filter_map(place).last();
        last.unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"))
    }

    pub fn look(&mut self, theme: ThemeName, colors: Colors, ascii: bool) -> &mut Self {
        self.view.look = Look::new(theme, Capabilities { colors, ascii });
        self
    }

    pub fn draw(&mut self) {
        let View { look, buffer, drawn, .. } = &mut self.view;
        *buffer = Buffer::empty(self.app.context.window.into());
        *drawn = self.app.draw(look, buffer);
    }

    pub fn screen(&mut self) -> String {
        self.draw();
        let rows = self.view.buffer.content.chunks(self.view.buffer.area.width.max(1).into());
        let text = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        text.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// Whether `text` is on the screen, however it is spaced, wrapped or boxed.
    pub fn has(&mut self, text: &str) -> bool {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ") + " ";
        words(&self.screen().replace('│', " ")).contains(words(text).trim_end())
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
}
