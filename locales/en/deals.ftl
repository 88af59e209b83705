## The front page

deals-title = Today’s deals
deals-lead = Reductions read from the shops’ own pages.
deals-empty-title = No deals yet
deals-empty-text = They appear here as soon as we have read a shop that has some.
deals-more = More deals

## A card

deal-previous-price = Previous price:
deal-last-seen = Seen { $date }
