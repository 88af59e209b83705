## What an account stores

account-kept-ban = Se lo staff sospende l’account: da quando.
account-kept-link = Per ogni link che ti inviamo per scegliere la password: il tuo indirizzo, un hash irreversibile del link e la sua scadenza. Viene cancellato dopo l’uso o la scadenza.
account-kept-deal = Le offerte che proponi: ciò che hai scritto e quando, un’impronta dell’indirizzo per trovare i doppioni, il motivo dell’attesa e la decisione del moderatore. Un’offerta pubblicata non mostra mai chi l’ha proposta.
account-kept-vote = I tuoi voti. Un’offerta ne mostra solo la somma.
account-kept-report = Le tue segnalazioni di offerte: il motivo, la tua nota, quando le hai inviate e quando un moderatore le ha esaminate.
account-kept-search = Le tue ricerche salvate, con lingua e date; le offerte che ti abbiamo già inviato, per non ripeterle; e un hash irreversibile di ogni link di disiscrizione.
