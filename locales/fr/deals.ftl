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
deal-instead-of = { $price } au lieu de { $previous }
deal-instead-of-recommended = { $price }, pour un prix conseillé de { $previous }
deal-stated-low = La boutique indique { $price } comme son prix le plus bas des { $period } passés.
deal-only-for = Ce prix vaut pour : { $labels }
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
deal-over = Cette offre est terminée, ou nous ne l’avons pas vue depuis un moment. Voici son dernier prix.
deal-price-now = Au dernier relevé, on pouvait l’acheter pour { $price }.
deal-later = Voir l’offre en cours
deal-ends = Valable jusqu’au
deal-delivery = Livraison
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
prior-claimed-recommended = Par rapport au prix conseillé
prior-claimed-member = Selon le membre
prior-title = Notre verdict
prior-real = Économie réelle, d’après nos relevés
prior-since-real = En baisse depuis le { $since }.
prior-since-no_saving = Proposé ainsi depuis le { $since }.
prior-lowest = Le prix le plus bas relevé dans les { $look-back } précédant cette baisse était de { $price }.
prior-reads = Nous l’avons relevé pour la dernière fois le { $seen }, et connaissons le prix pour { $known } de ces jours.
prior-unknown = Nos relevés ne le confirment ni ne le démentent. Pour confirmer une baisse, nous devons l’avoir vue récemment, et connaître le prix pour { $least-known } sur les { $look-back } précédents.
prior-usual = Lors de notre dernier relevé de ce prix, nous n’en avions vu aucun autre depuis { $usual-after }.
prior-member = Ce prix a été saisi par un membre. Nous ne l’avons pas relevé dans la boutique.
verdict-real = Économie réelle
verdict-real-by = Économie réelle : { $percent }
verdict-no_saving = Aucune économie
verdict-usual_price = Prix habituel
verdict-unknown = Non vérifié
basis-real = Le plus bas des { $period } précédents était de { $lowest }.
basis-no_saving = Vu à { $lowest } dans les { $period } précédents.
basis-usual_price = Inchangé depuis au moins { $period }.
basis-unknown = Nos relevés ne le confirment ni ne le démentent.
basis-member = Ce prix a été proposé par un membre.
other-shops-title = Dans d’autres boutiques
other-shops-hint = Même code-barres, ou même marque et référence, dans le même état et le même conditionnement. Les prix sont hors livraison. Nous n’indiquons l’écart que pour le même pays et un prix récent, livraison comprise si les deux boutiques la précisent.
other-shop-less = { $amount } de moins
other-shop-delivery = Livraison { $cost }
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
shop-verdicts = Nos verdicts sur ses baisses des { $months } derniers mois
shop-verdict-count = { $verdict } : { $count }
shop-too-few = Nous montrons la répartition de nos verdicts sur cette boutique dès que { $least } de ses baisses en { $months } mois en ont un.

## The verdicts explained

verdicts-lead = Nous relevons régulièrement les prix des boutiques et gardons ce que nous avons vu. Chaque bon plan est confronté à cet historique et reçoit l’un de quatre verdicts.
verdicts-real = Le prix est inférieur d’au moins { $least-change } au plus bas relevé dans les { $look-back } précédant une baisse, dont nous connaissons au moins { $least-known }. Notre pourcentage part de la première baisse qui compte encore.
verdicts-no_saving = Dans les { $look-back } précédant le début de ce prix ou de son annonce, nous avons relevé un prix plus bas, ou supérieur de moins de { $least-change }.
verdicts-usual_price = Le prix n’a pas changé depuis { $usual-after }, quel qu’il ait été avant.
verdicts-unknown = Nos relevés ne confirment ni ne démentent la baisse : ils sont trop courts, ont une lacune, ou le prix a été saisi par un membre. Cela ne dit rien contre l’offre.
verdicts-reduction-title = Combien de temps compte une baisse
verdicts-reduction = Une réduction commence par une baisse d’au moins { $least-change }, et dure tant que le prix se maintient ou baisse encore. Une hausse de { $least-change } y met fin, tout comme une lacune de plus de { $longest-gap } dans nos relevés. Chaque baisse compte pendant { $fall-counts }, ou { $announced-fall-counts } si la boutique annonce la réduction depuis lors, comme pendant les soldes. Ainsi 100, puis 70, puis 65 est une économie réelle de 35 %. Une baisse réelle de { $unannounced-fall } ou plus est un bon plan même si la boutique ne l’annonce pas. La page d’une boutique compte ses baisses des { $record-months } derniers mois, et celle qui a été réelle y reste réelle.
verdicts-prices-title = Quels prix comptent
verdicts-prices = Nous ne comparons que les prix d’une même chose : une taille, dans un même état, conditionnement, pays et devise. Quand le conditionnement ou le code-barres change, un nouvel historique commence. Un prix affiché pendant une rupture de stock ne compte pas. Un prix inférieur de plus de { $plausible-discount } au précédent non plus, sauf si un modérateur le confirme. Le bas d’une fourchette de prix ne nous suffit jamais pour parler de bon plan.
verdicts-claim-title = Le chiffre de la boutique et le nôtre
verdicts-claim = Le prix barré et son pourcentage sont ceux de la boutique, et nous le précisons. Un prix conseillé est désigné comme tel, et n’entre dans le bilan d’aucune boutique. Si une boutique affiche son prix le plus bas des { $look-back } passés, nous le montrons et calculons son pourcentage sur ce prix. Seul le chiffre que nous appelons économie réelle est le nôtre.
verdicts-elsewhere-title = Moins cher ailleurs
verdicts-elsewhere = Deux offres portent sur la même chose si leurs codes-barres concordent ou, quand l’une n’en a pas, leur marque et leur référence, ainsi que l’état et le conditionnement. Nous ne comparons ni les packs combinés ni les prix liés à un abonnement. Une autre boutique n’est dite moins chère que si elle vend dans le même pays, a le produit en stock et a été relevée depuis moins de { $compared-within }. La livraison compte si les deux la précisent.
verdicts-order-title = Ce qui vient en premier
verdicts-order = Les économies réelles viennent en tête, selon leur ampleur, leurs votes et leur nouveauté. Suivent les offres non vérifiées, puis les autres. Les boutiques se relaient, et les coloris d’un produit partagent une fiche. Les remises de moins de 10 % ne sortent qu’à la recherche. Les offres des membres occupent au plus une fiche sur cinq, les nouvelles d’abord.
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
