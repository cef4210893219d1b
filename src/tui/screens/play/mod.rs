//! The play screen: turns keys into the referee's commands, and lays the panels out.

mod bindings;
mod chronicle;
mod game_over;
mod hint;
mod result;
mod review;

use std::collections::VecDeque;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use self::review::Review;
use crate::engine::Game;
use crate::narration::{self, Goal};
use crate::realm::{Territory, Wall};
use crate::referee::{Aim, Command, Event, Move, Panel, Referee, Walls};
use crate::session::{Offer, Session, Start};
use crate::text::sentence;
use crate::tui::animation::Animation;
use crate::tui::canvas::{Canvas, below};
use crate::tui::keys::{Action, Binding};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Draft, Planner, Scene, Setting, Steered};

const NARROWEST_CHRONICLE: u16 = 21;

pub(super) struct Play {
    referee: Referee<Walls>,
    planner: Planner,
    /// The animations of the years that are still to be shown.
    scenes: VecDeque<Scene>,
    /// The review, while it is open. It is part of this screen, so that the two share a referee.
    review: Option<Review>,
}

impl Play {
    pub(super) fn new(referee: Referee<Walls>) -> Self {
        let mut screen = Self {
            referee,
            planner: Planner::default(),
            scenes: VecDeque::new(),
            review: None,
        };
        screen.follow_plan();
        screen
    }

    /// Puts the cursor where it was left, on the wall that was taken back, or on the planned one.
    fn follow_plan(&mut self) {
        let bookmark = self.referee.bookmark();
        let taken_back = bookmark.undone.first().and_then(|last| last.wall().ok());
        let planned = self.referee.planned_wall();
        let planned = planned.filter(|_| !bookmark.moves.is_empty());
        let held = self.referee.game().held();
        self.planner
            .move_to([bookmark.aim.wall, taken_back, planned], held);
    }

    fn scene(&self) -> Option<Scene> {
        self.scenes.front().copied()
    }

    /// Builds every wall of the plan that starts at `wall`, after pinning where the pencil is.
    fn play_out(&mut self, wall: Wall, session: &mut Session, windows: &Windows) -> Next {
        self.act(Action::Up, session, windows);
        let years = session.play_out(&mut self.referee, wall);
        self.follow_plan();
        self.scenes = years.iter().flatten().copied().map(Scene::new).collect();
        years.map_or_else(|refusal| Next::Notice(sentence(refusal)), |_| Next::Stay)
    }

    fn take_aim(&mut self) {
        self.referee.aim(Aim {
            wall: self.planner.cursor.wall,
            trial: None,
        });
    }

    fn obey(&mut self, command: Command, session: &mut Session) -> Next {
        self.take_aim();
        let events = match session.obey(&mut self.referee, command) {
            Ok(events) => events,
            Err(refusal) => return Next::Notice(sentence(refusal)),
        };
        for event in events {
            match event {
                Event::Played(year) => self.scenes.push_back(Scene::new(year)),
                Event::TakenBack | Event::Redone => self.review = None,
                _ => continue,
            }
            self.follow_plan();
        }
        Next::Stay
    }

    fn act_in_review(
        &mut self,
        mut review: Review,
        action: Action,
        session: &mut Session,
        windows: &Windows,
    ) -> Next {
        review.steer(action, &self.referee, windows);
        self.review = (action != Action::Back).then_some(review);
        match action {
            Action::Confirm => self.obey(Command::Rewind(review.selected), session),
            Action::Hint => self.obey(Command::Hint, session),
            Action::Table => {
                self.obey(Command::Explore, session);
                let game = self.referee.game();
                Next::Push(Route::Explorer(
                    game.clone(),
                    game.years()[review.selected].before(),
                ))
            }
            _ => Next::Stay,
        }
    }

    fn next(&self, session: &mut Session) -> Next {
        if let Some(campaign) = session.campaign_ended(&self.referee) {
            return Next::Replace(Route::Ending(campaign.clone()));
        }
        let Some((level, playlist)) = session.level_after(self.referee.playlist()) else {
            return Next::after_last_level();
        };
        Next::replace_or_notice(Route::play(level, playlist, Start::RESUME, session))
    }

    fn swap(&self, session: &mut Session) -> Next {
        let Some(offer) = session.swap_on_offer(&self.referee) else {
            return Next::Stay;
        };
        let route = session.offered_swap(offer);
        let route = route.and_then(|puzzle| Route::swap(puzzle, session));
        match offer {
            // The campaign goes on from this result, but nothing follows a day's puzzle.
            Offer::Levels => Next::push_or_notice(route),
            Offer::Daily(_) => Next::replace_or_notice(route),
        }
    }

    /// Returns a warning if the next wall could cost the crown without the player meaning it to.
    fn crown_warning(&self, session: &Session) -> Option<String> {
        if !session.is_crown_at_stake(&self.referee) || self.scene().is_some() {
            return None;
        }
        if self.referee.bookmark().panel != Panel::Closed {
            return Some("For a crown, close this with Tab".to_owned());
        }
        let earlier = narration::moves(self.referee.moves_to_retrace().get(..1)?);
        Some(format!(
            "For a crown, build {earlier} again, as on your first try"
        ))
    }

