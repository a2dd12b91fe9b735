use super::controls::{icon, icons};
use super::element::{On, div, el};
use crate::i18n::Lang;
use crate::platform::page;
use crate::state::screen::Screen;
use yew::prelude::*;

/// Tabs on a wide screen. On a narrow one the same links are a menu, which the browser opens and
/// dismisses.
pub fn view(t: Lang, current: Screen, link: &dyn Fn(Screen) -> String) -> Html {
    let tab = |screen: Screen| {
        let here = (screen == current).then_some("page");
        el("a", "").attr("href", link(screen)).attr("aria-current", here).child(t.screen(screen))
    };
    let opener = el("button", "link")
        .attr("type", "button")
        .attr("popovertarget", "screens")
        .child(t.screen(current))
        .child(icon(icons::CHEVRON));
    let menu = div("")
        .attr("id", "screens")
        .attr("popover", "auto")
        .on(On::onclick, Callback::from(|_| page::hide_popover("#screens")))
        .children(Screen::LISTED.into_iter().map(tab));
    el("nav", "").label(t.screens()).child(opener).child(menu).html()
}
