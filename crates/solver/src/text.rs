//! Macros for a message written in place, which programs outside this project may still use.

/// A [`Text`](crate::Text) from its English, Simplified Chinese and Traditional Chinese versions, with `{0}` to `{9}`
/// as blanks.
///
/// ```
/// # #![allow(deprecated)]
/// use anystep_solver::{Lang, text};
///
/// let step = text!("Step {0}", "#{0}", "({0})");
/// assert_eq!(step.fill(Lang::ZhHant, &[&5]), "(5)");
/// ```
/// ```compile_fail
/// let forgot_the_blank = anystep_solver::text!("Step {0}", "#{0}", "()");
/// ```
#[deprecated(
    note = "anystep keeps its own messages in locale files; use a translation library for yours"
)]
#[macro_export]
macro_rules! text {
    ($en:literal, $hans:literal, $hant:literal $(,)?) => {
        const { $crate::Text::checked(&[$en, $hans, $hant]) }
    };
}

/// A table of named [`Text`](crate::Text) constants.
#[deprecated(
    note = "anystep keeps its own messages in locale files; use a translation library for yours"
)]
#[macro_export]
macro_rules! texts {
    ($($name:ident = $en:literal, $hans:literal, $hant:literal;)*) => {
        $(pub const $name: $crate::Text = $crate::Text::checked(&[$en, $hans, $hant]);)*
    };
}
