## The form

submit-lead = Vous avez trouvé un bon prix ? Dites-nous où. Un modérateur examine votre première offre avant sa publication.
submit-url = Adresse
submit-url-hint = La page du produit dans la boutique. Nous la demandons une fois, pour voir si elle répond.
submit-deal-title = Titre
submit-price = Prix
submit-previous-price = Ancien prix (facultatif)
submit-currency = Devise
submit-voucher = Code promo (facultatif)
submit-ends = Dernier jour (facultatif)
submit-ends-hint = Par exemple 31/01/2027. L’offre prend fin avec ce jour, en UTC.
submit-conditions = Conditions (facultatif)
submit-conditions-hint = Une courte note, comme « nouveaux clients seulement ».
submit-button = Envoyer l’offre
edit-title = Modifier votre offre
edit-lead = Pour changer l’adresse, retirez l’offre et proposez-la à nouveau.
edit-lead-published = La modification est examinée comme une nouvelle offre. D’ici là, l’offre reste telle quelle sur le site.
edit-button = Envoyer la modification
terms-voucher = Code promo
terms-copy = Copier
terms-copied = Copié
terms-ends = Dernier jour
terms-conditions = Conditions

## The link check

check-button = Vérifier le lien
check-waiting = En attente du tour de la boutique…
check-asking = Nous interrogeons la boutique…
check-redirected = Redirection. Nous suivons le lien…
check-retrying = La boutique est occupée. Nouvel essai dans { $seconds }{ "\u00A0" }s…
check-responds = Le lien répond.
check-front_page = Le lien mène à l’accueil de la boutique, pas à un produit.
check-other_site = Le lien mène à un autre site, qui répond.
check-gone = D’après la boutique, cette page n’existe plus.
check-refuses_bots = La boutique refuse les robots : impossible de savoir si le lien fonctionne.
check-no_answer = Nous n’avons reçu aucune réponse exploitable.
check-opted_out = Cette boutique a demandé à ne plus recevoir nos requêtes : nous ne l’avons pas interrogée.
check-not_checked = Le lien n’a pas pu être vérifié.
check-facts = Statut { $status } pour { $url }
check-made = Vérifié le { $time }
duplicate-published = Cette offre est déjà sur le site :
duplicate-lower = Si un membre l’a proposée et que vous avez trouvé un prix plus bas, envoyez-le : il mettra l’offre à jour.
duplicate-own = Vous avez déjà proposé cette offre.
duplicate-see = Voir où elle en est
duplicate-waiting = Nous avons déjà cette offre : elle attend un modérateur.

## A member’s own deals

own-deals-empty = Vous n’avez pas encore proposé d’offre.
own-deals-older = Offres plus anciennes
stage-checking = En cours de vérification
stage-waiting = En attente d’un modérateur
stage-published = Publiée
stage-refused = Refusée
stage-expired = Expirée
stage-taken-down = Retirée
stage-withdrawn = Retirée par vous
status-check = Vérification du lien
status-deal = L’offre
status-previous-price = Ancien prix
status-sent = Envoyée
status-another = Proposer une autre offre
status-checking = Merci. Nous vérifions le lien, et continuerons même si vous quittez cette page.
status-reload = Actualiser pour voir le résultat
status-waiting = Un modérateur examinera cette offre.
status-published = Merci. Cette offre est désormais visible de tous.
status-see = La voir sur le site
status-refused = Un modérateur a refusé cette offre.
status-expired = Cette offre est terminée et ne figure pas dans les listes.
status-taken-down = La boutique nous a demandé de ne pas afficher ses offres.
status-withdrawn = Vous avez retiré cette offre.
status-change = Modification d’une offre publiée
status-typed-url = Adresse que vous avez saisie
status-edit = Modifier
status-withdraw = Retirer
hold-shop_taken_down = La boutique nous a demandé de ne pas afficher ses offres : celle-ci reste masquée tant que cette demande vaut.
hold-shop_listed = Cette boutique figure sur notre liste d’exclusion : un modérateur décidera.
hold-duplicate = Le lien mène à un produit que nous avons déjà : un modérateur décidera.
hold-refused_before = Une offre pour ce produit a été refusée récemment : un modérateur décidera.
hold-left_domain = Le lien nous a menés à un autre site : un modérateur examinera les deux adresses.
hold-front_page = Le lien nous a menés à l’accueil de la boutique et non à un produit : un modérateur l’essaiera.
hold-link_unconfirmed = Nous n’avons pas pu confirmer que le lien fonctionne : un modérateur l’essaiera.
hold-implausible_discount = La réduction est si forte qu’un modérateur l’examinera d’abord.
hold-new_member = Merci. Un modérateur examine les offres des nouveaux membres. Dès qu’une des vôtres sera acceptée, les suivantes paraîtront en général aussitôt.

## Refusals

problem-duplicate = Nous avons déjà cette offre : elle n’a pas été renvoyée.
problem-checks-capped = Vous avez épuisé vos vérifications du jour. Vous pouvez tout de même envoyer l’offre : un modérateur l’examinera.
problem-shop-checks-capped = Cette boutique a déjà reçu assez de vérifications de notre part aujourd’hui. Vous pouvez tout de même envoyer l’offre : un modérateur l’examinera.
problem-submissions-capped = Vous avez atteint le nombre d’offres qu’un compte peut proposer en un jour. Envoyez celle-ci demain.
problem-deal-gone = Cette offre n’est plus sur le site.
problem-deal-closed = Cette offre a déjà été traitée ou est terminée : ce n’est plus possible.
problem-spent-link = Ce lien a expiré ou a déjà servi. Vous pouvez en demander un autre.
problem-alert-gone = Cette recherche enregistrée ou ce suivi a été supprimé : vous ne recevrez plus d’e-mail.
flaw-not-a-date = Saisissez une date comme 31/01/2027.
flaw-ambiguous-date = Le jour et le mois pourraient être inversés. Écrivez la date comme 2027-01-31.
flaw-past-date = Ce jour est passé.
flaw-link-malformed = Saisissez l’adresse de la page du produit, par exemple https://shop.example/lampe.
flaw-link-too-long = Cette adresse est trop longue.
flaw-link-scheme = L’adresse doit commencer par https:// ou http://.
flaw-link-credentials = L’adresse ne doit contenir ni identifiant ni mot de passe.
flaw-link-port = Nous n’acceptons que les adresses sur les ports web habituels, 80 et 443.
flaw-link-not-public = Cette adresse n’est pas accessible depuis Internet.
flaw-price-malformed = Saisissez un montant, par exemple 34,90.
flaw-price-ambiguous = Ce signe peut marquer les milliers ou les décimales. Écrivez le montant comme 1299 ou comme 12,99.
flaw-price-too-precise = Il y a plus de décimales que n’en compte la devise.
flaw-price-too-large = Ce montant est trop élevé.
flaw-price-other-currency = Saisissez seulement le montant, et choisissez sa devise dans le menu.
flaw-price-not-higher = L’ancien prix doit être supérieur au prix.
flaw-unknown-currency = Indiquez le code à trois lettres de la devise, par exemple EUR.
