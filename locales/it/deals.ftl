## The front page

deals-title = Le offerte di oggi
deals-lead = Sconti letti dalle pagine dei negozi.
deals-empty-title = Ancora nessuna offerta
deals-empty-text = Compariranno qui appena avremo letto un negozio che ne ha.
deals-more = Altre offerte

## A card

deal-previous-price = Prezzo precedente:
deal-last-seen = Vista: { $date }
