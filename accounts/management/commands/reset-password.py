import secrets
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from knox.models import AuthToken

from accounts.models import User
from accounts.users import save_account, set_credentials
from common.refusals import Refusal


class Command(BaseCommand):
    help = "Give somebody a new password, sign their browsers out, and revoke their tokens."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--password", help="Without it, one is made up and printed.")

    def handle(self, *args: Any, username: str, password: str | None, **options: Any) -> None:
        user = User.objects.filter(username__iexact=username).first()
        if user is None:
            raise CommandError(f"Nobody is called {username}.")
        chosen = password or secrets.token_urlsafe(9)
        try:
            set_credentials(user, user.username, chosen)
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        save_account(user)
        AuthToken.objects.filter(user=user).delete()
        self.stdout.write(f"{user.username} has a new password{'.' if password else f': {chosen}'}")
