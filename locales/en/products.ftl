## A product

product-summary = { $offer } at { $shop }, seen { $date }.
product-per-kg = { $price } per kg
product-per-l = { $price } per litre
stock-in_stock = In stock
stock-sold_out = Sold out
stock-unknown = No current price
problem-product-gone = We do not show this product.

## Whether a price is good

chart-range = Period
chart-all = All
chart-day = Day on the chart
chart-reading = { $date }: { $price }

## Looking a product up

look-up-title = Check a price
look-up-lead = Find the price history of any product that we know, by its name, its address or its barcode.
products-all = Search all products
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
