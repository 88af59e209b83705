## The form that stops our requests

stop-domain = Domaine de votre boutique
stop-domain-hint = Les sous-domaines sont inclus. Vous pouvez coller l’adresse de n’importe quelle page.
stop-scope = S’il commence par www., prendre tout le domaine
scope-whole = Tout { $domain }
scope-typed = Seulement { $domain }
stop-email = Votre adresse e-mail
stop-email-hint = Une adresse sur ce domaine reçoit un lien. Avec toute autre adresse, une personne décide.
stop-note = Message (facultatif)
stop-note-hint = Une personne le lira. Précisez ici si les offres déjà publiées doivent aussi être retirées. { $most } caractères au plus.
stop-button = Arrêter les requêtes vers ma boutique
stop-already-listed = Nous ne lui envoyons aucune requête : vous n’avez rien d’autre à faire. Pour nous dire quelque chose, ajoutez un message et envoyez le formulaire.
state-listed = **{ $entry }** figure sur la liste d’exclusion depuis le { $since }.

## What will happen, said before sending

forecast-domain = Cela concerne **{ $domain }** et tous ses sous-domaines.
forecast-empty = Une fois les deux saisis, nous indiquons ici ce qui va se passer.
forecast-www = Cela ne concerne ni { $wider } ni ses autres sous-domaines.
forecast-link = **Vous recevrez un lien par e-mail.** Votre adresse prouve que le domaine est le vôtre.
forecast-provider = **Une personne décidera.** N’importe qui peut obtenir une adresse chez ce fournisseur de messagerie : elle ne prouve donc rien.
forecast-other-domain = **Une personne décidera.** Votre adresse n’est ni sur ce domaine ni sur le domaine parent.
forecast-note-link = **Vous recevrez un lien par e-mail,** pour confirmer que le message vient de vous.
forecast-note-person = **Une personne lira votre message.**

## The robots.txt tester

tester-file = Votre robots.txt
tester-file-hint = Collez le texte du fichier.
tester-address = Adresse à tester
tester-address-hint = Une adresse complète, ou un chemin comme /soldes.
tester-button = Tester
tester-allowed = Nous pouvons lire cette adresse.
tester-disallowed = Nous ne lirions pas cette adresse.
tester-listed = { $domain } est sur la liste d’exclusion : nous n’y demandons rien, quoi que dise robots.txt.
tester-not-listed = { $domain } n’est pas sur la liste d’exclusion.
tester-path = Chemin examiné
tester-group = Groupe appliqué
tester-no-group = Aucun : il n’y a donc pas de règle pour nous
tester-delay = Intervalle entre les requêtes
tester-delay-yours = Au moins { $seconds } s, comme le demande votre Crawl-delay
tester-delay-ours = Au moins { $seconds } s, notre propre minimum
tester-delay-too-long = Le Crawl-delay dépasse { $longest } : nous ne lirions pas du tout cet hôte
