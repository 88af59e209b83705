## A product

product-summary = { $offer } en { $shop }, visto el { $date }.
product-visit = Verlo en { $shop }
product-is-deal = Entre las ofertas de hoy
product-per-kg = { $price } por kg
product-per-l = { $price } por litro
stock-in_stock = Disponible
stock-sold_out = Agotado
stock-unknown = Sin precio actual
stock-in_stock-on = Se podía comprar en la última lectura, el { $date }.
stock-sold_out-on = No se podía comprar en la última lectura, el { $date }.
stock-unknown-on = No podemos decir cuánto cuesta hoy. Lo vimos por última vez el { $date }.
problem-product-gone = No mostramos este producto.
breadcrumbs = Estás aquí
variants-title = Tallas y variantes
variant-number = Variante { $number }
versions-title = Más versiones en oferta
reductions-title = Sus rebajas
reduction-on = Desde el { $from }
reduction-ended = Del { $from } al { $to }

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
chart-range = Periodo
chart-all = Todo
chart-day = Día del gráfico
chart-reading = { $date }: { $price }

## An ended deal

deal-ended-summary = Esta oferta ha terminado. Su último precio fue de { $price } en { $shop }.
deal-product = Ver la página del producto
prior-ended = Nuestro veredicto mientras duró

## Looking a product up

look-up-title = Comprueba un precio
look-up-lead = Encuentra el historial de precios de cualquier producto que conocemos, por su nombre, su dirección o su código de barras.
look-up-none-title = Ningún producto coincide
look-up-none-text = Prueba con menos palabras, o pega la dirección de la página del producto.
products-other = Otros productos que conocemos
products-only = Ninguna oferta coincide, pero conocemos estos productos
products-more = Más productos
products-all = Buscar en todos los productos
address-unknown-shop = No leemos { $shop }
address-unknown-product = Leemos { $shop }, pero no tenemos ningún precio que mostrar para esta dirección
address-unknown-text = Esta búsqueda no ha enviado ninguna petición a la tienda. Si es una buena oferta, puedes darla a conocer.
address-submit = Enviarla como oferta
scan-button = Escanear
scan-title = Escanea un código de barras
scan-hint = Pon el código de barras ante la cámara. La imagen se queda en tu dispositivo.
scan-failed = No se puede usar la cámara. Permítela para este sitio, o escribe las cifras que hay bajo el código.
scan-close = Cerrar
share-title = Desde la página de una tienda, en el móvil
share-text = Instala este sitio desde el menú del navegador. En Android podrás elegir «Compartir» en la página de un producto, y después dealsforme.
bookmarklet-title = Desde la página de una tienda, en cualquier navegador
bookmarklet-text = Arrastra este botón a tus marcadores. En la página de un producto, ese marcador lleva a su historial de precios.
bookmarklet-name = ¿Buen precio?
bookmarklet-copy = O crea un marcador con esta dirección:

## Lists

filters-in-force = Filtros activos
filter-remove = Quitar el filtro: { $filter }
retry = Reintentar
