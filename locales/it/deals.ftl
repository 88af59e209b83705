## The front page

deals-title = Le offerte di oggi
deals-title-for = Offerte: { $search }
deals-lead = Confrontiamo ogni sconto con il nostro storico dei prezzi.
deals-empty-title = Ancora nessuna offerta
deals-empty-text = Compariranno qui appena avremo letto un negozio che ne ha.
deals-unmatched-title = Nessuna offerta corrisponde
deals-unmatched-text = Prova con meno parole o meno filtri, oppure salva la ricerca per sapere quando ne arriva una.
deals-show-all = Mostra tutte le offerte
deals-everywhere = Cerca in tutti i paesi
deals-more = Altre offerte
deals-first = Torna alla prima pagina
deals-feed = Feed Atom
sort-label = Ordine
sort-relevance = Pertinenza
sort-best = Migliori
sort-new = Novità
sort-hot = Popolari
sort-saving = Più scontate
sort-price = Meno care

## Searching

search-text = Nome, indirizzo o codice a barre
search-button = Cerca
search-filters = Filtri
search-shop = Negozio
search-country = Paese
search-category = Categoria
search-verdict = Il nostro giudizio
search-voucher = Codici sconto
search-voucher-only = Solo con codice
search-any = Qualsiasi
search-min-price = Prezzo minimo
search-max-price = Prezzo massimo
search-currency = Valuta
search-min-discount = Sconto minimo (%)
search-apply = Applica i filtri
search-clear = Azzera tutto
search-invalid = Correggi i campi evidenziati e ripeti la ricerca.
search-damaged = Questo indirizzo chiede un filtro, un ordine o una pagina che non esiste.
search-corrected = Nessun risultato per «{ $typed }»: abbiamo cercato «{ $instead }».
search-bad-parameters = Alcuni parametri non sono validi.
field-error-below-minimum = È inferiore al prezzo minimo.
field-error-not-a-percentage = Inserisci un numero intero da 0 a 100.
field-error-not-a-count = Inserisci un numero intero da 1 a { $most }.
field-error-not-a-time = Inserisci un orario come 2027-01-15T08:00:00Z.
field-error-unknown-value = Non conosciamo questo valore.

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
deal-recommended-price = prezzo consigliato { $price }
deal-from-price = da { $price }
deal-last-seen = Vista: { $date }
deal-sent-in = Segnalata da un utente: { $date }
deal-with-voucher = con codice sconto
deal-shop-price = Abbiamo letto «{ $title }» a questo indirizzo il giorno { $date }. Il negozio chiedeva { $price }, senza alcun codice.
deal-stated-low = Il negozio indica { $price } come suo prezzo più basso degli ultimi { $period }.
deal-only-for = Questo prezzo vale per: { $labels }
claim-by-shop = Per il negozio:
claim-by-member = Per l’utente:
condition-new = Nuovo
condition-refurbished = Ricondizionato
condition-used = Usato
verdict-real = Risparmio reale
verdict-real-by = Risparmio reale: { $percent }
verdict-no_saving = Nessun risparmio
verdict-usual_price = Prezzo abituale
verdict-unknown = Non verificato
chart-title = Andamento del prezzo
chart-summary = Dal giorno { $from } abbiamo visto prezzi tra { $lowest } e { $highest }. L’ultimo è { $latest }.
chart-steady = Dal giorno { $from } abbiamo visto un solo prezzo, { $latest }.
chart-gaps = Dove la linea si interrompe, non conosciamo il prezzo, oppure il prodotto non si poteva comprare.
chart-began = Inizio del ribasso: { $since }
chart-look-back = I { $period } precedenti
chart-prior = Il loro prezzo più basso: { $price }, ultima lettura: { $seen }
chart-made-up = I prezzi precedenti a oggi sono inventati per questa demo.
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
category-all = Tutte

## Countries

country-all = Tutti i paesi
country-or-unknown = { $country } e negozi di paese non noto
country-name =
    { $code ->
        [AE] Emirati Arabi Uniti
        [AR] Argentina
        [AT] Austria
        [AU] Australia
        [BE] Belgio
        [BG] Bulgaria
        [BR] Brasile
        [CA] Canada
        [CH] Svizzera
        [CL] Cile
        [CN] Cina
        [CO] Colombia
        [CZ] Cechia
        [DE] Germania
        [DK] Danimarca
        [ES] Spagna
        [FI] Finlandia
        [FR] Francia
        [GB] Regno Unito
        [GR] Grecia
        [HR] Croazia
        [HU] Ungheria
        [IE] Irlanda
        [IN] India
        [IT] Italia
        [JP] Giappone
        [LU] Lussemburgo
        [MA] Marocco
        [MX] Messico
        [NL] Paesi Bassi
        [NO] Norvegia
        [NZ] Nuova Zelanda
        [PE] Perù
        [PL] Polonia
        [PT] Portogallo
        [RO] Romania
        [SE] Svezia
        [SG] Singapore
        [SI] Slovenia
        [SK] Slovacchia
        [TR] Turchia
        [US] Stati Uniti
        [ZA] Sudafrica
       *[other] { $code }
    }

## A voucher

terms-voucher = Codice sconto
terms-copy = Copia
terms-copied = Copiato

## Refusals

problem-deal-gone = Questa offerta non è più sul sito.
problem-deal-closed = Questa modifica è già stata trattata, quindi non è più possibile.
field-error-price-malformed = Inserisci un importo, ad esempio 34,90.
field-error-price-ambiguous = Questo segno può indicare le migliaia o i decimali. Scrivi l’importo come 1299 oppure come 12,99.
field-error-price-too-precise = Ci sono più decimali di quanti ne abbia la valuta.
field-error-price-too-large = Questo importo è troppo alto.
field-error-price-other-currency = Inserisci solo l’importo e scegli la valuta dal menu.
field-error-price-not-higher = Il prezzo precedente deve essere più alto del prezzo.
field-error-unknown-currency = Indica il codice di tre lettere della valuta, ad esempio EUR.
