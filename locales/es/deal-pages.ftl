## A deal or a product

deal-instead-of = { $price } en lugar de { $previous }
deal-instead-of-recommended = { $price }, frente a un precio recomendado de { $previous }
deal-summary = { $offer } en { $shop }. { $verdict }. { $basis }
deal-cheaper-elsewhere = Más barato en otra tienda: { $price }
deal-variants =
    { $count ->
        [one] Y una variante más
       *[other] Y { $count } variantes más
    }
deal-visit = Verla en { $shop }
deal-more-of-shop = Más ofertas de { $shop }
deal-over = Esta oferta ha terminado, o hace tiempo que no la vemos. Abajo está su último precio.
deal-price-now = En la última lectura se podía comprar por { $price }.
deal-later = Ver su oferta actual
deal-ends = Válida hasta
deal-delivery = Envío
product-brand = Marca
product-condition = Estado
product-category = Categoría de la tienda
product-gtin = Código de barras (GTIN)
product-mpn = Referencia del fabricante
product-sku = Código de la tienda (SKU)
product-group = ID del producto en la tienda
other-shops-title = En otras tiendas
other-shops-hint = El mismo código de barras, o la misma marca y referencia, en el mismo estado y formato. Los precios no incluyen el envío. Solo decimos cuánto menos cuesta para el mismo país y un precio reciente, con el envío si ambas tiendas lo indican.
other-shop-less = { $amount } menos
other-shop-delivery = Envío { $cost }
product-visit = Verlo en { $shop }
product-is-deal = Entre las ofertas de hoy
stock-in_stock-on = Se podía comprar en la última lectura, el { $date }.
stock-sold_out-on = No se podía comprar en la última lectura, el { $date }.
stock-unknown-on = No podemos decir cuánto cuesta hoy. Lo vimos por última vez el { $date }.
breadcrumbs = Estás aquí
variants-title = Tallas y variantes
variant-number = Variante { $number }
versions-title = Más versiones en oferta
reductions-title = Sus rebajas
reduction-on = Desde el { $from }
reduction-ended = Del { $from } al { $to }
deal-ended-summary = Esta oferta ha terminado. Su último precio fue de { $price } en { $shop }.
deal-product = Ver la página del producto

## What a verdict rests on

prior-claimed-shop = Descuento anunciado
prior-claimed-recommended = Frente al precio recomendado
prior-claimed-member = Según el miembro
prior-title = Nuestro veredicto
prior-real = Ahorro real, según nuestros datos
prior-since-real = Rebajado desde el { $since }.
prior-since-no_saving = Se ofrece así desde el { $since }.
prior-lowest = El precio más bajo que vimos en los { $look-back } anteriores a esta rebaja fue de { $price }.
prior-reads = Lo vimos por última vez el { $seen }, y conocemos el precio en { $known } de esos días.
prior-unknown = Nuestro historial ni lo confirma ni lo desmiente. Para confirmar una rebaja debemos haber visto una bajada reciente, y conocer el precio en { $least-known } de los { $look-back } anteriores.
prior-usual = La última vez que vimos este precio, llevábamos { $usual-after } sin ver otro.
prior-member = Este precio lo escribió un miembro. No lo hemos leído en la tienda.
basis-real = El mínimo de los { $period } anteriores fue de { $lowest }.
basis-no_saving = Costó { $lowest } en los { $period } anteriores.
basis-usual_price = Sin cambios desde hace al menos { $period }.
basis-unknown = Nuestro historial ni lo confirma ni lo desmiente.
basis-member = El precio lo envió un miembro.
prior-ended = Nuestro veredicto mientras duró

## Whether a price is good

level-title = ¿Es un buen precio?
level-lowest = Es el precio más bajo que hemos visto, un { $percent } por debajo del habitual.
level-below = Está un { $percent } por debajo del precio habitual, aunque lo hemos visto más bajo.
level-usual = Está a su precio habitual.
level-above = Está un { $percent } por encima del precio habitual.
level-too-early = Todavía no podemos decirlo: necesitamos conocer su precio durante { $least } en un periodo de { $period }.
level-lowest-price = Mínimo visto
level-usual-price = Habitual
level-today-price = Actual
level-usual-basis = Mediana de hasta { $period }

## Products that were found

look-up-none-title = Ningún producto coincide
look-up-none-text = Prueba con menos palabras, o pega la dirección de la página del producto.
products-other = Otros productos que conocemos
products-only = Ninguna oferta coincide, pero conocemos estos productos
products-more = Más productos
address-unknown-shop = No leemos { $shop }
address-unknown-product = Leemos { $shop }, pero no tenemos ningún precio que mostrar para esta dirección
address-unknown-text = Esta búsqueda no ha enviado ninguna petición a la tienda. Si es una buena oferta, puedes darla a conocer.
address-submit = Enviarla como oferta

