//! Keeping a list still while the pointer is on it, so that a click cannot land on another row than
//! it was aimed at.

use leptos::{html, prelude::*};

use super::{
    screen::{Row, Table},
    state::dashboard,
};
use crate::views::IntoAny;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShownRow {
    pub row: Row,
    /// It has left the list, and only keeps its place.
    pub is_gone: bool,
}

/// The rows that are showing, which lag behind the table's while the list is being pointed at.
#[derive(Clone, Copy)]
pub struct ShownRows {
    table: Memo<Table>,
    pub rows: RwSignal<Vec<ShownRow>>,
    /// The ids of those that came by no act of one's own.
    new: RwSignal<Vec<String>>,
    /// A finger gives no warning of its coming, so after a touch the list always holds still.
    pub is_touched: StoredValue<bool>,
}

impl ShownRows {
    pub fn follow(table: Memo<Table>, list: NodeRef<html::Div>) -> Self {
        let rows = RwSignal::new(as_they_are(&table.read_untracked().rows));
        let shown =
            Self { table, rows, new: RwSignal::default(), is_touched: StoredValue::new(false) };
        let dashboard = dashboard();
        let change =
            move |(view, fresh): &(String, Vec<Row>), before: Option<&(String, Vec<Row>)>, _| {
                let Some((_, before)) = before.filter(|(earlier, _)| earlier == view) else {
                    shown.new.set(Vec::new());
                    return shown.catch_up();
                };
                let own = dashboard.acted_on.get_value();
                let is_in = |rows: &[Row], id: &String| rows.iter().any(|row| row.id == *id);
                let came = fresh.iter().map(|row| row.id.clone()).filter(|id| !is_in(before, id));
                shown.new.update(|new| {
                    new.extend(came.filter(|_| own.is_none()));
                    new.retain(|id| is_in(fresh, id));
                });
                let is_pointed_at =
                    list.get_untracked().is_some_and(|it| it.matches(":hover") == Ok(true));
                // An act from outside the list, such as an addition, is meant to change it.
                let is_wanted = own.as_ref().is_some_and(Vec::is_empty);
                let own = own.unwrap_or_default();
                match !is_wanted && (is_pointed_at || shown.is_touched.get_value()) {
                    true => rows.set(rows.with_untracked(|rows| held_still(rows, fresh, &own))),
                    false => shown.catch_up(),
                }
            };
        Effect::watch(move || (dashboard.shown.get(), table.read().rows.clone()), change, false);
        shown
    }

    fn present(self) -> Vec<ShownRow> {
        as_they_are(&self.table.read().rows)
    }

    pub fn catch_up(self) {
        self.rows.set(untrack(|| self.present()));
    }

    /// Its place is kept free, so that nothing moves when it speaks.
    pub fn announcement(self) -> AnyView {
        let translator = dashboard().translator;
        let count = Memo::new(move |_| self.new.read().len());
        let new = move || translator.with("dashboard-new-rows", [("count", count.get().into())]);
        view! {
            <p class="list-news">
                <span role="status">{move || (count.get() > 0).then(new)}</span>
                <button type="button" hidden=move || *self.rows.read() == self.present() on:click=move |_| self.catch_up()>
                    {translator.get("dashboard-update-list")}
                </button>
            </p>
        }
        .into_any()
    }
}

fn as_they_are(fresh: &[Row]) -> Vec<ShownRow> {
    fresh.iter().map(|row| ShownRow { row: row.clone(), is_gone: false }).collect()
}

/// The `shown` rows in their places, and those of `fresh` that come after them all. A row that has
/// changed stays as it was read, and an act on it is refused, unless one's `own` act named it.
fn held_still(shown: &[ShownRow], fresh: &[Row], own: &[String]) -> Vec<ShownRow> {
    let keep = |shown: &ShownRow| match fresh.iter().find(|row| row.id == shown.row.id) {
        None => ShownRow { is_gone: true, ..shown.clone() },
        Some(row)
            if shown.is_gone
                || row.version == shown.row.version
                || own.contains(&shown.row.version) =>
        {
            ShownRow { row: row.clone(), is_gone: false }
        }
        Some(_) => shown.clone(),
    };
    let is_shown = |row: &Row| shown.iter().any(|shown| shown.row.id == row.id);
    let after = fresh.iter().rposition(is_shown).map_or(0, |last| last + 1);
    shown.iter().map(keep).chain(as_they_are(&fresh[after..])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `b2` is the row `b` in its second version.
    fn rows(names: &str) -> Vec<Row> {
        let row = |name: &str| Row {
            id: name[..1].to_owned(),
            version: name.to_owned(),
            cells: Vec::new(),
            buttons: Vec::new(),
        };
        names.split(' ').map(row).collect()
    }

    #[test]
    fn no_row_moves_or_changes_but_by_one_s_own_act() {
        let shown = as_they_are(&rows("b1 c1 d1"));
        let held = held_still(&shown, &rows("a1 c2 d2 e1"), &["d1".to_owned()]);
        let held: Vec<_> = held.iter().map(|it| (&*it.row.version, it.is_gone)).collect();
        assert_eq!(held, [("b1", true), ("c1", false), ("d2", false), ("e1", false)]);
    }
}
