//! Every amount of money that a page shows, with what its words and markup say that it is.

use std::{cell::Cell, ops::Range};

use rust_decimal::Decimal;

use super::{Cues, Markup, conversions, former::STEEPEST_FALL, letters};
use crate::{
    ReadError,
    html::{BREAK, Node, Tag},
    layout::Part,
    price::{self, Figure, Gap, Price, PriceRole},
    vocabulary::{head, tail},
};

/// A page that shows more amounts than this is refused.
const MOST_MENTIONS: usize = 60_000;
/// An element with more text than this is more than a price and its label.
const LONGEST_LABELLED: usize = 140;

/// One amount of money in the page's text, whether or not it turns out to be a price.
pub struct PriceMention<'t> {
    pub span: Range<usize>,
    pub node: Node<'t>,
    pub price: Price,
    /// It has a currency sign.
    pub is_money: bool,
    pub role: Option<PriceRole>,
    /// Of the elements that hold this amount and no other.
    pub cues: Cues,
    /// Of the small elements that hold it together with others.
    pub shared_cues: Cues,
    pub surroundings: Cues,
    /// It is part of a sentence or a name.
    pub is_in_prose: bool,
    /// The upper end of `10 – 20 €`.
    pub ends_range: bool,
    /// Its label ends in a colon and has no word that is known here.
    pub has_strange_label: bool,
    /// The upper end of the range that this amount starts.
    pub range_end: Option<Decimal>,
    /// Its label says "from".
    pub is_from: bool,
    pub is_bracketed: bool,
    /// A lower amount that could be the price to pay stands near it.
    pub is_undercut: bool,
    /// What its place holds in the other cards of its list.
    pub part: Cell<Option<Part>>,
}

