## What an account stores

account-kept-ban = Se lo staff sospende l’account: da quando.
account-kept-link = Per ogni link che ti inviamo per scegliere la password: il tuo indirizzo, la pagina a cui volevi arrivare, un hash irreversibile del link e la sua scadenza. Viene cancellato dopo l’uso o la scadenza.
account-kept-deal = Le offerte che proponi e le tue modifiche: ciò che hai scritto e quando, un’impronta dell’indirizzo per trovare i doppioni, il motivo dell’attesa e la decisione del moderatore, e se te l’abbiamo comunicata per email. Un’offerta pubblicata non mostra mai chi l’ha proposta.
account-kept-vote = I tuoi voti. Un’offerta ne mostra solo la somma.
account-kept-report = Le tue segnalazioni di offerte: il motivo, la tua nota, quando le hai inviate e quando un moderatore le ha esaminate.
account-kept-search = Le tue ricerche salvate, con lingua e date; le offerte che ti abbiamo già inviato, con prezzo e data, per non ripetere un’offerta allo stesso prezzo; e un hash irreversibile di ogni link di disiscrizione.
account-kept-watch = I prodotti che segui: quale taglia o colore, il paese dei negozi che contano se ne hai scelto uno, il prezzo desiderato, il prezzo con cui confrontiamo e la sua data, la lingua, da quando, se le email sono attive, e un hash irreversibile di ogni link di disiscrizione. Seguire un prodotto non invia richieste al negozio.
account-kept-account = Il tuo indirizzo email, un hash della password (Argon2id), il ruolo, la lingua e la data di registrazione.
account-kept-terms = Quando hai accettato le condizioni d’uso.
account-kept-login = Per ogni sessione di accesso, un hash irreversibile del cookie e la scadenza. Una sessione dura { $session-lifetime } e non contiene né il tuo indirizzo IP né il browser.
account-kept-check = I link che ci fai verificare: l’indirizzo, l’ora, se ha risposto, il codice di stato e dove ha portato. Una verifica che non ha portato a un’offerta viene cancellata dopo { $link-check-record }.

## The notice

