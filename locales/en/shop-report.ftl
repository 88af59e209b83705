## What we hold on a domain

overview-listed = This domain is on the do-not-fetch list, so we send it no requests.
overview-unlisted = This domain is not on the do-not-fetch list. All below includes its subdomains.
overview-taken-down = Its deals are taken down, and we publish no new ones.
overview-sources = Sources
overview-sources-none = We have no source for this domain.
overview-kind-listing = One list or feed, with its further pages.
overview-kind-catalogue = The whole catalogue.
overview-kind-file = A file that our staff load, which causes no request.
overview-source-unapproved = It is not approved, and is not read on a schedule.
overview-source-approved = It is approved.
overview-source-paused = It is paused.
overview-source-retired = It is retired.
overview-last-read = Last read: { $time }. { $outcome } Products: { $products }. Deals: { $deals }.
overview-sections = Among its sections: { $addresses }
overview-excluded = Left out: { $addresses }
overview-current-deals = Products on offer
overview-unread = What we could not read
overview-unread-none = Our latest reads noted nothing.
overview-incomplete = The list gives no title or no price for this product, so we depend on its own page.
overview-deals = Deals and verdicts
overview-deals-none = There are no deals to show here.
overview-deal-listed = It is in our lists.
overview-deal-ended = It has left our lists, and keeps its page.
overview-deal-hidden = It is not public.
overview-deal-page = Open the deal
overview-products = Products
overview-products-none = There are no products to show here.
overview-newest = Back to the first page
overview-older = Next page

## What we would read from a page

preview-offers = Products
preview-found = Products found: { $found }.
preview-found-more = Products found: { $found }. These are the first { $shown }.
preview-next = Next page
preview-reduced = The page shows it as reduced, so it would be a deal.
preview-not-reduced = We find no former price or discount, so we would only note its price.
preview-unavailable = It is sold out or its offer has ended, so it would be no deal.
preview-no-currency = The page names no currency.
preview-amounts = The amounts on the page, and why we take them or not
preview-taken-price = Price
preview-taken-former_price = Former price
preview-taken-recommended_price = Recommended price
preview-taken-stated_lowest_price = Lowest recent price
preview-taken-none = Not taken

## Why an amount is taken or not

reason-outside_cards = it stands in no card of the page’s list
reason-likeliest = it is the likeliest price to pay
reason-data_differs = the page’s structured data gives another price
reason-labelled_lowest = its label calls it the lowest recent price
reason-repeated = it repeats the price
reason-named_by_data = structured data or a label for screen readers names it
reason-weaker_former = another amount has a better claim to be the former price
reason-not_beside = it does not stand by the product’s price
reason-before_tax = it is a price before tax
reason-per_unit = it is a price per unit
reason-instalment = it is an instalment
reason-saving = it is a saving
reason-conditional = it needs a membership, a code or a quantity
reason-delivery = it is about delivery
reason-unrelated = it is a fee, a voucher, a total or a limit
reason-other_number = it is a number of something else
reason-fits_saving = a saving or percentage beside it fits it
reason-struck = it is struck through
reason-named_former = its label or class names it
reason-labelled_regular = its label calls it the regular price
reason-styled_regular = the classes of the two amounts call it the regular price
reason-same_place = the same place holds the former price in the source’s other cards
reason-recent_low = it is the lowest recent price, and no other former price is shown
reason-not_higher = it is a less likely price, and too low for a former one
reason-too_high = it is too many times the price
reason-other_currency = it is in another currency than the price
reason-other_measure = it is not for the same quantity or tax as the price
reason-part_of_range = it is part of a range
reason-elsewhere = it is hidden, in a sentence or far from the price
reason-other_class = its class names something else
reason-other_prices = it is the former price of another amount
reason-unit_price = it is, or was, the price of a kilo or litre
reason-place_of_other = the same place holds something else in the source’s other cards
reason-unnamed = it is higher than the price, but nothing says what it is
