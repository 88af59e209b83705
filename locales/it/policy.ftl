## The frame. Every figure in this file is an argument, filled in from the limits that the code enforces.

page-title = Il nostro crawler e come fermarlo
page-lead = Se hai trovato `{ $agent }` nel log degli accessi, eravamo noi. Questa pagina spiega perché siamo passati, che cosa facciamo e non facciamo, e che cosa conserviamo.
page-description = Perché { $agent } richiede le pagine dei negozi, i limiti che rispetta e un modulo per fermarlo.
page-updated = Ultimo aggiornamento: { $updated }
page-summary = In breve
page-contents = In questa pagina
page-stop = Ferma le nostre richieste
page-record = Guarda che cosa conserviamo di te
page-join = Proponi il tuo negozio
page-correct = Chiedi una correzione
page-preview = Guarda come leggeremmo una pagina
page-rights = Le basi giuridiche e i tuoi diritti
page-lines-slow = Per rallentarci, aggiungi queste righe al tuo robots.txt:
page-lines-slow-note = Per noi un gruppo con il nostro nome sostituisce il gruppo `*`: ripeti al suo interno le righe `Disallow` che devono continuare a valere.
page-lines-stop = Per impedirci di leggere le tue pagine:
page-on-paper = Il modulo si trova nella versione web di questa pagina:
summary-what = dealsforme raccoglie sconti. Leggiamo pagine di negozi approvate una per una e verifichiamo che i link segnalati dai visitatori funzionino.
summary-pace = Leggiamo solo ciò che robots.txt consente e lasciamo passare almeno { $spacing } tra una richiesta e l’altra.
summary-stop = Puoi fermare tutte le nostre richieste con un modulo, senza account e senza dare spiegazioni.

## Why

why-title = Perché inviamo una richiesta
why-intro = Ogni richiesta ha una di queste due cause.
why-source = **La tua pagina è una delle nostre fonti.** Ogni fonte viene controllata e approvata da una persona prima di essere letta con regolarità, e non leggiamo regolarmente nessun altro sito. Il nostro pianificatore si attiva all’avvio e poi a intervalli di { $wake }, e legge le fonti il cui calendario lo prevede. Ogni tanto lo staff legge una fonte anche a mano, per vedere il risultato, a volte prima di approvarla, o ne anticipa la lettura successiva; anche allora valgono tutte le regole di questa pagina.
why-link = **Un visitatore ha segnalato un’offerta del tuo negozio.** Quando lo fa un visitatore che ha effettuato l’accesso, richiediamo quel solo indirizzo per sapere se risponde. Non seguiamo alcun link della pagina e non la ricontrolliamo in seguito, salvo che il visitatore lo chieda dopo una verifica fallita.
why-reading = Una fonte è di uno di tre tipi, e una lettura non esce mai dal dominio approvato. Ciò che una lettura non riesce a coprire prosegue nella successiva.
why-listing = **Un elenco** è una singola lista, un feed o un’API del negozio. Una lettura copre al massimo { $listing-pages } delle sue pagine e al massimo { $detail-pages } pagine di prodotto: solo se nell’elenco manca qualcosa di un’offerta, o se un’offerta ne è uscita. Gli altri indirizzi che suggerisce, come una sezione di saldi o un feed, non ricevono richieste.
why-catalogue = **Un catalogo** comprende tutti i prodotti di un negozio in un paese, così conosciamo un prezzo prima che venga ridotto. Li troviamo a partire dalla home page, tramite l’API del negozio, le pagine delle categorie o le sitemap, e chiediamo le pagine di prodotto per confermare le offerte. Una lettura chiede al massimo { $catalogue-pages } pagine di qualsiasi genere. Non chiede mai pagine di carrello, account o ricerca, né un altro ordinamento o filtro di una lista, e chiede sempre più di rado ciò che non porta nuovi prodotti.
why-file = **Un file** è un feed che il negozio o il suo network ha consegnato al nostro staff. Non causa alcuna richiesta, e lo rifiutiamo per un negozio che è nella lista di esclusione o le cui offerte sono state rimosse.
why-pictures = Il nostro server non scarica immagini, icone né anteprime dei link. L’immagine di un’offerta viene caricata dal tuo negozio direttamente dal browser del visitatore, al quale chiediamo di non inviare il referrer: nel tuo log quelle richieste risultano quindi del visitatore.

## Recognising us

