#pragma once

#include "core/parse/characters.h"
#include "core/parse/reading.h"

namespace lightsout::parse {

/// Thrown by a stage of reading that cannot go on.
struct Refusal
{
    /// What matters in choosing among the ways to take labels from a board.
    enum class Fault {
        Other,
        /// The rows are a sound rectangle, and only an option is missing.
        Ambiguous,
        TooLarge,
        WrongHeader,
        DigitTooHigh,
        RaggedRow,
    };

    Error error;
    /// The start of a view into the input.
    const char16_t *place = nullptr;
    bool namesColumn = false;
    Fault fault = Fault::Other;
    /// For RaggedRow: the cells of that row.
    int rowWidth = 0;
    std::optional<Question> question;

    /// Turns the place into a line and a column of the whole input.
    void locateIn(Text input);
};

Refusal asking(Question question, const char16_t *place = nullptr);
/// For the first character of this text.
Refusal strayAt(Text text);
/// For a line that seems to give a rule, in a form that the description does not have.
Error notUnderstood();
/// For a whole word.
Refusal strayWord(Text word);
Refusal raggedRow(Text row, int width, int expected);

/// The number of the line that the place is in, from 1.
int lineOf(const char16_t *place, Text input);
/// Keeps no more of the text than a message has room for.
PassedOver passedOver(Text text, int line);

} // namespace lightsout::parse
