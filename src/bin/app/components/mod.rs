//! Views that several screens use: props in, callbacks out.

mod board;
pub mod button;
mod chart;
mod code;
mod controls;
mod countdown;
mod custom_rules;
mod dialog;
mod double_tap;
mod download;
mod feedback_pegs;
mod fields;
mod focus;
mod game_result;
mod give_up;
mod guess_input;
mod hint_panel;
mod history;
mod hooks;
mod job_status;
mod keypad;
mod notes_grid;
pub mod nudge_card;
mod parcel;
mod reasoning;
pub mod refusal;
mod review;
pub mod row_tiles;
mod rules_picker;
mod secret_pad;
mod share_button;
mod side_board;
mod solo_game;
mod solution;
mod tables;
mod top_layer;
mod typing;

pub use board::{Board, BoardHead, labelled_code};
pub use chart::{BarGroup, Chart, Histograms, tallest};
pub use code::{Look, row_number};
pub use controls::{Disclosure, IconButton, alert, icon, icons, numbered_alert, phrases, pointer};
pub use countdown::Countdown;
pub use custom_rules::{CustomRules, game_name};
pub use dialog::{Confirm, Dialog};
pub use double_tap::{use_tap_guard, watch_taps};
pub use download::{OtherWays, use_copy, use_download, use_export};
pub use feedback_pegs::{FeedbackPegs, legend};
pub use fields::{Checkbox, FilePicker, Select, TextArea, TextField, on_submit, switch};
pub use focus::watch_focus;
pub use game_result::{GameResult, Scorecard};
pub use give_up::GiveUp;
pub use guess_input::GuessInput;
pub use hint_panel::HintPanel;
pub use history::{History, Remark};
pub use hooks::{
    Frame, use_about, use_action, use_changes, use_deferred, use_frame, use_lang, use_leave,
    use_navigate, use_refresh, use_screen, use_services, use_settings, use_store, use_ticks,
    use_watched, use_wide,
};
pub use job_status::JobStatus;
pub use keypad::{Keypad, MOST_WORD_KEYS};
pub use parcel::Parcel;
pub use reasoning::{reasoning, step_line};
pub use review::{PastGame, ReviewButton};
pub use rules_picker::{Picker, RulesDialogs, use_rules_picker};
pub use secret_pad::SecretPad;
pub use share_button::{ShareButton, share_game};
pub use side_board::SideBoard;
pub use solo_game::{SoloGame, SoloView};
pub use solution::SolutionButton;
pub use tables::{FigureRow, figure_table, table, terms};
pub use top_layer::{TopLayer, use_open, use_top_layer};
