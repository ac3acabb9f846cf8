import factory

from accounts.models import User

PASSWORD = "lantern-light"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"user{n}")
    password = factory.django.Password(PASSWORD)


class StatsFactory(factory.DictFactory):
    courage = brawn = cunning = wisdom = popularity = 0


class CharacterFactory(factory.DictFactory):
    """Input for the API. Campaign rows can be made only through the write path."""

    true_name = factory.Sequence(lambda n: f"Jack {n}")
    storybook = "hero"
    stats = factory.SubFactory(StatsFactory)


class NpcFactory(factory.DictFactory):
    name = "Ogre"
    weapon = 3
    audience = "table"
