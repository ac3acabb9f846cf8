import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Pack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(unique=True)),
                ("name", models.CharField(max_length=120)),
                ("revision", models.UUIDField(default=uuid.uuid4, editable=False)),
            ],
        ),
        migrations.CreateModel(
            name="NarratorMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_narratormove_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("basic", "Basic"),
                            ("storybook", "Storybook"),
                            ("fairytale", "Fairytale"),
                            ("item", "Item"),
                            ("realm", "Realm"),
                            ("optional", "Optional"),
                            ("custom", "Custom"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("pack", "key"), name="one_move_per_key")],
            },
        ),
        migrations.CreateModel(
            name="MethodCategory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "method categories",
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_methodcategory_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "wealth",
                    models.PositiveSmallIntegerField(choices=[(0, "0"), (1, "1"), (2, "2"), (3, "3")]),
                ),
                ("tags", models.JSONField(blank=True, default=list)),
                ("types", models.JSONField(blank=True, default=list)),
                ("also_called", models.JSONField(blank=True, default=list)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("pack", "key"), name="one_item_per_key")],
            },
        ),
        migrations.CreateModel(
            name="ChapterTemplate",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                ("gentle", models.BooleanField(default=False)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_chaptertemplate_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Principle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_principle_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="ReadyAntagonist",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                ("gentle", models.BooleanField(default=False)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_readyantagonist_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="ReadyChoice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                ("gentle", models.BooleanField(default=False)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_readychoice_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="ReadyCompanion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                ("gentle", models.BooleanField(default=False)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_readycompanion_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="RealmBook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_realmbook_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Storybook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_storybook_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Suggestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                ("gentle", models.BooleanField(default=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("heroine-name", "Heroine name"),
                            ("heroine-look", "Heroine look"),
                            ("home", "Home"),
                            ("struggle", "Struggle"),
                            ("everyday-conflict", "Everyday conflict"),
                            ("companion-name", "Companion name"),
                            ("companion-look", "Companion look"),
                            ("talent", "Talent"),
                            ("flaw", "Flaw"),
                            ("reason", "Reason"),
                            ("trouble", "Trouble"),
                            ("antagonist-name", "Antagonist name"),
                            ("plan", "Plan"),
                            ("world", "World"),
                            ("helpful-event", "Helpful event"),
                            ("injury", "Injury"),
                            ("division", "Division"),
                            ("ending", "Ending"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("pack", "key"), name="one_suggestion_per_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="Theme",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                ("gentle", models.BooleanField(default=False)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("pack", "key"), name="one_theme_per_key")],
            },
        ),
        migrations.CreateModel(
            name="WayIn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=120)),
                ("name", models.CharField(max_length=120)),
                (
                    "origin",
                    models.CharField(
                        choices=[("book", "Book"), ("inferred", "Inferred"), ("house", "House")],
                        default="house",
                        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
                        max_length=10,
                    ),
                ),
                (
                    "origin_note",
                    models.CharField(blank=True, help_text="Which part is not the book's.", max_length=500),
                ),
                ("text", models.TextField(blank=True)),
                ("definition", models.JSONField(blank=True, default=dict)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="No longer offered, though whatever uses it keeps working."
                    ),
                ),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                ("gentle", models.BooleanField(default=False)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="catalog.pack"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "ways in",
                "ordering": ["id"],
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("pack", "key"), name="one_wayin_per_key")],
            },
        ),
    ]
