## The front page

deals-title = Today’s deals
deals-title-for = Deals: { $search }
deals-lead = Reductions read from the shops’ own pages.
deals-empty-title = No deals yet
deals-empty-text = They appear here as soon as we have read a shop that has some.
deals-unmatched-title = No deal matches
deals-unmatched-text = Try fewer words or filters, or save this search to hear when one does.
deals-show-all = Show all deals
deals-more = More deals
deals-first = Back to the first page
deals-feed = Atom feed
sort-label = Order
sort-new = New
sort-hot = Hot
sort-saving = Biggest saving

## Searching

search-text = Search deals
search-button = Search
search-filters = Filters
search-shop = Shop’s domain
search-min-price = Lowest price
search-max-price = Highest price
search-currency = Currency (EUR…)
search-min-discount = Discount from (%)
search-apply = Apply filters
search-clear = Clear all
search-invalid = Please correct the marked fields and search again.
search-damaged = This address asks for an order or a page that does not exist.
search-bad-parameters = Some parameters are not valid.
flaw-below-minimum = This is below the lowest price.
flaw-not-a-percentage = Enter a whole number from 0 to 100.
flaw-not-a-count = Enter a whole number from 1 to { $most }.
flaw-unknown-value = We do not know this value.

## A search in words

searched-all = all deals
searched-text = “{ $value }”
searched-shop = at { $value }
searched-min-price = from { $value }
searched-max-price = up to { $value }
searched-currency = in { $value }
searched-min-discount = at least { $value } off

## A deal

deal-previous-price = Previous price:
deal-last-seen = Seen { $date }
deal-instead-of = { $price } instead of { $previous }
deal-summary = { $offer } at { $shop }
deal-visit = See it at { $shop }
deal-more-of-shop = More from { $shop }
deal-over = This deal has ended, or we have not seen it for a while. Below is the last price that we saw.
prior-claimed = Advertised discount
prior-title = Against the low of { $period }
prior-so-far-title = Against the lowest price so far
prior-lowest = The lowest price that we saw in the { $period } before this reduction was { $price }.
prior-so-far = We have not watched long enough to cover { $period }. The lowest price that we saw before this reduction was { $price }.
prior-unknown = We have not watched long enough: we saw no price in the { $period } before this reduction.
prior-not-known = Not known
prior-no-saving = No saving
chart-title = Price history
chart-summary = Since { $from } the price has been between { $lowest } and { $highest }. The latest is { $latest }.
chart-steady = Since { $from } we have seen only one price, { $latest }.
chart-table = Show as a table
chart-since = Since
chart-price = Price

## Votes and reports

vote-score = Score:
vote-up = Good deal
vote-down = Poor deal
vote-log-in = Log in to vote
report-title = Report this deal
report-log-in = Log in to send a report
report-reason = What is wrong?
report-choose = Choose a reason
report-reason-expired = It has ended or is sold out
report-reason-wrong_price = The price is wrong
report-reason-broken_link = The link does not work
report-reason-misleading = It is misleading
report-reason-spam = It is spam or a scam
report-reason-other = Something else
report-note = Details
report-note-hint = Needed only for “Something else”. Only moderators read this.
report-button = Send the report
report-thanks = Thank you. A moderator will look at it.
problem-too-many-reports = You can report { $most } deals a day. Please try again tomorrow.
