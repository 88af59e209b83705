## What we hold on a domain

overview-listed = Questo dominio è nella lista di esclusione, quindi non gli inviamo richieste.
overview-unlisted = Questo dominio non è nella lista di esclusione. Quanto segue comprende i suoi sottodomini.
overview-taken-down = Le sue offerte sono state tolte e non ne pubblichiamo di nuove.
overview-sources = Fonti
overview-sources-none = Non abbiamo fonti per questo dominio.
overview-kind-listing = Un elenco o feed, con le pagine successive.
overview-kind-catalogue = L’intero catalogo.
overview-kind-file = Un file caricato dal nostro staff, che non causa richieste.
overview-source-unapproved = La fonte non è approvata e non viene letta a calendario.
overview-source-approved = La fonte è approvata.
overview-source-paused = La fonte è in pausa.
overview-source-retired = La fonte è stata ritirata.
overview-last-read = Ultima lettura: { $time }. { $outcome } Prodotti: { $products }. Offerte: { $deals }.
overview-sections = Tra le sue sezioni: { $addresses }
overview-excluded = Escluse: { $addresses }
overview-current-deals = Prodotti in offerta
overview-unread = Che cosa non siamo riusciti a leggere
overview-unread-none = Le ultime letture non hanno rilevato nulla.
overview-incomplete = L’elenco non dà il titolo o il prezzo di questo prodotto, quindi dipendiamo dalla sua pagina.
overview-deals = Offerte e giudizi
overview-deals-none = Qui non ci sono offerte da mostrare.
overview-deal-listed = È nei nostri elenchi.
overview-deal-ended = È uscita dai nostri elenchi e conserva la sua pagina.
overview-deal-hidden = Non è pubblica.
overview-deal-page = Apri l’offerta
overview-products = Prodotti
overview-products-none = Qui non ci sono prodotti da mostrare.
overview-newest = Torna alla prima pagina
overview-older = Pagina successiva

## What we would read from a page

preview-offers = Prodotti
preview-found = Prodotti trovati: { $found }.
preview-found-more = Prodotti trovati: { $found }. Questi sono i primi { $shown }.
preview-next = Pagina successiva
preview-reduced = La pagina lo mostra ribassato, quindi sarebbe un’offerta.
preview-not-reduced = Non troviamo un prezzo precedente né uno sconto, quindi ne annoteremmo solo il prezzo.
preview-unavailable = È esaurito o la sua offerta è terminata, quindi non sarebbe un’offerta.
preview-no-currency = La pagina non indica la valuta.
preview-amounts = Gli importi della pagina, e perché li prendiamo o no
preview-taken-price = Prezzo
preview-taken-former_price = Prezzo precedente
preview-taken-recommended_price = Prezzo consigliato
preview-taken-stated_lowest_price = Prezzo più basso recente
preview-taken-none = Non preso

## Why an amount is taken or not

reason-outside_cards = non si trova in nessuna scheda dell’elenco
reason-likeliest = è il prezzo da pagare più probabile
reason-data_differs = i dati strutturati della pagina danno un altro prezzo
reason-labelled_lowest = la sua etichetta lo chiama prezzo più basso recente
reason-repeated = ripete il prezzo
reason-named_by_data = lo indicano i dati strutturati o un’etichetta per lettori di schermo
reason-weaker_former = un altro importo è più probabilmente il prezzo precedente
reason-not_beside = non sta accanto al prezzo del prodotto
reason-before_tax = è un prezzo IVA esclusa
reason-per_unit = è un prezzo per unità di misura
reason-instalment = è una rata
reason-saving = è un risparmio
reason-conditional = richiede un’iscrizione, un codice o una quantità
reason-delivery = riguarda la consegna
reason-unrelated = è una commissione, un buono, un totale o una soglia
reason-other_number = è un numero che indica altro
reason-fits_saving = un risparmio o una percentuale accanto gli corrisponde
reason-struck = è barrato
reason-named_former = lo indica la sua etichetta o la sua classe
reason-labelled_regular = la sua etichetta lo chiama prezzo normale
reason-styled_regular = le classi dei due importi lo indicano come prezzo normale
reason-same_place = nelle altre schede della fonte quel posto contiene il prezzo precedente
reason-recent_low = è il prezzo più basso recente e non compare un altro prezzo precedente
reason-not_higher = è un prezzo meno probabile e troppo basso per essere quello precedente
reason-too_high = supera il prezzo di troppe volte
reason-other_currency = è in una valuta diversa da quella del prezzo
reason-other_measure = non ha la stessa quantità o imposta del prezzo
reason-part_of_range = fa parte di un intervallo
reason-elsewhere = è nascosto, in una frase o lontano dal prezzo
reason-other_class = la sua classe indica altro
reason-other_prices = è il prezzo precedente di un altro importo
reason-unit_price = è, o era, il prezzo al chilo o al litro
reason-place_of_other = nelle altre schede della fonte quel posto contiene altro
reason-unnamed = è più alto del prezzo, ma nulla dice che cosa sia
