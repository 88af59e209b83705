## The form that stops our requests

stop-domain = Dominio del negozio
stop-domain-hint = I sottodomini sono compresi. Puoi incollare l’indirizzo di una pagina qualsiasi.
stop-email = Il tuo indirizzo email
stop-email-hint = A un indirizzo di quel dominio inviamo un link. Con qualsiasi altro, decide una persona.
stop-note = Nota (facoltativa)
stop-note-hint = La legge una persona. Scrivi qui se vuoi far togliere anche le offerte già pubblicate. Al massimo { $most } caratteri.
stop-button = Ferma le richieste al mio negozio
stop-already-listed = Non gli inviamo alcuna richiesta, quindi non devi fare altro. Se vuoi dirci qualcosa, aggiungi una nota e invia di nuovo il modulo.

## What will happen, said before sending

forecast-domain = Vale per **{ $domain }** e tutti i suoi sottodomini.
forecast-www = Non vale per { $domain } né per gli altri suoi sottodomini.
forecast-widen = Usa { $domain }
forecast-link = **Riceverai un link via email.** Il tuo indirizzo dimostra che il dominio è tuo.
forecast-provider = **Deciderà una persona.** Chiunque può avere un indirizzo presso questo fornitore di posta, quindi non dimostra nulla.
forecast-other-domain = **Deciderà una persona.** Il tuo indirizzo non è di questo dominio né di quello superiore.

## How a request stands

standing-press-title = Controlla la posta
standing-press-what = Stiamo inviando un link a **{ $email }**. Aprilo e premi il pulsante per fermare le nostre richieste a **{ $domain }**.
standing-press-next = Il link vale { $lifetime } e non cambia nulla finché non premi il pulsante. Se l’email non arriva, guarda nella posta indesiderata o scrivi a { $contact }.
standing-record-title = Controlla la posta
standing-record-what = Stiamo inviando un link a **{ $email }**. Mostra le nostre richieste a **{ $domain }**.
standing-record-next = Il link vale { $lifetime } e non ferma nulla. Se l’email non arriva, guarda nella posta indesiderata o scrivi a { $contact }.
standing-mail-delayed = Al momento la nostra posta è in ritardo. La tua domanda è salvata e continuiamo a provare a inviare il link.
standing-expired-title = Il link è scaduto
standing-expired-what = Il link per **{ $domain }** valeva { $lifetime }. Non è cambiato nulla.
standing-expired-next = Invia di nuovo il modulo e ne riceverai un altro.
standing-person-title = Deciderà una persona
standing-person-what = Abbiamo ricevuto la tua domanda per **{ $domain }**. Un link al tuo indirizzo non può dimostrare che il dominio è tuo, quindi la esaminerà uno di noi.
standing-person-next = Ti comunicheremo la decisione via email. Fino ad allora le nostre richieste continuano, a meno che il tuo robots.txt non le vieti. Conserva l’indirizzo di questa pagina per seguire la domanda.
standing-listed-title = Le nostre richieste sono ferme
standing-listed-since = **{ $domain }** è nella lista di esclusione. Data di inserimento: { $since }.
standing-listed-next = Non inviamo nulla a questo dominio né ai suoi sottodomini. Le offerte già pubblicate restano; per farle togliere, o per annullare l’esclusione, scrivi a { $contact }.
standing-declined-title = La domanda è stata respinta
standing-declined-what = Una persona ha esaminato la domanda per **{ $domain }** e non ha inserito il dominio nella lista.
standing-declined-next = Puoi ripetere la domanda da un indirizzo del dominio, che non richiede l’approvazione di nessuno, oppure scrivere a { $contact }.
standing-lifted-title = Il dominio non è più nella lista
standing-lifted-what = Con questa domanda **{ $domain }** era entrato nella lista di esclusione; in seguito il nostro staff lo ha tolto.
standing-lifted-next = Per fermare di nuovo le nostre richieste, invia una nuova domanda. Per conoscere il motivo, scrivi a { $contact }.
standing-ask-again = Torna al modulo
txt-title = Dimostra che il dominio è tuo
txt-how = È facoltativo. Se puoi modificare il DNS del dominio, aggiungi questo record. Chi decide vedrà che è presente.
txt-type = Tipo
txt-name = Nome
txt-value = Valore
txt-tip = Molti pannelli aggiungono da soli il dominio al nome: in quel caso non scriverlo. Puoi eliminare il record quando avrai ricevuto la nostra risposta.

## The page with one button

confirm-title = Fermare le richieste a { $domain }?
confirm-what = Premendo il pulsante, **{ $domain }** e tutti i suoi sottodomini entrano nella nostra lista di esclusione. Vale già dalla prossima richiesta.
confirm-note = La domanda conteneva questa nota. Il nostro staff la leggerà come tua:
confirm-disown = Non ho scritto io questa nota
confirm-button = Ferma le richieste

## The record of our requests

record-ask-title = Guarda che cosa abbiamo inviato al tuo negozio
record-ask-lead = Ti inviamo via email un link a tutte le richieste fatte al tuo dominio negli ultimi { $period }. Non serve un account e il dominio non entra nella lista di esclusione.
record-ask-email-hint = Deve essere di quel dominio o del dominio superiore.
record-ask-button = Inviami il link
record-ask-kept = Che cosa conserviamo quando invii questo modulo
record-page-title = Le nostre richieste a { $domain }
record-lead = Tutte le richieste degli ultimi { $period }, sottodomini compresi, a partire dalla più recente. Una richiesta a nostro nome che non compare qui non proviene da questo sito. Non conserviamo la query dei link verificati: al suo posto compare «?…».
record-empty = In questo periodo non abbiamo inviato alcuna richiesta al dominio.
record-time = Data e ora (UTC)
record-address = Indirizzo
record-reason = Motivo
record-outcome = Esito
record-older = Richieste precedenti
record-csv = Scarica tutto in CSV
record-stop = Ferma queste richieste
request-reason-source = Lettura programmata
request-reason-by_hand = Lettura avviata dallo staff
request-reason-robots = Controllo di robots.txt
request-reason-link_check = Verifica di un link
request-outcome-answered = Stato { $status }
request-outcome-timed_out = Tempo scaduto
request-outcome-network_error = Connessione non riuscita
request-outcome-unknown = Sconosciuto

## The robots.txt tester

tester-file = Il tuo robots.txt
tester-file-hint = Incolla il testo del file.
tester-address = Indirizzo da provare
tester-address-hint = Un indirizzo completo o un percorso come /saldi.
tester-button = Prova
tester-allowed = Possiamo leggere questo indirizzo.
tester-disallowed = Non leggeremmo questo indirizzo.
tester-listed = { $domain } è nella lista di esclusione, quindi lì non richiediamo nulla, qualunque cosa dica robots.txt.
tester-not-listed = { $domain } non è nella lista di esclusione.
tester-path = Percorso esaminato
tester-group = Gruppo applicato
tester-no-group = Nessuno, quindi non ci sono regole per noi
tester-delay = Intervallo tra le richieste
tester-delay-yours = Almeno { $seconds } s, come chiede il tuo Crawl-delay
tester-delay-ours = Almeno { $seconds } s, il nostro minimo
tester-delay-too-long = Il Crawl-delay supera { $longest }, quindi non leggeremmo affatto questo host
