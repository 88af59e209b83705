## The imprint

imprint-name = Titular
imprint-address = Dirección postal
imprint-email = Correo
imprint-phone = Teléfono
imprint-register = Registro
imprint-vat = NIF-IVA
imprint-contact = Esa dirección de correo es nuestro punto de contacto para usuarios y autoridades según los artículos 11 y 12 del Reglamento de Servicios Digitales. La lee una persona. Puedes escribir en español, inglés, italiano o francés.

## Above the notice form

notice-lead = Cualquiera puede avisarnos de contenido de este sitio que considere ilícito, según el artículo 16 del Reglamento de Servicios Digitales. No necesitas cuenta.
notice-how = Confirmamos la recepción, una persona decide y te comunicamos la decisión y cómo impugnarla. En { $cap-window } admitimos { $cap-email } notificaciones de una dirección de correo y { $cap-ip } de una dirección IP; para más, escribe a { $contact }. Si alguien está en peligro, llama a la policía.

## The terms

terms-lead = Estas condiciones rigen entre tú y **{ $controller }** cuando creas una cuenta. Última modificación: { $terms-date }.
terms-service-title = Qué es este sitio
terms-service = Publicamos descuentos que leemos de las tiendas o que envían los miembros. El sitio es gratuito. No vendemos nada: compras en la tienda, con sus condiciones.
terms-prices = Un precio es el último que vimos nosotros o un miembro, y puede haber cambiado o haberse leído mal. Compruébalo en la tienda. Un veredicto dice lo que muestra nuestro registro, nunca que una tienda haya actuado de forma ilícita.
terms-account-title = Tu cuenta
terms-account = Debes tener al menos 16 años. Ten una sola cuenta y no compartas su contraseña. Puedes eliminarla cuando quieras en tus ajustes, lo que pone fin a este contrato.
terms-licence = Nos permites mostrar gratis las ofertas que envías en este sitio y en sus feeds, correos y API, y corregirlas. Las ofertas publicadas permanecen cuando te vas, sin nada que las vincule a ti.
terms-rules-title = Qué no está permitido
terms-rules = Puedes enviar hasta { $deals-per-day } ofertas al día. No se permite lo siguiente:
terms-rule-legal = Cualquier cosa ilícita, como productos falsificados o prohibidos, fraudes, amenazas, o textos y datos que vulneren derechos ajenos.
terms-rule-true = Precios que la tienda no cobra y ofertas que no son un descuento.
terms-rule-spam = Spam, publicidad encubierta y ofertas que ya tenemos.
terms-rule-votes = Votar desde varias cuentas, y avisos o notificaciones que sabes falsos.
terms-moderation-title = Cómo moderamos
terms-automatic = **Un programa** comprueba que el enlace de una oferta responde, rechaza los duplicados y las ofertas de tiendas retiradas y cierra las ofertas vencidas. Retiene una oferta para un moderador cuando hay dudas, como un enlace que falla, un descuento muy alto o una tienda que nos pidió no enviar peticiones. De dos ofertas del mismo producto, elige la que se muestra.
terms-people = **Son personas** quienes deciden sobre las ofertas retenidas, los avisos y las notificaciones. No leemos todas las ofertas antes de publicarlas. Ponderamos los derechos de todos los afectados y no hacemos más de lo necesario.
terms-measures = Pueden corregir, fusionar, cerrar o retirar una oferta, retirar las ofertas de una tienda a petición suya y bloquear una cuenta que incumpla estas normas de forma grave o reiterada. El bloqueo dura hasta que lo levantemos y no retira las ofertas de la cuenta.
terms-notices = **Cualquiera** puede notificar contenido ilícito, sin cuenta, y se le comunica la decisión.
terms-objecting-title = Motivos y cómo impugnar
terms-reasons = Si rechazamos o retiramos una oferta tuya, o bloqueamos tu cuenta, te comunicamos por correo qué hemos hecho y por qué: los hechos, el fundamento en estas condiciones o en la ley, si hubo una notificación y si intervino un programa.
terms-objecting = Para impugnar la decisión, escribe a **{ $contact }** en un plazo de seis meses. Es gratuito, una persona lo revisa y anulamos la decisión si fue errónea. También puedes acudir a los tribunales o reclamar ante el coordinador de servicios digitales de tu país.
terms-ranking-title = Cómo ordenamos las ofertas
terms-rank-groups = **Lo que más cuenta es nuestro veredicto.** En el orden predeterminado van primero las rebajas reales, luego las que no podemos verificar, después las leves y al final las que nuestro registro contradice.
terms-rank-within = Dentro de cada grupo, una oferta sube cuanto más reciente es, más votos tiene y más ahorra, y si tiene imagen. Alternamos las tiendas y reservamos puestos para las ofertas de los miembros.
terms-rank-others = Puedes elegir otro orden y filtrar cualquier lista. Una búsqueda pondera además la coincidencia de las palabras. Ningún pago influye en el orden, que no se personaliza, salvo por el país elegido.
terms-changes-title = Cambios y tus derechos legales
terms-changes = Informamos a los miembros de cualquier cambio significativo de estas condiciones antes de que se aplique. Si no lo aceptas, puedes eliminar tu cuenta.
terms-law = Nada de lo aquí dicho te priva de los derechos que la ley de tu país te reconoce como consumidor.
