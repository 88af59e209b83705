//! Lists that the dashboard shows a page at a time.

#[derive(Clone, Debug, Default)]
pub struct ListQuery {
    /// Empty finds everything.
    pub text: String,
    /// A page's `next`.
    pub after: Option<String>,
}

#[derive(Clone, Debug)]
pub struct ListPage<T> {
    pub rows: Vec<T>,
    pub next: Option<String>,
}

impl<T> ListPage<T> {
    pub fn try_map<U, E>(self, change: impl FnMut(T) -> Result<U, E>) -> Result<ListPage<U>, E> {
        Ok(ListPage {
            rows: self.rows.into_iter().map(change).collect::<Result<_, _>>()?,
            next: self.next,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Excerpt<T> {
    pub total: u64,
    pub first: Vec<T>,
}
