## How a request stands

request-status-press-title = Consultez votre messagerie
request-status-press-what = Ouvrez-le et appuyez sur le bouton pour arrêter nos requêtes vers **{ $domain }**.
request-status-note-link-what = Ouvrez-le et appuyez sur le bouton pour confirmer que le message au sujet de **{ $domain }** vient de vous.
request-status-record-what = Il montre ce que nous conservons sur **{ $domain }** ainsi que nos requêtes, et n’arrête rien.
request-status-inquiry-what = Ouvrez-le et appuyez sur le bouton pour confirmer que la demande concernant **{ $domain }** est la vôtre. Notre équipe ne la verra qu’ensuite.
request-status-link-next = Le lien est valable { $lifetime }. Si vous ne recevez rien, regardez dans vos courriers indésirables ou écrivez à { $contact }.
request-status-undeliverable-title = Le lien ne vous est pas parvenu
request-status-undeliverable-next = Vérifiez l’adresse et renvoyez le formulaire, ou écrivez à { $contact }.
request-status-undeliverable-person = En attendant, une personne examinera cette demande pour **{ $domain }**. Conservez l’adresse de cette page pour en connaître l’issue.
request-status-expired-title = Le lien a expiré
request-status-expired-what = Le lien pour **{ $domain }** était valable { $lifetime }.
request-status-expired-next = Renvoyez le formulaire pour en recevoir un nouveau.
request-status-person-title = Une personne va décider
request-status-person-what = Nous avons bien reçu votre demande pour **{ $domain }**. Un lien envoyé à votre adresse ne peut pas prouver que le domaine est le vôtre : l’un de nous va donc l’examiner.
request-status-person-next = Nous enverrons la décision à **{ $email }**. Conservez l’adresse de cette page pour suivre votre demande.
request-status-note-title = Une personne va lire votre message
request-status-note-what = Nous avons bien reçu votre message au sujet de **{ $domain }**.
request-status-note-next = Toute réponse sera envoyée à **{ $email }**.
request-status-listed-title = Nos requêtes sont arrêtées
request-status-partial-title = Nos requêtes vers { $entry } sont arrêtées
request-status-listed-next = Pour annuler l’exclusion, écrivez à { $contact }.
request-status-declined-title = La demande a été refusée
request-status-declined-what = Une personne a examiné la demande pour **{ $domain }** et n’a pas inscrit le domaine sur la liste.
request-status-declined-next = Vous pouvez refaire la demande depuis une adresse du domaine, ce qui ne nécessite l’accord de personne, ou écrire à { $contact }.
request-status-lifted-title = Le domaine n’est plus sur la liste
request-status-lifted-what = **{ $domain }** figurait sur la liste d’exclusion ; notre équipe l’en a retiré depuis.
request-status-lifted-next = Pour arrêter de nouveau nos requêtes, envoyez une nouvelle demande. Pour connaître le motif, écrivez à { $contact }.
request-status-ask-again = Revenir au formulaire
request-status-stop-parent = Arrêter aussi les requêtes vers { $domain }
state-stopped = Nous n’envoyons plus rien à ce domaine ni à ses sous-domaines.
state-covered = Cette inscription couvre { $domain } : nous n’envoyons donc rien à ce domaine ni à ses sous-domaines.
state-parent-unlisted = **{ $parent } ne figure pas sur la liste.** Nos requêtes vers ce domaine peuvent continuer, comme celles vers ses autres sous-domaines non inscrits.
state-unlisted = Pour l’instant, { $domain } ne figure pas sur la liste d’exclusion : nos requêtes peuvent donc continuer.
state-deals-taken-down = Les offres de { $domain } ont été retirées, et nous n’en publions pas de nouvelles.
state-deals-shown =
    { $count ->
        [one] Notre site affiche une offre de { $domain }.
       *[other] Notre site affiche { $deals } offres de { $domain }.
    } La liste d’exclusion n’en retire aucune ; pour cela, écrivez à { $contact }.
