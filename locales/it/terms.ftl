## The imprint

imprint-name = Gestore
imprint-address = Indirizzo postale
imprint-email = Email
imprint-phone = Telefono
imprint-register = Registro
imprint-vat = Partita IVA
imprint-contact = Quell’indirizzo email è il nostro punto di contatto per gli utenti e per le autorità ai sensi degli articoli 11 e 12 del regolamento sui servizi digitali. Lo legge una persona. Puoi scrivere in italiano, inglese, spagnolo o francese.

## Above the notice form

notice-lead = Chiunque può segnalarci un contenuto di questo sito che ritiene illegale, ai sensi dell’articolo 16 del regolamento sui servizi digitali. Non serve un account.
notice-how = Confermiamo la ricezione, una persona decide e ti comunichiamo la decisione e come contestarla. Nell’arco di { $cap-window } accettiamo { $cap-email } segnalazioni da un indirizzo email e { $cap-ip } da un indirizzo IP; per altre, scrivi a { $contact }. Se qualcuno è in pericolo, chiama la polizia.

## The terms

terms-lead = Queste condizioni valgono tra te e **{ $controller }** quando crei un account. Ultima modifica: { $terms-date }.
terms-service-title = Che cos’è questo sito
terms-service = Elenchiamo sconti che leggiamo dai negozi o che ci inviano gli iscritti. Il sito è gratuito. Non vendiamo nulla: acquisti dal negozio, alle sue condizioni.
terms-prices = Un prezzo è l’ultimo visto da noi o da un iscritto e può essere cambiato o essere stato letto male. Controllalo nel negozio. Un giudizio dice che cosa risulta dai nostri dati, mai che un negozio abbia agito in modo illecito.
terms-account-title = Il tuo account
terms-account = Devi avere almeno 16 anni. Tieni un solo account e non rivelarne la password. Puoi eliminarlo in ogni momento dalle impostazioni, ponendo fine a questo contratto.
terms-licence = Ci consenti di mostrare gratuitamente le offerte che invii su questo sito e nei suoi feed, email e API, e di correggerle. Le offerte pubblicate restano dopo che te ne vai, senza nulla che le colleghi a te.
terms-rules-title = Che cosa non è consentito
terms-rules = Puoi inviare fino a { $deals-per-day } offerte al giorno. Non sono consentiti:
terms-rule-legal = Contenuti illegali, come merci contraffatte o vietate, truffe, minacce, o testi e dati che violano i diritti altrui.
terms-rule-true = Prezzi che il negozio non pratica e offerte che non sono uno sconto.
terms-rule-spam = Spam, pubblicità occulta e offerte che abbiamo già.
terms-rule-votes = Voti da più account e segnalazioni che sai essere false.
terms-moderation-title = Come moderiamo
terms-automatic = **Un programma** verifica che il link di un’offerta risponda, respinge i doppioni e le offerte dei negozi rimossi e chiude le offerte scadute. Trattiene un’offerta per un moderatore quando c’è un dubbio, per esempio un link che non funziona, uno sconto molto alto o un negozio che ci ha chiesto di non inviare richieste. Tra due offerte per lo stesso prodotto sceglie quella da mostrare.
terms-people = **Sono persone** a decidere sulle offerte trattenute e sulle segnalazioni. Non leggiamo ogni offerta prima della pubblicazione. Teniamo conto dei diritti di tutti gli interessati e non facciamo più del necessario.
terms-measures = Possono correggere, unire, chiudere o rimuovere un’offerta, togliere le offerte di un negozio su sua domanda ed escludere un account che viola queste regole in modo grave o ripetuto. L’esclusione dura finché non la revochiamo e non rimuove le offerte dell’account.
terms-notices = **Chiunque** può segnalare contenuti illegali, senza account, e viene informato della decisione.
terms-objecting-title = Motivazioni e come opporsi
terms-reasons = Se rifiutiamo o rimuoviamo una tua offerta, o escludiamo il tuo account, ti scriviamo che cosa abbiamo fatto e perché: i fatti, il fondamento in queste condizioni o nella legge, se c’è stata una segnalazione e se è intervenuto un programma.
terms-objecting = Per opporti, scrivi a **{ $contact }** entro sei mesi. È gratuito, una persona riesamina il caso e annulliamo la decisione se era sbagliata. Puoi anche rivolgerti a un giudice o presentare reclamo al coordinatore dei servizi digitali del tuo paese.
terms-ranking-title = Come ordiniamo le offerte
terms-rank-groups = **Conta soprattutto il nostro giudizio.** Nell’ordine predefinito vengono prima i ribassi veri, poi quelli che non possiamo verificare, poi quelli lievi e per ultimi quelli smentiti dai nostri dati.
terms-rank-within = In ogni gruppo un’offerta sta più in alto se è più recente, ha più voti, fa risparmiare di più e ha un’immagine. Alterniamo i negozi e riserviamo dei posti alle offerte degli iscritti.
terms-rank-others = Puoi scegliere un altro ordine e filtrare ogni elenco. Una ricerca pesa anche la corrispondenza delle parole. Nessun pagamento influisce sull’ordine, che non è personalizzato, a parte il paese scelto.
terms-changes-title = Modifiche e diritti di legge
terms-changes = Informiamo gli iscritti di ogni modifica significativa di queste condizioni prima che si applichi. Se non la accetti, puoi eliminare l’account.
terms-law = Nulla di quanto scritto qui ti priva dei diritti che la legge del tuo paese ti riconosce come consumatore.
