#include "app/movement/movement-panel.h"

#include "app/common/panel.h"
#include "app/common/progress-row.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/movement/question-form.h"

#include <glib/gi18n.h>

enum {
    ASKS_IN_A_ROW = 3,
    MOST_LISTED_AREAS = 40,
};

static const struct {
    const char *title, *tooltip;
} asks[HW_N_ASKS] = {
    [HW_ASK_MEASURE] = {N_("Measure"), N_("The distance and the line between two hexes")},
    [HW_ASK_REACH] = {N_("Reach"), N_("Where one move can end, and at what cost")},
    [HW_ASK_ROUTE] = {N_("Route"), N_("The cheapest way between two hexes")},
    [HW_ASK_SIGHT] = {N_("Sight"), N_("The line of sight between two hexes")},
    [HW_ASK_VIEW] = {N_("View"), N_("All that can be seen from a hex")},
    [HW_ASK_COUNTS] = {N_("Counts"), N_("How many neighbors hold a terrain or feature")},
    [HW_ASK_UNREACHABLE] = {N_("Unreachable Land"), N_("Land to which no route leads")},
};

struct _HwMovementPanel {
    AdwBin parent;

    HwDocument *document;
    HwAnswer *answer; /* the last one that was worked out, or NULL */
    HwJob *job;
    HwProgressRow *progress;
    guint ask_source;

    HwQuestionForm *form;
    GtkWidget *ask_buttons[HW_N_ASKS];
    GtkWidget *headline, *details, *areas;
};

static void panel_interface_init(HwPanelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HwMovementPanel, hw_movement_panel, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(HW_TYPE_PANEL, panel_interface_init))

/* Showing an answer */

static HgHex first_hex_of(const HwUnreachable *report, guint area)
{
    return g_array_index(report->hexes, HgHex,
                         g_array_index(report->areas, HwLostArea, area).first);
}

static GtkWidget *area_row_new(const HwAnswer *answer, guint index)
{
    HwLostArea area = g_array_index(answer->unreachable->areas, HwLostArea, index);
    HgId id = hg_grid_id(hw_map_grid(answer->map), first_hex_of(answer->unreachable, index));
    g_autofree char *text = g_strdup_printf(
        area.impassable ? ngettext("%s: %u hex, impassable", "%s: %u hexes, impassable", area.count)
                        : ngettext("%s: %u hex, cut off", "%s: %u hexes, cut off", area.count),
        id.text, area.count);
    GtkWidget *label = hw_wrapped_label_new(text);
    hw_widget_set_margins(label, 9);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
    hw_widget_set_accessible_name(row, text);
    return row;
}

static void list_areas(HwMovementPanel *self)
{
    GtkListBox *list = GTK_LIST_BOX(self->areas);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));

    guint count =
        self->answer && self->answer->unreachable ? self->answer->unreachable->areas->len : 0;
    for (guint i = 0; i < MIN(count, MOST_LISTED_AREAS); i++)
        gtk_list_box_append(list, area_row_new(self->answer, i));
    if (count > MOST_LISTED_AREAS) {
        guint more = count - MOST_LISTED_AREAS;
        g_autofree char *text =
            g_strdup_printf(ngettext("and %u more area", "and %u more areas", more), more);
        GtkWidget *label = hw_wrapped_label_new(text);
        hw_widget_set_margins(label, 9);
        gtk_list_box_append(
            list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", FALSE, NULL));
    }
    gtk_widget_set_visible(self->areas, count > 0);
}

static void area_activated_cb(HwMovementPanel *self, GtkListBoxRow *row)
{
    hw_question_form_visit(
        self->form, first_hex_of(self->answer->unreachable, gtk_list_box_row_get_index(row)));
}

static void stop_working(HwMovementPanel *self)
{
    hw_task_abandon(&self->job);
    hw_progress_row_watch(self->progress, NULL);
}

/* Shows @answer or, if that is NULL, @hint. */
static void show_answer(HwMovementPanel *self, HwAnswer *answer, const char *hint)
{
    g_clear_pointer(&self->answer, hw_answer_unref);
    self->answer = answer ? hw_answer_ref(answer) : NULL;
    gtk_widget_set_visible(self->headline, answer != NULL);
    gtk_label_set_text(GTK_LABEL(self->headline), answer ? answer->headline : "");
    gtk_label_set_text(GTK_LABEL(self->details), answer ? answer->details : hint);
    list_areas(self);
    hw_panel_marks_changed(HW_PANEL(self));
}

static void present(HwMovementPanel *self, HwAnswer *answer, const char *hint)
{
    stop_working(self);
    show_answer(self, answer, hint);
}

/* Asking */

static gboolean work_out(gpointer answer, HwJob *job, GError **error)
{
    return hw_answer_work_out(answer, job, error);
}

static void worked_out_cb(GtkWidget *owner, gpointer answer, HwJob *job, const GError *error)
{
    present(HW_MOVEMENT_PANEL(owner), error ? NULL : answer, error ? error->message : NULL);
}

/* The last answer bridges a short wait, but after a long one it would mislead. */
static void wait_grew_long_cb(HwMovementPanel *self)
{
    show_answer(self, NULL, _("Searching…"));
}

static void cancel_cb(HwMovementPanel *self)
{
    present(self, NULL, _("The search was stopped."));
}

