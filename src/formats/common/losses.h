/* Tells the user what an export leaves out. */
#pragma once

#include "base/job.h"
#include "model/map.h"

/* What a format can hold, beside the base terrain. */
typedef enum {
    HW_HOLDS_OVERLAYS = 1 << 0,
    HW_HOLDS_REGIONS = 1 << 1,
    HW_HOLDS_SIDES = 1 << 2,
    HW_HOLDS_PATHS = 1 << 3,
    HW_HOLDS_FEATURES = 1 << 4,
    HW_HOLDS_LABELS = 1 << 5,
    HW_HOLDS_LABEL_LOOKS = 1 << 6,
    HW_HOLDS_NOTES = 1 << 7,
    HW_HOLDS_PROPERTIES = 1 << 8,
    HW_HOLDS_SECRECY = 1 << 9, /* marks what is secret as such */
    HW_HOLDS_COSTS = 1 << 10,  /* of one profile */
    HW_HOLDS_PROFILES = 1 << 11,
    HW_HOLDS_PICTURES = 1 << 12, /* the user's own, of types */
    HW_HOLDS_TITLE = 1 << 13,
    HW_HOLDS_TRACING = 1 << 14,
    HW_HOLDS_IDS = 1 << 15,
    HW_HOLDS_ALL = (1 << 16) - 1,
} HwHolds;

/* Warns, with counts, of each kind of thing that @map has and that is not in @holds. */
void hw_warn_of_losses(const HwMap *map, HwHolds holds, HwJob *job);
/* For a format that holds paths, but not their names. */
void hw_warn_of_path_names(const HwMap *map, HwJob *job);
/* What a picture of those layers shows. */
HwHolds hw_holds_in_picture(HwLayers layers);
