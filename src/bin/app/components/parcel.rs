use super::use_lang;
use crate::i18n::t;
use crate::services::clipboard;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ParcelProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

/// A text that is ready to be sent. It is always shown, for those who have no clipboard.
#[component]
pub fn Parcel(ParcelProps { text, children }: &ParcelProps) -> Html {
    let lang = use_lang();
    // The text that was tried, and whether the clipboard took it.
    let copied = use_state(|| None::<(AttrValue, bool)>);
    let oncopy = {
        let (text, copied) = (text.clone(), copied.clone());
        Callback::from(move |()| {
            copied.set(None);
            let (tried, copied) = (text.clone(), copied.clone());
            clipboard::copy(
                &text,
                Callback::from(move |done| copied.set(Some((tried.clone(), done)))),
            );
        })
    };
    let onshare = {
        let (text, oncopy) = (text.clone(), oncopy.clone());
        move |_| clipboard::share(&text, oncopy.clone())
    };
    let status = match &*copied {
        Some((tried, true)) if tried == text => t!(lang, "share-copied"),
        Some((tried, false)) if tried == text => t!(lang, "share-by-hand"),
        _ => String::new(),
    };
    let can_share = clipboard::can_share();
    let rows = text.lines().count().clamp(2, 12) + 2;
    html! {
        <div class="share">
            <textarea
                class="parcel"
                aria-label={t!(lang, "share-text")}
                readonly=true
                rows={rows.to_string()}
                value={text}
            />
            { children.clone() }
            <p role="status">{ status }</p>
            <div class="dialog-actions">
                <button
                    class={classes!("button", (!can_share).then_some("primary"))}
                    onclick={oncopy.reform(drop)}
                >
                    { t!(lang, "share-copy") }
                </button>
                if can_share {
                    <button class="button primary" onclick={onshare}>
                        { t!(lang, "share-sheet") }
                    </button>
                }
            </div>
        </div>
    }
}
