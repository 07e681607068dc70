/* Hexsides and corners. Each is owned by one of the hexes that meet there. */
#include "grid-private.h"

HgSide hg_side(HgHex hex, HgDirection direction)
{
    g_return_val_if_fail(direction < HG_NEIGHBORS, ((HgSide){hex, 0}));
    if (direction < 3)
        return (HgSide){hex, direction};
    return (HgSide){hg_hex_step(hex, direction), hg_direction_opposite(direction)};
}

gboolean hg_side_between(HgHex a, HgHex b, HgSide *side)
{
    HgDirection direction;
    if (!hg_hex_direction_to(a, b, &direction) || direction >= HG_NEIGHBORS)
        return FALSE;
    *side = hg_side(a, direction);
    return TRUE;
}

gboolean hg_side_equal(HgSide a, HgSide b)
{
    return hg_hex_equal(a.hex, b.hex) && a.direction == b.direction;
}

HgHex hg_side_across(HgSide side)
{
    return hg_hex_step(side.hex, side.direction);
}

void hg_side_corners(HgSide side, HgCorner corners[2])
{
    corners[0] = hg_corner(side.hex, ((int)side.direction + 5) % 6);
    corners[1] = hg_corner(side.hex, (int)side.direction);
}

HgCorner hg_corner(HgHex hex, int index)
{
    g_return_val_if_fail(index >= 0 && index < 6, ((HgCorner){hex, 0}));
    /* Corner i is corner i + 2 of neighbor i, and corner i + 4 of neighbor i + 1. */
    if (index >= 4)
        return (HgCorner){hg_hex_step(hex, index), index - 4};
    if (index >= 2)
        return (HgCorner){hg_hex_step(hex, index + 1), index - 2};
    return (HgCorner){hex, index};
}

gboolean hg_corner_equal(HgCorner a, HgCorner b)
{
    return hg_hex_equal(a.hex, b.hex) && a.index == b.index;
}

void hg_corner_hexes(HgCorner corner, HgHex hexes[3])
{
    hexes[0] = corner.hex;
    hexes[1] = hg_hex_step(corner.hex, corner.index);
    hexes[2] = hg_hex_step(corner.hex, corner.index + 1);
}

void hg_corner_sides(HgCorner corner, HgSide sides[3])
{
    sides[0] = hg_side(corner.hex, corner.index);
    sides[1] = hg_side(corner.hex, corner.index + 1);
    sides[2] = hg_side(hg_hex_step(corner.hex, corner.index), corner.index + 2);
}

HgPoint hg_corner_offset(HgOrientation orientation, int index)
{
    const double far = HG_SIDE_LENGTH, near = HG_SIDE_LENGTH / 2;
    const HgPoint offsets[2][6] = {
        [HG_POINTY] = {{0.5, -near}, {0.5, near}, {0, far}, {-0.5, near}, {-0.5, -near}, {0, -far}},
        [HG_FLAT] = {{far, 0}, {near, 0.5}, {-near, 0.5}, {-far, 0}, {-near, -0.5}, {near, -0.5}},
    };
    g_return_val_if_fail(orientation <= HG_FLAT && index >= 0 && index < 6, ((HgPoint){0, 0}));
    return offsets[orientation][index];
}
