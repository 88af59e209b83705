## The front page

deals-title = Les bons plans du jour
deals-title-for = Bons plans : { $search }
deals-lead = Des réductions relevées sur les pages des boutiques.
deals-empty-title = Pas encore de bons plans
deals-empty-text = Ils apparaîtront ici dès que nous aurons lu une boutique qui en propose.
deals-unmatched-title = Aucun bon plan ne correspond
deals-unmatched-text = Essayez avec moins de mots ou de filtres, ou enregistrez cette recherche pour recevoir une alerte.
deals-show-all = Voir tous les bons plans
deals-more = Plus de bons plans
deals-first = Revenir à la première page
deals-feed = Flux Atom
sort-label = Tri
sort-new = Nouveaux
sort-hot = Populaires
sort-saving = Mieux remisés

## Searching

search-text = Rechercher un bon plan
search-button = Rechercher
search-filters = Filtres
search-shop = Site de la boutique
search-min-price = Prix minimum
search-max-price = Prix maximum
search-currency = Devise (EUR…)
search-min-discount = Remise min. (%)
search-apply = Appliquer les filtres
search-clear = Tout effacer
search-invalid = Corrigez les champs signalés, puis relancez la recherche.
search-damaged = Cette adresse demande un tri ou une page qui n’existe pas.
search-bad-parameters = Certains paramètres ne sont pas valides.
flaw-below-minimum = C’est inférieur au prix minimum.
flaw-not-a-percentage = Saisissez un nombre entier de 0 à 100.
flaw-not-a-count = Saisissez un nombre entier de 1 à { $most }.
flaw-unknown-value = Nous ne connaissons pas cette valeur.

## A search in words

searched-all = tous les bons plans
searched-text = « { $value } »
searched-shop = sur { $value }
searched-min-price = à partir de { $value }
searched-max-price = jusqu’à { $value }
searched-currency = en { $value }
searched-min-discount = au moins { $value } de remise

## A deal

deal-previous-price = Ancien prix :
deal-last-seen = Vu le { $date }
deal-sent-in = Proposé par un membre le { $date }
deal-instead-of = { $price } au lieu de { $previous }
deal-fall = { $percent } sous son plus bas récent
deal-fallen-from = { $price } (notre plus bas relevé récent était { $lowest })
deal-summary = { $offer } sur { $shop }
deal-visit = Voir l’offre sur { $shop }
deal-more-of-shop = Autres offres de { $shop }
deal-over = Cette offre est terminée, ou nous ne l’avons pas vue depuis un moment. Voici le dernier prix relevé.
deal-ends = Valable jusqu’au
product-brand = Marque
product-condition = État
product-category = Rayon de la boutique
product-gtin = Code-barres (GTIN)
product-mpn = Référence du fabricant
product-sku = Référence de la boutique (SKU)
product-group = Identifiant du produit en boutique
condition-new = Neuf
condition-refurbished = Reconditionné
condition-used = D’occasion
prior-claimed-shop = Remise annoncée
prior-claimed-member = Selon le membre
prior-title = Par rapport au plus bas sur { $period }
prior-lowest = Le prix le plus bas relevé dans les { $period } précédant cette baisse était de { $price }.
prior-unknown = Nous connaissons trop peu les prix antérieurs de ce produit pour le dire. Il faut { $least } sur les { $period } précédant une baisse.
prior-usual = Nous n’avons relevé aucun autre prix depuis { $period }.
prior-member = Ce prix a été saisi par un membre. Nous ne l’avons pas relevé dans la boutique.
verdict-real = Économie réelle
verdict-no_saving = Aucune économie
verdict-usual_price = Prix habituel
verdict-unknown = Inconnu
chart-title = Historique des prix
chart-summary = Depuis le { $from }, nous avons relevé des prix entre { $lowest } et { $highest }. Le dernier est de { $latest }.
chart-steady = Depuis le { $from }, nous n’avons relevé qu’un seul prix, { $latest }.
chart-gaps = Là où la ligne s’interrompt, nous ne connaissons pas le prix.
chart-table = Afficher en tableau
chart-since = Depuis le
chart-until = Jusqu’au
chart-price = Prix
chart-unknown = Inconnu

## Votes and reports

vote-score = Score :
vote-up = Bon plan
vote-down = Mauvais plan
vote-log-in = Connectez-vous pour voter
report-title = Signaler cette offre
report-log-in = Connectez-vous pour envoyer un signalement
report-reason = Quel est le problème ?
report-choose = Choisissez un motif
report-reason-expired = Elle est terminée ou épuisée
report-reason-wrong_price = Le prix est faux
report-reason-broken_link = Le lien ne fonctionne pas
report-reason-misleading = Elle est trompeuse
report-reason-spam = C’est un spam ou une arnaque
report-reason-other = Autre chose
report-note = Précisions
report-note-hint = Nécessaires seulement pour « Autre chose ». Seuls les modérateurs les lisent.
report-button = Envoyer le signalement
report-thanks = Merci. Un modérateur va l’examiner.
problem-too-many-reports = Vous pouvez signaler { $most } offres par jour. Réessayez demain.

category-electronics = High-tech
category-appliances = Électroménager
category-home = Maison
category-garden = Jardin et bricolage
category-fashion = Mode
category-beauty = Beauté et santé
category-sports = Sport et plein air
category-kids = Jouets et bébé
category-food = Alimentation et entretien
category-vehicles = Auto et moto
category-media = Jeux vidéo, livres et musique
category-pets = Animaux
