//! The "Open level" screen: browse for a file, or type taxes, a path or a level's id.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::level::{Campaign, Kind, Source, contents, file_name, outline};
use crate::session::{Session, Start, playlist_of};
use crate::text::printable;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, shortened, wrap};
use crate::tui::keys::{Action, Binding, Typing};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Field, Row};

enum FolderRow {
    Parent(PathBuf),
    Campaign,
    Folder(PathBuf),
    File(PathBuf),
}

#[derive(Default)]
pub(super) struct Open {
    folder: PathBuf,
    choices: Vec<FolderRow>,
    selected: usize,
    field: Field,
}

impl Open {
    pub(super) fn new(folder: PathBuf) -> Self {
        let mut open = Self::default();
        open.field.error = open.browse(&folder).err().map(|error| format!("{error:#}"));
        open
    }

    fn browse(&mut self, folder: &Path) -> anyhow::Result<()> {
        let list = || -> std::io::Result<_> {
            let folder = dunce::canonicalize(folder)?;
            Ok((contents(&folder)?, folder))
        };
        let ((files, folders), folder) =
            list().with_context(|| printable(&format!("{} cannot be listed", folder.display())))?;
        let is_campaign = outline(&folder).is_ok_and(|outline| outline.files().count() > 1);
        let parent = folder.parent().map(Path::to_owned);
        let mut choices = Vec::from_iter(parent.map(FolderRow::Parent));
        choices.extend(is_campaign.then_some(FolderRow::Campaign));
        choices.extend(folders.into_iter().map(FolderRow::Folder));
        choices.extend(files.into_iter().map(FolderRow::File));
        *self = Self {
            folder,
            choices,
            ..Self::default()
        };
        Ok(())
    }

    fn typed_source(&self) -> anyhow::Result<Source> {
        let typed = self.field.text.trim();
        if typed.contains(['\n', '\t']) {
            return Ok(Source::Taxes(self.field.text.clone()));
        }
        // A file dropped on a terminal arrives quoted for a shell.
        let unquoted = shlex::split(typed)
            .filter(|words| words.len() == 1)
            .map(|words| words.concat());
        let path = [Some(typed), unquoted.as_deref()]
            .into_iter()
            .flatten()
            .map(with_home)
            .find(|path| self.folder.join(path).exists())
            .unwrap_or_else(|| with_home(typed.trim_matches(['\'', '"'])));
        match Source::resolve(path.as_os_str(), &self.folder) {
            // Reading standard input or a pipe could wait for ever, with the screen frozen.
            Source::Stdin => {
                bail!("- means standard input, which is the keyboard here; type the taxes instead")
            }
            Source::File(path) if path.exists() && !path.is_file() => {
                bail!("{} is not an ordinary file", printable(typed))
            }
            source => Ok(source),
        }
    }

    fn submit(&mut self, session: &mut Session) -> anyhow::Result<Next> {
        let source = match self.choices.get(self.selected) {
            _ if !self.field.text.trim().is_empty() => self.typed_source()?,
            Some(FolderRow::Campaign) => {
                return Ok(Next::Push(Route::Levels(
                    Campaign::in_folder(Kind::Walls, &self.folder)?.into(),
                    None,
                )));
            }
            Some(FolderRow::Parent(path) | FolderRow::Folder(path)) => Source::Folder(path.clone()),
            Some(FolderRow::File(path)) => Source::File(path.clone()),
            None => return Ok(Next::Stay),
        };
        if let Source::Folder(folder) = &source {
            let is_typed = !self.field.text.is_empty();
            self.browse(folder)?;
            // Whoever types or drops a folder most likely wants to play it.
            let campaign = self
                .choices
                .iter()
                .position(|row| matches!(row, FolderRow::Campaign));
            self.selected = campaign.filter(|_| is_typed).unwrap_or(0);
            return Ok(Next::Stay);
        }
        let level = source.load_playable()?;
        let playlist = playlist_of(Kind::Walls, &source, &level);
        let route = Route::play(level, playlist, Start::RESUME, session)?;
        self.field = Field::default();
        Ok(Next::Push(route))
    }
}

fn with_home(path: &str) -> PathBuf {
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path.into(),
    }
}

fn row(choice: &FolderRow) -> Row<'static> {
    Row::Item(Line::from(match choice {
        FolderRow::Parent(_) => vec![
            Span::styled("../", theme::STRONG),
            Span::styled("  the folder above", theme::MUTED),
        ],
        FolderRow::Campaign => vec![Span::styled(
            "Play this folder as a campaign",
            theme::CURSOR,
        )],
        FolderRow::Folder(path) => {
            vec![Span::styled(format!("{}/", file_name(path)), theme::STRONG)]
        }
        FolderRow::File(path) => vec![Span::raw(file_name(path))],
    }))
}

impl Screen for Open {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Session) {
        let body = widgets::header(canvas, area, "Open level", Vec::new());
        let width = body.width - PANEL_MARGIN;
        let advice = match &self.field.error {
            Some(error) => wrap(error, width, theme::BAD),
            None => wrap(
                "Taxes such as 8 6 2 4 2, a path, or a level's id",
                width,
                theme::MUTED,
            ),
        };
        let [typed, files] = Layout::vertical([
            Constraint::Length(3 + advice.len().min(6) as u16),
            Constraint::Fill(1),
        ])
        .areas(body);
        let inner = canvas.panel(typed, "Type");
        self.field.draw(canvas, inner);
        canvas.lines(below(inner, 1), advice);
        let inner = canvas.panel(
            files,
            &shortened(
                &printable(&format!("or choose in {}", self.folder.display())),
                usize::from(width) - 2,
            ),
        );
        let selected = if self.field.text.is_empty() {
            self.selected
        } else {
            usize::MAX
        };
        widgets::list(
            canvas,
            inner,
            self.choices.iter().map(row).collect(),
            selected,
        );
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        super::list_bindings(Field::bindings("open"))
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        if self.field.edit(action) {
            return Next::Stay;
        }
        if matches!(action, Action::Up | Action::Down | Action::ClickItem(_)) {
            self.field = Field::default();
        }
        match widgets::move_selection(&mut self.selected, action, self.choices.len(), windows) {
            Action::Confirm => self.submit(session).unwrap_or_else(|error| {
                self.field.error = Some(format!("{error:#}"));
                Next::Stay
            }),
            Action::Back => Next::Back,
            _ => Next::Stay,
        }
    }

    fn typing(&self) -> Typing {
        Typing::Everything
    }
}
