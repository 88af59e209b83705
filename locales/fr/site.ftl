## Every page

skip-to-content = Aller au contenu
nav-sections = Rubriques
nav-deals = Bons plans
nav-shops = Boutiques
nav-look-up = Vérifier un prix
nav-owners = Commerçants
nav-languages = Langue
login-link = Connexion
login-in-new-tab = Connectez-vous dans un nouvel onglet, puis renvoyez ce formulaire
account-link = Compte
settings-title = Paramètres
logout-button = Déconnexion
submit-title = Proposer une offre
own-deals-title = Vos offres
alerts-title = Vos alertes
dashboard-link = Modération
theme-light = Passer au thème clair
theme-dark = Passer au thème sombre
footer-operator = Édité par { $operator }
footer-crawler = Notre robot, et comment l’arrêter
imprint-title = Mentions légales
terms-title = Conditions d’utilisation
privacy-title = Politique de confidentialité
footer-notice = Signaler un contenu illicite
verdicts-link = Comment nous vérifions les remises
demo-notice = Démo : boutiques et prix passés inventés.
loading = Chargement…
not-found-title = Cette page n’existe pas
not-found-text = L’adresse comporte peut-être une erreur, ou la page a été retirée.

## Formats

price-with-sign = { $amount }{ "\u00A0" }{ $currency }
price-with-code = { $amount }{ "\u00A0" }{ $currency }
percent = { $number }{ "\u202F" }%
megabytes = { $number }{ "\u00A0" }Mo
list-and = { $first } et { $last }
duration-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
duration-minutes = { $count } minutes
duration-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
duration-days = { $count } jours
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-and-time = { $date } à { $time } UTC
month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }

## Refusals

problem-title = Impossible d’afficher cette page
problem-link-title = Ce lien ne fonctionne pas
problem-new-link = Demander un nouveau lien
problem-answer-title = C’était la réponse à un formulaire
problem-answer = Elle ne peut pas être rouverte, et son ouverture n’a rien modifié. Pour savoir où en est une demande, ouvrez sa page de suivi ou le lien de notre e-mail.
problem-invalid = Rien n’a été envoyé. Veuillez corriger les champs signalés.
problem-capped-domain = La limite quotidienne de demandes pour ce domaine est atteinte : celle-ci n’a pas été enregistrée.
problem-capped-email = La limite quotidienne de demandes pour cette adresse e-mail est atteinte : celle-ci n’a pas été enregistrée.
problem-capped-ip = La limite quotidienne de demandes depuis votre connexion est atteinte : celle-ci n’a pas été enregistrée.
problem-capped-way-on = Les liens déjà envoyés restent valables. Pour joindre quelqu’un, écrivez à { $contact }.
problem-wrong-login = L’adresse e-mail ou le mot de passe est incorrect.
problem-login-needed = Veuillez d’abord vous connecter.
problem-too-fast = Trop de tentatives en peu de temps. Patientez une minute, puis réessayez.
problem-unknown-link = Nous ne reconnaissons pas ce lien. Les messageries coupent parfois les liens longs : vérifiez que vous l’avez ouvert en entier.
problem-expired-link = Ce lien a expiré. Vous pouvez en demander un nouveau.
problem-bad-request = Nous n’avons pas pu interpréter cette requête. Rechargez la page, puis réessayez.
problem-too-large = C’est trop de données pour un seul envoi.
problem-forbidden = Vous n’avez pas le droit d’effectuer cette action.
problem-unavailable = Un problème est survenu de notre côté. Réessayez dans un instant.
problem-offline = Le site est injoignable. Vérifiez votre connexion, puis réessayez.

field-error-missing = Veuillez remplir ce champ.
field-error-too-long = Ce texte est trop long. La limite est de { $most } caractères.
field-error-not-a-web-address = Saisissez une adresse comme https://boutique.example/soldes, ou un chemin comme /soldes.
field-error-domain-empty = Saisissez le domaine de votre boutique, par exemple boutique.example.
field-error-domain-too-long = C’est trop long pour un domaine.
field-error-domain-several = Saisissez un seul domaine à la fois. Ses sous-domaines sont inclus.
field-error-domain-ip-address = Ceci est une adresse IP. Saisissez plutôt le domaine de la boutique.
field-error-domain-email-address = Ceci est une adresse e-mail. Ne saisissez ici que le domaine de la boutique.
field-error-domain-malformed = Cela ne ressemble pas à un domaine. Exemple attendu : boutique.example.
field-error-domain-public-suffix = De nombreux sites indépendants partagent cette terminaison. Saisissez le domaine complet de votre boutique.
field-error-email-empty = Saisissez votre adresse e-mail.
field-error-email-too-long = C’est trop long pour une adresse e-mail.
field-error-email-several = Saisissez une seule adresse e-mail.
field-error-email-malformed = Cela ne ressemble pas à une adresse e-mail. Exemple attendu : nom@boutique.example.
field-error-proves-nothing = Cette adresse ne prouve pas que le domaine est le vôtre. Utilisez-en une sur le domaine lui-même ou sur le domaine parent.
