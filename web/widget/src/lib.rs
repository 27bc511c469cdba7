//! What the `<any-step>` element calls. **Internal: it has no stable interface.**
//!
//! It is built twice: with the panels, and without them for posts that show none.

mod listener;
mod mounted;

pub use listener::Listener;
pub use mounted::Mounted;

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
