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
deal-sent-in = Sent in by a member, { $date }
deal-instead-of = { $price } instead of { $previous }
deal-fall = { $percent } below its recent low
deal-fallen-from = { $price } (our lowest recent record was { $lowest })
deal-summary = { $offer } at { $shop }
deal-visit = See it at { $shop }
deal-more-of-shop = More from { $shop }
deal-over = This deal has ended, or we have not seen it for a while. Below is the last price that we saw.
deal-ends = Valid until
product-brand = Brand
product-condition = Condition
product-category = In the shop’s category
product-gtin = Barcode (GTIN)
product-mpn = Maker’s number
product-sku = Shop’s code (SKU)
product-group = Shop’s product id
condition-new = New
condition-refurbished = Refurbished
condition-used = Used
prior-claimed-shop = Advertised discount
prior-claimed-member = According to the member
prior-title = Against the low of { $period }
prior-lowest = The lowest price that we saw in the { $period } before this reduction was { $price }.
prior-unknown = We know too few of this product’s earlier prices to say. It takes { $least } of the { $period } before a reduction.
prior-usual = We have seen no other price in the last { $period }.
prior-member = A member typed this price. We have not read it from the shop.
verdict-real = Real saving
verdict-no_saving = No saving
verdict-usual_price = Usual price
verdict-unknown = Not known
chart-title = Price history
chart-summary = Since { $from } we have seen prices between { $lowest } and { $highest }. The latest is { $latest }.
chart-steady = Since { $from } we have seen only one price, { $latest }.
chart-gaps = Where the line breaks, we do not know the price.
chart-table = Show as a table
chart-since = Since
chart-until = Until
chart-price = Price
chart-unknown = Not known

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

category-electronics = Electronics
category-appliances = Appliances
category-home = Home
category-garden = Garden and DIY
category-fashion = Fashion
category-beauty = Beauty and health
category-sports = Sports and outdoors
category-kids = Toys and baby
category-food = Food and household
category-vehicles = Vehicles
category-media = Games, books and music
category-pets = Pets
