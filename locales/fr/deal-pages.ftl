## A deal or a product

deal-instead-of = { $price } au lieu de { $previous }
deal-instead-of-recommended = { $price }, pour un prix conseillé de { $previous }
deal-summary = { $offer } sur { $shop }. { $verdict }. { $basis }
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
other-shops-title = Dans d’autres boutiques
other-shops-hint = Même code-barres, ou même marque et référence, dans le même état et le même conditionnement. Les prix sont hors livraison. Nous n’indiquons l’écart que pour le même pays et un prix récent, livraison comprise si les deux boutiques la précisent.
other-shop-less = { $amount } de moins
other-shop-delivery = Livraison { $cost }
product-visit = Voir sur { $shop }
product-is-deal = Parmi les bons plans du jour
stock-in_stock-on = On pouvait l’acheter au dernier relevé, le { $date }.
stock-sold_out-on = On ne pouvait pas l’acheter au dernier relevé, le { $date }.
stock-unknown-on = Nous ne pouvons pas dire son prix aujourd’hui. Nous l’avons vu pour la dernière fois le { $date }.
breadcrumbs = Vous êtes ici
variants-title = Tailles et variantes
variant-number = Variante { $number }
versions-title = Autres versions en promotion
reductions-title = Ses baisses de prix
reduction-on = Depuis le { $from }
reduction-ended = Du { $from } au { $to }
deal-ended-summary = Cette offre est terminée. Son dernier prix était de { $price } sur { $shop }.
deal-product = Voir la page du produit

## What a verdict rests on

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
basis-real = Le plus bas des { $period } précédents était de { $lowest }.
basis-no_saving = Vu à { $lowest } dans les { $period } précédents.
basis-usual_price = Inchangé depuis au moins { $period }.
basis-unknown = Nos relevés ne le confirment ni ne le démentent.
basis-member = Ce prix a été proposé par un membre.
prior-ended = Notre verdict pendant l’offre

## Whether a price is good

level-title = Est-ce un bon prix ?
level-lowest = C’est le prix le plus bas que nous ayons relevé, { $percent } sous le prix habituel.
level-below = Il est { $percent } sous le prix habituel, mais nous l’avons déjà vu plus bas.
level-usual = Il est à son prix habituel.
level-above = Il est { $percent } au-dessus du prix habituel.
level-too-early = Nous ne pouvons pas encore le dire : il nous faut connaître son prix pendant { $least } sur une période de { $period }.
level-lowest-price = Plus bas relevé
level-usual-price = Habituel
level-today-price = Actuel
level-usual-basis = Médiane sur { $period } au plus

## Products that were found

look-up-none-title = Aucun produit ne correspond
look-up-none-text = Essayez avec moins de mots, ou collez l’adresse de la page du produit.
products-other = Autres produits que nous connaissons
products-only = Aucun bon plan ne correspond, mais nous connaissons ces produits
products-more = Plus de produits
address-unknown-shop = Nous ne lisons pas { $shop }
address-unknown-product = Nous lisons { $shop }, mais n’avons aucun prix à montrer pour cette adresse
address-unknown-text = Cette recherche n’a envoyé aucune requête à la boutique. Si l’offre est bonne, vous pouvez la faire connaître.
address-submit = La proposer comme bon plan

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
