//! A cache that is never cleared: it knows what its value was derived from.

use std::cell::RefCell;

/// The last result of a pure function.
pub(crate) struct Memo<K, V>(RefCell<Option<(K, V)>>);

impl<K: Clone + PartialEq, V: Clone> Memo<K, V> {
    /// `inputs` must hold everything changeable that `derive` reads.
    pub fn get(&self, inputs: &K, derive: impl FnOnce() -> V) -> V {
        if let Some((known, value)) = &*self.0.borrow()
            && known == inputs
        {
            return value.clone();
        }
        let value = derive();
        self.0.replace(Some((inputs.clone(), value.clone())));
        value
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::new(None))
    }
}
