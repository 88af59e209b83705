## How a request stands

request-status-press-title = Controlla la posta
request-status-press-what = Aprilo e premi il pulsante per fermare le nostre richieste a **{ $domain }**.
request-status-note-link-what = Aprilo e premi il pulsante per confermare che la nota su **{ $domain }** è tua.
request-status-record-what = Mostra che cosa conserviamo di **{ $domain }** e le nostre richieste, e non ferma nulla.
request-status-inquiry-what = Aprilo e premi il pulsante per confermare che la domanda su **{ $domain }** è tua. Solo allora il nostro staff la vedrà.
request-status-link-next = Il link vale { $lifetime }. Se l’email non arriva, guarda nella posta indesiderata o scrivi a { $contact }.
request-status-undeliverable-title = Il link non ti è arrivato
request-status-undeliverable-next = Controlla l’indirizzo e invia di nuovo il modulo, oppure scrivi a { $contact }.
request-status-undeliverable-person = Nel frattempo una persona esaminerà questa domanda per **{ $domain }**. Conserva l’indirizzo di questa pagina per vedere l’esito.
request-status-expired-title = Il link è scaduto
request-status-expired-what = Il link per **{ $domain }** valeva { $lifetime }.
request-status-expired-next = Invia di nuovo il modulo e ne riceverai un altro.
request-status-person-title = Deciderà una persona
request-status-person-what = Abbiamo ricevuto la tua domanda per **{ $domain }**. Un link al tuo indirizzo non può dimostrare che il dominio è tuo, quindi la esaminerà uno di noi.
request-status-person-next = Invieremo la decisione a **{ $email }**. Conserva l’indirizzo di questa pagina per seguire la domanda.
request-status-note-title = Una persona leggerà la tua nota
request-status-note-what = Abbiamo ricevuto la tua nota su **{ $domain }**.
request-status-note-next = L’eventuale risposta arriverà a **{ $email }**.
request-status-listed-title = Le nostre richieste sono ferme
request-status-partial-title = Le nostre richieste a { $entry } sono ferme
request-status-listed-next = Per annullare l’esclusione, scrivi a { $contact }.
request-status-declined-title = La domanda è stata respinta
request-status-declined-what = Una persona ha esaminato la domanda per **{ $domain }** e non ha inserito il dominio nella lista.
request-status-declined-next = Puoi ripetere la domanda da un indirizzo del dominio, che non richiede l’approvazione di nessuno, oppure scrivere a { $contact }.
request-status-lifted-title = Il dominio non è più nella lista
request-status-lifted-what = **{ $domain }** era nella lista di esclusione; in seguito il nostro staff lo ha tolto.
request-status-lifted-next = Per fermare di nuovo le nostre richieste, invia una nuova domanda. Per conoscere il motivo, scrivi a { $contact }.
request-status-ask-again = Torna al modulo
request-status-stop-parent = Ferma anche le richieste a { $domain }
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
state-deals-note-waits = Offerte in corso di { $domain } sul nostro sito: { $deals }. La lista di esclusione non ne toglie. **La nota è in attesa del nostro staff.** Se chiede di togliere le offerte, non serve scriverci di nuovo.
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

record-ask-title = Guarda che cosa conserviamo del tuo negozio
record-ask-lead = Ti inviamo via email un link alle fonti, ai prodotti e alle offerte del tuo negozio e a tutte le richieste fatte al tuo dominio negli ultimi { $period }. Non serve un account e il dominio non entra nella lista di esclusione.
record-ask-email-hint = Deve essere di quel dominio o del dominio superiore.
record-ask-button = Inviami il link
record-ask-kept = Che cosa conserviamo quando invii questo modulo
record-page-title = Che cosa conserviamo di { $domain }
record-requests = Le nostre richieste
record-lead = Tutte le richieste degli ultimi { $period }, sottodomini compresi, a partire dalla più recente. Una richiesta a nostro nome che non compare qui non proviene da questo sito. Non conserviamo la query dei link verificati: al suo posto compare «?…».
record-empty = In questo periodo non abbiamo inviato alcuna richiesta al dominio.
record-time = Ora
record-address = Indirizzo
record-reason = Motivo
record-outcome = Esito
record-older = Richieste precedenti
record-newest = Richieste più recenti
record-csv = Scarica tutto in CSV
record-stop = Ferma le nostre richieste a questo dominio
request-reason-source = Lettura programmata
request-reason-by_hand = Lettura avviata dallo staff
request-reason-robots = Controllo di robots.txt
request-reason-link_check = Verifica di un link
request-outcome-answered = Stato { $status }
request-outcome-timed_out = Tempo scaduto
request-outcome-network_error = Connessione non riuscita
request-outcome-unknown = Sconosciuto
