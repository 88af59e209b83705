## Every mail

mail-signature = dealsforme è gestito da { $operator }. Puoi scrivere a una persona all’indirizzo { $contact }.
mail-privacy = Puoi opporti all’uso dei tuoi dati. Come farlo, e che cosa conserviamo: { $privacy }

## Links

mail-stop-link-subject = Conferma: fermare le richieste a { $domain }
mail-stop-link-why = Qualcuno ha indicato questo indirizzo e ci ha chiesto di non inviare più richieste a { $domain } e ai suoi sottodomini. Per confermare, apri il link e premi il pulsante nella pagina.
mail-stop-link-button = Apri la pagina di conferma
mail-stop-link-terms = Il link si può usare una sola volta, entro { $lifetime }. Se non l’hai chiesto tu, ignora questa email e non cambierà nulla.
mail-note-link-subject = Conferma la tua nota su { $domain }
mail-note-link-why = Qualcuno ha indicato questo indirizzo e ci ha inviato una nota su { $domain }. Per leggerla e dire se è tua, apri il link.
mail-record-link-subject = Che cosa conserviamo di { $domain }
mail-record-link-why = Qualcuno ha indicato questo indirizzo e ha chiesto di vedere che cosa conserviamo di { $domain }, con le richieste che il nostro crawler gli ha inviato negli ultimi { $period }.
mail-record-link-button = Guarda che cosa conserviamo
mail-record-link-terms = Il link vale { $lifetime } e non modifica nulla. Se non l’hai chiesto tu, ignora questa email.
join-link-title = Conferma la tua proposta per { $domain }
join-link-what = Qualcuno ha indicato questo indirizzo e ci ha proposto di leggere i prezzi di { $domain }. Per vedere la proposta e confermarla, apri il link.
correct-link-title = Conferma la tua domanda di correzione per { $domain }
correct-link-what = Qualcuno ha indicato questo indirizzo e ci ha chiesto di correggere un prezzo o un giudizio di { $domain }. Per leggere la domanda e confermarla, apri il link.

## Outcomes

mail-listed-subject = { $domain } è nella nostra lista di esclusione
mail-listed-what = D’ora in poi non inviamo più alcuna richiesta a { $domain } né ai suoi sottodomini: nessuna lettura programmata, nessuna verifica di link, nessuna richiesta di robots.txt.
mail-declined-subject = La tua domanda per { $domain } è stata respinta
mail-declined-what = Una persona ha esaminato la tua domanda di fermare il nostro crawler per { $domain } e non ha inserito il dominio nella lista di esclusione.
mail-declined-next = Se il dominio è tuo, ripeti la domanda da un suo indirizzo, oppure pubblica il record DNS che ti mostriamo dopo il modulo. Puoi anche rispondere a questa email.
mail-request-subject = La tua domanda per { $domain }
mail-unchanged-what = Una persona ha esaminato la tua domanda per { $domain } e non ha cambiato nulla in seguito a essa.
mail-answered-subject = La tua nota su { $domain }
mail-answered-what = Abbiamo letto la nota allegata alla domanda per { $domain }. Ecco la nostra risposta:
mail-answered-next = Se resta qualcosa da chiarire, rispondi a questa email.
mail-inquiry-number = Numero di riferimento: { $number }
mail-deal-not-shown = L’offerta non compare più sul nostro sito.

## For staff

mail-waiting-subject = Ci sono domande in attesa di risposta
mail-waiting-what =
    { $count ->
        [one] Una domanda attende una persona.
       *[other] { $count } domande attendono una persona.
    }
mail-waiting-button = Apri la coda
mail-sources-subject = Alcune fonti sono da controllare
mail-sources-what = Fonti da controllare: { $count }. Questa email arriva una volta al giorno finché ce n’è almeno una.
mail-sources-button = Vedile tutte
mail-test-subject = Email di prova da dealsforme
mail-test-what = Un amministratore ha chiesto questa email. Se la stai leggendo, la posta del sito funziona.

## Accounts

