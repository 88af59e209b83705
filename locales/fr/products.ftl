## A product

product-summary = { $offer } sur { $shop }, relevé le { $date }.
product-per-kg = { $price } le kg
product-per-l = { $price } le litre
stock-in_stock = Disponible
stock-sold_out = Épuisé
stock-unknown = Pas de prix actuel
problem-product-gone = Nous n’affichons pas ce produit.

## Whether a price is good

chart-range = Période
chart-all = Tout
chart-day = Jour du graphique
chart-reading = { $date } : { $price }

## Looking a product up

look-up-title = Vérifier un prix
look-up-lead = Retrouvez l’historique des prix de tout produit que nous connaissons, par son nom, son adresse ou son code-barres.
products-all = Chercher parmi tous les produits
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
