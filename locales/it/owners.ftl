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
state-listed = **{ $entry }** è nella lista di esclusione. Data di inserimento: { $since }.

## What will happen, said before sending

forecast-domain = Vale per **{ $domain }** e tutti i suoi sottodomini.
forecast-empty = Quando li avrai scritti entrambi, qui ti diremo che cosa succederà.
forecast-www = Non vale per { $wider } né per gli altri suoi sottodomini.
forecast-link = **Riceverai un link via email.** Il tuo indirizzo dimostra che il dominio è tuo.
forecast-provider = **Deciderà una persona.** Chiunque può avere un indirizzo presso questo fornitore di posta, quindi non dimostra nulla.
forecast-other-domain = **Deciderà una persona.** Il tuo indirizzo non è di questo dominio né di quello superiore.
forecast-note-link = **Riceverai un link via email,** per confermare che la nota è tua.
forecast-note-person = **Una persona leggerà la tua nota.**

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
