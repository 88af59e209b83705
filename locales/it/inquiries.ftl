## A shop proposes a source

join-title = Proponi il tuo negozio
join-description = Fai leggere a dealsforme il catalogo o il feed di prodotti del tuo negozio.
join-lead = Se conosciamo i tuoi prezzi prima dei ribassi, possiamo mostrare che sono veri. Non costa nulla e puoi fermarci quando vuoi. Inviare il modulo non causa richieste al tuo negozio: prima decide il nostro staff.
join-url = Indirizzo del negozio o del feed
join-url-hint = La home page propone l’intero catalogo. Ogni altro indirizzo propone quel feed o elenco.
join-note = Nota (facoltativa)
join-note-hint = Per esempio le sezioni da escludere, o che preferisci inviare un file. Al massimo { $most } caratteri.
join-email-hint = Un indirizzo del dominio del negozio riceve un link di conferma. Con ogni altro, lo staff vede la proposta come non dimostrata.
join-button = Invia la proposta
join-confirm-title = Proporre { $domain }?
join-confirm-what = Premendo il pulsante invii questa proposta al nostro staff a nome di **{ $domain }**.
join-received-title = Abbiamo ricevuto la tua proposta per { $domain }
join-received-what = Il nostro staff la esaminerà e potrà leggere qualche pagina a mano per vedere come risulta. Ti invieremo la decisione per email.
join-accepted-title = La tua proposta per { $domain } è stata accolta
join-accepted-what = Il nostro staff l’ha approvata come fonte. Per dire che un ribasso è vero dobbiamo prima aver visto il prezzo precedente per qualche settimana.
join-declined-title = La tua proposta per { $domain } è stata respinta
join-declined-what = Una persona ha esaminato la proposta e non l’ha accolta.
join-while-listed = **{ $entry }** è nella lista di esclusione e una proposta non cambia questo fatto. Non vi leggiamo nulla, a meno che lo staff tolga la voce.

## A shop asks for a correction

correct-title = Chiedi una correzione
correct-description = Un negozio può chiedere a dealsforme di correggere un prezzo o un giudizio.
correct-lead = Se per il tuo negozio mostriamo un prezzo o un giudizio sbagliato, diccelo. Una persona confronta le tue parole con ciò che abbiamo letto, corregge gli errori di lettura e ti risponde.
correct-url = Indirizzo dell’offerta o del prodotto
correct-url-hint = La sua pagina su questo sito, o la pagina del prodotto nel tuo negozio.
correct-note = Che cosa c’è di sbagliato?
correct-note-hint = Indica il prezzo, le date e qual era il dato giusto. Il testo non viene pubblicato. Al massimo { $most } caratteri.
correct-email-hint = Un indirizzo del dominio del negozio riceve un link di conferma. Con ogni altro, lo staff vede la domanda come non dimostrata.
correct-button = Invia la domanda
correct-confirm-title = Chiedere questa correzione?
correct-confirm-what = Premendo il pulsante invii questa domanda al nostro staff a nome di **{ $domain }**. Se riguarda un’offerta, questa indicherà poi che il negozio ha chiesto un riesame.
correct-received-title = Abbiamo ricevuto la tua domanda di correzione
correct-received-what = Una persona la confronterà con i prezzi che abbiamo letto su **{ $domain }** e ti risponderà per email.
correct-is-public = Se riguarda un’offerta, fino ad allora questa indica che il negozio ha chiesto un riesame.
correct-accepted-title = Abbiamo fatto una correzione per { $domain }
correct-accepted-what = Una persona ha esaminato la tua domanda e ha modificato ciò che mostriamo.
correct-declined-title = Abbiamo mantenuto i prezzi letti su { $domain }
correct-declined-what = Una persona ha confrontato la tua domanda con ciò che abbiamo letto e non ha modificato nulla.

## On a deal's page

