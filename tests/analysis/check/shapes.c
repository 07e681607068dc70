#include "shapes.h"

/* clang-format off */
const Shape shapes[] = {
    {"wide", SAYS_DIRECTIONS, AS_ID, "-", "%s", "hex", ",@D", "\n", "@H,", "@N", ",", "\n"},
    {"wide-blank", SAYS_DIRECTIONS, AS_ID, "", "%s", "ID;Terrain;Cost", ";@D", "\r\n", "@H;plains;1;", "@N", ";", "\r\n"},
    {"wide-saved", SAYS_DIRECTIONS, AS_BARE_ID, "#N/A", "%s", "\xEF\xBB\xBFMy neighbors, v2\n\nTile", "\tneighbor_@D", "\n\n", "@H\t", "@N", "\t", "\n"},
    {"wide-index", SAYS_DIRECTIONS, AS_INDEX, "-1", "%s", "index", ",@D", "\n", "@H,", "@N", ",", "\n"},
    {"wide-halves", SAYS_DIRECTIONS, AS_PAIR, ",", "%d,%d", "row,col", ",@D_row,@D_col", "\n", "@H,", "@N", ",", "\n"},
    {"wide-pairs", SAYS_DIRECTIONS, AS_PAIR, "None", "\"(%d, %d)\"", "cell", ",@D", "\n", "@H,", "@N", ",", "\n"},
    {"wide-blanks", SAYS_DIRECTIONS, AS_ID, "9999", "%s", "hex ", " @D  ", "\n", "@H ", "@N", "  ", "\n"},
    {"positional", SAYS_PLACES, AS_ID, "x", "%s", "", "", "", "@H,", "@N", ",", "\n"},
    {"positional-numbered", SAYS_PLACES, AS_INDEX, "-1", "%s", "id", ",n@P", "\n", "@H,", "@N", ",", "\n"},
    {"positional-halves", SAYS_PLACES, AS_PAIR, "x,x", "%d,%d", "", "", "", "@H,", "@N", ",", "\n"},
    {"long", SAYS_DIRECTIONS, AS_ID, NULL, "%s", "hex_id,direction,neighbour_id,feature\n", "", "", "", "@H,@D,@N,river\n", "", ""},
    {"long-bare", SAYS_DIRECTIONS, AS_BARE_ID, "none", "%s", "", "", "", "", "@H\t@D\t@N\n", "", ""},
    {"long-numbered", SAYS_PLACES, AS_ID, NULL, "%s", "from,dir,to\n", "", "", "", "@H,@P,@N\n", "", ""},
    {"long-halves", SAYS_DIRECTIONS, AS_PAIR, NULL, "%d,%d", "row,col,dir,nrow,ncol\n", "", "", "", "@H,@D,@N\n", "", ""},
    {"pairs", SAYS_NOTHING, AS_ID, NULL, "%s", "", "", "", "", "@H,@N\n", "", ""},
    {"pairs-index", SAYS_NOTHING, AS_INDEX, NULL, "%s", "a,b\n", "", "", "", "@H,@N\n", "", ""},
    {"pairs-halves", SAYS_NOTHING, AS_PAIR, NULL, "%d;%d", "r1;c1;r2;c2\n", "", "", "", "@H;@N\n", "", ""},
    {"lists", SAYS_NOTHING, AS_ID, NULL, "%s", "", "", "", "@H,", "@N", ",", "\n"},
    {"lists-in-cell", SAYS_NOTHING, AS_ID, NULL, "%s", "hex,neighbors\n", "", "", "@H,", "@N", " ", "\n"},
    {"lines", SAYS_PLACES, AS_ID, "x", "%s", "# clockwise\n", "", "", "@H=", "@N", ",", "\n"},
    {"lines-named", SAYS_DIRECTIONS, AS_ID, "null", "%s", "", "", "", "@H: ", "@D=@N", " ", "\n"},
    {"lines-pairs", SAYS_NOTHING, AS_PAIR, NULL, "%d,%d", "", "", "", "@H = ", "@N", " ", "\n"},
    {"json-keyed", SAYS_DIRECTIONS, AS_ID, "null", "\"%s\"", "{", "", "", "@H: {", "\"@D\": @N", ", ", "}", ",\n", "}"},
    {"json-lists", SAYS_NOTHING, AS_ID, NULL, "\"%s\"", "{\"size\": [1, 2], \"adjacency\": {", "", "", "@H:[", "@N", ",", "]", ",", "}}"},
    {"json-records", SAYS_DIRECTIONS, AS_PAIR, "null", "[%d, %d]", "[", "", "", "{\"hex\": @H, \"neighbors\": {", "\"@D\": @N", ", ", "}}", ",", "]"},
    {"json-halves", SAYS_DIRECTIONS, AS_PAIR, NULL, "\"row\": %d, \"col\": %d", "{\"cells\": [", "", "", "{@H, \"adjacent\": [", "{\"dir\": \"@D\", @N}", ", ", "]}", ",", "]}"},
    {"json-long", SAYS_DIRECTIONS, AS_BARE_ID, "null", "\"%s\"", "", "", "", "", "{\"from\": @H, \"direction\": \"@D\", \"to\": @N}\n", "", ""},
    {"json-pairs", SAYS_NOTHING, AS_ID, NULL, "\"%s\"", "[", "", "", "", "[@H, @N]", ",", "", ",", "]"},
    {"json-array", SAYS_PLACES, AS_INDEX, "-1", "%s", "[", "", "", "[", "@N", ",", "]", ",", "]"},
    {"json-ragged", SAYS_NOTHING, AS_INDEX, NULL, "%s", "[", "", "", "[", "@N", ",", "]", ",", "]"},
    {"c-array", SAYS_PLACES, AS_INDEX, "-1", "%s", "// it's clockwise\nconst int next[][6] = {\n", "", "", "{", "@N", ", ", "}, /* @H */\n", "", "};\n"},
    {"python", SAYS_NOTHING, AS_PAIR, NULL, "(%d, %d)", "NEIGHBORS = {\n", "", "", "  @H: [", "@N", ", ", "],\n", "", "}\n"},
};
/* clang-format on */
const int n_shapes = G_N_ELEMENTS(shapes);