recognise-title = Come riconoscerci
recognise-agent = Il nostro User-Agent indica il nome, la causa della richiesta e l’indirizzo di questa pagina. Finché il sito non ha un indirizzo pubblico, indica invece la nostra email e le richieste non sono firmate:
recognise-signature = Chiunque può copiare uno User-Agent, perciò firmiamo ogni richiesta con Web Bot Auth, nelle intestazioni `Signature`, `Signature-Input` e `Signature-Agent`. Tu o la tua CDN potete verificare la firma con le chiavi pubbliche che questo sito espone in `/.well-known/http-message-signatures-directory`.
recognise-headers = Non inviamo cookie né dati sui visitatori. Accettiamo la compressione, chiediamo la lingua della fonte se la conosciamo e inviamo `If-None-Match` e `If-Modified-Since`, così una pagina invariata ti costa soltanto un 304.

## robots.txt

robots-title = Come rispettiamo robots.txt
robots-first = Prima di richiedere un indirizzo di una fonte, che sia un elenco, una pagina di prodotto o la destinazione di un reindirizzamento, lo confrontiamo con il tuo robots.txt secondo la RFC 9309.
robots-api = All’indirizzo dell’API di un negozio aggiungiamo la dimensione della pagina. Una regola che vieta l’indirizzo, con o senza di essa, ferma la lettura.
robots-groups = Usiamo il gruppo per `{ $agent }`. Se manca, usiamo quello per il nostro nome precedente, `{ $former-agent }`; se mancano entrambi, quello per `*`.
robots-delay = Rispettiamo un `Crawl-delay` superiore ai nostri { $spacing } e non lo accorciamo mai. Se supera { $crawl-delay }, non leggiamo affatto l’host.
robots-copy = Usiamo la nostra copia del file per { $robots-lifetime } prima di richiederlo, quindi una modifica può impiegare altrettanto ad avere effetto. [Il modulo qui sotto](#stop) agisce prima.
robots-missing = Se il file risponde 404, o con un altro stato 4xx diverso da 429, ne deduciamo che non ci sono regole.
robots-closed = Con gli altri errori siamo più rigorosi. Dopo uno stato 5xx o 429, un tempo scaduto, un errore di rete, un file che non riusciamo a decodificare, più di { $robots-redirects } reindirizzamenti o uno che non possiamo seguire, non facciamo alcuna lettura programmata di quell’host fino al tentativo successivo, { $robots-lifetime } più tardi. Lo staff può richiedere il file prima, a mano, e prosegue solo se lo ottiene.
robots-links = **La verifica di un link non consulta robots.txt**, nemmeno per il `Crawl-delay`. Per fermare anche queste verifiche, usa [il modulo](#stop).
tester-title = Prova il tuo robots.txt
tester-intro = La risposta viene dallo stesso codice che usa il nostro crawler. Non scarichiamo e non conserviamo nulla.

## Pace

pace-title = Ritmo e limiti
pace-spacing = Le richieste a uno stesso host partono ad almeno { $spacing } di distanza. Vale per richieste di ogni tipo, compresi robots.txt, reindirizzamenti, nuovi tentativi e verifiche di link, e per tutte le nostre macchine insieme.
pace-time = Abbandoniamo una richiesta dopo { $source-timeout }, o dopo { $link-timeout } se è la verifica di un link.
pace-redirects = Seguiamo al massimo { $source-redirects } reindirizzamenti per una fonte e { $link-redirects } per la verifica di un link.
pace-size = Di una risposta usiamo solo i primi { $body-size } ({ $body-bytes } byte dopo la decompressione), poi chiudiamo la connessione.
pace-retries = Se rispondi 429 o 503, ritentiamo lo stesso indirizzo fino a { $retries } volte, aspettando nell’ordine { $retry-waits }, e mai a meno di { $spacing } dal tentativo precedente. Poi ci fermiamo: una fonte attende la data successiva del suo calendario, un link viene registrato come senza risposta.
pace-retry-after = L’intestazione `Retry-After` può soltanto allungare l’attesa. Se chiede più di { $retry-after-wait }, interrompiamo la lettura e lasciamo in pace l’intero host fino ad allora, per un massimo di { $retry-after-rest }.
pace-links = Nell’arco di { $cap-window } un visitatore può avviare al massimo { $links-per-visitor } verifiche di link e un dominio riceve al massimo { $links-per-domain } richieste di verifica, reindirizzamenti e nuovi tentativi compresi. Una verifica che non ottiene il suo turno entro { $link-patience } viene annullata.
pace-addresses = Richiediamo solo indirizzi http e https della rete pubblica, mai con nome utente o password. Le verifiche di link usano solo le porte 80 e 443.

## What is kept from a request

kept-title = Che cosa conserviamo del tuo negozio
kept-intro = Non archiviamo le tue pagine. Conserviamo soltanto quanto segue.
kept-source-title = Da una fonte
kept-offer = Per ogni offerta e ogni sua variante, così come li riporta la pagina: titolo, indirizzo, indirizzo dell’immagine, prezzo e se è un prezzo «da», prezzo precedente o consigliato, il tuo prezzo più basso degli ultimi { $look-back }, valuta, sconto e se è esaurita.
kept-product = Se la pagina li riporta: la marca del prodotto, i suoi codici (GTIN, MPN, SKU e ID del gruppo), i nomi delle varianti, la condizione, il formato della confezione e se è un kit o richiede un contratto, il costo di spedizione, la categoria in cui lo metti e le date di una promozione, con i prezzi validi entro e fuori da quelle date.
kept-identity = Per riconoscere un prodotto: ogni indirizzo a cui l’abbiamo visto, gli hash dei suoi codici, del titolo e dell’indirizzo dell’immagine, e i nomi dei parametri dei tuoi link che cambiano senza che cambi il prodotto.
kept-shop = Nome, paese e valuta del tuo negozio, come li suggeriscono pagine, dominio e lingua o come li imposta il nostro staff.
kept-derived = Separatamente, ciò che ricaviamo noi: lo sconto che calcoliamo, il nostro giudizio sul prezzo, la nostra categoria, dove e quando abbiamo visto o non trovato l’offerta, le parole con cui la trova la nostra ricerca, se la mostriamo e che cosa ha deciso o corretto un moderatore.
kept-history = L’andamento del prezzo di ogni offerta, anche quando non è scontata, per poter confrontare un ribasso successivo con i prezzi precedenti. I prezzi passati vengono cancellati dopo { $price-record }, come pure un’offerta che non abbiamo mai pubblicato e che non vediamo da altrettanto tempo.
kept-reduction = Ogni ribasso, con il suo inizio e la sua fine, i nostri giudizi e le letture su cui si basano, fino a { $price-record } dopo la fine. La pagina del tuo negozio conta quelli degli ultimi { $record-months } mesi. Un’offerta pubblicata conserva la sua pagina.
kept-review = Finché un’offerta conserva la sua pagina: quando ne hai chiesto il riesame, e quando e come si è concluso.
kept-robots = L’ultima copia di robots.txt e il momento in cui l’abbiamo richiesta, oppure il fatto che non l’abbiamo ottenuta, per un massimo di { $robots-record }.
kept-page = Per ogni pagina, ciò che ci permette di farne a meno finché non cambia: indirizzo, `ETag` e `Last-Modified`, un hash del contenuto, quando l’abbiamo ricevuta l’ultima volta, indirizzo della pagina successiva, quali offerte conteneva, con alcuni conteggi, e se è stato possibile leggerla per intero.
kept-queue = Fino a { $queued-pages } indirizzi di liste, sitemap e pagine di prodotto di una fonte, ciascuno con la prossima scadenza, se è una sezione di saldi o ha portato nuovi prodotti, e se la pagina di un prodotto concordava con la sua scheda. Annotiamo quando e con quale versione abbiamo letto per intero una pagina l’ultima volta, e dopo { $validator-lifetime } la chiediamo senza `ETag` e `Last-Modified`.
kept-source = L’indirizzo della fonte, con le nostre impostazioni: tipo, calendario, lingua, categoria, dove guardare nella pagina, le sezioni che escludiamo, il negozio dietro il feed di un network e la sua approvazione. Inoltre come viene letto un catalogo e dove è iniziato il passaggio in corso. Conserviamo anche dove le sue schede prodotto mostrano il prezzo e il prezzo precedente, e alcuni importi il cui significato è ancora da chiarire.
kept-read = Per { $read-record }: quando è avvenuta ogni lettura, come si è conclusa e quante pagine e offerte comprendeva. Inoltre il totale che dichiaravi, l’eventuale altro host a cui è stata reindirizzata e i nostri dubbi sul risultato.
kept-expiry = Ogni offerta indica quando l’abbiamo vista l’ultima volta. Esce dai nostri elenchi appena la troviamo esaurita o non più scontata, o arriva la scadenza indicata; quando il tuo feed o la tua API risponde per intero senza di essa; quando manca in { $passes-to-end } letture complete consecutive del tuo elenco; oppure dopo { $deal-unseen } senza essere vista (due periodi del calendario della fonte, se durano di più).
kept-verdict = Dei tuoi prezzi diciamo solo ciò che abbiamo visto, e non definiamo mai nulla illecito. Un ribasso è reale se il prezzo è inferiore di almeno { $least-change } al più basso che abbiamo visto nei { $look-back } prima di uno dei suoi cali, dei quali dobbiamo conoscere almeno { $least-known }. Un calo conta per { $fall-counts }, o per { $announced-fall-counts } se da allora hai sempre annunciato il ribasso. Altrimenti è il prezzo abituale quando dura da { $usual-after }, oppure non c’è risparmio se nei { $look-back } prima del prezzo o del suo annuncio ne abbiamo visto uno più basso, o più alto di meno di { $least-change }. Un prezzo mostrato a prodotto esaurito non conta, e un’altra confezione o un altro codice a barre apre un nuovo storico. Un calo reale pari o superiore al { $unannounced-fall } viene pubblicato anche se non lo annunci; dal { $unannounced-fall-held } in su lo controlla prima un moderatore.
kept-link-title = Dalla verifica di un link
kept-link-answer = Se l’indirizzo ha risposto (oppure non esiste più, rifiuta i bot, è stato troppo lento o irraggiungibile), il codice di stato e l’indirizzo finale a cui ha portato. Non leggiamo né titolo né prezzo.
kept-link-check = Dal nostro visitatore, non da te: l’indirizzo segnalato, da quale account e quando, e a che punto è la verifica. Una verifica che non ha portato a un’offerta viene cancellata dopo { $link-check-record }.
kept-own-title = Sulle nostre richieste
kept-request = Per { $request-record }: ora, indirizzo, causa ed esito di ogni richiesta. Questo registro non nomina alcun visitatore e omette la query dei link verificati.
kept-host = Per ogni host, quando lo abbiamo contattato l’ultima volta e per quanto ci ha chiesto di stare lontani, così da rispettare il ritmo.

## The record

record-title = Controlla di persona le nostre richieste
record-intro = Non devi crederci sulla parola. Con un indirizzo del tuo dominio puoi ricevere un link alle tue fonti, ai prodotti, alle offerte e a tutte le richieste che gli abbiamo inviato negli ultimi { $request-record }, come pagina o in CSV. Per quel link valgono la stessa prova, gli stessi limiti e la stessa scadenza di quello che ci ferma, ma non può inserire un dominio nella lista.
answer-title = Partecipa o correggi un prezzo
answer-join = **Puoi proporre il tuo catalogo o feed.** Una proposta non causa richieste. Decide il nostro staff, che prima può leggerla a mano.
answer-correct = **Puoi chiederci di correggere un prezzo o un giudizio.** Dopo la tua conferma, l’offerta indica che il negozio ha chiesto un riesame, e poi come si è concluso.
answer-proof = Per entrambe valgono [la stessa prova e gli stessi limiti](#proof) che per fermarci, contati a parte, e nessuna modifica la lista.

## The do-not-fetch list

list-title = La lista di esclusione
list-effect = Non inviamo nulla a un dominio di questa lista né ai suoi sottodomini: non lo leggiamo, non ne verifichiamo i link, non ne chiediamo il robots.txt e non seguiamo reindirizzamenti che vi portano.
list-timing = Consultiamo la lista subito prima di ogni richiesta, compresi reindirizzamenti e nuovi tentativi: una nuova voce ferma quindi già la richiesta successiva. Se non riusciamo a leggere la lista, non inviamo nulla.
list-deals = La lista ferma le richieste e non rimuove alcuna offerta. Le offerte già pubblicate restano, con un segnaposto al posto delle immagini di un dominio escluso, e così le pagine dei loro prodotti. Gli altri prodotti del negozio non vengono più mostrati, trovati né confrontati. Per far togliere le offerte, scrivilo nella nota; in quel caso non ne pubblichiamo nemmeno di nuove, finché lo staff non revoca il blocco.
list-submitted = Se un visitatore segnala un’offerta di un negozio escluso, non verifichiamo il link e l’offerta attende un moderatore.
list-removal = Una voce non scade. Solo il nostro staff può toglierla e deve registrarne il motivo.

## Proving a domain

proof-title = Come sappiamo che il dominio è tuo
proof-intro = Perché nessuno possa agire a tuo nome, una domanda segue una di due strade, a seconda dell’indirizzo email. Le nostre email e la nostra risposta sono nella lingua della pagina da cui hai inviato il modulo.
proof-link = **Un indirizzo del dominio, o del dominio superiore,** riceve un link utilizzabile una sola volta, entro { $link-lifetime }.
proof-press = Il link apre una pagina con un solo pulsante, e soltanto premendolo il dominio entra nella lista. Un filtro di posta che apre il link non cambia nulla.
proof-person = **Qualsiasi altro indirizzo** non dimostra nulla, e nemmeno uno di un servizio di webmail o di un fornitore di accesso a internet. Su queste domande decide una persona, come su quelle il cui link non siamo riusciti a consegnare.
proof-dns = In quel caso ti mostriamo un record DNS TXT che puoi pubblicare. Lo cerchiamo quando lo staff esamina la domanda. È una prova per chi decide e da solo non inserisce nulla nella lista.
proof-note = Ogni nota arriva al nostro staff e non la copiamo mai in un’email. Poiché chiunque potrebbe digitare il tuo indirizzo, la pagina con il pulsante mostra la nota e ti permette di dire che non è tua.
proof-above = Il dominio superiore è quello che è stato registrato: `negozio.example` per `eu.negozio.example`. Vale anche ogni dominio intermedio. Un suffisso comune a molti titolari, come `co.uk` o `myshopify.com`, non è il dominio superiore di nessuno e non può entrare nella lista.
proof-caps = Nell’arco di { $cap-window } accettiamo un numero limitato di domande: { $cap-domain } per dominio superiore, { $cap-email } per indirizzo email e { $cap-ip } per indirizzo IP. Le due strade si contano separatamente, così un estraneo che scrive da una webmail non può esaurire la tua quota. Una domanda il cui link è stato respinto dal server di posta non conta più per il dominio.

## What is kept from the form

data-title = Che cosa conserviamo su di te
data-intro = Quando invii uno di questi moduli, o segnali contenuti illegali, conserviamo:
data-domain = Il dominio, il nome con `www.` se lo hai scritto così, e il dominio superiore.
data-email = Il tuo indirizzo email e se ha dimostrato che il dominio è tuo.
data-note = La tua nota e se l’hai confermata o disconosciuta.
data-inquiry = Per una proposta, una correzione o una segnalazione: l’indirizzo, la fonte, l’offerta o il prodotto che indica e un hash con cui capiamo se nel frattempo lo staff vi ha fatto correzioni. Per una segnalazione, anche il tuo nome.
data-language = La lingua della pagina, la data e l’ora.
data-page-key = L’hash di un numero casuale presente nel modulo, con cui distinguiamo una seconda pressione del pulsante da una seconda domanda.
data-ip = Un hash non reversibile del tuo indirizzo IP, calcolato con una chiave che non si trova nel database. L’indirizzo in sé non viene conservato.
data-state = Che cosa hai chiesto e a che punto è la domanda, quando il dominio è entrato nella lista e quando ha deciso una persona, se è successo. Inoltre, se un’email in merito non è stata consegnata.
data-token = Un hash non reversibile del codice segreto di ogni link che inviamo, con la sua scadenza. Il link in sé non viene mai conservato.
data-outbox = Finché un’email non è partita, o al massimo per { $mail-patience } se non riesce a partire: destinatario, lingua e tipo, l’eventuale risposta dello staff e l’esito dei tentativi.
data-undelivered = Per { $undelivered-record } dopo che abbiamo rinunciato a un’email, perché lo staff possa vederlo: destinatario, ora e motivo.
data-period = Cancelliamo una richiesta { $owner-request-record } dopo l’invio oppure, se è dovuta intervenire una persona, dopo il suo intervento. Il dominio resta nella lista.
data-site = Per far funzionare il sito conserviamo inoltre:
data-list = Ogni dominio presente nella lista o le cui offerte sono state tolte, da quando, e se lo ha inserito il titolare o lo staff.
data-audit = Un registro delle azioni dello staff: chi, quando, su che cosa, i valori prima e dopo, e il motivo o la risposta forniti. Lo conserviamo finché il sito è in funzione.
data-accounts = Per chi ha un account: indirizzo email, hash della password, ruolo, lingua e data, e ogni sessione di accesso per un massimo di { $session-lifetime }.
data-cookies = Questo sito imposta un cookie solo quando scegli un tema o effettui l’accesso. Non usa strumenti di tracciamento.
data-operator = Il sito è gestito da **{ $operator }**. Per qualsiasi domanda, o per consultare o cancellare i dati che ti riguardano, scrivi a **{ $contact }**.

## The form

stop-title = Ferma le nostre richieste
