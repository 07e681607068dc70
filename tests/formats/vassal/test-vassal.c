/* Reads the module as VASSAL does, by its formulas for snapping to a hex and naming it. */
#include "support/exports.h"

#include <archive.h>
#include <archive_entry.h>
#include <libxml/parser.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

static GBytes *unzip(const char *path, const char *name)
{
    struct archive *zip = archive_read_new();
    struct archive_entry *entry;
    archive_read_support_format_zip_seekable(zip);
    g_assert_cmpint(archive_read_open_filename(zip, path, 4096), ==, ARCHIVE_OK);
    do
        g_assert_cmpint(archive_read_next_header(zip, &entry), ==, ARCHIVE_OK);
    while (!g_str_equal(archive_entry_pathname(entry), name));
    gsize size = archive_entry_size(entry);
    char *data = g_malloc(size);
    g_assert_cmpint(archive_read_data(zip, data, size), ==, size);
    archive_read_free(zip);
    return g_bytes_new_take(data, size);
}

static xmlDoc *unzip_xml(const char *path, const char *name)
{
    g_autoptr(GBytes) bytes = unzip(path, name);
    xmlDoc *document = xmlReadMemory(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes),
                                     name, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    return document;
}

static xmlNode *find(xmlNode *node, const char *ending)
{
    for (; node; node = xmlNextElementSibling(node)) {
        xmlNode *found = g_str_has_suffix((const char *)node->name, ending)
                             ? node
                             : find(xmlFirstElementChild(node), ending);
        if (found)
            return found;
    }
    return NULL;
}

static const char *text(xmlNode *node, const char *name)
{
    xmlAttr *attribute = xmlHasProp(node, BAD_CAST name);
    g_assert_nonnull(attribute);
    return attribute->children ? (const char *)attribute->children->content : "";
}

static gboolean is(xmlNode *node, const char *name, const char *value)
{
    return g_str_equal(text(node, name), value);
}

static int whole(xmlNode *node, const char *name)
{
    gint64 value;
    g_assert_true(g_ascii_string_to_signed(text(node, name), 10, G_MININT, G_MAXINT, &value, NULL));
    return (int)value;
}

static char *name_part(int value, gboolean lettered, int leading)
{
    if (value < 0)
        return g_strdup("?");
    return lettered ? g_strnfill(value / 26 + 1, (char)('A' + value % 26))
                    : g_strdup_printf("%0*d", leading + 1, value);
}

static char *name_at(xmlNode *grid, cairo_surface_t *image, int x, int y)
{
    xmlNode *numbering = find(grid, ".HexGridNumbering");
    gboolean sideways = is(grid, "sideways", "true");
    double dx = g_ascii_strtod(text(grid, "dx"), NULL), dy = g_ascii_strtod(text(grid, "dy"), NULL);
    int u = (int)floor(((sideways ? y : x) - whole(grid, "x0")) / dx + 0.5);
    int v = (int)floor(((sideways ? x : y) - whole(grid, "y0") - (u % 2 ? dy / 2 : 0)) / dy + 0.5);
    int high = (int)floor(cairo_image_surface_get_height(image) / dx + 0.5);
    int wide = (int)floor(cairo_image_surface_get_width(image) / dy + 0.5);
    g_assert_true(is(numbering, "stagger", "false"));
    if (is(numbering, "hDescend", "true"))
        *(sideways ? &v : &u) = wide - (sideways ? v : u);
    if (is(numbering, "vDescend", "true"))
        *(sideways ? &u : &v) = high - (sideways ? u : v);

    g_autofree char *h_part = name_part(u + whole(numbering, "hOff"), is(numbering, "hType", "A"),
                                        whole(numbering, "hLeading"));
    g_autofree char *v_part = name_part(v + whole(numbering, "vOff"), is(numbering, "vType", "A"),
                                        whole(numbering, "vLeading"));
    gboolean h_first = is(numbering, "first", "H");
    return g_strconcat(h_first ? h_part : v_part, text(numbering, "sep"), h_first ? v_part : h_part,
                       NULL);
}

static void add_place(GArray *places, const HwMap *map, const char *name, HgPoint center)
{
    TestPlace place = {.center = center};
    if (hg_grid_parse_id(hw_map_grid(map), name, &place.hex, NULL) &&
        hw_map_has_hex(map, place.hex)) {
        g_assert_cmpstr(name, ==, hg_grid_id(hw_map_grid(map), place.hex).text);
        g_array_append_val(places, place);
    }
}

