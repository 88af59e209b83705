## The front page

deals-title = Las ofertas de hoy
deals-lead = Rebajas leídas en las páginas de las propias tiendas.
deals-empty-title = Todavía no hay ofertas
deals-empty-text = Aparecerán aquí en cuanto leamos una tienda que tenga alguna.
deals-more = Más ofertas

## A card

deal-previous-price = Precio anterior:
deal-last-seen = Vista el { $date }
