#include "model/marks.h"

#include "base/text.h"

HwMarks *hw_marks_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(HwMark));
}

void hw_marks_add_pair(HwMarks *marks, HwMarkShape shape, HwMarkTone tone, HgHex hex, HgHex other,
                       const char *text)
{
    HwMark mark = {.shape = shape, .tone = tone, .hex = hex, .other = other};
    if (text) {
        g_autofree char *fitting = hw_text_clean(text, sizeof mark.text - 1);
        g_strlcpy(mark.text, fitting, sizeof mark.text);
    }
    g_array_append_val(marks, mark);
}

void hw_marks_add_hex(HwMarks *marks, HwMarkShape shape, HwMarkTone tone, HgHex hex)
{
    hw_marks_add_pair(marks, shape, tone, hex, hex, NULL);
}

void hw_marks_add_text(HwMarks *marks, HwMarkTone tone, HgHex hex, const char *text)
{
    hw_marks_add_pair(marks, HW_MARK_TEXT, tone, hex, hex, text);
}

void hw_marks_add_stroke(HwMarks *marks, HwMarkTone tone, HgPoint start, HgPoint end)
{
    HwMark mark = {.shape = HW_MARK_STROKE, .tone = tone, .start = start, .end = end};
    g_array_append_val(marks, mark);
}
