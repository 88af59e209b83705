## The front page

deals-title = Le offerte di oggi
deals-title-for = Offerte: { $search }
deals-lead = Sconti letti dalle pagine dei negozi.
deals-empty-title = Ancora nessuna offerta
deals-empty-text = Compariranno qui appena avremo letto un negozio che ne ha.
deals-unmatched-title = Nessuna offerta corrisponde
deals-unmatched-text = Prova con meno parole o meno filtri, oppure salva la ricerca per sapere quando ne arriva una.
deals-show-all = Mostra tutte le offerte
deals-more = Altre offerte
deals-first = Torna alla prima pagina
deals-feed = Feed Atom
sort-label = Ordine
sort-new = Novità
sort-hot = Popolari
sort-saving = Più scontate

## Searching

search-text = Cerca tra le offerte
search-button = Cerca
search-filters = Filtri
search-shop = Dominio del negozio
search-min-price = Prezzo minimo
search-max-price = Prezzo massimo
search-currency = Valuta (EUR…)
search-min-discount = Sconto minimo (%)
search-apply = Applica i filtri
search-clear = Azzera tutto
search-invalid = Correggi i campi evidenziati e ripeti la ricerca.
search-damaged = Questo indirizzo chiede un ordine o una pagina che non esiste.
search-bad-parameters = Alcuni parametri non sono validi.
flaw-below-minimum = È inferiore al prezzo minimo.
flaw-not-a-percentage = Inserisci un numero intero da 0 a 100.
flaw-not-a-count = Inserisci un numero intero da 1 a { $most }.
flaw-unknown-value = Non conosciamo questo valore.

## A search in words

searched-all = tutte le offerte
searched-text = «{ $value }»
searched-shop = su { $value }
searched-min-price = da { $value }
searched-max-price = fino a { $value }
searched-currency = in { $value }
searched-min-discount = sconto minimo { $value }

## A deal

deal-previous-price = Prezzo precedente:
deal-last-seen = Vista: { $date }
deal-sent-in = Segnalata da un utente: { $date }
deal-instead-of = { $price } invece di { $previous }
deal-fall = { $percent } sotto il minimo recente
deal-fallen-from = { $price } (il minimo recente che abbiamo visto era { $lowest })
deal-summary = { $offer } su { $shop }
deal-visit = Vai all’offerta su { $shop }
deal-more-of-shop = Altre offerte di { $shop }
deal-over = Questa offerta è terminata, oppure non la vediamo da un po’. Qui sotto c’è l’ultimo prezzo che abbiamo visto.
deal-ends = Valida fino al
product-brand = Marca
product-condition = Condizione
product-category = Categoria del negozio
product-gtin = Codice a barre (GTIN)
product-mpn = Codice del produttore
product-sku = Codice del negozio (SKU)
product-group = ID del prodotto nel negozio
condition-new = Nuovo
condition-refurbished = Ricondizionato
condition-used = Usato
prior-claimed-shop = Sconto dichiarato
prior-claimed-member = Secondo l’utente
prior-title = Rispetto al minimo di { $period }
prior-lowest = Il prezzo più basso che abbiamo visto nei { $period } prima di questo ribasso è stato { $price }.
prior-unknown = Conosciamo troppo pochi prezzi precedenti di questo prodotto per dirlo. Servono { $least } dei { $period } prima di un ribasso.
prior-usual = Negli ultimi { $period } non abbiamo visto altri prezzi.
prior-member = Questo prezzo è stato inserito da un utente. Non l’abbiamo letto nel negozio.
verdict-real = Risparmio reale
verdict-no_saving = Nessun risparmio
verdict-usual_price = Prezzo abituale
verdict-unknown = Non noto
chart-title = Andamento del prezzo
chart-summary = Dal giorno { $from } abbiamo visto prezzi tra { $lowest } e { $highest }. L’ultimo è { $latest }.
chart-steady = Dal giorno { $from } abbiamo visto un solo prezzo, { $latest }.
chart-gaps = Dove la linea si interrompe, non conosciamo il prezzo.
chart-table = Mostra come tabella
chart-since = Dal
chart-until = Al
chart-price = Prezzo
chart-unknown = Non noto

## Votes and reports

vote-score = Punteggio:
vote-up = Conviene
vote-down = Non conviene
vote-log-in = Accedi per votare
report-title = Segnala questa offerta
report-log-in = Accedi per inviare una segnalazione
report-reason = Che cosa non va?
report-choose = Scegli un motivo
report-reason-expired = È terminata o esaurita
report-reason-wrong_price = Il prezzo è sbagliato
report-reason-broken_link = Il link non funziona
report-reason-misleading = È ingannevole
report-reason-spam = È spam o una truffa
report-reason-other = Altro
report-note = Dettagli
report-note-hint = Necessari solo per «Altro». Li leggono soltanto i moderatori.
report-button = Invia la segnalazione
report-thanks = Grazie. Un moderatore la esaminerà.
problem-too-many-reports = Puoi segnalare { $most } offerte al giorno. Riprova domani.

category-electronics = Elettronica
category-appliances = Elettrodomestici
category-home = Casa
category-garden = Giardino e fai da te
category-fashion = Moda
category-beauty = Bellezza e salute
category-sports = Sport e tempo libero
category-kids = Giocattoli e infanzia
category-food = Alimentari e cura della casa
category-vehicles = Auto e moto
category-media = Videogiochi, libri e musica
category-pets = Animali