impl<'t> Markup<'t> {
    pub(super) fn find_mentions(&self) -> Result<Vec<PriceMention<'t>>, ReadError> {
        let text = self.tree.text();
        let marks_cents = |at: usize| {
            let holder = self.tree.holder(at..at + 1);
            holder.span().len() < 12 && self.cues.of(holder).contains(Cues::CENTS)
        };
        let mut mentions = Vec::new();
        for figure in price::figures(text, marks_cents) {
            mentions.extend(self.mention(&figure));
            if mentions.len() > MOST_MENTIONS {
                return Err(ReadError::TooMany { what: "prices", limit: MOST_MENTIONS });
            }
        }
        conversions::keep_one_currency(&mut mentions, text);
        for index in 0..mentions.len() {
            let (earlier, rest) = mentions.split_at_mut(index);
            if let [mention, later @ ..] = rest {
                self.read_cues(mention, earlier, later);
                self.read_wording(mention, earlier.last(), later.first());
            }
        }
        settle_recent_lows(&mut mentions, text);
        name_starts_of_falls(&mut mentions, text);
        self.mark_conditional(&mut mentions);
        relate(&mut mentions, text);
        Ok(mentions)
    }

    fn mention(&self, figure: &Figure) -> Option<PriceMention<'t>> {
        let text = self.tree.text();
        // `RS6GA88` and `KR 12GB` are model numbers.
        if figure.sign_leads
            && text[figure.span.clone()].starts_with(|c: char| c.is_ascii_alphabetic())
            && text[figure.span.end..].starts_with(|c: char| c.is_ascii_uppercase())
        {
            return None;
        }
        let mut is_money = self.setting.is_money(figure);
        // A number without a sign is a price only if it is alone in an element that is called one,
        // or is struck through.
        let (before, after) =
            (Gap::before(text, figure.span.start), Gap::after(text, figure.span.end));
        // It may still have a sign that is unknown here, or a word such as "each".
        let rest = head(&text[figure.span.end..], 14);
        let ends_run = after.has_mark
            || rest.find(|c| c < ' ').is_some_and(|end| {
                rest[..end].chars().all(|c| c.is_alphabetic() || " .*".contains(c))
                    && price::role_after(rest) != Some(PriceRole::Count)
            });
        let is_alone = ends_run
            && (before.has_mark || text[..figure.span.start - before.length].ends_with(':'));
        let is_labelled = || {
            let label = tail(&text[..figure.span.start - before.length], 40);
            let label = label.rsplit(|c| c < ' ').next().unwrap_or_default();
            // `Only 3` is no price, but `Price: 3` and `Only 3.50` are.
            (label.ends_with(':') || figure.numeral.has_cents())
                && matches!(
                    price::role_before(label),
                    Some(
                        PriceRole::Current
                            | PriceRole::Regular
                            | PriceRole::Former
                            | PriceRole::Recommended
                    )
                )
        };
        let is_labelled = !is_money && ends_run && is_labelled();
        if !is_money && !is_alone && !is_labelled {
            return None;
        }
        let node = self.tree.holder(figure.span.clone());
        if !is_money {
            let mut near =
                node.lineage().take(3).take_while(|it| it.span().len() <= figure.span.len() + 40);
            if !is_labelled {
                near.find(|it| {
                    self.cues.of(*it).intersects(Cues::PRICE | Cues::STRUCK) && !is_count(*it)
                })?;
            }
            // Where a price is called one, `TL` and `Ft` can only be currencies.
            is_money = figure.sign.is_some();
        }
        Some(PriceMention {
            span: figure.span.clone(),
            node,
            price: self.setting.price(figure, self.setting.assumed_currency()),
            is_money,
            role: None,
            cues: Cues::empty(),
            shared_cues: Cues::empty(),
            surroundings: self.surroundings(node),
            is_in_prose: false,
            ends_range: false,
            has_strange_label: false,
            range_end: None,
            is_from: false,
            is_bracketed: false,
            is_undercut: false,
            part: Cell::new(None),
        })
    }

    fn read_cues(
        &self,
        mention: &mut PriceMention<'t>,
        earlier: &[PriceMention],
        later: &[PriceMention],
    ) {
        // The same amount is often there twice, once for screen readers.
        let differs = |other: &&PriceMention| {
            other.price.amount != mention.price.amount && other.is_money >= mention.is_money
        };
        let floor = earlier.iter().rev().take(3).find(differs).map_or(0, |it| it.span.end);
        let ceiling = later.iter().take(3).find(differs).map_or(usize::MAX, |it| it.span.start + 1);
        // The digits may have an element of their own inside the one that also holds the sign.
        let digits = mention
            .node
            .subtree()
            .skip(1)
            .take(6)
            .filter(|it| mention.span.contains(&it.span().start) && it.span().len() > 1);
        mention.cues = digits.fold(Cues::empty(), |cues, it| cues | self.cues.of(it))
            & (Cues::PRICE | Cues::STRUCK | Cues::FORMER);
        for node in mention.node.lineage().take(8) {
            let (span, cues) = (node.span(), self.cues.of(node));
            if span.len() > 3 * LONGEST_LABELLED
                || self.heading.is_some_and(|it| node != it && node.contains(it))
            {
                break;
            }
            let is_own =
                span.start >= floor && span.end < ceiling && span.len() <= LONGEST_LABELLED;
            // With a picture or a name in it, it is a card, and its classes are about the product.
            if node.ids().len() > 2
                && !cues.contains(Cues::PRICE)
                && node.subtree().take(40).any(|it| {
                    matches!(it.tag(), Tag::Heading)
                        || (it.tag() == Tag::Img && node.ids().len() > 6)
                })
            {
                break;
            }
            if is_own {
                // A box's modifier class around a price that is called current is about another
                // amount that the box may hold.
                let is_about_other = cues.contains(Cues::STRUCK)
                    && mention.cues.contains(Cues::PRICE | Cues::CURRENT)
                    && node.attr("class").is_some_and(|it| it.contains("--"));
                mention.cues |= if is_about_other { cues - Cues::STRUCK } else { cues };
            } else {
                mention.shared_cues |= cues;
            }
            if node.tag() == Tag::Struck {
                mention.cues |= Cues::STRUCK;
            }
        }
    }

    fn read_wording(
        &self,
        mention: &mut PriceMention<'t>,
        previous: Option<&PriceMention>,
        next: Option<&PriceMention>,
    ) {
        let text = self.tree.text();
        let floor = previous.map_or(0, |it| it.span.end);
        let before = tail(&text[floor..mention.span.start], 160);
        let after = head(&text[mention.span.end..], 80);
        let is_mark = |c: char| c < ' ';
        let own_before = before.rsplit(is_mark).next().unwrap_or_default();
        let own_after = head(after, next.map_or(80, |it| it.span.start - mention.span.end))
            .split(is_mark)
            .next()
            .unwrap_or_default();
        let line = before.rsplit(char::from(BREAK)).next().unwrap_or_default();
        let is_in_paragraph = line.len() > 90 && letters(own_after) + letters(head(after, 12)) > 3;
        mention.is_in_prose = letters(own_before) + letters(own_after) > 28 || is_in_paragraph;

        let between = before.trim_matches(|c: char| c <= ' ');
        let follows = previous.filter(|it| it.span.end + before.len() == mention.span.start);
        let is_dash = matches!(between, "-" | "–" | "—" | "~" | "to" | "à" | "a" | "bis");
        mention.ends_range =
            is_dash && follows.is_some_and(|it| it.price.amount < mention.price.amount);
        let is_negative = before
            .trim_end_matches(' ')
            .strip_suffix(['-', '−'])
            .is_some_and(|rest| rest.ends_with(is_mark) || rest.ends_with('('));
        let stands_for_saving = is_negative
            && !mention.ends_range
            && (before.ends_with(['-', '−'])
                || mention.node.text().trim_start().starts_with(['-', '−']));
        // In `24,95 € al mese 499 €` the words belong to the first amount.
        let is_spoken_for =
            follows.is_some() && price::role_after(before).is_some_and(|it| it != PriceRole::Count);
        let unclaimed = if is_spoken_for {
            before.trim_start_matches(|c| c <= ' ').trim_start_matches(|c| !is_mark(c))
        } else {
            before
        };
        let leading = || price::role_before(self.label(mention, unclaimed));
        mention.role = match price::role_after(after) {
            _ if stands_for_saving => Some(PriceRole::Saving),
            Some(PriceRole::Count) if mention.is_money => leading(),
            Some(PriceRole::BeforeTax) => {
                leading().filter(|role| *role != PriceRole::Current).or(Some(PriceRole::BeforeTax))
            }
            Some(PriceRole::PerUnit) if mention.cues.contains(Cues::STRUCK) => {
                Some(PriceRole::PerUnit)
            }
            Some(role) => Some(role),
            None => leading(),
        };
        mention.role = mention.role.or_else(|| self.spoken_role(mention));
        // These labels may be as long as a sentence, but do not follow one.
        let has_long_label =
            matches!(mention.role, Some(PriceRole::RecentLow | PriceRole::Recommended))
                && letters(own_before) + letters(own_after) <= 90
                && !own_before.contains(". ");
        mention.is_in_prose &= !has_long_label;
        mention.is_from =
            price::ends_in_from(unclaimed) && !self.label(mention, unclaimed).is_empty();
        mention.is_bracketed = between.ends_with('(');
        mention.has_strange_label = mention.role.is_none() && between.ends_with(':');
    }

    /// The part of the text before a mention that is its label, as against a name or another line.
    pub(super) fn label(&self, mention: &PriceMention<'t>, before: &'t str) -> &'t str {
        let trimmed = before.trim_end_matches(|c: char| c <= ' ');
        let end = mention.span.start - (before.len() - trimmed.len());
        let line = trimmed.rsplit(char::from(BREAK)).next().unwrap_or_default();
        if line.is_empty() {
            return "";
        }
        let gap = Gap::before(before, before.len());
        let holder = self.tree.holder(end - 1..end);
        let is_name =
            holder.lineage().take(3).take_while(|it| !it.contains(mention.node)).any(|it| {
                matches!(it.tag(), Tag::A | Tag::Button | Tag::H1 | Tag::Heading)
                    || self.cues.of(it).intersects(Cues::BADGE | Cues::HIDDEN)
                    || self.cues.of(it) & (Cues::TITLE | Cues::PRICE | Cues::PRODUCT)
                        == Cues::TITLE | Cues::PRODUCT
            });
        if (is_name || (gap.has_mark && is_only_name(line, mention))) && !line.ends_with(':') {
            return "";
        }
        let common = self.tree.holder(end - 1..mention.span.end).span();
        if gap.has_break
            && !line.ends_with(':')
            && (common.len() > line.len() + mention.span.len() + 24 || line.len() > 60)
        {
            return "";
        }
        tail(line, end - common.start)
    }
}

