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
deal-instead-of = { $price } invece di { $previous }
deal-instead-of-recommended = { $price }, rispetto a un prezzo consigliato di { $previous }
deal-stated-low = Il negozio indica { $price } come suo prezzo più basso degli ultimi { $period }.
deal-only-for = Questo prezzo vale per: { $labels }
deal-summary = { $offer } su { $shop }. { $verdict }. { $basis }
claim-by-shop = Per il negozio:
claim-by-member = Per l’utente:
deal-cheaper-elsewhere = Altrove costa meno: { $price }
deal-variants =
    { $count ->
        [one] E un’altra variante
       *[other] E altre { $count } varianti
    }
deal-visit = Vai all’offerta su { $shop }
deal-more-of-shop = Altre offerte di { $shop }
deal-over = Questa offerta è terminata, oppure non la vediamo da un po’. Qui sotto c’è il suo ultimo prezzo.
deal-price-now = All’ultima lettura si poteva comprare a { $price }.
deal-later = Vedi l’offerta in corso
deal-ends = Valida fino al
deal-delivery = Spedizione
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
prior-claimed-recommended = Rispetto al prezzo consigliato
prior-claimed-member = Secondo l’utente
prior-title = Il nostro giudizio
prior-real = Risparmio reale, secondo i nostri dati
prior-since-real = Ribassato dal giorno { $since }.
prior-since-no_saving = Proposto così dal giorno { $since }.
prior-lowest = Il prezzo più basso che abbiamo visto nei { $look-back } prima di questo ribasso è stato { $price }.
prior-reads = Lo abbiamo visto l’ultima volta il giorno { $seen }, e conosciamo il prezzo in { $known } di quei giorni.
prior-unknown = Il nostro storico non lo conferma e non lo smentisce. Per confermare un ribasso dobbiamo aver visto un calo recente, e conoscere il prezzo in { $least-known } dei { $look-back } precedenti.
prior-usual = L’ultima volta che abbiamo visto questo prezzo, non ne vedevamo altri da { $usual-after }.
prior-member = Questo prezzo è stato inserito da un utente. Non l’abbiamo letto nel negozio.
verdict-real = Risparmio reale
verdict-real-by = Risparmio reale: { $percent }
verdict-no_saving = Nessun risparmio
verdict-usual_price = Prezzo abituale
verdict-unknown = Non verificato
basis-real = Il minimo dei { $period } precedenti era { $lowest }.
basis-no_saving = Nei { $period } precedenti è costato { $lowest }.
basis-usual_price = Invariato da almeno { $period }.
basis-unknown = Il nostro storico non lo conferma e non lo smentisce.
basis-member = Il prezzo è stato segnalato da un utente.
other-shops-title = In altri negozi
other-shops-hint = Stesso codice a barre, o stessa marca e codice del produttore, nella stessa condizione e confezione. I prezzi sono senza spedizione. Diciamo quanto costa in meno solo per lo stesso paese e un prezzo recente, spedizione compresa se la indicano entrambi i negozi.
other-shop-less = { $amount } in meno
other-shop-delivery = Spedizione { $cost }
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

## Shops

shops-title = Negozi
shops-lead = Tutti i negozi che oggi hanno un’offerta qui.
shops-more = Altri negozi
shop-deals =
    { $count ->
        [one] { $shown } offerta
       *[other] { $shown } offerte
    }
shop-deals-at-least = almeno { $shown } offerte
shop-verdicts = I nostri giudizi sui suoi ribassi degli ultimi { $months } mesi
shop-verdict-count = { $verdict }: { $count }
shop-too-few = Mostriamo come si dividono i nostri giudizi su questo negozio quando almeno { $least } suoi ribassi in { $months } mesi ne hanno uno.

## The verdicts explained

