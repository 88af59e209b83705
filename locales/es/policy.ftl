## The frame. Every figure in this file is an argument, filled in from the limits that the code enforces.

page-title = Nuestro rastreador y cómo detenerlo
page-lead = Si has encontrado `{ $agent }` en tu registro de accesos, éramos nosotros. Esta página explica por qué hemos pasado, qué hacemos y qué no, y qué guardamos.
page-description = Por qué { $agent } pide páginas a las tiendas, qué límites respeta y un formulario para detenerlo.
page-updated = Última actualización: { $updated }
page-summary = En resumen
page-contents = En esta página
page-stop = Detener nuestras peticiones
page-record = Ver qué guardamos de tu tienda
page-join = Proponer tu tienda
page-correct = Pedir una corrección
page-preview = Ver cómo leeríamos una página
page-rights = Las bases jurídicas y tus derechos
page-lines-slow = Para que vayamos más despacio, añade esto a tu robots.txt:
page-lines-slow-note = Para nosotros, un grupo con nuestro nombre sustituye a tu grupo `*`: repite en él las líneas `Disallow` que deban seguir aplicándose.
page-lines-stop = Para que no leamos tus páginas:
page-on-paper = El formulario está en la versión web de esta página:
summary-what = dealsforme recopila descuentos. Leemos páginas de tiendas que hemos aprobado una a una y comprobamos que funcionan los enlaces que envían los visitantes.
summary-pace = Solo leemos lo que robots.txt permite y dejamos al menos { $spacing } entre peticiones.
summary-stop = Puedes detener todas nuestras peticiones con un formulario, sin cuenta y sin dar explicaciones.

## Why

why-title = Por qué enviamos una petición
why-intro = Toda petición se debe a uno de estos dos motivos.
why-source = **Tu página es una de nuestras fuentes.** Una persona revisa y aprueba cada fuente antes de que se lea con regularidad, y no leemos con regularidad ningún otro sitio. Nuestro planificador se activa al arrancar y después a intervalos de { $wake }, y lee las fuentes a las que les toca según su propio calendario. De vez en cuando el equipo también lee una fuente a mano para ver el resultado, a veces antes de aprobarla, o adelanta su próxima lectura; también entonces se aplican todas las reglas de esta página.
why-link = **Un visitante ha enviado una oferta de tu tienda.** Cuando lo hace un visitante que ha iniciado sesión, pedimos esa única dirección para saber si responde. No seguimos ningún enlace de la página ni volvemos a comprobarla después, salvo que el visitante lo pida tras una comprobación fallida.
why-reading = Una fuente es de uno de tres tipos, y una lectura nunca sale del dominio aprobado. Lo que una lectura no alcanza a cubrir continúa en la siguiente.
why-listing = **Un listado** es una sola lista, un feed o una API de la tienda. Una lectura abarca como máximo { $listing-pages } de sus páginas y como máximo { $detail-pages } páginas de producto: solo si al listado le falta algo de una oferta, o si una oferta ha salido de él. Las demás direcciones que sugiere, como una sección de rebajas o un feed, no reciben peticiones.
why-catalogue = **Un catálogo** son todos los productos de una tienda en un país, para que conozcamos un precio antes de que se rebaje. Los encontramos desde la portada, por la API de la tienda, sus páginas de categoría o sus sitemaps, y pedimos páginas de producto para confirmar las ofertas. Una lectura pide como máximo { $catalogue-pages } páginas de cualquier clase. Nunca pide una página de cesta, de cuenta o de búsqueda, ni otro orden o filtro de una lista, y pide cada vez menos lo que no aporta productos nuevos.
why-file = **Un archivo** es un feed que la tienda o su red ha entregado a nuestro equipo. No causa ninguna petición, y lo rechazamos si la tienda está en la lista de exclusión o sus ofertas se han retirado.
why-pictures = Nuestro servidor no descarga imágenes, iconos ni vistas previas de enlaces. La imagen de una oferta la carga desde tu tienda el propio navegador del visitante, al que pedimos que no envíe el referrer; por eso esas peticiones aparecen en tu registro como del visitante.

## Recognising us

