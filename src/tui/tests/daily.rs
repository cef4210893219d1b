use jiff::ToSpan;

use super::{NOON, Player, STILL, swap};
use crate::level::{Campaign, Kind};
use crate::tui::Route;

const CHRISTMAS: &[usize] = &[9, 3, 5, 6, 8, 7];

#[test]
fn todays_puzzle_gives_a_line_to_share_and_extends_the_run() {
    let mut player = Player::regular(STILL);
    player
        .sees(&["walls or swap (s); 3 days in a row"])
        .click("Daily")
        .build(CHRISTMAS);
    player.sees(&[
        "Last Wall 2026-12-25 crown ✓✓✓✓✓✓",
        "That is 4 days in a row.",
    ]);
    player
        .press("Enter")
        .sees(&["▸ Daily puzzle walls played ♛", "4 days in a row"]);
    player
        .click("calendar")
        .sees(&["Last Wall 2026-12-25 crown ✓✓✓✓✓✓"]);

    let mut player = player.relaunch_at(NOON + 1.day(), |_| Route::Menu);
    player.sees(&["walls or swap (s); 4 days in a row"]);
    let mut player = player.relaunch_at(NOON + 2.days(), |_| Route::Menu);
    player
        .sees(&["walls (Enter) or swap (s)"])
        .lacks(&["in a row"])
        .click("calendar")
        .sees(&["0 days in a row", "Longest 4 days"]);
}

#[test]
fn s_opens_todays_swap_from_any_row_of_the_menu() {
    for keys in ["s", "End s"] {
        Player::menu()
            .sees(&["swap (s)"])
            .press(keys)
            .sees(&["Daily swap, 2026-12-25"])
            .press("Esc")
            .sees(&["Daily puzzle", "Quit"]);
    }
}

#[test]
fn an_earlier_day_earns_a_medal_but_no_place_in_the_run() {
    let mut player = Player::regular(STILL);
    player
        .click("calendar")
        .sees(&["December 2026", "22 23 24 [25] 26", "♛ · ━ ✓ · ━ ♛ · ━ · ·"]);
    player
        .click("21")
        .sees(&["Monday 21", "easy"])
        .click("[21]")
        .sees(&["Daily puzzle, 2026-12-21"]);
    player.lose().sees(&[
        "Last Wall 2026-12-21 finished ✗",
        "A day counts only on its own date",
    ]);
    player
        .press("Esc")
        .sees(&["[21]", "✓ · ━ ♛", "3 days in a row"]);
}

#[test]
fn the_calendar_goes_back_without_limit_and_never_past_today() {
    let mut player = Player::menu();
    player
        .click("calendar")
        .press("Right Down PgDn")
        .click("27")
        .sees(&["[25]", "Today"]);
    player
        .press(&"PgUp ".repeat(34))
        .sees(&["February 2024", "[25]", "29"])
        .press("Home Left");
    player
        .sees(&["January 2024", "[31]"])
        .click("▸ ─")
        .sees(&["February 2024", "[29]"]);
    player
        .press("Enter")
        .sees(&["Daily puzzle, 2024-02-29"])
        .press("m Esc")
        .sees(&["Unfinished, in"]);
    player.press("End").sees(&["December 2026", "[25]"]);
}

#[test]
fn the_calendar_knows_the_hours_of_grace() {
    for (hour, standing) in [(0, "Finish it now"), (3, "Too late to count")] {
        let night = jiff::civil::date(2026, 12, 26).at(hour, 30, 0, 0);
        Player::playing("daily-2026-12-25")
            .relaunch_at(night, |_| Route::Calendar)
            .resize(60, 18)
            .press("Left")
            .sees(&[standing]);
    }
}

#[test]
fn the_daily_result_offers_the_days_swap_and_the_calendar_shows_both_medals() {
    let mut player = Player::regular(STILL);
    player.click("Daily").build(CHRISTMAS).sees(&["s swap"]);
    player
        .press("s")
        .sees(&["Daily swap, 2026-12-25 (hard)"])
        .press("Tab 1 2 Enter")
        .sees(&[
            "Share it: Last Wall swap 2026-12-25 hard par, 1 try",
            "That is 4 days in a row.",
        ]);
    player.press("Left Enter").sees(&["▸ Daily puzzle"]);
    player
        .relaunch()
        .sees(&["both played ♛ ★"])
        .click("calendar")
        .sees(&[
            "♛ · ━ ♛ ★",
            "Last Wall 2026-12-25 crown",
            "Last Wall swap 2026-12-25 hard par, 1 try",
        ]);
}

#[test]
fn a_swap_alone_keeps_a_run_going_also_in_the_hours_of_grace() {
    for (hours, run) in [
        (0, "4 days in a row"),
        (14, "4 days in a row"),
        (15, "0 days in a row"),
    ] {
        let mut player = Player::regular(STILL);
        player.click("calendar").press("s").sees(&["Daily swap"]);
        let mut player = player.relaunch_at(NOON + hours.hours(), swap("daily-swap-2026-12-25"));
        player.press("1 2 Enter");
        player
            .relaunch_at(NOON + 1.day(), |_| Route::Calendar)
            .sees(&[run]);
    }
}

#[test]
fn the_first_chapter_ends_with_the_offer_of_a_swap_puzzle() {
    let campaign = Campaign::built_in(Kind::Walls);
    let last = &campaign.entries[campaign.chapters[0].end - 1].id;
    Player::playing("first-wall")
        .win("first-wall")
        .lacks(&["swap"]);
    let mut player = Player::playing(last);
    player
        .lacks(&["swap"])
        .win(last)
        .sees(&["s swap"])
        .press("s")
        .sees(&["Target 8"]);
}
