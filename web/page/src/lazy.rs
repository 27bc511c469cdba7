//! An app in another wasm file, which is downloaded when it is first wanted.

use anystep_common::bridge::{self, Message};
use anystep_solver::Lang;
use anystep_words::page as words;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Error, Function, Promise};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

/// The name of the error that `compileOwn` throws for a wasm file of another build.
const OTHER_BUILD: &str = "OtherBuildError";

thread_local! {
    static LOADER: OnceCell<Function> = const { OnceCell::new() };
}

pub fn set_loader(load_app: Function) {
    LOADER.with(|loader| drop(loader.set(load_app)));
}

#[derive(Clone, PartialEq)]
enum Status {
    Loading,
    Failed,
    /// The site has been updated since the page was loaded.
    Outdated,
    /// The function receives the app's input.
    Ready(Function),
}

pub struct LazyApp {
    root: NodeRef,
    status: UseStateHandle<Status>,
    is_wanted: bool,
}

/// Downloads an app and mounts it in `root`. Returns the receiver of its input.
async fn start(name: &str, root: &NodeRef, onevent: &Function) -> Result<Function, JsValue> {
    let load_app = LOADER
        .with(|loader| loader.get().cloned())
        .ok_or(JsValue::NULL)?;
    let loading: Promise = load_app.call1(&JsValue::NULL, &name.into())?.dyn_into()?;
    let mount: Function = JsFuture::from(loading).await?.dyn_into()?;
    mount
        .call2(&JsValue::NULL, &root.get().into(), onevent)?
        .dyn_into()
}

/// `name` is one of those in `apps.js`. A failed download is tried again when the browser comes online.
#[hook]
pub fn use_lazy_app<Event: Message>(
    name: &'static str,
    is_wanted: bool,
    onevent: Callback<Event>,
) -> LazyApp {
    let root = use_node_ref();
    let status = use_state_eq(|| Status::Loading);
    let listener = use_mut_ref(Callback::noop);
    listener.replace(onevent);
    let onevent = use_memo((), |()| {
        bridge::receiver(move |event| listener.borrow().emit(event))
    });

    let is_downloading = use_mut_ref(|| false);
    use_effect_with((is_wanted, (*status).clone()), {
        let (root, status) = (root.clone(), status.clone());
        move |(is_wanted, current)| {
            let mut online = None;
            match (is_wanted, current) {
                (true, Status::Loading) if !is_downloading.replace(true) => {
                    yew::platform::spawn_local(async move {
                        status.set(match start(name, &root, &onevent).await {
                            Ok(receiver) => Status::Ready(receiver),
                            Err(error) if is_from_other_build(&error) => Status::Outdated,
                            Err(_) => Status::Failed,
                        });
                        is_downloading.replace(false);
                    });
                }
                (true, Status::Failed) => {
                    online = Some(EventListener::new(&window(), "online", move |_| {
                        status.set(Status::Loading)
                    }));
                }
                // Whoever asks again gets another try.
                (false, Status::Failed | Status::Outdated) => status.set(Status::Loading),
                _ => {}
            }
            move || drop(online)
        }
    });
    LazyApp {
        root,
        status,
        is_wanted,
    }
}

fn is_from_other_build(error: &JsValue) -> bool {
    error
        .dyn_ref::<Error>()
        .is_some_and(|error| error.name() == OTHER_BUILD)
}

impl LazyApp {
    /// The receiver of the app's input, once the app has arrived.
    pub fn receiver(&self) -> Option<Function> {
        match &*self.status {
            Status::Ready(receiver) => Some(receiver.clone()),
            Status::Loading | Status::Failed | Status::Outdated => None,
        }
    }

    /// The app's place, and while the reader waits for it, a notice that ends with `actions`.
    pub fn view(&self, lang: Lang, class: &'static str, actions: Html) -> Html {
        let status = self.status.clone();
        let retry = Callback::from(move |_| status.set(Status::Loading));
        // The address holds the reader's work, so a reload loses nothing.
        let reload = Callback::from(|_| drop(window().location().reload()));
        let notice = match *self.status {
            Status::Loading => Some((words::DOWNLOADING, None)),
            Status::Failed => Some((words::DOWNLOAD_FAILED, Some((words::RETRY, retry)))),
            Status::Outdated => Some((words::OUTDATED, Some((words::RELOAD, reload)))),
            Status::Ready(_) => None,
        };
        html! {
            <>
                <div ref={&self.root} />
                if let Some((message, remedy)) = notice.filter(|_| self.is_wanted) {
                    <div class={classes!("download", class)} role="status">
                        <p>{ message.get(lang) }</p>
                        if let Some((label, onclick)) = remedy {
                            <button type="button" {onclick}>{ label.get(lang) }</button>
                        }
                        { actions }
                    </div>
                }
            </>
        }
    }
}
