//! The access rules. A new page, route or server function gets a line here.

use contract::account::Role;

#[derive(Clone, Copy, Debug)]
pub enum Access {
    Anyone,
    /// Whoever is logged in with this role or a higher one.
    From(Role),
}

pub type AccessRules = &'static [(Access, &'static [&'static str])];

/// Routes and server functions, by the path that they are registered under. While a page is
/// rendered it calls its functions directly, so one that is not for anyone also checks for itself.
pub const ENDPOINTS: AccessRules = &[
    (
        Access::Anyone,
        &[
            "/",
            "/bot",
            "/healthz",
            "/readyz",
            "/robots.txt",
            "/sitemap.xml",
            "/assets/{hash}/{name}",
            "/en/feed.atom",
            "/it/feed.atom",
            "/es/feed.atom",
            "/fr/feed.atom",
            "/en/manifest.webmanifest",
            "/it/manifest.webmanifest",
            "/es/manifest.webmanifest",
            "/fr/manifest.webmanifest",
            contract::saved_search::UNSUBSCRIBE_PATH,
            gate::signing::DIRECTORY_PATH,
            app::RECORD_CSV_PATH,
            "/api/account/choose-password",
            "/api/account/invitation",
            "/api/account/link",
            "/api/blocklist/confirm",
            "/api/blocklist/confirmation",
            "/api/blocklist/forecast",
            "/api/blocklist/request",
            "/api/blocklist/status",
            "/api/deals/choices",
            "/api/deals/find",
            "/api/deals/detail",
            "/api/inquiries/confirm",
            "/api/inquiries/confirmation",
            "/api/inquiries/send",
            "/api/keep",
            "/api/login",
            "/api/logout",
            "/api/page",
            "/api/preview",
            "/api/products/detail",
            "/api/products/find",
            "/api/record",
            "/api/record/overview",
            "/api/record/request",
            "/api/robots/test",
            "/api/searches/unsubscribe",
            "/api/setup",
            "/api/shops/detail",
            "/api/shops/list",
            "/api/theme",
            "/api/v1/categories",
            "/api/v1/changes",
            "/api/v1/deals",
            "/api/v1/deals/{id}",
            "/api/v1/openapi.json",
            "/api/v1/products",
            "/api/v1/products/{id}",
            "/api/v1/shops",
            "/api/v1/shops/{domain}",
            "/api/verdicts",
            "/api/watches/unsubscribe",
        ],
    ),
    (
        Access::From(Role::Member),
        &[
            contract::account::EXPORT_PATH,
            contract::submission::LINK_EVENTS_PATH,
            "/api/account/change-password",
            "/api/account/delete",
            "/api/deals/check",
            "/api/deals/edit",
            "/api/deals/own",
            "/api/deals/report",
            "/api/deals/status",
            "/api/deals/submit",
            "/api/deals/vote",
            "/api/deals/withdraw",
            "/api/searches/change",
            "/api/searches/list",
            "/api/searches/save",
            "/api/watches/change",
            "/api/watches/list",
            "/api/watches/save",
        ],
    ),
    // Each act and each view may ask for more: see `StaffAction::least_role` and `app::section_roles`.
    (
        Access::From(Role::Moderator),
        &[
            "/api/moderation/look",
            "/api/moderation/try",
            app::STAFF_ACTION_PATH,
            app::BLOCKLIST_CSV_PATH,
        ],
    ),
];

/// Pages, by their path below the language. A page refuses in its own words, through the function
/// that loads it; a test holds it to its rule.
pub const PAGES: AccessRules = &[
    (
        Access::Anyone,
        &[
            "",
            "/bot",
            "/bot/confirm",
            "/bot/correct",
            "/bot/join",
            "/bot/preview",
            "/bot/record",
            "/bot/status",
            "/categories/{slug}",
            "/deals/{id}",
            "/imprint",
            "/login",
            "/notice",
            "/password",
            "/privacy",
            "/products",
            "/products/{id}",
            "/reset",
            "/setup",
            "/shops",
            "/shops/{domain}",
            "/signup",
            "/terms",
            "/unsubscribe",
            "/verdicts",
        ],
    ),
    // These show a login form in their place to whoever is not logged in.
    (
        Access::Anyone,
        &[
            "/account",
            "/account/deals",
            "/account/deals/{id}",
            "/account/deals/{id}/edit",
            "/submit",
        ],
    ),
    (Access::From(Role::Member), &["/searches"]),
    (Access::From(Role::Moderator), &["/moderation/{*view}"]),
];

pub fn rule(rules: AccessRules, path: &str) -> Option<Access> {
    rules.iter().find(|(_, paths)| paths.contains(&path)).map(|(access, _)| *access)
}

/// Whether this path below the language is one of our pages.
pub fn is_page(path: &str) -> bool {
    rule(PAGES, path).is_some()
}
