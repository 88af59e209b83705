## A product

product-summary = { $offer } sur { $shop }, relevé le { $date }.
product-visit = Voir sur { $shop }
product-is-deal = Parmi les bons plans du jour
product-per-kg = { $price } le kg
product-per-l = { $price } le litre
stock-in_stock = Disponible
stock-sold_out = Épuisé
stock-unknown = Pas de prix actuel
stock-in_stock-on = On pouvait l’acheter au dernier relevé, le { $date }.
stock-sold_out-on = On ne pouvait pas l’acheter au dernier relevé, le { $date }.
stock-unknown-on = Nous ne pouvons pas dire son prix aujourd’hui. Nous l’avons vu pour la dernière fois le { $date }.
problem-product-gone = Nous n’affichons pas ce produit.
breadcrumbs = Vous êtes ici
variants-title = Tailles et variantes
variant-number = Variante { $number }
versions-title = Autres versions en promotion
reductions-title = Ses baisses de prix
reduction-on = Depuis le { $from }
reduction-ended = Du { $from } au { $to }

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
chart-range = Période
chart-all = Tout
chart-day = Jour du graphique
chart-reading = { $date } : { $price }

## An ended deal

deal-ended-summary = Cette offre est terminée. Son dernier prix était de { $price } sur { $shop }.
deal-product = Voir la page du produit
prior-ended = Notre verdict pendant l’offre

## Looking a product up

look-up-title = Vérifier un prix
look-up-lead = Retrouvez l’historique des prix de tout produit que nous connaissons, par son nom, son adresse ou son code-barres.
look-up-none-title = Aucun produit ne correspond
look-up-none-text = Essayez avec moins de mots, ou collez l’adresse de la page du produit.
products-other = Autres produits que nous connaissons
products-only = Aucun bon plan ne correspond, mais nous connaissons ces produits
products-more = Plus de produits
products-all = Chercher parmi tous les produits
address-unknown-shop = Nous ne lisons pas { $shop }
address-unknown-product = Nous lisons { $shop }, mais n’avons aucun prix à montrer pour cette adresse
address-unknown-text = Cette recherche n’a envoyé aucune requête à la boutique. Si l’offre est bonne, vous pouvez la faire connaître.
address-submit = La proposer comme bon plan
scan-button = Scanner
scan-title = Scanner un code-barres
scan-hint = Placez le code-barres devant la caméra. L’image reste sur votre appareil.
scan-failed = La caméra est inutilisable. Autorisez-la pour ce site, ou saisissez les chiffres sous le code.
scan-close = Fermer
share-title = Depuis la page d’une boutique, sur un téléphone
share-text = Installez ce site depuis le menu du navigateur. Sur Android, choisissez ensuite « Partager » sur la page d’un produit, puis dealsforme.
bookmarklet-title = Depuis la page d’une boutique, dans tout navigateur
bookmarklet-text = Faites glisser ce bouton dans vos favoris. Sur la page d’un produit, ce favori mène à l’historique de ses prix.
bookmarklet-name = Bon prix ?
bookmarklet-copy = Ou créez un favori avec cette adresse :

## Lists

filters-in-force = Filtres actifs
filter-remove = Retirer le filtre : { $filter }
retry = Réessayer
