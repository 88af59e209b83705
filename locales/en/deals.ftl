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
deal-instead-of = { $price } instead of { $previous }
deal-instead-of-recommended = { $price }, against a recommended price of { $previous }
deal-stated-low = The shop gives { $price } as its lowest price of the last { $period }.
deal-only-for = This price is for: { $labels }
deal-summary = { $offer } at { $shop }. { $verdict }. { $basis }
claim-by-shop = Shop says:
claim-by-member = Member says:
deal-cheaper-elsewhere = Cheaper elsewhere: { $price }
deal-variants =
    { $count ->
        [one] And one more version
       *[other] And { $count } more versions
    }
deal-visit = See it at { $shop }
deal-more-of-shop = More from { $shop }
deal-over = This deal has ended, or we have not seen it for a while. Below is its last price.
deal-price-now = When we last looked, it could be bought for { $price }.
deal-later = See its current deal
deal-ends = Valid until
deal-delivery = Delivery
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
prior-claimed-recommended = Against the recommended price
prior-claimed-member = According to the member
prior-title = Our verdict
prior-real = Real saving, by our record
prior-since-real = Reduced since { $since }.
prior-since-no_saving = Offered like this since { $since }.
prior-lowest = The lowest price that we saw in the { $look-back } before this reduction was { $price }.
prior-reads = We last saw that price on { $seen }, and know the price on { $known } of those days.
prior-unknown = Our record neither confirms nor refutes it. To confirm a reduction, we must have seen a recent fall, and know the price on { $least-known } of the { $look-back } before it.
prior-usual = When we last saw this price, we had seen no other for { $usual-after }.
prior-member = A member typed this price. We have not read it from the shop.
verdict-real = Real saving
verdict-real-by = Real saving: { $percent }
verdict-no_saving = No saving
verdict-usual_price = Usual price
verdict-unknown = Not verified
basis-real = The low of the { $period } before was { $lowest }.
basis-no_saving = It cost { $lowest } in the { $period } before.
basis-usual_price = Unchanged for { $period } or more.
basis-unknown = Our record neither confirms nor refutes it.
basis-member = A member sent in this price.
other-shops-title = At other shops
other-shops-hint = The same barcode, or brand and maker’s number, in the same condition and pack. Prices are without delivery. We say how much less it costs only for the same country and a recent price, with delivery where both shops state it.
other-shop-less = { $amount } less
other-shop-delivery = Delivery { $cost }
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

## Shops

shops-title = Shops
shops-lead = Every shop that has a deal here today.
shops-more = More shops
shop-deals =
    { $count ->
        [one] { $shown } deal
       *[other] { $shown } deals
    }
shop-deals-at-least = { $shown } deals or more
shop-verdicts = Our verdicts on its reductions of the last { $months } months
shop-verdict-count = { $verdict }: { $count }
shop-too-few = We show how our verdicts on this shop divide once { $least } of its reductions in { $months } months have one.

## The verdicts explained

verdicts-lead = We read the shops’ prices again and again, and keep what we saw. Every deal is held against that record, and gets one of four verdicts.
verdicts-real = The price is at least { $least-change } below the lowest that we saw in the { $look-back } before a fall, and we know at least { $least-known } of them. Our percentage is measured from the earliest fall that still counts.
verdicts-no_saving = In the { $look-back } before this price or its announcement began, we saw a price that was lower, or less than { $least-change } higher.
verdicts-usual_price = The price has not changed for the last { $usual-after }, whatever it was before.
verdicts-unknown = Our record neither confirms nor refutes the reduction: it is too short, it has a gap, or a member typed the price. It says nothing against the deal.
verdicts-reduction-title = How long a reduction counts
verdicts-reduction = A reduction begins with a fall of at least { $least-change }, and goes on while the price stays or falls further. A rise of { $least-change } ends it, and so does a gap of more than { $longest-gap } in our record. Each fall counts for { $fall-counts }, or for { $announced-fall-counts } if the shop has announced the reduction ever since, as in a seasonal sale. So 100, then 70, then 65 is a real saving of 35%. A real fall of { $unannounced-fall } or more is a deal even if the shop announces none. A shop’s page counts its reductions of the last { $record-months } months, and one that was real stays real there.
verdicts-prices-title = Which prices count
verdicts-prices = We compare only prices of the same thing: one size, in one condition, pack, country and currency. When the pack or the barcode changes, a new history begins. A price that is shown while the product is sold out does not count. Nor does one that is more than { $plausible-discount } below the one before it, unless a moderator confirms it. The low end of a range is never our reason to call something a deal.
verdicts-claim-title = The shop’s figure and ours
verdicts-claim = A struck price and its percentage are the shop’s own, and we name them as such. A recommended price is named as that, and counts in no shop’s record. Where a shop prints its lowest price of the last { $look-back }, we show it, and measure the shop’s percentage from it. Only a figure that we call a real saving is ours.
verdicts-elsewhere-title = Cheaper elsewhere
verdicts-elsewhere = Two offers are of the same thing if their barcodes agree or, where one has none, their brand and maker’s number do, and so do condition and pack. We compare no bundle and no price that needs a contract. Another shop is called cheaper only if it sells to the same country, has the product in stock, and was seen within { $compared-within }. Delivery counts where both shops state it.
verdicts-order-title = What comes first
verdicts-order = Real savings lead, by their size, their votes and how new they are. Unverified deals follow, and then the rest. The shops take turns, and a product’s colours share one card. Reductions under 10% are left to the search. Members’ deals take up to one card in five, and new ones come first among them.
verdicts-limits-title = What we cannot see
verdicts-limits = We know a price only from one reading to the next, without delivery, vouchers or members’ prices. A deal’s page shows the whole record with its gaps. If a price there is wrong, please report the deal.
verdicts-show-real = Show the real savings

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
