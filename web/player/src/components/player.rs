//! The whole player: it draws the store's model, runs the clock and looks after the focus.

use super::buttons::IconButton;
use super::prose::translatable;
use super::{Chooser, Drawer, ERROR_ID, PanelViews, captions, icons, stage};
use crate::Store;
use crate::browser::{Clock, focus_in_place, full_screen, reveal_above, reveal_below};
use crate::handlers::Handlers;
use crate::heights;
use anystep_model::{Action, Model, PanelAction};
use anystep_solver::{By, Captioning, Mode, Panel, Spec, Ui};
use anystep_words as words;
use std::rc::Rc;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PlayerProps {
    /// The store must not change during the player's life.
    pub store: Store,
    /// The functions that draw the panels. If this is `None`, no panel is drawn.
    #[prop_or_default]
    pub panel_views: Option<&'static PanelViews>,
    /// Lets the reader choose among the puzzle's panels.
    #[prop_or_default]
    pub chooser: Option<&'static Chooser>,
    /// How many calls the calls panel shows at a time.
    #[prop_or(5)]
    pub call_rows: u32,
    /// Opens the puzzle that is offered after a win. Without it, none is offered.
    #[prop_or_default]
    pub onlarger: Option<Callback<Spec>>,
    /// Called after each drawing.
    #[prop_or_default]
    pub ondrawn: Callback<()>,
}

impl PlayerProps {
    /// Only the page has a chooser. It also has the whole screen, and more tools than a post's player.
    pub(crate) fn is_page(&self) -> bool {
        self.chooser.is_some()
    }
}

pub enum PlayerMsg {
    ModelChanged,
    AnimationFrame(f64),
    ToggleFullScreen,
    SetDrawer(Option<Drawer>),
    TogglePanel(Panel),
}

pub struct Player {
    screen: NodeRef,
    root: NodeRef,
    handlers: Rc<Handlers>,
    clock: Clock,
    had_focus: bool,
    /// The open drawer, and the mode in which it was opened. Another mode has other buttons.
    drawer: Option<(Drawer, Mode)>,
    /// The selector of what has just been opened, and may lie below the screen.
    to_reveal: Option<String>,
}

impl Component for Player {
    type Message = PlayerMsg;
    type Properties = PlayerProps;

