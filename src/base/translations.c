#include "base/translations.h"

#include "config.h"

#include <glib/gi18n.h>

/* Other programs' catalogs may lie there alone, as in /usr/share/locale. */
static gboolean holds_our_catalog(const char *folder)
{
    for (const char *const *language = g_get_language_names(); *language; language++) {
        g_autofree char *catalog =
            g_build_filename(folder, *language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        if (g_file_test(catalog, G_FILE_TEST_IS_REGULAR))
            return TRUE;
    }
    return FALSE;
}

static char *find_catalogs(void)
{
    static const char *const beside_program[] = {"../../share/locale", "../../../po"};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    for (gsize i = 0; program && i < G_N_ELEMENTS(beside_program); i++) {
        g_autofree char *folder = g_canonicalize_filename(beside_program[i], program);
        if (holds_our_catalog(folder))
            return g_steal_pointer(&folder);
    }
    return g_strdup(HW_LOCALE_DIR);
}

void hw_bind_translations(void)
{
    g_autofree char *folder = find_catalogs();
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