mail-signup-subject = Completa la registrazione a dealsforme
mail-signup-why = Qualcuno ha indicato questo indirizzo per registrarsi a dealsforme. L’account viene creato quando scegli una password.
mail-known-subject = Hai già un account dealsforme
mail-known-why = Qualcuno ha indicato questo indirizzo per registrarsi a dealsforme, ma l’account esiste già. Accedi come sempre oppure, se hai dimenticato la password, scegline una nuova.
mail-reset-subject = Reimposta la password di dealsforme
mail-reset-why = Qualcuno ha chiesto di reimpostare la password del tuo account dealsforme.
mail-password-button = Scegli una password
mail-password-terms = Il link si può usare una sola volta, entro { $lifetime }. Se non l’hai chiesto tu, ignora questa email e non cambierà nulla.
mail-deal-published-subject = La tua offerta è pubblicata
mail-deal-accepted-subject = La tua offerta ora è negli elenchi
mail-deal-refused-subject = La tua offerta è stata rifiutata
mail-deal-waiting-subject = La decisione sulla tua offerta è stata annullata
mail-deal-expired-subject = La tua offerta è stata segnata come scaduta
mail-deal-taken_down-subject = La tua offerta è stata rimossa
mail-deal-replaced-subject = La tua offerta è stata sostituita da un’altra
mail-change-accepted-subject = La tua modifica è stata accettata
mail-change-refused-subject = La tua modifica è stata rifiutata
mail-change-waiting-subject = La decisione sulla tua modifica è stata annullata
mail-ban-subject = Il tuo account dealsforme è stato escluso
mail-ban-what = Abbiamo escluso il tuo account. Le sessioni sono chiuse e non puoi più accedere. Ecco perché:
mail-ban-effects = I tuoi avvisi si interrompono. L’esclusione non rimuove le tue offerte; se ne rimuoviamo una, ricevi un’email a parte. Per avere una copia dei tuoi dati o farli cancellare, scrivi a { $contact }.
mail-ban-objection = Se pensi che l’esclusione sia un errore, scrivi a { $contact } da questo indirizzo. Una persona la riesaminerà.
mail-ban-lifted-subject = L’esclusione del tuo account dealsforme è revocata
mail-ban-lifted-what = Abbiamo revocato l’esclusione. Puoi accedere di nuovo con la tua password.
statement-scope = La decisione vale su tutto il sito e in ogni paese, e non ha scadenza.
statement-ground-terms = Si fonda sulle nostre condizioni d’uso, nella parte sulla moderazione.
statement-ground-false_price = Si fonda sulla regola delle nostre condizioni che vieta i prezzi che il negozio non pratica e le offerte che non sono uno sconto.
statement-ground-spam = Si fonda sulla regola delle nostre condizioni che vieta spam, pubblicità occulta e offerte che abbiamo già.
statement-ground-abuse = Si fonda sulla regola delle nostre condizioni che vieta i voti da più account e le segnalazioni consapevolmente false.
statement-ground-illegal = Si fonda sul fatto che riteniamo il contenuto illegale, per il motivo indicato sopra. Le nostre condizioni vietano i contenuti illegali.
statement-trigger-own_initiative = Abbiamo esaminato il caso di nostra iniziativa, non in seguito a una segnalazione.
statement-trigger-program = Abbiamo esaminato il caso perché un programma aveva trattenuto per un moderatore ciò che hai inviato, non in seguito a una segnalazione.
statement-trigger-report = Abbiamo esaminato il caso su richiesta di un membro o di un negozio.
statement-trigger-notice = Abbiamo esaminato il caso in seguito a una segnalazione di contenuto illegale.
statement-person = Ha deciso una persona, non un programma.
statement-replaced = In base alle nostre condizioni, un programma sceglie quale mostrare tra due offerte per lo stesso prodotto. Non hai violato alcuna regola.
statement-redress = Hai sei mesi di tempo ed è gratuito. Puoi anche rivolgerti a un giudice o presentare reclamo al coordinatore dei servizi digitali del tuo paese.
statement-terms = Le nostre condizioni: { $terms }

## A watched product

watch-mail-subject = Ora a { $price }: { $title }
watch-mail-reached = Un prodotto che segui ha raggiunto il prezzo che desideravi, { $target }.
watch-mail-fallen = Il prezzo di un prodotto che segui è sceso.
watch-mail-unsubscribe = Interrompi le email per questo prodotto
