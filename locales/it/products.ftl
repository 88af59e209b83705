## A product

product-summary = { $offer } su { $shop }, ultima lettura: { $date }.
product-per-kg = { $price } al kg
product-per-l = { $price } al litro
stock-in_stock = Disponibile
stock-sold_out = Esaurito
stock-unknown = Nessun prezzo attuale
problem-product-gone = Non mostriamo questo prodotto.

## Whether a price is good

chart-range = Periodo
chart-all = Tutto
chart-day = Giorno sul grafico
chart-reading = { $date }: { $price }

## Looking a product up

look-up-title = Controlla un prezzo
look-up-lead = Trova lo storico dei prezzi di ogni prodotto che conosciamo, per nome, indirizzo o codice a barre.
products-all = Cerca tra tutti i prodotti
scan-button = Scansiona
scan-title = Scansiona un codice a barre
scan-hint = Inquadra il codice a barre. L’immagine resta sul tuo dispositivo.
scan-failed = Non è possibile usare la fotocamera. Consentila per questo sito, oppure scrivi le cifre sotto il codice.
scan-close = Chiudi
share-title = Dalla pagina di un negozio, sul telefono
share-text = Installa questo sito dal menu del browser. Su Android puoi poi scegliere «Condividi» sulla pagina di un prodotto, e quindi dealsforme.
bookmarklet-title = Dalla pagina di un negozio, in ogni browser
bookmarklet-text = Trascina questo pulsante nei preferiti. Sulla pagina di un prodotto, quel preferito porta al suo storico dei prezzi.
bookmarklet-name = Buon prezzo?
bookmarklet-copy = Oppure crea un preferito con questo indirizzo:

## Lists

filters-in-force = Filtri attivi
filter-remove = Togli il filtro: { $filter }
retry = Riprova