static void add_snap_points(GArray *places, const HwMap *map, xmlNode *grid, cairo_surface_t *image)
{
    double dx = g_ascii_strtod(text(grid, "dx"), NULL), dy = g_ascii_strtod(text(grid, "dy"), NULL);
    g_assert_true(is(grid, "snapTo", "true"));
    for (int u = -2; u < 32; u++) {
        for (int v = -2; v < 32; v++) {
            double a = whole(grid, "x0") + u * dx,
                   b = whole(grid, "y0") + v * dy + (u % 2 ? dy / 2 : 0);
            HgPoint center = is(grid, "sideways", "true") ? (HgPoint){b, a} : (HgPoint){a, b};
            if (center.x < 0 || center.x >= cairo_image_surface_get_width(image) || center.y < 0 ||
                center.y >= cairo_image_surface_get_height(image))
                continue;
            g_autofree char *name = name_at(grid, image, (int)center.x, (int)center.y);
            add_place(places, map, name, center);
        }
    }
}

static void test_names_and_picture(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    const char *path = test_scratch_path(scratch, "board.vmod");
    for (int i = 0; i < TEST_N_SHAPES; i++) {
        HgLayout layout = test_export_layout(i);
        int size = 20 + i % 4;
        g_autoptr(HwMap) map = test_colored_map(&layout);
        g_autofree char *options = g_strdup_printf("layers=terrain hex-size=%d", size);
        g_free(test_export(map, path, "vassal", options));
        g_autoptr(xmlDoc) build = unzip_xml(path, "buildFile.xml");
        xmlNode *board = find(xmlDocGetRootElement(build), ".Board");
        g_autofree char *image_name = g_strconcat("images/", text(board, "image"), NULL);
        g_autoptr(GBytes) png = unzip(path, image_name);
        g_autoptr(cairo_surface_t) image = test_load_png(png);

        g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(TestPlace));
        xmlNode *grid = find(board, ".HexGrid");
        g_assert_true(grid || i < TEST_N_ODD_LAYOUTS);
        if (grid)
            add_snap_points(places, map, grid, image);
        for (xmlNode *region = find(board, ".Region"); region;
             region = xmlNextElementSibling(region))
            add_place(places, map, text(region, "name"),
                      (HgPoint){whole(region, "originx"), whole(region, "originy")});
        test_assert_same_touch(map, places, size);
        for (guint each = 0; each < places->len; each++)
            test_assert_hex_drawn(image, g_array_index(places, TestPlace, each).center, size, map,
                                  g_array_index(places, TestPlace, each).hex);
    }
}

static void test_module_is_whole(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    const char *path = test_scratch_path(scratch, "board.vmod");
    HgLayout layout = test_layout(0);
    g_autoptr(HwMap) map = test_random_map(&layout, 1);
    HwSettings settings = *hw_map_settings(map);
    settings.title = "<HTML><b>Tom & \"Jerry\"";
    hw_map_set_settings(map, &settings);
    g_autofree char *warnings = test_export(map, path, "vassal", "hex-size=24");
    test_assert_contains(warnings, "notes are left out");
    test_assert_contains(warnings, "only drawn in the picture");

    g_autoptr(xmlDoc) data = unzip_xml(path, "moduledata");
    g_autoptr(xmlDoc) build = unzip_xml(path, "buildFile.xml");
    xmlNode *root = xmlDocGetRootElement(build);
    g_assert_cmpstr(text(root, "name"), ==, "\u200B<HTML><b>Tom & \"Jerry\"");
    g_assert_cmpstr((char *)find(xmlDocGetRootElement(data), "name")->children->content, ==,
                    text(root, "name"));
    g_autofree char *setup =
        g_strdup_printf("%sBoardPicker\t%s\t0\t0", text(find(root, ".Map"), "mapName"),
                        text(find(root, ".Board"), "name"));
    g_assert_cmpstr((char *)find(root, "setup")->children->content, ==, setup);
    g_assert_nonnull(find(root, ".PieceMover"));

    int count = 0;
    for (xmlNode *slot = find(root, ".PieceSlot"); slot; slot = xmlNextElementSibling(slot)) {
        g_auto(GStrv) fields = g_strsplit((char *)slot->children->content, ";", -1);
        g_autofree char *image_name = g_strconcat("images/", fields[3], NULL);
        g_autoptr(GBytes) png = unzip(path, image_name);
        g_autoptr(cairo_surface_t) image = test_load_png(png);
        g_assert_cmpint(cairo_image_surface_get_width(image), <, 24);
        g_assert_cmpint(whole(slot, "gpid"), ==, count++);
    }
    g_assert_cmpint(whole(root, "nextPieceSlotId"), ==, count);
}

static void test_too_large(void)
{
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    g_autofree char *message = test_export_error(map, "vassal", "hex-size=1000");
    test_assert_contains(message, "23000 a side. Choose a hex size of at most");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/vassal/names-and-picture", test_names_and_picture);
    g_test_add_func("/vassal/module-is-whole", test_module_is_whole);
    g_test_add_func("/vassal/too-large", test_too_large);
    return g_test_run();
}
