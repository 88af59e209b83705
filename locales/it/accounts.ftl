## Logging in

login-title = Accedi
login-email = Indirizzo email
login-password = Password
login-button = Accedi
login-forgotten = Password dimenticata?
login-sign-up = Non hai un account? Registrati

## Asking for a link

signup-title = Registrati
signup-lead = Con un account puoi proporre offerte, votare e salvare le ricerche. Ti inviamo un link via email, poi scegli la password.
signup-sent = Stiamo inviando un link a { $email }. Aprilo entro { $lifetime }. Se non arriva, controlla la posta indesiderata.
signup-login = Hai già un account? Accedi
reset-title = Reimposta la password
reset-lead = Indica l’indirizzo del tuo account e ti inviamo un link per scegliere una nuova password.
reset-sent = Se esiste un account per { $email }, il link è in arrivo. Aprilo entro { $lifetime }.
reset-login = Torna all’accesso
link-button = Inviami il link
privacy-link = Che cosa conserviamo
problem-links-capped = Di recente sono stati chiesti diversi link per questo indirizzo. Usane uno già arrivato, oppure riprova tra un’ora.

## Choosing a password

password-new = Nuova password
password-hint = Almeno { $least } caratteri. Qualche parola senza nesso va benissimo.
choose-first-title = Scegli la password
choose-first-lead = Ancora un passo e l’account di { $email } è pronto.
choose-first-button = Crea il mio account
terms-accept = Accetto le condizioni d’uso.
terms-apply = Inviando un’offerta accetti le nostre condizioni d’uso.
choose-again-title = Scegli una nuova password
choose-again-lead = Sostituisce la password di { $email } e chiude le sessioni su tutti gli altri dispositivi.
choose-again-button = Salva la password
choose-done = La password è salvata e hai effettuato l’accesso.
field-error-too-short = Servono almeno { $least } caratteri.
field-error-wrong-password = La password non è corretta.

## Settings

settings-lead = Hai effettuato l’accesso come { $email }.
change-title = Password
change-current = Password attuale
change-button = Cambia la password
change-done = La password è stata cambiata e le sessioni sugli altri dispositivi sono chiuse.
export-title = I tuoi dati
export-lead = Un unico file JSON con account, offerte, verifiche dei link, voti, segnalazioni e ricerche salvate.
export-button = Scarica i miei dati
delete-title = Elimina l’account
delete-lead = L’eliminazione è immediata e definitiva. Le offerte già pubblicate restano, senza nulla che le colleghi a te.
delete-password = La tua password, per conferma
delete-button = Elimina per sempre il mio account
delete-done = Il tuo account è stato eliminato.
