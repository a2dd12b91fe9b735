//! Builds elements by calls to a few shared functions. `html!` repeats the code that makes an
//! element wherever one is written, so here it is kept for placing components.
//!
//! ```ignore
//! el("p", "muted").attr("role", "status").child(t.stopped()).html()
//! ```

use std::rc::Rc;
use yew::prelude::*;
pub use yew::virtual_dom::ListenerKind as On;
use yew::virtual_dom::{Listener, VList, VTag, VText};

/// An element in the making. It is boxed so that each step hands on one word.
#[must_use]
pub struct Element(Box<Parts>);

struct Parts {
    tag: VTag,
    class: AttrValue,
    children: Vec<Html>,
}

/// Starts an element. `class` may be empty.
#[inline(never)]
pub fn el(tag: &'static str, class: &'static str) -> Element {
    Element(Box::new(Parts { tag: VTag::new(tag), class: class.into(), children: Vec::new() }))
}

#[inline(never)]
pub fn div(class: &'static str) -> Element {
    el("div", class)
}

#[inline(never)]
pub fn span(class: &'static str) -> Element {
    el("span", class)
}

/// Starts a run of children with no element around them.
#[inline(never)]
pub fn fragment() -> Element {
    el("", "")
}

impl Element {
    /// Adds a class, if `wanted`.
    #[inline(never)]
    pub fn class_if(mut self, wanted: bool, class: &'static str) -> Self {
        if wanted {
            self.0.class = [&self.0.class, " ", class].concat().trim().to_owned().into();
        }
        self
    }

    /// Sets an attribute, unless the value is `None`.
    #[inline(never)]
    pub fn attr(self, name: &'static str, value: impl Text) -> Self {
        self.set(name, value.text())
    }

    #[inline(never)]
    fn set(mut self, name: &'static str, value: Option<AttrValue>) -> Self {
        if let Some(value) = value {
            self.0.tag.add_attribute(name, value);
        }
        self
    }

    /// Sets an attribute that counts by being there, such as `disabled`.
    #[inline(never)]
    pub fn flag(self, name: &'static str, present: bool) -> Self {
        self.set(name, present.then_some(name.into()))
    }

    #[inline(never)]
    pub fn role(self, role: &'static str) -> Self {
        self.attr("role", role)
    }

    /// The name for screen readers.
    #[inline(never)]
    pub fn label(self, label: impl Text) -> Self {
        self.attr("aria-label", label)
    }

    /// Hides the element from screen readers.
    #[inline(never)]
    pub fn decorative(self) -> Self {
        self.attr("aria-hidden", true)
    }

    /// What an `input` or a `textarea` holds.
    #[inline(never)]
    pub fn value(mut self, value: &str) -> Self {
        self.0.tag.set_value(value.to_owned());
        self
    }

    pub fn checked(mut self, checked: bool) -> Self {
        self.0.tag.set_checked(checked);
        self
    }

    /// Under another key the element is made anew.
    #[inline(never)]
    pub fn key(mut self, key: &str) -> Self {
        self.0.tag.key = Some(key.into());
        self
    }

    #[inline(never)]
    pub fn node_ref(mut self, node: &NodeRef) -> Self {
        self.0.tag.node_ref = node.clone();
        self
    }

    #[inline(never)]
    pub fn on(mut self, kind: On, callback: Callback<Event>) -> Self {
        self.0.tag.add_listener(Rc::new(Handler { kind, callback }));
        self
    }

    #[inline(never)]
    pub fn onclick(self, callback: Callback<MouseEvent>) -> Self {
        self.on(On::onclick, callback.reform(wasm_bindgen::JsCast::unchecked_into))
    }

    /// Adds a child. `None` keeps its place too: Yew pairs siblings up from the last, so those
    /// before a missing one would be made anew, and lose the focus.
    #[inline(never)]
    pub fn child(self, child: impl Child) -> Self {
        self.push(child.html())
    }

    #[inline(never)]
    fn push(mut self, child: Html) -> Self {
        self.0.children.push(child);
        self
    }

    /// Adds each as a child. If their number changes, give them a [`fragment`] of their own to keep
    /// the siblings before them in place.
    pub fn children(mut self, children: impl IntoIterator<Item: Child>) -> Self {
        for child in children {
            self = self.child(child);
        }
        self
    }

    #[inline(never)]
    pub fn html(self) -> Html {
        let Parts { mut tag, class, children } = *self.0;
        let children = Html::from(VList::from(children));
        if tag.tag().is_empty() {
            return children;
        }
        if !class.is_empty() {
            tag.add_attribute("class", class);
        }
        if let Some(inside) = tag.children_mut() {
            *inside = children;
        }
        tag.into()
    }
}

struct Handler {
    kind: On,
    callback: Callback<Event>,
}

impl Listener for Handler {
    fn kind(&self) -> On {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        self.callback.emit(event);
    }

    fn passive(&self) -> bool {
        false
    }
}

/// What can be an attribute's value.
pub trait Text {
    fn text(self) -> Option<AttrValue>;
}

/// What can be inside an element.
pub trait Child {
    fn html(self) -> Html;
}

macro_rules! texts {
    ($($type:ty: $convert:expr,)*) => {$(
        impl Text for $type {
            fn text(self) -> Option<AttrValue> {
                Some($convert(self).into())
            }
        }

        impl Child for $type {
            fn html(self) -> Html {
                VText::new($convert(self)).into()
            }
        }
    )*};
}

texts! {
    &'static str: AttrValue::Static,
    String: AttrValue::from,
    AttrValue: AttrValue::from,
    &AttrValue: AttrValue::clone,
    char: String::from,
    usize: |number: usize| number.to_string(),
    bool: |yes| if yes { "true" } else { "false" },
}

impl<T: Text> Text for Option<T> {
    fn text(self) -> Option<AttrValue> {
        self?.text()
    }
}

impl Child for Html {
    fn html(self) -> Html {
        self
    }
}

impl Child for &Html {
    fn html(self) -> Html {
        self.clone()
    }
}

impl Child for Element {
    fn html(self) -> Html {
        Element::html(self)
    }
}

impl<T: Child> Child for Option<T> {
    fn html(self) -> Html {
        self.map(T::html).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tag(element: Element) -> Rc<VTag> {
        let Html::VTag(tag) = element.html() else { panic!("not an element") };
        tag
    }

    #[test]
    fn only_what_is_given_becomes_an_attribute() {
        let row = div("row").class_if(true, "won").class_if(false, "lost").label(None::<String>);
        let row = tag(row.attr("aria-busy", false).flag("hidden", false).flag("inert", true));
        let attributes: Vec<_> = row.attributes.iter().collect();
        assert_eq!(attributes, [("aria-busy", "false"), ("inert", "inert"), ("class", "row won")]);
    }

    #[test]
    fn a_missing_child_keeps_its_place() {
        let list = fragment().child("a").child(None::<Element>).child(7).html();
        assert_eq!(list, Html::from_iter([Html::from("a"), Html::default(), Html::from("7")]));
    }
}
