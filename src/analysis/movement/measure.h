/* The straight way between two hexes, whatever lies on it. */
#pragma once

#include "model/map.h"

typedef struct {
    int steps;
    double straight; /* from center to center, where neighbors are 1 apart */
    GArray *line;    /* HgHex: steps + 1 hexes of the grid, each touching the next */
} HwMeasure;

HwMeasure hw_measure(const HgGrid *grid, HgHex from, HgHex to);
void hw_measure_clear(HwMeasure *measure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwMeasure, hw_measure_clear)
