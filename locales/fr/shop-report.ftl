## What we hold on a domain

overview-listed = Ce domaine est sur la liste d’exclusion : nous ne lui envoyons aucune requête.
overview-unlisted = Ce domaine n’est pas sur la liste d’exclusion. Ce qui suit comprend ses sous-domaines.
overview-taken-down = Ses offres ont été retirées, et nous n’en publions pas de nouvelles.
overview-sources = Sources
overview-sources-none = Nous n’avons aucune source pour ce domaine.
overview-kind-listing = Une liste ou un flux, avec ses pages suivantes.
overview-kind-catalogue = Tout le catalogue.
overview-kind-file = Un fichier chargé par notre équipe, qui ne déclenche aucune requête.
overview-source-unapproved = La source n’est pas approuvée, et n’est pas lue selon un calendrier.
overview-source-approved = La source est approuvée.
overview-source-paused = La source est en pause.
overview-source-retired = La source est retirée.
overview-last-read = Dernière lecture : { $time }. { $outcome } Produits : { $products }. Offres : { $deals }.
overview-sections = Parmi ses rayons : { $addresses }
overview-excluded = Exclus : { $addresses }
overview-current-deals = Produits en promotion
overview-unread = Ce que nous n’avons pas pu lire
overview-unread-none = Nos dernières lectures n’ont rien relevé.
overview-incomplete = La liste ne donne pas le titre ou le prix de ce produit : nous dépendons donc de sa fiche.
overview-deals = Offres et verdicts
overview-deals-none = Il n’y a aucune offre à afficher ici.
overview-deal-listed = Elle figure dans nos listes.
overview-deal-ended = Elle a quitté nos listes, et garde sa page.
overview-deal-hidden = Elle n’est pas publique.
overview-deal-page = Ouvrir l’offre
overview-products = Produits
overview-products-none = Il n’y a aucun produit à afficher ici.
overview-newest = Revenir à la première page
overview-older = Page suivante

## What we would read from a page

preview-offers = Produits
preview-found = Produits trouvés : { $found }.
preview-found-more = Produits trouvés : { $found }. Voici les { $shown } premiers.
preview-next = Page suivante
preview-reduced = La page le présente comme réduit : ce serait donc une offre.
preview-not-reduced = Nous ne trouvons ni ancien prix ni remise : nous noterions seulement son prix.
preview-unavailable = Il est épuisé ou sa promotion est terminée : ce ne serait donc pas une offre.
preview-no-currency = La page n’indique pas de devise.
preview-amounts = Les montants de la page, et pourquoi nous les retenons ou non
preview-taken-price = Prix
preview-taken-former_price = Ancien prix
preview-taken-recommended_price = Prix conseillé
preview-taken-stated_lowest_price = Prix le plus bas récent
preview-taken-none = Non retenu

## Why an amount is taken or not

reason-outside_cards = il ne figure dans aucune fiche de la liste
reason-likeliest = c’est le prix à payer le plus probable
reason-data_differs = les données structurées de la page donnent un autre prix
reason-labelled_lowest = son libellé le désigne comme prix le plus bas récent
reason-repeated = il répète le prix
reason-named_by_data = des données structurées ou un libellé pour lecteurs d’écran le désignent
reason-weaker_former = un autre montant est plus probablement l’ancien prix
reason-not_beside = il n’est pas à côté du prix du produit
reason-before_tax = c’est un prix hors taxes
reason-per_unit = c’est un prix à l’unité de mesure
reason-instalment = c’est une mensualité
reason-saving = c’est une économie
reason-conditional = il exige une adhésion, un code ou une quantité
reason-delivery = il concerne la livraison
reason-unrelated = ce sont des frais, un bon, un total ou un seuil
reason-other_number = c’est un nombre d’autre chose
reason-fits_saving = une économie ou un pourcentage voisin lui correspond
reason-struck = il est barré
reason-named_former = son libellé ou sa classe le désigne
reason-labelled_regular = son libellé le désigne comme prix normal
reason-styled_regular = les classes des deux montants le désignent comme prix normal
reason-same_place = dans les autres fiches de la source, cette place porte l’ancien prix
reason-recent_low = c’est le prix le plus bas récent, et aucun autre ancien prix n’est affiché
reason-not_higher = c’est un prix moins probable, et trop bas pour un ancien prix
reason-too_high = il vaut trop de fois le prix
reason-other_currency = il est dans une autre devise que le prix
reason-other_measure = il ne porte pas sur la même quantité ou taxe que le prix
reason-part_of_range = il fait partie d’une fourchette
reason-elsewhere = il est masqué, dans une phrase ou loin du prix
reason-other_class = sa classe désigne autre chose
reason-other_prices = c’est l’ancien prix d’un autre montant
reason-unit_price = c’est, ou c’était, le prix au kilo ou au litre
reason-place_of_other = dans les autres fiches de la source, cette place porte autre chose
reason-unnamed = il est supérieur au prix, mais rien ne dit ce qu’il est