/// Whether a line is all that a card says between its picture and its first amount. Names end in
/// words that labels use too: `Lidded basket`, `Sun protection`.
fn is_only_name(line: &str, mention: &PriceMention) -> bool {
    let card = mention.node.lineage().take(6).find(|it| it.has(Tag::Img));
    card.filter(|it| it.has(Tag::A) || it.lineage().take(3).any(|it| it.tag() == Tag::A))
        .is_some_and(|card| {
            let before = &card.text()[..mention.span.start - card.span().start];
            before.len() <= line.len() + 16
                && line.trim().contains(' ')
                && letters(before) == letters(line)
                && card.text().len() < before.len() + 80
                && !card.has(Tag::Heading)
        })
}

/// A recent low stands by a price. There, a class names it where the words say no more than
/// "previously". Alone, it is the price under a boast: `Our lowest price`.
fn settle_recent_lows(mentions: &mut [PriceMention], text: &str) {
    for index in 0..mentions.len() {
        let mention = &mentions[index];
        let is_by = |other: Option<usize>| {
            other.and_then(|it| mentions.get(it)).is_some_and(|it| {
                it.span.start.abs_diff(mention.span.start) < 600
                    && are_together(it, mention)
                    && are_together(mention, it)
            })
        };
        mentions[index].role = match mention.role {
            None | Some(PriceRole::Former)
                if mention.cues.contains(Cues::RECENT_LOW) && is_by(index.checked_sub(1)) =>
            {
                Some(PriceRole::RecentLow)
            }
            Some(PriceRole::RecentLow)
                if !is_by(index.checked_sub(1))
                    && !is_by(Some(index + 1))
                    && mention.cues.contains(Cues::PRICE)
                    && !text[..mention.span.start]
                        .trim_end_matches(|c| c <= ' ')
                        .ends_with(':') =>
            {
                None
            }
            role => role,
        };
    }
}

