//! Every message of anystep, in every language. **Internal: it has no stable interface.**
//!
//! Each section of `locales/en.toml` is a module here, and each of its keys a constant.
//!
//! ```
//! use anystep_words::{Lang, caption, player, say};
//!
//! assert_eq!(player::PLAY.get(Lang::En), "Play");
//! assert_eq!(say!(Lang::En, caption::MOVES_TO_GO, count = 1u32), "1 move to go");
//! assert_eq!(say!(Lang::En, caption::MOVES_TO_GO, count = 1023u32), "1,023 moves to go");
//! ```

mod blanks;
mod lang;
mod plural;
mod text;

#[doc(hidden)]
pub use blanks::has_blanks;
pub use plural::{Count, Plural, group_digits};
pub use text::Text;

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A message with its blanks filled, in the manner of `format!`: `say!(lang, MESSAGE, disk, peg = from)`.
///
/// The blank `count` comes first. It takes a [`Count`], which also chooses the plural form.
///
/// The build fails unless the names are those of the message's blanks:
///
/// ```compile_fail
/// use anystep_words::{Lang, caption, say};
/// say!(Lang::En, caption::MOVE_OF, number = 5);
/// ```
/// ```compile_fail
/// use anystep_words::{Lang, caption, say};
/// say!(Lang::En, caption::MOVE_OF, number = 5, total = 7, disk = 1);
/// ```
#[macro_export]
macro_rules! say {
    ($lang:expr, $message:path, count = $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::say!(@check $message, count $($name)*);
        $message.fill_blanks($lang, &$count, &[$($crate::say!(@blank $name $($value)?)),*])
    }};
    ($lang:expr, $message:path $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        $crate::say!(@check $message, $($name)*);
        $message.fill_blanks($lang, &[$($crate::say!(@blank $name $($value)?)),*])
    }};
    (@check $message:path, $($name:ident)*) => {
        const _: () = assert!(
            $crate::has_blanks($message.english(), &[$(stringify!($name)),*]),
            concat!("these are not the blanks of ", stringify!($message)),
        );
    };
    (@blank $name:ident) => { (stringify!($name), &$name) };
    (@blank $name:ident $value:expr) => { (stringify!($name), &$value) };
}
