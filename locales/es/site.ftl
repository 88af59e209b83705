## Every page

skip-to-content = Saltar al contenido
nav-sections = Secciones
nav-deals = Ofertas
nav-shops = Tiendas
nav-look-up = Comprueba un precio
nav-owners = Para tiendas
nav-languages = Idioma
login-link = Entrar
login-in-new-tab = Entra en una pestaña nueva y vuelve a enviar este formulario
account-link = Cuenta
settings-title = Ajustes
logout-button = Salir
submit-title = Enviar una oferta
own-deals-title = Tus ofertas
alerts-title = Tus alertas
dashboard-link = Moderación
theme-light = Cambiar al tema claro
theme-dark = Cambiar al tema oscuro
footer-operator = Gestionado por { $operator }
footer-crawler = Nuestro rastreador y cómo detenerlo
imprint-title = Aviso legal
terms-title = Condiciones de uso
privacy-title = Aviso de privacidad
footer-notice = Notificar contenido ilícito
verdicts-link = Cómo comprobamos los descuentos
demo-notice = Demo: tiendas y precios pasados inventados.
loading = Cargando…
not-found-title = Esta página no existe
not-found-text = Puede que la dirección esté mal escrita o que la página se haya retirado.

## Formats

price-with-sign = { $amount }{ "\u00A0" }{ $currency }
price-with-code = { $amount }{ "\u00A0" }{ $currency }
percent = { $number }{ "\u00A0" }%
megabytes = { $number }{ "\u00A0" }MB
list-and = { $first } y { $last }
duration-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
duration-minutes = { $count } minutos
duration-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
duration-days = { $count } días
date = { $day } de { $month } de { $year }
date-and-time = { $date }, { $time } UTC
month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

## Refusals

problem-title = No se puede mostrar esta página
problem-link-title = Este enlace no funciona
problem-new-link = Pedir otro enlace
problem-answer-title = Esta era la respuesta a un formulario
problem-answer = No se puede abrir por segunda vez, y abrirla no ha cambiado nada. Para ver cómo va una solicitud, abre su página de estado o el enlace de nuestro correo.
problem-invalid = No se ha enviado nada. Corrige los campos señalados.
problem-capped-domain = Se ha alcanzado el límite diario de solicitudes para este dominio, así que esta no se ha registrado.
problem-capped-email = Se ha alcanzado el límite diario de solicitudes para esta dirección de correo, así que esta no se ha registrado.
problem-capped-ip = Se ha alcanzado el límite diario de solicitudes desde tu conexión, así que esta no se ha registrado.
problem-capped-way-on = Los enlaces que ya hemos enviado siguen siendo válidos. Para hablar con una persona, escribe a { $contact }.
problem-wrong-login = La dirección de correo o la contraseña no son correctas.
problem-login-needed = Primero tienes que iniciar sesión.
problem-too-fast = Demasiados intentos en poco tiempo. Espera un minuto y vuelve a intentarlo.
problem-unknown-link = No reconocemos este enlace. A veces los programas de correo cortan los enlaces largos: comprueba que lo has abierto entero.
problem-expired-link = Este enlace ha caducado. Puedes pedir otro.
problem-bad-request = No hemos podido interpretar la petición. Recarga la página y vuelve a intentarlo.
problem-too-large = Son demasiados datos para un solo envío.
problem-forbidden = No tienes permiso para hacer esto.
problem-unavailable = Algo ha fallado por nuestra parte. Vuelve a intentarlo en un momento.
problem-offline = No se ha podido conectar con el sitio. Revisa tu conexión y vuelve a intentarlo.

field-error-missing = Rellena este campo.
field-error-too-long = El texto es demasiado largo. El límite es de { $most } caracteres.
field-error-not-a-web-address = Escribe una dirección como https://tienda.example/rebajas, o una ruta como /rebajas.
field-error-domain-empty = Escribe el dominio de tu tienda, por ejemplo tienda.example.
field-error-domain-too-long = Es demasiado largo para ser un dominio.
field-error-domain-several = Escribe un solo dominio cada vez. Sus subdominios quedan incluidos.
field-error-domain-ip-address = Esto es una dirección IP. Escribe el dominio de la tienda.
field-error-domain-email-address = Esto es una dirección de correo. Aquí va solo el dominio de la tienda.
field-error-domain-malformed = No parece un dominio. Debería ser algo como tienda.example.
field-error-domain-public-suffix = Muchos sitios independientes comparten esta terminación. Escribe el dominio completo de tu tienda.
field-error-email-empty = Escribe tu dirección de correo.
field-error-email-too-long = Es demasiado larga para ser una dirección de correo.
field-error-email-several = Escribe una sola dirección de correo.
field-error-email-malformed = No parece una dirección de correo. Debería ser algo como nombre@tienda.example.
field-error-proves-nothing = Esta dirección no acredita el dominio. Usa una del propio dominio o del dominio superior.
