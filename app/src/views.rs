//! What keeps views cheap, for the server to render and for the browser to download.

use leptos::{prelude::*, suspense::Unsuspend};

/// For a large view inside `Suspense` or `Transition`. On the server these run their child up to
/// three times to find the resources that it reads, so read those first and leave the rest to `view`.
pub fn built_once(view: impl FnOnce() -> AnyView + Send + 'static) -> AnyView {
    Unsuspend::new(view).into_any()
}

/// Import it beside Leptos' prelude, whose trait of the same name it then hides.
///
/// Leptos' own keeps code to hydrate each view asynchronously. Only lazy routes use that, and it
/// would be a sixth of a bundle.
pub trait IntoAny {
    fn into_any(self) -> AnyView;
}

impl<T: RenderHtml> IntoAny for T {
    #[expect(clippy::disallowed_methods, reason = "this is its replacement")]
    fn into_any(self) -> AnyView {
        #[cfg(feature = "hydrate")]
        let view = synchronous::Synchronous(self);
        #[cfg(not(feature = "hydrate"))]
        let view = self;
        leptos::prelude::IntoAny::into_any(view)
    }
}

#[cfg(feature = "hydrate")]
mod synchronous {
    use leptos::tachys::{
        html::attribute::{Attribute, any_attribute::AnyAttribute},
        hydration::Cursor,
        view::{Position, PositionState, Render, RenderHtml, add_attr::AddAnyAttr},
    };

    /// The view inside it in all but `hydrate_async`.
    pub struct Synchronous<T>(pub T);

    impl<T: Render> Render for Synchronous<T> {
        type State = T::State;

        fn build(self) -> T::State {
            self.0.build()
        }

        fn rebuild(self, state: &mut T::State) {
            self.0.rebuild(state);
        }
    }

    impl<T: AddAnyAttr> AddAnyAttr for Synchronous<T> {
        type Output<A: Attribute> = T::Output<A>;

        fn add_any_attr<A: Attribute>(self, attribute: A) -> T::Output<A> {
            self.0.add_any_attr(attribute)
        }
    }

    impl<T: RenderHtml> RenderHtml for Synchronous<T> {
        type AsyncOutput = T::AsyncOutput;
        type Owned = Synchronous<T::Owned>;

        const MIN_LENGTH: usize = T::MIN_LENGTH;
        const EXISTS: bool = T::EXISTS;

        fn dry_resolve(&mut self) {
            self.0.dry_resolve();
        }

        fn resolve(self) -> impl Future<Output = T::AsyncOutput> + Send {
            self.0.resolve()
        }

        fn to_html_with_buf(
            self,
            html: &mut String,
            position: &mut Position,
            escape: bool,
            mark_branches: bool,
            attributes: Vec<AnyAttribute>,
        ) {
            self.0.to_html_with_buf(html, position, escape, mark_branches, attributes);
        }

        fn hydrate<const FROM_SERVER: bool>(
            self,
            cursor: &Cursor,
            position: &PositionState,
        ) -> T::State {
            self.0.hydrate::<FROM_SERVER>(cursor, position)
        }

        async fn hydrate_async(self, _: &Cursor, _: &PositionState) -> T::State {
            unreachable!("`frontend` hydrates synchronously")
        }

        fn into_owned(self) -> Self::Owned {
            Synchronous(self.0.into_owned())
        }
    }
}
