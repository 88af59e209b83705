## The front page

deals-title = Today’s deals
deals-title-for = Deals: { $search }
deals-lead = We hold each discount against our own record of the price.
deals-empty-title = No deals yet
deals-empty-text = They appear here as soon as we have read a shop that has some.
deals-unmatched-title = No deal matches
deals-unmatched-text = Try fewer words or filters, or save this search to hear when one does.
deals-show-all = Show all deals
deals-everywhere = Look in all countries
deals-more = More deals
deals-first = Back to the first page
deals-feed = Atom feed
sort-label = Order
sort-relevance = Relevance
sort-best = Best
sort-new = New
sort-hot = Hot
sort-saving = Biggest saving
sort-price = Cheapest

## Searching

search-text = Name, address or barcode
search-button = Search
search-filters = Filters
search-shop = Shop
search-country = Country
search-category = Category
search-verdict = Our verdict
search-voucher = Vouchers
search-voucher-only = Only with a code
search-any = Any
search-min-price = Lowest price
search-max-price = Highest price
search-currency = Currency
search-min-discount = Discount from (%)
search-apply = Apply filters
search-clear = Clear all
search-invalid = Please correct the marked fields and search again.
search-damaged = This address asks for a filter, an order or a page that does not exist.
search-corrected = Nothing matches “{ $typed }”, so we searched for “{ $instead }”.
search-bad-parameters = Some parameters are not valid.
field-error-below-minimum = This is below the lowest price.
field-error-not-a-percentage = Enter a whole number from 0 to 100.
field-error-not-a-count = Enter a whole number from 1 to { $most }.
field-error-not-a-time = Enter a time such as 2027-01-15T08:00:00Z.
field-error-unknown-value = We do not know this value.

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
deal-recommended-price = recommended price { $price }
deal-from-price = from { $price }
deal-last-seen = Seen { $date }
deal-sent-in = Sent in by a member, { $date }
deal-with-voucher = with a voucher code
deal-shop-price = We read “{ $title }” at this address on { $date }. The shop asked { $price }, without any code.
deal-stated-low = The shop gives { $price } as its lowest price of the last { $period }.
deal-only-for = This price is for: { $labels }
claim-by-shop = Shop says:
claim-by-member = Member says:
condition-new = New
condition-refurbished = Refurbished
condition-used = Used
verdict-real = Real saving
verdict-real-by = Real saving: { $percent }
verdict-no_saving = No saving
verdict-usual_price = Usual price
verdict-unknown = Not verified
chart-title = Price history
chart-summary = Since { $from } we have seen prices between { $lowest } and { $highest }. The latest is { $latest }.
chart-steady = Since { $from } we have seen only one price, { $latest }.
chart-gaps = Where the line breaks, we do not know the price, or the product could not be bought.
chart-began = Start of the reduction: { $since }
chart-look-back = The { $period } before it
chart-prior = Their lowest price: { $price }, last seen { $seen }
chart-made-up = The prices before today are made up for this demo.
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
category-all = All

## Countries

country-all = All countries
country-or-unknown = { $country }, and shops of no known country
country-name =
    { $code ->
        [AE] United Arab Emirates
        [AR] Argentina
        [AT] Austria
        [AU] Australia
        [BE] Belgium
        [BG] Bulgaria
        [BR] Brazil
        [CA] Canada
        [CH] Switzerland
        [CL] Chile
        [CN] China
        [CO] Colombia
        [CZ] Czechia
        [DE] Germany
        [DK] Denmark
        [ES] Spain
        [FI] Finland
        [FR] France
        [GB] United Kingdom
        [GR] Greece
        [HR] Croatia
        [HU] Hungary
        [IE] Ireland
        [IN] India
        [IT] Italy
        [JP] Japan
        [LU] Luxembourg
        [MA] Morocco
        [MX] Mexico
        [NL] Netherlands
        [NO] Norway
        [NZ] New Zealand
        [PE] Peru
        [PL] Poland
        [PT] Portugal
        [RO] Romania
        [SE] Sweden
        [SG] Singapore
        [SI] Slovenia
        [SK] Slovakia
        [TR] Türkiye
        [US] United States
        [ZA] South Africa
       *[other] { $code }
    }

## A voucher

terms-voucher = Voucher code
terms-copy = Copy
terms-copied = Copied

## Refusals

problem-deal-gone = This deal is no longer on the site.
problem-deal-closed = This change has been dealt with, so that can no longer be done.
field-error-price-malformed = Enter an amount such as 34.90.
field-error-price-ambiguous = This mark could stand for thousands or for decimals. Write the amount like 1299 or like 12.99.
field-error-price-too-precise = This has more decimals than the currency does.
field-error-price-too-large = This amount is too large.
field-error-price-other-currency = Enter only the amount, and choose its currency from the menu.
field-error-price-not-higher = The previous price must be higher than the price.
field-error-unknown-currency = Give the currency’s three-letter code, such as EUR.
