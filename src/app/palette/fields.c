#include "app/palette/fields.h"

#include "app/common/widgets.h"

#define DECIMALS 6

static gboolean show_decimal_cb(GtkSpinButton *spin)
{
    g_autofree char *text = g_strdup_printf("%.10g", gtk_spin_button_get_value(spin));
    hw_editable_sync_text(GTK_WIDGET(spin), text);
    return TRUE;
}

GtkWidget *hw_decimal_spin_new(double lowest, double highest)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(lowest, highest, 0.5);
    g_object_set(spin, "digits", DECIMALS, "width-chars", 4, "max-width-chars", 4, "valign",
                 GTK_ALIGN_CENTER, NULL);
    g_signal_connect(spin, "output", G_CALLBACK(show_decimal_cb), NULL);
    show_decimal_cb(GTK_SPIN_BUTTON(spin));
    return spin;
}

void hw_field_show_error(GtkWidget *field, const GError *error)
{
    gtk_widget_set_tooltip_text(field, error ? error->message : NULL);
    gtk_accessible_update_state(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_STATE_INVALID,
                                error ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
    if (error)
        gtk_widget_add_css_class(field, "error");
    else
        gtk_widget_remove_css_class(field, "error");
}

void hw_string_list_sync(GtkStringList *list, const GPtrArray *texts)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(list)), head = 0, tail = 0;
    guint shared = MIN(count, texts->len);
    while (head < shared && strcmp(gtk_string_list_get_string(list, head), texts->pdata[head]) == 0)
        head++;
    while (head + tail < shared && strcmp(gtk_string_list_get_string(list, count - 1 - tail),
                                          texts->pdata[texts->len - 1 - tail]) == 0)
        tail++;

    guint n_added = texts->len - head - tail;
    g_autofree const char **added = g_new0(const char *, n_added + 1);
    for (guint i = 0; i < n_added; i++)
        added[i] = texts->pdata[head + i];
    gtk_string_list_splice(list, head, count - head - tail, added);
}
