## The dashboard's frame. Its views are worded on the server, from moderation.ftl

dashboard-needs-script = Senza JavaScript puoi leggere questa pagina, ma i pulsanti non funzionano.
dashboard-working = Un momento…
dashboard-save-first = Le impostazioni qui sotto sono cambiate. Prima salvale o scartale.
dashboard-discard = Scarta le modifiche
dashboard-preview = Anteprima
dashboard-new-rows = Nuove righe: { $count }
dashboard-update-list = Aggiorna l’elenco
dashboard-search = Cerca
dashboard-cancel = Annulla
dashboard-close = Chiudi il messaggio
dashboard-tick-all = Tutte in questa pagina
dashboard-ticked = Selezionate: { $count }
dashboard-keys = Tasti: J e K per spostarti, la lettera di un pulsante per premerlo, Ctrl+Invio per confermare, X per selezionare, / per cercare.

## The first admin

setup-title = Crea il primo amministratore
setup-lead = Questo link vale una sola volta. A ogni avvio senza un amministratore, il sito ne stampa uno nuovo.
setup-button = Crea l’account

## Refusals

action-error-overtaken = Nessuna modifica: qualcuno se n’è già occupato.
action-error-stale = Non è stato modificato nulla. { $changes }
action-error-own-account = Solo un altro amministratore può farlo sul tuo account.
action-error-row = Non è stato importato nulla. Riga { $row } («{ $cell }»): { $field_error }
action-error-which-column = Non è stato importato nulla. Quale colonna contiene i negozi, «{ $one }» o «{ $other }»? Intitolala «domain», oppure «url» per le fonti.
action-error-mail = L’email non è partita: { $reason }
field-error-staff-schedule = Il calendario richiede cinque campi cron, ad esempio 0 6 * * *.
field-error-staff-never_due = Il calendario indica una data che non arriva mai.
field-error-staff-time_zone = Il fuso orario deve essere un nome come Europe/Rome, oppure UTC.
field-error-staff-language_tag = La lingua deve essere un codice come it o pt-BR.
field-error-staff-country = Il paese dev’essere un codice di due lettere, come IT.
field-error-staff-selector = Non è un selettore CSS utilizzabile.
field-error-staff-known_source = Un’altra fonte ha già questo indirizzo.
field-error-staff-unknown_deal = Nessuna offerta letta da una fonte ha questo numero. L’offerta di un utente non si può unire.
field-error-staff-same_deal = È questa stessa offerta, o vi è già stata unita.
field-error-staff-other_shop = Quell’offerta non è stata letta da questo negozio.
field-error-staff-file_too_large = Il limite è 10 MB. La riga di comando accetta file più grandi.
field-error-staff-file_changed = Il file è stato modificato o spostato. Sceglilo di nuovo.
field-error-staff-too_many_rows = Il limite è 50.000 righe. Dividi il file.
field-error-staff-not_text = È una cartella di lavoro o un altro file binario. Salvalo come CSV.
field-error-staff-endless_row = Apre delle virgolette che non vengono mai chiuse, oppure supera 1 MB.
field-error-staff-undecodable = Contiene byte che non sono testo nella codifica del file. Salva il file come «CSV UTF-8».
field-error-staff-no_rows = Non c’è nulla da importare. Scegli un file o incolla un elenco.
field-error-staff-extra_cells = Questa cella non ha intestazione. Aggiungi una riga di intestazione, o metti tra virgolette gli indirizzi che contengono una virgola.
field-error-staff-several_domains = La riga ha un secondo dominio tra le altre celle. Intitola «dominio» la colonna giusta.
field-error-staff-section = Questa sezione non si può escludere: contiene l’indirizzo della fonte, oppure ne sono già escluse troppe.
field-error-staff-feed_too_large = Il file supera i 4 GB. Comprimilo con gzip.
field-error-staff-invalid_feed = Il file è stato rifiutato. Non è stato caricato nulla e nessuna offerta è terminata.
field-error-staff-upload_broken = L’invio si è interrotto. Invia di nuovo il file.
field-error-staff-load_under_way = In questa fonte è in corso il caricamento di un altro file.
field-error-staff-not_approved = Approva prima la fonte. Fino ad allora un file si può solo controllare.
field-error-staff-barred_shop = Il negozio del file è nella lista di esclusione, oppure le sue offerte sono state rimosse.
field-error-staff-still_listed = Il dominio è nella lista di esclusione. Togli prima quella voce, indicandone il motivo.
