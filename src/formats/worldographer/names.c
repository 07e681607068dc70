/* Worldographer's names are built of words: "Hills Forest Evergreen", "Settlement Village". */
#include "formats/foreign/foreign-map.h"
#include "formats/terrain-words/terrain-words.h"
#include "formats/worldographer/worldographer.h"
#include "model/stock.h"

typedef enum {
    WORD_UNKNOWN,
    WORD_LANDFORM,
    WORD_COVER,     /* what grows or lies on the landform; the last one counts */
    WORD_QUALIFIER, /* says nothing that our terrains tell apart */
} WordRole;

typedef struct {
    WordRole role;
    const char *terrain;
} WordMeaning;

const char *hw_wxx_plain_name(const char *name)
{
    return g_str_has_prefix(name, "Classic/") ? name + strlen("Classic/") : name;
}

static WordMeaning meaning_of(const char *word)
{
    static const char *const qualifiers[] = {
        "",       "flat",    "heavy", "light",   "mixed", "land",  "grazing",
        "grassy", "varied",  "poor",  "sandy",   "rocky", "cold",  "coastal",
        "cactus", "dormant", "deep",  "shallow", "lands", "dense", NULL};
    static const struct {
        const char *word, *terrain;
    } own_words[] = {
        {"snowcapped", "snow"},
        {"shoals", "lake"},
        {"moss", "tundra"},
        {"broken", "badlands"},
    };
    if (g_strv_contains(qualifiers, word))
        return (WordMeaning){WORD_QUALIFIER};

    const char *terrain = hw_stock_name_for(HW_KIND_TERRAIN, word);
    for (gsize i = 0; i < G_N_ELEMENTS(own_words); i++)
        terrain = g_str_equal(word, own_words[i].word) ? own_words[i].terrain : terrain;
    if (!terrain)
        return (WordMeaning){WORD_UNKNOWN};
    gboolean is_raised = g_str_equal(terrain, "hills") || g_str_equal(terrain, "mountain");
    return (WordMeaning){is_raised ? WORD_LANDFORM : WORD_COVER, terrain};
}

/* Split at blanks, in small letters, without the name of the icon set. */
static GStrv words_of(const char *name)
{
    const char *slash = strrchr(name, '/');
    g_autofree char *lower = g_ascii_strdown(slash ? slash + 1 : name, -1);
    return g_strsplit_set(lower, " ,;", -1);
}

WxxTerrain hw_wxx_terrain_named(HwMap *map, const char *name, GError **error)
{
    g_auto(GStrv) words = words_of(name);
    const char *landform = NULL, *cover = NULL;
    gboolean is_known = TRUE;
    for (char **word = words; *word; word++) {
        WordMeaning meaning = meaning_of(*word);
        is_known &= meaning.role != WORD_UNKNOWN;
        landform = meaning.role == WORD_LANDFORM ? meaning.terrain : landform;
        cover = meaning.role == WORD_COVER ? meaning.terrain : cover;
    }
    if (!cover && g_strv_contains((const char *const *)words, "grazing"))
        cover = "plains";
    if (g_strcmp0(cover, "volcano") == 0)
        landform = NULL;
    const char *base = landform ? landform : cover;

    if (!is_known || !base) {
        gboolean is_clear = g_str_has_suffix(name, "Border Only");
        HwColor color = hw_distinct_color(hw_palette_id_limit(hw_map_palette(map)));
        return (WxxTerrain){hw_foreign_terrain(
            map, hw_wxx_plain_name(name), is_clear ? "blank" : base, is_clear ? 0 : color, error)};
    }
    WxxTerrain terrain = {hw_map_find_type(map, HW_KIND_TERRAIN, base)};
    if (landform && cover && !g_str_equal(cover, "plains"))
        terrain.overlay = hw_map_find_type(map, HW_KIND_TERRAIN, cover);
    return terrain;
}

const char *hw_wxx_stock_name_in(HwKind kind, const char *name)
{
    g_auto(GStrv) words = words_of(name);
    const char *found = NULL;
    for (char **word = words; *word && !found; word++)
        found = hw_stock_name_for(kind, *word);
    return found;
}
