"""Django looks for an app's models here. They live with their subjects."""

import campaigns.adversaries.models
import campaigns.archive.models
import campaigns.bargains.models
import campaigns.characters.models
import campaigns.chronicle.models
import campaigns.core.models
import campaigns.diary.models
import campaigns.display.models
import campaigns.highlights.models
import campaigns.homebrew.models
import campaigns.journal.models
import campaigns.play.models
import campaigns.realms.models
import campaigns.recaps.models
import campaigns.rolls.models
import campaigns.safety.models
import campaigns.stories.models
import campaigns.table.models
import campaigns.timeline.models
import campaigns.world.models  # noqa: F401