recognise-title = Cómo reconocernos
recognise-agent = Nuestro User-Agent indica el nombre, el motivo de la petición y la dirección de esta página. Mientras el sitio no tenga una dirección pública, indica en su lugar nuestro correo y las peticiones no van firmadas:
recognise-signature = Cualquiera puede copiar un User-Agent, así que además firmamos cada petición con Web Bot Auth, en las cabeceras `Signature`, `Signature-Input` y `Signature-Agent`. Tú o tu CDN podéis verificar la firma con las claves públicas que este sitio publica en `/.well-known/http-message-signatures-directory`.
recognise-headers = No enviamos cookies ni datos de ningún visitante. Aceptamos compresión, pedimos el idioma de la fuente si lo conocemos y enviamos `If-None-Match` e `If-Modified-Since`, de modo que una página sin cambios solo te cuesta un 304.

## robots.txt

robots-title = Cómo respetamos robots.txt
robots-first = Antes de pedir cualquier dirección de una fuente, sea un listado, una página de producto o el destino de una redirección, la cotejamos con tu robots.txt según la RFC 9309.
robots-api = A la dirección de la API de una tienda le añadimos un tamaño de página. Una regla que prohíba la dirección, con él o sin él, detiene la lectura.
robots-groups = Usamos el grupo de `{ $agent }`. Si no existe, el de nuestro nombre anterior, `{ $former-agent }`, y si no hay ninguno de los dos, el de `*`.
robots-delay = Respetamos un `Crawl-delay` mayor que nuestros { $spacing } y nunca lo acortamos. Si supera { $crawl-delay }, no leemos el host en absoluto.
robots-copy = Usamos nuestra copia del archivo durante { $robots-lifetime } antes de volver a pedirlo, así que un cambio puede tardar ese tiempo en surtir efecto. [El formulario de abajo](#stop) actúa antes.
robots-missing = Si el archivo responde 404, o cualquier otro estado 4xx salvo 429, entendemos que no hay reglas.
robots-closed = Con los demás errores somos más estrictos. Tras un estado 5xx o 429, un tiempo agotado, un error de red, un archivo que no podemos decodificar, más de { $robots-redirects } redirecciones o una que no podemos seguir, no hacemos ninguna lectura programada de ese host hasta el siguiente intento, { $robots-lifetime } después. El equipo puede pedir el archivo antes, a mano, y solo continúa si lo obtiene.
robots-links = **La comprobación de un enlace no consulta robots.txt**, ni tampoco su `Crawl-delay`. Para detener también estas comprobaciones, usa [el formulario](#stop).
tester-title = Prueba tu robots.txt
tester-intro = La respuesta sale del mismo código que usa nuestro rastreador. No se descarga ni se guarda nada.

## Pace

pace-title = Ritmo y límites
pace-spacing = Las peticiones a un mismo host empiezan con al menos { $spacing } de separación. Esto vale para peticiones de todo tipo, incluidos robots.txt, redirecciones, reintentos y comprobaciones de enlaces, y para todas nuestras máquinas en conjunto.
pace-time = Abandonamos una petición a los { $source-timeout }, o a los { $link-timeout } si es la comprobación de un enlace.
pace-redirects = Seguimos como máximo { $source-redirects } redirecciones para una fuente y { $link-redirects } para la comprobación de un enlace.
pace-size = De una respuesta solo usamos los primeros { $body-size } ({ $body-bytes } bytes tras descomprimirla) y ahí cerramos la conexión.
pace-retries = Si respondes 429 o 503, reintentamos la dirección hasta { $retries } veces, esperando sucesivamente { $retry-waits }, y nunca a menos de { $spacing } del intento anterior. Después paramos: una fuente espera a la siguiente fecha de su calendario y un enlace queda registrado como sin respuesta.
pace-retry-after = La cabecera `Retry-After` solo puede alargar la espera. Si pide más de { $retry-after-wait }, terminamos la lectura y dejamos en paz todo el host hasta entonces, durante un máximo de { $retry-after-rest }.
pace-links = En un periodo de { $cap-window }, un visitante puede iniciar como máximo { $links-per-visitor } comprobaciones de enlaces y un dominio recibe como máximo { $links-per-domain } peticiones de comprobación, redirecciones y reintentos incluidos. Una comprobación que no consigue turno en { $link-patience } se descarta.
pace-addresses = Solo pedimos direcciones http y https de la internet pública, nunca con usuario ni contraseña. Las comprobaciones de enlaces solo usan los puertos 80 y 443.

## What is kept from a request

kept-title = Qué guardamos de tu tienda
kept-intro = No almacenamos tus páginas. Solo guardamos lo siguiente.
kept-source-title = De una fuente
kept-offer = De cada oferta y cada una de sus variantes, tal como los da la página: título, dirección, dirección de la imagen, precio y si es un precio «desde», precio anterior o recomendado, tu precio más bajo de los últimos { $look-back }, moneda, descuento y si está agotada.
kept-product = Si la página los da: la marca del producto, sus códigos (GTIN, MPN, SKU e ID de grupo), los nombres de sus variantes, su estado, su formato y si es un lote combinado o exige un contrato, el coste de envío, tu propia categoría para él y las fechas de una promoción, con los precios dentro y fuera de ellas.
kept-identity = Para reconocer un producto: cada dirección en la que lo vimos, hashes de sus códigos, su título y la dirección de su imagen, y los nombres de los parámetros de tus enlaces que cambian sin que cambie el producto.
kept-shop = El nombre, el país y la moneda de tu tienda, según los sugieren sus páginas, su dominio y su idioma o los fija nuestro equipo.
kept-derived = Por separado, lo que deducimos nosotros: el descuento que calculamos, nuestro veredicto sobre el precio, nuestra categoría, dónde y cuándo vimos o no encontramos la oferta, las palabras por las que la encuentra nuestro buscador, si la mostramos y qué decidió o corrigió un moderador.
kept-history = La evolución del precio de cada oferta, también mientras no está rebajada, para poder comparar una rebaja posterior con los precios anteriores. Los precios anteriores se borran al cabo de { $price-record }, igual que una oferta que nunca publicamos y que llevamos ese tiempo sin ver.
kept-reduction = Cada rebaja, con su inicio y su fin, nuestros veredictos y las lecturas en que se basan, hasta { $price-record } después de terminar. La página de tu tienda cuenta las de los últimos { $record-months } meses. Una oferta publicada conserva su página.
kept-review = Mientras una oferta conserve su página: cuándo pediste su revisión, y cuándo y cómo terminó.
kept-robots = Nuestra última copia de robots.txt y cuándo la pedimos, o el hecho de que no pudimos obtenerla, durante un máximo de { $robots-record }.
kept-page = De cada página, lo que nos permite prescindir de ella mientras no cambie: su dirección, `ETag` y `Last-Modified`, un hash de su contenido, cuándo la recibimos por última vez, la dirección de la página siguiente, qué ofertas tenía, con algunos recuentos, y si pudo leerse entera.
kept-queue = Hasta { $queued-pages } direcciones de listas, sitemaps y páginas de producto de una fuente, cada una con su próximo turno, si es una sección de rebajas o ha aportado productos nuevos, y si la página de un producto coincidía con su ficha. Anotamos cuándo y con qué versión leímos una página entera por última vez, y pasados { $validator-lifetime } la pedimos sin `ETag` ni `Last-Modified`.
kept-source = La dirección de la fuente, con nuestros ajustes: tipo, calendario, idioma, categoría, dónde mirar en la página, las secciones que excluimos, la tienda que hay tras el feed de una red y su aprobación. También cómo se lee un catálogo y dónde empezó su pasada actual. Guardamos además dónde muestran sus fichas de producto el precio y el precio anterior, y algunos importes cuyo significado sigue sin aclarar.
kept-read = Durante { $read-record }: cuándo se hizo cada lectura, cómo terminó y cuántas páginas y ofertas tenía. También el total que indicabas, cualquier otro host al que se redirigió y nuestras dudas sobre el resultado.
kept-expiry = Cada oferta indica cuándo la vimos por última vez. Sale de nuestros listados en cuanto la encontramos agotada o sin rebaja, o llega su fecha de fin; cuando tu feed o tu API responde por completo sin ella; cuando falta en { $passes-to-end } pasadas completas seguidas por tu listado; o tras { $deal-unseen } sin verla (dos periodos del calendario de su fuente, si es más tiempo).
kept-verdict = De tus precios solo decimos lo que vimos, y nunca calificamos nada de ilícito. Una rebaja es real si el precio está al menos un { $least-change } por debajo del más bajo que vimos en los { $look-back } anteriores a una de sus bajadas, de los que debemos conocer al menos { $least-known }. Una bajada cuenta durante { $fall-counts }, o durante { $announced-fall-counts } si has anunciado la rebaja desde entonces. Si no, es el precio habitual cuando lleva { $usual-after } sin cambiar, o no hay ahorro si en los { $look-back } anteriores al precio o a su anuncio vimos uno más bajo, o menos de un { $least-change } más alto. Un precio mostrado con el producto agotado no cuenta, y otro formato u otro código de barras abre un historial nuevo. Una bajada real del { $unannounced-fall } o más se publica aunque no la anuncies; a partir del { $unannounced-fall-held } la revisa antes un moderador.
kept-link-title = De la comprobación de un enlace
kept-link-answer = Si la dirección respondió (o ya no existe, rechaza a los bots, tardó demasiado o fue inaccesible), su código de estado y la dirección a la que llevó al final. No leemos ni el título ni el precio.
kept-link-check = De nuestro visitante, no de ti: la dirección enviada, desde qué cuenta y cuándo, y en qué punto está la comprobación. Una comprobación que no dio lugar a una oferta se borra a los { $link-check-record }.
kept-own-title = Sobre nuestras propias peticiones
kept-request = Durante { $request-record }: la hora, la dirección, el motivo y el resultado de cada petición. Este registro no nombra a ningún visitante y omite la consulta (query) de los enlaces comprobados.
kept-host = De cada host, cuándo le hicimos la última petición y cuánto tiempo nos pidió esperar, para poder mantener el ritmo.

## The record

record-title = Comprueba nuestras peticiones
record-intro = No hace falta que te fíes de nuestra palabra. Con una dirección de tu dominio puedes recibir un enlace a tus fuentes, productos y ofertas y a todas las peticiones que le hemos enviado en los últimos { $request-record }, como página o en CSV. Ese enlace tiene la misma acreditación, los mismos límites y la misma caducidad que el que nos detiene, pero no puede añadir un dominio a la lista.
answer-title = Únete o corrige un precio
answer-join = **Puedes proponer tu catálogo o feed.** Una propuesta no causa peticiones. Decide nuestro equipo, que antes puede leerla a mano.
answer-correct = **Puedes pedirnos que corrijamos un precio o un veredicto.** Cuando lo confirmas, la oferta indica que la tienda ha pedido una revisión, y después cómo terminó.
answer-proof = Ambas tienen [la misma acreditación y los mismos límites](#proof) que detenernos, contados aparte, y ninguna cambia la lista.

## The do-not-fetch list

list-title = La lista de exclusión
list-effect = No enviamos nada a un dominio de esta lista ni a sus subdominios: no lo leemos, no comprobamos sus enlaces, no pedimos su robots.txt ni seguimos redirecciones que lleven a él.
list-timing = Consultamos la lista justo antes de cada petición, incluidas las redirecciones y los reintentos, así que una entrada nueva detiene ya la siguiente. Si no podemos leer la lista, no enviamos nada.
list-deals = La lista detiene las peticiones y no retira ninguna oferta. Las ofertas ya publicadas se mantienen, con un marcador en lugar de las imágenes de un dominio excluido, al igual que las páginas de sus productos. Los demás productos de la tienda dejan de mostrarse, encontrarse y compararse. Para que retiremos las ofertas, indícalo en la nota; entonces tampoco publicaremos otras nuevas, hasta que el equipo levante el bloqueo.
list-submitted = Si un visitante envía una oferta de una tienda excluida, no comprobamos el enlace y la oferta espera a un moderador.
list-removal = Una entrada no caduca. Solo nuestro equipo puede quitarla, y debe dejar constancia del motivo.

## Proving a domain

proof-title = Cómo sabemos que el dominio es tuyo
proof-intro = Para que nadie pueda actuar en tu nombre, una solicitud sigue una de dos vías, según la dirección de correo. Nuestros correos y nuestra respuesta van en el idioma de la página desde la que enviaste el formulario.
proof-link = **Una dirección del dominio, o del dominio superior,** recibe un enlace de un solo uso, válido durante { $link-lifetime }.
proof-press = El enlace abre una página con un único botón, y solo al pulsarlo entra el dominio en la lista. Un filtro de correo que abra el enlace no cambia nada.
proof-person = **Cualquier otra dirección** no acredita nada, ni tampoco una de un servicio de correo web o de un proveedor de internet. Esas solicitudes las decide una persona, igual que aquellas cuyo enlace no hemos podido entregar.
proof-dns = En ese caso te mostramos un registro DNS TXT que puedes publicar. Lo consultamos cuando el equipo revisa la solicitud. Sirve de prueba para quien decide y por sí solo no añade nada a la lista.
proof-note = Todas las notas llegan a nuestro equipo y nunca las copiamos en un correo. Como cualquiera podría escribir tu dirección, la página del botón muestra la nota y te permite indicar que no es tuya.
proof-above = El dominio superior es el que se registró: `tienda.example` para `eu.tienda.example`. También vale cualquier dominio intermedio. Una terminación que comparten muchos titulares, como `co.uk` o `myshopify.com`, no es el dominio superior de nadie y no puede añadirse a la lista.
proof-caps = En un periodo de { $cap-window } admitimos un número limitado de solicitudes: { $cap-domain } por dominio superior, { $cap-email } por dirección de correo y { $cap-ip } por dirección IP. Las dos vías se cuentan por separado, para que un extraño que escriba desde un correo web no pueda agotar tu cupo. Una solicitud cuyo enlace ha rebotado deja de contar para el dominio.

## What is kept from the form

data-title = Qué guardamos sobre ti
data-intro = Cuando envías uno de estos formularios, o notificas contenido ilícito, guardamos:
data-domain = El dominio, el nombre con `www.` si lo escribiste así, y el dominio superior.
data-email = Tu dirección de correo y si acreditó el dominio.
data-note = Tu nota y si la confirmaste o negaste que fuera tuya.
data-inquiry = En una propuesta, una corrección o una notificación: la dirección, la fuente, oferta o producto que indica y un hash con el que sabemos si nuestro equipo lo ha corregido desde entonces. En una notificación, también tu nombre.
data-language = El idioma de la página, la fecha y la hora.
data-page-key = El hash de un número aleatorio del formulario, con el que distinguimos una segunda pulsación del botón de una segunda solicitud.
data-ip = Un hash irreversible de tu dirección IP, calculado con una clave que no está en la base de datos. La dirección en sí no se guarda.
data-state = Qué pediste y en qué estado está, cuándo entró el dominio en la lista y cuándo decidió una persona, si fue el caso. También, si no se pudo entregar un correo al respecto.
data-token = Un hash irreversible del código secreto de cada enlace que enviamos, con su caducidad. El enlace en sí nunca se guarda.
data-outbox = Hasta que se envía un correo, o durante un máximo de { $mail-patience } si no se puede: su destinatario, idioma y tipo, la respuesta del equipo si la hay, y el resultado de los intentos.
data-undelivered = Durante { $undelivered-record } después de desistir de un correo, para que el equipo pueda verlo: su destinatario, la hora y el motivo.
data-period = Borramos cada solicitud { $owner-request-record } después de su envío o, si tuvo que atenderla una persona, después de que lo hiciera. El dominio sigue en la lista.
data-site = Para que el sitio funcione guardamos además:
data-list = Cada dominio que está en la lista o cuyas ofertas se retiraron, desde cuándo, y si lo añadió su titular o nuestro equipo.
data-audit = Un registro de lo que hace nuestro equipo: quién, cuándo, sobre qué, los valores de antes y después, y el motivo o la respuesta que dio. Se conserva mientras el sitio esté en funcionamiento.
data-accounts = De quienes tienen cuenta: la dirección de correo, un hash de la contraseña, el rol, el idioma y la fecha, y cada sesión durante un máximo de { $session-lifetime }.
data-cookies = Este sitio solo crea una cookie cuando eliges un tema o inicias sesión. No usa herramientas de seguimiento.
data-operator = El sitio está gestionado por **{ $operator }**. Para cualquier duda, o para consultar o suprimir tus datos, escribe a **{ $contact }**.

## The form

stop-title = Detén nuestras peticiones