    fn draw_panels(&self, canvas: &mut Canvas<'_>, area: Rect, game: &Game, cursor: Option<Wall>) {
        let panel = self.referee.bookmark().panel;
        let hint_width = match hint::width(game) {
            _ if panel == Panel::Closed => 0,
            width if width + NARROWEST_CHRONICLE > area.width => area.width,
            width => width.max(area.width * 11 / 20),
        };
        let [hint, chronicle] =
            Layout::horizontal([Constraint::Length(hint_width), Constraint::Fill(1)]).areas(area);
        let asked = self.referee.nudged_from().or(game.held().middle_wall());
        let asked = asked.filter(|_| self.scene().is_none()).or(cursor);
        match (panel, cursor, asked) {
            (Panel::Nudge, _, Some(asked)) => hint::draw_nudge(canvas, hint, game, asked),
            (Panel::Full, Some(wall), _) => hint::draw_full(canvas, hint, game, wall),
            _ => {}
        }
        if !chronicle.is_empty() {
            chronicle::draw(canvas, chronicle, game, self.referee.story());
        }
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        if let Some(review) = self.review {
            return review.draw(canvas, area, &self.referee);
        }
        let (game, gold) = Scene::shown(self.scene(), self.referee.game());
        let stage = if game.is_over() {
            Span::styled(" Game over ", theme::SELECTED)
        } else {
            Span::styled(format!("Year {}", game.year_number()), theme::STRONG)
        };
        let labels = [stage]
            .into_iter()
            .chain(widgets::gold_and_par(gold, game.table().par()))
            .collect();
        let body = widgets::header(canvas, area, &self.referee.story().title, labels);
        if game.is_over() {
            return game_over::draw(canvas, body, &self.referee, session);
        }
        let bookmark = self.referee.bookmark();
        let best = if bookmark.panel == Panel::Full {
            game.best_walls()
        } else {
            Vec::new()
        };
        let view = Board {
            best: &best,
            scene: self.scene(),
            ..Board::new(game.realm(), game.held())
        };
        let warning = self.crown_warning(session);
        let (panel_rows, lent_rows) = match bookmark.panel {
            Panel::Closed => {
                let usual = chronicle::rows(self.referee.story(), body);
                let lacking = self
                    .planner
                    .rows_lacking(view, &bookmark.notes, body.height - usual);
                let rows = chronicle::rows_after_lending(usual, lacking, warning.is_some());
                (rows, usual.saturating_sub(rows))
            }
            _ => ((body.height * 3 / 8).clamp(6, 10), 0),
        };
        let setting = Setting {
            lent_rows,
            panel_rows,
            year: game.year_number(),
            goal: Some(Goal::par(&game)),
        };
        let panels = self
            .planner
            .draw(canvas, body, view, &bookmark.notes, setting);
        self.draw_panels(
            canvas,
            panels,
            &game,
            view.under(self.planner.cursor).wall(),
        );
        if let Some(warning) = warning {
            let edge = below(panels, usize::from(panels.height).saturating_sub(1));
            let line = Line::from(vec![
                Span::styled(" ♛ ", theme::GOLD_BADGE),
                Span::styled(format!(" {warning} "), theme::PLAIN),
            ]);
            canvas.line(
                Rect {
                    x: edge.x + 2,
                    ..edge
                },
                0,
                line,
            );
        }
    }

    fn bindings(&self, session: &Session) -> Vec<Binding> {
        match self.review {
            Some(_) => review::bindings(&self.referee),
            None => bindings::of(&self.referee, &self.planner, session),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        if let Some(review) = self.review {
            return self.act_in_review(review, action, session, windows);
        }
        let action = match self.planner.steer(action, draft(&self.referee), windows) {
            Steered::Passed(action) => action,
            Steered::Taken(Some(stroke)) => return self.obey(Command::Pencil(stroke), session),
            Steered::Taken(None) => return Next::Stay,
        };
        let game = self.referee.game();
        let command = match (action, self.planner.cursor.wall) {
            (Action::Confirm, Some(wall)) => Command::Play(Move::Wall(wall)),
            (Action::PlayOut, Some(wall)) => return self.play_out(wall, session, windows),
            (Action::Undo, _) => Command::Undo,
            (Action::Redo, _) => Command::Redo,
            (Action::Restart, _) => Command::Rewind(0),
            // From the western end, where the cursor starts, "east of here" would be no help.
            (Action::Hint, Some(wall)) if wall.number() == game.held().first() => {
                Command::TurnPanel(game.held().middle_wall().unwrap_or(wall))
            }
            (Action::Hint, Some(wall)) => Command::TurnPanel(wall),
            (Action::Hint, None) => Command::Hint,
            (Action::Best, _) => {
                self.planner.move_to([game.best_wall()], game.held());
                return Next::Stay;
            }
            (Action::Review, _) => {
                self.review = Some(Review::new(game));
                return Next::Stay;
            }
            (Action::GoTo, _) => return Next::Ask(city_prompt(game.held())),
            (Action::Story, _) => return Next::Push(chronicle::page(&self.referee)),
            (Action::Swap, _) => return self.swap(session),
            (Action::Copy, _) => return Next::share(&session.summary(&self.referee)),
            (Action::Next, _) => return self.next(session),
            (Action::Back, _) => return Next::Back,
            _ => return Next::Stay,
        };
        self.obey(command, session)
    }

    fn leave(&mut self, session: &mut Session) {
        self.take_aim();
        session.put_away(&self.referee);
    }

    fn rules(&self) -> Vec<&'static str> {
        vec![narration::RULES, narration::FIGURES]
    }

    fn animation(&mut self) -> Option<&mut dyn Animation> {
        Some(&mut self.scenes)
    }
}

fn draft(referee: &Referee<Walls>) -> Draft<'_> {
    Draft::of(referee.game(), &referee.bookmark().notes)
}

fn city_prompt(held: Territory) -> Prompt {
    let range = format!("from {} to {}", held.first(), held.last());
    Prompt::new("Go to city", format!("A number {range}"), move |field| {
        let city = field.numbers().filter(|&[city]| held.contains(city));
        let wall = city.and_then(|[city]| held.nearest_wall(city));
        wall.map(Action::ClickMap)
            .ok_or_else(|| format!("Type a city {range}."))
    })
}
