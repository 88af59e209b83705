## A deal or a product

deal-instead-of = { $price } invece di { $previous }
deal-instead-of-recommended = { $price }, rispetto a un prezzo consigliato di { $previous }
deal-summary = { $offer } su { $shop }. { $verdict }. { $basis }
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
other-shops-title = In altri negozi
other-shops-hint = Stesso codice a barre, o stessa marca e codice del produttore, nella stessa condizione e confezione. I prezzi sono senza spedizione. Diciamo quanto costa in meno solo per lo stesso paese e un prezzo recente, spedizione compresa se la indicano entrambi i negozi.
other-shop-less = { $amount } in meno
other-shop-delivery = Spedizione { $cost }
product-visit = Vedi su { $shop }
product-is-deal = Tra le offerte di oggi
stock-in_stock-on = Si poteva comprare all’ultima lettura: { $date }.
stock-sold_out-on = Non si poteva comprare all’ultima lettura: { $date }.
stock-unknown-on = Non sappiamo dire quanto costa oggi. Ultima lettura: { $date }.
breadcrumbs = Sei qui
variants-title = Taglie e varianti
variant-number = Variante { $number }
versions-title = Altre versioni in offerta
reductions-title = I suoi ribassi
reduction-on = Dal giorno { $from }
reduction-ended = { $from } – { $to }
deal-ended-summary = Questa offerta è terminata. Il suo ultimo prezzo era { $price } su { $shop }.
deal-product = Vedi la pagina del prodotto

## What a verdict rests on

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
basis-real = Il minimo dei { $period } precedenti era { $lowest }.
basis-no_saving = Nei { $period } precedenti è costato { $lowest }.
basis-usual_price = Invariato da almeno { $period }.
basis-unknown = Il nostro storico non lo conferma e non lo smentisce.
basis-member = Il prezzo è stato segnalato da un utente.
prior-ended = Il nostro giudizio finché è durata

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

## Products that were found

look-up-none-title = Nessun prodotto corrisponde
look-up-none-text = Prova con meno parole, oppure incolla l’indirizzo della pagina del prodotto.
products-other = Altri prodotti che conosciamo
products-only = Nessuna offerta corrisponde, ma conosciamo questi prodotti
products-more = Altri prodotti
address-unknown-shop = Non leggiamo { $shop }
address-unknown-product = Leggiamo { $shop }, ma non abbiamo un prezzo da mostrare per questo indirizzo
address-unknown-text = Questa ricerca non ha inviato richieste al negozio. Se è una buona offerta, puoi farla conoscere a tutti.
address-submit = Proponila come offerta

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