/// `Da 599 € a 499 €` is no range, since it falls.
fn name_starts_of_falls(mentions: &mut [PriceMention], text: &str) {
    for index in 1..mentions.len() {
        let (start, end) = (&mentions[index - 1], &mentions[index]);
        let between = text.get(start.span.end..end.span.start).unwrap_or_default();
        if start.role.is_none()
            && start.price.amount > end.price.amount
            && matches!(between.trim_matches(|c| c <= ' '), "a" | "à" | "to" | "por" | "→")
        {
            mentions[index - 1].role = Some(PriceRole::Former);
        }
    }
}

/// What amounts say of their neighbours, in any language.
fn relate(mentions: &mut [PriceMention], text: &str) {
    for index in 0..mentions.len() {
        let mention = &mentions[index];
        if mention.cues.contains(Cues::NET)
            && mention.role != Some(PriceRole::BeforeTax)
            && !has_gross_price(mentions, index)
        {
            mentions[index].cues -= Cues::SECONDARY;
        }
    }
    for index in 0..mentions.len() {
        let mention = &mentions[index];
        let (amount, at) = (mention.price.amount, mention.span.start);
        // Two prices, and then their difference.
        let is_difference = matches!(&mentions[..index], [.., one, other]
            if at - one.span.start < 100
                && !other.ends_range
                && one.option() == mention.option()
                && are_together(one, mention)
                && letters(&text[other.span.end..at]) < 16
                && amount < one.price.amount.min(other.price.amount)
                && amount == (one.price.amount - other.price.amount).abs()
                && ![one, other].iter().any(|it| it.role == Some(PriceRole::Saving) || it.cues.contains(Cues::SAVING)));
        let is_saving = is_difference && mention.role.is_none() && !mention.is_marked_current();
        let mut near = mentions[index.saturating_sub(4)..].iter().take(9);
        let is_undercut = mention.may_be_former()
            && near.any(|it| {
                it.span.start.abs_diff(at) < 300
                    && it.price.amount < amount
                    && it.price.amount * Decimal::from(STEEPEST_FALL) >= amount
                    && (it.role == Some(PriceRole::Saving)
                        || (matches!(
                            it.role,
                            None | Some(PriceRole::Current | PriceRole::Regular)
                        ) && !(it.cues - mention.cues - mention.shared_cues)
                            .intersects(Cues::SECONDARY | Cues::UNRELATED)))
            });
        mentions[index].is_undercut = is_undercut;
        mentions[index].range_end =
            mentions.get(index + 1).filter(|it| it.ends_range).map(|it| it.price.amount);
        if is_saving {
            mentions[index].role = Some(PriceRole::Saving);
        }
    }
}

/// Whether two amounts are of one product: no link but a shared one stands with either.
fn are_together(one: &PriceMention, other: &PriceMention) -> bool {
    !one.node.lineage().take(16).take_while(|it| !it.contains(other.node)).any(|it| it.has(Tag::A))
}

/// Whether a higher amount beside a net price may be that price with tax.
fn has_gross_price(mentions: &[PriceMention], net: usize) -> bool {
    let own = &mentions[net];
    mentions[net.saturating_sub(4)..].iter().take(9).any(|it| {
        it.span.start.abs_diff(own.span.start) < 300
            && are_together(it, own)
            && it.price.amount > own.price.amount
            && !it.cues.contains(Cues::NET)
            && !it.may_be_former()
            && !it.is_struck()
    })
}

/// `amount` is also the class of quantity fields.
fn is_count(node: Node) -> bool {
    node.attr("class").is_some_and(|class| class.contains("mount") && !class.contains("rice"))
}
