## The form that stops our requests

stop-domain = Dominio del negozio
stop-domain-hint = I sottodomini sono compresi. Puoi incollare l’indirizzo di una pagina qualsiasi.
stop-scope = Se inizia con www., vale per l’intero dominio
scope-whole = Tutto { $domain }
scope-typed = Solo { $domain }
stop-email = Il tuo indirizzo email
stop-email-hint = A un indirizzo di quel dominio inviamo un link. Con qualsiasi altro, decide una persona.
stop-note = Nota (facoltativa)
stop-note-hint = La legge una persona. Scrivi qui se vuoi far togliere anche le offerte già pubblicate. Al massimo { $most } caratteri.
stop-button = Ferma le richieste al mio negozio
stop-already-listed = Non gli inviamo alcuna richiesta, quindi non devi fare altro. Se vuoi dirci qualcosa, aggiungi una nota e invia il modulo.

## What will happen, said before sending

forecast-domain = Vale per **{ $domain }** e tutti i suoi sottodomini.
forecast-www = Non vale per { $wider } né per gli altri suoi sottodomini.
forecast-link = **Riceverai un link via email.** Il tuo indirizzo dimostra che il dominio è tuo.
forecast-provider = **Deciderà una persona.** Chiunque può avere un indirizzo presso questo fornitore di posta, quindi non dimostra nulla.
forecast-other-domain = **Deciderà una persona.** Il tuo indirizzo non è di questo dominio né di quello superiore.
forecast-note-link = **Riceverai un link via email,** per confermare che la nota è tua.
forecast-note-person = **Una persona leggerà la tua nota.**

## How a request stands

standing-press-title = Controlla la posta
standing-press-what = Aprilo e premi il pulsante per fermare le nostre richieste a **{ $domain }**.
standing-note-link-what = Aprilo e premi il pulsante per confermare che la nota su **{ $domain }** è tua.
standing-record-what = Mostra le nostre richieste a **{ $domain }** e non ferma nulla.
standing-link-next = Il link vale { $lifetime }. Se l’email non arriva, guarda nella posta indesiderata o scrivi a { $contact }.
standing-undeliverable-title = Il link non ti è arrivato
standing-undeliverable-next = Controlla l’indirizzo e invia di nuovo il modulo, oppure scrivi a { $contact }.
standing-undeliverable-person = Nel frattempo una persona esaminerà questa domanda per **{ $domain }**. Conserva l’indirizzo di questa pagina per vedere l’esito.
standing-expired-title = Il link è scaduto
standing-expired-what = Il link per **{ $domain }** valeva { $lifetime }.
standing-expired-next = Invia di nuovo il modulo e ne riceverai un altro.
standing-person-title = Deciderà una persona
standing-person-what = Abbiamo ricevuto la tua domanda per **{ $domain }**. Un link al tuo indirizzo non può dimostrare che il dominio è tuo, quindi la esaminerà uno di noi.
standing-person-next = Invieremo la decisione a **{ $email }**. Conserva l’indirizzo di questa pagina per seguire la domanda.
standing-note-title = Una persona leggerà la tua nota
standing-note-what = Abbiamo ricevuto la tua nota su **{ $domain }**.
standing-note-next = L’eventuale risposta arriverà a **{ $email }**.
standing-listed-title = Le nostre richieste sono ferme
standing-partial-title = Le nostre richieste a { $entry } sono ferme
standing-listed-next = Per annullare l’esclusione, scrivi a { $contact }.
standing-declined-title = La domanda è stata respinta
standing-declined-what = Una persona ha esaminato la domanda per **{ $domain }** e non ha inserito il dominio nella lista.
standing-declined-next = Puoi ripetere la domanda da un indirizzo del dominio, che non richiede l’approvazione di nessuno, oppure scrivere a { $contact }.
standing-lifted-title = Il dominio non è più nella lista
standing-lifted-what = **{ $domain }** era nella lista di esclusione; in seguito il nostro staff lo ha tolto.
standing-lifted-next = Per fermare di nuovo le nostre richieste, invia una nuova domanda. Per conoscere il motivo, scrivi a { $contact }.
standing-ask-again = Torna al modulo
standing-stop-parent = Ferma anche le richieste a { $domain }
state-listed = **{ $entry }** è nella lista di esclusione. Data di inserimento: { $since }.
state-stopped = Non inviamo nulla a questo dominio né ai suoi sottodomini.
state-covered = Quella voce comprende { $domain }, quindi non inviamo nulla a questo dominio né ai suoi sottodomini.
state-parent-unlisted = **{ $parent } non è nella lista.** Le nostre richieste a questo dominio possono continuare, come quelle agli altri suoi sottodomini non esclusi.
state-unlisted = Al momento { $domain } non è nella lista di esclusione, quindi le nostre richieste possono continuare.
state-deals-taken-down = Le offerte di { $domain } sono state tolte e non ne pubblichiamo di nuove.
state-deals-shown =
    { $count ->
        [one] Il nostro sito mostra un’offerta di { $domain }.
       *[other] Il nostro sito mostra { $deals } offerte di { $domain }.
    } La lista di esclusione non ne toglie nessuna; per questo scrivi a { $contact }.
state-deals-none = Non mostriamo offerte in corso di { $domain }. Per far togliere le pagine di eventuali offerte passate, scrivi a { $contact }.
state-link-queued = Stiamo inviando un link a **{ $email }**.
state-link-sent = Abbiamo inviato un link a **{ $email }**.
state-link-delayed = La nostra email a **{ $email }** è in ritardo. La tua domanda è salvata e continuiamo a provare a inviare il link.
state-reply-delayed = La nostra email in merito a **{ $email }** è in ritardo e continuiamo a provare a inviarla.
state-mail-bounced = Non è stato possibile consegnare la nostra email: l’indirizzo **{ $email }** è stato rifiutato.
state-mail-given-up = Non è stato possibile consegnare la nostra email a **{ $email }** e abbiamo smesso di provare.
txt-title = Dimostra che il dominio è tuo
txt-how = È facoltativo. Se puoi modificare il DNS del dominio, aggiungi questo record. Chi decide vedrà che è presente.
txt-type = Tipo
txt-name = Nome
txt-value = Valore
txt-tip = Molti pannelli aggiungono da soli il dominio al nome: in quel caso non scriverlo. Puoi eliminare il record quando avrai ricevuto la nostra risposta.

## The page with one button

confirm-title = Fermare le richieste a { $domain }?
confirm-what = Premendo il pulsante, **{ $domain }** e tutti i suoi sottodomini entrano nella nostra lista di esclusione. Vale già dalla prossima richiesta.
confirm-choice-what = Premendo il pulsante, il dominio che scegli qui e tutti i suoi sottodomini entrano nella nostra lista di esclusione. Vale già dalla prossima richiesta.
confirm-scope = Quali richieste vuoi fermare?
confirm-note-title = Questa nota su { $domain } è tua?
confirm-own-title = Confermare la tua domanda per { $domain }?
confirm-listed-what = Le nostre richieste a **{ $domain }** sono già ferme. Premendo il pulsante confermi che questa domanda è tua.
confirm-note = La domanda conteneva questa nota. Il nostro staff la leggerà come tua:
confirm-disown = Non ho scritto io questa nota
confirm-button = Ferma le richieste
confirm-listed-button = Conferma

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