review-open = Il negozio ha chiesto un riesame di questa offerta in data { $asked }. Ce ne stiamo occupando.
review-corrected = Su domanda del negozio abbiamo riesaminato questa offerta e l’abbiamo corretta in data { $decided }.
review-kept = Su domanda del negozio abbiamo riesaminato questa offerta e ne abbiamo confermato i prezzi in data { $decided }.
review-ask = È il tuo negozio? Chiedi una correzione

## Anybody reports illegal content

notice-title = Segnala contenuti illegali
notice-description = Segnalaci un contenuto di questo sito che ritieni illegale. Non serve un account.
notice-url = Indirizzo del contenuto
notice-url-hint = La pagina esatta su questo sito. Se ce ne sono altre, indicale nella spiegazione.
notice-note = Perché è illegale?
notice-note-hint = Indica a quale parte ti riferisci e, se puoi, quale legge o diritto viola. Al massimo { $most } caratteri.
notice-about-abuse = Riguarda abusi o sfruttamento sessuale di minori. In tal caso posso lasciare vuoti nome e indirizzo.
notice-name = Il tuo nome o quello della tua organizzazione
notice-email-hint = Lì ti confermiamo la ricezione e ti inviamo la decisione.
notice-good-faith = Ritengo in buona fede che quanto dichiaro qui sia esatto e completo.
notice-button = Invia la segnalazione
notice-for-shops = Un prezzo sbagliato del tuo negozio? Chiedi una correzione
notice-received-title = Abbiamo ricevuto la tua segnalazione
notice-received-what = Una persona esaminerà il contenuto segnalato come illegale e deciderà. Nessun programma decide al suo posto.
notice-accepted-title = Siamo intervenuti sulla tua segnalazione
notice-accepted-what = Una persona ha esaminato il contenuto e lo ha rimosso o modificato. Non sono stati usati strumenti automatizzati.
notice-declined-title = Non abbiamo accolto la tua segnalazione
notice-declined-what = Una persona ha esaminato il contenuto e non lo ha ritenuto illegale. Non sono stati usati strumenti automatizzati.
notice-redress = Per contestare la decisione scrivi a { $contact }: una persona la riesaminerà. Puoi anche rivolgerti a un giudice o presentare reclamo al coordinatore dei servizi digitali del tuo paese.

## For several of those

inquiry-unproved = Il tuo indirizzo non dimostra **{ $domain }**, quindi lo staff non può considerarla parola del negozio. Puoi inviarla di nuovo da un indirizzo del dominio o aggiungere il record qui sotto.
inquiry-object = Se non sei d’accordo o resta qualcosa in sospeso, scrivi a { $contact }.
inquiry-not-yours = Se queste non sono parole tue, chiudi la pagina e non succederà nulla.
field-error-no_deal_here = Non conosciamo offerte né prodotti a questo indirizzo. Aprine la pagina su questo sito e copia quell’indirizzo.
field-error-not_our_page = Questa non è una pagina di questo sito. Possiamo intervenire solo su ciò che mostriamo noi.
field-error-no_content = Incolla una pagina o un feed, oppure scegli un file non vuoto.
field-error-unticked = Per continuare, spunta questa casella.

## The preview of a page

preview-title = Guarda come leggeremmo una pagina
preview-lead = Incolla o carica una pagina o un feed di prodotti e guarda che cosa vi trova il codice del nostro crawler, e perché. Non viene scaricato né conservato nulla.
preview-url = L’indirizzo da cui proviene
preview-url-hint = Ci serve per completare i link e non lo richiediamo.
preview-content = Il codice della pagina o il testo del feed
preview-file = Oppure un file
preview-limits = HTML, XML, JSON o CSV, anche in .gz, fino a { $most }. Come il crawler, leggiamo i primi { $read }. Al massimo { $rate } prove al minuto.
preview-button = Mostra che cosa leggereste
preview-done = Ecco che cosa leggeremmo. Non ne abbiamo conservato nulla.

## The operator's pages, for search engines

imprint-description = Chi gestisce questo sito e come contattarlo.
terms-description = Le regole per gli iscritti e come moderiamo e ordiniamo le offerte.
privacy-description = Che cosa conserviamo delle persone, su quale base giuridica, e i tuoi diritti.
