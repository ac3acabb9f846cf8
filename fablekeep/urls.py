from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.decorators.csrf import csrf_exempt, ensure_csrf_cookie
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from fablekeep import monitoring, views
from fablekeep.graphql.schema import schema
from fablekeep.graphql.view import View

api: list[URLPattern | URLResolver] = [
    path("", include("accounts.api")),
    path("", include("catalog.api")),
    path("", include("catalog.exchange.api")),
    path("", include("rules.api")),
    path("", include("campaigns.outlets.rest")),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema")),
]

urlpatterns = [
    path("api/v1/", include(api)),
    re_path(r"^api/", views.no_such_route, name="no-such-route"),
    re_path(
        r"^graphql/(?:upload/)?$",
        csrf_exempt(ensure_csrf_cookie(View.as_view(schema=schema))),
        name="graphql",
    ),
    path("admin/", admin.site.urls),
    path("fonts/<slug:name>.woff2", views.font),
    path("healthz", monitoring.healthz),
    path("metrics", monitoring.metrics),
    re_path(r"^(?!admin$|graphql$|assets/|static/)", views.pwa, name="app"),
]
handler500 = views.server_error
