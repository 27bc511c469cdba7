//! Builds Yew's nodes by method calls. `html!` expands in place, which costs the widget about 10 KB of gzip.

use crate::{Action, Store};
use std::rc::Rc;
use web_sys::Event;
use yew::virtual_dom::{AttributeOrProperty, Attributes, Listener, ListenerKind, VList, VTag};
use yew::{AttrValue, Html, NodeRef};

macro_rules! attributes {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Attr { $($variant,)* }
        /// With one fixed list of names, Yew compares attributes by position and needs no map.
        static NAMES: &[&str] = &[$($name,)*];
    };
}

// The commonest come first, as each element carries the list only as far as it needs.
attributes! {
    Class "class", Type "type", Label "aria-label", Title "title", Disabled "aria-disabled", Point "data-point",
    Current "aria-current", Tabindex "tabindex", Bit "data-bit", Number "data-number", Share "data-share", Role "role",
    Part "part", Hidden "aria-hidden", ViewBox "viewBox", D "d", Text "data-text", Pressed "aria-pressed", Value "value",
    Selected "selected", Panel "data-panel", Spot "data-spot", X "x", Y "y", Width "width", Height "height", Id "id",
    Lang "lang", Shade "data-shade", Min "min", Max "max", Step "step", ValueText "aria-valuetext",
    Invalid "aria-invalid", DescribedBy "aria-describedby", EnterKeyHint "enterkeyhint", Autocomplete "autocomplete",
    Autocapitalize "autocapitalize", Spellcheck "spellcheck",
}

/// What a listener asks for, if anything.
pub type Respond = fn(&Store, &Event) -> Option<Action>;

struct Handler {
    kind: ListenerKind,
    store: Store,
    respond: Respond,
    otherwise: Option<Action>,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        if let Some(action) = (self.respond)(&self.store, &event).or_else(|| self.otherwise.clone())
        {
            self.store.dispatch(action);
        }
    }

    fn passive(&self) -> bool {
        false
    }
}

/// An element under construction.
#[must_use]
pub struct El(Box<Parts>);

struct Parts {
    tag: VTag,
    values: Vec<Option<AttributeOrProperty>>,
    children: Vec<Html>,
    listeners: Vec<Option<Rc<dyn Listener>>>,
}

pub fn el(tag: &'static str) -> El {
    El(Box::new(Parts {
        tag: VTag::new(tag),
        values: Vec::new(),
        children: Vec::new(),
        listeners: Vec::new(),
    }))
}

pub fn div(class: &'static str) -> El {
    el("div").class(class)
}

pub fn span(class: &'static str, text: String) -> El {
    el("span").class(class).text(text)
}

pub fn button() -> El {
    el("button").set(Attr::Type, "button")
}

/// An item of a menu. The `selected` attribute would stop working once the reader has used the menu.
pub fn option(value: String, label: String, is_selected: bool) -> Html {
    let selected = AttributeOrProperty::Property(is_selected.into());
    el("option")
        .put(Attr::Value, value)
        .store(Attr::Selected, Some(selected))
        .text(label)
        .into()
}

impl El {
    fn store(mut self, attr: Attr, value: Option<AttributeOrProperty>) -> El {
        let values = &mut self.0.values;
        values.resize_with(values.len().max(attr as usize + 1), || None);
        values[attr as usize] = value;
        self
    }

    pub fn set(self, attr: Attr, value: &'static str) -> El {
        self.set_if(true, attr, value)
    }

    pub fn set_if(self, is_set: bool, attr: Attr, value: &'static str) -> El {
        self.store(attr, is_set.then_some(AttributeOrProperty::Static(value)))
    }

    /// An ARIA state, which is false when absent.
    pub fn flag(self, attr: Attr, is_set: bool) -> El {
        self.set_if(is_set, attr, "true")
    }

    pub fn put(self, attr: Attr, value: String) -> El {
        self.store(attr, Some(AttributeOrProperty::Attribute(value.into())))
    }

    pub fn class(self, class: &'static str) -> El {
        self.set(Attr::Class, class)
    }

    /// A tooltip, which is also the name that screen readers give.
    pub fn titled(self, title: String) -> El {
        self.put(Attr::Label, title.clone()).put(Attr::Title, title)
    }

    /// The `value` of an `<input>`.
    pub fn value(mut self, value: String) -> El {
        self.0.tag.set_value(AttrValue::from(value));
        self
    }

    pub fn key(mut self, key: u32) -> El {
        self.0.tag.key = Some(key.into());
        self
    }

    pub fn node(mut self, node: &NodeRef) -> El {
        self.0.tag.node_ref = node.clone();
        self
    }

    pub fn html(mut self, child: Html) -> El {
        self.0.children.push(child);
        self
    }

    pub fn with(self, child: El) -> El {
        self.html(child.into())
    }

    /// An absent child keeps its place, so that its siblings keep their elements.
    pub fn maybe(self, child: Option<El>) -> El {
        self.html(child.map_or_else(Html::default, Html::from))
    }

    pub fn each(self, children: impl IntoIterator<Item = El>) -> El {
        children.into_iter().fold(self, El::with)
    }

    pub fn text(self, text: String) -> El {
        self.html(text.into())
    }

    pub fn words(self, words: &'static str) -> El {
        self.html(AttrValue::Static(words).into())
    }

    fn listen(
        mut self,
        kind: ListenerKind,
        store: &Store,
        respond: Respond,
        otherwise: Option<Action>,
    ) -> El {
        self.0.listeners.push(Some(Rc::new(Handler {
            kind,
            store: store.clone(),
            respond,
            otherwise,
        })));
        self
    }

    pub fn on(self, kind: ListenerKind, store: &Store, respond: Respond) -> El {
        self.listen(kind, store, respond, None)
    }

    /// Without an action the control is marked as disabled. It stays focusable, so the keyboard is not thrown out.
    pub fn click(self, store: &Store, action: Option<Action>) -> El {
        self.flag(Attr::Disabled, action.is_none()).listen(
            ListenerKind::onclick,
            store,
            |_, _| None,
            action,
        )
    }
}

impl From<El> for Html {
    fn from(element: El) -> Html {
        let Parts {
            mut tag,
            values,
            mut children,
            listeners,
        } = *element.0;
        tag.attributes = Attributes::Dynamic {
            keys: &NAMES[..values.len()],
            values: values.into(),
        };
        if !listeners.is_empty() {
            tag.set_listeners(listeners.into());
        }
        if let Some(slot) = tag.children_mut() {
            *slot = if children.len() == 1 {
                children.remove(0)
            } else {
                VList::with_children(children, None).into()
            };
        }
        tag.into()
    }
}
