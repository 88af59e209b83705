## The front page

deals-title = Les bons plans du jour
deals-lead = Des réductions relevées sur les pages des boutiques.
deals-empty-title = Pas encore de bons plans
deals-empty-text = Ils apparaîtront ici dès que nous aurons lu une boutique qui en propose.
deals-more = Plus de bons plans

## A card

deal-previous-price = Ancien prix :
deal-last-seen = Vu le { $date }
