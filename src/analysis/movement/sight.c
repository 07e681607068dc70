/* Lines of sight. Corners lie on thirds of axial coordinates, so whole numbers decide every tie. */
#include "analysis/movement/sight.h"

static gboolean type_blocks_sight(const HwMap *map, HwTypeId id)
{
    return (hw_map_type(map, id)->flags & HW_TYPE_BLOCKS_SIGHT) != 0;
}

static gboolean stack_blocks_sight(const HwMap *map, HwStack stack)
{
    for (int i = 0; i < stack.count; i++) {
        if (type_blocks_sight(map, stack.types[i]))
            return TRUE;
    }
    return FALSE;
}

gboolean hw_hex_blocks_sight(const HwMap *map, HgHex hex)
{
    HwTypeId base = hw_map_terrain(map, hex);
    return base != HW_VOID &&
           (type_blocks_sight(map, base) || stack_blocks_sight(map, hw_map_overlays(map, hex)));
}

gboolean hw_side_blocks_sight(const HwMap *map, HgSide side)
{
    return stack_blocks_sight(map, hw_map_side(map, side));
}

/* The line, moved a hair to one side so that it meets no corner. */
typedef struct {
    HgHex from, to;
    gboolean moved_left;
    HgHex at;
    gboolean clear;
} Thread;

static gboolean corner_is_right_of(const Thread *thread, int index)
{
    HgHex span = hg_hex_subtract(thread->to, thread->from);
    HgHex center = hg_hex_subtract(thread->at, thread->from);
    HgHex thirds = {3 * center.q, 3 * center.r};
    thirds = hg_hex_step(hg_hex_step(thirds, index), (index + 1) % HG_NEIGHBORS);

    gint64 turn = (gint64)span.q * thirds.r - (gint64)span.r * thirds.q;
    return turn == 0 ? thread->moved_left : turn > 0;
}

/* Clockwise round a hex, the way out is where the corners change from left to right. */
static HgDirection way_out(const Thread *thread)
{
    HgDirection direction = 0;
    while (corner_is_right_of(thread, ((int)direction + 5) % HG_NEIGHBORS) ||
           !corner_is_right_of(thread, (int)direction))
        direction++;
    return direction;
}

static void note_wall(HwSight *sight, HgSide side)
{
    GArray *walls = sight->walls;
    if (walls->len == 0 || !hg_side_equal(g_array_index(walls, HgSide, walls->len - 1), side))
        g_array_append_val(walls, side);
}

/* Moves the thread's end into the next hex. */
static void advance(Thread *thread, const HwMap *map, HwSight *sight)
{
    HgDirection direction = way_out(thread);
    HgSide side = hg_side(thread->at, direction);
    if (hw_side_blocks_sight(map, side)) {
        thread->clear = FALSE;
        note_wall(sight, side);
    }
    thread->at = hg_hex_step(thread->at, direction);
    if (!hg_hex_equal(thread->at, thread->to) && hw_hex_blocks_sight(map, thread->at))
        thread->clear = FALSE;
}

static void note_hex(HwSight *sight, const HwMap *map, HgHex hex, gboolean grazed)
{
    HwSightHex passed = {hex, grazed, hw_hex_blocks_sight(map, hex)};
    if (hw_map_has_hex(map, hex))
        g_array_append_val(sight->between, passed);
}

/* Whether the line runs through the inside of the hex that a thread has come to. */
static gboolean is_pierced(Thread thread)
{
    int right_if_moved_right = 0, right_if_moved_left = 0;
    for (int index = 0; index < HG_NEIGHBORS; index++) {
        thread.moved_left = FALSE;
        right_if_moved_right += corner_is_right_of(&thread, index);
        thread.moved_left = TRUE;
        right_if_moved_left += corner_is_right_of(&thread, index);
    }
    return right_if_moved_right > 0 && right_if_moved_left < HG_NEIGHBORS;
}

/* Both threads come to each pierced hex, and between those each may graze hexes of its own. */
static void advance_to_pierced(Thread *thread, const HwMap *map, HwSight *sight)
{
    for (advance(thread, map, sight); !is_pierced(*thread); advance(thread, map, sight))
        note_hex(sight, map, thread->at, TRUE);
}

HwSight hw_sight_between(const HwMap *map, HgHex from, HgHex to)
{
    HwSight sight = {
        .between = g_array_new(FALSE, FALSE, sizeof(HwSightHex)),
        .walls = g_array_new(FALSE, FALSE, sizeof(HgSide)),
    };
    Thread left = {from, to, .moved_left = TRUE, .at = from, .clear = TRUE};
    Thread right = {from, to, .moved_left = FALSE, .at = from, .clear = TRUE};

    while (!hg_hex_equal(left.at, to)) {
        if (!hg_hex_equal(left.at, from))
            note_hex(&sight, map, left.at, FALSE);
        advance_to_pierced(&left, map, &sight);
        advance_to_pierced(&right, map, &sight);
    }
    sight.clear = left.clear || right.clear;
    return sight;
}

void hw_sight_clear(HwSight *sight)
{
    g_clear_pointer(&sight->between, g_array_unref);
    g_clear_pointer(&sight->walls, g_array_unref);
}
