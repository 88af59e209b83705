//! Whether two facts about a product agree, when either may be unknown.

use model::offer::Condition;

pub fn differ<T: PartialEq>(one: &Option<T>, other: &Option<T>) -> bool {
    one.is_some() && other.is_some() && one != other
}

/// Shops say so when a thing is not new.
pub fn same_condition(one: Option<Condition>, other: Option<Condition>) -> bool {
    one.unwrap_or(Condition::New) == other.unwrap_or(Condition::New)
}

/// Many feeds call everything new, so a title that says otherwise is believed.
pub fn stated_condition(
    in_data: Option<Condition>,
    in_title: Option<Condition>,
) -> Option<Condition> {
    in_data.filter(|condition| *condition != Condition::New).or(in_title).or(in_data)
}
