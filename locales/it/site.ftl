## Every page

skip-to-content = Vai al contenuto
nav-sections = Sezioni
nav-deals = Offerte
nav-shops = Negozi
nav-look-up = Controlla un prezzo
nav-owners = Per i negozi
nav-languages = Lingua
login-link = Accedi
login-in-new-tab = Accedi in una nuova scheda, poi invia di nuovo questo modulo
account-link = Account
settings-title = Impostazioni
logout-button = Esci
submit-title = Proponi un’offerta
own-deals-title = Le tue offerte
alerts-title = I tuoi avvisi
dashboard-link = Moderazione
theme-light = Passa al tema chiaro
theme-dark = Passa al tema scuro
footer-operator = Gestito da { $operator }
footer-crawler = Il nostro crawler e come fermarlo
imprint-title = Note legali
terms-title = Condizioni d’uso
privacy-title = Informativa sulla privacy
footer-notice = Segnala contenuti illegali
verdicts-link = Come verifichiamo gli sconti
demo-notice = Demo: negozi e prezzi passati sono inventati.
loading = Caricamento…
not-found-title = Questa pagina non esiste
not-found-text = L’indirizzo potrebbe contenere un errore, oppure la pagina è stata rimossa.

## Formats

price-with-sign = { $amount }{ "\u00A0" }{ $currency }
price-with-code = { $amount }{ "\u00A0" }{ $currency }
percent = { $number }%
megabytes = { $number }{ "\u00A0" }MB
list-and = { $first } e { $last }
duration-seconds =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
duration-minutes = { $count } minuti
duration-hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
duration-days = { $count } giorni
date =
    { $day ->
        [1] 1º
       *[other] { $day }
    } { $month } { $year }
date-and-time = { $date }, ore { $time } UTC
month =
    { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }

## Refusals

problem-title = Impossibile mostrare questa pagina
problem-link-title = Questo link non funziona
problem-new-link = Chiedi un nuovo link
problem-answer-title = Questa era la risposta a un modulo
problem-answer = Non si può aprire una seconda volta, e aprirla non ha cambiato nulla. Per vedere a che punto è una domanda, apri la sua pagina di stato o il link nella nostra email.
problem-invalid = Non è stato inviato nulla. Correggi i campi segnalati.
problem-capped-domain = Per questo dominio è stato raggiunto il limite giornaliero di domande, quindi questa non è stata registrata.
problem-capped-email = Per questo indirizzo email è stato raggiunto il limite giornaliero di domande, quindi questa non è stata registrata.
problem-capped-ip = Dalla tua connessione è stato raggiunto il limite giornaliero di domande, quindi questa non è stata registrata.
problem-capped-way-on = I link che abbiamo già inviato restano validi. Per parlare con una persona, scrivi a { $contact }.
problem-wrong-login = L’indirizzo email o la password non sono corretti.
problem-login-needed = Prima devi accedere.
problem-too-fast = Troppi tentativi in poco tempo. Aspetta un minuto e riprova.
problem-unknown-link = Non riconosciamo questo link. A volte i programmi di posta spezzano i link lunghi: controlla di averlo aperto per intero.
problem-expired-link = Questo link è scaduto. Puoi chiederne uno nuovo.
problem-bad-request = Non siamo riusciti a interpretare la richiesta. Ricarica la pagina e riprova.
problem-too-large = Sono troppi dati per un solo invio.
problem-forbidden = Non hai il permesso di eseguire questa operazione.
problem-unavailable = Qualcosa non ha funzionato da parte nostra. Riprova tra poco.
problem-offline = Il sito non è raggiungibile. Controlla la connessione e riprova.

field-error-missing = Compila questo campo.
field-error-too-long = Il testo è troppo lungo. Il limite è di { $most } caratteri.
field-error-not-a-web-address = Inserisci un indirizzo come https://negozio.example/saldi, oppure un percorso come /saldi.
field-error-domain-empty = Inserisci il dominio del negozio, per esempio negozio.example.
field-error-domain-too-long = È troppo lungo per essere un dominio.
field-error-domain-several = Inserisci un dominio alla volta. I sottodomini sono compresi.
field-error-domain-ip-address = Questo è un indirizzo IP. Inserisci invece il dominio del negozio.
field-error-domain-email-address = Questo è un indirizzo email. Qui va solo il dominio del negozio.
field-error-domain-malformed = Non sembra un dominio. Dovrebbe essere simile a negozio.example.
field-error-domain-public-suffix = Questo suffisso è comune a molti siti indipendenti. Inserisci il dominio completo del tuo negozio.
field-error-email-empty = Inserisci il tuo indirizzo email.
field-error-email-too-long = È troppo lungo per essere un indirizzo email.
field-error-email-several = Inserisci un solo indirizzo email.
field-error-email-malformed = Non sembra un indirizzo email. Dovrebbe essere simile a nome@negozio.example.
field-error-proves-nothing = Questo indirizzo non dimostra che il dominio è tuo. Usane uno del dominio stesso o del dominio superiore.
