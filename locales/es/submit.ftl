## The form

submit-lead = ¿Has encontrado un buen precio? Dinos dónde. Un moderador revisa tu primera oferta antes de publicarla.
submit-url = Dirección
submit-url-hint = La página del producto en la tienda. La solicitamos una vez, para ver si responde.
submit-deal-title = Título
submit-price = Precio
submit-previous-price = Precio anterior (opcional)
submit-currency = Moneda
submit-voucher = Código de descuento (opcional)
submit-ends = Último día (opcional)
submit-ends-hint = Por ejemplo, 31/01/2027. La oferta termina al acabar ese día, en UTC.
submit-conditions = Condiciones (opcional)
submit-conditions-hint = Una nota breve, como «solo clientes nuevos».
submit-button = Enviar la oferta
edit-title = Cambiar tu oferta
edit-lead = Para cambiar la dirección, retira la oferta y envíala de nuevo.
edit-lead-published = El cambio se revisa como una oferta nueva. Hasta entonces, la oferta sigue en el sitio tal cual.
edit-button = Enviar el cambio
terms-voucher = Código de descuento
terms-copy = Copiar
terms-copied = Copiado
terms-ends = Último día
terms-conditions = Condiciones

## The link check

check-button = Comprobar el enlace
check-waiting = Esperando el turno de la tienda…
check-asking = Consultando a la tienda…
check-redirected = Redirigido. Siguiendo el enlace…
check-retrying = La tienda está ocupada. Nuevo intento en { $seconds }{ "\u00A0" }s…
check-responds = El enlace responde.
check-front_page = El enlace lleva a la portada de la tienda, no a un producto.
check-other_site = El enlace lleva a otro sitio, que responde.
check-gone = Según la tienda, esta página ya no existe.
check-refuses_bots = La tienda rechaza a los bots, así que no sabemos si el enlace funciona.
check-no_answer = No hemos recibido ninguna respuesta válida.
check-opted_out = Esta tienda ha pedido no recibir nuestras solicitudes, así que no la hemos consultado.
check-not_checked = No se ha podido comprobar el enlace.
check-facts = Estado { $status } de { $url }
check-made = Comprobado el { $time }
duplicate-published = Esta oferta ya está en el sitio:
duplicate-lower = Si la envió un miembro y has encontrado un precio más bajo, envíalo: actualizará la oferta.
duplicate-own = Ya has enviado esta oferta.
duplicate-see = Ver en qué punto está
duplicate-waiting = Ya tenemos esta oferta, a la espera de un moderador.

## A member’s own deals

own-deals-empty = Todavía no has enviado ninguna oferta.
own-deals-older = Ofertas anteriores
stage-checking = En comprobación
stage-waiting = A la espera de un moderador
stage-published = Publicada
stage-refused = Rechazada
stage-expired = Caducada
stage-taken-down = Retirada
stage-withdrawn = Retirada por ti
status-check = Comprobación del enlace
status-deal = La oferta
status-previous-price = Precio anterior
status-sent = Enviada
status-another = Enviar otra oferta
status-checking = Gracias. Estamos comprobando el enlace y seguiremos aunque salgas de esta página.
status-reload = Recarga para ver el resultado
status-waiting = Un moderador revisará esta oferta.
status-published = Gracias. Ahora todo el mundo puede ver esta oferta.
status-see = Verla en el sitio
status-refused = Un moderador ha rechazado esta oferta.
status-expired = Esta oferta ha terminado y no aparece en las listas.
status-taken-down = La tienda nos ha pedido que no mostremos sus ofertas.
status-withdrawn = Has retirado esta oferta.
status-change = Cambio de una oferta publicada
status-typed-url = Dirección que escribiste
status-edit = Editar
status-withdraw = Retirar
hold-shop_taken_down = La tienda nos ha pedido que no mostremos sus ofertas, así que esta seguirá oculta mientras sea así.
hold-shop_listed = Esta tienda está en nuestra lista de exclusión, así que decide un moderador.
hold-duplicate = El enlace ha llevado a un producto que ya tenemos, así que decide un moderador.
hold-refused_before = Hace poco se rechazó una oferta de este producto, así que decide un moderador.
hold-left_domain = El enlace nos llevó a otro sitio, así que un moderador mirará las dos direcciones.
hold-front_page = El enlace nos llevó a la portada de la tienda y no a un producto, así que lo probará un moderador.
hold-link_unconfirmed = No hemos podido confirmar que el enlace funcione, así que lo probará un moderador.
hold-implausible_discount = El descuento es tan grande que antes lo revisará un moderador.
hold-new_member = Gracias. Un moderador revisa las ofertas de los nuevos miembros. Cuando se acepte una tuya, las siguientes aparecerán normalmente al momento.

## Refusals

problem-duplicate = Ya tenemos esta oferta, así que no se ha vuelto a enviar.
problem-checks-capped = Has agotado las comprobaciones de hoy. Aun así puedes enviar la oferta y un moderador la revisará.
problem-shop-checks-capped = Esta tienda ya ha recibido hoy bastantes comprobaciones nuestras. Aun así puedes enviar la oferta y un moderador la revisará.
problem-submissions-capped = Has enviado todas las ofertas que una cuenta puede enviar en un día. Vuelve a intentarlo mañana.
problem-deal-gone = Esta oferta ya no está en el sitio.
problem-deal-closed = Esta oferta ya se ha decidido o ha terminado, así que ya no se puede hacer.
problem-spent-link = Este enlace ha caducado o ya se ha usado. Puedes pedir otro.
problem-alert-gone = Esta búsqueda guardada o este seguimiento se han eliminado, así que no llegarán más correos.
flaw-not-a-date = Escribe una fecha como 31/01/2027.
flaw-ambiguous-date = El día y el mes podrían estar al revés. Escribe la fecha como 2027-01-31.
flaw-past-date = Este día ya ha pasado.
flaw-link-malformed = Escribe la dirección de la página del producto, por ejemplo https://shop.example/lampara.
flaw-link-too-long = Esta dirección es demasiado larga.
flaw-link-scheme = La dirección debe empezar por https:// o http://.
flaw-link-credentials = La dirección no puede incluir un usuario ni una contraseña.
flaw-link-port = Solo aceptamos direcciones en los puertos web habituales, 80 y 443.
flaw-link-not-public = Esta dirección no es accesible desde Internet.
flaw-price-malformed = Escribe un importe, por ejemplo 34,90.
flaw-price-ambiguous = Este signo puede indicar miles o decimales. Escribe el importe como 1299 o como 12,99.
flaw-price-too-precise = Hay más decimales de los que tiene la moneda.
flaw-price-too-large = Este importe es demasiado alto.
flaw-price-other-currency = Escribe solo el importe y elige la moneda en el menú.
flaw-price-not-higher = El precio anterior debe ser mayor que el precio.
flaw-unknown-currency = Indica el código de tres letras de la moneda, por ejemplo EUR.