## Shops

shops-title = Tiendas
shops-lead = Todas las tiendas que hoy tienen alguna oferta aquí.
shops-more = Más tiendas
shop-deals =
    { $count ->
        [one] { $shown } oferta
       *[other] { $shown } ofertas
    }
shop-deals-at-least = { $shown } ofertas o más
shop-verdicts = Nuestros veredictos sobre sus rebajas de los últimos { $months } meses
shop-verdict-count = { $verdict }: { $count }
shop-too-few = Mostramos cómo se reparten nuestros veredictos sobre esta tienda cuando { $least } de sus rebajas en { $months } meses tienen uno.

## The verdicts explained

verdicts-lead = Leemos los precios de las tiendas una y otra vez, y guardamos lo que vemos. Cada oferta se contrasta con ese historial y recibe uno de cuatro veredictos.
verdicts-real = El precio está al menos un { $least-change } por debajo del más bajo que vimos en los { $look-back } anteriores a una bajada, de los que conocemos al menos { $least-known }. Nuestro porcentaje se calcula desde la primera bajada que aún cuenta.
verdicts-no_saving = En los { $look-back } anteriores al inicio de este precio o de su anuncio vimos un precio más bajo, o menos de un { $least-change } más alto.
verdicts-usual_price = El precio no ha cambiado en los últimos { $usual-after }, fuera cual fuera antes.
verdicts-unknown = Nuestro historial ni confirma ni desmiente la rebaja: es demasiado corto, tiene un hueco, o el precio lo escribió un miembro. No dice nada en contra de la oferta.
verdicts-reduction-title = Cuánto tiempo cuenta una rebaja
verdicts-reduction = Una rebaja empieza con una bajada de al menos un { $least-change }, y sigue mientras el precio se mantiene o baja más. Termina con una subida del { $least-change }, o con un hueco de más de { $longest-gap } en nuestro historial. Cada bajada cuenta durante { $fall-counts }, o durante { $announced-fall-counts } si la tienda ha anunciado la rebaja desde entonces, como en las rebajas de temporada. Así, 100, luego 70 y luego 65 es un ahorro real del 35 %. Una bajada real del { $unannounced-fall } o más es una oferta aunque la tienda no la anuncie. La página de una tienda cuenta sus rebajas de los últimos { $record-months } meses, y allí la que fue real sigue siéndolo.
verdicts-prices-title = Qué precios cuentan
verdicts-prices = Solo comparamos precios de lo mismo: una talla, en un estado, formato, país y moneda. Cuando cambia el formato o el código de barras, empieza un historial nuevo. Un precio que se muestra mientras el producto está agotado no cuenta. Tampoco uno que esté más de un { $plausible-discount } por debajo del anterior, salvo que un moderador lo confirme. El mínimo de un rango de precios nunca nos basta para hablar de oferta.
verdicts-claim-title = La cifra de la tienda y la nuestra
verdicts-claim = El precio tachado y su porcentaje son de la tienda, y así lo indicamos. Un precio recomendado se indica como tal, y no entra en el balance de ninguna tienda. Si una tienda muestra su precio más bajo de los últimos { $look-back }, lo mostramos y calculamos su porcentaje sobre él. Solo es nuestra la cifra que llamamos ahorro real.
verdicts-elsewhere-title = Más barato en otra tienda
verdicts-elsewhere = Dos ofertas son de lo mismo si coinciden sus códigos de barras o, cuando una no lo tiene, su marca y referencia, y también el estado y el formato. No comparamos lotes combinados ni precios que exigen un contrato. Solo decimos que otra tienda es más barata si vende en el mismo país, tiene el producto disponible y la vimos en los últimos { $compared-within }. El envío cuenta si ambas lo indican.
verdicts-order-title = Qué aparece primero
verdicts-order = Primero van los ahorros reales, según su tamaño, sus votos y su novedad. Siguen las ofertas sin verificar y, después, las demás. Las tiendas se turnan, y los colores de un producto comparten una ficha. Las rebajas de menos del 10 % solo aparecen al buscar. Las ofertas de los miembros ocupan como mucho una ficha de cada cinco, empezando por las nuevas.
verdicts-limits-title = Lo que no vemos
verdicts-limits = Solo conocemos un precio de una lectura a la siguiente, sin envío, cupones ni precios de socio. La página de una oferta muestra todo el historial, con sus huecos. Si algún precio está mal, avísanos desde esa página.
verdicts-show-real = Ver los ahorros reales