    fn create(context: &Context<Self>) -> Player {
        let store = &context.props().store;
        store.connect(context.link().callback(|()| PlayerMsg::ModelChanged));
        Player {
            screen: NodeRef::default(),
            root: NodeRef::default(),
            handlers: Rc::new(Handlers::new(context)),
            clock: Clock::new(context.link().callback(PlayerMsg::AnimationFrame)),
            had_focus: false,
            drawer: None,
            to_reveal: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: PlayerMsg) -> bool {
        let store = &context.props().store;
        match message {
            PlayerMsg::ModelChanged => {
                // No control comes or goes during a drag or playback, and they are spared the search.
                self.had_focus = !store.model().is_busy() && self.find(":focus").is_some();
                let mode = store.model().mode();
                self.drawer.take_if(|(_, opened_in)| *opened_in != mode);
                true
            }
            PlayerMsg::AnimationFrame(time) => {
                store.dispatch(Action::Tick {
                    micros: self.clock.elapsed_micros(time),
                });
                false
            }
            PlayerMsg::ToggleFullScreen => {
                if let Some((screen, root)) =
                    self.screen.cast().zip(self.root.cast::<HtmlElement>())
                {
                    full_screen::toggle(&screen);
                    // On the button, Space would leave full screen where a presenter means to play.
                    let _ = root.focus();
                }
                false
            }
            PlayerMsg::SetDrawer(drawer) => {
                self.had_focus = self.find(":focus").is_some();
                self.to_reveal = drawer.map(|_| ".drawer-start".to_owned());
                // On a phone, reaching a tool may have scrolled the board away.
                if drawer.is_none() && context.props().is_page() {
                    reveal_above(&self.root);
                }
                self.drawer = drawer.map(|drawer| (drawer, store.model().mode()));
                true
            }
            PlayerMsg::TogglePanel(panel) => {
                // The tools offer panels only on a narrow screen, where they would push a panel out of sight.
                if let Some((Drawer::Tools, _)) = self.drawer {
                    self.drawer = None;
                    self.to_reveal = Some(format!("[data-panel={}]", panel.name()));
                }
                store.dispatch(Action::Panel(PanelAction::Toggle(panel)));
                false
            }
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let model = props.store.model();
        let lang = model.lang();
        let Handlers { key, pointing, .. } = &*self.handlers;
        let drawer = self.drawer.map(|(drawer, _)| drawer);
        let player = html! {
            <div ref={&self.root} class={classes_of(&model, props)} data-ui={model.look().ui.name()}
                tabindex={(!model.is_still_figure()).then_some("-1")} role="group" aria-label={words::player::PLAYER.get(lang)}
                lang={lang.tag()} translate="no" data-shade={model.shade().name()}
                onkeydown={key} onkeyup={key} onkeypress={key}
                onpointerover={&pointing.pointer_over} onpointerleave={&pointing.pointer_leave}
                onfocusin={&pointing.focus_in} onfocusout={&pointing.focus_out}>
                if let Some(views) = props.panel_views.filter(|_| model.mode().is_exercise()) {
                    { (views.exercise)(&model, props, &self.handlers) }
                } else if !model.is_blank() {
                    { stage::view(&model, props, drawer, &self.handlers) }
                }
                { errors(&model) }
                <IconButton class="tool framed leave-screen" icon={icons::CLOSE} label={words::player::LEAVE_FULL_SCREEN.get(lang)}
                    onpress={&self.handlers.full_screen} />
                if !model.is_blank() {
                    { props.panel_views.map(|views| (views.beside_stage)(&model, props, &self.handlers)) }
                    { closing_caption(&model) }
                }
            </div>
        };
        html! { <div ref={&self.screen} class="anystep-screen">{ player }</div> }
    }

    fn rendered(&mut self, context: &Context<Self>, _is_first: bool) {
        if context.props().store.model().wants_ticks() {
            self.clock.run();
        } else {
            self.clock.stop();
        }
        if let Some(opened) = self
            .to_reveal
            .take()
            .and_then(|selector| self.find(&selector))
        {
            reveal_below(&opened, f64::INFINITY);
        }
        if self.had_focus {
            self.restore_focus();
        }
        context.props().ondrawn.emit(());
    }

    fn destroy(&mut self, context: &Context<Self>) {
        context.props().store.connect(Callback::noop());
    }
}

impl Player {
    fn find(&self, selector: &str) -> Option<Element> {
        self.root.cast::<Element>()?.query_selector(selector).ok()?
    }

    /// Keeps the focus in the player when the control that had it is gone, and on the cursor during an attempt.
    fn restore_focus(&self) {
        let is_lost = self.find(":focus").is_none();
        let is_off_cursor = self.find("[part=board] [tabindex='-1']:focus").is_some();
        if (is_lost || is_off_cursor)
            && let Some(tab_stop) = self
                .find("[part=board][tabindex='0'], [part=board] [tabindex='0'], .exercise .main")
        {
            focus_in_place(&tab_stop);
        }
    }
}

fn classes_of(model: &Model, props: &PlayerProps) -> Classes {
    classes!(
        "anystep",
        props.is_page().then_some("has-chooser"),
        (model.look().ui != Ui::Full).then_some("quiet"),
        (!model.shows_board()).then_some("boardless"),
        model.mode().is_exercise().then_some("exercising"),
        model.is_still_figure().then_some("still"),
        (model.stepping().by == By::Call).then_some("by-call"),
        heights::size_class(model.solution().spec()),
    )
}

/// With no board to stand under, an author's caption closes the figure.
fn closing_caption(model: &Model) -> Html {
    match model.captioning() {
        Captioning::Own(text) if !model.shows_board() => captions::own(text),
        Captioning::Own(_) | Captioning::Move | Captioning::None => Html::default(),
    }
}

fn errors(model: &Model) -> Html {
    let messages: Vec<String> = model
        .errors()
        .map(|error| error.message(model.lang()))
        .collect();
    html! {
        if !messages.is_empty() {
            <p id={ERROR_ID} class="error" part="error" role="alert">{ translatable(&messages.join("\n")) }</p>
        }
    }
}
