//! The robots.txt tester. It runs the crawler's own matching, on the server, and fetches nothing.

use contract::owner_tools::{Pace, RobotsVerdict, check_robots_file, whole_tested_address};
use leptos::prelude::*;
use model::limits::LIMITS;
use rust_decimal::{Decimal, prelude::FromPrimitive};
use translation::Translator;

use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextArea, TextInput, keep::SECOND_FORM},
    layout::{Notice, Tone},
    views::IntoAny,
    visit::translator,
};

#[server(endpoint = "robots/test")]
async fn test_robots(
    #[server(default)] robots: String,
    #[server(default)] address: String,
) -> Result<RobotsVerdict, Failure> {
    use contract::owner_tools::parse_tested_address;

    use crate::back_end::{back_end, client_address};
    let mut field_errors = contract::problem::FieldErrors::default();
    let file = field_errors.check("robots", check_robots_file(&robots));
    let (Some(()), Some(url)) =
        (file, field_errors.check("address", parse_tested_address(&address)))
    else {
        return Err(Failure(field_errors.into()));
    };
    Ok(back_end().owner_tools.test_robots(robots, url, client_address()?).await?)
}

#[component]
pub fn Tester() -> impl IntoView {
    let translator = translator();
    let form = Form::<TestRobots>::new();
    let file = form.field("tester-file", "robots", |typed| check_robots_file(typed).err());
    let address =
        form.field("tester-address", "address", |typed| whole_tested_address(typed).err());
    let verdict = form.output_until_changed(vec![file, address]);
    view! {
        <div class="panel on-screen" id="tester">
            <ActionForm action=form.action attr:id=SECOND_FORM on:submit:capture=form.hold_back([file, address])>
                <PageField />
                {form.carry(&["domain", "scope", "email", "note"])}
                <Refusal problem=form.problem />
                <TextArea
                    field=file
                    label=translator.get("tester-file")
                    hint=translator.get("tester-file-hint")
                    rows=6
                    code=true
                />
                <TextInput
                    field=address
                    label=translator.get("tester-address")
                    hint=translator.get("tester-address-hint")
                    keyboard="url"
                />
                <button aria-busy=form.busy()>
                    {translator.get("tester-button")}
                </button>
            </ActionForm>
            {move || verdict.get().map(|verdict| explained(translator, verdict))}
        </div>
    }
    .into_any()
}

fn explained(translator: Translator, verdict: RobotsVerdict) -> AnyView {
    let at_least = |id, seconds| {
        let seconds = Decimal::from_f64(seconds).unwrap_or_default().round_dp(3).normalize();
        translator.with(id, [("seconds", translator.number(seconds).into())])
    };
    let pace = match verdict.pace {
        Pace::OurSpacing => at_least("tester-delay-ours", LIMITS.spacing.as_secs_f64()),
        Pace::CrawlDelay { seconds } => at_least("tester-delay-yours", seconds),
        Pace::TooSlow => translator.with(
            "tester-delay-too-long",
            [("longest", translator.duration(LIMITS.crawl_delay).into())],
        ),
    };
    let group = match verdict.group {
        Some(group) => view! { <code>{group}</code> }.into_any(),
        None => translator.get("tester-no-group").into_any(),
    };
    let listing = verdict.domain.map(|domain| {
        let (id, named) = match verdict.blocklisted_as {
            Some(entry) => ("tester-listed", entry),
            None => ("tester-not-listed", domain),
        };
        view! { <p>{translator.with(id, [("domain", named.spelled_out().into())])}</p> }
    });
    let (tone, headline) = match verdict.would_read {
        true => (Tone::Neutral, "tester-allowed"),
        false => (Tone::Good, "tester-disallowed"),
    };
    view! {
        <Notice tone focus=true>
            <p>
                <strong>{translator.get(headline)}</strong>
            </p>
            {listing}
            <dl class="facts">
                <dt>{translator.get("tester-path")}</dt>
                <dd>
                    <code>{verdict.path}</code>
                </dd>
                <dt>{translator.get("tester-group")}</dt>
                <dd>{group}</dd>
                <dt>{translator.get("tester-delay")}</dt>
                <dd>{pace}</dd>
            </dl>
        </Notice>
    }
    .into_any()
}
