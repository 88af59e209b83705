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

search-text = Buscar ofertas
search-button = Buscar
search-filters = Filtros
search-shop = Tienda
search-country = País
search-category = Categoría
search-verdict = Nuestro veredicto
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
flaw-below-minimum = Es inferior al precio mínimo.
flaw-not-a-percentage = Escribe un número entero de 0 a 100.
flaw-not-a-count = Escribe un número entero de 1 a { $most }.
flaw-not-a-time = Escribe una hora como 2027-01-15T08:00:00Z.
flaw-unknown-value = No conocemos este valor.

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
deal-last-seen = Vista el { $date }
deal-sent-in = Enviada por un miembro el { $date }
deal-instead-of = { $price } en lugar de { $previous }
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
deal-over = Esta oferta ha terminado, o hace tiempo que no la vemos. Abajo está el último precio que vimos.
deal-ends = Válida hasta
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
prior-claimed-member = Según el miembro
prior-title = Nuestro veredicto
prior-real = Ahorro real, según nuestros datos
prior-lowest = El precio más bajo que vimos en los { $period } anteriores a esta rebaja fue de { $price }.
prior-unknown = Conocemos muy pocos precios anteriores de este producto para saberlo. Hacen falta { $least } de los { $period } anteriores a una rebaja.
prior-usual = En los últimos { $period } no hemos visto otro precio.
prior-member = Este precio lo escribió un miembro. No lo hemos leído en la tienda.
verdict-real = Ahorro real
verdict-real-by = Ahorro real: { $percent }
verdict-no_saving = Sin ahorro
verdict-usual_price = Precio habitual
verdict-unknown = Sin verificar
basis-real = El mínimo de los { $period } anteriores fue de { $lowest }.
basis-no_saving = Costó { $lowest } en los { $period } anteriores.
basis-usual_price = Sin cambios desde hace al menos { $period }.
basis-unknown = Conocemos muy pocos precios anteriores.
basis-member = El precio lo envió un miembro.
other-shops-title = En otras tiendas
other-shops-hint = El mismo código de barras, o la misma marca y referencia, en el mismo estado. Envío no incluido.
other-shop-less = { $amount } menos
chart-title = Historial de precios
chart-summary = Desde el { $from } hemos visto precios entre { $lowest } y { $highest }. El último es { $latest }.
chart-steady = Desde el { $from } solo hemos visto un precio, { $latest }.
chart-gaps = Donde la línea se interrumpe, no conocemos el precio.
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
shop-verdicts = Nuestros veredictos sobre sus ofertas
shop-verdict-count = { $verdict }: { $count }
shop-too-few = Mostramos cómo se reparten nuestros veredictos sobre esta tienda cuando { $least } de sus ofertas tienen uno.

## The verdicts explained

verdicts-lead = Leemos los precios de las tiendas una y otra vez, y guardamos lo que vemos. Cada oferta se contrasta con ese historial y recibe uno de cuatro veredictos.
verdicts-real = El precio es inferior al más bajo que vimos en los { $period } anteriores a la rebaja, de los que conocemos al menos { $least }. Nuestro porcentaje se calcula sobre ese mínimo.
verdicts-no_saving = En los { $period } anteriores a la rebaja vimos el mismo precio, o uno más bajo.
verdicts-usual_price = El precio no ha cambiado en los últimos { $period }, fuera cual fuera antes.
verdicts-unknown = No hemos seguido el producto el tiempo suficiente, o el precio lo escribió un miembro. No dice nada en contra de la oferta.
verdicts-claim-title = La cifra de la tienda y la nuestra
verdicts-claim = El precio tachado y su porcentaje son de la tienda, y así lo indicamos. La tienda puede comparar con un precio de catálogo, o con una época anterior a nuestro historial. Solo es nuestra la cifra que llamamos ahorro real.
verdicts-order-title = Qué aparece primero
verdicts-order = Primero van los ahorros reales, según su tamaño, sus votos y su novedad. Siguen las ofertas sin verificar y, después, las demás. Las tiendas se turnan, y los colores de un producto comparten una ficha. Las rebajas de menos del 10 % solo aparecen al buscar.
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