verdicts-lead = Leggiamo regolarmente i prezzi dei negozi e conserviamo ciò che abbiamo visto. Ogni offerta è confrontata con questo storico e riceve uno di quattro giudizi.
verdicts-real = Il prezzo è inferiore di almeno { $least-change } al più basso che abbiamo visto nei { $look-back } prima di un calo, e di questi ne conosciamo almeno { $least-known }. La nostra percentuale parte dal primo calo che conta ancora.
verdicts-no_saving = Nei { $look-back } prima dell’inizio di questo prezzo o del suo annuncio abbiamo visto un prezzo più basso, o più alto di meno di { $least-change }.
verdicts-usual_price = Il prezzo non è cambiato negli ultimi { $usual-after }, qualunque fosse prima.
verdicts-unknown = Il nostro storico non conferma e non smentisce il ribasso: è troppo breve, ha una lacuna, oppure il prezzo è stato inserito da un utente. Non è un giudizio negativo.
verdicts-reduction-title = Per quanto conta un ribasso
verdicts-reduction = Un ribasso inizia con un calo di almeno { $least-change }, e continua finché il prezzo resta uguale o scende ancora. Termina con un aumento di { $least-change }, o con una lacuna di oltre { $longest-gap } nel nostro storico. Ogni calo conta per { $fall-counts }, o per { $announced-fall-counts } se da allora il negozio ha sempre annunciato il ribasso, come nei saldi. Quindi 100, poi 70, poi 65 è un risparmio reale del 35%. Un calo reale di almeno { $unannounced-fall } è un’offerta anche se il negozio non lo annuncia. La pagina di un negozio conta i suoi ribassi degli ultimi { $record-months } mesi, e lì un ribasso che è stato reale resta tale.
verdicts-prices-title = Quali prezzi contano
verdicts-prices = Confrontiamo solo prezzi della stessa cosa: una taglia, nella stessa condizione, confezione, paese e valuta. Quando cambia la confezione o il codice a barre, inizia un nuovo storico. Un prezzo mostrato mentre il prodotto è esaurito non conta. Non conta nemmeno un prezzo inferiore al precedente di oltre { $plausible-discount }, se un moderatore non lo conferma. Il minimo di un intervallo di prezzi non è mai per noi un motivo per parlare di offerta.
verdicts-claim-title = La cifra del negozio e la nostra
verdicts-claim = Il prezzo barrato e la sua percentuale sono del negozio, e li indichiamo come tali. Un prezzo consigliato è indicato come tale, e non entra nel bilancio di nessun negozio. Se un negozio riporta il suo prezzo più basso degli ultimi { $look-back }, lo mostriamo e calcoliamo su quello la sua percentuale. È nostra solo la cifra che chiamiamo risparmio reale.
verdicts-elsewhere-title = Costa meno altrove
verdicts-elsewhere = Due offerte riguardano la stessa cosa se coincidono i codici a barre o, se una non lo ha, la marca e il codice del produttore, e anche condizione e confezione. Non confrontiamo kit né prezzi che richiedono un contratto. Diciamo che un altro negozio costa meno solo se vende nello stesso paese, ha il prodotto disponibile e lo abbiamo visto negli ultimi { $compared-within }. La spedizione conta se la indicano entrambi.
verdicts-order-title = Che cosa viene prima
verdicts-order = Prima i risparmi reali, secondo entità, voti e novità. Seguono le offerte non verificate, poi le altre. I negozi si alternano, e i colori di un prodotto condividono una scheda. Gli sconti sotto il 10% si trovano solo con la ricerca. Le offerte dei membri occupano al massimo una scheda su cinque, a partire dalle più nuove.
verdicts-limits-title = Che cosa non vediamo
verdicts-limits = Conosciamo un prezzo solo da una lettura alla successiva, senza spedizione, buoni o prezzi riservati ai soci. La pagina di un’offerta mostra tutto lo storico, con le sue lacune. Se un prezzo è sbagliato, segnala l’offerta.
verdicts-show-real = Mostra i risparmi reali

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
