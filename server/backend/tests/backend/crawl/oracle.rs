//! The right verdict, worked out from a table of days. It shares no code with the product: it knows
//! no spans, and takes each figure from the policy.

/// What one day's read said of one thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    /// The read failed.
    Unread,
    Missing,
    SoldOut,
    /// In cents.
    Offered {
        price: i64,
        is_announced: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Truth {
    pub verdict: &'static str,
    pub price: i64,
    pub prior_price: Option<i64>,
    /// It belongs in the lists, without a moderator's word.
    pub is_deal: bool,
}

/// A day on which a price that counts was read.
#[derive(Clone, Copy)]
struct Read {
    day: usize,
    price: i64,
    is_announced: bool,
    /// The days of the longest gap since the read before it.
    gap: Option<usize>,
}

/// As of the last day on which the thing was seen. `None` if it then had no price that counts.
pub fn judge(days: &[Day]) -> Option<Truth> {
    let (reads, known) = reads_and_known_days(days);
    let last_seen = days.iter().rposition(|day| !matches!(day, Day::Unread | Day::Missing))?;
    let now = *reads.last().filter(|read| read.day == last_seen)?;
    let before = |day: usize| reads.iter().filter(move |it| it.day < day && it.day + 30 >= day);
    let known_before =
        |day: usize| known[day.saturating_sub(30)..day].iter().filter(|it| **it).count();
    let truth = |verdict, prior_price: Option<i64>| {
        let fall = prior_price
            .filter(|_| verdict == "real")
            .map_or(0.0, |prior| 100.0 * (prior - now.price) as f64 / prior as f64);
        let is_deal = now.is_announced || (9.999_999..69.5).contains(&fall);
        Some(Truth { verdict, price: now.price, prior_price, is_deal })
    };

    let mut falls = Vec::new();
    for (earlier, read) in reads.iter().zip(&reads[1..]) {
        if read.gap > Some(3) || read.price * 100 >= earlier.price * 101 {
            falls.clear();
        }
        let begins = read.price * 100 <= earlier.price * 99;
        if begins || read.price < earlier.price && !falls.is_empty() {
            falls.push(read.day);
        }
    }
    for fall in falls {
        let is_announced = reads.iter().all(|read| read.day < fall || read.is_announced);
        let prior = before(fall).map(|read| read.price).min();
        if now.day - fall < if is_announced { 60 } else { 30 }
            && known_before(fall) >= 14
            && prior.is_some_and(|prior| now.price * 100 <= prior * 99)
        {
            return truth("real", prior);
        }
    }

    let goes_on = |at: usize| at > 0 && reads[at].gap.is_none() && reads[at - 1].price == now.price;
    let began = (0..reads.len()).rev().find(|at| !goes_on(*at))?;
    if known[reads[began].day..now.day].iter().filter(|it| **it).count() >= 60 {
        return truth("usual_price", None);
    }
    let is_the_offer = |read: &&Read| read.is_announced && read.price == now.price;
    let offer_began =
        reads[reads.len() - reads.iter().rev().take_while(is_the_offer).count().max(1)].day;
    let announced = reads[began..].iter().map(|read| read.day).find(|day| *day >= offer_began);
    for start in [reads[began].day].into_iter().chain(announced.filter(|_| now.is_announced)) {
        let same_offer_from = match reads[began].is_announced && start == reads[began].day {
            true => reads[..=began].iter().rev().take_while(is_the_offer).last()?.day,
            false => start,
        };
        let lowest = before(start).filter(|it| it.day < same_offer_from).map(|it| it.price).min();
        if lowest.is_some_and(|lowest| lowest * 100 < now.price * 101) {
            return truth("no_saving", lowest);
        }
    }
    truth("unknown", None)
}

fn reads_and_known_days(days: &[Day]) -> (Vec<Read>, Vec<bool>) {
    let (mut reads, mut known) = (Vec::<Read>::new(), vec![false; days.len()]);
    let (mut seen, mut gap) = (None::<usize>, None);
    for (day, said) in
        days.iter().enumerate().filter(|(_, it)| !matches!(it, Day::Unread | Day::Missing))
    {
        if let Some(last) = seen.replace(day) {
            if day - last > 14 || days[last..day].contains(&Day::Missing) {
                gap = gap.max(Some(day - last - 1));
            } else if known[last] {
                known[last..day].fill(true);
            }
        }
        if let Day::Offered { price, is_announced } = *said
            && reads.last().is_none_or(|last| price * 10 >= last.price)
        {
            reads.push(Read { day, price, is_announced, gap: gap.take() });
            known[day] = true;
        }
    }
    (reads, known)
}

pub fn cents(amount: rust_decimal::Decimal) -> i64 {
    (amount * rust_decimal::Decimal::ONE_HUNDRED).round().try_into().unwrap()
}
