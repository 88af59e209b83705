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

search-text = Rechercher un bon plan
search-button = Rechercher
search-filters = Filtres
search-shop = Boutique
search-country = Pays
search-category = Catégorie
search-verdict = Notre verdict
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
flaw-below-minimum = C’est inférieur au prix minimum.
flaw-not-a-percentage = Saisissez un nombre entier de 0 à 100.
flaw-not-a-count = Saisissez un nombre entier de 1 à { $most }.
flaw-not-a-time = Saisissez une heure comme 2027-01-15T08:00:00Z.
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
deal-summary = { $offer } sur { $shop }. { $verdict }. { $basis }
claim-by-shop = Selon la boutique :
claim-by-member = Selon le membre :
deal-cheaper-elsewhere = Moins cher ailleurs : { $price }
deal-variants =
    { $count ->
        [one] Et une autre variante
       *[other] Et { $count } autres variantes
    }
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
prior-title = Notre verdict
prior-real = Économie réelle, d’après nos relevés
prior-lowest = Le prix le plus bas relevé dans les { $period } précédant cette baisse était de { $price }.
prior-unknown = Nous connaissons trop peu les prix antérieurs de ce produit pour le dire. Il faut { $least } sur les { $period } précédant une baisse.
prior-usual = Nous n’avons relevé aucun autre prix depuis { $period }.
prior-member = Ce prix a été saisi par un membre. Nous ne l’avons pas relevé dans la boutique.
verdict-real = Économie réelle
verdict-real-by = Économie réelle : { $percent }
verdict-no_saving = Aucune économie
verdict-usual_price = Prix habituel
verdict-unknown = Non vérifié
basis-real = Le plus bas des { $period } précédents était de { $lowest }.
basis-no_saving = Vu à { $lowest } dans les { $period } précédents.
basis-usual_price = Inchangé depuis au moins { $period }.
basis-unknown = Nous connaissons trop peu ses prix antérieurs.
basis-member = Ce prix a été proposé par un membre.
other-shops-title = Dans d’autres boutiques
other-shops-hint = Même code-barres, ou même marque et référence, dans le même état. Hors livraison.
other-shop-less = { $amount } de moins
chart-title = Historique des prix
chart-summary = Depuis le { $from }, nous avons relevé des prix entre { $lowest } et { $highest }. Le dernier est de { $latest }.
chart-steady = Depuis le { $from }, nous n’avons relevé qu’un seul prix, { $latest }.
chart-gaps = Là où la ligne s’interrompt, nous ne connaissons pas le prix.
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

## Shops

shops-title = Boutiques
shops-lead = Toutes les boutiques qui ont un bon plan ici aujourd’hui.
shops-more = Plus de boutiques
shop-deals =
    { $count ->
        [one] { $shown } bon plan
       *[other] { $shown } bons plans
    }
shop-deals-at-least = { $shown } bons plans ou plus
shop-verdicts = Nos verdicts sur ses bons plans
shop-verdict-count = { $verdict } : { $count }
shop-too-few = Nous montrons la répartition de nos verdicts sur cette boutique dès que { $least } de ses bons plans en ont un.

## The verdicts explained

verdicts-lead = Nous relevons régulièrement les prix des boutiques et gardons ce que nous avons vu. Chaque bon plan est confronté à cet historique et reçoit l’un de quatre verdicts.
verdicts-real = Le prix est inférieur au plus bas relevé dans les { $period } précédant la baisse, dont nous connaissons au moins { $least }. Notre pourcentage est calculé sur ce plus bas.
verdicts-no_saving = Nous avons relevé le même prix, ou un prix plus bas, dans les { $period } précédant la baisse.
verdicts-usual_price = Le prix n’a pas changé depuis { $period }, quel qu’il ait été avant.
verdicts-unknown = Nous ne suivons pas le produit depuis assez longtemps, ou le prix a été saisi par un membre. Cela ne dit rien contre l’offre.
verdicts-claim-title = Le chiffre de la boutique et le nôtre
verdicts-claim = Le prix barré et son pourcentage sont ceux de la boutique, et nous le précisons. Elle peut se référer à un prix conseillé, ou à une période antérieure à nos relevés. Seul le chiffre que nous appelons économie réelle est le nôtre.
verdicts-order-title = Ce qui vient en premier
verdicts-order = Les économies réelles viennent en tête, selon leur ampleur, leurs votes et leur nouveauté. Suivent les offres non vérifiées, puis les autres. Les boutiques se relaient, et les coloris d’un produit partagent une fiche. Les remises de moins de 10 % ne sortent qu’à la recherche.
verdicts-limits-title = Ce que nous ne voyons pas
verdicts-limits = Nous ne connaissons un prix que d’un relevé au suivant, hors livraison, bons de réduction et prix adhérents. La page d’un bon plan montre tout l’historique, avec ses lacunes. Si un prix y est faux, signalez l’offre.
verdicts-show-real = Voir les économies réelles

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
