## Logging in

login-link = Entrar
login-title = Iniciar sesión
login-email = Dirección de correo
login-password = Contraseña
login-button = Entrar
logout-button = Salir