static char *spell(const Shape *shape, const HgLayout *layout, HgNumber hex)
{
    if (shape->spelling == AS_PAIR)
        return g_strdup_printf(shape->pair, hex.row, hex.column);

    char id[HG_ID_SIZE];
    gboolean bare = shape->spelling == AS_BARE_ID && hex.row >= 0 && hex.column >= 0;
    if (shape->spelling == AS_INDEX)
        g_snprintf(id, sizeof id, "%d",
                   (hex.row - layout->first_row) * layout->columns + hex.column -
                       layout->first_column);
    else if (bare)
        g_snprintf(id, sizeof id, "%d", hex.row * 100 + hex.column);
    else
        g_snprintf(id, sizeof id, "%s%02d%s%02d", hex.row < 0 ? "-" : "", ABS(hex.row),
                   hex.column < 0 ? "-" : "", ABS(hex.column));
    return g_strdup_printf(shape->pair, id);
}

typedef struct {
    const char *hex, *neighbor, *direction;
    int place;
} Fields;

static void append(GString *text, const char *template, Fields fields)
{
    for (; template && *template; template ++) {
        if (*template != '@')
            g_string_append_c(text, *template);
        else if (*++template == 'P')
            g_string_append_printf(text, "%d", fields.place);
        else
            g_string_append(text, *template == 'H'   ? fields.hex
                                  : *template == 'N' ? fields.neighbor
                                                     : fields.direction);
    }
}

static void shuffle(int *order, int count, GRand *random)
{
    for (int i = 0; i < count; i++) {
        int other = g_rand_int_range(random, 0, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

char *shape_write(const Shape *shape, const Game *game, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int order[HG_DIRECTIONS] = {0};
    shuffle(order, game->n_directions, random);

    GString *text = g_string_new(shape->head);
    for (int place = 0; place < game->n_directions; place++)
        append(text, shape->head_item,
               (Fields){"", "", game_direction_name(game, order[place]), place});
    g_string_append(text, shape->head_end);

    for (guint index = 0; index < game->rows->len; index++) {
        const GameRow *row = &g_array_index(game->rows, GameRow, index);
        g_autofree char *hex = spell(shape, &game->layout, row->hex);
        Fields fields = {hex, "", ""};
        append(text, index > 0 ? shape->between_rows : "", fields);
        append(text, shape->row, fields);
        if (shape->says == SAYS_NOTHING)
            shuffle(order, game->n_directions, random);
        for (int place = 0, written = 0; place < game->n_directions; place++) {
            int direction = order[place];
            if (!row->has[direction] && !shape->none)
                continue;
            g_autofree char *neighbor = row->has[direction]
                                            ? spell(shape, &game->layout, row->to[direction])
                                            : g_strdup(shape->none);
            append(text, written++ > 0 ? shape->between : "", fields);
            append(text, shape->item,
                   (Fields){hex, neighbor, game_direction_name(game, direction), place});
        }
        append(text, shape->row_end, fields);
    }
    append(text, shape->end, (Fields){"", "", ""});
    return g_string_free(text, FALSE);
}
