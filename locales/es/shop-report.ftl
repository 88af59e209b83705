## What we hold on a domain

overview-listed = Este dominio está en la lista de exclusión, así que no le enviamos peticiones.
overview-unlisted = Este dominio no está en la lista de exclusión. Lo que sigue incluye sus subdominios.
overview-taken-down = Sus ofertas se han retirado y no publicamos otras nuevas.
overview-sources = Fuentes
overview-sources-none = No tenemos ninguna fuente para este dominio.
overview-kind-listing = Un listado o feed, con sus páginas siguientes.
overview-kind-catalogue = Todo el catálogo.
overview-kind-file = Un archivo que carga nuestro equipo y que no causa peticiones.
overview-source-unapproved = La fuente no está aprobada y no se lee de forma programada.
overview-source-approved = La fuente está aprobada.
overview-source-paused = La fuente está en pausa.
overview-source-retired = La fuente está retirada.
overview-last-read = Última lectura: { $time }. { $outcome } Productos: { $products }. Ofertas: { $deals }.
overview-sections = Entre sus secciones: { $addresses }
overview-excluded = Excluidas: { $addresses }
overview-current-deals = Productos en oferta
overview-unread = Lo que no pudimos leer
overview-unread-none = Las últimas lecturas no han señalado nada.
overview-incomplete = El listado no da el título o el precio de este producto, así que dependemos de su propia página.
overview-deals = Ofertas y veredictos
overview-deals-none = Aquí no hay ofertas que mostrar.
overview-deal-listed = Está en nuestras listas.
overview-deal-ended = Ha salido de nuestras listas y conserva su página.
overview-deal-hidden = No es pública.
overview-deal-page = Abrir la oferta
overview-products = Productos
overview-products-none = Aquí no hay productos que mostrar.
overview-newest = Volver a la primera página
overview-older = Página siguiente

## What we would read from a page

preview-offers = Productos
preview-found = Productos encontrados: { $found }.
preview-found-more = Productos encontrados: { $found }. Estos son los primeros { $shown }.
preview-next = Página siguiente
preview-reduced = La página lo muestra rebajado, así que sería una oferta.
preview-not-reduced = No encontramos precio anterior ni descuento, así que solo anotaríamos su precio.
preview-unavailable = Está agotado o su oferta ha terminado, así que no sería una oferta.
preview-no-currency = La página no indica la moneda.
preview-amounts = Los importes de la página, y por qué los tomamos o no
preview-taken-price = Precio
preview-taken-former_price = Precio anterior
preview-taken-recommended_price = Precio recomendado
preview-taken-stated_lowest_price = Precio más bajo reciente
preview-taken-none = No se toma

## Why an amount is taken or not

reason-outside_cards = no está en ninguna ficha del listado
reason-likeliest = es el precio a pagar más probable
reason-data_differs = los datos estructurados de la página dan otro precio
reason-labelled_lowest = su etiqueta lo llama precio más bajo reciente
reason-repeated = repite el precio
reason-named_by_data = lo indican los datos estructurados o una etiqueta para lectores de pantalla
reason-weaker_former = otro importe es con más probabilidad el precio anterior
reason-not_beside = no está junto al precio del producto
reason-before_tax = es un precio sin impuestos
reason-per_unit = es un precio por unidad de medida
reason-instalment = es una cuota
reason-saving = es un ahorro
reason-conditional = exige ser socio, un código o una cantidad
reason-delivery = se refiere al envío
reason-unrelated = es una comisión, un vale, un total o un límite
reason-other_number = es un número de otra cosa
reason-fits_saving = un ahorro o porcentaje a su lado cuadra con él
reason-struck = está tachado
reason-named_former = lo indica su etiqueta o su clase
reason-labelled_regular = su etiqueta lo llama precio habitual
reason-styled_regular = las clases de los dos importes lo señalan como precio habitual
reason-same_place = en las demás fichas de la fuente ese lugar lleva el precio anterior
reason-recent_low = es el precio más bajo reciente y no se muestra otro precio anterior
reason-not_higher = es un precio menos probable y demasiado bajo para ser el anterior
reason-too_high = multiplica el precio demasiadas veces
reason-other_currency = está en otra moneda que el precio
reason-other_measure = no tiene la misma cantidad o impuesto que el precio
reason-part_of_range = forma parte de un intervalo
reason-elsewhere = está oculto, en una frase o lejos del precio
reason-other_class = su clase indica otra cosa
reason-other_prices = es el precio anterior de otro importe
reason-unit_price = es, o era, el precio por kilo o litro
reason-place_of_other = en las demás fichas de la fuente ese lugar lleva otra cosa
reason-unnamed = es mayor que el precio, pero nada dice qué es
