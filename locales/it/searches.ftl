## Saved searches

searches-title = Ricerche salvate
searches-lead = Ti inviamo le offerte che iniziano a corrispondere o sono scese davvero: al massimo una volta ogni { $period } per ricerca, mai due volte lo stesso prezzo, e mai una che sappiamo non essere un risparmio.
searches-empty = Non hai ancora salvato nessuna ricerca. Cerca tra le offerte e scegli «Salva questa ricerca».
searches-save = Salva questa ricerca
searches-log-in = Accedi per salvare la ricerca
alerts-mails = Email attive
alerts-silent = Email disattivate
alerts-stop_mail = Disattiva le email
alerts-resume_mail = Attiva le email
alerts-delete = Elimina
searches-done-stop_mail = Non riceverai più email per quella ricerca.
searches-done-resume_mail = Riceverai di nuovo le email per quella ricerca.
searches-done-delete = La ricerca è stata eliminata.
problem-too-many-searches = Puoi conservare { $most } ricerche. Eliminane una per salvarne un’altra.

## The digest

digest-subject =
    { $count ->
        [one] Una nuova offerta: { $search }
       *[other] { $count } nuove offerte: { $search }
    }
digest-intro = Novità per la tua ricerca salvata ({ $search }):
digest-manage = Gestisci i tuoi avvisi
digest-unsubscribe = Annulla l’iscrizione a questa ricerca
unsubscribe-title = Annulla l’iscrizione
unsubscribe-what = Non riceverai più email per la ricerca che ti ha portato qui. La ricerca resta salvata.
unsubscribe-what-watch = Così interrompi le email per il prodotto che ti ha portato qui.
unsubscribe-button = Interrompi queste email
unsubscribe-done = Non riceverai più email per questa ricerca: { $search }.

## Watches

watch-title = Segui il prezzo
watch-log-in = Accedi per ricevere un’email quando scende
watch-target = Prezzo desiderato
watch-target-hint = Lascialo vuoto per sapere di ogni vero ribasso.
watch-shops = Dove
watch-at-shop = Su { $shop }
watch-in-country = In qualsiasi negozio: { $country }
watch-anywhere = In qualsiasi negozio
watch-only = Solo { $label }
watch-one-variant = Conta solo la taglia o il colore che hai scelto.
field-error-zero-target = Nessun prezzo scende a 0. Inserisci un importo più alto, o lascialo vuoto per sapere di ogni vero ribasso.
field-error-target-in-other-currency = Inserisci solo l’importo, nella valuta del prezzo di questo prodotto. Non facciamo conversioni.
watch-button = Segui questo prodotto
watch-saved = Stai seguendo questo prodotto.
watch-until = Ti scriviamo quando scende a { $target } o meno.
watch-any-fall = Ti scriviamo quando il prezzo scende davvero.
watch-met = È già al prezzo desiderato o meno. Ti scriviamo quando scende ancora, o ci torna dopo un aumento.
watch-silent = Le sue email sono disattivate.
watches-title = Prodotti seguiti
watches-empty = Non segui nessun prodotto. Puoi iniziare dalla pagina di un prodotto o di un’offerta.
watches-lowest = Il più basso: { $offer }
watches-withdrawn = Un prodotto che non mostriamo più
watches-done-stop_mail = Non riceverai più email per quel prodotto.
watches-done-resume_mail = Riceverai di nuovo email per quel prodotto.
watches-done-delete = Non segui più quel prodotto.
problem-too-many-watches = Puoi seguire { $most } prodotti. Eliminane uno per seguirne un altro.
