## Saved searches

searches-title = Ricerche salvate
searches-lead = Quando nuove offerte corrispondono a una ricerca salvata, te le inviamo per email: al massimo una volta ogni { $period } per ricerca, e mai due volte la stessa offerta.
searches-empty = Non hai ancora salvato nessuna ricerca. Cerca tra le offerte e scegli «Salva questa ricerca».
searches-save = Salva questa ricerca
searches-log-in = Accedi per salvare la ricerca
searches-mails = Email attive
searches-silent = Email disattivate
searches-stop_mail = Disattiva le email
searches-resume_mail = Attiva le email
searches-delete = Elimina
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
digest-manage = Gestisci le tue ricerche salvate
digest-unsubscribe = Annulla l’iscrizione a questa ricerca
unsubscribe-title = Annulla l’iscrizione
unsubscribe-what = Non riceverai più email per la ricerca che ti ha portato qui. La ricerca resta salvata.
unsubscribe-button = Interrompi queste email
unsubscribe-done = Non riceverai più email per questa ricerca: { $search }.
