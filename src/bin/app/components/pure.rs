//! Components that draw their props and nothing else. `#[component]` would add the code that runs
//! hooks to the download once for each of them.

use std::marker::PhantomData;
use yew::prelude::*;

/// Props that can draw themselves.
pub trait View: Properties + 'static {
    fn view(&self) -> Html;
}

/// The component that draws `P`, whenever it has changed.
pub struct Pure<P>(PhantomData<P>);

impl<P: View> Component for Pure<P> {
    type Message = ();
    type Properties = P;

    fn create(_: &Context<Self>) -> Self {
        Self(PhantomData)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().view()
    }
}

/// Makes props count as changed every time. For those that nearly always are, or are quickly drawn,
/// comparing them would only cost download.
macro_rules! always_redraw {
    ($props:ty) => {
        impl PartialEq for $props {
            fn eq(&self, _: &Self) -> bool {
                false
            }
        }
    };
}

pub(crate) use always_redraw;
