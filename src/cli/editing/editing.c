#include "cli/editing/editing.h"

#include "base/text.h"

#include "edit/resize.h"

const HwOption hw_option_ignore_lock = {
    .name = "force",
    .help = N_("Edit a locked layer all the same"),
    .kind = HW_OPTION_FLAG,
};

gboolean hw_call_check_unlocked(const HwCall *call, const HwMap *map, HwLayer layer, GError **error)
{
    return !(hw_map_settings(map)->locked & HW_LAYER_BIT(layer)) ||
           hw_options_flag(call->options, hw_option_ignore_lock.name) ||
           hw_fail_at(error, HW_ERROR_INVALID, call->arguments[0], 0,
                      _("The layer “%s” is locked. Add --force to edit it all the same."),
                      hw_layer_title(layer));
}

void hw_call_warn_of_widening(const HwCall *call, const char *asked, const HwMap *map)
{
    g_autofree char *notice = hw_describe_widening(asked, hw_map_grid(map));
    if (notice)
        hw_job_warn(call->job, "%s", notice);
}

gboolean hw_call_blame_map(const HwCall *call, GError **error)
{
    return hw_locate_error(error, call->arguments[0], 0);
}

gboolean hw_call_check_name(const HwCall *call, const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return hw_fail(error, HW_ERROR_INVALID, _("“%s” is not UTF-8 text"), text);
    if (strlen(text) > HW_MAX_NAME_BYTES)
        return hw_fail(error, HW_ERROR_TOO_LARGE, _("A label or a name has at most %d bytes"),
                       HW_MAX_NAME_BYTES);

    g_autofree char *kept = hw_text_clean(text, HW_MAX_NAME_BYTES);
    if (strlen(kept) < strlen(text))
        hw_job_warn(call->job, _("The text’s control characters are left out."));
    return TRUE;
}
