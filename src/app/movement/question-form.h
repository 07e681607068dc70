/* The controls that make up a question about a document's map.
 *
 * Signals:
 *   changed ()   hw_question_form_read() may give something else */
#pragma once

#include "app/movement/answer.h"
#include "edit/document.h"

#include <adwaita.h>

#define HW_TYPE_QUESTION_FORM (hw_question_form_get_type())
G_DECLARE_FINAL_TYPE(HwQuestionForm, hw_question_form, HW, QUESTION_FORM, AdwPreferencesGroup)

HwQuestionForm *hw_question_form_new(HwDocument *document);
/* Shows the rows that this kind of question needs. */
void hw_question_form_set_ask(HwQuestionForm *self, HwAsk ask);
/* Fails with what the user has yet to do. */
gboolean hw_question_form_read(HwQuestionForm *self, HwQuestion *question, GError **error);
/* Scrolls the map to a hex and selects it, while the question's start stays where it is. */
void hw_question_form_visit(HwQuestionForm *self, HgHex hex);