state-deals-none = Nous n’affichons aucune offre en cours de { $domain }. Pour faire retirer les pages d’éventuelles offres passées, écrivez à { $contact }.
state-deals-note-waits = Offres en cours de { $domain } sur notre site : { $deals }. La liste d’exclusion n’en retire aucune. **La note attend notre équipe.** Si elle demande le retrait d’offres, inutile de nous réécrire.
state-link-queued = Un lien est en route vers **{ $email }**.
state-link-sent = Nous avons envoyé un lien à **{ $email }**.
state-link-delayed = Notre e-mail à **{ $email }** a du retard. Votre demande est enregistrée, et nous continuons d’essayer d’envoyer le lien.
state-reply-delayed = Notre e-mail à ce sujet pour **{ $email }** a du retard, et nous continuons d’essayer de l’envoyer.
state-mail-bounced = Notre e-mail n’a pas pu être remis : l’adresse **{ $email }** a été refusée.
state-mail-given-up = Notre e-mail à **{ $email }** n’a pas pu être remis, et nous avons cessé d’essayer.
txt-title = Montrez que le domaine est le vôtre
txt-how = C’est facultatif. Si vous pouvez modifier le DNS du domaine, ajoutez cet enregistrement. La personne qui décide verra qu’il est présent.
txt-type = Type
txt-name = Nom
txt-value = Valeur
txt-tip = Beaucoup d’interfaces ajoutent elles-mêmes le domaine à la fin du nom ; dans ce cas, ne le saisissez pas. Vous pourrez supprimer l’enregistrement après notre réponse.

## The page with one button

confirm-title = Arrêter les requêtes vers { $domain } ?
confirm-what = En appuyant sur le bouton, vous inscrivez **{ $domain }** et tous ses sous-domaines sur notre liste d’exclusion. L’effet est immédiat, dès la requête suivante.
confirm-choice-what = En appuyant sur le bouton, vous inscrivez le domaine choisi ici et tous ses sous-domaines sur notre liste d’exclusion. L’effet est immédiat, dès la requête suivante.
confirm-scope = Quelles requêtes faut-il arrêter ?
confirm-note-title = Ce message au sujet de { $domain } vient-il de vous ?
confirm-own-title = Confirmer votre demande pour { $domain } ?
confirm-listed-what = Nos requêtes vers **{ $domain }** sont déjà arrêtées. En appuyant sur le bouton, vous confirmez que cette demande vient de vous.
confirm-note = Ce message accompagnait la demande. Notre équipe le lira comme venant de vous :
confirm-disown = Je n’ai pas écrit ce message
confirm-button = Arrêter les requêtes
confirm-listed-button = Confirmer

## The record of our requests

record-ask-title = Voir ce que nous conservons sur votre boutique
record-ask-lead = Nous vous envoyons par e-mail un lien vers les sources, les produits et les offres de votre boutique, et vers toutes les requêtes adressées à votre domaine depuis { $period }. Aucun compte n’est nécessaire, et le domaine n’est pas inscrit sur la liste d’exclusion.
record-ask-email-hint = Elle doit être sur ce domaine ou sur le domaine parent.
record-ask-button = M’envoyer le lien
record-ask-kept = Ce que nous conservons quand vous envoyez ce formulaire
record-page-title = Ce que nous conservons sur { $domain }
record-requests = Nos requêtes
record-lead = Toutes les requêtes depuis { $period }, sous-domaines compris, de la plus récente à la plus ancienne. Une requête à notre nom qui ne figure pas ici ne vient pas de ce site. Nous ne gardons pas les paramètres des liens vérifiés : « ?… » les remplace.
record-empty = Nous n’avons envoyé aucune requête à ce domaine pendant cette période.
record-time = Heure
record-address = Adresse
record-reason = Motif
record-outcome = Résultat
record-older = Requêtes plus anciennes
record-newest = Requêtes les plus récentes
record-csv = Tout télécharger en CSV
record-stop = Arrêter nos requêtes vers ce domaine
request-reason-source = Lecture planifiée
request-reason-by_hand = Lecture lancée par l’équipe
request-reason-robots = Consultation de robots.txt
request-reason-link_check = Vérification d’un lien
request-outcome-answered = Statut { $status }
request-outcome-timed_out = Délai dépassé
request-outcome-network_error = Échec de la connexion
request-outcome-unknown = Inconnu
