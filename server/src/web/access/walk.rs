//! Everything that the router answers, asked for by each kind of person.

use std::{collections::BTreeSet, net::SocketAddr};

use axum::{
    body::Body,
    extract::{ConnectInfo, Request},
    http::{Method, StatusCode, header},
};
use backend::{
    audit::{self, Staff},
    members::accounts::{self, NewAccount, Sessions},
};
use contract::{
    account::{Role, SESSION_ACCOUNT},
    moderation::StaffAction,
};
use leptos::server_fn::axum::server_fn_paths;
use model::language::Language;
use testkit::TestDatabase;
use tower::ServiceExt;
use tower_sessions::Session;

use super::{APP_PAGES, Access, ENDPOINTS, PAGES, RULES_FILE, rule, rules::AccessRules};
use crate::{commands::serve::Server, settings::Settings};

const EVERYONE: [Option<Role>; 4] =
    [None, Some(Role::Member), Some(Role::Moderator), Some(Role::Admin)];

#[derive(clap::Parser)]
struct CommandLine {
    #[command(flatten)]
    settings: Settings,
}

struct TestSite {
    server: Server,
    accounts: Vec<(Role, i64)>,
    _database: TestDatabase,
}

impl TestSite {
    async fn start() -> Self {
        let test = TestDatabase::new().await;
        let folder = test.folder().to_str().unwrap();
        let line =
            ["test", "--data-dir", folder, "--database-url", test.url(), "--listen", "127.0.0.1:0"];
        let line: CommandLine = clap::Parser::parse_from(line);
        let server = Server::prepare(&line.settings).await.unwrap();
        let mut accounts = Vec::new();
        for role in EVERYONE.into_iter().flatten() {
            let email = format!("{role}@deals.example").parse().unwrap();
            let new =
                NewAccount { email: &email, password: "long enough", role, language: Language::En };
            let (database, now) = (&server.mailer.database, server.mailer.clock.now());
            let added = accounts::add(database, &Staff::at_command_line(), new, now).await;
            accounts.push((role, added.unwrap().id));
        }
        Self { server, accounts, _database: test }
    }

    /// axum lists its routes nowhere but in its debug output. Should that change, every rule will
    /// be reported as naming no route.
    fn routes(&self) -> BTreeSet<String> {
        let debug = format!("{:?}", self.server.site);
        let quoted = debug.split('"').skip(1).step_by(2);
        let own = quoted.filter(|path| path.starts_with('/') && !path.contains("__private__axum"));
        own.map(str::to_owned).collect()
    }

    /// With a session of its own each time, since one of the requests logs out.
    async fn ask(&self, who: Option<Role>, method: Method, path: &str, form: &str) -> StatusCode {
        let mut request = Request::builder()
            .method(method)
            .uri(path)
            .header("sec-fetch-site", "same-origin")
            .header(header::CONTENT_TYPE, "application/x-www-form-urlencoded")
            .extension(ConnectInfo(SocketAddr::from(([127, 0, 0, 1], 1))));
        if let Some((_, account)) = self.accounts.iter().find(|(role, _)| Some(*role) == who) {
            let mailer = &self.server.mailer;
            let store = Sessions::new(mailer.database.clone(), mailer.clock.clone());
            let session = Session::new(None, store.into(), None);
            session.insert(SESSION_ACCOUNT, account).await.unwrap();
            session.save().await.unwrap();
            request = request.header(header::COOKIE, format!("session={}", session.id().unwrap()));
        }
        let request = request.body(Body::from(form.to_owned())).unwrap();
        self.server.site.clone().oneshot(request).await.unwrap().status()
    }

    async fn holds(&self, access: Access, method: Method, path: &str, form: &str) {
        for who in EVERYONE {
            let expected = match (access, who) {
                (Access::From(_), None) => Some(StatusCode::UNAUTHORIZED),
                (Access::From(least), Some(role)) if role < least => Some(StatusCode::FORBIDDEN),
                _ => None,
            };
            let status = self.ask(who, method.clone(), path, form).await;
            let refusal = Some(status).filter(|status| [401, 403].contains(&status.as_u16()));
            assert_eq!(refusal, expected, "{method} {path} {form} as {who:?}: see {RULES_FILE}");
            assert!(!status.is_server_error(), "{method} {path} {form} as {who:?}: {status}");
        }
    }
}

fn assert_complete(rules: AccessRules, found: &BTreeSet<String>) {
    let ruled: BTreeSet<String> =
        rules.iter().flat_map(|(_, paths)| *paths).map(ToString::to_string).collect();
    let unruled: Vec<_> = found.difference(&ruled).collect();
    assert!(
        unruled.is_empty(),
        "{unruled:?} are refused to everyone until {RULES_FILE} names them"
    );
    let stale: Vec<_> = ruled.difference(found).collect();
    assert!(stale.is_empty(), "{RULES_FILE} has rules for {stale:?}, which do not exist");
}

/// An address that the pattern matches.
fn example(pattern: &str) -> String {
    let segments = pattern.split('/').map(|segment| match segment {
        _ if segment.starts_with("{*") => "",
        _ if segment.starts_with("{lang") => "en",
        _ if segment.starts_with('{') => "1",
        _ => segment,
    });
    segments.collect::<Vec<_>>().join("/")
}

#[tokio::test]
async fn every_page_route_and_server_function_admits_just_whom_its_rule_names() {
    let site = TestSite::start().await;
    assert_complete(PAGES, &APP_PAGES.iter().cloned().collect());
    assert_complete(ENDPOINTS, &site.routes());
    for page in APP_PAGES.iter() {
        let access = rule(PAGES, page).unwrap();
        site.holds(access, Method::GET, &format!("/en{}", example(page)), "").await;
    }
    for route in site.routes() {
        let function = server_fn_paths().find(|(path, _)| *path == route);
        let method = function.map_or(Method::GET, |(_, method)| method);
        site.holds(rule(ENDPOINTS, &route).unwrap(), method, &example(&route), "").await;
    }
}

#[tokio::test]
async fn each_view_and_each_act_of_the_dashboard_needs_its_own_role() {
    let site = TestSite::start().await;
    for (section, least) in app::section_roles() {
        let access = Access::From(least);
        site.holds(access, Method::GET, &format!("/en/moderation/{section}"), "").await;
        site.holds(access, Method::POST, "/api/moderation/look", &format!("address={section}"))
            .await;
    }
    for action in StaffAction::ALL {
        let Some(least) = action.least_role() else { continue };
        let form = format!("action={}&targets[0]=999", action.code());
        site.holds(Access::From(least), Method::POST, app::STAFF_ACTION_PATH, &form).await;
    }
    let entries = audit::entries(&site.server.mailer.database).await.unwrap();
    let acts = entries.iter().filter(|entry| entry.actor != "command line");
    let acts: Vec<_> = acts.map(|entry| format!("{} {}", entry.actor, entry.action)).collect();
    assert_eq!(acts, ["admin@deals.example mail.test"]);
}
