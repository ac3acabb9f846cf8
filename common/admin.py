from typing import Any, NoReturn

from django.http import Http404, HttpRequest


class MissingIsNotFound:
    """For a ModelAdmin. Django would redirect instead, and repeat the id on whichever page comes next."""

    def _get_obj_does_not_exist_redirect(self, request: HttpRequest, opts: Any, object_id: str) -> NoReturn:
        raise Http404(f"There is no such {opts.verbose_name}.")
