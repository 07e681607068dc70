/* Loading and editing the map that a command names. */
#include "cli/core/core-private.h"

#include "cli/core/streams.h"
#include "formats/core/file-lock.h"

static HwMap *load(const HwCall *call, const HwFormat **format, GError **error)
{
    g_autoptr(HwMap) map = hw_read_map_argument(call->arguments[0], format, NULL, call->job, error);
    if (!map || !hw_job_step(call->job, 1, error) || !hw_call_check_against_map(call, map, error))
        return NULL;
    return g_steal_pointer(&map);
}

HwMap *hw_call_load_map(const HwCall *call, GError **error)
{
    return load(call, NULL, error);
}

gboolean hw_call_find_hex(const HwCall *call, const HwMap *map, int argument, HgHex *hex,
                          GError **error)
{
    return hw_map_find_hex(map, call->arguments[argument], hex, error) ||
           hw_locate_error(error, hw_input_name(call->arguments[0]), 0);
}

gboolean hw_call_find_board_hex(const HwCall *call, const HwMap *map, int argument, HgHex *hex,
                                GError **error)
{
    if (!hw_call_find_hex(call, map, argument, hex, error))
        return FALSE;
    return hw_map_has_hex(map, *hex) ||
           hw_fail_at(error, HW_ERROR_INVALID, hw_input_name(call->arguments[0]), 0,
                      _("%s is void, and so not on the board"),
                      hg_grid_id(hw_map_grid(map), *hex).text);
}

static gboolean edit_locked_map(const HwCall *call, HwEditFunc edit, GError **error)
{
    const char *path = call->arguments[0];
    const HwFormat *format = NULL, *native = hw_formats()[0];
    g_autoptr(HwMap) before = load(call, &format, error);
    if (!before)
        return FALSE;
    if (format != native)
        return hw_fail_at(error, HW_ERROR_UNSUPPORTED, path, 0,
                          _("Only .hexmap files are edited, and this one is “%s”. Make one with "
                            "“%s convert”."),
                          format->id, HW_PROGRAM);

    g_autoptr(HwMap) after = hw_map_draft(before);
    if (!edit(call, &after, error))
        return FALSE;
    g_auto(HwChange) change = hw_map_diff(before, after);
    return change.flags == 0 || hw_write_map(after, path, native, NULL, call->job, error);
}

HwExit hw_call_edit_map(const HwCall *call, HwEditFunc edit, GError **error)
{
    if (hw_is_standard_stream(call->arguments[0]))
        return hw_exit_unless(hw_fail(error, HW_ERROR_INVALID,
                                      _("An edit changes a file in place, so MAP cannot be “-”")));
    int lock = hw_lock_for_editing(call->arguments[0]);
    gboolean edited = edit_locked_map(call, edit, error);
    hw_unlock(lock);
    return hw_exit_unless(edited);
}

HwExit hw_call_write_new_map(const HwCall *call, const HwMap *map, GError **error)
{
    const HwFormat *format = hw_format_for_path(call->arguments[0]);
    return hw_exit_unless(hw_write_map(map, hw_output_path(call->arguments[0]),
                                       format ? format : hw_formats()[0], NULL, call->job, error));
}
