## What an account stores

account-kept-ban = Si nuestro equipo suspende la cuenta: desde cuándo.
account-kept-link = Por cada enlace que te enviamos para elegir la contraseña: tu dirección, un hash irreversible del enlace y su caducidad. Se borra cuando se usa o caduca.
account-kept-deal = Las ofertas que envías: lo que escribiste y cuándo, una huella de la dirección para detectar duplicados, el motivo de la espera y la decisión del moderador. Una oferta publicada nunca muestra quién la envió.
account-kept-vote = Tus votos. Una oferta solo muestra su suma.
account-kept-report = Tus avisos sobre ofertas: el motivo, tu nota, cuándo los enviaste y cuándo los atendió un moderador.
account-kept-search = Tus búsquedas guardadas, con su idioma y sus fechas; las ofertas que ya te hemos enviado, para no repetirlas; y un hash irreversible de cada enlace de baja.
