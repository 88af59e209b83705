## A deal or a product

deal-instead-of = { $price } instead of { $previous }
deal-instead-of-recommended = { $price }, against a recommended price of { $previous }
deal-summary = { $offer } at { $shop }. { $verdict }. { $basis }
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
other-shops-title = At other shops
other-shops-hint = The same barcode, or brand and maker’s number, in the same condition and pack. Prices are without delivery. We say how much less it costs only for the same country and a recent price, with delivery where both shops state it.
other-shop-less = { $amount } less
other-shop-delivery = Delivery { $cost }
product-visit = See it at { $shop }
product-is-deal = Among today’s deals
stock-in_stock-on = It could be bought when we last looked, on { $date }.
stock-sold_out-on = It could not be bought when we last looked, on { $date }.
stock-unknown-on = We cannot say what it costs today. We last saw it on { $date }.
breadcrumbs = You are here
variants-title = Sizes and variants
variant-number = Variant { $number }
versions-title = More versions on offer
reductions-title = Its reductions
reduction-on = Since { $from }
reduction-ended = { $from } to { $to }
deal-ended-summary = This deal has ended. Its last price was { $price } at { $shop }.
deal-product = See the product’s page

## What a verdict rests on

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
basis-real = The low of the { $period } before was { $lowest }.
basis-no_saving = It cost { $lowest } in the { $period } before.
basis-usual_price = Unchanged for { $period } or more.
basis-unknown = Our record neither confirms nor refutes it.
basis-member = A member sent in this price.
prior-ended = Our verdict while it lasted

## Whether a price is good

level-title = Is this a good price?
level-lowest = It is the lowest price that we have seen, { $percent } below the usual one.
level-below = It is { $percent } below the usual price, and we have seen it lower.
level-usual = It is at its usual price.
level-above = It is { $percent } above the usual price.
level-too-early = We cannot tell yet. For that we must know its price on { $least } within { $period }.
level-lowest-price = Lowest seen
level-usual-price = Usual
level-today-price = Latest
level-usual-basis = Median of up to { $period }

## Products that were found

look-up-none-title = No product matches
look-up-none-text = Try fewer words, or paste the address of the product’s page.
products-other = Other products that we know
products-only = No deal matches, but we know these products
products-more = More products
address-unknown-shop = We do not read { $shop }
address-unknown-product = We read { $shop }, but have no price to show for this address
address-unknown-text = Looking it up has sent no request to the shop. If it is a good offer, you can tell everyone.
address-submit = Send it in as a deal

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
