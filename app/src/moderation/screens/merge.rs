//! Two deals side by side, and what merging them would come to.

use contract::product::labelled_details;
use contract::{deal::Deal, moderation::StaffAction, problem::Problem};
use service::staff::MergeEffect;

use super::View;
use crate::{
    layout::Tone,
    moderation::screen::{ActionButton, Cell, Part, Row, Screen},
};

impl View<'_> {
    /// `pair` is the two deals' ids, as in `12-34`.
    pub(super) async fn merge(&self, pair: &str) -> Result<Option<Screen>, Problem> {
        let ids = pair.split_once('-').and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]));
        let Some(ids) = ids else { return Ok(None) };
        let builder = self.builder;
        let back = builder.link("merge-back", builder.href(&format!("deal/{}", ids[0])));
        let Some(MergeEffect { before, after, state, score, versions }) =
            self.session.merge_effect(ids).await?
        else {
            let parts = vec![
                Part::Text(builder.say("merge-impossible")),
                Part::Tools(Vec::new(), vec![back]),
            ];
            return Ok(Some(self.screen(builder.say("merge-title"), parts)));
        };
        let row = |deal: &Deal| {
            let codes = labelled_details(&deal.product, builder.0).into_iter();
            let codes: Vec<_> = codes.map(|(name, value)| format!("{name}: {value}")).collect();
            let cells = vec![
                Cell::new(deal.id.to_string()).linked(builder.href(&format!("deal/{}", deal.id))),
                Cell::new(&deal.title).linked(&deal.url).noted(codes.join(" · ")),
                Cell::new(deal.summary(builder.0)),
            ];
            Row::new(deal.id, cells, Vec::new())
        };
        let columns = ["number", "title", "price"];
        let [now, then] = ["merge-before", "merge-after"].map(|id| builder.say(id));
        let effect = builder.with(
            "merge-effect",
            [("deal", after.id.to_string()), ("score", builder.0.number(score))],
        );
        let unlisted = (!state.is_listed()).then(|| {
            let facts = [("title", after.title.clone()), ("why", state.for_staff(builder.0))];
            Part::Notice(Tone::Bad, builder.with("done-unlisted", facts))
        });
        let merge = ActionButton {
            targets: ids.map(|id| id.to_string()).into(),
            versions,
            is_primary: true,
            ..builder.tool(StaffAction::MergeDeals)
        };
        let mut parts = vec![
            Part::Heading(now.clone()),
            Part::Table(builder.table(now, &columns, before.iter().map(row))),
            Part::Heading(then.clone()),
            Part::Table(builder.table(then, &columns, [row(&after)].into_iter())),
            Part::Text(effect),
        ];
        parts.extend(unlisted.into_iter().chain([Part::Tools(vec![merge], vec![back])]));
        Ok(Some(self.screen(builder.say("merge-title"), parts)))
    }
}
