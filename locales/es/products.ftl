## A product

product-summary = { $offer } en { $shop }, visto el { $date }.
product-per-kg = { $price } por kg
product-per-l = { $price } por litro
stock-in_stock = Disponible
stock-sold_out = Agotado
stock-unknown = Sin precio actual
problem-product-gone = No mostramos este producto.

## Whether a price is good

chart-range = Periodo
chart-all = Todo
chart-day = Día del gráfico
chart-reading = { $date }: { $price }

## Looking a product up

look-up-title = Comprueba un precio
look-up-lead = Encuentra el historial de precios de cualquier producto que conocemos, por su nombre, su dirección o su código de barras.
products-all = Buscar en todos los productos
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
