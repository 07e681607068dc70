#pragma once

#include "edit/clip.h"

/* A turn or mirror: what the two axial steps become. */
typedef struct {
    HgHex q, r;
} HwTransform;

struct HwClip {
    HwMap *source;
    HwArea *area;
    HgHex anchor;
    HwTransform transform;
};

static inline HgHex hw_transform_apply(HwTransform transform, HgHex step)
{
    return (HgHex){step.q * transform.q.q + step.r * transform.r.q,
                   step.q * transform.q.r + step.r * transform.r.r};
}

/* The source's cell that lands on each of @span's cells. */
void hw_clip_trace_span(const HwClip *clip, const HgGrid *grid, HgHex at, HwSpan span,
                        HgCell *sources);