static gboolean ask_cb(gpointer data)
{
    HwMovementPanel *self = data;
    g_autoptr(GError) error = NULL;
    HwQuestion question;

    self->ask_source = 0;
    if (!hw_question_form_read(self->form, &question, &error)) {
        present(self, NULL, error->message);
        return G_SOURCE_REMOVE;
    }
    hw_task_abandon(&self->job);
    self->job = hw_job_ref(hw_task_run(GTK_WIDGET(self), NULL, work_out, worked_out_cb,
                                       hw_answer_new(hw_document_map(self->document), &question),
                                       (GDestroyNotify)hw_answer_unref));
    hw_progress_row_watch(self->progress, self->job);
    return G_SOURCE_REMOVE;
}

/* One event may change several things, and only the last state is worth a search. */
static void ask_soon(HwMovementPanel *self)
{
    if (!self->ask_source && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->ask_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, ask_cb, self, NULL);
}

static void ask_toggled_cb(HwMovementPanel *self)
{
    for (HwAsk ask = 0; ask < HW_N_ASKS; ask++) {
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->ask_buttons[ask])))
            hw_question_form_set_ask(self->form, ask);
    }
}

/* The panel's life */

static void add_marks(HwPanel *panel, HgRect visible, double hex_size, HwMarks *marks)
{
    HwMovementPanel *self = HW_MOVEMENT_PANEL(panel);
    /* After a resize, the old answer's hexes mean other places. */
    if (self->answer &&
        hg_grid_equal(hw_map_grid(self->answer->map), hw_map_grid(hw_document_map(self->document))))
        hw_answer_add_marks(self->answer, visible, hex_size, marks);
}

static gboolean hides_neighbors(HwPanel *panel)
{
    return TRUE;
}

static void panel_interface_init(HwPanelInterface *interface)
{
    interface->add_marks = add_marks;
    interface->hides_neighbors = hides_neighbors;
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hw_movement_panel_parent_class)->map(widget);
    ask_soon(HW_MOVEMENT_PANEL(widget));
}

static void unmap(GtkWidget *widget)
{
    HwMovementPanel *self = HW_MOVEMENT_PANEL(widget);
    g_clear_handle_id(&self->ask_source, g_source_remove);
    present(self, NULL, "");
    GTK_WIDGET_CLASS(hw_movement_panel_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    g_object_unref(HW_MOVEMENT_PANEL(object)->document);
    G_OBJECT_CLASS(hw_movement_panel_parent_class)->finalize(object);
}

static void hw_movement_panel_class_init(HwMovementPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->map = map;
    GTK_WIDGET_CLASS(class)->unmap = unmap;
}

static void hw_movement_panel_init(HwMovementPanel *self)
{
}

static GtkWidget *ask_chooser_new(HwMovementPanel *self)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                   "column-spacing", 4, NULL);
    for (int ask = 0; ask < HW_N_ASKS; ask++) {
        GtkWidget *button = self->ask_buttons[ask] = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "label", _(asks[ask].title), "tooltip-text",
            _(asks[ask].tooltip), "group", self->ask_buttons[0], "active", ask == 0, NULL);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                PANGO_ELLIPSIZE_END);
        gtk_widget_remove_css_class(button, "text-button");
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(ask_toggled_cb), self);
        int column = ask % ASKS_IN_A_ROW;
        gtk_grid_attach(GTK_GRID(grid), button, column, ask / ASKS_IN_A_ROW,
                        ask == HW_N_ASKS - 1 ? ASKS_IN_A_ROW - column : 1, 1);
    }
    return grid;
}

static GtkWidget *answer_box_new(HwMovementPanel *self)
{
    self->progress = hw_progress_row_new(_("Searching"), _("Stop the Search"));
    g_signal_connect_swapped(self->progress, "stop-clicked", G_CALLBACK(cancel_cb), self);
    g_signal_connect_swapped(self->progress, "show", G_CALLBACK(wait_grew_long_cb), self);
    self->headline = hw_wrapped_label_new("");
    gtk_widget_add_css_class(self->headline, "title-4");
    self->details = hw_wrapped_label_new("");
    gtk_label_set_selectable(GTK_LABEL(self->details), TRUE);

    self->areas = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "visible",
                               FALSE, NULL);
    gtk_widget_add_css_class(self->areas, "boxed-list");
    hw_widget_set_accessible_name(self->areas, _("Unreachable Land"));
    g_signal_connect_swapped(self->areas, "row-activated", G_CALLBACK(area_activated_cb), self);

    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  6, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);
    GtkWidget *const parts[] = {GTK_WIDGET(self->progress), self->headline, self->details,
                                self->areas};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(box), parts[i]);
    return box;
}

GtkWidget *hw_movement_panel_new(HwDocument *document)
{
    HwMovementPanel *self = g_object_new(HW_TYPE_MOVEMENT_PANEL, NULL);
    self->document = g_object_ref(document);
    self->form = hw_question_form_new(document);
    hw_question_form_set_ask(self->form, HW_ASK_MEASURE);
    g_signal_connect_object(self->form, "changed", G_CALLBACK(ask_soon), self, G_CONNECT_SWAPPED);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    hw_widget_set_margins(content, 12);
    gtk_box_append(GTK_BOX(content), ask_chooser_new(self));
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(self->form));
    gtk_box_append(GTK_BOX(content), answer_box_new(self));

    GtkWidget *edit_costs = g_object_new(GTK_TYPE_BUTTON, "label", _("Edit Costs…"), "action-name",
                                         "win.palette", NULL);
    hw_widget_set_margins(edit_costs, 12);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(page),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "vexpand", TRUE, "child", content, NULL));
    gtk_box_append(GTK_BOX(page), edit_costs);
    adw_bin_set_child(ADW_BIN(self), page);
    return GTK_WIDGET(self);
}
