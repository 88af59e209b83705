## The form

submit-lead = Hai trovato un buon prezzo? Dicci dove. Un moderatore guarda la tua prima offerta prima che venga pubblicata.
submit-url = Indirizzo
submit-url-hint = La pagina del prodotto nel negozio. La richiediamo una volta, per vedere se risponde.
submit-deal-title = Titolo
submit-price = Prezzo
submit-previous-price = Prezzo precedente (facoltativo)
submit-currency = Valuta
submit-voucher = Codice sconto (facoltativo)
submit-ends = Ultimo giorno (facoltativo)
submit-ends-hint = Per esempio 31/01/2027. L’offerta termina alla fine di quel giorno, in UTC.
submit-conditions = Condizioni (facoltative)
submit-conditions-hint = Una breve nota, come «solo nuovi clienti».
submit-button = Invia l’offerta
edit-title = Modifica la tua offerta
edit-lead = Per cambiare l’indirizzo, ritira l’offerta e proponila di nuovo.
edit-lead-published = La modifica viene esaminata come una nuova offerta. Fino ad allora l’offerta resta sul sito così com’è.
edit-button = Invia la modifica
terms-voucher = Codice sconto
terms-copy = Copia
terms-copied = Copiato
terms-ends = Ultimo giorno
terms-conditions = Condizioni

## The link check

check-button = Verifica il link
check-waiting = In attesa del turno del negozio…
check-asking = Stiamo contattando il negozio…
check-redirected = Reindirizzato. Seguiamo il link…
check-retrying = Il negozio è occupato. Nuovo tentativo tra { $seconds }{ "\u00A0" }s…
check-responds = Il link risponde.
check-front_page = Il link porta alla home page del negozio, non a un prodotto.
check-other_site = Il link porta a un altro sito, che risponde.
check-gone = Secondo il negozio questa pagina non esiste più.
check-refuses_bots = Il negozio rifiuta i bot, quindi non sappiamo se il link funziona.
check-no_answer = Non abbiamo ricevuto una risposta utile.
check-opted_out = Questo negozio ha chiesto di non ricevere le nostre richieste, quindi non lo abbiamo contattato.
check-not_checked = Non è stato possibile verificare il link.
check-facts = Stato { $status } da { $url }
check-made = Verifica del { $time }
duplicate-published = Questa offerta è già sul sito:
duplicate-lower = Se l’ha proposta un utente e hai trovato un prezzo più basso, invialo: aggiornerà l’offerta.
duplicate-own = Hai già proposto questa offerta.
duplicate-see = Guarda a che punto è
duplicate-waiting = Abbiamo già questa offerta, in attesa di un moderatore.

## A member’s own deals

own-deals-empty = Non hai ancora proposto nessuna offerta.
own-deals-older = Offerte meno recenti
stage-checking = In verifica
stage-waiting = In attesa di un moderatore
stage-published = Pubblicata
stage-refused = Rifiutata
stage-expired = Scaduta
stage-taken-down = Ritirata
stage-withdrawn = Ritirata da te
status-check = Verifica del link
status-deal = L’offerta
status-previous-price = Prezzo precedente
status-sent = Inviata
status-another = Proponi un’altra offerta
status-checking = Grazie. Stiamo verificando il link e continuiamo anche se lasci questa pagina.
status-reload = Ricarica per vedere l’esito
status-waiting = Un moderatore esaminerà questa offerta.
status-published = Grazie. Ora tutti possono vedere questa offerta.
status-see = Guardala sul sito
status-refused = Un moderatore ha rifiutato questa offerta.
status-expired = Questa offerta è terminata e non compare negli elenchi.
status-taken-down = Il negozio ci ha chiesto di non mostrare le sue offerte.
status-withdrawn = Hai ritirato questa offerta.
status-change = Modifica di un’offerta pubblicata
status-typed-url = Indirizzo che hai scritto
status-edit = Modifica
status-withdraw = Ritira
hold-shop_taken_down = Il negozio ci ha chiesto di non mostrare le sue offerte, quindi questa resta nascosta finché vale la richiesta.
hold-shop_listed = Questo negozio è nella nostra lista di esclusione, quindi decide un moderatore.
hold-duplicate = Il link ha portato a un prodotto che abbiamo già, quindi decide un moderatore.
hold-refused_before = Un’offerta per questo prodotto è stata rifiutata di recente, quindi decide un moderatore.
hold-left_domain = Il link ci ha portati a un altro sito, quindi un moderatore guarderà entrambi gli indirizzi.
hold-front_page = Il link ci ha portati alla home page del negozio e non a un prodotto, quindi lo proverà un moderatore.
hold-link_unconfirmed = Non abbiamo potuto confermare che il link funzioni, quindi lo proverà un moderatore.
hold-implausible_discount = Lo sconto è così alto che prima lo controllerà un moderatore.
hold-new_member = Grazie. Le offerte dei nuovi iscritti passano da un moderatore. Dopo la prima accettata, le successive di solito compaiono subito.

## Refusals

problem-duplicate = Abbiamo già questa offerta, quindi non è stata inviata di nuovo.
problem-checks-capped = Hai esaurito le verifiche di oggi. Puoi comunque inviare l’offerta: la esaminerà un moderatore.
problem-shop-checks-capped = Oggi questo negozio ha già ricevuto abbastanza verifiche da noi. Puoi comunque inviare l’offerta: la esaminerà un moderatore.
problem-submissions-capped = Hai raggiunto il numero di offerte che un account può proporre in un giorno. Invia questa domani.
problem-deal-gone = Questa offerta non è più sul sito.
problem-deal-closed = Questa offerta è già stata decisa o è terminata, quindi non è più possibile farlo.
problem-spent-link = Questo link è scaduto o è già stato usato. Puoi chiederne uno nuovo.
problem-alert-gone = Questa ricerca salvata o questo prodotto seguito sono stati eliminati, quindi non arriveranno altre email.
flaw-not-a-date = Inserisci una data come 31/01/2027.
flaw-ambiguous-date = Giorno e mese potrebbero essere invertiti. Scrivi la data come 2027-01-31.
flaw-past-date = Questo giorno è già passato.
flaw-link-malformed = Inserisci l’indirizzo della pagina del prodotto, ad esempio https://shop.example/lampada.
flaw-link-too-long = Questo indirizzo è troppo lungo.
flaw-link-scheme = L’indirizzo deve iniziare con https:// o http://.
flaw-link-credentials = L’indirizzo non può contenere un nome utente o una password.
flaw-link-port = Accettiamo solo indirizzi sulle normali porte web, 80 e 443.
flaw-link-not-public = Questo indirizzo non è raggiungibile da Internet.
flaw-price-malformed = Inserisci un importo, ad esempio 34,90.
flaw-price-ambiguous = Questo segno può indicare le migliaia o i decimali. Scrivi l’importo come 1299 oppure come 12,99.
flaw-price-too-precise = Ci sono più decimali di quanti ne abbia la valuta.
flaw-price-too-large = Questo importo è troppo alto.
flaw-price-other-currency = Inserisci solo l’importo e scegli la valuta dal menu.
flaw-price-not-higher = Il prezzo precedente deve essere più alto del prezzo.
flaw-unknown-currency = Indica il codice di tre lettere della valuta, ad esempio EUR.
