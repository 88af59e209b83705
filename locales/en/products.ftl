## A product

product-summary = { $offer } at { $shop }, seen { $date }.
product-visit = See it at { $shop }
product-is-deal = Among today’s deals
product-per-kg = { $price } per kg
product-per-l = { $price } per litre
stock-in_stock = In stock
stock-sold_out = Sold out
stock-unknown = No current price
stock-in_stock-on = It could be bought when we last looked, on { $date }.
stock-sold_out-on = It could not be bought when we last looked, on { $date }.
stock-unknown-on = We cannot say what it costs today. We last saw it on { $date }.
problem-product-gone = We do not show this product.
breadcrumbs = You are here
variants-title = Sizes and variants
variant-number = Variant { $number }
versions-title = More versions on offer
reductions-title = Its reductions
reduction-on = Since { $from }
reduction-ended = { $from } to { $to }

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
chart-range = Period
chart-all = All
chart-day = Day on the chart
chart-reading = { $date }: { $price }

## An ended deal

deal-ended-summary = This deal has ended. Its last price was { $price } at { $shop }.
deal-product = See the product’s page
prior-ended = Our verdict while it lasted

## Looking a product up

look-up-title = Check a price
look-up-lead = Find the price history of any product that we know, by its name, its address or its barcode.
look-up-none-title = No product matches
look-up-none-text = Try fewer words, or paste the address of the product’s page.
products-other = Other products that we know
products-only = No deal matches, but we know these products
products-more = More products
products-all = Search all products
address-unknown-shop = We do not read { $shop }
address-unknown-product = We read { $shop }, but have no price to show for this address
address-unknown-text = Looking it up has sent no request to the shop. If it is a good offer, you can tell everyone.
address-submit = Send it in as a deal
scan-button = Scan
scan-title = Scan a barcode
scan-hint = Hold the barcode in front of the camera. The picture stays on your device.
scan-failed = The camera cannot be used. Allow it for this site, or type the digits below the barcode.
scan-close = Close
share-title = From a shop’s page, on a phone
share-text = Install this site from your browser’s menu. On Android you can then choose “Share” on a product’s page, and then dealsforme.
bookmarklet-title = From a shop’s page, in any browser
bookmarklet-text = Drag this button to your bookmarks. On a product’s page, that bookmark leads to its price history.
bookmarklet-name = Good price?
bookmarklet-copy = Or make a bookmark with this address:

## Lists

filters-in-force = Filters in force
filter-remove = Remove the filter: { $filter }
retry = Try again
