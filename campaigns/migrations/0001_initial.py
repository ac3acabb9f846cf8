import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                ("name", models.CharField(max_length=120)),
                (
                    "game",
                    models.CharField(
                        choices=[("midsummer", "Midsummer"), ("heroine", "Heroine")], max_length=10
                    ),
                ),
                ("deadly", models.BooleanField(default=False, verbose_name="deadly game")),
                (
                    "test_fate",
                    models.CharField(
                        choices=[("auto", "Auto"), ("ask", "Ask"), ("off", "Off")],
                        default="auto",
                        max_length=4,
                        verbose_name="Test Fate",
                    ),
                ),
                ("bargain", models.BooleanField(default=True, verbose_name="Bargain")),
                (
                    "alternate_spells",
                    models.BooleanField(default=False, verbose_name="the alternate Cast a Spell"),
                ),
                (
                    "master_of_the_jinni",
                    models.BooleanField(default=False, verbose_name="Master of the Jinni"),
                ),
                ("make_a_wish", models.BooleanField(default=False, verbose_name="Make a Wish")),
                (
                    "borrowed_moves",
                    models.BooleanField(default=False, verbose_name="a starting move from another storybook"),
                ),
                ("may_advance", models.JSONField(default=list, verbose_name="which moves may be advanced")),
                (
                    "barred_storybooks",
                    models.JSONField(default=list, verbose_name="which storybooks are left out"),
                ),
                (
                    "gentle",
                    models.BooleanField(default=False, verbose_name="gentle ideas, for young players"),
                ),
                ("demo", models.BooleanField(default=False, editable=False)),
                ("seq", models.BigIntegerField(default=0, editable=False)),
                (
                    "fresh_from",
                    models.BigIntegerField(
                        default=0,
                        editable=False,
                        help_text="A phone that is further behind than this gets the full state.",
                    ),
                ),
                ("catalog_revision", models.UUIDField(default=uuid.uuid4, editable=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[("narrator", "Narrator"), ("player", "Player")],
                        default="player",
                        max_length=10,
                    ),
                ),
                ("host", models.BooleanField(default=False)),
                ("boons", models.PositiveIntegerField(default=0)),
                ("away", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("campaign", "user"),
                        name="one_seat_each",
                        violation_error_message="That person has another seat at this table now.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Companion",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("look", models.CharField(blank=True, max_length=500)),
                ("talent", models.CharField(blank=True, max_length=500)),
                ("flaw", models.CharField(blank=True, max_length=500)),
                (
                    "reason",
                    models.CharField(blank=True, max_length=500, verbose_name="reason to like the heroine"),
                ),
                ("trouble", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Realm",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("book", models.CharField(max_length=120, verbose_name="realm book")),
                ("true_name", models.CharField(blank=True, max_length=120, verbose_name="True Name")),
                ("notes", models.TextField(blank=True)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("naming", "Voting on its True Name"),
                            ("tied", "A tie to break"),
                            ("descriptions", "Describing it"),
                            ("inhabitants", "Picking inhabitants"),
                            ("powers", "Picking powers"),
                            ("gateways", "Picking gateways"),
                            ("made", "Made"),
                        ],
                        default="made",
                        max_length=20,
                    ),
                ),
                ("names", models.JSONField(default=list, help_text="Those that stand in the vote.")),
                ("experience", models.SmallIntegerField(default=0)),
                ("times_improved", models.PositiveSmallIntegerField(default=0)),
                (
                    "swaps",
                    models.JSONField(
                        default=dict, help_text="For a move of its book, the one that takes its place."
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("experience__gte", 0), ("experience__lte", 4)),
                        name="realm_experience_in_range",
                        violation_error_message="That would put experience out of range.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "portrait",
                    models.CharField(blank=True, help_text="The digest of its file.", max_length=32),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="characters",
                        to="campaigns.seat",
                    ),
                ),
                ("true_name", models.CharField(max_length=120, verbose_name="True Name")),
                ("alias", models.CharField(blank=True, max_length=500)),
                ("storybook", models.CharField(max_length=120)),
                ("description", models.TextField(blank=True)),
                ("mundane_life", models.TextField(blank=True)),
                ("past_lives", models.TextField(blank=True)),
                ("deeds", models.TextField(blank=True)),
                ("courage", models.SmallIntegerField(default=0, verbose_name="Courage")),
                ("brawn", models.SmallIntegerField(default=0, verbose_name="Brawn")),
                ("cunning", models.SmallIntegerField(default=0, verbose_name="Cunning")),
                ("wisdom", models.SmallIntegerField(default=0, verbose_name="Wisdom")),
                ("popularity", models.SmallIntegerField(default=0, verbose_name="Popularity")),
                (
                    "renown",
                    models.CharField(
                        choices=[
                            ("popularity", "Popularity"),
                            ("destiny", "Destiny"),
                            ("obligation", "Obligation"),
                        ],
                        default="popularity",
                        max_length=10,
                    ),
                ),
                (
                    "first_highlight",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("courage", "Courage"),
                            ("brawn", "Brawn"),
                            ("cunning", "Cunning"),
                            ("wisdom", "Wisdom"),
                            ("popularity", "Popularity"),
                        ],
                        max_length=10,
                        verbose_name="highlights",
                    ),
                ),
                (
                    "second_highlight",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("courage", "Courage"),
                            ("brawn", "Brawn"),
                            ("cunning", "Cunning"),
                            ("wisdom", "Wisdom"),
                            ("popularity", "Popularity"),
                        ],
                        max_length=10,
                        verbose_name="highlights",
                    ),
                ),
                ("hearts", models.SmallIntegerField(default=4)),
                ("max_hearts", models.PositiveSmallIntegerField(default=4, verbose_name="most hearts")),
                ("experience", models.SmallIntegerField(default=0)),
                ("banked_improvements", models.PositiveSmallIntegerField(default=0)),
                ("stunned", models.BooleanField(default=False)),
                ("dead", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                ("wealth", models.PositiveSmallIntegerField(default=0)),
                ("seeks_apprentice", models.BooleanField(default=False)),
                (
                    "mentor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="apprentices",
                        to="campaigns.character",
                    ),
                ),
                (
                    "realm",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.realm",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("courage__gte", -3), ("courage__lte", 3)),
                        name="character_courage_in_range",
                        violation_error_message="That would put courage out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("brawn__gte", -3), ("brawn__lte", 3)),
                        name="character_brawn_in_range",
                        violation_error_message="That would put brawn out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("cunning__gte", -3), ("cunning__lte", 3)),
                        name="character_cunning_in_range",
                        violation_error_message="That would put cunning out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("wisdom__gte", -3), ("wisdom__lte", 3)),
                        name="character_wisdom_in_range",
                        violation_error_message="That would put wisdom out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("popularity__gte", -3), ("popularity__lte", 3)),
                        name="character_popularity_in_range",
                        violation_error_message="That would put popularity out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("hearts__gte", 0), ("hearts__lte", models.F("max_hearts"))),
                        name="character_hearts_in_range",
                        violation_error_message="That would put hearts out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("experience__gte", 0), ("experience__lte", 4)),
                        name="character_experience_in_range",
                        violation_error_message="That would put experience out of range.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Npc",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("goal", models.TextField(blank=True)),
                (
                    "nature",
                    models.CharField(
                        choices=[("fairytale", "Fairytale"), ("mundane", "Mundane")],
                        default="fairytale",
                        max_length=10,
                    ),
                ),
                (
                    "need",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("envy", "Envy"),
                            ("desire", "Desire"),
                            ("pride", "Pride"),
                            ("cruelty", "Cruelty"),
                            ("hatred", "Hatred"),
                            ("hunger", "Hunger"),
                            ("conquest", "Conquest"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "size",
                    models.CharField(
                        choices=[
                            ("individual", "individual"),
                            ("small-band", "small-band"),
                            ("plentiful-band", "plentiful-band"),
                        ],
                        default="individual",
                        max_length=20,
                    ),
                ),
                ("has_leader", models.BooleanField(default=False, verbose_name="leader")),
                ("weapon", models.PositiveSmallIntegerField(default=1)),
                ("weapon_magical", models.BooleanField(default=False, verbose_name="magical weapon")),
                ("armor", models.PositiveSmallIntegerField(default=0)),
                ("armor_magical", models.BooleanField(default=False, verbose_name="magical armor")),
                ("hearts", models.SmallIntegerField()),
                ("max_hearts", models.PositiveSmallIntegerField(verbose_name="most hearts")),
                ("stunned", models.BooleanField(default=False)),
                ("offstage", models.BooleanField(default=False)),
                (
                    "lasts",
                    models.CharField(
                        choices=[("scene", "scene"), ("session", "session"), ("forever", "forever")],
                        default="forever",
                        max_length=10,
                    ),
                ),
                ("casualties", models.TextField(blank=True)),
                (
                    "follows",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="followers",
                        to="campaigns.character",
                        verbose_name="whom they follow",
                    ),
                ),
                (
                    "true_love",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sweethearts",
                        to="campaigns.character",
                        verbose_name="True Love",
                    ),
                ),
            ],
            options={
                "verbose_name": "NPC",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("hearts__gte", 0), ("hearts__lte", models.F("max_hearts"))),
                        name="npc_hearts_in_range",
                        violation_error_message="That would put hearts out of range.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Adversary",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "fairytale",
                    models.CharField(
                        help_text="Their True Name, if they have one.", max_length=120, verbose_name="name"
                    ),
                ),
                ("alias", models.CharField(blank=True, help_text="What mundanes call them.", max_length=120)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("fairytale", "A fairytale"),
                            ("group", "A group of fairytales"),
                            ("mundane", "A mundane person or body"),
                            ("legend", "A local legend"),
                        ],
                        default="fairytale",
                        max_length=10,
                    ),
                ),
                (
                    "need",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("envy", "Envy"),
                            ("desire", "Desire"),
                            ("pride", "Pride"),
                            ("cruelty", "Cruelty"),
                            ("hatred", "Hatred"),
                            ("hunger", "Hunger"),
                            ("conquest", "Conquest"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "wicked_plan",
                    models.TextField(blank=True, help_text="What comes to pass if nobody lifts a finger."),
                ),
                ("notes", models.TextField(blank=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("in-play", "In play"),
                            ("waiting", "Waiting in the wings"),
                            ("thwarted", "Thwarted"),
                            ("set-aside", "Set aside"),
                        ],
                        default="in-play",
                        max_length=10,
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                        verbose_name="NPC who plays them",
                    ),
                ),
                (
                    "rolled_from",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.adversary",
                        verbose_name="earlier sheet",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "adversaries",
            },
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[("playing", "Playing"), ("ending", "Ending"), ("ended", "Ended")],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "test_fate",
                    models.CharField(
                        blank=True, choices=[("auto", "Auto"), ("ask", "Ask"), ("off", "Off")], max_length=4
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False), models.Q(("status", "ended"), _negated=True)),
                        fields=("campaign",),
                        name="one_session_at_a_time",
                        violation_error_message="Another session is under way.",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("campaign", "number"),
                        name="one_session_per_number",
                        violation_error_message="Another session has that number now.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)ss",
                        to="campaigns.character",
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)ss",
                        to="campaigns.npc",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("tags", models.JSONField(default=list)),
                (
                    "lasts",
                    models.CharField(
                        choices=[("scene", "scene"), ("session", "session"), ("forever", "forever")],
                        default="forever",
                        max_length=10,
                    ),
                ),
                ("key", models.CharField(blank=True, max_length=120)),
                ("description", models.TextField(blank=True)),
                ("wealth", models.SmallIntegerField(default=0)),
                ("signature", models.BooleanField(default=False)),
                ("spent", models.BooleanField(default=False)),
                ("set_aside", models.BooleanField(default=False)),
                (
                    "maker",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                        verbose_name="who can use it",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("character__isnull", True), ("npc__isnull", False)),
                            models.Q(("character__isnull", False), ("npc__isnull", True)),
                            _connector="OR",
                        ),
                        name="item_has_one_holder",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("wealth__gte", 0), ("wealth__lte", 3)),
                        name="item_wealth_in_range",
                        violation_error_message="That would put wealth out of range.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Scene",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="scenes",
                        to="campaigns.session",
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("open", models.BooleanField(default=True)),
                ("paused", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False), ("open", True)),
                        fields=("campaign",),
                        name="one_scene_at_a_time",
                        violation_error_message="Another scene is under way.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Flashback",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="flashbacks",
                        to="campaigns.session",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        help_text="Empty if the session is the flashback.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.scene",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="flashbacks",
                        to="campaigns.character",
                    ),
                ),
                ("move_name", models.CharField(blank=True, max_length=120)),
                (
                    "world",
                    models.CharField(
                        choices=[("fairytale", "Fairytale"), ("mundane", "Mundane")],
                        default="fairytale",
                        max_length=10,
                    ),
                ),
                ("place", models.CharField(blank=True, max_length=500)),
                ("time", models.CharField(blank=True, max_length=500)),
                ("open", models.BooleanField(default=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False), ("open", True)),
                        fields=("campaign",),
                        name="one_flashback_at_a_time",
                        violation_error_message="Another flashback is under way.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Antagonist",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("look", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Heroine",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("age", models.PositiveSmallIntegerField()),
                ("look", models.CharField(blank=True, max_length=500)),
                ("home", models.CharField(blank=True, max_length=500)),
                ("struggle", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("age__gte", 8), ("age__lte", 18)),
                        name="heroine_age_in_range",
                        violation_error_message="That would put age out of range.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Highlighting",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("asked", "Asked"),
                            ("player", "Player"),
                            ("narrator", "Narrator"),
                            ("over", "Over"),
                        ],
                        default="asked",
                        max_length=10,
                    ),
                ),
                (
                    "chooser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False), models.Q(("stage", "over"), _negated=True)),
                        fields=("campaign",),
                        name="one_highlighting_at_a_time",
                        violation_error_message="Highlights have been asked for again since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="HomebrewEntry",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("section", models.CharField(max_length=40)),
                ("key", models.SlugField(max_length=120)),
                ("definition", models.JSONField()),
                ("for_everyone", models.BooleanField(default=False, verbose_name="everybody has it")),
                ("retired", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "homebrew entry",
                "verbose_name_plural": "homebrew",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("campaign", "section", "key"),
                        name="one_homebrew_entry_per_key",
                        violation_error_message="The campaign has another version of that entry now.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Method",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "adversary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="methods",
                        to="campaigns.adversary",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("category", models.CharField(blank=True, max_length=120)),
                ("type", models.CharField(blank=True, max_length=120)),
                (
                    "impulse",
                    models.CharField(blank=True, help_text="The type's, if left empty.", max_length=500),
                ),
                ("description", models.TextField(blank=True)),
                (
                    "move",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.homebrewentry",
                        verbose_name="custom move",
                    ),
                ),
                ("thwarted", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Clock",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "adversary",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="clocks",
                        to="campaigns.adversary",
                    ),
                ),
                (
                    "method",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="clocks",
                        to="campaigns.method",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="The table reads this if you reveal the clock.", max_length=120
                    ),
                ),
                (
                    "hour",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Where its hand is. 12 is midnight."
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("hour__gte", 0), ("hour__lte", 12)),
                        name="clock_hour_in_range",
                        violation_error_message="That would put hour out of range.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.scene"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=500)),
                ("time", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="World",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("description", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Story",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=120)),
                ("hope", models.CharField(blank=True, max_length=500, verbose_name="hoped-for ending")),
                (
                    "way_in",
                    models.CharField(blank=True, max_length=120, verbose_name="way into the Other World"),
                ),
                (
                    "opener",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                        verbose_name="who opens the story",
                    ),
                ),
                ("one_tablet", models.BooleanField(default=False)),
                (
                    "heroine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="stories",
                        to="campaigns.heroine",
                    ),
                ),
                (
                    "antagonist",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="stories",
                        to="campaigns.antagonist",
                    ),
                ),
                (
                    "world",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="stories",
                        to="campaigns.world",
                    ),
                ),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("introduction", "introduction"),
                            ("chapter", "chapter"),
                            ("challenge", "challenge"),
                            ("aftermath", "aftermath"),
                            ("between", "between"),
                            ("conclusion", "conclusion"),
                            ("ended", "ended"),
                        ],
                        default="introduction",
                        max_length=12,
                    ),
                ),
                ("chapter", models.PositiveSmallIntegerField(default=0)),
                (
                    "heroine_player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "narrator",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                ("pile", models.PositiveSmallIntegerField()),
                (
                    "owed_to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "owed",
                    models.PositiveSmallIntegerField(default=0, help_text="Points that a tie is holding up."),
                ),
                (
                    "heroism",
                    models.CharField(
                        blank=True,
                        choices=[("immature", "immature"), ("somewhat", "somewhat"), ("very", "very")],
                        max_length=12,
                    ),
                ),
                (
                    "success",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("unsuccessful", "unsuccessful"),
                            ("somewhat", "somewhat"),
                            ("very", "very"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "concluder",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("parts_told", models.PositiveSmallIntegerField(default=0)),
                (
                    "last_step",
                    models.BigIntegerField(
                        editable=False,
                        help_text="Every step writes its entry's number here, so steps are undone in order.",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "stories",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("pile__gte", 0), ("pile__lte", 14)),
                        name="story_pile_in_range",
                        violation_error_message="That would put pile out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("parts_told__gte", 0), ("parts_told__lte", 3)),
                        name="story_parts_told_in_range",
                        violation_error_message="That would put parts_told out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("narrator", models.F("heroine_player")), _negated=True),
                        name="heroine_does_not_narrate",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("owed", 0), ("owed_to__isnull", True)),
                            models.Q(("owed__gt", 0), ("owed_to__isnull", False)),
                            _connector="OR",
                        ),
                        name="points_are_owed_to_somebody",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False), models.Q(("phase", "ended"), _negated=True)),
                        fields=("campaign",),
                        name="one_story_at_a_time",
                        violation_error_message="Another story is being told.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Chapter",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="chapters",
                        to="campaigns.story",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "narrator",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=120)),
                ("template", models.CharField(blank=True, max_length=120)),
                ("featured", models.BooleanField(default=False, verbose_name="features the antagonist")),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("story", "number"),
                        name="one_chapter_per_number",
                        violation_error_message="That has been done anew since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Choice",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="choices",
                        to="campaigns.story",
                    ),
                ),
                (
                    "chapter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="choices",
                        to="campaigns.chapter",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                ("text", models.CharField(blank=True, max_length=500)),
                ("chosen", models.PositiveSmallIntegerField(null=True)),
                ("lapsed", models.BooleanField(default=False, help_text="Its chapter is over.")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Prompt",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="prompts",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("choice", "Choice"),
                            ("roll", "Roll"),
                            ("narrator-move", "Narrator Move"),
                            ("improvement", "Improvement"),
                            ("name", "Name"),
                            ("highlight", "Highlight"),
                            ("vote", "Vote"),
                            ("bargain", "Bargain"),
                            ("terms", "Terms"),
                            ("realm", "Realm"),
                            ("realm-improvement", "Realm Improvement"),
                            ("ward", "Ward"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="prompts",
                        to="campaigns.character",
                    ),
                ),
                (
                    "target_character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "target_npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="prompts",
                        to="campaigns.story",
                    ),
                ),
                ("move", models.CharField(blank=True, max_length=120)),
                ("title", models.CharField(max_length=120)),
                ("question", models.CharField(max_length=500)),
                ("asks", models.CharField(blank=True, max_length=500)),
                ("pick", models.PositiveSmallIntegerField(default=1)),
                ("repeats", models.BooleanField(default=False)),
                ("options", models.JSONField(default=list)),
                ("deals_harm", models.BooleanField(default=False)),
                ("outcome", models.JSONField(null=True)),
                ("plan", models.JSONField(null=True)),
                (
                    "lasts",
                    models.CharField(
                        choices=[("scene", "scene"), ("session", "session"), ("forever", "forever")],
                        default="forever",
                        max_length=10,
                    ),
                ),
                ("answered", models.BooleanField(default=False)),
                ("picks", models.JSONField(default=list)),
                ("lapsed", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name_plural": "decisions owed",
                "indexes": [
                    models.Index(
                        condition=models.Q(("answered", False), ("deleted", False), ("lapsed", False)),
                        fields=["campaign"],
                        name="open_prompts",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Affliction",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="afflictions",
                        to="campaigns.story",
                    ),
                ),
                (
                    "chapter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="afflictions",
                        to="campaigns.chapter",
                    ),
                ),
                (
                    "kind",
                    models.CharField(choices=[("injury", "injury"), ("division", "division")], max_length=10),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "companion",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.companion",
                    ),
                ),
                (
                    "from_seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "from_companion",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.companion",
                    ),
                ),
                ("text", models.CharField(blank=True, max_length=500)),
                ("last_chapter", models.PositiveSmallIntegerField()),
                ("ended", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("from_seat__isnull", True), ("kind", "injury")),
                            models.Q(
                                ("from_seat__isnull", False),
                                ("kind", "division"),
                                models.Q(("seat", models.F("from_seat")), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="a_division_parts_two",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Bargain",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "offerer_character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "offerer_npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                    ),
                ),
                (
                    "taker_character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "taker_npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                    ),
                ),
                (
                    "offer_kind",
                    models.CharField(
                        choices=[
                            ("item", "Item"),
                            ("new-item", "New Item"),
                            ("cash", "Cash"),
                            ("deed", "Deed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("offer_name", models.CharField(max_length=500)),
                ("offer_worth", models.SmallIntegerField()),
                (
                    "offer_item",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.item",
                    ),
                ),
                ("offer_key", models.CharField(blank=True, max_length=120)),
                (
                    "price_kind",
                    models.CharField(
                        choices=[
                            ("item", "Item"),
                            ("new-item", "New Item"),
                            ("cash", "Cash"),
                            ("deed", "Deed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("price_name", models.CharField(max_length=500)),
                ("price_worth", models.SmallIntegerField()),
                (
                    "price_item",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.item",
                    ),
                ),
                ("price_key", models.CharField(blank=True, max_length=120)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("proposed", "Proposed"),
                            ("struck", "Struck"),
                            ("refused", "Refused"),
                            ("withdrawn", "Withdrawn"),
                            ("lapsed", "Lapsed"),
                        ],
                        default="proposed",
                        max_length=10,
                    ),
                ),
                ("forced", models.BooleanField(default=False)),
                (
                    "prompt",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="bargains",
                        to="campaigns.prompt",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("offer_worth__gte", 0), ("offer_worth__lte", 3)),
                        name="bargain_offer_worth_in_range",
                        violation_error_message="That would put offer_worth out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("price_worth__gte", 0), ("price_worth__lte", 3)),
                        name="bargain_price_worth_in_range",
                        violation_error_message="That would put price_worth out of range.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="ChoiceOption",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "choice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.choice"
                    ),
                ),
                ("index", models.PositiveSmallIntegerField()),
                ("text", models.CharField(max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appearances",
                        to="campaigns.story",
                    ),
                ),
                (
                    "companion",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appearances",
                        to="campaigns.companion",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "chapter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appearances",
                        to="campaigns.chapter",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("story", "companion"),
                        name="one_appearance_in_a_story",
                        violation_error_message="That has been done anew since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attendance",
                        to="campaigns.session",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attendance",
                        to="campaigns.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "flashback",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.flashback",
                    ),
                ),
                ("person", models.UUIDField()),
                ("hearts", models.SmallIntegerField()),
                ("out", models.BooleanField(help_text="Dead, or taken out.")),
                ("stunned", models.BooleanField()),
                (
                    "marks",
                    models.JSONField(help_text="The ids of those that last for the interrupted scene."),
                ),
                (
                    "realm",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.realm",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Boundary",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("kind", models.CharField(choices=[("line", "Line"), ("veil", "Veil")], max_length=4)),
                ("text", models.CharField(max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CastMember",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "adversary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cast",
                        to="campaigns.adversary",
                    ),
                ),
                (
                    "method",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cast",
                        to="campaigns.method",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("note", models.CharField(blank=True, help_text="Their part in it.", max_length=500)),
                (
                    "npc",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                        verbose_name="NPC",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="challenges",
                        to="campaigns.story",
                    ),
                ),
                (
                    "chapter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="challenges",
                        to="campaigns.chapter",
                    ),
                ),
                (
                    "move",
                    models.CharField(
                        choices=[
                            ("be-heroic", "be heroic"),
                            ("be-successful", "be successful"),
                            ("take-a-chance", "take a chance"),
                        ],
                        max_length=20,
                    ),
                ),
                ("dice", models.JSONField()),
                ("real_dice", models.BooleanField()),
                ("modifiers", models.JSONField()),
                ("total", models.SmallIntegerField()),
                ("successful", models.BooleanField()),
                ("heroic", models.BooleanField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("chapter",),
                        name="one_challenge_a_chapter",
                        violation_error_message="That has been done anew since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                ("seq", models.BigIntegerField()),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("model", models.CharField(max_length=40)),
                ("row", models.UUIDField()),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["campaign", "seq"], name="campaigns_c_campaig_962423_idx"),
                    models.Index(fields=["row"], name="campaigns_c_row_169983_idx"),
                ],
            },
        ),
        migrations.CreateModel(
            name="CharacterDraft",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "portrait",
                    models.CharField(blank=True, help_text="The digest of its file.", max_length=32),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="drafts",
                        to="campaigns.seat",
                    ),
                ),
                ("choices", models.JSONField(default=dict)),
            ],
            options={
                "verbose_name": "draft",
            },
        ),
        migrations.CreateModel(
            name="ChoiceAnswer",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "choice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.choice"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "option",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.choiceoption",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("choice", "seat"),
                        name="one_answer_each",
                        violation_error_message="That has been done anew since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("word", models.CharField(max_length=20)),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("approved", "Approved"), ("refused", "Refused")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ClockEvent",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "clock",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="events",
                        to="campaigns.clock",
                    ),
                ),
                (
                    "hour",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (1, "1 o'clock"),
                            (2, "2 o'clock"),
                            (3, "3 o'clock"),
                            (4, "4 o'clock"),
                            (5, "5 o'clock"),
                            (6, "6 o'clock"),
                            (7, "7 o'clock"),
                            (8, "8 o'clock"),
                            (9, "9 o'clock"),
                            (10, "10 o'clock"),
                            (11, "11 o'clock"),
                            (12, "Midnight"),
                        ]
                    ),
                ),
                ("text", models.CharField(max_length=500, verbose_name="what happens")),
                ("fired", models.BooleanField(default=False)),
                (
                    "waits_for",
                    models.ForeignKey(
                        blank=True,
                        help_text="The hand stops just short of this event until that clock strikes midnight.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.clock",
                    ),
                ),
                (
                    "advances",
                    models.ForeignKey(
                        blank=True,
                        help_text="At midnight only: a clock that this one moves on.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.clock",
                    ),
                ),
                (
                    "advances_by",
                    models.PositiveSmallIntegerField(default=3, verbose_name="by how many hours"),
                ),
            ],
            options={
                "verbose_name": "event",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("hour__gte", 1), ("hour__lte", 12)),
                        name="clockevent_hour_in_range",
                        violation_error_message="That would put hour out of range.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("advances_by__gte", 1), ("advances_by__lte", 12)),
                        name="clockevent_advances_by_in_range",
                        violation_error_message="That would put advances_by out of range.",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("clock", "hour"),
                        name="one_event_an_hour",
                        violation_error_message="That clock has another event at that hour.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="CompanionMove",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.story"
                    ),
                ),
                (
                    "chapter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="moves",
                        to="campaigns.chapter",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "companion",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.companion",
                    ),
                ),
                (
                    "move",
                    models.CharField(
                        choices=[
                            ("help-the-heroine", "Help"),
                            ("get-in-trouble", "Trouble"),
                            ("remember-a-way-out", "Way Out"),
                            ("become-the-narrator", "Narrate"),
                        ],
                        max_length=20,
                    ),
                ),
                ("dice", models.JSONField(default=list)),
                ("real_dice", models.BooleanField(default=False)),
                ("total", models.PositiveSmallIntegerField(null=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("chapter", "seat", "move"),
                        name="each_move_once_a_chapter",
                        violation_error_message="That has been done anew since.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("move", "get-in-trouble"),
                                ("total__isnull", False),
                                ("total__range", (2, 12)),
                            ),
                            models.Q(
                                models.Q(("move", "get-in-trouble"), _negated=True), ("total__isnull", True)
                            ),
                            _connector="OR",
                        ),
                        name="only_trouble_is_rolled",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Condition",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)ss",
                        to="campaigns.character",
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)ss",
                        to="campaigns.npc",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("tags", models.JSONField(default=list)),
                (
                    "lasts",
                    models.CharField(
                        choices=[("scene", "scene"), ("session", "session"), ("forever", "forever")],
                        default="forever",
                        max_length=10,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("curse", "curse"),
                            ("glamour", "glamour"),
                            ("transformation", "transformation"),
                            ("geas", "geas"),
                            ("spell", "spell"),
                            ("trait", "trait"),
                            ("other", "other"),
                        ],
                        default="other",
                        max_length=20,
                    ),
                ),
                ("detail", models.CharField(blank=True, max_length=500)),
                ("eased", models.BooleanField(default=False)),
                (
                    "innate",
                    models.BooleanField(
                        default=False, help_text="It came with one of the character's moves."
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("character__isnull", True), ("npc__isnull", False)),
                            models.Q(("character__isnull", False), ("npc__isnull", True)),
                            _connector="OR",
                        ),
                        name="condition_has_one_holder",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Debt",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "debtor_character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="debts",
                        to="campaigns.character",
                    ),
                ),
                (
                    "debtor_npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="debts",
                        to="campaigns.npc",
                    ),
                ),
                (
                    "creditor_character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="dues",
                        to="campaigns.character",
                    ),
                ),
                (
                    "creditor_npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="dues",
                        to="campaigns.npc",
                    ),
                ),
                ("deed", models.CharField(max_length=500)),
                ("worth", models.SmallIntegerField()),
                ("bound", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("owed", "Owed"),
                            ("kept", "Kept"),
                            ("broken", "Broken"),
                            ("forgiven", "Forgiven"),
                        ],
                        default="owed",
                        max_length=10,
                    ),
                ),
                (
                    "bargain",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="debts",
                        to="campaigns.bargain",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("worth__gte", 0), ("worth__lte", 3)),
                        name="debt_worth_in_range",
                        violation_error_message="That would put worth out of range.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                ("seq", models.BigIntegerField()),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("verb", models.CharField(max_length=60)),
                (
                    "actor",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("lines", models.JSONField(default=list)),
                (
                    "undo_by",
                    models.CharField(
                        choices=[
                            ("actor", "Actor"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("nobody", "Nobody"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "cause",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
                ("undoes", models.JSONField(default=list)),
                ("undone", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "chronicle entry",
                "indexes": [
                    models.Index(
                        condition=models.Q(("cause__isnull", False)), fields=["cause"], name="caused_entries"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "seq"), name="one_entry_per_seq")
                ],
            },
        ),
        migrations.CreateModel(
            name="Figment",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "flashback",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.flashback",
                    ),
                ),
                ("row", models.UUIDField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="FlashbackRole",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "flashback",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="roles",
                        to="campaigns.flashback",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="roles",
                        to="campaigns.character",
                    ),
                ),
                ("alias", models.CharField(blank=True, max_length=500)),
                ("life", models.TextField(blank=True)),
                ("items", models.JSONField(default=list)),
                ("ready", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Gateway",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "realm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="gateways",
                        to="campaigns.realm",
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                (
                    "way",
                    models.CharField(
                        choices=[
                            ("two-way", "Two-way"),
                            ("way-in", "One-way in"),
                            ("way-out", "One-way out"),
                        ],
                        default="two-way",
                        max_length=10,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("blocked", "Blocked"),
                            ("warded", "Warded"),
                            ("keyed", "Keyed"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "barred_by",
                    models.CharField(
                        blank=True,
                        help_text="What blocks or wards it, or the name of the item that is its key.",
                        max_length=120,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Gathering",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("starts_at", models.DateTimeField()),
                ("minutes", models.PositiveSmallIntegerField()),
                ("place", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("campaign",),
                        name="one_next_session",
                        violation_error_message="Another date has been set since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="GroundRule",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("text", models.CharField(max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Handout",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "portrait",
                    models.CharField(blank=True, help_text="The digest of its file.", max_length=32),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)ss",
                        to="campaigns.seat",
                    ),
                ),
                ("title", models.CharField(max_length=120)),
                ("at_hand", models.BooleanField(default=True, help_text="Whether the state has it.")),
                ("width", models.PositiveSmallIntegerField()),
                ("height", models.PositiveSmallIntegerField()),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        condition=models.Q(("at_hand", True)), fields=["campaign"], name="handouts_at_hand"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="HighlightTurn",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "highlighting",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.highlighting",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "first",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("courage", "Courage"),
                            ("brawn", "Brawn"),
                            ("cunning", "Cunning"),
                            ("wisdom", "Wisdom"),
                            ("popularity", "Popularity"),
                        ],
                        max_length=10,
                    ),
                ),
                ("done", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Improvement",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="improvements",
                        to="campaigns.character",
                    ),
                ),
                ("storybook", models.CharField(max_length=120)),
                ("key", models.CharField(max_length=120)),
                ("name", models.CharField(max_length=500)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Invite",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("code", models.CharField(max_length=20, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "seat",
                    models.ForeignKey(
                        help_text="If set, it leads straight to this seat.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("task", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=120)),
                ("subject", models.UUIDField()),
                (
                    "status",
                    models.CharField(
                        choices=[("pending", "Pending"), ("done", "Done"), ("failed", "Failed")],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("status", "pending")), fields=["status"], name="pending_jobs"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="KnownMove",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                ("key", models.CharField(max_length=120)),
                ("advanced", models.BooleanField(default=False)),
                (
                    "from_paper",
                    models.BooleanField(
                        default=False, help_text="Any stat or item that it gives is on the sheet."
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("used", "Used"), ("edge", "Edge"), ("wishes", "Wishes")], max_length=10
                    ),
                ),
                ("key", models.CharField(blank=True, max_length=241)),
                ("subject", models.TextField(blank=True)),
                ("amount", models.SmallIntegerField(default=0)),
                (
                    "lasts",
                    models.CharField(
                        choices=[("scene", "scene"), ("session", "session"), ("forever", "forever")],
                        default="forever",
                        max_length=10,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)ss",
                        to="campaigns.seat",
                    ),
                ),
                ("title", models.CharField(max_length=120)),
                ("at_hand", models.BooleanField(default=True, help_text="Whether the state has it.")),
                ("body", models.TextField(blank=True)),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(
                        condition=models.Q(("at_hand", True)), fields=["campaign"], name="notes_at_hand"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="OpenQuestion",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("text", models.CharField(max_length=500, verbose_name="question")),
                ("answer", models.CharField(blank=True, help_text="Once play has found it.", max_length=500)),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Passage",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="passages",
                        to="campaigns.story",
                    ),
                ),
                (
                    "chapter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="passages",
                        to="campaigns.chapter",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("introduction", "introduction"),
                            ("chapter", "chapter"),
                            ("challenge", "challenge"),
                            ("aftermath", "aftermath"),
                            ("between", "between"),
                            ("conclusion", "conclusion"),
                            ("ended", "ended"),
                        ],
                        max_length=12,
                    ),
                ),
                ("verb", models.CharField(max_length=60)),
                (
                    "topic",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("home", "Home"),
                            ("everyday-conflict", "Everyday Conflict"),
                            ("way-in", "Way In"),
                            ("first-glimpse", "First Glimpse"),
                            ("scene", "Scene"),
                            ("event", "Event"),
                            ("challenge", "Challenge"),
                            ("result", "Result"),
                            ("other-world", "Other World"),
                            ("way-home", "Way Home"),
                            ("last-conflict", "Last Conflict"),
                        ],
                        max_length=20,
                    ),
                ),
                ("text", models.TextField(max_length=10000)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Pause",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                ("lifted", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False), ("lifted", False)),
                        fields=("campaign",),
                        name="one_pause_at_a_time",
                        violation_error_message="The game is paused already.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PendingBoon",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="pending_boons",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="pending_boons",
                        to="campaigns.character",
                    ),
                ),
                ("amount", models.SmallIntegerField()),
            ],
            options={
                "verbose_name": "waiting boon",
            },
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.scene"
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.place"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RealmFeature",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "realm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="features",
                        to="campaigns.realm",
                    ),
                ),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("descriptions", "Description"),
                            ("inhabitants", "Inhabitants"),
                            ("powers", "Power"),
                        ],
                        max_length=20,
                    ),
                ),
                ("text", models.CharField(max_length=120)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RealmImprovement",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "realm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="improvements",
                        to="campaigns.realm",
                    ),
                ),
                ("key", models.CharField(max_length=120)),
                ("name", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                        verbose_name="picked by",
                    ),
                ),
                ("personal", models.BooleanField(default=False)),
                ("unlocks", models.CharField(blank=True, max_length=120)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("realm", "key"),
                        name="each_realm_improvement_once",
                        violation_error_message="The realm has that improvement already.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Recap",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="recaps",
                        to="campaigns.session",
                    ),
                ),
                (
                    "number",
                    models.PositiveIntegerField(help_text="Its session's, to be sorted and paged by."),
                ),
                ("title", models.CharField(blank=True, max_length=120)),
                ("body", models.TextField(blank=True, help_text="Markdown, with links stored as in a note.")),
                (
                    "edited",
                    models.BooleanField(
                        default=False, help_text="Once it is, the server leaves its words alone."
                    ),
                ),
                (
                    "on_paper",
                    models.BooleanField(default=False, help_text="Its session has nothing in the chronicle."),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("campaign", "number"),
                        name="one_recap_per_session",
                        violation_error_message="That session has another recap now.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "digest",
                    models.CharField(
                        help_text="Of the user and the key together.", max_length=64, unique=True
                    ),
                ),
                ("fingerprint", models.CharField(max_length=64)),
                ("reply", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Relationship",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "from_character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "from_npc",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                    ),
                ),
                (
                    "to_character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "to_npc",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                    ),
                ),
                ("label", models.CharField(help_text="Such as “is in debt to”.", max_length=120)),
                ("mutual", models.BooleanField(default=False, verbose_name="both ways")),
                (
                    "meant_for",
                    models.CharField(
                        choices=[("narrator", "The narrator"), ("table", "The whole table")],
                        default="narrator",
                        help_text="No player sees a line to a secret NPC, whatever is chosen here.",
                        max_length=10,
                        verbose_name="who knows",
                    ),
                ),
                (
                    "told_to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                        verbose_name="who else knows",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("from_character__isnull", False),
                                models.Q(("from_npc__isnull", False), _negated=True),
                            ),
                            models.Q(
                                models.Q(("from_character__isnull", False), _negated=True),
                                ("from_npc__isnull", False),
                            ),
                            _connector="OR",
                        ),
                        name="relationship_from_one_person",
                        violation_error_message="Each end of a line is one PC or one NPC.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("to_character__isnull", False),
                                models.Q(("to_npc__isnull", False), _negated=True),
                            ),
                            models.Q(
                                models.Q(("to_character__isnull", False), _negated=True),
                                ("to_npc__isnull", False),
                            ),
                            _connector="OR",
                        ),
                        name="relationship_to_one_person",
                        violation_error_message="Each end of a line is one PC or one NPC.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rolls",
                        to="campaigns.character",
                    ),
                ),
                (
                    "target_character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.character",
                    ),
                ),
                (
                    "target_npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.npc",
                    ),
                ),
                ("move", models.CharField(max_length=120)),
                ("move_name", models.CharField(max_length=120)),
                (
                    "stat",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("courage", "Courage"),
                            ("brawn", "Brawn"),
                            ("cunning", "Cunning"),
                            ("wisdom", "Wisdom"),
                            ("popularity", "Popularity"),
                        ],
                        max_length=10,
                    ),
                ),
                ("dice", models.JSONField()),
                ("real_dice", models.BooleanField()),
                ("modifiers", models.JSONField()),
                ("total", models.IntegerField()),
                (
                    "band",
                    models.CharField(
                        choices=[
                            ("miss", "miss"),
                            ("weak", "weak"),
                            ("strong", "strong"),
                            ("advanced", "advanced"),
                        ],
                        max_length=10,
                    ),
                ),
                ("text", models.TextField()),
                (
                    "terms",
                    models.JSONField(
                        help_text="What the player asked for, so that a correction can start from it."
                    ),
                ),
                ("face_down", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["campaign", "position"], name="campaigns_r_campaig_a7ca0f_idx"),
                    models.Index(
                        condition=models.Q(("face_down", True)), fields=["campaign"], name="face_down_rolls"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "affliction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.affliction",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("affliction", "seat"),
                        name="one_side_each",
                        violation_error_message="That has been done anew since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Stake",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "adversary",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="stakes",
                        to="campaigns.adversary",
                    ),
                ),
                ("question", models.CharField(max_length=500)),
                (
                    "answer",
                    models.CharField(blank=True, help_text="Leave it for play to decide.", max_length=500),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoryPlayer",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="players",
                        to="campaigns.story",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.seat"
                    ),
                ),
                ("order", models.PositiveSmallIntegerField(help_text="From 0, for the youngest.")),
                ("points", models.PositiveSmallIntegerField(default=0)),
                ("away", models.BooleanField(default=False)),
                (
                    "companion",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.companion",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("points__gte", 0), ("points__lte", 14)),
                        name="storyplayer_points_in_range",
                        violation_error_message="That would put points out of range.",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("story", "seat"),
                        name="one_place_in_a_story",
                        violation_error_message="That has been done anew since.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="StorySecret",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "story",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="secrets",
                        to="campaigns.story",
                    ),
                ),
                ("kind", models.CharField(choices=[("theme", "Theme"), ("plan", "Plan")], max_length=10)),
                ("text", models.CharField(max_length=500)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("story", "kind"),
                        name="one_secret_of_a_kind",
                        violation_error_message="That has been done anew since.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Sway",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "prompt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sways",
                        to="campaigns.prompt",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.item",
                    ),
                ),
                ("lowest_offer", models.PositiveSmallIntegerField()),
                ("highest_offer", models.PositiveSmallIntegerField()),
                ("highest_price", models.PositiveSmallIntegerField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Trace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                ("seq", models.BigIntegerField()),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("subject", models.UUIDField()),
                ("lines", models.JSONField(help_text="Which of the entry's lines, counted from 0.")),
                (
                    "parting",
                    models.BooleanField(default=False, help_text="A character died or retired in it."),
                ),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("parting", True)), fields=["campaign"], name="partings")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "subject", "seq"), name="one_trace_per_entry")
                ],
            },
        ),
        migrations.CreateModel(
            name="Transfer",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="transfers",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("archive", "Archive"), ("vault", "Vault"), ("import", "Import")],
                        max_length=10,
                    ),
                ),
                (
                    "campaign",
                    models.UUIDField(
                        help_text="The one to export, or the one that the import made.", null=True
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("size", models.BigIntegerField(null=True)),
                ("problem", models.JSONField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "db_table": "transfers",
            },
        ),
        migrations.CreateModel(
            name="Vote",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("arrival", "arrival"),
                            ("secrecy", "secrecy"),
                            ("city", "city"),
                            ("authority", "authority"),
                            ("realms", "realms"),
                        ],
                        max_length=10,
                    ),
                ),
                ("answers", models.JSONField()),
                (
                    "stage",
                    models.CharField(
                        choices=[("voting", "Voting"), ("tied", "Tied"), ("closed", "Closed")],
                        default="voting",
                        max_length=10,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False), models.Q(("stage", "closed"), _negated=True)),
                        fields=("campaign", "topic"),
                        name="one_vote_per_topic",
                        violation_error_message="Another vote on that question is under way.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="WorldAnswer",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="table",
                        max_length=10,
                    ),
                ),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("arrival", "arrival"),
                            ("secrecy", "secrecy"),
                            ("city", "city"),
                            ("authority", "authority"),
                            ("realms", "realms"),
                        ],
                        max_length=10,
                    ),
                ),
                ("answer", models.CharField(blank=True, max_length=500)),
                ("details", models.TextField(blank=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("campaign", "topic"),
                        name="one_answer_per_topic",
                        violation_error_message="That question has another answer now.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="DisplayLink",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("deleted", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
                ("position", models.BigIntegerField(editable=False)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("table", "Table"),
                            ("narrator", "Narrator"),
                            ("host", "Host"),
                            ("me", "Me"),
                        ],
                        default="narrator",
                        max_length=10,
                    ),
                ),
                (
                    "confidant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                ("code", models.CharField(max_length=20, unique=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("deleted", False)),
                        fields=("campaign",),
                        name="one_display_link_at_a_time",
                        violation_error_message="The Display has another link now.",
                    )
                ],
            },
        ),
    ]