privacy-lead = Puoi leggere tutte le offerte senza un account. Questa informativa dice che cosa conserviamo delle persone, perché possiamo farlo, chi lo vede e che cosa puoi chiederci in base al regolamento generale sulla protezione dei dati (GDPR).
privacy-controller-title = Chi è il titolare
privacy-controller = Il titolare del trattamento è **{ $controller }**. Per tutto ciò che riguarda questa informativa scrivi a **{ $contact }**.
privacy-bases-title = Finalità e basi giuridiche
privacy-basis-visit = **Visita.** Usiamo il tuo indirizzo IP per inviarti la pagina e frenare gli abusi, senza conservarlo. La base è il nostro legittimo interesse a un sito funzionante e sicuro (articolo 6, paragrafo 1, lettera f).
privacy-basis-account = **Il tuo account,** con le tue offerte, i voti e gli avvisi che chiedi. La base è il contratto che concludi con noi accettando le condizioni (articolo 6, paragrafo 1, lettera b).
privacy-basis-moderation = **Moderazione,** con segnalazioni, esclusioni e registro dello staff. La base è il nostro legittimo interesse a un sito veritiero e a poter rendere conto delle decisioni (articolo 6, paragrafo 1, lettera f). Comunicarti i motivi di una decisione è un obbligo legale ai sensi dell’articolo 17 del regolamento sui servizi digitali (articolo 6, paragrafo 1, lettera c).
privacy-basis-owners = **Domande dei negozi.** Conserviamo l’indirizzo e le parole del mittente e un hash con chiave dell’indirizzo IP fino a { $owner-request-record } dopo la chiusura della domanda. La base è il legittimo interesse, nostro e del negozio, ad agire solo per chi lo gestisce (articolo 6, paragrafo 1, lettera f).
privacy-basis-notices = **Segnalazioni di contenuti illegali.** Conserviamo gli stessi dati, e il nome del mittente, per lo stesso tempo. La base è il nostro obbligo legale previsto dall’articolo 16 del regolamento sui servizi digitali (articolo 6, paragrafo 1, lettera c).
privacy-basis-shops = **Nomi e prezzi dei negozi** provengono dalle loro pagine e dai loro feed pubblici e possono riguardare chi commercia con il proprio nome. La base è il legittimo interesse, nostro e degli acquirenti, a informazioni veritiere sui prezzi (articolo 6, paragrafo 1, lettera f).
privacy-required = Nessuna legge ti obbliga a fornirci dati, ma senza un indirizzo email non possiamo creare un account né risponderti. Non facciamo profilazione e nessun programma prende su di te decisioni con effetti giuridici o analoghi.
privacy-sources-title = Che cosa apprendiamo da altri
privacy-source-reports = **Una segnalazione** può dire qualcosa su di te o su una tua offerta. Proviene da un membro, da un negozio o da chiunque altro ed è conservata con il suo account o la sua richiesta. La nostra email su una decisione non dice chi l’ha inviata.
privacy-source-address = **Il tuo indirizzo email** può essere inserito in un nostro modulo da qualcun altro. Lo usiamo solo per le email relative a quel modulo e lo conserviamo come se lo avessi fornito tu.
privacy-source-shops = **Se gestisci un negozio,** ne ricaviamo nome, dominio, prodotti e prezzi dalle sue pagine pubbliche, da un feed o dai nostri membri. Li pubblichiamo insieme ai nostri giudizi. La pagina per i titolari dei negozi dice per quanto li conserviamo.
privacy-kept-title = Che cosa contiene un account
privacy-kept-intro = Usiamo questi dati solo per far funzionare il tuo account e moderare il sito. Se non è indicata una durata, restano finché non elimini l’account.
privacy-others-title = Chi altro li vede
privacy-staff = Il nostro staff vede il tuo indirizzo, le offerte e le segnalazioni che invii. Le sue decisioni finiscono in un registro. Il registro conserva motivo e fondamento di un rifiuto o di un’esclusione finché il sito esiste, sotto il numero dell’offerta o dell’account.
privacy-shops = La verifica di un link parte dal nostro server: il negozio vede l’indirizzo che hai indicato, non chi lo ha indicato. Le immagini delle offerte arrivano dai negozi, che quindi vedono il tuo indirizzo IP ma non la pagina in cui ti trovi.
privacy-mail = Un’email per te resta nella nostra coda, con il tuo indirizzo, finché il server di posta non la prende in carico, e al massimo per { $mail-patience }. Se non può essere consegnata, il nostro staff vede l’indirizzo e il motivo per { $undelivered-record }.
privacy-processors = I fornitori che ospitano il sito e ne recapitano la posta trattano i dati per nostro conto. Non vendiamo dati e li diamo a un’autorità solo se la legge lo impone. Chiedici chi sono i fornitori e se dei dati escono dallo Spazio economico europeo.
privacy-cookies = Un cookie mantiene l’accesso e un altro ricorda il tema, se ne scegli uno. Non ci sono strumenti di tracciamento. Per frenare gli abusi contiamo i tentativi per indirizzo IP, solo in memoria.
privacy-typed = Ciò che scrivi in un modulo, password escluse, resta nella cronologia di quella scheda del browser, così tornando indietro o cambiando lingua non perdi nulla. Se nel frattempo devi accedere, resta nella memoria del browser finché non torni al modulo; dopo due ore, la tua visita successiva lo cancella.
privacy-rights-title = I tuoi diritti
privacy-rights = Puoi chiedere di accedere ai tuoi dati, di rettificarli, cancellarli o limitarne il trattamento e di riceverli in forma portabile (articoli da 15 a 20). Scrivi a **{ $contact }**. È gratuito e rispondiamo entro un mese.
privacy-export = Dalle impostazioni puoi **scaricare** i tuoi dati in un unico file.
privacy-delete = Da lì puoi anche **eliminare** l’account, con effetto immediato. Restano le offerte pubblicate e le verifiche dei link, non più collegate a te, e il registro dello staff. Tutto il resto dell’elenco qui sopra viene cancellato.
privacy-object-title = Il tuo diritto di opposizione
privacy-object = Puoi **opporti** in qualsiasi momento, per motivi legati alla tua situazione, a ciò che fondiamo su un legittimo interesse (articolo 21). Scrivi a **{ $contact }**. Smettiamo, a meno che dimostriamo motivi cogenti che prevalgono sui tuoi interessi o che i dati ci servano per far valere un diritto in giudizio.
privacy-complain = Puoi **proporre reclamo** a un’autorità di controllo, in particolare dove risiedi o lavori (articolo 77). { $authority }
privacy-authority = Quella competente per noi è { $name }.
privacy-owners = Che cosa conserviamo dei negozi e dei loro titolari
