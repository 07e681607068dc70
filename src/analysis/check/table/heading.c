#include "analysis/check/table/heading.h"

#define MAX_WORD 24

/* German is here because Hexwright's users may read it in German. */
static const char hex_words[] =
    " hex hexid id cell cellid tile tileid from source src origin start "
    "a u key location loc space node territory coord coords "
    "coordinate coordinates pos position feld von ";
static const char vague_hex_words[] = " index idx i name number num label nummer ";
static const char neighbor_words[] =
    " neighbor neighbors neighbour neighbours neighborid neighbourid nb nbr nbrs neigh adj "
    "adjacent adjacents adjacency adjacencies to target dest destination dst diagonal diagonals "
    "diag nachbar nachbarn nach ";
static const char vague_neighbor_words[] =
    " other next b v links exits connections borders touches step steps delta offset d ";
static const char direction_words[] = " direction dir side hexside edge slot heading facing "
                                      "bearing richtung ";
static const char filler_words[] = " of the ids list ";

static const char *const compass_names[HW_COMPASS_POINTS] = {
    "N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE",
    "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW",
};

typedef struct {
    gboolean hex, vague, neighbor, vague_neighbor, direction, parity, numbered, unknown;
    char compass[MAX_WORD];
    HwPart part;
    guint owner;
} Meaning;

const char *hw_compass_name(int compass)
{
    return compass_names[compass];
}

static gboolean is_among(const char *word, const char *words)
{
    char padded[MAX_WORD + 2];
    g_snprintf(padded, sizeof padded, " %s ", word);
    return strstr(words, padded) != NULL;
}

static HwPart find_part(const char *word)
{
    if (is_among(word, " row r y zeile reihe "))
        return HW_PART_ROW;
    if (is_among(word, " column col c x spalte "))
        return HW_PART_COLUMN;
    return strcmp(word, "q") == 0 ? HW_PART_Q : HW_PART_WHOLE;
}

/* "northeast" and "upright" both add "NE". */
static gboolean add_compass_letters(Meaning *meaning, const char *word)
{
    static const char *const spellings[][2] = {
        {"north", "N"}, {"south", "S"}, {"east", "E"},  {"west", "W"}, {"upper", "N"},
        {"up", "N"},    {"top", "N"},   {"lower", "S"}, {"down", "S"}, {"bottom", "S"},
        {"right", "E"}, {"left", "W"},  {"nord", "N"},  {"süd", "S"},  {"ost", "E"},
        {"n", "N"},     {"s", "S"},     {"e", "E"},     {"w", "W"},    {"o", "E"},
    };
    char letters[MAX_WORD] = "";
    while (*word) {
        gsize i = 0;
        while (i < G_N_ELEMENTS(spellings) && !g_str_has_prefix(word, spellings[i][0]))
            i++;
        if (i == G_N_ELEMENTS(spellings))
            return FALSE;
        g_strlcat(letters, spellings[i][1], sizeof letters);
        word += strlen(spellings[i][0]);
    }
    g_strlcat(meaning->compass, letters, sizeof meaning->compass);
    return TRUE;
}

static gboolean add_plain_word(Meaning *meaning, const char *word)
{
    if (g_ascii_isdigit(word[0]))
        meaning->numbered = TRUE;
    else if (is_among(word, hex_words))
        meaning->hex = TRUE;
    else if (is_among(word, vague_hex_words))
        meaning->vague = TRUE;
    else if (is_among(word, neighbor_words))
        meaning->neighbor = TRUE;
    else if (is_among(word, vague_neighbor_words))
        meaning->vague_neighbor = TRUE;
    else if (is_among(word, direction_words))
        meaning->direction = TRUE;
    else if (is_among(word, " parity parität "))
        meaning->parity = TRUE;
    else if (!is_among(word, filler_words) && !add_compass_letters(meaning, word))
        return FALSE;
    meaning->owner = meaning->owner * 31 + g_str_hash(word);
    return TRUE;
}

static void add_word(Meaning *meaning, const char *word)
{
    if (find_part(word) != HW_PART_WHOLE) {
        meaning->part = find_part(word);
        meaning->vague |= word[0] == 'x' || word[0] == 'y';
        return;
    }
    if (add_plain_word(meaning, word))
        return;

    /* Two words run together, as in "nrow" and "dx". */
    for (size_t split = 1; word[split]; split++) {
        char first[MAX_WORD];
        g_strlcpy(first, word, split + 1);
        if (find_part(word + split) != HW_PART_WHOLE && add_plain_word(meaning, first)) {
            meaning->part = find_part(word + split);
            return;
        }
    }
    meaning->unknown = TRUE;
}

static gboolean is_letter(char character)
{
    return g_ascii_isalpha(character) || (guchar)character >= 0x80;
}

static gboolean continues_word(const char *at)
{
    if (g_ascii_isdigit(at[-1]))
        return g_ascii_isdigit(at[0]);
    if (g_ascii_isupper(at[0]) && g_ascii_islower(at[-1]))
        return FALSE;
    return is_letter(at[0]);
}

static Meaning read_words(const char *text)
{
    Meaning meaning = {0};
    while (*text) {
        if (!is_letter(*text) && !g_ascii_isdigit(*text)) {
            text++;
            continue;
        }
        char word[MAX_WORD] = "";
        size_t length = 0;
        do {
            if (length < MAX_WORD - 1)
                word[length++] = g_ascii_tolower(*text);
        } while (continues_word(++text));
        add_word(&meaning, word);
    }
    return meaning;
}

static int find_compass(const char *letters)
{
    for (int compass = 0; compass < HW_COMPASS_POINTS; compass++) {
        if (strcmp(letters, compass_names[compass]) == 0)
            return compass;
    }
    return HW_NO_COMPASS;
}

static HwHeading interpret(Meaning meaning)
{
    HwHeading heading = {HW_ROLE_OTHER, meaning.part, find_compass(meaning.compass), meaning.owner};
    if (meaning.unknown || (meaning.compass[0] && heading.compass == HW_NO_COMPASS))
        return (HwHeading){.compass = HW_NO_COMPASS};

    if (meaning.parity) {
        heading.role = HW_ROLE_PARITY;
        heading.part = HW_PART_WHOLE;
    } else if (meaning.compass[0] || meaning.neighbor || meaning.vague_neighbor ||
               (meaning.direction && meaning.numbered)) {
        heading.role = HW_ROLE_NEIGHBOR;
    } else if (meaning.direction) {
        heading.role = HW_ROLE_DIRECTION;
    } else if (meaning.hex || meaning.vague || meaning.part != HW_PART_WHOLE) {
        heading.role = HW_ROLE_HEX;
    } else if (meaning.numbered) {
        heading.role = HW_ROLE_NEIGHBOR;
    }
    heading.vague =
        heading.role == HW_ROLE_NEIGHBOR ? !meaning.neighbor : meaning.vague && !meaning.hex;
    if (meaning.numbered && heading.compass == HW_COMPASS_NORTH) /* n1, n2, ... */
        heading.compass = HW_NO_COMPASS;
    return heading;
}

HwHeading hw_heading_parse(const char *text)
{
    HwHeading heading = interpret(read_words(text));
    if (heading.role != HW_ROLE_OTHER)
        return heading;

    /* Its capitals may not have been the starts of words. */
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return interpret(read_words(lower));
}
