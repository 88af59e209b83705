## Logging in

login-title = Iniciar sesión
login-email = Dirección de correo
login-password = Contraseña
login-button = Entrar
login-forgotten = ¿Has olvidado la contraseña?
login-sign-up = ¿Aún no tienes cuenta? Regístrate

## Asking for a link

signup-title = Crear una cuenta
signup-lead = Con una cuenta puedes enviar ofertas, votar y guardar búsquedas. Te mandamos un enlace por correo y después eliges tu contraseña.
signup-sent = Estamos enviando un enlace a { $email }. Ábrelo en un plazo de { $lifetime }. Si no llega, mira en la carpeta de correo no deseado.
signup-login = ¿Ya tienes cuenta? Inicia sesión
reset-title = Restablecer la contraseña
reset-lead = Indica la dirección de tu cuenta y te enviaremos un enlace para elegir una contraseña nueva.
reset-sent = Si hay una cuenta con { $email }, el enlace va de camino. Ábrelo en un plazo de { $lifetime }.
reset-login = Volver al inicio de sesión
link-button = Enviarme el enlace
privacy-link = Qué guardamos
problem-links-capped = Se han pedido varios enlaces para esta dirección hace poco. Usa uno que ya te haya llegado o vuelve a intentarlo dentro de una hora.

## Choosing a password

password-new = Contraseña nueva
password-hint = Al menos { $least } caracteres. Unas cuantas palabras sin relación son una buena opción.
choose-first-title = Elige tu contraseña
choose-first-lead = Un paso más y la cuenta de { $email } estará lista.
choose-first-button = Crear mi cuenta
terms-accept = Acepto las condiciones de uso.
terms-apply = Al enviar una oferta aceptas nuestras condiciones de uso.
choose-again-title = Elige una contraseña nueva
choose-again-lead = Sustituye la contraseña de { $email } y cierra la sesión en todos los demás dispositivos.
choose-again-button = Guardar la contraseña
choose-done = Tu contraseña está guardada y has iniciado sesión.
field-error-too-short = Hacen falta al menos { $least } caracteres.
field-error-wrong-password = La contraseña no es correcta.

## Settings

settings-lead = Has iniciado sesión como { $email }.
change-title = Contraseña
change-current = Contraseña actual
change-button = Cambiar la contraseña
change-done = La contraseña se ha cambiado y se ha cerrado la sesión en los demás dispositivos.
export-title = Tus datos
export-lead = Un solo archivo JSON con tu cuenta, ofertas, comprobaciones de enlaces, votos, avisos y búsquedas guardadas.
export-button = Descargar mis datos
delete-title = Eliminar la cuenta
delete-lead = Es inmediato y no se puede deshacer. Tus ofertas publicadas se quedan, sin nada que las vincule a ti.
delete-password = Tu contraseña, para confirmar
delete-button = Eliminar mi cuenta para siempre
delete-done = Tu cuenta se ha eliminado.
