from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ

from fablekeep import services
from fablekeep.data import data_folder, secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()  # type: ignore[no-untyped-call]

DATA = data_folder()
PWA = Path(env.str("FABLEKEEP_PWA", "") or Path(__file__).parent / "pwa").resolve()
FABLEKEEP_URL: str = env.str("FABLEKEEP_URL", "").rstrip("/")
OPEN_SIGNUP: bool = env.bool("FABLEKEEP_OPEN_SIGNUP", False)
BACKUPS: str = env.str("FABLEKEEP_BACKUPS", "")
BACKUPS_KEPT = services.number("FABLEKEEP_BACKUPS_KEPT", 10)
REDIS_URL: str = env.str("REDIS_URL", "")
PROXIES: str = env.str("FABLEKEEP_PROXIES", "") or "127.0.0.1,::1"
REQUESTS_A_MINUTE = services.number("FABLEKEEP_REQUESTS_A_MINUTE", 3000)
LISTENS_ON_NETWORK: bool = env.bool("_FABLEKEEP_ON_NETWORK", False)  # `serve` tells its processes.

DEBUG = False
SECRET_KEY = secret_key(DATA)
# A laptop's address changes from one network to the next. The Host header only ever shapes
# the links shown to whoever sent it, since nothing is emailed or cached by it.
ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [FABLEKEEP_URL] if FABLEKEEP_URL else []
HTTPS = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = FABLEKEEP_URL.startswith(
    "https://"
)
SECURE_SSL_HOST = urlsplit(FABLEKEEP_URL).netloc or None
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
# From anybody, since whoever lies about it exposes only their own request.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if HTTPS else None
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
# These two would bind the domain's other sites to HTTPS as well, which is for its owner to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
MOST_BODY_BYTES = 1024 * 1024
# Room for the largest picture, in base64. fablekeep/asgi.py allows this much on the upload routes alone.
DATA_UPLOAD_MAX_MEMORY_SIZE = 21 * 1024 * 1024
MOST_ARCHIVE_BYTES = 256 * 1024 * 1024
MEDIA_ROOT = DATA / "media"
STORAGE: str = env.str("FABLEKEEP_STORAGE", "")
STORAGES = services.storages(STORAGE, env.str("FABLEKEEP_STORAGE_OPTIONS", ""), DATA)

INSTALLED_APPS = [
    "fablekeep",
    "unfold.apps.BasicAppConfig",
    "fablekeep.admin_app.PrepAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "strawberry_django",
    "accounts",
    "catalog",
    "campaigns",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "fablekeep.policy.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "fablekeep.monitoring.observe",
    "common.compression.CompressLongJson",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "accounts.authentication.stay_signed_in",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "fablekeep.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
TIME_ZONE = "UTC"
USE_I18N = False
# Browsers ignore it on plain HTTP, and say so in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

DATABASES = {"default": services.database(env.str("DATABASE_URL", ""), DATA)}
services.check(DATABASES["default"], REDIS_URL, STORAGE, DATA)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        "BACKEND": "common.redis.RedisOrMemory"
        if REDIS_URL
        else "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.authentication.PasswordBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_ROOT = PWA if PWA.exists() else None
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/assets/"
WHITENOISE_MAX_AGE = 0

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["accounts.throttle.RequestRate"],
    # JSON alone: another site cannot send that without asking, so even signed-out writes are safe from it.
    "DEFAULT_PARSER_CLASSES": ["common.rest.formats.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["common.rest.formats.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "common.rest.formats.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "common.rest.problems.handle_exception",
}
REST_KNOX = {"TOKEN_TTL": None, "AUTH_HEADER_PREFIX": "Bearer"}
KNOX_TOKEN_MODEL = "knox.AuthToken"
SPECTACULAR_SETTINGS = {
    "TITLE": "Fablekeep",
    "DESCRIPTION": "Campaigns of Midsummer and Heroine. Get a token from `POST tokens/`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "docExpansion": "none", "validatorUrl": None},
    "POSTPROCESSING_HOOKS": ["fablekeep.openapi.add_stream"],
}

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# Sending gives up at once, since a sweep will send again. A worker waits for Redis for as long as it takes.
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"max_retries": 0, "socket_timeout": 2, "socket_connect_timeout": 1}
    if REDIS_URL
    else {"polling_interval": 0.1}
)
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_TASK_DEFAULT_QUEUE = "jobs"
TRANSFER_QUEUE = "transfers"
CELERY_TASK_ROUTES = {"campaigns.run_transfer": {"queue": TRANSFER_QUEUE}}
SWEEPS = {"campaigns.sweep": 5, "campaigns.sweep_transfers": 15, "campaigns.empty_bin": 3600}
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in SWEEPS.items()
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

UNFOLD = {
    "SITE_TITLE": "Fablekeep",
    "SITE_HEADER": "Fablekeep",
    "SITE_FAVICONS": [{"href": "/icon.svg", "rel": "icon"}],
    "STYLES": [f"{STATIC_URL}prep/{name}.css" for name in ("theme", "controls", "parts")],
    "SCRIPTS": [f"{STATIC_URL}prep/unfold.js"],
}
# A message may name a secret, which a cookie would keep for the next person to sign in.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
# An adversary's page has a few fields for each of its stakes, methods, clocks and events.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

JSON_LOGS = env.str("FABLEKEEP_LOG", "") == "json"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": "fablekeep.logs.Json" if JSON_LOGS else "fablekeep.logs.Plain"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # A refusal is an ordinary part of play.
        "django": {"level": "ERROR", "handlers": []},
        "strawberry.ws": {"level": "ERROR"},
        "fablekeep.requests": {"level": "INFO" if JSON_LOGS else "WARNING"},
    },
}
