#include "formats/vassal/build-file.h"

#include <glib/gi18n.h>

#define MODULE "VASSAL.build.module."
/* The oldest that reads all of this. Players with an older one than is named are warned. */
#define VASSAL_VERSION "3.6.0"
#define MODULE_VERSION "1.0"
#define MAP_NAME "Map"
#define BOARD_NAME "Board"

const HwVassalMarker hw_vassal_markers[] = {
    {N_("Red marker"), "marker-red.png", HW_RGB(0xC0392B)},
    {N_("Blue marker"), "marker-blue.png", HW_RGB(0x2E6DB4)},
    {N_("Green marker"), "marker-green.png", HW_RGB(0x3C8D4A)},
    {N_("Yellow marker"), "marker-yellow.png", HW_RGB(0xE6B820)},
    {N_("Black marker"), "marker-black.png", HW_RGB(0x303030)},
    {N_("White marker"), "marker-white.png", HW_RGB(0xF4F4F4)},
    {NULL, NULL, 0},
};

static void write_element(HwXmlWriter *xml, const char *name, const char *text)
{
    hw_xml_open(xml, name);
    if (text)
        hw_xml_write_text(xml, text);
    hw_xml_close(xml);
}

/* Java's widgets take a text for HTML if it starts like this. */
static char *as_plain_text(const char *text)
{
    return g_strconcat(g_ascii_strncasecmp(text, "<html", 5) == 0 ? "\u200B" : "", text, NULL);
}

void hw_vassal_write_module_data(HwXmlWriter *xml, const HwVassalModule *module)
{
    g_autofree char *name = as_plain_text(module->name);
    g_autofree char *description = as_plain_text(hw_map_settings(module->map)->subtitle);
    hw_xml_open(xml, "data");
    hw_xml_set(xml, "version", "1");
    write_element(xml, "version", MODULE_VERSION);
    write_element(xml, "VassalVersion", VASSAL_VERSION);
    write_element(xml, "name", name);
    write_element(xml, "description", description);
    hw_xml_close(xml);
}

static void write_map(HwXmlWriter *xml, const HwVassalModule *module)
{
    /* VASSAL adds none of these by itself, and without them the mouse does nothing. */
    static const char *const handlers[] = {
        MODULE "map.StackMetrics",     MODULE "map.ForwardToKeyBuffer", MODULE "map.Scroller",
        MODULE "map.ForwardToChatter", MODULE "map.MenuDisplayer",      MODULE "map.MapCenterer",
        MODULE "map.StackExpander",    MODULE "map.PieceMover",         MODULE "map.KeyBufferer",
        MODULE "map.Zoomer",
    };
    hw_xml_open(xml, MODULE "Map");
    hw_xml_set(xml, "mapName", MAP_NAME);
    hw_xml_open(xml, MODULE "map.BoardPicker");
    hw_xml_open(xml, MODULE "map.boardPicker.Board");
    hw_xml_set(xml, "name", BOARD_NAME);
    hw_xml_set(xml, "image", HW_VASSAL_BOARD_IMAGE);
    hw_vassal_write_grid(xml, module);
    hw_xml_close(xml);
    write_element(xml, "setup", MAP_NAME "BoardPicker\t" BOARD_NAME "\t0\t0");
    hw_xml_close(xml);
    for (gsize i = 0; i < G_N_ELEMENTS(handlers); i++)
        write_element(xml, handlers[i], NULL);
    hw_xml_close(xml);
}

static void write_pieces(HwXmlWriter *xml)
{
    hw_xml_open(xml, MODULE "PieceWindow");
    hw_xml_set(xml, "name", _("Pieces"));
    hw_xml_open(xml, "VASSAL.build.widget.ListWidget");
    for (int i = 0; hw_vassal_markers[i].name; i++) {
        /* The signs that divide a piece's description must not come in with a translation. */
        g_autofree char *name = g_strdelimit(g_strdup(_(hw_vassal_markers[i].name)), ";/\\\t", ' ');
        /* Ctrl+C clones it, and Ctrl+D deletes it. */
        g_autofree char *piece = g_strdup_printf("+/null/piece;C;D;%s;%s/null;0;0;%d",
                                                 hw_vassal_markers[i].image, name, i);
        hw_xml_open(xml, "VASSAL.build.widget.PieceSlot");
        hw_xml_set(xml, "entryName", name);
        hw_xml_set_int(xml, "gpid", i);
        hw_xml_write_text(xml, piece);
        hw_xml_close(xml);
    }
    hw_xml_close(xml);
    hw_xml_close(xml);
}

void hw_vassal_write_build_file(HwXmlWriter *xml, const HwVassalModule *module)
{
    g_autofree char *name = as_plain_text(module->name);
    hw_xml_open(xml, "VASSAL.build.GameModule");
    hw_xml_set(xml, "name", name);
    hw_xml_set(xml, "version", MODULE_VERSION);
    hw_xml_set(xml, "VassalVersion", VASSAL_VERSION);
    hw_xml_set_int(xml, "nextPieceSlotId", G_N_ELEMENTS(hw_vassal_markers) - 1);
    write_element(xml, MODULE "BasicCommandEncoder", NULL);
    write_element(xml, MODULE "GlobalOptions", NULL);
    write_element(xml, MODULE "Chatter", NULL);
    write_map(xml, module);
    write_pieces(xml);
    hw_xml_close(xml);
}
