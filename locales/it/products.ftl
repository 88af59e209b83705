## A product

product-summary = { $offer } su { $shop }, ultima lettura: { $date }.
product-visit = Vedi su { $shop }
product-is-deal = Tra le offerte di oggi
product-per-kg = { $price } al kg
product-per-l = { $price } al litro
stock-in_stock = Disponibile
stock-sold_out = Esaurito
stock-unknown = Nessun prezzo attuale
stock-in_stock-on = Si poteva comprare all’ultima lettura: { $date }.
stock-sold_out-on = Non si poteva comprare all’ultima lettura: { $date }.
stock-unknown-on = Non sappiamo dire quanto costa oggi. Ultima lettura: { $date }.
problem-product-gone = Non mostriamo questo prodotto.
breadcrumbs = Sei qui
variants-title = Taglie e varianti
variant-number = Variante { $number }
versions-title = Altre versioni in offerta
reductions-title = I suoi ribassi
reduction-on = Dal giorno { $from }
reduction-ended = { $from } – { $to }

## Whether a price is good

level-title = È un buon prezzo?
level-lowest = È il prezzo più basso che abbiamo visto: { $percent } sotto quello abituale.
level-below = È sotto il prezzo abituale ({ $percent } in meno), ma lo abbiamo visto più basso.
level-usual = È al suo prezzo abituale.
level-above = È sopra il prezzo abituale ({ $percent } in più).
level-too-early = Non possiamo ancora dirlo: dobbiamo conoscerne il prezzo per { $least } nell’arco di { $period }.
level-lowest-price = Minimo visto
level-usual-price = Abituale
level-today-price = Attuale
level-usual-basis = Mediana su un massimo di { $period }
chart-range = Periodo
chart-all = Tutto
chart-day = Giorno sul grafico
chart-reading = { $date }: { $price }

## An ended deal

deal-ended-summary = Questa offerta è terminata. Il suo ultimo prezzo era { $price } su { $shop }.
deal-product = Vedi la pagina del prodotto
prior-ended = Il nostro giudizio finché è durata

## Looking a product up

look-up-title = Controlla un prezzo
look-up-lead = Trova lo storico dei prezzi di ogni prodotto che conosciamo, per nome, indirizzo o codice a barre.
look-up-none-title = Nessun prodotto corrisponde
look-up-none-text = Prova con meno parole, oppure incolla l’indirizzo della pagina del prodotto.
products-other = Altri prodotti che conosciamo
products-only = Nessuna offerta corrisponde, ma conosciamo questi prodotti
products-more = Altri prodotti
products-all = Cerca tra tutti i prodotti
address-unknown-shop = Non leggiamo { $shop }
address-unknown-product = Leggiamo { $shop }, ma non abbiamo un prezzo da mostrare per questo indirizzo
address-unknown-text = Questa ricerca non ha inviato richieste al negozio. Se è una buona offerta, puoi farla conoscere a tutti.
address-submit = Proponila come offerta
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
