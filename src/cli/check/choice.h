#pragma once

#include "cli/core/command.h"

/* Which of its choices an option with a fallback has. */
static inline int hw_call_choice_index(const HwCall *call, const HwOption *option)
{
    const char *chosen = hw_options_text(call->options, option->name);
    int index = 0;
    while (option->choices[index + 1] && g_ascii_strcasecmp(option->choices[index], chosen) != 0)
        index++;
    return index;
}
