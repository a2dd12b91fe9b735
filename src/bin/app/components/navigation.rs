use super::controls::{icon, icons};
use crate::i18n::Lang;
use crate::platform::page;
use crate::state::screen::Screen;
use yew::prelude::*;

/// Tabs on a wide screen. On a narrow one the same links are a menu, which the browser opens and
/// dismisses.
pub fn view(t: Lang, current: Screen, link: &dyn Fn(Screen) -> String) -> Html {
    let tab = |screen: Screen| {
        let here = (screen == current).then_some("page");
        html! { <a href={link(screen)} aria-current={here}>{ t.screen(screen) }</a> }
    };
    html! {
        <nav aria-label={t.screens()}>
            <button type="button" class="link" popovertarget="screens">
                { t.screen(current) }{ icon(icons::CHEVRON) }
            </button>
            <div id="screens" popover="auto" onclick={|_| page::hide_popover("#screens")}>
                { for Screen::ALL.map(tab) }
            </div>
        </nav>
    }
}
