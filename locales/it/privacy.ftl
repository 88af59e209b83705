## What an account stores

account-kept-ban = Se lo staff sospende l’account: da quando.
account-kept-link = Per ogni link che ti inviamo per scegliere la password: il tuo indirizzo, la pagina a cui volevi arrivare, un hash irreversibile del link e la sua scadenza. Viene cancellato dopo l’uso o la scadenza.
account-kept-deal = Le offerte che proponi e le tue modifiche: ciò che hai scritto e quando, un’impronta dell’indirizzo per trovare i doppioni, il motivo dell’attesa e la decisione del moderatore, e se te l’abbiamo comunicata per email. Un’offerta pubblicata non mostra mai chi l’ha proposta.
account-kept-vote = I tuoi voti. Un’offerta ne mostra solo la somma.
account-kept-report = Le tue segnalazioni di offerte: il motivo, la tua nota, quando le hai inviate e quando un moderatore le ha esaminate.
account-kept-search = Le tue ricerche salvate, con lingua e date; le offerte che ti abbiamo già inviato, con prezzo e data, per non ripetere un’offerta allo stesso prezzo; e un hash irreversibile di ogni link di disiscrizione.
account-kept-watch = I prodotti che segui: il prezzo desiderato, il prezzo con cui confrontiamo, la lingua, da quando, se le email sono attive, e un hash irreversibile di ogni link di disiscrizione. Seguire un prodotto non invia richieste al negozio.
account-kept-account = Il tuo indirizzo email, un hash della password (Argon2id), il ruolo, la lingua e la data di registrazione.
account-kept-login = Per ogni sessione di accesso, un hash irreversibile del cookie e la scadenza. Una sessione dura { $session-lifetime } e non contiene né il tuo indirizzo IP né il browser.
account-kept-check = I link che ci fai verificare: l’indirizzo, l’ora, se ha risposto, il codice di stato e dove ha portato. Una verifica che non ha portato a un’offerta viene cancellata dopo { $link-check-record }.

## The notice

privacy-title = Informativa sulla privacy
privacy-link = Che cosa conserviamo
privacy-lead = Puoi leggere tutte le offerte senza un account. Qui trovi che cosa conserviamo se ne crei uno, chi lo vede e come riprendertelo.
privacy-kept-title = Che cosa contiene un account
privacy-kept-intro = Usiamo questi dati solo per far funzionare il tuo account e moderare il sito. Se non è indicata una durata, restano finché non elimini l’account.
privacy-others-title = Chi altro li vede
privacy-staff = Il nostro staff vede il tuo indirizzo, le offerte e le segnalazioni che invii. Le sue decisioni finiscono in un registro.
privacy-shops = La verifica di un link parte dal nostro server: il negozio vede l’indirizzo che hai indicato, non chi lo ha indicato. Le immagini delle offerte arrivano dai negozi, che quindi vedono il tuo indirizzo IP ma non la pagina in cui ti trovi.
privacy-mail = Un’email per te resta nella nostra coda, con il tuo indirizzo, finché il server di posta non la prende in carico, e al massimo per { $mail-patience }. Se non può essere consegnata, il nostro staff vede l’indirizzo e il motivo per { $undelivered-record }.
privacy-cookies = Un cookie mantiene l’accesso e un altro ricorda il tema, se ne scegli uno. Non ci sono strumenti di tracciamento. Per frenare gli abusi contiamo i tentativi per indirizzo IP, solo in memoria.
privacy-rights-title = Riprenderti i tuoi dati
privacy-export = Dalle impostazioni puoi **scaricare** i tuoi dati in un unico file.
privacy-delete = Da lì puoi anche **eliminare** l’account, con effetto immediato. Restano le offerte pubblicate e le verifiche dei link, non più collegate a te, e il registro dello staff. Tutto il resto dell’elenco qui sopra viene cancellato.
privacy-owners = Che cosa conserviamo dei negozi e dei loro titolari
