## The front page

deals-title = Las ofertas de hoy
deals-title-for = Ofertas: { $search }
deals-lead = Contrastamos cada descuento con nuestro propio historial de precios.
deals-empty-title = Todavía no hay ofertas
deals-empty-text = Aparecerán aquí en cuanto leamos una tienda que tenga alguna.
deals-unmatched-title = Ninguna oferta coincide
deals-unmatched-text = Prueba con menos palabras o filtros, o guarda la búsqueda para enterarte cuando aparezca una.
deals-show-all = Ver todas las ofertas
deals-everywhere = Buscar en todos los países
deals-more = Más ofertas
deals-first = Volver a la primera página
deals-feed = Canal Atom
sort-label = Orden
sort-relevance = Relevancia
sort-best = Mejores
sort-new = Nuevas
sort-hot = Populares
sort-saving = Más rebajadas
sort-price = Más baratas

## Searching

search-text = Nombre, dirección o código de barras
search-button = Buscar
search-filters = Filtros
search-shop = Tienda
search-country = País
search-category = Categoría
search-verdict = Nuestro veredicto
search-voucher = Códigos de descuento
search-voucher-only = Solo con código
search-any = Cualquiera
search-min-price = Precio mínimo
search-max-price = Precio máximo
search-currency = Moneda
search-min-discount = Descuento mín. (%)
search-apply = Aplicar filtros
search-clear = Borrar todo
search-invalid = Corrige los campos marcados y vuelve a buscar.
search-damaged = Esta dirección pide un filtro, un orden o una página que no existe.
search-corrected = No hay resultados para «{ $typed }», así que hemos buscado «{ $instead }».
search-bad-parameters = Algunos parámetros no son válidos.
field-error-below-minimum = Es inferior al precio mínimo.
field-error-not-a-percentage = Escribe un número entero de 0 a 100.
field-error-not-a-count = Escribe un número entero de 1 a { $most }.
field-error-not-a-time = Escribe una hora como 2027-01-15T08:00:00Z.
field-error-unknown-value = No conocemos este valor.

## A search in words

searched-all = todas las ofertas
searched-text = «{ $value }»
searched-shop = en { $value }
searched-min-price = desde { $value }
searched-max-price = hasta { $value }
searched-currency = en { $value }
searched-min-discount = al menos un { $value } de descuento

## A deal

deal-previous-price = Precio anterior:
deal-recommended-price = precio recomendado { $price }
deal-from-price = desde { $price }
deal-last-seen = Vista el { $date }
deal-sent-in = Enviada por un miembro el { $date }
deal-with-voucher = con código de descuento
deal-shop-price = Leímos «{ $title }» en esta dirección el { $date }. La tienda pedía { $price }, sin ningún código.
deal-instead-of = { $price } en lugar de { $previous }
deal-instead-of-recommended = { $price }, frente a un precio recomendado de { $previous }
deal-stated-low = La tienda indica { $price } como su precio más bajo de los últimos { $period }.
deal-only-for = Este precio es para: { $labels }
deal-summary = { $offer } en { $shop }. { $verdict }. { $basis }
claim-by-shop = Según la tienda:
claim-by-member = Según el miembro:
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
condition-new = Nuevo
condition-refurbished = Reacondicionado
condition-used = Usado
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
verdict-real = Ahorro real
verdict-real-by = Ahorro real: { $percent }
verdict-no_saving = Sin ahorro
verdict-usual_price = Precio habitual
verdict-unknown = Sin verificar
basis-real = El mínimo de los { $period } anteriores fue de { $lowest }.
basis-no_saving = Costó { $lowest } en los { $period } anteriores.
basis-usual_price = Sin cambios desde hace al menos { $period }.
basis-unknown = Nuestro historial ni lo confirma ni lo desmiente.
basis-member = El precio lo envió un miembro.
other-shops-title = En otras tiendas
other-shops-hint = El mismo código de barras, o la misma marca y referencia, en el mismo estado y formato. Los precios no incluyen el envío. Solo decimos cuánto menos cuesta para el mismo país y un precio reciente, con el envío si ambas tiendas lo indican.
other-shop-less = { $amount } menos
other-shop-delivery = Envío { $cost }
chart-title = Historial de precios
chart-summary = Desde el { $from } hemos visto precios entre { $lowest } y { $highest }. El último es { $latest }.
chart-steady = Desde el { $from } solo hemos visto un precio, { $latest }.
chart-gaps = Donde la línea se interrumpe, no conocemos el precio, o el producto no se podía comprar.
chart-began = Inicio de la rebaja: { $since }
chart-look-back = Los { $period } anteriores
chart-prior = Su precio más bajo: { $price }, visto por última vez el { $seen }
chart-made-up = Los precios anteriores a hoy son inventados para esta demostración.
chart-table = Ver como tabla
chart-since = Desde
chart-until = Hasta
chart-price = Precio
chart-unknown = Sin datos

## Votes and reports

vote-score = Puntuación:
vote-up = Buena oferta
vote-down = Mala oferta
vote-log-in = Inicia sesión para votar
report-title = Avisar de un problema con esta oferta
report-log-in = Inicia sesión para enviar un aviso
report-reason = ¿Qué ocurre?
report-choose = Elige un motivo
report-reason-expired = Ha terminado o está agotada
report-reason-wrong_price = El precio es incorrecto
report-reason-broken_link = El enlace no funciona
report-reason-misleading = Es engañosa
report-reason-spam = Es spam o una estafa
report-reason-other = Otro motivo
report-note = Detalles
report-note-hint = Solo hacen falta con «Otro motivo». Únicamente los leen los moderadores.
report-button = Enviar el aviso
report-thanks = Gracias. Un moderador lo revisará.
problem-too-many-reports = Puedes avisar de { $most } ofertas al día. Vuelve a intentarlo mañana.

category-electronics = Electrónica
category-appliances = Electrodomésticos
category-home = Hogar
category-garden = Jardín y bricolaje
category-fashion = Moda
category-beauty = Belleza y salud
category-sports = Deporte y aire libre
category-kids = Juguetes y bebé
category-food = Alimentación y droguería
category-vehicles = Motor
category-media = Videojuegos, libros y música
category-pets = Mascotas
category-all = Todas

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

## Countries

country-all = Todos los países
country-or-unknown = { $country } y tiendas de país desconocido
country-name =
    { $code ->
        [AE] Emiratos Árabes Unidos
        [AR] Argentina
        [AT] Austria
        [AU] Australia
        [BE] Bélgica
        [BG] Bulgaria
        [BR] Brasil
        [CA] Canadá
        [CH] Suiza
        [CL] Chile
        [CN] China
        [CO] Colombia
        [CZ] Chequia
        [DE] Alemania
        [DK] Dinamarca
        [ES] España
        [FI] Finlandia
        [FR] Francia
        [GB] Reino Unido
        [GR] Grecia
        [HR] Croacia
        [HU] Hungría
        [IE] Irlanda
        [IN] India
        [IT] Italia
        [JP] Japón
        [LU] Luxemburgo
        [MA] Marruecos
        [MX] México
        [NL] Países Bajos
        [NO] Noruega
        [NZ] Nueva Zelanda
        [PE] Perú
        [PL] Polonia
        [PT] Portugal
        [RO] Rumanía
        [SE] Suecia
        [SG] Singapur
        [SI] Eslovenia
        [SK] Eslovaquia
        [TR] Turquía
        [US] Estados Unidos
        [ZA] Sudáfrica
       *[other] { $code }
    }
