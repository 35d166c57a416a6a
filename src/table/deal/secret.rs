//! What a family keeps from the players.

use crate::table::Table;

/// Something in a family's play that is not for all to see. It opens only with the table, which no bot is given.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Secret<T>(T);

impl<T> Secret<T> {
    pub(crate) fn get(&self, _: &Table<'_>) -> &T {
        &self.0
    }

    pub(crate) fn get_mut(&mut self, _: &Table<'_>) -> &mut T {
        &mut self.0
    }
}
