use super::controls::select;
use super::element::{div, el, fragment};
use crate::i18n::Lang;
use crate::state::settings::{Settings, SettingsAction, Theme, Unsaved};
use yew::prelude::*;

pub fn view(settings: &Settings, onaction: &Callback<SettingsAction>) -> Html {
    let t = settings.lang();
    let automatic = ("", t.automatic());
    let mut languages = vec![automatic];
    languages.extend(Lang::ALL.map(|lang| (lang.tag(), lang.own_name())));
    let themes = [automatic, (Theme::Light.name(), t.light()), (Theme::Dark.name(), t.dark())];
    let onlanguage = onaction.reform(|tag: String| SettingsAction::Language(Lang::from_tag(&tag)));
    let ontheme = onaction.reform(|name: String| SettingsAction::Theme(Theme::from_name(&name)));
    let unsaved = settings.unsaved.map(|unsaved| match unsaved {
        Unsaved::Blocked => t.storage_blocked(),
        Unsaved::Unreadable => t.storage_unreadable(),
    });
    let (language, theme) =
        (settings.language.map_or("", Lang::tag), settings.theme.map_or("", Theme::name));
    let fields = div("fields settings")
        .child(select("language", t.language(), &languages, language, onlanguage))
        .child(select("theme", t.theme(), &themes, theme, ontheme));
    fragment()
        .child(fields)
        .child(unsaved.map(|text| el("p", "notice").role("status").child(text)))
        .html()
}
