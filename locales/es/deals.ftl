## The front page

deals-title = Las ofertas de hoy
deals-title-for = Ofertas: { $search }
deals-lead = Rebajas leídas en las páginas de las propias tiendas.
deals-empty-title = Todavía no hay ofertas
deals-empty-text = Aparecerán aquí en cuanto leamos una tienda que tenga alguna.
deals-unmatched-title = Ninguna oferta coincide
deals-unmatched-text = Prueba con menos palabras o filtros, o guarda la búsqueda para enterarte cuando aparezca una.
deals-show-all = Ver todas las ofertas
deals-more = Más ofertas
deals-first = Volver a la primera página
deals-feed = Canal Atom
sort-label = Orden
sort-new = Nuevas
sort-hot = Populares
sort-saving = Más rebajadas

## Searching

search-text = Buscar ofertas
search-button = Buscar
search-filters = Filtros
search-shop = Dominio de la tienda
search-min-price = Precio mínimo
search-max-price = Precio máximo
search-currency = Moneda (EUR…)
search-min-discount = Descuento mín. (%)
search-apply = Aplicar filtros
search-clear = Borrar todo
search-invalid = Corrige los campos marcados y vuelve a buscar.
search-damaged = Esta dirección pide un orden o una página que no existe.
search-bad-parameters = Algunos parámetros no son válidos.
flaw-below-minimum = Es inferior al precio mínimo.
flaw-not-a-percentage = Escribe un número entero de 0 a 100.
flaw-not-a-count = Escribe un número entero de 1 a { $most }.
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
deal-fall = { $percent } por debajo de su mínimo reciente
deal-fallen-from = { $price } (el mínimo reciente que vimos era { $lowest })
deal-summary = { $offer } en { $shop }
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
prior-title = Frente al mínimo de { $period }
prior-lowest = El precio más bajo que vimos en los { $period } anteriores a esta rebaja fue de { $price }.
prior-unknown = Conocemos muy pocos precios anteriores de este producto para saberlo. Hacen falta { $least } de los { $period } anteriores a una rebaja.
prior-usual = En los últimos { $period } no hemos visto otro precio.
prior-member = Este precio lo escribió un miembro. No lo hemos leído en la tienda.
verdict-real = Ahorro real
verdict-no_saving = Sin ahorro
verdict-usual_price = Precio habitual
verdict-unknown = Sin datos
chart-title = Historial de precios
chart-summary = Desde el { $from } hemos visto precios entre { $lowest } y { $highest }. El último es { $latest }.
chart-steady = Desde el { $from } solo hemos visto un precio, { $latest }.
chart-gaps = Donde la línea se interrumpe, no conocemos el precio.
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
