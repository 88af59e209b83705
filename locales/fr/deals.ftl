## The front page

deals-title = Les bons plans du jour
deals-title-for = Bons plans : { $search }
deals-lead = Nous confrontons chaque remise à notre propre relevé des prix.
deals-empty-title = Pas encore de bons plans
deals-empty-text = Ils apparaîtront ici dès que nous aurons lu une boutique qui en propose.
deals-unmatched-title = Aucun bon plan ne correspond
deals-unmatched-text = Essayez avec moins de mots ou de filtres, ou enregistrez cette recherche pour recevoir une alerte.
deals-show-all = Voir tous les bons plans
deals-everywhere = Chercher dans tous les pays
deals-more = Plus de bons plans
deals-first = Revenir à la première page
deals-feed = Flux Atom
sort-label = Tri
sort-relevance = Pertinence
sort-best = Meilleurs
sort-new = Nouveaux
sort-hot = Populaires
sort-saving = Mieux remisés
sort-price = Moins chers

## Searching

search-text = Nom, adresse ou code-barres
search-button = Rechercher
search-filters = Filtres
search-shop = Boutique
search-country = Pays
search-category = Catégorie
search-verdict = Notre verdict
search-voucher = Codes promo
search-voucher-only = Seulement avec un code
search-any = Peu importe
search-min-price = Prix minimum
search-max-price = Prix maximum
search-currency = Devise
search-min-discount = Remise min. (%)
search-apply = Appliquer les filtres
search-clear = Tout effacer
search-invalid = Corrigez les champs signalés, puis relancez la recherche.
search-damaged = Cette adresse demande un filtre, un tri ou une page qui n’existe pas.
search-corrected = Aucun résultat pour « { $typed } » : nous avons cherché « { $instead } ».
search-bad-parameters = Certains paramètres ne sont pas valides.
field-error-below-minimum = C’est inférieur au prix minimum.
field-error-not-a-percentage = Saisissez un nombre entier de 0 à 100.
field-error-not-a-count = Saisissez un nombre entier de 1 à { $most }.
field-error-not-a-time = Saisissez une heure comme 2027-01-15T08:00:00Z.
field-error-unknown-value = Nous ne connaissons pas cette valeur.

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
deal-recommended-price = prix conseillé { $price }
deal-from-price = à partir de { $price }
deal-last-seen = Vu le { $date }
deal-sent-in = Proposé par un membre le { $date }
deal-with-voucher = avec un code promo
deal-shop-price = Nous avons lu « { $title } » à cette adresse le { $date }. La boutique demandait { $price }, sans aucun code.
deal-stated-low = La boutique indique { $price } comme son prix le plus bas des { $period } passés.
deal-only-for = Ce prix vaut pour : { $labels }
claim-by-shop = Selon la boutique :
claim-by-member = Selon le membre :
condition-new = Neuf
condition-refurbished = Reconditionné
condition-used = D’occasion
verdict-real = Économie réelle
verdict-real-by = Économie réelle : { $percent }
verdict-no_saving = Aucune économie
verdict-usual_price = Prix habituel
verdict-unknown = Non vérifié
chart-title = Historique des prix
chart-summary = Depuis le { $from }, nous avons relevé des prix entre { $lowest } et { $highest }. Le dernier est de { $latest }.
chart-steady = Depuis le { $from }, nous n’avons relevé qu’un seul prix, { $latest }.
chart-gaps = Là où la ligne s’interrompt, nous ne connaissons pas le prix, ou le produit n’était pas disponible.
chart-began = Début de la baisse : { $since }
chart-look-back = Les { $period } précédents
chart-prior = Leur prix le plus bas : { $price }, dernier relevé le { $seen }
chart-made-up = Les prix antérieurs à aujourd’hui sont inventés pour cette démonstration.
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
category-all = Toutes

## Countries

country-all = Tous les pays
country-or-unknown = { $country } et boutiques de pays inconnu
country-name =
    { $code ->
        [AE] Émirats arabes unis
        [AR] Argentine
        [AT] Autriche
        [AU] Australie
        [BE] Belgique
        [BG] Bulgarie
        [BR] Brésil
        [CA] Canada
        [CH] Suisse
        [CL] Chili
        [CN] Chine
        [CO] Colombie
        [CZ] Tchéquie
        [DE] Allemagne
        [DK] Danemark
        [ES] Espagne
        [FI] Finlande
        [FR] France
        [GB] Royaume-Uni
        [GR] Grèce
        [HR] Croatie
        [HU] Hongrie
        [IE] Irlande
        [IN] Inde
        [IT] Italie
        [JP] Japon
        [LU] Luxembourg
        [MA] Maroc
        [MX] Mexique
        [NL] Pays-Bas
        [NO] Norvège
        [NZ] Nouvelle-Zélande
        [PE] Pérou
        [PL] Pologne
        [PT] Portugal
        [RO] Roumanie
        [SE] Suède
        [SG] Singapour
        [SI] Slovénie
        [SK] Slovaquie
        [TR] Turquie
        [US] États-Unis
        [ZA] Afrique du Sud
       *[other] { $code }
    }

## A voucher

terms-voucher = Code promo
terms-copy = Copier
terms-copied = Copié

## Refusals

problem-deal-gone = Cette offre n’est plus sur le site.
problem-deal-closed = Cette modification a déjà été traitée : ce n’est plus possible.
field-error-price-malformed = Saisissez un montant, par exemple 34,90.
field-error-price-ambiguous = Ce signe peut marquer les milliers ou les décimales. Écrivez le montant comme 1299 ou comme 12,99.
field-error-price-too-precise = Il y a plus de décimales que n’en compte la devise.
field-error-price-too-large = Ce montant est trop élevé.
field-error-price-other-currency = Saisissez seulement le montant, et choisissez sa devise dans le menu.
field-error-price-not-higher = L’ancien prix doit être supérieur au prix.
field-error-unknown-currency = Indiquez le code à trois lettres de la devise, par exemple EUR.
