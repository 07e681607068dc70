#include "app/tools/tool-strip.h"

#include "app/common/widgets.h"
#include "app/tools/tool-info.h"

#include <glib/gi18n.h>

GtkWidget *hw_tool_strip_new(void)
{
    GtkWidget *strip =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
    hw_widget_set_accessible_name(strip, _("Tools"));
    gtk_widget_add_css_class(strip, "tool-strip");

    for (HwTool tool = 0; tool < HW_N_TOOLS; tool++) {
        const HwToolInfo *info = hw_tool_info(tool);
        g_autofree char *icon = g_strdup_printf("hw-%s-symbolic", info->name);
        g_autofree char *name = g_strdup_printf("%s (%s)", _(info->title), info->key);
        GtkWidget *button = hw_icon_toggle_new(icon, name);

        if (tool == HW_TOOL_BRUSH || tool == HW_TOOL_FEATURE)
            gtk_box_append(GTK_BOX(strip), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", info->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.tool");
        gtk_widget_set_focus_on_click(button, FALSE);
        gtk_box_append(GTK_BOX(strip), button);
    }
    return strip;
}
