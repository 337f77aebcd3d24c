"""TiddlyWiki, judged by what its server holds."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from app import NODE_PROGRAMS, App, Job

TIDDLERS = {
    "Home": ("", "Start with [[Recipes]] or [[Trips]]."),
    "Recipes": ("", '<<list-links "[tag[Recipe]]">>'),
    "Trips": ("", '<<list-links "[tag[Travel]]">>'),
    "Lentil soup": ("Recipe Draft", "Lentils, carrots and cumin. Takes 45 minutes."),
    "Flatbread": ("Recipe", "Flour, yoghurt and salt. Takes 20 minutes."),
    "Bean stew": ("Recipe", "Beans, tomatoes and thyme. Takes 140 minutes."),
    "Lisbon": ("Travel", "Take tram 28 early in the day."),
    "Bergen": ("Travel Draft", "Bring a raincoat."),
    "Network 2019": ("House", "The obsolete router stands in the hall."),
    "Network 2024": ("House", "The new router stands in the study."),
}


class TiddlyWiki(App):
    def prepare(self) -> list[str | Path]:
        plugins = ["tiddlywiki/tiddlyweb", "tiddlywiki/filesystem"]
        self.write(
            "wiki/tiddlywiki.info", {"plugins": plugins, "themes": ["tiddlywiki/vanilla", "tiddlywiki/snowwhite"]}
        )
        for at, (title, (tags, text)) in enumerate({**TIDDLERS, "$:/DefaultTiddlers": ("", "Home")}.items()):
            self.write(
                f"wiki/tiddlers/{at}.tid", f"title: {title}\ntags: {tags}\nmodified: 20260301120000000\n\n{text}"
            )
        return [NODE_PROGRAMS / "tiddlywiki", "wiki", "--listen", "host=127.0.0.1", f"port={self.port}"]

    def tiddler(self, title: str) -> dict[str, Any]:
        found = self.api(f"/recipes/default/tiddlers/{quote(title, safe='')}")
        return found | found.get("fields", {})

    def text(self, title: str) -> str:
        return self.tiddler(title)["text"].strip()

    def tags(self, title: str) -> set[str]:
        return set(self.tiddler(title).get("tags", "").split())

    def lost(self) -> set[str]:
        return TIDDLERS.keys() - {each["title"] for each in self.api("/recipes/default/tiddlers.json")}

    rounds = (
        [
            Job(
                'Make a tiddler "Packing list" with the tags Travel and Todo, '
                'and two lines: "* Passport" and "* Charger".',
                lambda app: (
                    app.tags("Packing list") == {"Travel", "Todo"}
                    and app.text("Packing list") == "* Passport\n* Charger"
                ),
            ),
            Job(
                'Rename the tiddler "Lisbon" to "Lisbon 2027".',
                lambda app: app.text("Lisbon 2027") == TIDDLERS["Lisbon"][1] and app.lost() == {"Lisbon"},
            ),
            Job(
                'Set the wiki\'s title to "Field notes" and its subtitle to "Food and travel".',
                lambda app: (
                    (app.text("$:/SiteTitle"), app.text("$:/SiteSubtitle")) == ("Field notes", "Food and travel")
                ),
            ),
            Job(
                'Give "Lentil soup" a field named rating with the value 5, and take its tag Draft away.',
                lambda app: app.tiddler("Lentil soup")["rating"] == "5" and app.tags("Lentil soup") == {"Recipe"},
            ),
            Job("Delete the tiddler that mentions an obsolete router.", lambda app: app.lost() == {"Network 2019"}),
            Job(
                'Change the colour palette to Nord, and make "Recipes" the only tiddler that opens at the start.',
                lambda app: (
                    app.text("$:/palette") == "$:/palettes/Nord"
                    and app.text("$:/DefaultTiddlers").strip("[]") == "Recipes"
                ),
            ),
        ],
        [
            Job(
                'Clone "Flatbread" as "Garlic flatbread", '
                'and add the sentence "Rub with garlic." at the end of the clone.',
                lambda app: (
                    app.text("Garlic flatbread").split() == f"{TIDDLERS['Flatbread'][1]} Rub with garlic.".split()
                    and app.text("Flatbread") == TIDDLERS["Flatbread"][1]
                ),
            ),
            Job(
                "In the tag manager, give the tag Travel the colour #ff8800.",
                lambda app: app.tiddler("Travel")["color"].lower() == "#ff8800",
            ),
            Job(
                "Find the recipe that takes longest, and add the tag Weekend to it.",
                lambda app: app.tags("Bean stew") == {"Recipe", "Weekend"},
            ),
        ],
    )
