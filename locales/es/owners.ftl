## The form that stops our requests

stop-domain = Dominio de tu tienda
stop-domain-hint = Incluye los subdominios. Puedes pegar la dirección de cualquier página.
stop-scope = Si empieza por www., aplicar a todo el dominio
scope-whole = Todo { $domain }
scope-typed = Solo { $domain }
stop-email = Tu dirección de correo
stop-email-hint = A una dirección de ese dominio le enviamos un enlace. Con cualquier otra, decide una persona.
stop-note = Nota (opcional)
stop-note-hint = La lee una persona. Indica aquí si también hay que retirar las ofertas ya publicadas. Hasta { $most } caracteres.
stop-button = Detener las peticiones a mi tienda
stop-already-listed = No le enviamos ninguna petición, así que no tienes que hacer nada más. Si quieres decirnos algo, añade una nota y envía el formulario.
state-listed = **{ $entry }** está en la lista de exclusión desde el { $since }.

## What will happen, said before sending

forecast-domain = Se aplica a **{ $domain }** y a todos sus subdominios.
forecast-empty = Cuando hayas escrito ambos, aquí te diremos qué va a pasar.
forecast-www = No se aplica a { $wider } ni a sus otros subdominios.
forecast-link = **Recibirás un enlace por correo.** Tu dirección acredita el dominio.
forecast-provider = **Decidirá una persona.** Cualquiera puede tener una dirección en este proveedor de correo, así que no acredita nada.
forecast-other-domain = **Decidirá una persona.** Tu dirección no es de este dominio ni del dominio superior.
forecast-note-link = **Recibirás un enlace por correo,** para confirmar que la nota es tuya.
forecast-note-person = **Una persona leerá tu nota.**

## The robots.txt tester

tester-file = Tu robots.txt
tester-file-hint = Pega el texto del archivo.
tester-address = Dirección que quieres probar
tester-address-hint = Una dirección completa o una ruta como /rebajas.
tester-button = Probar
tester-allowed = Podemos leer esta dirección.
tester-disallowed = No leeríamos esta dirección.
tester-listed = { $domain } está en la lista de exclusión, así que no pedimos nada allí, diga lo que diga robots.txt.
tester-not-listed = { $domain } no está en la lista de exclusión.
tester-path = Ruta examinada
tester-group = Grupo que se aplica
tester-no-group = Ninguno, así que no hay reglas para nosotros
tester-delay = Intervalo entre peticiones
tester-delay-yours = Al menos { $seconds } s, como pide tu Crawl-delay
tester-delay-ours = Al menos { $seconds } s, nuestro mínimo
tester-delay-too-long = El Crawl-delay supera { $longest }, así que no leeríamos este host en absoluto
