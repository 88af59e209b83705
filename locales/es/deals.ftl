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
deal-stated-low = La tienda indica { $price } como su precio más bajo de los últimos { $period }.
deal-only-for = Este precio es para: { $labels }
claim-by-shop = Según la tienda:
claim-by-member = Según el miembro:
condition-new = Nuevo
condition-refurbished = Reacondicionado
condition-used = Usado
verdict-real = Ahorro real
verdict-real-by = Ahorro real: { $percent }
verdict-no_saving = Sin ahorro
verdict-usual_price = Precio habitual
verdict-unknown = Sin verificar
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

## A voucher

terms-voucher = Código de descuento
terms-copy = Copiar
terms-copied = Copiado

## Refusals

problem-deal-gone = Esta oferta ya no está en el sitio.
problem-deal-closed = Este cambio ya se ha resuelto, así que ya no es posible.
field-error-price-malformed = Escribe un importe, por ejemplo 34,90.
field-error-price-ambiguous = Este signo puede indicar miles o decimales. Escribe el importe como 1299 o como 12,99.
field-error-price-too-precise = Hay más decimales de los que tiene la moneda.
field-error-price-too-large = Este importe es demasiado alto.
field-error-price-other-currency = Escribe solo el importe y elige la moneda en el menú.
field-error-price-not-higher = El precio anterior debe ser mayor que el precio.
field-error-unknown-currency = Indica el código de tres letras de la moneda, por ejemplo EUR.
